"""One marker on its track, turn by turn, as a flow through the track's graph.

For each turn and arc, a boolean says that the marker has taken that step by the end of that turn. No more arcs leave a
node than enter it, and an arc that is taken stays taken. All that the track has given is a sum over these booleans.
"""

from collections import defaultdict
from collections.abc import Callable

from ortools.sat.python.cp_model import CpSolver, IntVar, LinearExpr

from ai.solver.formula import Condition, Formula, count, weighted
from engine.lookahead.advances import Arc, TrackNode, onward
from engine.lookahead.turns import Walk
from engine.pieces import Space, Track


class MarkerModel:
    """A method that takes a number of turns speaks of the moment when so many have been played."""

    def __init__(self, formula: Formula, track: Track, start: TrackNode) -> None:
        self._formula, self.track, self._start = formula, track, start
        self.nodes = [start]
        """The marker can get to these nodes, which are listed by position."""
        self.arcs: list[list[tuple[Arc, IntVar]]] = [[]]
        """For each number of turns, this lists the arcs within reach, and whether each has been taken."""

    def add_turn(self, most_steps: int) -> None:
        """Adds a turn, by the end of which the marker has taken at most so many steps in all."""
        model, self.nodes = self._formula.model, [self._start]
        arcs = []
        into: dict[TrackNode, list[IntVar]] = defaultdict(list)
        for node in self.nodes:
            ways = onward(self.track, node) if node.position < self._start.position + most_steps else []
            leaving = [(arc, self._formula.flag()) for arc in ways]
            if leaving:
                model.add(count(taken for _, taken in leaving) <= (count(into[node]) if node in into else 1))
            for arc, taken in leaving:
                if arc.end not in into:
                    self.nodes.append(arc.end)
                into[arc.end].append(taken)
            arcs += leaving
        for (_, before), (_, now) in zip(self.arcs[-1], arcs, strict=False):
            model.add_implication(before, now)
        self.arcs.append(arcs)

    def position(self, turns: int) -> LinearExpr:
        return self._start.position + count(taken for _, taken in self.arcs[turns])

    def reached(self, turns: int, position: int) -> Condition:
        """Returns the condition that the marker is at least this far."""
        ways = [taken for arc, taken in self.arcs[turns] if arc.end.position == position]
        if not ways:
            return self._formula.known(position <= self._start.position)
        reached = self._formula.flag()
        self._formula.model.add(reached == count(ways))
        return reached

    def entered(self, turns: int, position: int, lane: int) -> Condition:
        """Returns the condition that the marker has come to a position by this lane."""
        ways = (taken for arc, taken in self.arcs[turns] if (arc.end.position, arc.lane) == (position, lane))
        return next(ways, self._formula.false)

    def total(self, turns: int, amount: Callable[[Space], int]) -> LinearExpr:
        """Returns the sum of an amount over the spaces entered."""
        return weighted((taken, amount(arc.space)) for arc, taken in self.arcs[turns])

    def walk(self, solution: CpSolver, turns: int) -> Walk:
        arcs = [arc for arc, taken in self.arcs[turns] if solution.boolean_value(taken)]
        lower = {self.track.section[arc.start.position] for arc in arcs if arc.lane}
        return Walk(self._start.position + len(arcs), sum(1 << section for section in lower))
