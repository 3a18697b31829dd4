"""The level whose plans are priced and judged by the network. It gives no thought to replies."""

from __future__ import annotations

from ai.bot import Advice, Candidate
from ai.bots.instinct import network_advice
from ai.bots.planning import PlanningBot
from ai.lookahead.turns import Perspective, perspective_of, replayed
from ai.planner.model import Plan
from ai.planner.network_prices import NetworkPricer
from ai.planner.shortlist import Shortlist
from ai.value.judge import Judge
from ai.value.network import Network, bundled_network
from engine import View
from engine.position import TURN


class Magnate(PlanningBot):
    shortlist = Shortlist((4, 3, 2))
    work = 0.2
    count = 2

    def __init__(self, seed: int = 0, network: Network | None = None) -> None:
        super().__init__(seed)
        self.network = network or bundled_network()

    def advise(self, view: View) -> Advice:
        perspective = perspective_of(view)
        judge = Judge(self.network, view.board)
        plans = self.plans(perspective, NetworkPricer(judge), self.count) if view.phase is TURN else []
        if not plans:
            return network_advice(judge, perspective)
        return Advice.of(Candidate(plan.actions[0], _judged(judge, perspective, plan), plan.actions) for plan in plans)


def _judged(judge: Judge, perspective: Perspective, plan: Plan) -> float:
    """Half by where the first turn leads, since the rest may be spoilt, and half by where the whole plan does."""
    first = replayed(perspective, plan.script[0]) or perspective
    return sum(judge.totals([first, perspective._replace(state=plan.end)])) / 2
