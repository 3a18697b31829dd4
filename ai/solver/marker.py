"""One marker on its track, turn by turn.

For each turn, space and lane, a boolean says that the marker has entered that space by the end of that turn. It implies
the same of the space before it, in the same lane within a section, and of the next turn. The marker's position is the
number of spaces entered, and all that the track has given is a sum over these booleans.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ortools.sat.python.cp_model import CpSolver, IntVar, LinearExpr

from ai.solver.formula import Condition, Formula, count, weighted
from engine.lookahead.advances import Walk
from engine.pieces import LANES, Space, Track


class _TurnEnd(NamedTuple):
    position: IntVar
    passed: dict[int, IntVar]
    """By a space's index, in either lane."""
    entered: dict[tuple[int, int], IntVar]
    """By a space's index and lane."""


class MarkerModel:
    """Each method takes a number of turns, and speaks of the moment when so many have been played."""

    def __init__(self, formula: Formula, track: Track, start: Walk) -> None:
        self._formula = formula
        self.track = track
        self._start = start
        self._ends = [_TurnEnd(formula.number(start.position, start.position), {}, {})]

    def add_turn(self, most_steps: int) -> None:
        """`most_steps` bounds the steps of all turns so far."""
        formula, track, first = self._formula, self.track, self._start.position
        model, before = formula.model, self._ends[-1]
        furthest = min(first + most_steps, track.length)
        end = _TurnEnd(formula.number(first, furthest), {}, {})
        lanes: tuple[int, ...] = (self._start.lane,)
        for index in range(first, furthest):
            passed = end.passed[index] = formula.at_least(end.position, index + 1)
            lanes = LANES if track.opens[index] else lanes
            for lane in lanes:
                entered = end.entered[index, lane] = formula.flag() if lanes[1:] else passed
                if index > first:
                    behind = end.passed[index - 1] if track.opens[index] else end.entered[index - 1, lane]
                    model.add_implication(entered, behind)
                if (index, lane) in before.entered:
                    model.add_implication(before.entered[index, lane], entered)
            if lanes[1:]:
                model.add_exactly_one([~passed, *(end.entered[index, lane] for lane in lanes)])
        model.add(end.position == first + count(end.passed.values()))
        self._ends.append(end)

    def position(self, turns: int) -> IntVar:
        return self._ends[turns].position

    def reached(self, turns: int, position: int) -> Condition:
        """Whether the marker is at least this far."""
        if position <= self._start.position:
            return self._formula.true
        return self._ends[turns].passed.get(position - 1, self._formula.false)

    def entered(self, turns: int, index: int, lane: int) -> Condition:
        return self._ends[turns].entered.get((index, lane), self._formula.false)

    def spaces(self, turns: int) -> list[tuple[int, int, Space]]:
        """Those that the marker may have entered, each after its index and lane."""
        return [(index, lane, self.track.lanes[lane][index]) for index, lane in self._ends[turns].entered]

    def total(self, turns: int, amount: Callable[[Space], int]) -> LinearExpr:
        """The sum over the spaces entered."""
        entered, lanes = self._ends[turns].entered, self.track.lanes
        return weighted((holds, int(amount(lanes[lane][index]))) for (index, lane), holds in entered.items())

    def bounded_total(self, turns: int, amount: Callable[[Space], int]) -> IntVar:
        """As `total`, but the solver also knows the most that it can be at each position, whichever the lanes."""
        formula, track = self._formula, self.track
        most, by_lane = {self._start.position: 0}, [0, 0]
        for index, lane, space in self.spaces(turns):
            by_lane[lane] = (most[index] if track.opens[index] else by_lane[lane]) + amount(space)
            most[index + 1] = max(most.get(index + 1, 0), by_lane[lane])
        total = formula.number(0, max(most.values()))
        formula.model.add(total == self.total(turns, amount))
        for position, bound in most.items():
            formula.model.add(total <= bound).only_enforce_if(~self.reached(turns, position + 1))
        return total

    def crossings(self, turns: int) -> list[tuple[int, IntVar]]:
        """Whether each lane of each section ahead is taken, after the index of its first space."""
        return [(index, taken) for (index, _), taken in self._ends[turns].entered.items() if self.track.opens[index]]

    def walk(self, solution: CpSolver, turns: int) -> Walk:
        """Where a solution has the marker, and by which lanes."""
        end, lower = self._ends[turns], 0
        for (index, lane), entered in end.entered.items():
            if lane and solution.boolean_value(entered):
                lower |= 1 << self.track.section[index]
        return Walk(solution.value(end.position), 0, lower)
