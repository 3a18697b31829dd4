"""The core's move, which is a whole turn, the rest of a turn, or a choice between turns."""

from __future__ import annotations

from typing import Final

from engine.core.c_types import Few, exposed
from engine.core.tables import KIND_COUNT

NOTHING: Final = -2
"""It stands for no city or no mission. It is not -1, which is the blank city card."""

DELIVERS: Final = 0
RESTOCKS: Final = 1
DRAWS: Final = 2
TAKES_CARD: Final = 3
STARTS: Final = 4
GOES_ON: Final = 5
"""The move goes on with a turn that has begun, or chooses a first mission."""


class Holdings:
    """The part of a seat that its payment and its steps change."""

    track_points: int
    cities_due: int
    """The number of city cards that the seat has won and not yet chosen."""
    missions_due: int

    def __init__(self) -> None:
        self.hand: Few = [0] * KIND_COUNT
        self.nodes: Few = [0] * KIND_COUNT
        self.track_points = self.cities_due = self.missions_due = 0

    @exposed
    def copy_from(self, other: Holdings) -> None:
        for kind in range(KIND_COUNT):
            self.hand[kind] = other.hand[kind]
            self.nodes[kind] = other.nodes[kind]
        self.track_points = other.track_points
        self.cities_due = other.cities_due
        self.missions_due = other.missions_due

    def tie_break(self) -> int:
        """Returns the number of cards in the hand, which decides between equal scores."""
        return self.hand[0] + self.hand[1] + self.hand[2]

    def equals(self, other: Holdings) -> bool:
        for kind in range(KIND_COUNT):
            if self.hand[kind] != other.hand[kind] or self.nodes[kind] != other.nodes[kind]:
                return False
        due = self.cities_due == other.cities_due and self.missions_due == other.missions_due
        return due and self.track_points == other.track_points


class WholeMove:
    """A move turns up nothing: the city cards and missions that it wins stay due, and later moves choose them."""

    does: int
    origin: int
    """It also holds the city that is restocked or started in, or the kind of card that is taken."""
    destination: int
    city: int
    """The card of the display that is taken as the first one due."""
    mission: int
    """The mission that is kept of those on offer."""

    def __init__(self) -> None:
        self.paid: Few = [0] * KIND_COUNT
        self.lanes: Few = [0] * KIND_COUNT
        """For each track, bit i is set if the marker takes the lower lane at the i-th crossing that it passes."""
        self.after = Holdings()
        self.reset(GOES_ON, NOTHING)

    def reset(self, does: int, origin: int) -> None:
        self.does, self.origin = does, origin
        self.destination = self.city = self.mission = NOTHING
        for kind in range(KIND_COUNT):
            self.paid[kind] = self.lanes[kind] = 0

    @exposed
    def copy_from(self, other: WholeMove) -> None:
        self.does, self.origin, self.destination = other.does, other.origin, other.destination
        self.city, self.mission = other.city, other.mission
        for kind in range(KIND_COUNT):
            self.paid[kind] = other.paid[kind]
            self.lanes[kind] = other.lanes[kind]
        self.after.copy_from(other.after)

    def equals(self, other: WholeMove) -> bool:
        """Tells whether the two lead to the same position."""
        on_map = self.does == other.does and self.origin == other.origin and self.destination == other.destination
        return on_map and self.city == other.city and self.mission == other.mission and self.after.equals(other.after)
