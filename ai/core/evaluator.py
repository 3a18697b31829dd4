"""Runs the network in fixed point, to tell what a seat will score in the end and how surely a lead wins."""

from typing import Any, Final

import numpy as np

from ai.core import layout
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
_OF_ALL: Final = 3
_OF_MARKERS: Final = 4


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

    def __init__(self, tables: Tables, scales: Scales) -> None:
        self.tables, self.scales = tables, scales
        self.features, self._markers = Features(tables, scales), MarkerFeatures(tables, scales)
        self.score: Few = [0] * SOURCES
        """The points that the seat is known to have from each source, as of the last `total`."""
        self.final_missions: Few = [0] * MOST_SEATS
        """The fixed estimate of each seat's unknown missions once it has no turn left, or `_UNSET`."""
        self._last_total: Few = [0] * (TURN_COUNTS * LAST_INPUTS)
        """The weights of the sources' sum, in `POINT`s, for each number of turns left."""
        self._rows, self.work = Rows(), 0
        self._marker_tracks = ints(2 * (tables.longest_track + 1) * KIND_COUNT)
        """The track that each marker's accumulator was summed for, plus one."""
        self._sums = shorts(WIDTH * (_OF_MARKERS + len(self._marker_tracks)))
        self._active, self._hidden = shorts(WIDTH), ints(LAST_INPUTS)
        self._hidden[SECOND_WIDTH] = layout.ONE
        self.forget_final_missions()

    @exposed
    def use(self, weights: Any) -> None:
        """Takes these `Weights` for all later calls."""
        self._first, self._second = memoryview(weights.first.ravel()), memoryview(weights.second.ravel())
        self._second_biases, self._last = memoryview(weights.second_biases), memoryview(weights.last.ravel())
        self._arrays = weights.first, weights.second.astype(np.int32), np.asarray(self._sums).reshape(-1, WIDTH)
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
        self._accumulate(_OF_EDITION)

    @exposed
    def prepare(self, state: CoreState, seat: int) -> None:
        self._state, self._seat, self._draw_worth = state, seat, _UNSET
        self.work += 4 + self.tables.cities // 5
        self._rows.count = 0
        self.features.of_map(state, seat, self._rows)
        self._accumulate(_OF_MAP, _OF_EDITION)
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
        self._accumulate(_OF_ALL, _OF_MAP, road, rail, sea)
        self._run_second_layer()
        total = 0
        if not features.left:
            for source in range(SOURCES):
                total += self.source(source, holdings)
            return total
        for unit in range(LAST_INPUTS):
            total += self._last_total[features.left * LAST_INPUTS + unit] * self._hidden[unit]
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
    def list_rows(self, state: CoreState, seat: int, rows: Rows) -> None:
        """Lists all the rows that `total_of` sums."""
        holdings = state.seats[seat].holdings
        rows.count = 0
        self._add_edition(rows)
        self.features.of_map(state, seat, rows)
        self.features.of_holdings(holdings, rows)
        for kind in range(KIND_COUNT if self.features.left else 0):
            self._markers.add_to(rows, kind, state.tracks[kind], holdings.nodes[kind])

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
            self._marker_tracks[index] = track + 1
            self._rows.count = 0
            self._markers.add_to(self._rows, kind, track, holdings.nodes[kind])
            self._accumulate(_OF_MARKERS + index)
        return _OF_MARKERS + index

    def _output(self, output: int) -> int:
        first = (self.features.left * OUTPUTS + output) * LAST_INPUTS
        total = 0
        for unit in range(LAST_INPUTS):
            weight: int = self._last[first + unit]
            total += weight * self._hidden[unit]
        return total

    def _accumulate(self, place: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> None:
        """Sets an accumulator to the sum of the listed rows and of up to four other accumulators."""
        rows = self._rows
        if not COMPILED:
            first, _, kept = self._arrays
            listed = first.take(rows.numbers[: rows.count], axis=0).sum(axis=0, dtype=np.int16)
            kept[place] = listed + kept[a] + kept[b] + kept[c] + kept[d]
            return
        sums: FewShorts = [0] * WIDTH
        for unit in range(WIDTH):
            sums[unit] = self._sums[a * WIDTH + unit] + self._sums[b * WIDTH + unit]
            sums[unit] += self._sums[c * WIDTH + unit] + self._sums[d * WIDTH + unit]
        for index in range(rows.count):
            row: int = rows.numbers[index]
            for unit in range(WIDTH):
                sums[unit] += self._first[row * WIDTH + unit]
        for unit in range(WIDTH):
            self._sums[place * WIDTH + unit] = sums[unit]

    def _run_second_layer(self) -> None:
        """Computes hidden = ReLU(second @ clip(first layer, 0, FIRST_CLIP) + biases)."""
        if not COMPILED:
            _, second, kept = self._arrays
            active = np.minimum(np.maximum(kept[_OF_ALL], 0), layout.FIRST_CLIP * layout.ONE)
            hidden = second @ active + np.asarray(self._second_biases)
            np.asarray(self._hidden)[:SECOND_WIDTH] = np.maximum(hidden >> ONE_BITS, 0)
            return
        for unit in range(WIDTH):
            self._active[unit] = min(max(self._sums[_OF_ALL * WIDTH + unit], 0), layout.FIRST_CLIP * layout.ONE)
        for neuron in range(SECOND_WIDTH):  # One at a time, or clang does not multiply in 16 bits.
            dot: Int32 = self._second_biases[neuron]
            for unit in range(WIDTH):
                dot += self._active[unit] * self._second[neuron * WIDTH + unit]
            self._hidden[neuron] = max(dot >> ONE_BITS, 0)
