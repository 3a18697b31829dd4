"""The final count, in the steps in which a table would make it.

It takes the missions apart from the position, so they need not be known until the game is over. No step, and no
step's place in the order, depends on a mission that is turned up later.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, assert_never

from engine import scoring
from engine.missions import Counts, Mission, mission_count
from engine.pieces import BLANK, members
from engine.position import Position


class ScoreSource(IntEnum):
    """The sources of points, in the order of a `Score`."""

    TRACKS = 0
    LEVEL3 = 1
    CITY_CARDS = 2
    MISSIONS = 3


Points = tuple[tuple[int, ...], ...]
"""Each seat's points from each `ScoreSource`."""


class Award(NamedTuple):
    seat: int
    points: int
    city: int | None = None
    """The city that pays, which is `BLANK` for a blank card."""


@dataclass(frozen=True, slots=True)
class CountStep:
    """One step counts all the tracks, one level 3 city, one seat's city cards, or one mission."""

    source: ScoreSource
    awards: tuple[Award, ...]
    cities: int = 0
    """The cities that it counts, as a set of bits."""
    mission: int | None = None


@dataclass(frozen=True, slots=True)
class Count:
    steps: tuple[CountStep, ...]
    ranks: tuple[scoring.Rank, ...]

    @property
    def placings(self) -> tuple[int, ...]:
        return scoring.placings(self.ranks)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.placings) if not place)

    def points(self, steps: int | None = None) -> Points:
        """Returns the points after so many steps, or after all."""
        points = [[0] * len(ScoreSource) for _ in self.ranks]
        for step in self.steps[:steps]:
            for award in step.awards:
                points[award.seat][step.source] += award.points
        return tuple(map(tuple, points))


def count_up(position: Position, missions: Sequence[tuple[int, ...]]) -> Count:
    """Returns the count of a position in which each seat holds these missions."""
    ranks = tuple(scoring.rank(position, seat, held) for seat, held in enumerate(missions))
    return Count((*_open_steps(position), *_mission_steps(position, missions)), ranks)


def _open_steps(position: Position) -> Iterator[CountStep]:
    seats = position.order
    yield CountStep(ScoreSource.TRACKS, tuple(Award(seat, position.track_points[seat]) for seat in seats))
    for city in members(position.finished):
        posts = {seat: position.posts[seat].count(city) for seat in seats}
        awards = (Award(seat, count * position.board.level3_post, city) for seat, count in posts.items() if count)
        yield CountStep(ScoreSource.LEVEL3, tuple(awards), 1 << city)
    for seat in seats:
        if cards := position.city_cards[seat]:
            awards = (Award(seat, scoring.city_card_points(position, seat, city), city) for city in cards)
            yield CountStep(ScoreSource.CITY_CARDS, tuple(awards), _as_bits(cards))


def _mission_steps(position: Position, missions: Sequence[tuple[int, ...]]) -> Iterator[CountStep]:
    """Yields a step for each mission. Whoever is furthest behind turns up the next, so the leader waits longest."""
    totals = [scoring.score(position, seat, ()).total for seat in range(position.seats)]
    sealed = [list(held) for held in missions]
    while waiting := [seat for seat in position.order if sealed[seat]]:
        seat = min(waiting, key=totals.__getitem__)
        index = sealed[seat].pop(0)
        mission = position.board.missions[index]
        points = mission.worth(mission_count(position, seat, mission))
        totals[seat] += points
        yield CountStep(ScoreSource.MISSIONS, (Award(seat, points),), _counted_cities(position, seat, mission), index)


def _counted_cities(position: Position, seat: int, mission: Mission) -> int:
    match mission.counts:
        case Counts.CITIES:
            return position.present[seat] & mission.cities
        case Counts.DELIVERIES:
            deliveries = zip(reversed(position.posts[seat]), reversed(position.delivered[seat]), strict=False)
            return _as_bits([city for city, good in deliveries if good == mission.good])
        case Counts.NETWORK:
            return max(position.board.routes.groups(position.present[seat]), key=int.bit_count, default=0)
        case Counts.CITY_CARDS:
            return _as_bits(position.city_cards[seat])
        case Counts.UPGRADES:
            return 0  # A position does not say who upgraded which city.
        case _:
            assert_never(mission.counts)


def _as_bits(cities: Sequence[int]) -> int:
    return sum(1 << city for city in set(cities) - {BLANK})
