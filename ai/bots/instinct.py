"""The network alone, one turn deep, playing as it does in training."""

from __future__ import annotations

from ai.bot import Advice, Candidate
from ai.bots.whole_turn import WholeTurnBot
from ai.lookahead.turns import Perspective, perspective_of
from ai.value.choices import choices
from ai.value.judge import GLANCE, Judge
from ai.value.network import Network, bundled_network
from engine import Action, View
from engine.position import TURN


class Instinct(WholeTurnBot):
    def __init__(self, seed: int = 0, network: Network | None = None) -> None:
        super().__init__(seed)
        self.network = network or bundled_network()

    def advise(self, view: View) -> Advice:
        return network_advice(Judge(self.network, view.board), perspective_of(view))


def network_advice(judge: Judge, perspective: Perspective) -> Advice:
    if perspective.state.phase is not TURN:
        return Advice.of(
            Candidate(action, total, (action, *(rest.played(after)[1] if rest else ())))
            for total, action, after, rest in choices(judge, [perspective], GLANCE)[0]
        )
    found: dict[Action, Candidate] = {}
    for option in judge.options([perspective], GLANCE, keep=8)[0]:
        if option.first and option.first not in found:
            found[option.first] = Candidate(option.first, option.value, option.played(perspective)[1])
    return Advice.of(found.values())
