"""Actions: immutable values whose text form, `str(action)`, is read back by `parse_action`."""

from collections import Counter
from dataclasses import dataclass
from difflib import get_close_matches
from numbers import Integral
from typing import Any, Final, get_type_hints

from engine.pieces import KINDS, LANES, Cards, Kind, Lane


@dataclass(frozen=True, slots=True)
class Deliver:
    origin: str
    destination: str
    cards: Cards

    def __str__(self) -> str:
        return f"deliver {self.origin} {self.destination} {self.cards.text}"


@dataclass(frozen=True, slots=True)
class ChooseLane:
    lane: Lane

    def __str__(self) -> str:
        return f"lane {self.lane.word}"


@dataclass(frozen=True, slots=True)
class Step:
    """The choice of the marker that takes a bonus step."""

    kind: Kind

    def __str__(self) -> str:
        return f"step {self.kind.word}"


@dataclass(frozen=True, slots=True)
class TakeCity:
    """The choice of a card from the display, by a city's id or by `blank`."""

    city: str

    def __str__(self) -> str:
        return f"city {self.city}"


@dataclass(frozen=True, slots=True)
class Keep:
    mission: str

    def __str__(self) -> str:
        return f"keep {self.mission}"


@dataclass(frozen=True, slots=True)
class TakeCard:
    """The fourth or fifth player's choice of a transport card."""

    kind: Kind

    def __str__(self) -> str:
        return f"card {self.kind.word}"


@dataclass(frozen=True, slots=True)
class Start:
    city: str

    def __str__(self) -> str:
        return f"start {self.city}"


@dataclass(frozen=True, slots=True)
class Restock:
    city: str

    def __str__(self) -> str:
        return f"restock {self.city}"


@dataclass(frozen=True, slots=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class TurnUp:
    """In an open record, it names the card that refills the display."""

    city: str

    def __str__(self) -> str:
        return f"turn-up {self.city}"


@dataclass(frozen=True, slots=True)
class OfferMissions:
    """In an open record, it names the missions that the mover has drawn."""

    missions: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(("offer", *self.missions))


@dataclass(frozen=True, slots=True)
class Show:
    """At the end of an open record, it names the mover's unknown missions, in the order in which they were kept."""

    missions: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(("show", *self.missions))


Action = (
    Deliver | ChooseLane | Step | TakeCity | Keep | TakeCard | Start | Restock | Draw | TurnUp | OfferMissions | Show
)
NAMINGS: Final = (TurnUp, OfferMissions, Show)
"""These actions tell which cards came, and are nobody's choice."""
KEEP_UNKNOWN: Final = Keep("?")

_VERBS: Final[dict[str, type[Action]]] = {
    "deliver": Deliver,
    "lane": ChooseLane,
    "step": Step,
    "city": TakeCity,
    "keep": Keep,
    "card": TakeCard,
    "start": Start,
    "restock": Restock,
    "draw": Draw,
    "turn-up": TurnUp,
    "offer": OfferMissions,
    "show": Show,
}
_FIELDS: Final[dict[type, dict[str, type]]] = {kind: get_type_hints(kind) for kind in _VERBS.values()}


class UnreadableActionError(ValueError):
    """The text is no action in any game. An action that the rules forbid now is an `IllegalActionError`."""


def check_action(action: object) -> None:
    """Raises `UnreadableActionError` unless this is an action that can be written as text."""
    if type(action) not in _FIELDS:
        raise UnreadableActionError(f"{repr(action)[:60]} is no action; give one of engine.actions, or its text")
    if isinstance(action, OfferMissions | Show):
        named = action.missions
        if not isinstance(named, tuple) or not all(isinstance(mission, str) for mission in named):
            raise UnreadableActionError(f"missions are named in a tuple of texts, unlike {repr(named)[:60]}")
        return
    for name, wanted in _FIELDS[type(action)].items():
        value = getattr(action, name)
        if not isinstance(value, wanted):
            kind = "text" if wanted is str else f"an engine.pieces.{wanted.__name__}"
            raise UnreadableActionError(f"the {name} of {type(action).__name__} must be {kind}, not {repr(value)[:60]}")
        if isinstance(value, Cards) and not all(isinstance(count, Integral) and count >= 0 for count in value):
            raise UnreadableActionError(f"cards are counted in whole numbers from 0, unlike {repr(value)[:60]}")


def parse_action(text: str) -> Action:
    """Reads an action, whatever its letter case, its spacing and the order of its cards."""
    verb, *words = "+".join(part.strip() for part in text.lower().split("+")).split() or [""]
    action = _VERBS[_known(verb, list(_VERBS), "action")]
    if action is OfferMissions or action is Show:
        if not words:
            raise UnreadableActionError(f"this action is written '{verb} MISSION ...'")
        return action(tuple(words))
    fields = _FIELDS[action]
    if len(words) != len(fields):
        raise UnreadableActionError(f"this action is written '{' '.join([verb, *map(str.upper, fields)])}'")
    return action(*map(_read_field, words, fields.values()))


def nearest(word: str, valid: list[str]) -> str | None:
    """Returns the valid word that was most likely meant, if any is close."""
    close = get_close_matches(word[:100], valid, n=1)
    return close[0] if close else None


def advice_on(word: str, valid: list[str]) -> str:
    """Returns what to tell someone who has written an unknown word: the nearest valid one, or else all of them."""
    close = nearest(word, valid)
    return f"did you mean {close!r}?" if close else f"use one of {', '.join(valid)}"


def _read_field(word: str, wanted: type) -> Any:
    if wanted is Cards:
        paid = {_read_field(card, Kind): count for card, count in Counter(word.split("+")).items()}
        return Cards(*(paid.get(kind, 0) for kind in KINDS))
    if wanted is Kind:
        return Kind[_known(word, [kind.word for kind in KINDS], "kind of card").upper()]
    if wanted is Lane:
        return Lane[_known(word, [lane.word for lane in LANES], "lane").upper()]
    return word


def _known(word: str, valid: list[str], what: str) -> str:
    if word not in valid:
        raise UnreadableActionError(f"{word[:40]!r} is no {what}; {advice_on(word, valid)}")
    return word
