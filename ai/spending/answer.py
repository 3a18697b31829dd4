"""What the search for a better card spending tells."""

from dataclasses import dataclass

from engine.actions import Action
from engine.events import SpaceEntered
from engine.pieces import Triple


@dataclass(frozen=True, slots=True)
class SpentTurn:
    """This is one of a seat's turns, in one game."""

    index: int
    """Its first action has this number in that game, from 0."""
    actions: tuple[Action, ...]
    entered: tuple[SpaceEntered, ...]
    markers: Triple
    """The markers stand here after the turn."""

    @property
    def points(self) -> int:
        return sum(each.space.points for each in self.entered)


@dataclass(frozen=True, slots=True)
class Spending:
    seat: int
    actions: tuple[Action, ...]
    """These make a whole legal game, of all seats. Without a gain, it is the one that was played."""
    gain: int
    proved: bool
    """If so, no such game gains more."""
    played: tuple[SpentTurn, ...]
    better: tuple[SpentTurn, ...]
    """These are the same turns as `played`, in the game of `actions`."""
