"""The network alone, one turn deep."""

from ai.bot import Advice, Adviser, Candidate
from ai.compiled import Option
from ai.core.layout import POINT
from ai.search.moves import MoveActions, play_move
from ai.search.network import WIDE, known_to, network_for
from ai.search.weights import Weights
from engine import Action, View
from engine.lookahead.turns import known_state


class Instinct(Adviser):
    """It thinks afresh at every question, which takes less time than remembering a plan would."""

    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights

    def advise(self, view: View) -> Advice:
        return network_advice(view, self.weights)

    def decide(self, view: View) -> Action:
        network = network_for(view.board, self.weights)
        action = MoveActions(view, network.options(view, known_to(view), view.offer, WIDE)[0].move).next_action(view)
        assert action is not None
        return action


def candidate_of(view: View, option: Option) -> Candidate:
    """Spells one of the network's options out as actions."""
    actions = play_move(known_state(view), option.move)
    return Candidate(actions[0], option.worth / POINT, actions)


def network_advice(view: View, weights: Weights | None = None) -> Advice:
    found: dict[Action, Candidate] = {}
    for option in network_for(view.board, weights).options(view, known_to(view), view.offer, WIDE):
        candidate = candidate_of(view, option)
        found.setdefault(candidate.action, candidate)
    return Advice.of(found.values())
