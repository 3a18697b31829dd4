"""The cities that light up while something is pointed at."""

from typing import NamedTuple

from engine import View
from engine.missions import prospect
from engine.pieces import Good, members


class Lights(NamedTuple):
    cities: int
    """The cities, as a set of bits."""
    good: Good | None = None
    """The good that they supply or want, if that is why they are lit."""
    seat: int | None = None
    """The player whose empire comes forward, if they are lit for its posts."""


def good_lights(view: View, good: Good) -> Lights:
    suppliers = sum(1 << city for city in members(view.stocked) if view.supply[city] == good)
    return Lights(suppliers | view.wanted[good], good)


def mission_lights(view: View, seat: int, index: int) -> Lights:
    """Returns the cities of a mission's good, or else those that matter to its count."""
    mission = view.board.missions[index]
    return Lights(prospect(view, seat, mission).cities) if mission.good is None else good_lights(view, mission.good)
