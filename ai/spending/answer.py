"""What the search for a better card spending tells."""

from __future__ import annotations

from dataclasses import dataclass

from engine.actions import Action
from engine.events import SpaceEntered
from engine.pieces import Triple


@dataclass(frozen=True, slots=True)
class SpentTurn:
    """One of a seat's turns, in one game."""

    index: int
    """The number of its first action in that game, from 0."""
    actions: tuple[Action, ...]
    entered: tuple[SpaceEntered, ...]
    """Each with its track, position and lane."""
    markers: Triple
    """After the turn."""

    @property
    def points(self) -> int:
        return sum(each.space.points for each in self.entered)


@dataclass(frozen=True, slots=True)
class Spending:
    seat: int
    actions: tuple[Action, ...]
    """A whole legal game, of all seats. Without a gain, it is the one that was played."""
    gain: int
    proved: bool
    """That no such game gains more."""
    played: tuple[SpentTurn, ...]
    better: tuple[SpentTurn, ...]
    """The same turns as `played`, in the game of `actions`."""
