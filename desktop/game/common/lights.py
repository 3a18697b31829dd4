"""The cities that light up while something is pointed at."""

from typing import NamedTuple, assert_never

from engine import View
from engine.missions import Counts
from engine.pieces import Good, members


class Lights(NamedTuple):
    cities: int
    """A set of bits."""
    good: Good | None = None
    """The good that they supply or want, if that is why they are lit."""


def good_lights(view: View, good: Good) -> Lights:
    suppliers = sum(1 << city for city in members(view.stocked) if view.supply[city] == good)
    return Lights(suppliers | view.wanted[good], good)


def mission_lights(view: View, seat: int, index: int) -> Lights:
    """The cities that a mission lists, or else those that matter to its count."""
    mission = view.board.missions[index]
    match mission.counts:
        case Counts.CITIES:
            return Lights(mission.cities)
        case Counts.DELIVERIES:
            assert mission.good is not None
            return good_lights(view, mission.good)
        case Counts.NETWORK:
            return Lights(view.present[seat])
        case Counts.UPGRADES:
            return Lights(view.nearly_upgraded())
        case Counts.CITY_CARDS:
            return Lights(view.bonus_cities(seat))
        case _:
            assert_never(mission.counts)
