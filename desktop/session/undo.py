"""How far an undo goes back, and whether it may."""

from collections.abc import Collection
from enum import Enum, auto

from engine import Game
from engine.actions import Keep
from engine.events import CityCardTaken, GameEnded, MissionsDrawn
from engine.pieces import BLANK


class Undo(Enum):
    NOTHING = auto()
    """No person has made a choice yet."""
    TAKE_BACK = auto()
    """No hidden card has shown since, and nobody else has acted. It is no aid."""
    FREE = auto()
    """It goes back past another player's move, but needs no question."""
    ASK = auto()
    """It goes back past a card that the player has seen turned up."""
    BARRED = auto()
    """In pass-and-play, it would go back past a hidden card, or to a secret choice."""


def is_choice(game: Game, index: int, people: Collection[int]) -> bool:
    """Whether a person had more than one option after the first `index` actions."""
    mover = game.view(None, index).to_move
    return mover in people and len(game.view(mover, index).legal_actions()) > 1


def last_choice(game: Game, people: Collection[int], carried: Collection[int] = ()) -> int | None:
    """The index of the last action that a person chose freely. Those `carried` came with the one before them."""
    indices = (index for index in reversed(range(len(game.moves))) if index not in carried)
    return next((index for index in indices if is_choice(game, index, people)), None)


def judge(game: Game, people: Collection[int], carried: Collection[int] = ()) -> Undo:
    index = last_choice(game, people, carried)
    if index is None:
        return Undo.NOTHING
    shared = len(people) > 1
    for move in game.moves[index:]:
        if shared and isinstance(move.action, Keep):
            return Undo.BARRED
        for event in move.events:
            if (
                isinstance(event, GameEnded)
                or (isinstance(event, CityCardTaken) and event.replacement != BLANK)
                or (isinstance(event, MissionsDrawn) and (shared or event.seat in people))
            ):
                return Undo.BARRED if shared else Undo.ASK
    return Undo.TAKE_BACK if len({move.seat for move in game.moves[index:]}) == 1 else Undo.FREE
