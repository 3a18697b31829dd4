"""Says how far an undo goes back, and what the actions that it takes back have given away."""

from collections.abc import Collection

from engine.events import CityCardTaken, CityTurnedUp, GameEnded, MissionsDrawn, MissionsShown
from engine.game import Game, Move
from engine.pieces import BLANK


def is_choice(game: Game, index: int, people: Collection[int]) -> bool:
    """Returns whether a person had more than one option after the first `index` actions."""
    mover = game.view(None, index).to_move
    return mover in people and len(game.view(mover, index).legal_actions()) > 1


def last_choice(game: Game, people: Collection[int], carried: Collection[int] = ()) -> int | None:
    """Returns the index of the last action that a person chose. Those `carried` came with the one before them."""
    indices = (index for index in reversed(range(len(game.moves))) if index not in carried)
    return next((index for index in indices if is_choice(game, index, people)), None)


def is_own_business(game: Game, index: int) -> bool:
    """Returns whether the actions from this one on are of a turn that still goes on, and showed no hidden card."""
    return not (any(move.ends_turn for move in game.moves[index:]) or card_was_seen(game, index))


def card_was_seen(game: Game, index: int) -> bool:
    """Returns whether the actions from this one on have shown anyone a hidden card."""
    return any(shows_a_card(move, [move.seat]) for move in game.moves[index:])


def shows_a_card(move: Move, seats: Collection[int]) -> bool:
    """Returns whether a move shows a hidden card to any of these seats."""
    return any(
        isinstance(event, GameEnded | CityTurnedUp | MissionsShown)
        or (isinstance(event, CityCardTaken) and event.replacement != BLANK)
        or (isinstance(event, MissionsDrawn) and event.seat in seats)
        for event in move.events
    )
