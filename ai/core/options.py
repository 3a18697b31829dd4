"""Moves with their values by the network, and lists that keep the best few."""

from __future__ import annotations

from typing import Final

from engine.core.c_types import Few, exposed
from engine.core.moves import WholeMove
from engine.core.state import MOST_SEATS

_MODULUS: Final = 2**31 - 1
_MULTIPLIER: Final = 48271


class Option:
    """A move, with what the network expects after it."""

    worth: int
    """Its value to the mover, in `POINT`s. Once it is judged in full, this is its total less the rivals' mean."""
    certainty: int

    def __init__(self) -> None:
        self.move = WholeMove()
        self.totals: Few = [0] * MOST_SEATS
        """Each seat's expected final score after the move."""
        self.worth = self.certainty = 0

    @exposed
    def copy_from(self, other: Option) -> None:
        """Copies all but the worth."""
        self.move.copy_from(other.move)
        self.certainty = other.certainty
        for seat in range(MOST_SEATS):
            self.totals[seat] = other.totals[seat]


class Ranking:
    """Keeps the best `room` options, best first. Of equal ones, the earlier stays ahead."""

    options: list[Option]
    count: int
    room: int

    def __init__(self) -> None:
        self.options, self.count, self.room = [], 0, 0

    def clear(self, room: int) -> None:
        self.count, self.room = 0, room

    def admits(self, worth: int) -> bool:
        return self.count < self.room or worth > self.options[self.count - 1].worth

    def add(self, worth: int) -> Option:
        """Makes room for a worth that the ranking `admits`, and returns the option to fill in."""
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
    """The beam widths of `Chooser`: how many it keeps at each stage of choosing a move."""

    walks: int
    """So many endings are tried for each way to share out the steps."""
    endings: int
    """So many are kept for each payment and number of bonus steps."""
    alike: int
    """So many moves are kept with the same delivery, or the same answer to a question."""

    def __init__(self, walks: int, endings: int, deliveries: int, alike: int, moves: int) -> None:
        self.walks, self.endings, self.deliveries, self.alike, self.moves = walks, endings, deliveries, alike, moves


class Lehmer:
    """Seeded random numbers that are the same everywhere: the "minimal standard" of Park and Miller."""

    def __init__(self, seed: int) -> None:
        self._state = seed % (_MODULUS - 1) + 1

    def below(self, limit: int) -> int:
        self._state = self._state * _MULTIPLIER % _MODULUS
        return self._state % limit
