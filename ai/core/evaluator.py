"""The network in whole numbers: what a seat will score in the end, by source, and how surely a lead wins."""

from __future__ import annotations

from typing import Any, Final

import numpy as np

from ai.core.features import Features
from ai.core.layout import (
    CERTAINTY,
    F_ALWAYS,
    F_TRAIT,
    FIRST_CLIP,
    ONE,
    ONE_BITS,
    OUTPUTS,
    POINT,
    SECOND_WIDTH,
    SOURCES,
    TURN_COUNTS,
    WIDTH,
)
from ai.core.marker_features import MarkerFeatures
from ai.core.rows import Rows, Scales
from engine.core.c_types import COMPILED, Few, FewShorts, Int32, Ints, Shorts, exposed, ints, shorts
from engine.core.moves import Holdings
from engine.core.state import MOST_SEATS, CoreState
from engine.core.tables import Tables

TRACKS_SOURCE: Final = 0
LEVEL3_SOURCE: Final = 1
CARDS_SOURCE: Final = 2
MISSIONS_SOURCE: Final = 3
UNSET: Final = -(1 << 50)

# The sums of rows that are kept, by their place in `_sums`.
_OF_EDITION: Final = 0
_OF_MAP: Final = 1
_OF_MARKERS: Final = 2


class Evaluator:
    """`prepare` for a seat and a map, and then `total` for any holdings that the seat might have there."""

    tables: Tables
    scales: Scales
    features: Features
    score: Few
    """By source, as far as it is known, at the last `total`."""
    certainty: int
    """The network's last output then."""
    final_missions: Few
    """For each seat, the guess at its unknown missions that stands once it has no turn left, or `UNSET`."""
    work: int
    """Grows about as the time taken does, by one for each `total`."""
    _markers: MarkerFeatures
    _first: Shorts
    _second: Shorts
    _second_biases: Ints
    _last: Ints
    """By (turns left * OUTPUTS + output) * (SECOND_WIDTH + 1). The bias is last."""
    _last_total: Few
    """The same for the sum of the sources, in grains."""
    _sums: Shorts
    _marker_tracks: Ints
    """For each kept sum of a marker, its track plus one."""
    _active: Shorts
    _hidden: Ints
    _rows: Rows
    _state: CoreState
    _seat: int
    _arrays: Any

    def __init__(self, tables: Tables, scales: Scales) -> None:
        """`use` must follow."""
        self.tables, self.scales = tables, scales
        self.features, self._markers = Features(tables, scales), MarkerFeatures(tables, scales)
        self.score = [0] * SOURCES
        self.final_missions = [0] * MOST_SEATS
        self._last_total = [0] * (TURN_COUNTS * (SECOND_WIDTH + 1))
        self._rows, self.work = Rows(), 0
        self._marker_tracks = ints(6 * (tables.longest_track + 1))
        self._sums = shorts(WIDTH * (_OF_MARKERS + len(self._marker_tracks)))
        self._active, self._hidden = shorts(WIDTH), ints(SECOND_WIDTH + 1)
        self._hidden[SECOND_WIDTH] = ONE
        self.forget_final_missions()

    @exposed
    def use(self, weights: Any) -> None:
        """Take these `Weights`."""
        self._first, self._second = memoryview(weights.first.ravel()), memoryview(weights.second.ravel())
        self._second_biases, self._last = memoryview(weights.second_biases), memoryview(weights.last.ravel())
        self._arrays = weights.first, weights.second.astype(np.int32), np.asarray(self._sums).reshape(-1, WIDTH)
        for index in range(len(self._marker_tracks)):
            self._marker_tracks[index] = 0
        for left in range(TURN_COUNTS):
            for unit in range(SECOND_WIDTH + 1):
                total = 0
                for source in range(SOURCES):
                    weight: int = self._last[(left * OUTPUTS + source) * (SECOND_WIDTH + 1) + unit]
                    total += weight * self.scales.sources[source]
                self._last_total[left * (SECOND_WIDTH + 1) + unit] = total
        self._rows.count = 0
        self._add_edition(self._rows)
        self._keep_sum(_OF_EDITION, -1)

    @exposed
    def prepare(self, state: CoreState, seat: int) -> None:
        self._state, self._seat = state, seat
        self.work += 4 + self.tables.cities // 5
        self._rows.count = 0
        self.features.of_map(state, seat, self._rows)
        self._keep_sum(_OF_MAP, _OF_EDITION)
        self.score[LEVEL3_SOURCE] = POINT * state.level3_points(seat)
        self.score[MISSIONS_SOURCE] = POINT * self.features.mission_points

    def total(self, holdings: Holdings) -> int:
        features = self.features
        self.work += 1
        cards = self._state.city_card_points(self._seat) + features.due_points[min(holdings.cities_due, 4)]
        self.score[TRACKS_SOURCE], self.score[CARDS_SOURCE] = POINT * holdings.track_points, POINT * cards
        road, rail, sea = self._marker_sum(0, holdings), self._marker_sum(1, holdings), self._marker_sum(2, holdings)
        self._rows.count = 0
        features.of_holdings(holdings, self._rows)
        self._run(road, rail, sea)
        self.certainty = self._output(CERTAINTY) >> ONE_BITS
        total = 0
        if not features.left:
            for source in range(SOURCES):
                total += self.source(source, holdings)
            return total
        for unit in range(SECOND_WIDTH + 1):
            total += self._last_total[features.left * (SECOND_WIDTH + 1) + unit] * self._hidden[unit]
        return self.score[0] + self.score[1] + self.score[2] + self.score[3] + (total >> 2 * ONE_BITS)

    @exposed
    def total_of(self, state: CoreState, seat: int) -> int:
        self.prepare(state, seat)
        return self.total(state.seats[seat].holdings)

    @exposed
    def total_with(self, holdings: Holdings) -> int:
        return self.total(holdings)

    @exposed
    def source(self, source: int, holdings: Holdings) -> int:
        """One source's part of the last `total`. What can no longer change is exact."""
        if not self.features.left:
            if source == MISSIONS_SOURCE and self.final_missions[self._seat] != UNSET:
                return self.final_missions[self._seat]
            if self._is_settled(source, holdings):
                return self.score[source]
        return self.score[source] + (self._output(source) * self.scales.sources[source] >> 2 * ONE_BITS)

    @exposed
    def fix_final_missions(self, state: CoreState) -> None:
        """Guess once at the unknown missions of the seats that have played their last turn, as no move changes them."""
        self.forget_final_missions()
        for seat in range(state.seat_count):
            if seat != state.mover and not state.known >> seat & 1 and not state.turns_left(seat):
                self.total_of(state, seat)
                self.final_missions[seat] = self.source(MISSIONS_SOURCE, state.seats[seat].holdings)

    @exposed
    def forget_final_missions(self) -> None:
        for seat in range(MOST_SEATS):
            self.final_missions[seat] = UNSET

    @exposed
    def list_rows(self, state: CoreState, seat: int, rows: Rows) -> None:
        """All that `total_of` sums."""
        holdings = state.seats[seat].holdings
        rows.count = 0
        self._add_edition(rows)
        self.features.of_map(state, seat, rows)
        self.features.of_holdings(holdings, rows)
        for kind in range(3 if self.features.left else 0):
            self._markers.add_to(rows, kind, state.tracks[kind], holdings.nodes[kind])

    def _is_settled(self, source: int, holdings: Holdings) -> bool:
        if source == LEVEL3_SOURCE:
            return self._state.all_turns_begun()
        if source == CARDS_SOURCE:
            return holdings.cities_due < 2
        if source == MISSIONS_SOURCE:
            return not self.features.unknown + holdings.missions_due + holdings.cities_due
        return True

    def _add_edition(self, rows: Rows) -> None:
        rows.add(F_ALWAYS)
        for trait in range(16):
            if self.scales.traits[trait]:
                rows.add(F_TRAIT + 8 * trait + self.scales.traits[trait])

    def _marker_sum(self, kind: int, holdings: Holdings) -> int:
        """Its place in `_sums`, or -1 where the markers no longer matter."""
        if not self.features.left:
            return -1
        index, track = holdings.nodes[kind] * 3 + kind, self._state.tracks[kind]
        if self._marker_tracks[index] != track + 1:
            self._marker_tracks[index] = track + 1
            self._rows.count = 0
            self._markers.add_to(self._rows, kind, track, holdings.nodes[kind])
            self._keep_sum(_OF_MARKERS + index, -1)
        return _OF_MARKERS + index

    def _output(self, output: int) -> int:
        first = (self.features.left * OUTPUTS + output) * (SECOND_WIDTH + 1)
        total = 0
        for unit in range(SECOND_WIDTH + 1):
            weight: int = self._last[first + unit]
            total += weight * self._hidden[unit]
        return total

    def _keep_sum(self, place: int, start: int) -> None:
        """Sum the listed rows, on top of a kept sum unless `start` is -1."""
        rows = self._rows
        if not COMPILED:
            first, _, kept = self._arrays
            kept[place] = first[rows.numbers[: rows.count]].sum(axis=0) + (kept[start] if start >= 0 else 0)
            return
        sums: FewShorts = [0] * WIDTH
        if start >= 0:
            for unit in range(WIDTH):
                sums[unit] = self._sums[start * WIDTH + unit]
        for index in range(rows.count):
            row: int = rows.numbers[index]
            for unit in range(WIDTH):
                sums[unit] += self._first[row * WIDTH + unit]
        for unit in range(WIDTH):
            self._sums[place * WIDTH + unit] = sums[unit]

    def _run(self, road: int, rail: int, sea: int) -> None:
        """Both hidden layers, from the map's sum, the three markers' and the listed rows."""
        rows = self._rows
        if not COMPILED:
            first, second, kept = self._arrays
            places = [_OF_MAP, road, rail, sea] if road >= 0 else [_OF_MAP]
            summed = (first[rows.numbers[: rows.count]].sum(axis=0) + kept[places].sum(axis=0)).astype(np.int16)
            hidden = second @ summed.clip(0, FIRST_CLIP * ONE) + np.asarray(self._second_biases)
            np.asarray(self._hidden)[:SECOND_WIDTH] = (hidden >> ONE_BITS).clip(0)
            return
        sums: FewShorts = [0] * WIDTH
        for unit in range(WIDTH):
            sums[unit] = self._sums[_OF_MAP * WIDTH + unit]
        if road >= 0:
            for unit in range(WIDTH):
                sums[unit] += self._sums[road * WIDTH + unit] + self._sums[rail * WIDTH + unit]
                sums[unit] += self._sums[sea * WIDTH + unit]
        for index in range(rows.count):
            row: int = rows.numbers[index]
            for unit in range(WIDTH):
                sums[unit] += self._first[row * WIDTH + unit]
        for unit in range(WIDTH):
            self._active[unit] = min(max(sums[unit], 0), FIRST_CLIP * ONE)
        for neuron in range(SECOND_WIDTH):  # One at a time, or clang does not multiply in 16 bits.
            dot: Int32 = self._second_biases[neuron]
            for unit in range(WIDTH):
                dot += self._active[unit] * self._second[neuron * WIDTH + unit]
            self._hidden[neuron] = max(dot >> ONE_BITS, 0)
