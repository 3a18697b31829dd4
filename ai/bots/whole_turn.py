"""Bots that think once for a whole turn."""

from ai.bot import Adviser, Candidate
from engine import Action, View
from engine.actions import ChooseLane, Step
from engine.lookahead.turns import known_state


class WholeTurnBot(Adviser):
    """It takes the lanes and steps that it planned, and thinks again when it comes to another question."""

    keeps_to: tuple[type, ...] = (ChooseLane, Step)
    """It takes these actions as planned, until a card is turned up."""

    def __init__(self) -> None:
        self._rest_of_turn: dict[tuple[object, ...], Action] = {}

    def best(self, view: View) -> Candidate:
        """Returns the first candidate of `advise`. A bot may find it with less work."""
        return self.advise(view).candidates[0]

    def decide(self, view: View) -> Action:
        planned = self._rest_of_turn.get(_key(view)) if view.mid_turn else None
        if planned:
            return planned
        best = self.best(view)
        self._rest_of_turn = {}
        state = known_state(view)
        state.apply(best.action)
        for action in best.plan[1:]:
            if not isinstance(action, self.keeps_to):
                break
            self._rest_of_turn[_key(state.view(view.mover))] = action
            state.apply(action)
        return best.action


def _key(view: View) -> tuple[object, ...]:
    turn = view.round, view.turn, view.mover, view.phase, view.steps_due, view.bonus_due
    return *turn, view.display, view.missions, *view.hands, *view.markers, *view.lanes, *view.posts, *view.cubes
