"""The kinds of mission. Every `match` on one is exhaustive, so mypy lists what a new kind needs."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple, Protocol, assert_never

from engine.pieces import Good, members
from engine.routes import Routes

_USUAL_COUNT = 9
"""With twelve turns, a count seldom passes this."""


class Counts(Enum):
    """This is what a mission counts. The values are the words of an edition."""

    CITIES = "cities"
    DELIVERIES = "deliveries"
    NETWORK = "network"
    UPGRADES = "upgrades"
    CITY_CARDS = "city_cards"

    @property
    def needs(self) -> Literal["cities", "good"] | None:
        """Returns the field that a mission of this kind has besides its points."""
        return "cities" if self is Counts.CITIES else "good" if self is Counts.DELIVERIES else None


@dataclass(frozen=True, slots=True)
class Mission:
    id: str
    counts: Counts
    points: tuple[int, ...]
    cities: int = 0
    """The listed cities are a set of bits."""
    good: Good | None = None

    @property
    def usual_points(self) -> tuple[int, ...]:
        """Returns the table as far as a count can be expected to get. The rest says nothing of its worth."""
        return self.points[: min(self.cities.bit_count() or _USUAL_COUNT, _USUAL_COUNT) + 1]

    def worth(self, count: int) -> int:
        return self.points[min(count, len(self.points) - 1)]

    def worth_after(self, count: int, more: float) -> float:
        """Returns the worth once the count has grown by a number that need not be whole, by linear interpolation."""
        whole, part = divmod(more, 1)
        return (1 - part) * self.worth(count + int(whole)) + part * self.worth(count + int(whole) + 1)


class _Board(Protocol):
    cities: tuple[str, ...]
    routes: Routes


class Counted(Protocol):
    """Missions read these parts of a `Position`. They can't import it, since its board holds them."""

    present: list[int]
    delivered: list[tuple[int, ...]]
    upgrades: list[int]
    city_cards: list[tuple[int, ...]]
    finished: int

    @property
    def board(self) -> _Board: ...
    def nearly_upgraded(self) -> int: ...
    def bonus_cities(self, seat: int) -> int: ...


class Prospect(NamedTuple):
    """A prospect tells how a mission's count may rise. Sets of cities are bits."""

    pace: float
    """The count usually grows by so much in a turn."""
    cities: int = 0
    """These cities matter to the count, and light up when the mission is pointed at."""
    destinations: int = 0
    """Any delivery to one of these raises the count."""


def mission_points(position: Counted, seat: int, mission: Mission) -> int:
    return mission.worth(mission_count(position, seat, mission))


def mission_count(position: Counted, seat: int, mission: Mission) -> int:
    match mission.counts:
        case Counts.CITIES:
            return (position.present[seat] & mission.cities).bit_count()
        case Counts.DELIVERIES:
            return position.delivered[seat].count(mission.good)
        case Counts.NETWORK:
            return position.board.routes.largest_group(position.present[seat])
        case Counts.UPGRADES:
            return position.upgrades[seat]
        case Counts.CITY_CARDS:
            return len(position.city_cards[seat])
        case _:
            assert_never(mission.counts)


def raising_cities(position: Counted, seat: int, mission: Mission) -> int:
    """Returns the cities to which a delivery raises a mission's count, if it carries any good that is named."""
    present, routes = position.present[seat], position.board.routes
    match mission.counts:
        case Counts.CITIES:
            return mission.cities & ~present
        case Counts.DELIVERIES:
            return (1 << len(position.board.cities)) - 1
        case Counts.NETWORK:
            largest, beside = routes.largest_group(present), members(routes.around(present) & ~present)
            return sum(1 << city for city in beside if routes.largest_group(present | 1 << city) > largest)
        case Counts.UPGRADES:
            return position.nearly_upgraded()
        case Counts.CITY_CARDS:
            return 0
        case _:
            assert_never(mission.counts)


def prospect(position: Counted, seat: int, mission: Mission) -> Prospect:
    match mission.counts:
        case Counts.CITIES:
            missing = mission.cities & ~position.present[seat] & ~position.finished
            pace = missing.bit_count() * min(1.1 / len(position.board.cities), 1 / 12)
            return Prospect(pace, mission.cities, destinations=missing)
        case Counts.DELIVERIES:
            return Prospect(pace=0.28)
        case Counts.NETWORK:
            return Prospect(pace=0.35, cities=position.present[seat])
        case Counts.UPGRADES:
            return Prospect(pace=0.42, cities=position.nearly_upgraded(), destinations=position.nearly_upgraded())
        case Counts.CITY_CARDS:
            return Prospect(pace=0.15, cities=position.bonus_cities(seat))
        case _:
            assert_never(mission.counts)
