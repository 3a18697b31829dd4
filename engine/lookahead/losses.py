"""What another player's move takes that a seat had a use for."""

from enum import Enum, auto
from typing import NamedTuple

from engine.events import CityCardTaken, Delivery, Event
from engine.lookahead.connections import incoming, outgoing
from engine.pieces import Good
from engine.view import View

_POSTS_WORTH_A_CARD = 2


class Taken(Enum):
    DEMAND = auto()
    """A space that the seat could have filled: for a mission, for its city card, or with a flawless upgrade."""
    LAST_CUBE = auto()
    """The last cube of a city from which the seat could have sent it."""
    CITY_CARD = auto()
    """The card of a city in which the seat has several posts."""


class Loss(NamedTuple):
    taken: Taken
    city: int
    taker: int
    good: Good | None = None


def losses(before: View, seat: int, event: Event) -> list[Loss]:
    """Returns what an event takes from a seat, judged by the view before it and the missions that this knows."""
    if not isinstance(event, Delivery | CityCardTaken) or event.seat == seat or not before.turns_left(seat):
        return []
    if isinstance(event, CityCardTaken):
        wanted = before.posts[seat].count(event.city) >= _POSTS_WORTH_A_CARD
        return [Loss(Taken.CITY_CARD, event.city, event.seat)] * wanted
    found, city = [], event.destination
    if before.cubes[event.origin] == 1 and any(seat in one.carriers for one in outgoing(before, seat, event.origin)):
        found.append(Loss(Taken.LAST_CUBE, event.origin, event.seat, event.good))
    origins = [one.origin for one in incoming(before, seat, city) if one.good is event.good and seat in one.carriers]
    listed = any(before.board.missions[one].cities >> city & 1 for one in before.known_missions(seat))
    prized = city in before.city_cards[seat] or (listed and city not in before.posts[seat])
    if any(prized or before.is_flawless(origin, city) for origin in origins):
        found.append(Loss(Taken.DEMAND, city, event.seat, event.good))
    return found
