"""Reads from a game's moves what the map shows of the past."""

from collections.abc import Callable, Iterable, Sequence

from engine import View
from engine.events import Delivery
from engine.game import Move
from engine.lookahead.losses import Loss, losses


def deliveries_made(moves: Iterable[Move], view: View, earlier: Iterable[Delivery] = ()) -> list[Delivery]:
    """Returns the deliveries that have arrived by a view, in their order. The `earlier` ones come before the moves."""
    left, made = [len(goods) for goods in view.delivered], []
    for event in (*earlier, *(move.events[0] for move in moves if move.events)):
        if isinstance(event, Delivery) and left[event.seat]:
            left[event.seat] -= 1
            made.append(event)
    return made


def recent_losses(moves: Sequence[Move], view_at: Callable[[int], View], seat: int) -> list[Loss]:
    """Returns what the others have taken from a seat since its last move."""
    found: list[Loss] = []
    for index in reversed(range(len(moves))):
        if moves[index].seat == seat:
            break
        before = view_at(index)
        found += [loss for event in moves[index].events for loss in losses(before, seat, event)]
    return found
