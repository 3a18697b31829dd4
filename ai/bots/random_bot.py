"""The baseline that plays any legal action."""

from random import Random

from ai.bot import Advice, Adviser, Candidate
from engine import Action, View


class RandomBot(Adviser):
    def __init__(self, seed: int = 0) -> None:
        self._seed, self._draw = seed, Random(seed).random

    def advise(self, view: View) -> Advice:
        action = RandomBot(self._seed).decide(view)
        return Advice((Candidate(action, 0.0, (action,)),))

    def decide(self, view: View) -> Action:
        legal = view.legal_actions()
        return legal[int(self._draw() * len(legal))]
