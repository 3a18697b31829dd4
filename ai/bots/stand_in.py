"""These play for a level when the AI's process fails. They run in the window's, so they are quick and use no solver."""

from ai.bot import Advice, Candidate
from ai.bots.instinct import candidate_of, network_advice
from ai.bots.whole_turn import WholeTurnBot
from ai.compiled import Breadth
from ai.search.effort import FULL
from ai.search.halving import sequential_halving
from ai.search.network import known_to, network_for
from ai.search.root_moves import RootSearch
from ai.search.specialists import strongest_network
from engine import View
from engine.position import TURN


class WeakenedInstinct(WholeTurnBot):
    """Its delivery is the one that gives up about so much against the best. It makes every other choice well."""

    def __init__(self, loss: float) -> None:
        """Takes the loss in units."""
        super().__init__()
        self._loss = loss

    def advise(self, view: View) -> Advice:
        if view.phase is not TURN:
            return network_advice(view)
        network = network_for(view.board)
        breadth = Breadth(walks=8, endings=3, deliveries=28, alike=2, moves=56)
        options = network.options(view, known_to(view), view.offer, breadth)
        wanted = options[0].worth - self._loss * network.evaluator.scales.unit
        return Advice.of([candidate_of(view, min(options, key=lambda each: abs(each.worth - wanted)))])


class ShortSearch(WholeTurnBot):
    """It searches like Tycoon at a quarter of the effort, which holds the window up for a moment only."""

    def advise(self, view: View) -> Advice:
        effort = FULL._replace(work=FULL.work // 4, plans=0)
        best = sequential_halving(RootSearch(strongest_network(view.board), view, effort))[0]
        return Advice.of([Candidate(best.actions[0], best.lead, best.actions)])
