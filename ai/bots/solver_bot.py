"""What all five levels share: asking the turn solver on every turn, and counting how that went."""

from collections import Counter

from ai.bots.whole_turn import WholeTurnBot
from ai.solver.turns.model import SolvedPlan, TurnSolver
from ai.solver.turns.prices import Pricer
from ai.solver.turns.shortlist import Shortlist
from engine.lookahead.turns import Perspective


class SolverBot(WholeTurnBot):
    def __init__(self, work: float) -> None:
        super().__init__()
        self.work = work
        """One solve may take so much of the solver's deterministic time."""
        self.tally: Counter[str] = Counter()
        """This counts the `turns` begun, those whose first plan was `proved` optimal, and those left `unplanned`."""

    def plans(self, perspective: Perspective, shortlist: Shortlist, pricer: Pricer, count: int) -> list[SolvedPlan]:
        """Returns the best few plans, each of which opens the turn in another way."""
        found: list[SolvedPlan] = []
        for listed in (shortlist, shortlist.safe()):
            solver = TurnSolver(perspective, listed, pricer)
            while len(found) < count and (plan := solver.solve(self.work)):
                found.append(plan)
                solver.forbid(plan.actions[0])
            if found:
                break
        self.tally.update(turns=1, proved=int(bool(found and found[0].proved)), unplanned=int(not found))
        return found
