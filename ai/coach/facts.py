"""What the coach answers. It is data, which the window words. Cities and missions are indices into the board."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from engine import Action
from engine.events import Delivery
from engine.pieces import Cards, Good, Kind


class Why(Enum):
    """Each value says in plain English what the fields of `Reason` mean."""

    UPGRADES = "upgrades {city} to level {count}, for {points} points"
    SCORES = "scores {points} points on the tracks"
    POSTS_AT_OWN_CARD = "puts a post in {city}, whose card scores {points} more points"
    ADVANCES_MISSION = "takes the mission {mission} to a count of {count}, for {points} more points"
    TAKES_CITY_CARD = "takes the card of {city}, worth {points} points now"
    EARNS_BONUS = "earns {count} bonus steps"
    WINS_CARD_FOR = "wins the {kind} card that the next turn needs for {city}"
    WINS_CARDS = "wins {count} transport cards"
    OPENS_ORIGIN = "puts a post in {city}, from which the next turn sends {good}"
    DRAWS_MISSION = "draws a mission"
    MOVES_MARKER = "moves the {kind} marker to position {count}"
    PLACES_POST = "puts a post in {city}"
    KEEPS_MISSION = "keeps the mission {mission}, whose count is {count} now, worth {points} points"
    RESTOCKS = "restocks {city} with {count} cubes of {good}"
    STARTS = "starts in {city}, which holds {count} cubes of {good}"


@dataclass(frozen=True, slots=True)
class Reason:
    why: Why
    city: int | None = None
    """For TAKES_CITY_CARD, it may be `BLANK`."""
    mission: int | None = None
    good: Good | None = None
    kind: Kind | None = None
    count: int = 0
    points: int = 0


@dataclass(frozen=True, slots=True)
class PlannedTurn:
    """A turn of a plan as the engine played it. The first may be the rest of a turn, or a choice between turns."""

    delivery: Delivery | None
    """With its route, the cards that it spends and its bonus steps."""
    restocked: int | None
    won: Cards
    """From the tracks, from drawing, or by choice; not the card that a place in the order gives by itself."""
    points: int
    """What it adds to the score, without any card that is not turned up yet."""


@dataclass(frozen=True, slots=True)
class Hint:
    actions: tuple[Action, ...]
    """To play now, in order: the turn, as far as the first card that it turns up. Never empty."""
    turns: tuple[PlannedTurn, ...]
    """This turn first. The later ones hold only if no opponent spoils them."""
    reasons: tuple[Reason, ...]
    """The weightiest first; never empty."""
    win_chance: float
    lead: float
    """The points by which the seat can expect to end ahead."""
    turn: tuple[Action, ...] = ()
    """The whole turn that the reasons describe. Past `actions`, it has stand-ins for the cards to be turned up."""


class Grade(Enum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_GRADES = ((0.2, Grade.BLUNDER), (0.1, Grade.MISTAKE), (0.05, Grade.INACCURACY))
_NEGLIGIBLE = 0.005
_ACCEPTED = 0.03


@dataclass(frozen=True, slots=True)
class Verdict:
    """A move beside the best one, both judged by what the seat could see."""

    played: Hint
    best: Hint
    loss: float
    """Of win chance, from 0 to 1."""
    lost_points: float
    """Of expected lead. It still shows where the game is already decided."""
    lost_units: float
    """The same on the scale of Europe's points."""

    @property
    def grade(self) -> Grade:
        fine = Grade.BEST if self.loss < _NEGLIGIBLE and self.lost_units < 0.25 else Grade.GOOD
        return next((grade for least, grade in _GRADES if self.loss >= least), fine)

    @property
    def about_as_good(self) -> bool:
        """Whether a puzzle accepts the move."""
        return self.loss < _ACCEPTED and self.lost_units < 2


@dataclass(frozen=True, slots=True)
class TurnReview:
    """A turn, or a choice of set-up or upkeep."""

    index: int
    """Of its first action in the record."""
    seat: int
    played: tuple[Action, ...]
    best: tuple[Action, ...]
    """As played up to `shown_from`, and then the better way, as far as the next card that it would turn up."""
    verdict: Verdict
    """Its loss is the whole turn's. Its hints start from the position after `shown_from` actions."""
    shown_from: int
    """It is `index`, unless the worst choice came after a card was turned up within the turn."""
    win_chances: tuple[float, ...]
    """For each seat, afterwards. They count the missions only if the game is finished."""
