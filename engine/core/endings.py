"""Lists the ways in which a turn's steps can end, each of which is a walk on every track."""

from __future__ import annotations

from typing import Final

from engine.core.c_types import Few, exposed, ints
from engine.core.moves import WholeMove
from engine.core.state import CoreState
from engine.core.tables import GIVES_CARD, GIVES_CITY, GIVES_POINTS, KIND_COUNT, REWARD_COUNT, Tables

MOST_WALKS: Final = 12
"""So many walks are kept for one marker and one number of steps. Only tracks with many short sections have more."""
MOST_CROSSINGS: Final = 60
"""A marker that passes more crossings than this in one turn takes the upper lane at the rest."""


class MarkerWalk:
    """One marker's steps, with their rewards and a rough value of those."""

    node: int
    lanes: int
    crossings: int
    points: int
    cities: int
    missions: int
    value: int

    def __init__(self) -> None:
        self.cards: Few = [0] * KIND_COUNT
        self.begin(0)

    def begin(self, node: int) -> None:
        self.node = node
        self.lanes = self.crossings = self.points = self.cities = self.missions = self.value = 0
        self.cards[0] = self.cards[1] = self.cards[2] = 0

    def copy_from(self, other: MarkerWalk) -> None:
        self.node, self.lanes, self.crossings, self.value = other.node, other.lanes, other.crossings, other.value
        self.points, self.cities, self.missions = other.points, other.cities, other.missions
        for kind in range(KIND_COUNT):
            self.cards[kind] = other.cards[kind]

    def equals(self, other: MarkerWalk) -> bool:
        cards = self.cards[0] == other.cards[0] and self.cards[1] == other.cards[1] and self.cards[2] == other.cards[2]
        won = self.points == other.points and self.cities == other.cities and self.missions == other.missions
        return cards and won and self.node == other.node


class Endings:
    """Call `begin` for a position, and then `list_for` as often as needed.

    The walks are found by dynamic programming: those of n + 1 steps lengthen those of n steps. Where there are too
    many, the ones of most value by the caller's `prices` stay.
    """

    found: list[WholeMove]
    count: int
    _state: CoreState

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.prices: Few = [0] * REWARD_COUNT
        """The rough value of a point, a card, a city card and a mission."""
        self._most_steps: Few = [0] * KIND_COUNT
        """The number of steps up to which each marker's walks are worked out."""
        self.found, self.count = [], 0
        self._walks: list[MarkerWalk] = [MarkerWalk() for _ in range(KIND_COUNT * MOST_WALKS)]
        """The walks of a `_group` begin at its number times `MOST_WALKS`, with the most valuable."""
        self._walk_counts = ints(KIND_COUNT * (tables.longest_track + 1))
        self._candidate = MarkerWalk()

    @exposed
    def begin(self, state: CoreState) -> None:
        self._state = state
        for kind in range(KIND_COUNT):
            self._walks[kind * MOST_WALKS].begin(state.seats[state.mover].holdings.nodes[kind])
            self._walk_counts[kind], self._most_steps[kind] = 1, 0

    @exposed
    def list_for(self, start: WholeMove, bonus: int, most: int) -> None:
        """Fills `found` with the endings of a move that has paid: up to `most` for each way to share the bonus."""
        state = self._state
        due: Few = [0] * KIND_COUNT
        room: Few = [0] * KIND_COUNT
        for kind in range(KIND_COUNT):
            left = self.tables.track_length[state.tracks[kind]] - start.after.nodes[kind] // 2
            due[kind] = min(state.steps_due[kind] + start.paid[kind] * self.tables.icons[kind], left)
            room[kind] = left - due[kind]
        bonus = min(bonus, room[0] + room[1] + room[2])
        self.count = 0
        for road in range(min(bonus, room[0]) + 1):
            for rail in range(max(0, bonus - road - room[2]), min(bonus - road, room[1]) + 1):
                self._combine(start, due[0] + road, due[1] + rail, due[2] + bonus - road - rail, most)

    def _combine(self, start: WholeMove, road: int, rail: int, sea: int, most: int) -> None:
        roads, rails, seas = self._walks_of(0, road), self._walks_of(1, rail), self._walks_of(2, sea)
        while roads * rails * seas > most:
            if roads >= rails and roads >= seas:
                roads -= 1
            elif rails >= seas:
                rails -= 1
            else:
                seas -= 1
        state = self._state
        seat = state.seats[state.mover]
        # Each mission that is kept takes one from the pile, and those on offer are out of it.
        drawable = state.pile_size + (seat.offer[0] >= 0) + (seat.offer[1] >= 0) - (start.mission >= 0)
        for first in range(roads):
            for second in range(rails):
                for third in range(seas):
                    if self.count == len(self.found):
                        self.found.append(WholeMove())
                    move = self.found[self.count]
                    self.count += 1
                    move.copy_from(start)
                    _add_walk(move, 0, self._walks[_group(0, road) * MOST_WALKS + first])
                    _add_walk(move, 1, self._walks[_group(1, rail) * MOST_WALKS + second])
                    _add_walk(move, 2, self._walks[_group(2, sea) * MOST_WALKS + third])
                    move.after.missions_due = min(move.after.missions_due, drawable)

    def _walks_of(self, kind: int, steps: int) -> int:
        while self._most_steps[kind] < steps:
            self._lengthen(kind)
        return self._walk_counts[_group(kind, steps)]

    def _lengthen(self, kind: int) -> None:
        tables, track = self.tables, self._state.tracks[kind]
        shorter, group = _group(kind, self._most_steps[kind]), _group(kind, self._most_steps[kind] + 1)
        while len(self._walks) < (group + 1) * MOST_WALKS:
            self._walks.append(MarkerWalk())
        self._most_steps[kind] += 1
        self._walk_counts[group] = 0
        for index in range(self._walk_counts[shorter]):
            walk = self._walks[shorter * MOST_WALKS + index]
            space = tables.track_from[track] + walk.node // 2
            chooses = tables.opens[space] * (walk.crossings < MOST_CROSSINGS)
            for lane in range(walk.node & 1, (chooses | walk.node & 1) + 1):
                longer = self._candidate
                longer.copy_from(walk)
                longer.node = tables.node_after(track, walk.node // 2 + 1, lane)
                if chooses:
                    longer.lanes |= lane << walk.crossings
                    longer.crossings += 1
                self._enter(longer, tables.gives[2 * space + lane], tables.amounts[2 * space + lane])
                self._insert_candidate(group)

    def _enter(self, walk: MarkerWalk, gives: int, amount: int) -> None:
        walk.value += self.prices[gives] * (amount if gives == GIVES_POINTS else 1)
        if gives == GIVES_POINTS:
            walk.points += amount
        elif gives == GIVES_CARD:
            walk.cards[amount] += 1
        elif gives == GIVES_CITY:
            walk.cities += 1
        else:
            walk.missions += 1

    def _insert_candidate(self, group: int) -> None:
        """Sorts the candidate into its group, unless a walk with the same rewards is as good or the group is full."""
        first, count, walk = group * MOST_WALKS, self._walk_counts[group], self._candidate
        for index in range(first, first + count):
            other = self._walks[index]
            if other.equals(walk):
                if other.value >= walk.value:
                    return
                count -= 1
                for later in range(index, first + count):
                    self._walks[later].copy_from(self._walks[later + 1])
                break
        if count == MOST_WALKS and self._walks[first + count - 1].value >= walk.value:
            return
        count = min(count + 1, MOST_WALKS)
        self._walk_counts[group] = count
        index = first + count - 1
        while index > first and self._walks[index - 1].value < walk.value:
            self._walks[index].copy_from(self._walks[index - 1])
            index -= 1
        self._walks[index].copy_from(walk)


def _group(kind: int, steps: int) -> int:
    return steps * KIND_COUNT + kind


def _add_walk(move: WholeMove, kind: int, walk: MarkerWalk) -> None:
    after = move.after
    move.lanes[kind] = walk.lanes
    after.nodes[kind] = walk.node
    after.track_points += walk.points
    after.cities_due += walk.cities
    after.missions_due += walk.missions
    for card in range(KIND_COUNT):
        after.hand[card] += walk.cards[card]
