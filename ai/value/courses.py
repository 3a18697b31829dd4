"""Numbers for the spots and walks of the tracks in play, so that thousands of turns are a few array look-ups."""

from __future__ import annotations

from array import array
from itertools import chain, product

import numpy as np

from ai.lookahead.scale import unit
from ai.lookahead.walks import longer_walks, rough_worth
from ai.value.outlook import Outlook
from engine.advances import Walk, standing, step_counts
from engine.board import Board
from engine.pieces import Track, Triple
from engine.position import Position

SPOT, POSITION, CARDS, POINTS, CITIES, MISSIONS = 0, 1, slice(2, 5), 5, 6, 7
"""The columns of `Courses.table`."""
_MOST_ADVANCES = 96
_ADVANCES_KEPT = 30_000


class Courses:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._unit = unit(board)
        self._first_spot: dict[tuple[str, int], int] = {}
        self._outlooks: list[Outlook] = []
        self._track_of: list[tuple[Track, int]] = []
        """For each spot, its track and that track's first spot."""
        self._room: list[int] = []
        self._reached: list[list[range]] = []
        self._advances: dict[tuple[Triple, Triple, int], bytes] = {}
        self.walks: list[Walk] = []
        self.table = np.zeros((1024, 8), dtype=np.int32)
        """A row for each of `walks`."""

    def number(self, position: Position, kind: int, space: int, lane: int) -> int:
        """The number of a spot on the track of one kind."""
        track = position.tracks[kind]
        first = self._first_spot.get((track.id, kind))
        return (self._add(track, kind) if first is None else first) + 2 * space + lane

    def spots(self, position: Position, seat: int) -> Triple:
        road, rail, sea = (self.number(position, kind, *standing(position, seat, kind)[:2]) for kind in range(3))
        return road, rail, sea

    def advances(self, spots: Triple, due: Triple, bonus: int) -> bytes:
        """The ways to take a turn's steps: three 32-bit walk numbers for each."""
        found = self._advances.get((spots, due, bonus))
        if found is None:
            if len(self._advances) > _ADVANCES_KEPT:
                self._advances.clear()
            road, rail, sea = spots
            # Room that no step can use is left out, so that `step_counts` has mostly been asked before.
            room = self._room
            usable = min(room[road], due[0] + bonus), min(room[rail], due[1] + bonus), min(room[sea], due[2] + bonus)
            ways: list[Triple] = []
            for first, second, third in step_counts(usable, due, bonus):
                ways += product(self._walks(road, first), self._walks(rail, second), self._walks(sea, third))
            if len(ways) > _MOST_ADVANCES:
                ways = self._thinned(ways)
            found = self._advances[spots, due, bonus] = array("i", chain.from_iterable(ways)).tobytes()
        return found

    def _thinned(self, ways: list[Triple]) -> list[Triple]:
        worth = {number: rough_worth(self.walks[number], self._unit) for number in chain.from_iterable(ways)}
        hauls = self.table[np.array(ways)].sum(axis=1).tolist()
        richest: dict[int, Triple] = {}
        for index in sorted(range(len(ways)), key=lambda index: -hauls[index][POINTS]):
            richest.setdefault(hauls[index][CITIES], ways[index])
        promising = sorted(ways, key=lambda way: -worth[way[0]] - worth[way[1]] - worth[way[2]])
        return list(dict.fromkeys([*richest.values(), *promising]))[:_MOST_ADVANCES]

    def _walks(self, spot: int, steps: int) -> range:
        reached = self._reached[spot]
        while len(reached) <= steps:
            track, first = self._track_of[spot]
            if reached:
                walks = longer_walks(track, [self.walks[number] for number in reached[-1]], self._unit)
            else:
                walks = [Walk(*divmod(spot - first, 2))]
            reached.append(range(len(self.walks), len(self.walks) + len(walks)))
            if reached[-1].stop > len(self.table):
                self.table = np.concatenate([self.table, self.table])
            for walk in walks:
                end = first + 2 * walk.position + walk.lane
                self.table[len(self.walks)] = (end, walk.position, *walk.cards, walk.points, walk.cities, walk.missions)
                self.walks.append(walk)
        return reached[steps]

    def _add(self, track: Track, kind: int) -> int:
        first = self._first_spot[track.id, kind] = len(self._room)
        count = 2 * track.length + 2
        self._track_of += [(track, first)] * count
        self._reached += [[] for _ in range(count)]
        self._room += [track.length - spot // 2 for spot in range(count)]
        self._outlooks.append(Outlook(track, kind, self._board.steps[kind], self._unit))
        self.inputs = np.concatenate([outlook.inputs for outlook in self._outlooks])
        self.points = np.concatenate([outlook.points for outlook in self._outlooks])
        self.payoffs = np.concatenate([outlook.payoffs for outlook in self._outlooks])
        return first
