"""The map's geometry: legal routes, and the payments that cover them. Cities are indices; sets of them are bits."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from engine.pieces import Cards, Triple, members
from engine.table_rules import TableRule, TableRules

FAR: Final = 1 << 20
"""The distance where there is no way."""
_HANDS_KEPT: Final = 4096


@dataclass(frozen=True, slots=True)
class Route:
    """The cities that a cube passes: one stretch by land, or two with a voyage between them."""

    stretches: tuple[tuple[int, ...], ...]

    @property
    def by_sea(self) -> bool:
        return len(self.stretches) == 2

    @property
    def links(self) -> int:
        """Returns the number of links that are travelled by land."""
        return sum(len(stretch) - 1 for stretch in self.stretches)


@lru_cache(maxsize=4096)
def covering(first: int, second: int, sea: int, full_rail: bool) -> tuple[Cards, ...]:
    """Returns every payment without a spare card for two stretches of these lengths.

    Rail cards replace pairs of links while there are any, then the odd link of each stretch, unless a rail
    card must move in full.
    """
    pairs = first // 2 + second // 2
    most = pairs if full_rail else pairs + first % 2 + second % 2
    return tuple(Cards(first + second - rail - min(rail, pairs), rail, sea) for rail in range(most + 1))


@lru_cache(maxsize=4096)
def _second_stretches(first: int, road: int, rail: int, full_rail: bool) -> tuple[int, ...]:
    """Returns the lengths that a second stretch may have, for these cards to pay for both."""
    return tuple(
        second
        for second in range(road + 2 * rail - first + 1)
        if any(cards.road <= road and cards.rail <= rail for cards in covering(first, second, 0, full_rail))
    )


class Routes:
    def __init__(self, neighbours: list[int], ports: int, rules: TableRules) -> None:
        self.full_rail = TableRule.FULL_RAIL in rules
        self._only_shortest = TableRule.SHORTEST_ROUTE in rules
        self.neighbours = neighbours
        self.ports = ports
        count = len(neighbours)
        self._within = [self._spread(1 << city) for city in range(count)]
        self._near_port = self._spread(ports)
        self.distance = [_distances(rings, count) for rings in self._within]
        self.to_port = _distances(self._near_port, count)
        self._by_sea = [
            sum(1 << other for other in range(count) if self.sea_allowed(city, other)) for city in range(count)
        ]
        self._by_land = [
            sum(1 << other for other in range(count) if self.land_allowed(city, other)) for city in range(count)
        ]
        self._reach: dict[Triple, list[int]] = {}

    def land_allowed(self, origin: int, destination: int) -> bool:
        links = self.distance[origin][destination]
        return links < FAR and not (self._only_shortest and self.sea_moves(origin, destination) < links)

    def sea_moves(self, origin: int, destination: int) -> int:
        """Returns the length of the route by sea, in which the voyage counts as one link."""
        return self.to_port[origin] + 1 + self.to_port[destination]

    def sea_allowed(self, origin: int, destination: int) -> bool:
        return self.sea_moves(origin, destination) <= self.distance[origin][destination]

    def payments(self, origin: int, destination: int) -> tuple[Cards, ...]:
        """Returns every legal payment between two different cities, those by land first."""
        links = self.distance[origin][destination]
        by_land = covering(links, 0, 0, self.full_rail) if self.land_allowed(origin, destination) else ()
        if self.sea_allowed(origin, destination):
            return by_land + covering(self.to_port[origin], self.to_port[destination], 1, self.full_rail)
        return by_land

    def reach(self, hand: Triple) -> list[int]:
        """Returns, for each origin, the cities to which this hand can pay for a route."""
        found = self._reach.get(hand)
        if found is None:
            if len(self._reach) >= _HANDS_KEPT:
                self._reach.clear()
            found = self._reach[hand] = [self._reach_from(city, hand) for city in range(len(self.neighbours))]
        return found

    def route(self, origin: int, destination: int, by_sea: bool) -> Route:
        """Returns one of the equally short routes. The route must be legal."""
        if not by_sea:
            return Route((self._descend(origin, self.distance[destination]),))
        return Route((self._descend(origin, self.to_port), self._descend(destination, self.to_port)[::-1]))

    def largest_group(self, cities: int) -> int:
        """Returns the size of the largest group among these cities that land links join."""
        return max(map(int.bit_count, self.groups(cities)), default=0)

    def groups(self, cities: int) -> list[int]:
        """Splits these cities into the groups that land links join."""
        groups = []
        while cities:
            group = edge = cities & -cities
            while edge:
                edge = self.around(edge) & cities & ~group
                group |= edge
            groups.append(group)
            cities &= ~group
        return groups

    def around(self, cities: int) -> int:
        """Returns the cities that are one link from any of these."""
        found = 0
        for city in members(cities):
            found |= self.neighbours[city]
        return found

    def _reach_from(self, origin: int, hand: Triple) -> int:
        road, rail, sea = hand
        cities = self._by_land[origin] & self._covered(self._within[origin], 0, road, rail)
        if sea and self._by_sea[origin]:
            cities |= self._by_sea[origin] & self._covered(self._near_port, self.to_port[origin], road, rail)
        return cities & ~(1 << origin)

    def _covered(self, rings: list[int], first: int, road: int, rail: int) -> int:
        """Returns the cities at the far end of a second stretch that these cards cover together with the first."""
        cities = 0
        for second in _second_stretches(first, road, rail, self.full_rail):
            if second >= len(rings):
                break
            cities |= rings[second] & ~rings[second - 1] if second else rings[0]
        return cities

    def _spread(self, cities: int) -> list[int]:
        """Returns the cities within 0, 1, 2... links of these, until no more are found."""
        rings = [cities]
        edge = cities
        while edge := self.around(edge) & ~rings[-1]:
            rings.append(rings[-1] | edge)
        return rings

    def _descend(self, city: int, distance: list[int]) -> tuple[int, ...]:
        path = [city]
        while distance[path[-1]]:
            path.append(min(members(self.neighbours[path[-1]]), key=distance.__getitem__))
        return tuple(path)


def land_range(cards: Triple) -> int:
    """Returns the most links of one stretch that these cards cover."""
    return cards[0] + 2 * cards[1]


def _distances(rings: list[int], count: int) -> list[int]:
    distances = [FAR] * count
    inner = 0
    for links, ring in enumerate(rings):
        for city in members(ring & ~inner):
            distances[city] = links
        inner = ring
    return distances
