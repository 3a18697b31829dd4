"""Tycoon at a fifth of its effort, with the turn solver and without, for the arena.

transport-empire arena --players tests.benchmarks.no_solver:WithSolver,tests.benchmarks.no_solver:NoSolver --games 200
"""

from ai.bots.tycoon import Tycoon
from ai.search.effort import FULL

SOLVER_WORK = 165_000
"""The search that takes as long as a solve. The arena's turn times show whether the two are still equal."""


class WithSolver(Tycoon):
    def __init__(self):
        super().__init__(effort=FULL._replace(work=FULL.work // 5))


class NoSolver(Tycoon):
    def __init__(self):
        super().__init__(effort=FULL._replace(work=FULL.work // 5 + SOLVER_WORK, plans=0))
