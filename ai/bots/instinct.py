"""The network alone, one turn deep."""

from __future__ import annotations

from ai.bot import Advice, Adviser, Candidate
from ai.core.layout import POINT
from ai.search.moves import MoveActions, play_move
from ai.search.network import WIDE, known_to, network_for
from ai.search.weights import Weights
from engine import Action, View
from engine.lookahead.turns import perspective_of


class Instinct(Adviser):
    """It thinks afresh at every question, which takes less time than remembering a plan would."""

    def __init__(self, seed: int = 0, weights: Weights | None = None) -> None:
        super().__init__(seed)
        self.weights = weights

    def advise(self, view: View) -> Advice:
        return network_advice(view, self.weights)

    def decide(self, view: View) -> Action:
        network = network_for(view.board, self.weights)
        action = MoveActions(view, network.options(view, known_to(view), view.offer, WIDE)[0].move).next_action(view)
        assert action is not None
        return action


def network_advice(view: View, weights: Weights | None = None) -> Advice:
    state = perspective_of(view).state
    found: dict[Action, Candidate] = {}
    for option in network_for(view.board, weights).options(view, known_to(view), view.offer, WIDE):
        actions = play_move(state.copy(), option.move)
        found.setdefault(actions[0], Candidate(actions[0], option.worth / POINT, actions))
    return Advice.of(found.values())
