"""The ideas that players think in, and the comparison of two moves by them, as data that the wording puts in words."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from engine.lookahead.line import ExpectedLine
from engine.lookahead.targets import Target
from engine.pieces import Good, Kind, Lane, Space


class Idea(Enum):
    """Reviews and puzzles store the values, so these never change."""

    FINISH_CITY = "finish-city"
    OWN_CARD = "own-card"
    CITY_CARD = "city-card"
    BONUS_STEPS = "bonus-steps"
    FLAWLESS = "flawless"
    LONG_HAUL = "long-haul"
    PAYS_BACK = "pays-back"
    LANE = "lane"
    REACH_REWARD = "reach-reward"
    CARD_SHORT = "card-short"
    NEW_GOODS = "new-goods"
    TURN_ORDER = "turn-order"
    FORESTALL = "forestall"
    OPENS_FOR_RIVAL = "opens-for-rival"
    MISSION_STEP = "mission-step"
    MISSION_CHOICE = "mission-choice"


_OF_CITY_CARDS = Idea.OWN_CARD, Idea.CITY_CARD, Idea.LANE, Idea.REACH_REWARD
"""Where these ideas name a city, they mean its card."""


class Claim(Enum):
    """The forms that the ideas take. Each value says what the fields of `Argument` mean, about the better move."""

    FINISHES = Idea.FINISH_CITY, "takes {city} to level 3 with {count} posts, for {amount}"
    WILL_FINISH = Idea.FINISH_CITY, "is the first of {count} deliveries that finish {city}, {amount} for {prize}"
    BUILDS = Idea.FINISH_CITY, "makes {amount} in {city}, worth {prize} after {count} more deliveries there"
    FEEDS_FINISH = Idea.FINISH_CITY, "gets the {good} in {origin} that later finishes {city}, {amount} for {prize}"
    POST_AT_CARD = Idea.OWN_CARD, "delivers to {city}, whose card the seat holds, for {prize} and {amount} bonus steps"
    POSTS_AT_CARD = Idea.OWN_CARD, "goes on to {count} posts in {city}, whose card then scores {amount}"
    CARD_PAYS = Idea.CITY_CARD, "takes the card of {city}, where the seat has {count} posts, for {amount}"
    CARD_WILL_PAY = Idea.CITY_CARD, "takes the card of {city}, which later earns {amount} bonus steps and {prize}"
    STARS = Idea.BONUS_STEPS, "earns a bonus step for {city} and for any {origin}, for {amount} steps and {prize}"
    STARS_AHEAD = Idea.BONUS_STEPS, "goes to {city}, which {count} turns use again, for {amount} bonus steps in all"
    FLAWLESS = Idea.FLAWLESS, "upgrades {city} with the last cube of {origin}, for {amount} steps and {prize}"
    FLAWLESS_NEXT = Idea.FLAWLESS, "makes the next delivery, from {origin} to {city}, flawless, for {prize}"
    SPENDS = Idea.LONG_HAUL, "pays {count} cards to reach {city}, for {amount} steps and {prize}"
    WINS_BACK = Idea.PAYS_BACK, "pays {count} cards to reach {city}, wins {prize}, and leaves {amount} in hand"
    LANE_HOLDS = Idea.LANE, "takes this {lane} of the {kind} track, which holds {amount}"
    LANE_PAYS = Idea.LANE, "takes this {lane} of the {kind} track, and collects {amount} there within {count} turns"
    REACHES = Idea.REACH_REWARD, "takes the {kind} marker to {amount}"
    WILL_REACH = Idea.REACH_REWARD, "moves the {kind} marker on, which collects {amount} within {count} turns"
    KEEPS_CARD = Idea.CARD_SHORT, "leaves the {kind} card that the next turn needs from {origin} to {city}, for {prize}"
    KEEPS_TURN = Idea.CARD_SHORT, "leaves a delivery from {origin} to {city} next turn, where the other leaves none"
    OPENS_GOODS = Idea.NEW_GOODS, "gets the {good} in {origin} that the next turn sends to {city}, for {prize}"
    SAVES_CUBE = Idea.NEW_GOODS, "leaves the last {good} in {origin} for the next turn to {city}, for {prize}"
    GOES_EARLIER = (
        Idea.TURN_ORDER,
        "plays before {seat} next round, and so gets to the cube or the demand in {city} first, for {prize}",
    )
    CAN_WAIT = Idea.FORESTALL, "delivers to {city}, which {seat} would spoil, while {origin} can be served later"
    TAKES_DEMAND = Idea.FORESTALL, "fills the demand for {good} in {city} that would give {seat} {prize}"
    TAKES_CUBES = Idea.FORESTALL, "leaves no {good} in {origin}, which would give {seat} {prize}"
    STRANDS = Idea.FORESTALL, "takes the cubes of {origin} or the demand of {city}, and {seat} has no delivery left"
    TAKES_CARD = Idea.FORESTALL, "takes the card of {city}, which would give {seat} {prize}"
    # These are about the worse move.
    GIVES_POINTS = Idea.OPENS_FOR_RIVAL, "the other finishes {city}, for {prize} to {seat} and {amount} to the mover"
    LEAVES_UPGRADE = Idea.OPENS_FOR_RIVAL, "the other lets {seat} take {city} to level {count}, for {prize}"
    GIVES_GOODS = Idea.OPENS_FOR_RIVAL, "the other stocks {origin} with {good}, which gives {seat} {prize}"
    GIVES_DEMAND = Idea.OPENS_FOR_RIVAL, "the other makes {city} want {good}, which gives {seat} {prize}"
    # These name one of the mover's secrets.
    RAISES_MISSION = Idea.MISSION_STEP, "raises the count of {mission} to {count}, by any {city}, which pays {amount}"
    WILL_RAISE = Idea.MISSION_STEP, "is a step of {mission}, by any {city}, to a count of {count}, which pays {amount}"
    FEEDS_MISSION = Idea.MISSION_STEP, "leaves the {good} in {origin} that takes {mission} to {count}, for {amount}"
    MISSION_FITS = Idea.MISSION_CHOICE, "keeps {mission}, which counts {count} already, and pays {amount}"
    MISSION_WILL_FIT = Idea.MISSION_CHOICE, "keeps {mission}, which the next turns take to {count}, for {amount}"

    @property
    def idea(self) -> Idea:
        idea: Idea = self.value[0]
        return idea


class Quantity(Enum):
    POINTS = auto()
    STEPS = auto()
    BONUS_STEPS = auto()
    CARDS = auto()
    CITY_CARDS = auto()
    MISSIONS = auto()
    POSTS = auto()

    def given_by(self, space: Space) -> int:
        """Returns how many of these a space of a track gives."""
        gives = {
            Quantity.CARDS: space.card is not None,
            Quantity.CITY_CARDS: space.city,
            Quantity.MISSIONS: space.mission,
        }
        return int(gives.get(self, space.points))


class Amount(NamedTuple):
    quantity: Quantity
    own: int
    other: int | None = None
    """The worse move has so many, if the two can be compared."""


@dataclass(frozen=True, slots=True)
class Argument:
    """Something that holds for the better move and not for the worse. Cities and missions are indices."""

    claim: Claim
    worth: float
    """It accounts for about so many of the points between the two moves."""
    turns: int = 1
    """It has shown by the end of so many of the mover's own turns."""
    replies: int = 0
    """If it shows in what `seat` does, it has shown after so many of that rival's turns."""
    city: int | None = None
    origin: int | None = None
    good: Good | None = None
    kind: Kind | None = None
    lane: Lane | None = None
    mission: int | None = None
    seat: int | None = None
    count: int = 0
    amount: Amount | None = None
    prize: tuple[Amount, ...] = ()
    """What a turn wins."""
    spaces: tuple[Target, ...] = ()
    holds_card: bool = False
    """Whether it adds to the point that the mover has the card of the city, for its points or its bonus steps."""

    @property
    def names_points(self) -> bool:
        """Tells whether its main figure is points, which need no word on what they are good for."""
        in_points = self.amount is not None and self.amount.quantity is Quantity.POINTS
        return in_points or self.claim.idea in (Idea.FINISH_CITY, Idea.CITY_CARD)


class Temptation(NamedTuple):
    """What the worse move brings clearly more of at once."""

    amount: Amount
    """It brings so many more than the better move, or so many in all if they can wait."""
    city: int | None
    """Its destination, if the better move has another."""
    waits: bool = False
    """Whether the better line scores these points in that city later."""


class LineOutcome(NamedTuple):
    """By how many steps and points, those of missions included, the better line is ahead after some turns."""

    turns: int
    gains: tuple[Amount, ...]
    """The greatest comes first."""
    spares_turn: bool = False
    """Whether only the worse line has a turn without a delivery, which then says more than any gains."""


@dataclass(frozen=True, slots=True)
class Mentions:
    """The things on the table that some words name."""

    cities: tuple[int, ...] = ()
    city_cards: tuple[int, ...] = ()
    cards: tuple[Kind, ...] = ()
    """These are transport cards in the mover's hand."""
    tracks: tuple[Kind, ...] = ()
    spaces: tuple[Target, ...] = ()
    missions: tuple[int, ...] = ()
    seats: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Comparison:
    """Why one move is better than another. It holds nothing that the mover could not see."""

    better: ExpectedLine
    worse: ExpectedLine
    """Both lines end where the difference has shown."""
    argument: Argument | None
    """It is None if the moves are about equal, or if no single idea explains the difference."""
    about_equal: bool
    contrasted: bool
    """Whether the player has the worse move in mind, or the words name it, so that they may give its figures."""
    gap: float = 0.0
    """The points of lead by which the better move is expected to end the game ahead."""
    temptation: Temptation | None = None
    outcome: LineOutcome | None = None
    """This and the temptation are given only for an argument that is `contrasted`."""
    rough: bool = False
    """Whether the search dropped the worse move early. A verdict on that move would then find another gap."""

    @property
    def idea(self) -> Idea | None:
        return self.argument.claim.idea if self.argument else None

    @property
    def secret(self) -> bool:
        """Tells whether the reason names a mission that the other seats don't know."""
        return bool(self.lit.missions) and not self.better.start.missions_public

    @property
    def counts_secrets(self) -> bool:
        """Tells whether a secret mission scores along either line, so that a sum of points would hint at it."""
        start, seat = self.better.start, self.better.seat
        scoring = (line.end.score(seat).missions != start.score(seat).missions for line in (self.better, self.worse))
        return not start.missions_public and any(scoring)

    @property
    def lit(self) -> Mentions:
        """Returns what the reason names."""
        if (told := self.argument) is None:
            return Mentions()
        cities = _given(told.origin) + _given(told.city)
        of_card = told.holds_card or self.idea in _OF_CITY_CARDS or told.claim is Claim.TAKES_CARD
        kinds, of_hand = () if told.kind is None else (told.kind,), told.claim is Claim.KEEPS_CARD
        return Mentions(
            cities=cities + _given(self.temptation and self.temptation.city),
            city_cards=cities if self.idea is Idea.BONUS_STEPS else _given(told.city) * of_card,
            cards=kinds * of_hand,
            tracks=kinds * (not of_hand),
            spaces=told.spaces,
            missions=_given(told.mission),
            seats=_given(told.seat),
        )

    @property
    def nudge_lit(self) -> Mentions:
        """Returns what the nudge names, which is never enough to tell the move."""
        lit = self.lit
        return Mentions(
            tracks=lit.tracks * (self.idea is Idea.LANE),
            missions=lit.missions * (self.idea is Idea.MISSION_STEP),
            seats=lit.seats,
        )


def _given(index: int | None) -> tuple[int, ...]:
    return () if index is None else (index,)
