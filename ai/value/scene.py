"""A position as one seat sees it, without its hand and markers, packed so that many become arrays at once."""

from __future__ import annotations

from typing import NamedTuple

from ai.lookahead.scale import unit
from engine.board import Board
from engine.missions import Counts, mission_count
from engine.pieces import BLANK, ROUNDS, members
from engine.position import Position
from engine.scoring import city_card_points, level3_points

GAIN_GRAIN = 8
"""Mission gains are stored in bytes, in this fraction of a unit."""
LAYERS = 6
"""Bytes a city: level, cubes, supply, own posts, others' posts, and what a first post there gains on missions."""
SETS = 8
"""Bits a city: wants each of four goods, in the display, own card, another's card, another's post."""

# The places in `Scene.numbers`.
LEFT, LEFT_IN_ROUND, WAIT, UPKEEP, SEATS, UNKNOWN, DRAWABLE, CITY_CARDS, THEIR_CARDS = range(9)
THEIR_MARKERS = slice(9, 12)
MISSIONS = slice(12, 34)
GOOD_GAINS = slice(27, 31)
UPGRADE_GAIN = 21

_KINDS_OF_MISSION = {counts: 3 * index for index, counts in enumerate(Counts)}
_KEPT = 50_000


class Scene(NamedTuple):
    layers: bytes
    sets: bytes
    numbers: tuple[float, ...]
    score: int
    """The seat's score now, with the missions that are known."""
    rivals: float
    """The mean of what the other seats have from level 3 cities, which is all that this seat's moves give them."""


class _Aims(NamedTuple):
    points: int
    numbers: tuple[float, ...]
    gains: bytes


class Describer:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._unit = unit(board)
        self._count = len(board.cities)
        self._aims: dict[tuple[object, ...], _Aims] = {}
        self._groups: dict[int, int] = {}

    def describe(self, position: Position, seat: int, missions: tuple[int, ...]) -> Scene:
        """Any missions that the seat holds besides those given count as unknown."""
        count = self._count
        mine, theirs = bytearray(count), bytearray(count)
        shown = own_cards = their_cards = their_posts = held = road = rail = sea = rivals = 0
        for other, posts in enumerate(position.posts):
            cards = 0
            for city in position.city_cards[other]:
                if city != BLANK:
                    cards |= 1 << city
            if other == seat:
                own_cards = cards
                for city in posts:
                    mine[city] += 1
                continue
            for city in posts:
                theirs[city] += 1
            their_cards |= cards
            their_posts |= position.present[other]
            held += sum(position.hands[other])
            markers = position.markers[other]
            road, rail, sea = max(road, markers[0]), max(rail, markers[1]), max(sea, markers[2])
            rivals += level3_points(position, other)
        for city in position.display:
            if city != BLANK:
                shown |= 1 << city
        sets = 0
        for cities in (their_posts, their_cards, own_cards, shown, *position.wanted[::-1]):
            sets = sets << count | cities

        aims = self._mission_aims(position, seat, missions)
        score = position.track_points[seat] + level3_points(position, seat) + aims.points
        for city in position.city_cards[seat]:
            score += city_card_points(position, seat, city)
        others = position.seats - 1
        held_missions = sum(position.mission_counts)
        numbers = (
            *_timing(position, seat),
            position.seats,
            max(position.mission_counts[seat], 1) - len(missions),
            len(self._board.missions) > held_missions,
            len(position.city_cards[seat]),
            held / others,
            road,
            rail,
            sea,
            *aims.numbers,
        )
        layers = bytes(position.levels + position.cubes + position.supply) + mine + theirs + aims.gains
        return Scene(layers, sets.to_bytes(count, "little"), numbers, score, rivals / others)

    def _mission_aims(self, position: Position, seat: int, missions: tuple[int, ...]) -> _Aims:
        present = position.present[seat]
        key: list[object] = [missions]
        for number in missions:
            mission = self._board.missions[number]
            if mission.counts is Counts.CITIES:
                key += (present & mission.cities, position.finished & mission.cities)
            else:
                key.append(present if mission.counts is Counts.NETWORK else mission_count(position, seat, mission))
        aims = self._aims.get(tuple(key))
        if aims is None:
            if len(self._aims) > _KEPT:
                self._aims.clear()
            aims = self._aims[tuple(key)] = self._work_out_aims(position, seat, missions)
        return aims

    def _work_out_aims(self, position: Position, seat: int, missions: tuple[int, ...]) -> _Aims:
        """For each kind of mission, what one, two and four more would gain; then the same by good and by city."""
        present = position.present[seat]
        points = 0
        numbers = [0.0] * (MISSIONS.stop - MISSIONS.start)
        gains = bytearray(self._count)
        for number in missions:
            mission = self._board.missions[number]
            count = mission_count(position, seat, mission)
            worth = mission.worth(count)
            points += worth
            cities, most = 0, 4
            if mission.counts is Counts.CITIES:
                cities = mission.cities & ~present & ~position.finished
                most = cities.bit_count()
            elif mission.counts is Counts.NETWORK:
                cities = self._board.routes.around(present) & ~present
            one, two, four = ((mission.worth(count + min(more, most)) - worth) / self._unit for more in (1, 2, 4))
            place = _KINDS_OF_MISSION[mission.counts]
            numbers[place] += one
            numbers[place + 1] += two
            numbers[place + 2] += four
            if mission.good is not None:
                numbers[GOOD_GAINS.start - MISSIONS.start + mission.good] += one
            if mission.counts is Counts.CITIES:
                numbers[-1] += min(most, 8) / 2
                numbers[-2] += 1
            numbers[-3] += 1
            share = 0.6 if mission.counts is Counts.NETWORK else 1.0
            for city in members(cities):
                gains[city] = min(255, gains[city] + max(0, round(one * share * GAIN_GRAIN)))
        return _Aims(points, tuple(numbers), bytes(gains))


def _timing(position: Position, seat: int) -> tuple[float, ...]:
    """Turns left, turns left in the round, the others' turns before the next, and whether an upkeep comes first."""
    if position.round == 0:
        return position.turns_left(seat), position.turns_per_round, seat + 1, False
    in_round = position.turns_left_in_round(seat)
    left = in_round + (ROUNDS - position.round) * position.turns_per_round
    coming, seats = position.turn + position.mid_turn, position.seats
    if in_round:
        return left, in_round, (position.order.index(seat) - coming) % seats, False
    return left, 0, seats * position.turns_per_round - coming + (seats - 1) / 2, True
