"""Describes what lies ahead of a marker. The shared features name no track, so they serve any edition."""

from typing import Final

from ai.core import layout
from ai.core.layout import CONTENTS, GRADES, HORIZONS, OWN_NODES, OWN_TRACKS, POINT, SPACES_AHEAD
from ai.core.rows import Rows, Scales, row_of
from engine.core.c_types import Few, ints
from engine.core.tables import GIVES_CARD, GIVES_CITY, GIVES_POINTS, KIND_COUNT, Tables

_MEASURES: Final = 5
"""What lies ahead is measured in points, in rough value, and in the three gifts: cards, city cards and missions."""
_ENTRY_SIZE: Final = 4 + 2 * SPACES_AHEAD + _MEASURES * HORIZONS


class MarkerFeatures:
    def __init__(self, tables: Tables, scales: Scales) -> None:
        self.tables, self.scales = tables, scales
        self._cache = ints(2 * (tables.longest_track + 1) * KIND_COUNT * _ENTRY_SIZE)
        """Each node and kind has an entry: the track that it is for plus one, the number of rows, and the rows."""
        self._rows = Rows()

    def add_to(self, rows: Rows, kind: int, track: int, node: int) -> None:
        at = (node * KIND_COUNT + kind) * _ENTRY_SIZE
        if self._cache[at] != track + 1:
            self._work_out(kind, track, node)
            self._cache[at], self._cache[at + 1] = track + 1, self._rows.count
            for index in range(self._rows.count):
                self._cache[at + 2 + index] = self._rows.numbers[index]
        for index in range(self._cache[at + 1]):
            rows.add(self._cache[at + 2 + index])

    def _work_out(self, kind: int, track: int, node: int) -> None:
        rows = self._rows
        rows.count = 0
        room = self.tables.track_length[track] - node // 2
        rows.add(row_of(layout.F_ROOM, kind, room))
        if self.scales.own_rows and track < OWN_TRACKS and node < OWN_NODES:
            rows.add(self.scales.own_rows + row_of(layout.F_OWN_NODE, track, node))
        self._add_spaces(kind, self.tables.track_from[track] + node // 2, node & 1, room)
        self._add_sums(kind, self.tables.track_from[track] + node // 2, node & 1, room)

    def _add_spaces(self, kind: int, first: int, lane: int, room: int) -> None:
        """Adds the next spaces. Beyond a crossing both lanes are added, the one with more cards first."""
        tables = self.tables
        crossed = False
        for distance in range(min(SPACES_AHEAD, room + 1)):
            space = first + distance
            if distance == room:
                self._rows.add(row_of(layout.F_SPACE, kind, distance, 0, CONTENTS - 1))
                return
            if tables.opens[space]:
                crossed, lane = True, self._lane_of_cards(space, first + room)
            self._rows.add(row_of(layout.F_SPACE, kind, distance, crossed, self._content(2 * space + lane)))
            if crossed:
                self._rows.add(row_of(layout.F_SPACE, kind, distance, 2, self._content(2 * space + 1 - lane)))

    def _lane_of_cards(self, first: int, end: int) -> int:
        tables = self.tables
        balance, space = 0, first
        while space < end and (space == first or not tables.opens[space]):
            balance += (tables.gives[2 * space + 1] == GIVES_CARD) - (tables.gives[2 * space] == GIVES_CARD)
            space += 1
        return 1 if balance > 0 else 0

    def _content(self, space: int) -> int:
        gives, amount = self.tables.gives[space], self.tables.amounts[space]
        if gives == GIVES_POINTS:
            return self.scales.grade(amount * POINT)
        return GRADES + (amount if gives == GIVES_CARD else 3 if gives == GIVES_CITY else 4)

    def _add_sums(self, kind: int, first: int, lane: int, room: int) -> None:
        """Adds the most of each measure that any choice of lanes gives within 2, 4, 7, 11, 16 and 22 steps."""
        tables, scales = self.tables, self.scales
        best: Few = [0] * (2 * _MEASURES)
        for measure in range(_MEASURES):
            best[2 * measure + 1 - lane] = -(1 << 40)
        steps = reach = 0
        for horizon in range(HORIZONS):
            reach += max(horizon + 1, 2)
            while steps < min(reach, room):
                for measure in range(_MEASURES):
                    if tables.opens[first + steps]:
                        best[2 * measure] = best[2 * measure + 1] = max(best[2 * measure], best[2 * measure + 1])
                    for side in range(2):
                        best[2 * measure + side] += self._measure(measure, 2 * (first + steps) + side)
                steps += 1
            points, worth = max(best[0], best[1]), max(best[2], best[3])
            self._rows.add(row_of(layout.F_POINTS_AHEAD, kind, horizon, scales.sum_grade(points)))
            self._rows.add(row_of(layout.F_WORTH_AHEAD, kind, horizon, scales.sum_grade(worth * 2 // 3)))
            for gift in range(_MEASURES - 2):
                most = max(best[4 + 2 * gift], best[5 + 2 * gift])
                if most:
                    self._rows.add(row_of(layout.F_GIFTS_AHEAD, kind, horizon, gift, most - 1))

    def _measure(self, measure: int, space: int) -> int:
        gives = self.tables.gives[space]
        if measure < 2 and gives == GIVES_POINTS:
            return POINT * self.tables.amounts[space]
        if measure < 2:
            return measure * self.scales.prices[gives]
        return 1 if gives == measure - 1 else 0
