"""The kinds of mission. Every `match` on one is exhaustive, so mypy lists what a new kind needs."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Literal, assert_never

from engine.pieces import Good

if TYPE_CHECKING:
    from engine.position import Position


class Counts(Enum):
    """What a mission counts. The values are the words of an edition."""

    CITIES = "cities"
    DELIVERIES = "deliveries"
    NETWORK = "network"
    UPGRADES = "upgrades"
    CITY_CARDS = "city_cards"

    @property
    def needs(self) -> Literal["cities", "good"] | None:
        """The field that a mission of this kind has besides its points."""
        match self:
            case Counts.CITIES:
                return "cities"
            case Counts.DELIVERIES:
                return "good"
            case Counts.NETWORK | Counts.UPGRADES | Counts.CITY_CARDS:
                return None
            case _:
                assert_never(self)


@dataclass(frozen=True, slots=True)
class Mission:
    id: str
    counts: Counts
    points: tuple[int, ...]
    cities: int = 0
    """The listed cities, as a set of bits."""
    good: Good | None = None

    def worth(self, count: int) -> int:
        return self.points[min(count, len(self.points) - 1)]


def mission_points(position: Position, seat: int, mission: Mission) -> int:
    return mission.worth(mission_count(position, seat, mission))


def mission_count(position: Position, seat: int, mission: Mission) -> int:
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
