"""Why an action is illegal, as data that a window can word in any language."""

from dataclasses import dataclass
from enum import Enum

from engine.pieces import Cards, Good, Kind
from engine.position import Phase


class Rule(Enum):
    """A rule that an action may break. Its value is the rule in English, with fields of `Refusal` to fill in."""

    GAME_OVER = "the game is over"
    WRONG_CHOICE = "the choice now is {phase}"
    UNKNOWN_CITY = "there is no city {city!r}{advice}"
    UNKNOWN_MISSION = "there is no mission {mission!r}{advice}"
    MISSION_NOT_OFFERED = "the mission {mission} is not one of those drawn"
    NOT_IN_DISPLAY = "{city} is not in the display"
    START_TAKEN = "{city} is taken: a start city must be among those that the fewest players have chosen"
    MARKER_AT_END = "the {kind} marker is at the end of its track, and cannot take a bonus step"
    NO_POST = "the player has no trading post in {city}"
    NO_CUBE = "the origin {city} is empty: it holds no cube"
    NOT_DEMANDED = "{city} has no free demand space for {good}"
    OUT_OF_REACH = "the cards in hand cover no route to {city}"
    NO_LAND_ROUTE = "no land route leads to {city}, so the payment needs a sea card"
    NO_SEA_ROUTE = "the map has no port, so there is no route by sea"
    SEA_DETOUR = "the route by sea ({needed} moves) is a detour: it may not be longer than by land ({covered})"
    LAND_DETOUR = "the route by land ({covered} links) is a detour: it may not be longer than by sea ({needed})"
    RAIL_NOT_FULL = "{cards} does not fit the route: a rail card must move exactly two links"
    NO_EXACT_PAYMENT = "the cards in hand fit no route to {city}: a rail card must move exactly two links"
    UNDERPAID = "underpaid: {cards} does not cover the route, which needs {needed} by land"
    OVERPAID = "overpaid: a card could be taken from {cards} and leave the route covered"
    CARDS_NOT_IN_HAND = "the player does not have {cards} in hand"
    MUST_DELIVER = "a player who can deliver must deliver"
    NO_TILE = "{city} is at level 3, and has no cubes to restock"
    FULLY_STOCKED = "{city} lacks no cube"
    CARDS_DEALT = "this record's cards are all dealt; only one with an open deal names them as they come"
    CITY_SEEN = "the card of {city} has been seen before, so it is not in the deck"
    MISSION_HELD = "a player is known to hold the mission {mission} already"
    MISSION_TWICE = "the mission {mission} is named twice, but has only one card"
    OFFER_COUNT = "an offer names all the missions drawn: {needed} here, not {covered}"
    OFFER_NAMED = "the missions drawn are named already, so the next action must keep one of them by its name"
    MISSIONS_OPEN = "under open_missions a kept mission is public, so it must be named"
    SHOW_COUNT = "a seat shows all its unknown missions at once: {needed} here, not {covered}"


_QUESTIONS = {
    Phase.KEEP: "which mission to keep ('keep')",
    Phase.CARD: "which transport card to take ('card')",
    Phase.START: "which city to start in ('start')",
    Phase.TURN: "the turn's delivery ('deliver', or 'restock' or 'draw' if there is none)",
    Phase.LANE: "which lane to take ('lane')",
    Phase.CITY: "which city card to take ('city')",
    Phase.STEP: "which marker takes a bonus step ('step')",
    Phase.TURN_UP: "which city card is turned up ('turn-up')",
    Phase.SHOW: "which missions the seat holds ('show')",
}


@dataclass(frozen=True, slots=True)
class Refusal:
    rule: Rule
    city: str = ""
    mission: str = ""
    suggestion: str | None = None
    """For an unknown id, the nearest one that exists."""
    phase: Phase | None = None
    good: Good | None = None
    kind: Kind | None = None
    cards: Cards | None = None
    needed: int = 0
    """The links by land of the route meant; for a detour, the moves by sea; or the missions to be named."""
    covered: int = 0
    """The links that the cards cover; for a detour, the links of the land route; or the missions named."""
    by_sea: bool = False
    """Whether the route meant needs a sea card besides."""

    def __str__(self) -> str:
        return str(self.rule.value).format(
            city=self.city[:60],
            mission=self.mission[:60],
            advice=f"; did you mean {self.suggestion!r}?" if self.suggestion else "",
            phase=_QUESTIONS[self.phase] if self.phase else "",
            good="" if self.good is None else self.good.word,
            kind="" if self.kind is None else self.kind.word,
            cards=self.cards.text[:100] if self.cards else "",
            needed=f"{self.needed} link{'s' * (self.needed != 1)}" if self.rule is Rule.UNDERPAID else self.needed,
            covered=self.covered,
        )


class IllegalActionError(ValueError):
    """The action breaks a rule. Nothing was changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
