"""One track in the planner's model: for each turn, a boolean for each space that the marker may have entered."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr

from ai.solver.turns.prices import LanePosition
from engine.lookahead.advances import Walk, onward
from engine.pieces import Track


class Arc(NamedTuple):
    start: LanePosition
    step: Walk
    """The one step from there."""

    @property
    def end(self) -> LanePosition:
        return self.step.position, self.step.lane


class TrackFlow:
    def __init__(self, model: CpModel, track: Track, start: Walk, reaches: Sequence[int]) -> None:
        """`reaches` has the most steps that the marker may have taken by the end of each turn."""
        self._model = model
        self._start = start.position
        self._length = track.length
        self.places: list[LanePosition] = [(start.position, start.lane)]
        self._arcs: list[Arc] = []
        for place in self.places:
            for step in onward(track, Walk(*place)) if place[0] < start.position + reaches[-1] else ():
                self._arcs.append(Arc(place, step))
                if self._arcs[-1].end not in self.places:
                    self.places.append(self._arcs[-1].end)

        self.cities = len({arc.start[0] for arc in self._arcs if arc.step.cities})
        """The most city spaces that the marker can enter."""
        self._entered: list[dict[Arc, IntVar]] = []
        for reach in reaches:
            entered = {arc: model.new_bool_var("") for arc in self._arcs if arc.start[0] < start.position + reach}
            into: dict[LanePosition, list[IntVar]] = {}
            out_of: dict[LanePosition, list[IntVar]] = {}
            for arc, variable in entered.items():
                into.setdefault(arc.end, []).append(variable)
                out_of.setdefault(arc.start, []).append(variable)
            for place, leaving in out_of.items():
                model.add(LinearExpr.sum(leaving) <= (LinearExpr.sum(into[place]) if place in into else 1))
            for arc, variable in self._entered[-1].items() if self._entered else ():
                model.add_implication(variable, entered[arc])
            self._entered.append(entered)

    def total(self, turn: int, amount: Callable[[Arc], int]) -> LinearExpr:
        """The sum over the spaces entered by the end of a turn. Before the first, there are none."""
        amounts = [(variable, amount(arc)) for arc, variable in self._entered[turn].items() if turn >= 0]
        counted = [pair for pair in amounts if pair[1]]
        return LinearExpr.weighted_sum([variable for variable, _ in counted], [weight for _, weight in counted])

    def steps(self, turn: int) -> LinearExpr:
        """The steps taken in one turn."""
        return self.total(turn, lambda _: 1) - self.total(turn - 1, lambda _: 1)

    def reached(self, turn: int, position: int) -> IntVar | bool:
        """Whether the marker is at least this far at the end of a turn."""
        if position <= self._start:
            return True
        ways = [variable for arc, variable in self._entered[turn].items() if arc.step.position == position]
        if not ways:
            return False
        reached = self._model.new_bool_var("")
        self._model.add(reached == LinearExpr.sum(ways))
        return reached

    def ended(self, turn: int) -> IntVar | bool:
        return self.reached(turn, self._length)

    def walk(self, solver: CpSolver, turn: int) -> Walk:
        """Where the solution has the marker after a turn, and by which lanes."""
        taken = [arc.step for arc, variable in self._entered[turn].items() if solver.boolean_value(variable)]
        return Walk(self._start + len(taken), 0, sum(step.lower for step in taken))
