"""The level whose plans are priced and judged by the network. It gives no thought to replies."""

from ai.bot import Advice, Candidate
from ai.bots.instinct import network_advice
from ai.bots.solver_bot import SolverBot
from ai.compiled import Breadth
from ai.search.network import Network, known_to, network_for
from ai.solver.turns.model import SolvedPlan
from ai.solver.turns.network_prices import network_prices
from ai.solver.turns.shortlist import Shortlist
from engine import View
from engine.core.moves import DELIVERS
from engine.lookahead.turns import Perspective, perspective_of, replayed
from engine.position import TURN

_FAVOURITES = Breadth(walks=8, endings=2, deliveries=12, alike=1, moves=3)


class Magnate(SolverBot):
    def __init__(self) -> None:
        super().__init__(work=0.2)

    def advise(self, view: View) -> Advice:
        if view.phase is not TURN:
            return network_advice(view)
        perspective, network = perspective_of(view), network_for(view.board)
        # The shortlist's rules of thumb often miss the network's best first deliveries.
        moves = [option.move for option in network.options(view, known_to(view), view.offer, _FAVOURITES)]
        favourites = tuple(((move.origin, move.destination),) for move in moves if move.does == DELIVERS)
        plans = self.plans(perspective, Shortlist((4, 3, 2), sequences=favourites), network_prices, count=2)
        if not plans:
            return network_advice(view)
        return Advice.of(
            Candidate(plan.actions[0], _judged(network, perspective, plan), plan.actions) for plan in plans
        )


def _judged(network: Network, perspective: Perspective, plan: SolvedPlan) -> float:
    """Judges half by where the first turn leads, since the rest may be spoilt, and half by the whole plan's end."""
    first = replayed(perspective, plan.script[0]) or perspective
    return sum(network.total(state, perspective.known, perspective.seat) for state in (first.state, plan.end)) / 2
