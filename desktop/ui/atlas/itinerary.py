"""Of the routes that the rules count as equally short, the one that looks shortest on the map."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from desktop.ui.atlas.atlas import Atlas
from engine.pieces import members
from engine.routes import Route

_LOOKS_AS_NEAR = 1.25
"""A port at most this many times as far as the nearest is as good, and the shorter voyage decides."""
_MOST_PORTS = 3


class _Way(NamedTuple):
    length: float
    cities: tuple[int, ...]


def as_drawn(atlas: Atlas, route: Route) -> Route:
    """Returns the route to draw, which has the same ends, and stretches of the same numbers of links."""
    routes, origin, destination = atlas.board.routes, route.stretches[0][0], route.stretches[-1][-1]
    if not route.by_sea:
        return Route((_ways(atlas, origin, routes.distance[destination])[0].cities,))
    ends = []
    for city in (origin, destination):
        ways = _ways(atlas, city, routes.to_port)
        ends.append([way.cities for way in ways[:_MOST_PORTS] if way.length <= _LOOKS_AS_NEAR * ways[0].length])
    first, last = min(product(*ends), key=lambda pair: atlas.sea_effort(pair[0][-1], pair[1][-1]))
    return Route((first, last[::-1]))


def _ways(atlas: Atlas, start: int, links_to_go: Sequence[int]) -> list[_Way]:
    """Returns the shortest way to each of the goals that are the fewest links away, the shortest first."""
    places, neighbours = [(at.x(), at.y()) for at in atlas.positions], atlas.board.routes.neighbours
    reached = {start: _Way(0, (start,))}
    for left in reversed(range(links_to_go[start])):
        further: dict[int, _Way] = {}
        for city, way in reached.items():
            for other in members(neighbours[city]):
                if links_to_go[other] == left:
                    longer = _Way(way.length + math.dist(places[city], places[other]), (*way.cities, other))
                    further[other] = min(longer, further.get(other, longer))
        reached = further
    return sorted(reached.values())
