"""Why each seat has its place in a round's order."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.pieces import KINDS, Kind
from engine.position import Position


class Placing(NamedTuple):
    seat: int
    track: Kind | None
    """On this track the seat is the furthest of those left. It is None where no track decides."""
    spaces: int
    """Its marker is so far along that track."""
    tied: bool
    """If so, another was as far, and lost the place by having been earlier in the last round's order."""
    card: Kind | None
    """The place gives this card. It is None where the seat chooses one."""


def explain_order(position: Position, order: Sequence[int]) -> list[Placing]:
    """Explains each place of the order that the markers of this position give, or have just given."""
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
