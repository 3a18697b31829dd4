"""Why each seat has its place in a round's order."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from engine.pieces import KINDS, Kind
from engine.position import Position


class Placing(NamedTuple):
    seat: int
    track: Kind | None
    """The track on which it is the furthest of those left. None where no track decides."""
    spaces: int
    """How far its marker is there."""
    tied: bool
    """Whether another was as far, and lost the place by having been earlier in the last round's order."""
    card: Kind | None
    """The card that the place gives. None for one of the seat's choice."""


def explain_order(position: Position, order: Sequence[int]) -> list[Placing]:
    """`order` is the one that the markers of this position give, or have just given."""
    found = []
    for place, seat in enumerate(order):
        card, rest = KINDS[place] if place < len(KINDS) else None, order[place + 1 :]
        if card is None or not rest:
            found.append(Placing(seat, None, 0, False, card))
        else:
            spaces = position.markers[seat][card]
            tied = any(position.markers[other][card] == spaces for other in rest)
            found.append(Placing(seat, card, spaces, tied, card))
    return found
