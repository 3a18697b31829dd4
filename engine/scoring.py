"""Scores, as if the game ended now."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.missions import mission_points
from engine.pieces import BLANK
from engine.position import Position


@dataclass(frozen=True, slots=True)
class Score:
    tracks: int
    level3: int
    city_cards: int
    missions: int

    @property
    def total(self) -> int:
        return self.tracks + self.level3 + self.city_cards + self.missions


class Rank(NamedTuple):
    """The greater rank finishes ahead: most points, and among equals most transport cards in hand."""

    points: int
    cards: int


def score(position: Position, seat: int, missions: tuple[int, ...]) -> Score:
    """Returns the seat's score if it holds these missions."""
    return Score(
        position.track_points[seat],
        level3_points(position, seat),
        sum(city_card_points(position, seat, city) for city in position.city_cards[seat]),
        sum(mission_points(position, seat, position.board.missions[mission]) for mission in missions),
    )


def level3_points(position: Position, seat: int) -> int:
    finished = position.finished
    if not finished & position.present[seat]:
        return 0
    return position.board.level3_post * sum(finished >> city & 1 for city in position.posts[seat])


def city_card_points(position: Position, seat: int, city: int) -> int:
    """Returns what a city card is worth to this seat."""
    board = position.board
    return board.blank_card if city == BLANK else board.city_card_post * position.posts[seat].count(city)


def rank(position: Position, seat: int, missions: tuple[int, ...]) -> Rank:
    return Rank(score(position, seat, missions).total, sum(position.hands[seat]))


def placings(ranks: Sequence[Rank]) -> tuple[int, ...]:
    """Returns, for each rank, how many finish ahead of it. Equal ranks share a place."""
    return tuple(sum(other > mine for other in ranks) for mine in ranks)


def winners(position: Position, missions: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    places = placings([rank(position, seat, held) for seat, held in enumerate(missions)])
    return tuple(seat for seat, place in enumerate(places) if not place)
