"""Where a city's goods could go and where its wants could come from, whoever is to move."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.pieces import GOODS, Cards, Good, affords, members
from engine.position import Position
from engine.routes import Routes


class Connection(NamedTuple):
    origin: int
    destination: int
    good: Good
    cards: Cards
    """This is the cheapest payment that the asking seat holds, or else the cheapest of all."""
    in_hand: bool
    carriers: tuple[int, ...]
    """These seats have a post at the origin, and the cards for the way."""


def route_length(routes: Routes, origin: int, destination: int, cards: Cards) -> int:
    """Returns the links of the route that these cards pay for. A voyage counts as one."""
    return routes.sea_moves(origin, destination) if cards.sea else routes.distance[origin][destination]


def cheapest(routes: Routes, origin: int, destination: int, payments: Iterable[Cards]) -> Cards:
    """Returns the payment with the fewest cards, and among those the shortest route."""
    return min(payments, key=lambda cards: (sum(cards), route_length(routes, origin, destination, cards)))


def outgoing(position: Position, seat: int, city: int) -> list[Connection]:
    """Returns the connections to the cities that want this one's good, if it has any left."""
    wanting = position.wanted[position.supply[city]] if position.stocked >> city & 1 else 0
    return _connections(position, seat, [(city, other) for other in members(wanting)])


def incoming(position: Position, seat: int, city: int) -> list[Connection]:
    """Returns the connections from the cities that hold a good that this one wants."""
    wants = position.free_demands(city)
    origins = [other for other in members(position.stocked) if position.supply[other] in wants]
    return _connections(position, seat, [(other, city) for other in origins])


def _connections(position: Position, seat: int, pairs: list[tuple[int, int]]) -> list[Connection]:
    routes, found = position.board.routes, []
    for origin, destination in pairs:
        payments = routes.payments(origin, destination)
        if payments:
            held = [[cards for cards in payments if affords(hand, cards)] for hand in position.hands]
            carriers = tuple(one for one in position.order if held[one] and position.present[one] >> origin & 1)
            cards = cheapest(routes, origin, destination, held[seat] or payments)
            good = GOODS[position.supply[origin]]
            found.append(Connection(origin, destination, good, cards, bool(held[seat]), carriers))
    return sorted(found, key=lambda connection: sum(connection.cards))
