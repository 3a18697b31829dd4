"""The list of the features that hold, and the scales on which they grade an edition's amounts."""

from __future__ import annotations

from bisect import bisect
from typing import Final

from ai.core.layout import MOST_ROWS, PART_BITS, ROW_BITS, SOURCES, TRAITS
from engine.core.c_types import Few, Ints, ints
from engine.core.tables import REWARD_COUNT, flattened

_PART: Final = (1 << PART_BITS) - 1
_MOST_QUARTERS: Final = 255
_RECIPROCAL_BITS: Final = 24
_ROOM: Final = 4096
"""No city adds over 11 rows, so this is enough for the largest map."""
# The least amount of each grade but the first, in quarters of a unit.
_GRADE_BOUNDS = (1, 3, 6, 10, 14, 19, 25, 33, 44)
_SUM_GRADE_BOUNDS = (1, 6, 10, 14, 18, 23, 28, 34, 40, 47, 55, 64, 74, 86, 100, 116, 136, 164, 200)


class Rows:
    count: int

    def __init__(self) -> None:
        self.numbers, self.count = ints(_ROOM), 0

    def add(self, row: int) -> None:
        self.add_if(True, row)

    def add_if(self, holds: bool, row: int) -> None:
        """Writes the row in any case, since a branch that the processor can't foresee would cost more."""
        self.numbers[self.count] = row
        self.count += holds

    def extend(self, other: Rows) -> None:
        for index in range(other.count):
            self.numbers[self.count + index] = other.numbers[index]
        self.count += other.count

    def trim(self) -> None:
        self.count = min(self.count, MOST_ROWS)


def row_of(block: int, a: int, b: int = 0, c: int = 0, d: int = 0, e: int = 0, f: int = 0) -> int:
    """Returns the row of a block of `layout` for these values of its parts. A value too great counts as the greatest.

    A block is a constant, so the C compiler reduces all of this to a few operations.
    """
    shape = block >> ROW_BITS
    row = _nested(min(a, shape & _PART), shape >> PART_BITS, b)
    if shape >> 2 * PART_BITS:
        row = _nested(row, shape >> 2 * PART_BITS, c)
    if shape >> 3 * PART_BITS:
        row = _nested(_nested(row, shape >> 3 * PART_BITS, d), shape >> 4 * PART_BITS, e)
        row = _nested(row, shape >> 5 * PART_BITS, f)
    return block - (shape << ROW_BITS) + row


def _nested(outer: int, shape: int, value: int) -> int:
    greatest = shape & _PART
    return outer * (greatest + 1) + (value if value < greatest else greatest)


class Scales:
    """What the network is told of an edition as a whole. `edition_scales` fills it in, with amounts in `POINT`s."""

    unit: int
    """The points of this edition that weigh as much as one point of Europe's."""
    own_rows: int
    """The first of the edition's own rows, or 0 if it has none."""

    def __init__(self, unit: int, own_rows: int) -> None:
        self.unit, self.own_rows, self._reciprocal = unit, own_rows, (4 << _RECIPROCAL_BITS) // unit
        self.sources: Few = [0] * SOURCES
        """What an output of one stands for: about a third of what each source gives in a game."""
        self.prices: Few = [0] * REWARD_COUNT
        """The rough value of a point, a card, a city card and a mission."""
        self.traits: Few = [0] * TRAITS
        """Each of the edition's traits has a grade from 0 to 7."""
        self._grades: Ints = flattened([[bisect(_GRADE_BOUNDS, each) for each in range(_MOST_QUARTERS + 1)]])
        self._sum_grades: Ints = flattened([[bisect(_SUM_GRADE_BOUNDS, each) for each in range(_MOST_QUARTERS + 1)]])

    def grade(self, amount: int) -> int:
        return self._grades[min(max(amount, 0) * self._reciprocal >> _RECIPROCAL_BITS, _MOST_QUARTERS)]

    def sum_grade(self, amount: int) -> int:
        return self._sum_grades[min(max(amount, 0) * self._reciprocal >> _RECIPROCAL_BITS, _MOST_QUARTERS)]
