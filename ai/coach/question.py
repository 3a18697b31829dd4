"""A question to the coach. All choices between two new cards are answered by one search, from the first of them."""

from typing import NamedTuple

from engine import Action, Game, View
from engine.actions import TakeCity
from engine.position import KEEP


class CoachQuestion(NamedTuple):
    view: View
    """The mover's view as its turn began, or just after the last card that the turn turned up."""
    begun: tuple[Action, ...] = ()
    """The actions that the mover has played since."""


def begins_part(game: Game, count: int) -> bool:
    """Tells whether the position after so many actions begins a turn, or follows a card turned up within one."""
    view = game.view(None, count)
    return not view.mid_turn or view.phase is KEEP or isinstance(game.moves[count - 1].action, TakeCity)


def question_at(game: Game, count: int | None = None) -> CoachQuestion:
    """Returns the mover's choice now, or after so many actions."""
    start = stop = len(game.moves) if count is None else count
    while not begins_part(game, start):
        start -= 1
    begun = tuple(move.action for move in game.moves[start:stop])
    return CoachQuestion(game.view(game.view(None, start).mover, start), begun)
