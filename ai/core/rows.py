"""A list of the features that hold, and the grading of amounts that they use."""

from __future__ import annotations

from typing import Any

from ai.core.layout import GRADES, MOST_ROWS, SOURCES, SUM_GRADES
from engine.core.c_types import Few, Ints, ints


class Rows:
    numbers: Ints
    count: int

    def __init__(self) -> None:
        self.numbers, self.count = ints(MOST_ROWS), 0

    def add(self, row: int) -> None:
        if self.count < MOST_ROWS:
            self.numbers[self.count] = row
            self.count += 1


class Scales:
    """What `ai.search.edition_scales` has worked out. Amounts are in grains."""

    unit: int
    sources: Few
    """What an output of one stands for."""
    prices: Few
    """Roughly, of a point, a card, a city card and a mission."""
    traits: Few
    own_rows: int
    """Where the edition's own rows begin, or 0 if it has none."""
    _grades: Ints
    _sum_grades: Ints
    """Both by quarters of a unit."""
    _quarters: int

    def __init__(self, measured: Any, own_rows: int) -> None:
        self.unit, self.own_rows = measured.unit, own_rows
        self._quarters = (4 << 24) // self.unit
        self.sources = [0] * SOURCES
        self.prices = [0] * 4
        self.traits = [0] * 16
        for index in range(4):
            self.sources[index], self.prices[index] = measured.sources[index], measured.prices[index]
        for index in range(len(measured.traits)):
            self.traits[index] = measured.traits[index]
        self._grades, self._sum_grades = ints(256), ints(256)
        least = (1, 3, 6, 10, 14, 19, 25, 33, 44)
        least_sums = (1, 6, 10, 14, 18, 23, 28, 34, 40, 47, 55, 64, 74, 86, 100, 116, 136, 164, 200)
        assert (len(least), len(least_sums)) == (GRADES - 1, SUM_GRADES - 1)
        for quarters in range(256):
            self._grades[quarters] = len([bound for bound in least if bound <= quarters])
            self._sum_grades[quarters] = len([bound for bound in least_sums if bound <= quarters])

    def grade(self, amount: int) -> int:
        return self._grades[min(max(amount, 0) * self._quarters >> 24, 255)]

    def sum_grade(self, amount: int) -> int:
        return self._sum_grades[min(max(amount, 0) * self._quarters >> 24, 255)]
