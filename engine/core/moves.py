"""A whole turn, or what is left of one, or a choice between turns, as one move."""

from __future__ import annotations

from typing import Final

from engine.core.c_types import Few, exposed

NOTHING: Final = -2
"""For a city or a mission. It is not -1, which is the blank city card."""

DELIVERS: Final = 0
RESTOCKS: Final = 1
DRAWS: Final = 2
TAKES_CARD: Final = 3
STARTS: Final = 4
GOES_ON: Final = 5
"""With a turn that has begun, or with the choice of a first mission."""


class Holdings:
    """All of a seat that its payment and its steps change."""

    hand: Few
    nodes: Few
    track_points: int
    cities_due: int
    """The city cards that it has won and not yet chosen."""
    missions_due: int

    def __init__(self) -> None:
        self.hand = [0] * 3
        self.nodes = [0] * 3
        self.track_points = self.cities_due = self.missions_due = 0

    @exposed
    def copy_from(self, other: Holdings) -> None:
        for kind in range(3):
            self.hand[kind] = other.hand[kind]
            self.nodes[kind] = other.nodes[kind]
        self.track_points = other.track_points
        self.cities_due = other.cities_due
        self.missions_due = other.missions_due

    def tie_break(self) -> int:
        """Of equal scores, the greater wins."""
        return self.hand[0] + self.hand[1] + self.hand[2]

    def equals(self, other: Holdings) -> bool:
        for kind in range(3):
            if self.hand[kind] != other.hand[kind] or self.nodes[kind] != other.nodes[kind]:
                return False
        due = self.cities_due == other.cities_due and self.missions_due == other.missions_due
        return due and self.track_points == other.track_points


class WholeMove:
    """It turns up nothing: the city cards and missions that it wins stay due, and later moves choose them."""

    does: int
    origin: int
    """Also the city that is restocked or started in, and the kind of card that is taken."""
    destination: int
    paid: Few
    lanes: Few
    """For each track, a bit for each crossing that the marker passes, the first lowest, set for the lower lane."""
    city: int
    """A card of the display, for the first one that is due."""
    mission: int
    """One of those on offer."""
    after: Holdings

    def __init__(self) -> None:
        self.paid = [0] * 3
        self.lanes = [0] * 3
        self.after = Holdings()
        self.reset(GOES_ON, NOTHING)

    def reset(self, does: int, origin: int) -> None:
        self.does, self.origin = does, origin
        self.destination = self.city = self.mission = NOTHING
        for kind in range(3):
            self.paid[kind] = self.lanes[kind] = 0

    @exposed
    def copy_from(self, other: WholeMove) -> None:
        self.does, self.origin, self.destination = other.does, other.origin, other.destination
        self.city, self.mission = other.city, other.mission
        for kind in range(3):
            self.paid[kind] = other.paid[kind]
            self.lanes[kind] = other.lanes[kind]
        self.after.copy_from(other.after)
