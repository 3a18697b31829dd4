"""What the planner's heuristics expect of each kind of mission."""

from __future__ import annotations

from typing import NamedTuple, assert_never

from engine.missions import Counts, Mission
from engine.position import Position


class Prospect(NamedTuple):
    pace: float
    """How fast the count usually grows, in a turn."""
    destinations: int = 0
    """The cities to which any delivery raises it."""


def prospect(position: Position, seat: int, mission: Mission) -> Prospect:
    match mission.counts:
        case Counts.CITIES:
            missing = mission.cities & ~position.present[seat] & ~position.finished
            return Prospect(missing.bit_count() * min(1.1 / len(position.board.cities), 1 / 12), missing)
        case Counts.DELIVERIES:
            return Prospect(0.28)
        case Counts.NETWORK:
            return Prospect(0.35)
        case Counts.UPGRADES:
            return Prospect(0.42, position.nearly_upgraded())
        case Counts.CITY_CARDS:
            return Prospect(0.15)
        case _:
            assert_never(mission.counts)
