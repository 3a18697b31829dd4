"""The level whose plans are priced and judged by the network. It gives no thought to replies."""

from __future__ import annotations

from ai.bot import Advice, Candidate
from ai.bots.instinct import network_advice
from ai.bots.planning import PlanningBot
from ai.compiled import Breadth
from ai.search.network import Network, known_to, network_for
from ai.search.shortlist import DeliverySequence, Shortlist
from ai.search.weights import Weights
from ai.solver.turns.model import SolvedPlan
from ai.solver.turns.network_prices import NetworkPricer
from engine import View
from engine.core.moves import DELIVERS
from engine.lookahead.turns import Perspective, perspective_of, replayed
from engine.position import TURN

_FAVOURITES = 3


class Magnate(PlanningBot):
    shortlist = Shortlist((4, 3, 2))
    work = 0.2
    count = 2

    def __init__(self, seed: int = 0, weights: Weights | None = None) -> None:
        super().__init__(seed)
        self.weights = weights

    def advise(self, view: View) -> Advice:
        perspective, network = perspective_of(view), network_for(view.board, self.weights)
        plans: list[SolvedPlan] = []
        if view.phase is TURN:
            self.shortlist = self.shortlist._replace(sequences=_favourites(network, view))
            plans = self.plans(perspective, NetworkPricer(network), self.count)
        if not plans:
            return network_advice(view, self.weights)
        return Advice.of(
            Candidate(plan.actions[0], _judged(network, perspective, plan), plan.actions) for plan in plans
        )


def _favourites(network: Network, view: View) -> tuple[DeliverySequence, ...]:
    """The network's best first deliveries, which the shortlist's rules of thumb often miss."""
    options = network.options(view, known_to(view), view.offer, Breadth(8, 2, 12, alike=1, moves=_FAVOURITES))
    return tuple(((each.move.origin, each.move.destination),) for each in options if each.move.does == DELIVERS)


def _judged(network: Network, perspective: Perspective, plan: SolvedPlan) -> float:
    """Half by where the first turn leads, since the rest may be spoilt, and half by where the whole plan does."""
    first = replayed(perspective, plan.script[0]) or perspective
    return sum(network.total(state, perspective.known, perspective.seat) for state in (first.state, plan.end)) / 2
