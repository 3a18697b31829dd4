"""A board as flat arrays, and the payments of a route."""

from itertools import accumulate
from typing import Any, Final, assert_never

from engine.board import Board
from engine.core.c_types import Few, Ints, exposed, ints
from engine.pieces import Reward, Space, members
from engine.table_rules import TableRule

KIND_COUNT: Final = 3
"""There are three kinds of transport, in the order road, rail, sea. Each has its cards, its track and its marker."""
GOOD_COUNT: Final = 4
SLOT_COUNT: Final = 4
"""The display holds so many city cards."""
NO_ROUTE: Final = -1

GIVES_POINTS: Final = 0
GIVES_CARD: Final = 1
GIVES_CITY: Final = 2
GIVES_MISSION: Final = 3
REWARD_COUNT: Final = 4


class Tables:
    """A board's map and tracks as flat arrays. `x_from[i]` is where the entries of item i begin in the array `x`.

    A *route* is the number (3 * pairs of links + single links) * 2 + sea cards, which is all that its price depends on.
    A marker's *node* is 2 * position + the lane that holds there, which is 0 at a crossing and at the track's end.
    """

    neighbours_from: Ints
    neighbours: Ints
    land_routes: Ints
    """The routes by land and by sea are indexed by origin * cities + destination."""
    sea_routes: Ints
    routes: int
    """Every route's number is below this."""
    track_from: Ints
    track_length: Ints
    longest_track: int
    opens: Ints
    """Whether a space begins at a crossing, indexed by track_from[track] + the space's index."""
    gives: Ints
    """A space's reward, indexed by 2 * (track_from[track] + the space's index) + lane."""
    amounts: Ints
    """The points or the kind of card that a space gives, indexed like `gives`."""

    def __init__(self, board: Board) -> None:
        self.board: Any = board
        self.cities = len(board.cities)
        self.full_rail = TableRule.FULL_RAIL in board.rules
        self.free_start = TableRule.FREE_START in board.rules
        self.open_missions = TableRule.OPEN_MISSIONS in board.rules
        self.level3_post: int = board.level3_post
        self.city_card_post: int = board.city_card_post
        self.blank_card: int = board.blank_card
        self.icons: Few = [0] * KIND_COUNT
        """The steps that one paid card of each kind gives."""
        for kind in range(KIND_COUNT):
            self.icons[kind] = board.steps[kind]
        self._read_map(board)
        self._read_tracks(board)

    @exposed
    def _read_map(self, board: Board) -> None:
        routes, count = board.routes, self.cities
        near = [members(cities) for cities in routes.neighbours]
        self.neighbours_from, self.neighbours = starts_of(near), flattened(near)
        self.land_routes, self.sea_routes = ints(count * count), ints(count * count)
        self.routes = 1
        for origin in range(count):
            for destination in range(count):
                land = sea = NO_ROUTE
                if origin != destination and routes.land_allowed(origin, destination):
                    land = route_number(routes.distance[origin][destination], 0, 0)
                if origin != destination and routes.sea_allowed(origin, destination):
                    sea = route_number(routes.to_port[origin], routes.to_port[destination], 1)
                self.land_routes[origin * count + destination] = land
                self.sea_routes[origin * count + destination] = sea
                self.routes = max(self.routes, land + 1, sea + 1)

    @exposed
    def _read_tracks(self, board: Board) -> None:
        opens = [track.opens for track in board.tracks]
        self.track_from, self.opens = starts_of(opens), flattened(opens)
        self.track_length = flattened([[track.length] for track in board.tracks])
        self.longest_track = max([track.length for track in board.tracks])
        spaces = [lane[index] for track in board.tracks for index in range(track.length) for lane in track.lanes]
        self.gives = flattened([[reward_number(space)] for space in spaces])
        self.amounts = flattened([[space.points if space.card is None else space.card] for space in spaces])

    def most_rails(self, route: int) -> int:
        """Returns the most rail cards that can pay for a route. Each number up to it has one legal payment."""
        return pairs_of(route) if self.full_rail else pairs_of(route) + singles_of(route)

    def affords(self, route: int, roads: int, rails: int, seas: int) -> bool:
        return seas >= route & 1 and roads >= roads_for(route, min(rails, self.most_rails(route)))

    def node_after(self, track: int, position: int, lane: int) -> int:
        """Returns the node of a marker that has just come to a position by a lane."""
        holds = position < self.track_length[track] and not self.opens[self.track_from[track] + position]
        return 2 * position + (lane if holds else 0)


def route_number(first: int, second: int, sea: int) -> int:
    """Returns the route of two legs by land, with so many links each, and `sea` voyages between them."""
    return ((first // 2 + second // 2) * 3 + first % 2 + second % 2) * 2 + sea


def pairs_of(route: int) -> int:
    return route // 6


def singles_of(route: int) -> int:
    return route // 2 % 3


def roads_for(route: int, rails: int) -> int:
    """Returns the road cards that complete a payment. Rail cards cover the pairs of links first, then single ones."""
    return 2 * pairs_of(route) + singles_of(route) - rails - min(rails, pairs_of(route))


@exposed
def reward_number(space: Space) -> int:
    match space.gives:
        case Reward.POINTS:
            return GIVES_POINTS
        case Reward.CARD:
            return GIVES_CARD
        case Reward.CITY:
            return GIVES_CITY
        case Reward.MISSION:
            return GIVES_MISSION
        case _:
            assert_never(space.gives)


@exposed
def flattened(lists: Any) -> Any:
    entries = [entry for each in lists for entry in each]
    flat = ints(len(entries))
    for index, entry in enumerate(entries):
        flat[index] = entry
    return flat


@exposed
def starts_of(lists: Any) -> Any:
    """Returns where each list begins once they are flattened, and where the last one ends."""
    return flattened([accumulate([len(each) for each in lists], initial=0)])
