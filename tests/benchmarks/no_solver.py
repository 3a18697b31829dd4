"""Tycoon without the planner, for the arena: `--players tycoon,tests.benchmarks.no_solver:NoSolver`."""

from ai.bots.tycoon import FULL, Effort, Tycoon
from ai.search import Stage


class NoSolver(Tycoon):
    """Spends the solver's time on a wider search. The arena's turn times show whether the two are still equal."""

    def __init__(self):
        wider = tuple(Stage(round(1.25 * stage.openings), stage.lines + (stage.lines > 1)) for stage in FULL.turn)
        super().__init__(effort=Effort(wider, FULL.other, plans=0))
