"""What the planner tells about a goal."""

from __future__ import annotations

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
    """With `HIDDEN_CITY` and `HIDDEN_MISSION` for cards not yet seen. A card chosen in upkeep ends the turn before."""
    delivery: Delivery | None
    """With its route, to draw. None for a lost turn."""
    entered: tuple[SpaceEntered, ...]
    hand: Triple
    """When the next turn of the plan begins, or the plan ends."""


@dataclass(frozen=True, slots=True)
class GoalPlan:
    status: GoalStatus
    turns: tuple[GoalTurn, ...] = ()
    """The mover's own. Empty unless a way is found, and for a goal that is already reached."""
    proved: bool = False
    """That fewer turns will not do, or that none will, whichever cards are turned up."""
    proved_without_luck: bool = False
    """The same, if no city card that is still hidden gives a bonus step."""

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(action for turn in self.turns for action in turn.actions)
