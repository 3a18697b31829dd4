"""Sorts a map's routes into the few classes that the network tells apart."""

from typing import Final

from ai.core.layout import ROUTE_CLASSES
from engine.core.c_types import Few, Ints, ints
from engine.core.moves import Holdings
from engine.core.tables import NO_ROUTE, Tables, pairs_of, route_number, singles_of

LAND_CLASSES: Final = ROUTE_CLASSES // 2
FAR_CLASS: Final = ROUTE_CLASSES
"""A route that is longer than all classes, or that does not exist, has this class."""
CARD_COST: Final = 4
"""A card costs so much, or one less if it only crosses a single link."""
_FAR_COST: Final = 98
# More cards than these afford no further class of route.
_MOST_ROADS: Final = 8
_MOST_RAILS: Final = 5


class RouteClasses:
    by_land: Ints
    """The classes are indexed by origin * cities + destination."""
    by_sea: Ints
    cheapest: Ints
    """The cheaper class of the two."""

    def __init__(self, tables: Tables) -> None:
        self.costs: Few = [0] * (ROUTE_CLASSES + 1)
        self._afforded = ints(_hand_number(_MOST_ROADS, _MOST_RAILS, 1) + 1)
        self.costs[FAR_CLASS] = _FAR_COST
        for number in range(ROUTE_CLASSES):
            route = route_number(number + 1, 0, 0) if number < LAND_CLASSES else 2 * (number - LAND_CLASSES) + 1
            self.costs[number] = CARD_COST * (pairs_of(route) + (route & 1)) + (CARD_COST - 1) * singles_of(route)
            for hand in range(len(self._afforded)):
                roads, rails = hand // 2 // (_MOST_RAILS + 1), hand // 2 % (_MOST_RAILS + 1)
                self._afforded[hand] |= tables.affords(route, roads, rails, hand % 2) << number
        pairs = tables.cities * tables.cities
        self.by_land, self.by_sea, self.cheapest = ints(pairs), ints(pairs), ints(pairs)
        for pair in range(pairs):
            land, sea = _route_class(tables.land_routes[pair]), _route_class(tables.sea_routes[pair])
            self.by_land[pair], self.by_sea[pair] = land, sea
            self.cheapest[pair] = sea if self.costs[sea] < self.costs[land] else land

    def afforded(self, holdings: Holdings) -> int:
        """Returns a bit for each class that the hand can pay for."""
        return self._afforded[_hand_number(holdings.hand[0], holdings.hand[1], holdings.hand[2])]


class BitsByClass:
    """Some bits for each class of route.

    A number n that is written as n ones (in unary) turns the greatest of several into their bitwise or. So several such
    numbers fit side by side, and one `union` finds the greatest of each.
    """

    def __init__(self) -> None:
        self.bits: Few = [0] * (ROUTE_CLASSES + 1)

    def clear(self) -> None:
        for number in range(ROUTE_CLASSES + 1):
            self.bits[number] = 0

    def union(self, classes: int) -> int:
        """Returns the bitwise or over the classes whose bits are set."""
        found = 0
        for number in range(ROUTE_CLASSES):
            found |= self.bits[number] & -(classes >> number & 1)
        return found


def _hand_number(roads: int, rails: int, seas: int) -> int:
    return (min(roads, _MOST_ROADS) * (_MOST_RAILS + 1) + min(rails, _MOST_RAILS)) * 2 + min(seas, 1)


def _route_class(route: int) -> int:
    if route == NO_ROUTE:
        return FAR_CLASS
    if route & 1:
        return min(LAND_CLASSES + route // 2, FAR_CLASS)
    links = 2 * pairs_of(route) + singles_of(route)
    return links - 1 if links <= LAND_CLASSES else FAR_CLASS
