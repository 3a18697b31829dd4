"""What the coach answers. It is data, which the window words. Cities and missions are indices into the board."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum
from math import floor
from statistics import fmean, stdev

from engine import Action
from engine.events import Delivery
from engine.pieces import Cards, Good, Kind, Lane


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
    SENDS = "sends {good} from {city}"
    TAKES_LANE = "takes the {lane} lane of the {kind} track"
    # The rest are warnings.
    GIVES_POINTS = "gives the seat {seat} {points} points in {city}"
    LEAVES_UPGRADE = "leaves it to the seat {seat} to upgrade {city} to level {count}"
    SUPPLIES_RIVAL = "gives the seat {seat} {good} to send from {city}"
    MAY_BE_FORESTALLED = "needs {city} next turn, where the seat {seat} may deliver {good} first"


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
    lane: Lane | None = None
    seat: int | None = None


class Source(IntEnum):
    """Of a lead."""

    TRACKS = 0
    LEVEL3 = 1
    CITY_CARDS = 2
    MISSIONS = 3
    RIVALS = 4


@dataclass(frozen=True, slots=True)
class Gain:
    """Something that a plan brings off the tracks."""

    source: Source
    amount: int
    """Points, or the rise of a mission's count. Without a mission, `MISSIONS` stands for one that is drawn."""
    city: int | None = None
    mission: int | None = None


@dataclass(frozen=True, slots=True)
class MissionOutlook:
    mission: int
    points: int
    """What it scores in the end, on average, when the game is played out."""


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
    """The figures that are shown are rounded here, once, so that all their differences and sums agree."""

    actions: tuple[Action, ...]
    """To play now, in order: the turn, as far as the first card that it turns up. Never empty."""
    turn: tuple[Action, ...]
    """The whole turn that the reasons describe. Past `actions`, it has stand-ins for the cards to be turned up."""
    plan: tuple[Action, ...]
    """That turn, and the seat's later ones."""
    turns: tuple[PlannedTurn, ...]
    """This turn first. The later ones hold only if no opponent spoils them."""
    lanes: tuple[Kind, ...]
    """The track of each choice of a lane in `turn`."""
    reasons: tuple[Reason, ...]
    """The weightiest first; never empty."""
    warnings: tuple[Reason, ...]
    prospects: tuple[MissionOutlook, ...]
    """Of the missions that this turn keeps or advances."""
    gains: tuple[Gain, ...]
    posts: tuple[int, ...]
    """The seat's, when the plan ends."""
    replies: tuple[Delivery, ...]
    """What the rivals will probably deliver next."""
    win_chance: float
    """In whole percents."""
    lead: float
    """The points by which the seat can expect to end ahead, in tenths."""
    sources: tuple[float, ...]
    """The final points to expect by `Source`, with the rivals' negative. They add up to the lead."""
    worth: float
    """What moves are ranked by: the lead, with the win chance added at tycoon's rate."""
    by_determinisation: tuple[float, ...]
    """The worth under each guess at the hidden cards."""
    unit: float
    """The points that weigh as much as one of Europe's."""
    first_answer: bool
    """Whether it comes from a short search, and may still change."""

    def too_close_to(self, other: Hint) -> bool:
        """Whether the two differ little, and by no more than the guesses at the hidden cards could account for."""
        if round(abs(self.win_chance - other.win_chance), 2) >= _ACCEPTED or abs(self.lead - other.lead) >= self.unit:
            return False
        gaps = [own - theirs for own, theirs in zip(self.by_determinisation, other.by_determinisation, strict=True)]
        error = stdev(gaps) / len(gaps) ** 0.5 if gaps[1:] else 0.0
        return abs(fmean(gaps)) <= max(2 * error, _FEW_UNITS * self.unit)


class Grade(Enum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_GRADES = ((0.2, Grade.BLUNDER), (0.1, Grade.MISTAKE), (0.05, Grade.INACCURACY))
_ROUNDING = 0.01
_FEW_UNITS = 0.25
_ACCEPTED = 0.03


def _grade(loss: float, lost_units: float) -> Grade:
    fine = Grade.BEST if loss <= _ROUNDING and lost_units < _FEW_UNITS else Grade.GOOD
    return next((grade for least, grade in _GRADES if loss >= least), fine)


@dataclass(frozen=True, slots=True)
class Verdict:
    """A move beside tycoon's, both judged by what the seat could see."""

    played: Hint
    best: Hint
    """Tycoon's move. It is `played` itself if that comes to the same."""
    runner_up: Hint | None = None
    """In that case, the next best, if there is a choice."""

    @property
    def outdoes(self) -> bool:
        """Whether the move proves better than tycoon's, which had not followed it so far. It then loses nothing."""
        return self.played.worth > self.best.worth

    @property
    def too_close(self) -> bool:
        return self.played != self.best and self.played.too_close_to(self.best)

    @property
    def loss(self) -> float:
        """Of win chance, from 0 to 1."""
        return 0.0 if self.outdoes else max(round(self.best.win_chance - self.played.win_chance, 2), 0.0)

    @property
    def lost_points(self) -> float:
        """Of expected lead. It still shows where the game is already decided."""
        return 0.0 if self.outdoes else max(round(self.best.lead - self.played.lead, 1), 0.0)

    @property
    def lost_worth(self) -> float:
        """In units."""
        return 0.0 if self.outdoes else (self.best.worth - self.played.worth) / self.best.unit

    @property
    def grade(self) -> Grade:
        return _grade(self.loss, self.lost_points / self.best.unit)

    @property
    def about_as_good(self) -> bool:
        """Whether a puzzle accepts the move."""
        return self.loss < _ACCEPTED and self.lost_points < 2 * self.best.unit


@dataclass(frozen=True, slots=True)
class TurnReview:
    """A turn, or a choice of set-up or upkeep."""

    index: int
    """Of its first action in the record."""
    seat: int
    played: tuple[Action, ...]
    parts: tuple[tuple[int, Verdict], ...]
    """Each with the number of actions before it. A new one begins wherever a card was turned up."""
    win_chances: tuple[float, ...]
    """For each seat, afterwards. They count the missions only if the game is finished."""
    forced: bool
    """Whether it left no choice."""

    @property
    def shown_from(self) -> int:
        """Where the worst part begins."""
        return max(self.parts, key=lambda part: (part[1].loss, part[1].lost_points))[0]

    @property
    def verdict(self) -> Verdict:
        """On the worst part."""
        return dict(self.parts)[self.shown_from]

    @property
    def loss(self) -> float:
        return min(round(sum(part.loss for _, part in self.parts), 2), 1.0)

    @property
    def lost_points(self) -> float:
        return round(sum(part.lost_points for _, part in self.parts), 1)

    @property
    def grade(self) -> Grade:
        return _grade(self.loss, self.lost_points / self.verdict.best.unit)

    @property
    def best(self) -> tuple[Action, ...]:
        """As played up to `shown_from`, and then the better way, as far as the next card that it would turn up."""
        if not (self.loss or self.lost_points):
            return self.played
        return self.played[: self.shown_from - self.index] + self.verdict.best.actions


def rounded_together(values: Sequence[float], digits: int, total: float | None = None) -> tuple[float, ...]:
    """Each is rounded up or down, the nearest ones up, so that their sum is the rounded total."""
    scale = 10**digits
    wholes = [floor(value * scale) for value in values]
    missing = round(round(sum(values) if total is None else total, digits) * scale) - sum(wholes)
    for place in sorted(range(len(values)), key=lambda place: wholes[place] - values[place] * scale)[:missing]:
        wholes[place] += 1
    return tuple(whole / scale for whole in wholes)
