"""Asks the network what each part of the difference between two moves is worth, by swapping that part alone."""

from collections.abc import Callable
from functools import partial
from statistics import fmean

from ai.coach.reasons.pair import Shares
from ai.search.network import Network
from engine import View
from engine.pieces import KINDS, Kind, plus
from engine.position import Position

_Swap = Callable[[Position, Position, int], None]
"""It gives a seat in the first position some part of what it has in the second."""


def shares_of(network: Network, better: View, worse: View) -> Shares:
    """Takes the mover's views after the two moves. Each part is swapped both ways, and the mean is its worth."""
    seat = better.seat
    assert seat is not None

    def total(view: View, of: int, swap: _Swap | None = None) -> float:
        position = Position()
        position.copy_from(view)
        if swap:
            swap(position, worse if view is better else better, seat)
        return network.total(position, [view.missions if each == seat else None for each in range(view.seats)], of)

    own = total(better, seat) - total(worse, seat)

    def worth(swap: _Swap) -> float:
        return (own + total(worse, seat, swap) - total(better, seat, swap)) / 2

    hand, cards, markers = worth(_hand), worth(_city_cards), [worth(partial(_marker, kind)) for kind in KINDS]
    rest = own - hand - cards - sum(markers) - (better.track_points[seat] - worse.track_points[seat])
    rivals = fmean(total(worse, each) - total(better, each) for each in range(better.seats) if each != seat)
    return Shares(hand, tuple(markers), cards, rest, rivals)


def _hand(position: Position, other: Position, seat: int) -> None:
    position.hands[seat] = other.hands[seat]


def _city_cards(position: Position, other: Position, seat: int) -> None:
    position.city_cards[seat], position.display = other.city_cards[seat], other.display


def _marker(kind: Kind, position: Position, other: Position, seat: int) -> None:
    for own, theirs in ((position.markers, other.markers), (position.lanes, other.lanes)):
        own[seat] = plus(own[seat], kind, theirs[seat][kind] - own[seat][kind])
