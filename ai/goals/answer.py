"""What the planner tells about a goal."""

from dataclasses import dataclass
from enum import Enum
from typing import Final

from engine.actions import Action, Keep, TakeCity
from engine.events import Delivery, SpaceEntered
from engine.pieces import Triple

HIDDEN_CITY: Final = TakeCity("?")
HIDDEN_MISSION: Final = Keep("?")


class GoalStatus(Enum):
    FOUND = "found"
    IMPOSSIBLE = "impossible"
    """No legal play reaches the goal while the opponents pass, whichever cards are turned up."""
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class GoalTurn:
    actions: tuple[Action, ...]
    """A card not yet seen is `HIDDEN_CITY` or `HIDDEN_MISSION`. A card chosen in upkeep ends the turn before."""
    delivery: Delivery | None
    """It is None for a lost turn."""
    entered: tuple[SpaceEntered, ...]
    hand: Triple
    """The mover holds this when the next turn of the plan begins, or the plan ends."""


@dataclass(frozen=True, slots=True)
class GoalPlan:
    status: GoalStatus
    turns: tuple[GoalTurn, ...] = ()
    """These are the mover's own. There are none if no way is found, or if the goal is already reached."""
    proved: bool = False
    """If so, fewer turns will not do, or none will, whichever cards are turned up."""
    proved_without_luck: bool = False
    """This says the same, provided that no city card that is still hidden gives a bonus step."""

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(action for turn in self.turns for action in turn.actions)
