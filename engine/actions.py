"""Actions: immutable values whose text form, `str(action)`, is read back by `parse_action`."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, fields
from difflib import get_close_matches
from numbers import Integral
from typing import Final, get_args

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
    """Spend a bonus step on a marker."""

    kind: Kind

    def __str__(self) -> str:
        return f"step {self.kind.word}"


@dataclass(frozen=True, slots=True)
class TakeCity:
    """Take a card from the display: a city's id, or `blank`."""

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


Action = Deliver | ChooseLane | Step | TakeCity | Keep | TakeCard | Start | Restock | Draw

_FORMS: Final = {
    "deliver": "deliver ORIGIN DESTINATION CARDS",
    "lane": "lane LANE",
    "step": "step KIND",
    "city": "city CITY",
    "keep": "keep MISSION",
    "card": "card KIND",
    "start": "start CITY",
    "restock": "restock CITY",
    "draw": "draw",
}


class UnreadableActionError(ValueError):
    """The text is no action in any game. An action that the rules forbid now is an `IllegalActionError`."""


_FIELD_TYPES: Final[dict[str, type]] = {"cards": Cards, "lane": Lane, "kind": Kind}
"""Every other field of an action is text."""
_FIELDS: Final = {kind: [field.name for field in fields(kind)] for kind in get_args(Action)}


def check_action(action: object) -> None:
    """Raises `UnreadableActionError` unless this is an action that can be written as text."""
    if type(action) not in _FIELDS:
        raise UnreadableActionError(f"{repr(action)[:60]} is no action; give one of engine.actions, or its text")
    for name in _FIELDS[type(action)]:
        value, wanted = getattr(action, name), _FIELD_TYPES.get(name, str)
        if not isinstance(value, wanted):
            kind = "text" if wanted is str else f"an engine.pieces.{wanted.__name__}"
            raise UnreadableActionError(f"the {name} of {type(action).__name__} must be {kind}, not {repr(value)[:60]}")
        if isinstance(value, Cards) and not all(isinstance(count, Integral) and count >= 0 for count in value):
            raise UnreadableActionError(f"cards are counted in whole numbers from 0, unlike {repr(value)[:60]}")


def parse_action(text: str) -> Action:
    """Read an action, whatever its letter case, its spacing and the order of its cards."""
    verb, *words = "+".join(part.strip() for part in text.lower().split("+")).split() or [""]
    verbs = list(_FORMS)
    form = _FORMS[verbs[_pick(verb, verbs, "action")]]
    if len(words) != form.count(" "):
        raise UnreadableActionError(f"this action is written '{form}'")
    if verb == "deliver":
        paid = {_kind(word): count for word, count in Counter(words[2].split("+")).items()}
        return Deliver(words[0], words[1], Cards(*(paid.get(kind, 0) for kind in KINDS)))
    if verb == "lane":
        return ChooseLane(LANES[_pick(words[0], [lane.word for lane in LANES], "lane")])
    if verb == "step":
        return Step(_kind(words[0]))
    if verb == "card":
        return TakeCard(_kind(words[0]))
    if verb == "city":
        return TakeCity(words[0])
    if verb == "keep":
        return Keep(words[0])
    if verb == "start":
        return Start(words[0])
    if verb == "restock":
        return Restock(words[0])
    return Draw()


def nearest(word: str, valid: list[str]) -> str | None:
    """The valid word that was most likely meant, if any is close."""
    close = get_close_matches(word[:100], valid, n=1)
    return close[0] if close else None


def _kind(word: str) -> Kind:
    return KINDS[_pick(word, [kind.word for kind in KINDS], "kind of card")]


def _pick(word: str, valid: list[str], what: str) -> int:
    if word in valid:
        return valid.index(word)
    close = nearest(word, valid)
    advice = f"did you mean {close!r}?" if close else f"use one of {', '.join(valid)}"
    raise UnreadableActionError(f"{word[:40]!r} is no {what}; {advice}")
