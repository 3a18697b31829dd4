"""A board as flat arrays, and the payments of a route."""

from __future__ import annotations

from typing import Any, Final, assert_never

from engine.board import Board
from engine.core.c_types import Few, Ints, exposed, ints
from engine.pieces import Reward, Space, members
from engine.table_rules import TableRule

NO_ROUTE: Final = -1

GIVES_POINTS: Final = 0
GIVES_CARD: Final = 1
GIVES_CITY: Final = 2
GIVES_MISSION: Final = 3


class Tables:
    """A route is one number, made of its whole pairs of links, its odd links and its sea card.

    A marker's *node* is twice its position, plus the lane that holds there (0 at a crossing and at the end).
    """

    board: Any
    cities: int
    neighbours_from: Ints
    neighbours: Ints
    land_routes: Ints
    """By origin * cities + destination, as is the next."""
    sea_routes: Ints
    routes: int
    """More than any route's number."""
    full_rail: bool
    free_start: bool
    open_missions: bool
    icons: Few
    track_from: Ints
    track_length: Ints
    longest_track: int
    opens: Ints
    """By track_from + a space's index."""
    gives: Ints
    """By 2 * (track_from + a space's index) + lane, as is the next."""
    amounts: Ints
    """The points, or the kind of card."""
    level3_post: int
    city_card_post: int
    blank_card: int

    def __init__(self, board: Board) -> None:
        self.board = board
        self.cities = len(board.cities)
        self.full_rail = TableRule.FULL_RAIL in board.rules
        self.free_start = TableRule.FREE_START in board.rules
        self.open_missions = TableRule.OPEN_MISSIONS in board.rules
        self.level3_post = board.level3_post
        self.city_card_post = board.city_card_post
        self.blank_card = board.blank_card
        self.icons = [0] * 3
        for kind in range(3):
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
        self.track_from = starts_of([track.opens for track in board.tracks])
        self.track_length = flattened([[track.length] for track in board.tracks])
        self.longest_track = max([track.length for track in board.tracks])
        self.opens = flattened([track.opens for track in board.tracks])
        spaces = [lane[index] for track in board.tracks for index in range(track.length) for lane in track.lanes]
        self.gives = flattened([[reward_number(space)] for space in spaces])
        self.amounts = flattened([[space.points if space.card is None else space.card] for space in spaces])

    def most_rails(self, route: int) -> int:
        """A route has one legal payment for each number of rail cards up to this."""
        return route // 6 if self.full_rail else route // 6 + route // 2 % 3

    def affords(self, route: int, roads: int, rails: int, seas: int) -> bool:
        return seas >= route & 1 and roads >= roads_for(route, min(rails, self.most_rails(route)))

    def node_after(self, track: int, position: int, lane: int) -> int:
        """Where a marker is that has just come to a position by a lane."""
        holds = position < self.track_length[track] and not self.opens[self.track_from[track] + position]
        return 2 * position + (lane if holds else 0)


def route_number(first: int, second: int, sea: int) -> int:
    return ((first // 2 + second // 2) * 3 + first % 2 + second % 2) * 2 + sea


def roads_for(route: int, rails: int) -> int:
    """The road cards that complete a payment. Rail cards take the pairs of links first, and then the odd ones."""
    pairs = route // 6
    return 2 * pairs + route // 2 % 3 - rails - min(rails, pairs)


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
    """Where each list begins once they are flattened, and where the last ends."""
    starts = [0]
    for each in lists:
        starts.append(starts[len(starts) - 1] + len(each))
    return flattened([starts])
