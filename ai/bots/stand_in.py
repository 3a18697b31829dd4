"""Who plays for a level when the AI's process fails. They run in the window's, so they are quick and use no solver."""

from __future__ import annotations

from ai.bot import Advice, Candidate
from ai.bots.instinct import network_advice
from ai.bots.whole_turn import WholeTurnBot
from ai.compiled import Breadth
from ai.core.layout import POINT
from ai.search.effort import FULL
from ai.search.halving import sequential_halving
from ai.search.moves import play_move
from ai.search.network import known_to, network_for
from ai.search.root_moves import RootSearch
from engine import View
from engine.lookahead.turns import perspective_of
from engine.position import TURN


class WeakenedInstinct(WholeTurnBot):
    """Its delivery is the one that gives up about so much against the best. It makes every other choice well."""

    def __init__(self, loss: float) -> None:
        """`loss` is in units."""
        super().__init__()
        self._loss = loss

    def advise(self, view: View) -> Advice:
        if view.phase is not TURN:
            return network_advice(view)
        network = network_for(view.board)
        breadth = Breadth(walks=8, endings=3, deliveries=28, alike=2, moves=56)
        options = network.options(view, known_to(view), view.offer, breadth)
        wanted = options[0].worth - self._loss * network.evaluator.scales.unit
        option = min(options, key=lambda each: abs(each.worth - wanted))
        actions = play_move(perspective_of(view).state, option.move)
        return Advice.of([Candidate(actions[0], option.worth / POINT, actions)])


class ShortSearch(WholeTurnBot):
    """Tycoon's search at a quarter of its effort, which holds the window up for a moment only."""

    def advise(self, view: View) -> Advice:
        effort = FULL._replace(work=FULL.work // 4, plans=0)
        best = sequential_halving(RootSearch(network_for(view.board), view, effort))[0]
        return Advice.of([Candidate(best.actions[0], best.lead, best.actions)])
