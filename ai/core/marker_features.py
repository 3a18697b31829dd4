"""The features of a marker: what lies ahead of it. They name no track, so they serve any edition."""

from __future__ import annotations

from typing import Final

from ai.core.layout import (
    CONTENTS,
    F_GIFTS_AHEAD,
    F_OWN_NODE,
    F_POINTS_AHEAD,
    F_ROOM,
    F_SPACE,
    F_WORTH_AHEAD,
    GRADES,
    HORIZONS,
    OWN_NODES,
    OWN_TRACKS,
    POINT,
    SPACES_AHEAD,
    SUM_GRADES,
)
from ai.core.rows import Rows, Scales
from engine.core.c_types import Few, Ints, ints
from engine.core.tables import GIVES_CARD, GIVES_CITY, GIVES_POINTS, Tables

MARKER_ROWS: Final = 2 + 2 * SPACES_AHEAD + 5 * HORIZONS
_MEASURES: Final = 5
"""Points, worth, cards, city cards and missions."""


class MarkerFeatures:
    tables: Tables
    scales: Scales
    _lists: Ints
    """For each kind and node, the track that they were worked out for plus one, a count, and the rows."""
    _rows: Rows

    def __init__(self, tables: Tables, scales: Scales) -> None:
        self.tables, self.scales = tables, scales
        self._lists = ints(6 * (tables.longest_track + 1) * (MARKER_ROWS + 2))
        self._rows = Rows()

    def add_to(self, rows: Rows, kind: int, track: int, node: int) -> None:
        at = (node * 3 + kind) * (MARKER_ROWS + 2)
        if self._lists[at] != track + 1:
            self._work_out(kind, track, node)
            self._lists[at], self._lists[at + 1] = track + 1, self._rows.count
            for index in range(self._rows.count):
                self._lists[at + 2 + index] = self._rows.numbers[index]
        for index in range(self._lists[at + 1]):
            rows.add(self._lists[at + 2 + index])

    def _work_out(self, kind: int, track: int, node: int) -> None:
        rows = self._rows
        rows.count = 0
        room = self.tables.track_length[track] - node // 2
        rows.add(F_ROOM + kind * 32 + min(room, 31))
        if self.scales.own_rows and track < OWN_TRACKS and node < OWN_NODES:
            rows.add(self.scales.own_rows + F_OWN_NODE + track * OWN_NODES + node)
        self._add_spaces(kind, self.tables.track_from[track] + node // 2, node & 1, room)
        self._add_sums(kind, self.tables.track_from[track] + node // 2, node & 1, room)

    def _add_spaces(self, kind: int, first: int, lane: int, room: int) -> None:
        """Beyond a crossing both lanes show, the one with more cards first."""
        tables = self.tables
        crossed = False
        for distance in range(min(SPACES_AHEAD, room + 1)):
            block, space = F_SPACE + (kind * SPACES_AHEAD + distance) * 3 * CONTENTS, first + distance
            if distance == room:
                self._rows.add(block + CONTENTS - 1)
                return
            if tables.opens[space]:
                crossed, lane = True, self._lane_of_cards(space, first + room)
            self._rows.add(block + crossed * CONTENTS + self._content(2 * space + lane))
            if crossed:
                self._rows.add(block + 2 * CONTENTS + self._content(2 * space + 1 - lane))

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
        """The most of each measure that any choice of lanes gives within 2, 4, 7, 11, 16 and 22 steps."""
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
            block = kind * HORIZONS + horizon
            self._rows.add(F_POINTS_AHEAD + block * SUM_GRADES + scales.sum_grade(max(best[0], best[1])))
            self._rows.add(F_WORTH_AHEAD + block * SUM_GRADES + scales.sum_grade(max(best[2], best[3]) * 2 // 3))
            for gift in range(3):
                most = max(best[4 + 2 * gift], best[5 + 2 * gift])
                if most:
                    self._rows.add(F_GIFTS_AHEAD + (block * 3 + gift) * 8 + min(most, 8) - 1)

    def _measure(self, measure: int, space: int) -> int:
        gives = self.tables.gives[space]
        points = POINT * self.tables.amounts[space] if gives == GIVES_POINTS else 0
        if measure == 0 or (measure == 1 and gives == GIVES_POINTS):
            return points
        if measure == 1:
            return self.scales.prices[gives]
        return 1 if gives == measure - 1 else 0
