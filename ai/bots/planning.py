"""What all five levels share: asking the planner on every turn, and counting how that went."""

from __future__ import annotations

from collections import Counter

from ai.bots.whole_turn import WholeTurnBot
from ai.search.shortlist import Shortlist
from ai.solver.turns.model import Planner, SolvedPlan
from ai.solver.turns.prices import Pricer
from engine.lookahead.turns import Perspective


class PlanningBot(WholeTurnBot):
    shortlist: Shortlist
    work: float
    """The most that one solve may take, in the solver's deterministic time."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self.tally: Counter[str] = Counter()
        """The `turns` begun, those whose first plan was `proved` optimal, and those left `unplanned`."""

    def plans(self, perspective: Perspective, pricer: Pricer, count: int) -> list[SolvedPlan]:
        """The best plans that open a turn, each in another way."""
        found: list[SolvedPlan] = []
        for shortlist in (self.shortlist, self.shortlist.safe()):
            planner = Planner(perspective, shortlist, pricer)
            while len(found) < count and (plan := planner.solve(self.work)):
                found.append(plan)
                planner.forbid(plan.actions[0])
            if found:
                break
        self.tally.update(turns=1, proved=int(bool(found and found[0].proved)), unplanned=int(not found))
        return found
