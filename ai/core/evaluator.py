"""Runs the network in fixed point, to tell what a seat will score in the end and how surely a lead wins."""

from typing import Any, Final

import numpy as np

from ai.core import layout
from ai.core.details import Details
from ai.core.features import Features
from ai.core.layout import LAST_INPUTS, ONE_BITS, OUTPUTS, POINT, SECOND_WIDTH, SOURCES, TURN_COUNTS, WIDTH
from ai.core.marker_features import MarkerFeatures
from ai.core.rows import Rows, Scales, row_of
from engine.core.c_types import COMPILED, Few, FewShorts, Int32, Ints, Shorts, exposed, ints, shorts
from engine.core.moves import Holdings
from engine.core.state import MOST_SEATS, CoreState
from engine.core.tables import KIND_COUNT, SLOT_COUNT, Tables

TRACKS_SOURCE: Final = 0
LEVEL3_SOURCE: Final = 1
CARDS_SOURCE: Final = 2
MISSIONS_SOURCE: Final = 3
_UNSET: Final = -(1 << 50)
_MISSIONS_SAMPLED: Final = 64

# The accumulators, by their place in `_sums`. Each is a sum of rows of the first layer.
_ZEROS: Final = 0
_OF_EDITION: Final = 1
_OF_MAP: Final = 2
_OF_MARKERS: Final = 3


class Evaluator:
    """Call `use` once, `prepare` for a seat and a map, and then `total` for any holdings that the seat might have."""

    work: int
    """It stands in for a clock: each `total` adds one, and other steps add about what they take beside that."""
    _first: Shorts
    _second: Shorts
    _second_biases: Ints
    _last: Ints
    """The weights of an output begin at (turns left * OUTPUTS + output) * LAST_INPUTS."""
    _state: CoreState
    _seat: int
    _draw_worth: int
    _arrays: Any
    _is_specialist: bool

    def __init__(self, tables: Tables, scales: Scales) -> None:
        self.tables, self.scales = tables, scales
        self.features, self._markers = Features(tables, scales), MarkerFeatures(tables, scales)
        self._details = Details(self.features)
        self.score: Few = [0] * SOURCES
        """The points that the seat is known to have from each source, as of the last `total`."""
        self.final_missions: Few = [0] * MOST_SEATS
        """The fixed estimate of each seat's unknown missions once it has no turn left, or `_UNSET`."""
        self._last_total: Few = [0] * (TURN_COUNTS * LAST_INPUTS)
        """The weights of the sources' sum, in `POINT`s, for each number of turns left."""
        self._rows, self._map_rows, self.work = Rows(), Rows(), 0
        self._marker_tracks = ints(2 * (tables.longest_track + 1) * KIND_COUNT)
        """The track that each marker's accumulator was summed for, plus one."""
        self._sums = shorts(WIDTH * (_OF_MARKERS + len(self._marker_tracks)))
        self._hidden = ints(LAST_INPUTS)
        self._hidden[SECOND_WIDTH] = layout.ONE
        self.forget_final_missions()

    @exposed
    def use(self, weights: Any) -> None:
        """Takes these `Weights` for all later calls."""
        self._first, self._second = memoryview(weights.first.ravel()), memoryview(weights.second.ravel())
        self._second_biases, self._last = memoryview(weights.second_biases), memoryview(weights.last.ravel())
        self._arrays = weights.first, weights.second.astype(np.int32), np.asarray(self._sums).reshape(-1, WIDTH)
        self._is_specialist = weights.is_specialist
        for index in range(len(self._marker_tracks)):
            self._marker_tracks[index] = 0
        for left in range(TURN_COUNTS):
            for unit in range(LAST_INPUTS):
                total = 0
                for source in range(SOURCES):
                    weight: int = self._last[(left * OUTPUTS + source) * LAST_INPUTS + unit]
                    total += weight * self.scales.sources[source]
                self._last_total[left * LAST_INPUTS + unit] = total
        self._rows.count = 0
        self._add_edition(self._rows)
        self._accumulate(_OF_EDITION, _ZEROS, self._rows)

    @exposed
    def prepare(self, state: CoreState, seat: int) -> None:
        self._state, self._seat, self._draw_worth = state, seat, _UNSET
        self.work += 4 + self.tables.cities // 5
        self._map_rows.count = 0
        self.features.of_map(state, seat, self._map_rows)
        if self._is_specialist:
            self._details.of_map(state, seat, self._map_rows)
        self._map_rows.trim()
        self._accumulate(_OF_MAP, _OF_EDITION, self._map_rows)
        self.score[LEVEL3_SOURCE] = POINT * state.level3_points(seat)
        self.score[MISSIONS_SOURCE] = POINT * self.features.mission_points + state.seats[seat].mission_offset

    @exposed
    def total(self, holdings: Holdings) -> int:
        """Returns the prepared seat's expected final score with these holdings, in `POINT`s."""
        features = self.features
        self.work += 1
        cards = self._state.city_card_points(self._seat) + features.due_points[min(holdings.cities_due, SLOT_COUNT)]
        self.score[TRACKS_SOURCE], self.score[CARDS_SOURCE] = POINT * holdings.track_points, POINT * cards
        road, rail, sea = self._marker_sum(0, holdings), self._marker_sum(1, holdings), self._marker_sum(2, holdings)
        self._rows.count = 0
        features.of_holdings(holdings, self._rows)
        if self._is_specialist:
            self._details.of_holdings(holdings, self._rows)
        total = self._run_layers(road, rail, sea)
        if not features.left:
            total = 0
            for source in range(SOURCES):
                total += self.source(source, holdings)
            return total
        return self.score[0] + self.score[1] + self.score[2] + self.score[3] + (total >> 2 * ONE_BITS)

    @exposed
    def total_of(self, state: CoreState, seat: int) -> int:
        self.prepare(state, seat)
        return self.total(state.seats[seat].holdings)

    @exposed
    def certainty(self) -> int:
        """Returns the network's last output, as of the last `total`."""
        return self._output(layout.CERTAINTY) >> ONE_BITS

    @exposed
    def source(self, source: int, holdings: Holdings) -> int:
        """Returns one source's part of the last `total`. What can no longer change is exact."""
        if not self.features.left:
            if source == MISSIONS_SOURCE and self.final_missions[self._seat] != _UNSET:
                return self.final_missions[self._seat]
            if self._is_settled(source, holdings):
                return self.score[source]
            if source >= CARDS_SOURCE and self._state.known == self._state.all_seats():
                return self._missions_at_end(holdings) if source == MISSIONS_SOURCE else self.score[source]
        return self.score[source] + (self._output(source) * self.scales.sources[source] >> 2 * ONE_BITS)

    @exposed
    def fix_final_missions(self, state: CoreState) -> None:
        """Fixes the estimates of the unknown missions of seats with no turn left, since no move changes them."""
        self.forget_final_missions()
        for seat in range(state.seat_count):
            if seat != state.mover and not state.known >> seat & 1 and not state.turns_left(seat):
                self.total_of(state, seat)
                self.final_missions[seat] = self.source(MISSIONS_SOURCE, state.seats[seat].holdings)

    @exposed
    def forget_final_missions(self) -> None:
        for seat in range(MOST_SEATS):
            self.final_missions[seat] = _UNSET

    @exposed
    def list_rows(self, rows: Rows) -> None:
        """Lists all the rows that the last `total_of` has summed."""
        state = self._state
        rows.count = 0
        self._add_edition(rows)
        rows.extend(self._map_rows)
        rows.extend(self._rows)
        for kind in range(KIND_COUNT if self.features.left else 0):
            self._markers.add_to(rows, kind, state.tracks[kind], state.seats[self._seat].holdings.nodes[kind])
        rows.trim()

    def _is_settled(self, source: int, holdings: Holdings) -> bool:
        if source == LEVEL3_SOURCE:
            return self._state.all_turns_begun()
        if source == CARDS_SOURCE:
            return holdings.cities_due < 2
        if source == MISSIONS_SOURCE:
            return not self.features.unknown + holdings.missions_due + holdings.cities_due
        return True

    def _missions_at_end(self, holdings: Holdings) -> int:
        """Returns what a seat with no turn left gets from its missions, and on average from those that are due."""
        seat, missions, total = self._state.seats[self._seat], self.features.missions, 0
        for index in range(seat.mission_count):
            total += missions.points_with(seat.missions[index], seat, holdings.cities_due)
        if holdings.missions_due and self._draw_worth == _UNSET:
            self._draw_worth = self._better_of_two()
        return POINT * total + holdings.missions_due * self._draw_worth

    def _better_of_two(self) -> int:
        """Returns the mean of the better of two missions that nobody holds. Of very many, it takes a sample."""
        state, missions = self._state, self.features.missions
        points: Few = [0] * _MISSIONS_SAMPLED
        count = total = 0
        stride = len(missions.kinds) // _MISSIONS_SAMPLED + 1
        for number in range(len(missions.kinds) // stride):
            if not state.is_held(number * stride):
                points[count] = POINT * missions.points_with(number * stride, state.seats[self._seat], 0)
                for other in range(count):
                    total += max(points[count], points[other])
                count += 1
        self.work += 1
        return 2 * total // (count * (count - 1)) if count > 1 else points[0]

    def _add_edition(self, rows: Rows) -> None:
        rows.add(layout.F_ALWAYS)
        for trait in range(layout.TRAITS):
            if self.scales.traits[trait]:
                rows.add(row_of(layout.F_TRAIT, trait, self.scales.traits[trait]))

    def _marker_sum(self, kind: int, holdings: Holdings) -> int:
        """Returns the place of a marker's accumulator, which is summed when it is first needed."""
        if not self.features.left:
            return _ZEROS
        index, track = holdings.nodes[kind] * KIND_COUNT + kind, self._state.tracks[kind]
        if self._marker_tracks[index] != track + 1:
            self._sum_marker(kind, track, holdings.nodes[kind])
        return _OF_MARKERS + index

    def _sum_marker(self, kind: int, track: int, node: int) -> None:
        self._marker_tracks[node * KIND_COUNT + kind], self._rows.count = track + 1, 0
        self._markers.add_to(self._rows, kind, track, node)
        self._accumulate(_OF_MARKERS + node * KIND_COUNT + kind, _ZEROS, self._rows)

    def _output(self, output: int) -> int:
        first = (self.features.left * OUTPUTS + output) * LAST_INPUTS
        total = 0
        for unit in range(LAST_INPUTS):
            weight: int = self._last[first + unit]
            total += weight * self._hidden[unit]
        return total

    def _accumulate(self, place: int, start: int, rows: Rows) -> None:
        """Sets an accumulator to the sum of another one and some rows."""
        if not COMPILED:
            first, _, kept = self._arrays
            kept[place] = kept[start] + first.take(rows.numbers[: rows.count], axis=0).sum(axis=0, dtype=np.int16)
            return
        sums: FewShorts = [0] * WIDTH
        for index in range(rows.count):
            row: int = rows.numbers[index]
            for unit in range(WIDTH):
                sums[unit] += self._first[row * WIDTH + unit]
        for unit in range(WIDTH):
            sums[unit] += self._sums[start * WIDTH + unit]
        for unit in range(WIDTH):
            self._sums[place * WIDTH + unit] = sums[unit]

    def _run_layers(self, road: int, rail: int, sea: int) -> int:
        """Sets hidden = ReLU(second @ clip(first layer, 0, FIRST_CLIP) + biases), and returns the sources' sum.

        The first layer is the sum of the map's accumulator, the three markers' and the listed rows.
        """
        rows, last = self._rows, self.features.left * LAST_INPUTS
        if not COMPILED:
            first, second, kept = self._arrays
            summed = first.take(rows.numbers[: rows.count], axis=0).sum(axis=0, dtype=np.int16)
            summed += kept[_OF_MAP] + kept[road] + kept[rail] + kept[sea]
            active = np.minimum(np.maximum(summed, 0), layout.FIRST_CLIP * layout.ONE)
            dots = second @ active + np.asarray(self._second_biases)
            np.asarray(self._hidden)[:SECOND_WIDTH] = np.maximum(dots >> ONE_BITS, 0)
            return sum([self._last_total[last + each] * self._hidden[each] for each in range(LAST_INPUTS)])
        sums: FewShorts = [0] * WIDTH
        for unit in range(WIDTH):
            sums[unit] = self._sums[_OF_MAP * WIDTH + unit] + self._sums[road * WIDTH + unit]
            sums[unit] += self._sums[rail * WIDTH + unit] + self._sums[sea * WIDTH + unit]
        for index in range(rows.count):
            row: int = rows.numbers[index]
            for unit in range(WIDTH):
                sums[unit] += self._first[row * WIDTH + unit]
        for unit in range(WIDTH):
            sums[unit] = min(max(sums[unit], 0), layout.FIRST_CLIP * layout.ONE)
        total = self._last_total[last + SECOND_WIDTH] * layout.ONE
        for neuron in range(SECOND_WIDTH):  # One at a time, or clang does not multiply in 16 bits.
            dot: Int32 = self._second_biases[neuron]
            for unit in range(WIDTH):
                dot += sums[unit] * self._second[neuron * WIDTH + unit]
            value = dot >> ONE_BITS
            value *= value > 0
            self._hidden[neuron] = value
            total += self._last_total[last + neuron] * value
        return total
