"""Plays a solution through the engine, which has the last word on it. A disagreement raises `RuntimeError`."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from ortools.sat.python.cp_model import CpSolver

from ai.solver.cards import CardModel
from engine.actions import Action, Deliver, Keep, TakeCity
from engine.legality import CARD_CHOICES
from engine.lookahead.turns import pass_others, settle, usual_card
from engine.pieces import Cards
from engine.position import CARD
from engine.state import Log, State


class Replay(NamedTuple):
    cards: CardModel[Any]
    solution: CpSolver

    def turn(
        self,
        state: State,
        turn: int,
        opening: Action | None,
        wishes: Iterable[Action] = (),
        choose: Callable[[State], Action] = usual_card,
        log: Log = None,
    ) -> list[Action]:
        """Plays a turn with the solution's payment, lanes and steps, and returns its actions.

        A turn that is under way has no `opening`. The other parameters are those of `settle`.
        """
        if isinstance(opening, Deliver):
            opening = replace(opening, cards=Cards(*map(self.solution.value, self.cards.spent[turn])))
        if opening:
            state.play(opening, log)
        walks = [marker.walk(self.solution, turn + 1) for marker in self.cards.markers]
        actions = settle(state, walks, wishes, choose, log)
        if state.markers[self.cards.seat] != tuple(walk.position for walk in walks):
            raise RuntimeError("the engine does not bear out the solver's steps")
        return [opening, *actions] if opening else actions

    def after_turn(self, state: State, turn: int) -> list[Action]:
        """Passes the others up to the seat's next turn. Returns the seat's choice in an upkeep, if it has one."""
        actions: list[Action] = []
        pass_others(state, self.cards.seat)
        if state.phase is CARD:
            picked = [self.solution.boolean_value(flag) for flag in self.cards.upkeep_cards[turn]]
            actions.append(CARD_CHOICES[picked.index(True)])
            state.play(actions[0])
            pass_others(state, self.cards.seat)
        if state.hands[self.cards.seat] != tuple(map(self.solution.value, self.cards.hands[turn + 1])):
            raise RuntimeError("the engine does not bear out the solver's cards")
        return actions


def choices_of(actions: Iterable[Action]) -> list[Action]:
    """Returns the actions that choose a city card or a mission."""
    return [action for action in actions if isinstance(action, TakeCity | Keep)]


def with_choices(actions: Iterable[Action], choices: Iterable[Action]) -> list[Action]:
    """Returns the actions with these in place of their own `choices_of`."""
    left = iter(choices)
    return [next(left) if isinstance(action, TakeCity | Keep) else action for action in actions]
