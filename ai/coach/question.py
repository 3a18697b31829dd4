"""A question to the coach. All choices between two new cards are answered by one search, from the first of them."""

from typing import NamedTuple

from engine import Action, Game, View
from engine.actions import Keep, TakeCity, TurnUp
from engine.position import KEEP, SHOW, TURN_UP


class CoachQuestion(NamedTuple):
    view: View
    """The mover's view as its turn began, or just after the last card that the turn turned up."""
    begun: tuple[Action, ...] = ()
    """The actions that the mover has played since."""


def begins_part(game: Game, count: int) -> bool:
    """Tells whether the position after so many actions begins a turn, or follows a card turned up within one."""
    view = game.view(None, count)
    if awaits_cards(game, count):
        return False
    if not view.mid_turn or view.phase is KEEP:
        return True
    last = game.moves[count - 1].action
    return isinstance(last, TakeCity | TurnUp) or (isinstance(last, Keep) and awaits_cards(game, count - 1))


def awaits_cards(game: Game, count: int) -> bool:
    """Tells whether an open record has yet to name cards after so many actions, so that no advice can be given."""
    view = game.view(None, count)
    return view.phase in (TURN_UP, SHOW) or (view.phase is KEEP and not game.view(view.mover, count).offer)


def question_at(game: Game, count: int | None = None) -> CoachQuestion:
    """Returns the mover's choice now, or after so many actions. Raises `ValueError` if the game `awaits_cards`."""
    start = stop = len(game.moves) if count is None else count
    if awaits_cards(game, stop):
        raise ValueError("the cards that have come up must be named first")
    while not begins_part(game, start):
        start -= 1
    begun = tuple(move.action for move in game.moves[start:stop])
    return CoachQuestion(game.view(game.view(None, start).mover, start), begun)
