"""Turns that a seat means to play, and whether it still can."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.actions import Action, Deliver, Draw, Restock, TakeCard
from engine.events import Delivery, TurnLost
from engine.lookahead.trial import Trial
from engine.pieces import KINDS
from engine.position import Phase, Position
from engine.refusals import IllegalActionError, Refusal


class IntendedTurn(NamedTuple):
    turns_left: int
    """The seat has so many turns left when this one is due."""
    opening: Delivery | TurnLost
    actions: tuple[Action, ...]
    """They begin with the card that the seat chose in the upkeep before, if there was one to choose."""


class Spoilt(NamedTuple):
    turn: int
    """This is the place in the plan of the first turn that can't be played."""
    refusal: Refusal


class Plan(NamedTuple):
    turns: tuple[IntendedTurn, ...] = ()
    spoilt: Spoilt | None = None


def tried_turns(trial: Trial) -> tuple[IntendedTurn, ...]:
    """Returns the turns that were begun on a trial board."""
    turns: list[IntendedTurn] = []
    card: tuple[Action, ...] = ()
    for index, move in enumerate(trial.moves):
        if isinstance(move.action, TakeCard):
            card = (move.action,)
        elif isinstance(opening := next(iter(move.events), None), (Delivery, TurnLost)):
            turns.append(IntendedTurn(trial.view(index).turns_left(trial.seat), opening, (*card, move.action)))
            card = ()
        elif turns:
            turns[-1] = turns[-1]._replace(actions=(*turns[-1].actions, move.action))
    return tuple(turns)


def still_due(plan: Sequence[IntendedTurn], position: Position, seat: int) -> tuple[IntendedTurn, ...]:
    return tuple(turn for turn in plan if turn.turns_left <= position.turns_left(seat))


def replay(plan: Sequence[IntendedTurn], trial: Trial) -> Spoilt | None:
    """Plays a plan on a fresh trial board, up to the first turn that fails. A step to spare spoils nothing."""
    for place, turn in enumerate(plan):
        actions = [action for action in turn.actions if not isinstance(action, TakeCard)]
        start = len(trial.moves)
        while trial.view().mid_turn:
            trial.play(trial.legal_actions()[0])
        if trial.view().phase is Phase.CARD:
            _take_card(trial, turn)
        try:
            for action in actions:
                trial.play(action)
        except IllegalActionError as error:
            while len(trial.moves) > start:
                trial.undo()
            return Spoilt(place, error.refusal)
    return None


def _take_card(trial: Trial, turn: IntendedTurn) -> None:
    """Takes the planned card, or else one with which the turn can begin, since the order may have changed."""
    planned = [action for action in turn.actions if isinstance(action, TakeCard)]
    opening = next(action for action in turn.actions if isinstance(action, (Deliver, Restock, Draw)))
    choices = [*planned, *map(TakeCard, KINDS)]
    for choice in choices:
        trial.play(choice)
        if trial.view().refusal(opening) is None:
            return
        trial.undo()
    trial.play(choices[0])
