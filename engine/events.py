"""What happened when an action was played. No event holds a secret, so every seat may see them all.

Cities are indices into the board.
"""

from dataclasses import dataclass

from engine.pieces import Cards, Good, Kind, Lane, Space, Triple
from engine.routes import Route


@dataclass(frozen=True, slots=True)
class Delivery:
    """A cube moves, and a post fills the demand. `View.preview` gives the same before it is played."""

    seat: int
    origin: int
    destination: int
    good: Good
    cards: Cards
    route: Route
    steps: Triple
    """The steps of the paid cards that each marker can take before its track ends."""
    origin_bonus: bool
    destination_bonus: bool
    flawless: bool
    upgrade: int | None
    """The level that the destination rises to."""

    @property
    def bonus_steps(self) -> int:
        return self.origin_bonus + self.destination_bonus + self.flawless


@dataclass(frozen=True, slots=True)
class CityUpgraded:
    seat: int
    city: int
    level: int


@dataclass(frozen=True, slots=True)
class SpaceEntered:
    seat: int
    kind: Kind
    position: int
    """The marker's position afterwards."""
    lane: Lane
    space: Space


@dataclass(frozen=True, slots=True)
class StepsLost:
    """Steps are lost beyond the end of a track. `kind` is None for bonus steps."""

    seat: int
    kind: Kind | None
    count: int


@dataclass(frozen=True, slots=True)
class CardGained:
    """A seat gains a transport card: from the space just entered, from its place in the order, or from `draw`."""

    seat: int
    kind: Kind


@dataclass(frozen=True, slots=True)
class CityCardTaken:
    seat: int
    city: int
    slot: int
    replacement: int
    """The card turned up in its slot of the display. Either may be `BLANK`, as this one is until it is named."""


@dataclass(frozen=True, slots=True)
class CityTurnedUp:
    """In an open record, the card that refills the display is named."""

    seat: int
    city: int
    slot: int


@dataclass(frozen=True, slots=True)
class MissionsDrawn:
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class MissionKept:
    seat: int
    mission: int | None = None
    """The mission is None unless kept missions are public."""


@dataclass(frozen=True, slots=True)
class MissionsShown:
    """At the end of an open record, a seat shows the missions that were not known."""

    seat: int
    missions: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class StartChosen:
    seat: int
    city: int


@dataclass(frozen=True, slots=True)
class TurnLost:
    """No delivery was possible. The player restocked a city, or drew cards if that is None."""

    seat: int
    restocked: int | None


@dataclass(frozen=True, slots=True)
class RoundStarted:
    round: int
    order: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]


Event = (
    Delivery
    | CityUpgraded
    | SpaceEntered
    | StepsLost
    | CardGained
    | CityCardTaken
    | CityTurnedUp
    | MissionsDrawn
    | MissionKept
    | MissionsShown
    | StartChosen
    | TurnLost
    | RoundStarted
    | GameEnded
)
