"""The level whose plans are priced and judged by the network. It gives no thought to replies."""

from __future__ import annotations

from ai.bot import Advice, Candidate
from ai.bots.instinct import network_advice
from ai.bots.planning import PlanningBot
from ai.lookahead.turns import Perspective, perspective_of, replayed
from ai.planner.model import Plan
from ai.planner.network_prices import NetworkPricer
from ai.planner.shortlist import Shortlist
from ai.value.network import Network, network_for
from ai.value.weights import Weights
from engine import View
from engine.position import TURN


class Magnate(PlanningBot):
    shortlist = Shortlist((4, 3, 2))
    work = 0.2
    count = 2

    def __init__(self, seed: int = 0, weights: Weights | None = None) -> None:
        super().__init__(seed)
        self.weights = weights

    def advise(self, view: View) -> Advice:
        perspective, network = perspective_of(view), network_for(view.board, self.weights)
        plans = self.plans(perspective, NetworkPricer(network), self.count) if view.phase is TURN else []
        if not plans:
            return network_advice(view, self.weights)
        return Advice.of(
            Candidate(plan.actions[0], _judged(network, perspective, plan), plan.actions) for plan in plans
        )


def _judged(network: Network, perspective: Perspective, plan: Plan) -> float:
    """Half by where the first turn leads, since the rest may be spoilt, and half by where the whole plan does."""
    first = replayed(perspective, plan.script[0]) or perspective
    return sum(network.total(state, perspective.known, perspective.seat) for state in (first.state, plan.end)) / 2
