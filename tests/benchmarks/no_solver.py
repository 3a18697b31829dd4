"""Tycoon at a fifth of its effort, with the turn solver and without, for the arena.

transport-empire arena --players tests.benchmarks.no_solver:WithSolver,tests.benchmarks.no_solver:NoSolver --games 200

`LateWithSolver` and `LateNoSolver` leave the first two rounds to `instinct`, so both seats of a deal meet the same last
round, and far less of the result is luck.
"""

from ai.bots.instinct import Instinct
from ai.bots.tycoon import Tycoon
from ai.search.effort import FULL
from engine.pieces import ROUNDS

SOLVER_WORK = 80_000
"""The search that takes as long as a solve and the search of its plan. The arena's turn times show whether it is."""


class WithSolver(Tycoon):
    def __init__(self):
        super().__init__(effort=FULL._replace(work=FULL.work // 5))


class NoSolver(Tycoon):
    def __init__(self):
        super().__init__(effort=FULL._replace(work=FULL.work // 5 + SOLVER_WORK, plans=0))


class LateWithSolver:
    searching = WithSolver

    def __init__(self):
        self.early, self.late = Instinct(), self.searching()

    def decide(self, view):
        return (self.late if view.round == ROUNDS else self.early).decide(view)


class LateNoSolver(LateWithSolver):
    searching = NoSolver
