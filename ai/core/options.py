"""Moves with what the network makes of them, and lists that keep the best few."""

from __future__ import annotations

from engine.core.c_types import Few, exposed
from engine.core.moves import WholeMove
from engine.core.state import MOST_SEATS


class Option:
    move: WholeMove
    worth: int
    """To the mover, in grains. In the end it is its total less the mean of its rivals'."""
    totals: Few
    """Each seat's expected final score after the move."""
    certainty: int

    def __init__(self) -> None:
        self.move = WholeMove()
        self.totals = [0] * MOST_SEATS
        self.worth = self.certainty = 0

    @exposed
    def copy_from(self, other: Option) -> None:
        self.move.copy_from(other.move)
        self.certainty = other.certainty
        for seat in range(MOST_SEATS):
            self.totals[seat] = other.totals[seat]


class Ranking:
    """The first `count` options, best first. Of equals, the earlier stays ahead."""

    options: list[Option]
    count: int
    room: int

    def __init__(self) -> None:
        self.options, self.count, self.room = [], 0, 0

    def empty(self, room: int) -> None:
        self.count, self.room = 0, room

    def admits(self, worth: int) -> bool:
        return self.count < self.room or worth > self.options[self.count - 1].worth

    def add(self, worth: int) -> Option:
        """An option to fill in, for a worth that it admits."""
        if self.count < self.room:
            self.count += 1
            if self.count > len(self.options):
                self.options.append(Option())
        index = self.count - 1
        option = self.options[index]
        while index and self.options[index - 1].worth < worth:
            self.options[index] = self.options[index - 1]
            index -= 1
        self.options[index] = option
        option.worth = worth
        return option


class Breadth:
    """How many are kept at each stage of choosing a move."""

    walks: int
    """Tried for each way to share out the steps."""
    endings: int
    """For each payment and number of bonus steps."""
    deliveries: int
    alike: int
    """With the same delivery, or the same answer to a question."""
    moves: int

    def __init__(self, walks: int, endings: int, deliveries: int, alike: int, moves: int) -> None:
        self.walks, self.endings, self.deliveries, self.alike, self.moves = walks, endings, deliveries, alike, moves


class Dice:
    """Seeded numbers that are the same everywhere: Lehmer's generator."""

    _state: int

    def __init__(self, seed: int) -> None:
        self._state = seed % 2147483646 + 1

    def below(self, limit: int) -> int:
        self._state = self._state * 48271 % 2147483647
        return self._state % limit
