"""The parts that the coach's sentences are made of. Each is an object, where Czech has the accusative."""

from collections.abc import Sequence
from typing import Protocol, assert_never

from ai.coach.ideas import Amount, Quantity
from desktop.ui.translation import translator
from engine.missions import Counts
from engine.pieces import Good, Kind

tr = translator("IdeaPhrases")


class Naming(Protocol):
    """The names in one game."""

    @property
    def players(self) -> Sequence[str]: ...
    def city(self, city: int) -> str: ...
    def mission(self, mission: int) -> str: ...


def counted(quantity: Quantity, count: int) -> str:
    match quantity:
        case Quantity.POINTS:
            return tr("%n point(s)", None, count) if count else tr("no points")
        case Quantity.STEPS:
            return tr("%n step(s)", None, count) if count else tr("no steps")
        case Quantity.BONUS_STEPS:
            return tr("a bonus step") if count == 1 else tr("%n bonus step(s)", None, count)
        case Quantity.CARDS:
            return tr("%n card(s)", None, count) if count else tr("no cards")
        case Quantity.CITY_CARDS:
            return tr("a city card") if count == 1 else tr("%n city card(s)", None, count)
        case Quantity.MISSIONS:
            return tr("a mission") if count == 1 else tr("%n mission(s)", None, count)
        case Quantity.POSTS:
            return tr("%n post(s)", None, count)
        case _:
            assert_never(quantity)


def collected(quantity: Quantity, count: int) -> str:
    """Words what lies on a track, where a plain "card" could be a city's too."""
    return tr("%n transport card(s)", None, count) if quantity is Quantity.CARDS else counted(quantity, count)


def tallied(counts: Counts, count: int) -> str:
    """Words how far a mission has got, by the things that it counts."""
    match counts:
        case Counts.CITIES:
            return tr("one city") if count == 1 else tr("%n cities", None, count)
        case Counts.DELIVERIES:
            return tr("one delivery") if count == 1 else tr("%n deliveries", None, count)
        case Counts.NETWORK:
            return tr("one city") if count == 1 else tr("%n linked cities", None, count)
        case Counts.UPGRADES:
            return tr("%n upgrade(s)", None, count)
        case Counts.CITY_CARDS:
            return tr("%n city card(s)", None, count)
        case _:
            assert_never(counts)


def versus(words: str, amount: Amount) -> str:
    """Adds the worse move's figure to the words for an amount, if it has one that is worth telling."""
    if amount.other:
        return tr("{amount} instead of {other}").format(amount=words, other=amount.other)
    if amount.other is None or amount.quantity in (Quantity.CITY_CARDS, Quantity.MISSIONS):
        return words
    return tr("{amount} instead of none").format(amount=words)


def joined(parts: Sequence[str]) -> str:
    *first, last = parts
    return tr("{first} and {last}").format(first=", ".join(first), last=last) if first else last


def cargo(good: Good) -> str:
    return (tr("coal"), tr("timber"), tr("wool"), tr("copper"))[good]


def transport_card(kind: Kind) -> str:
    return (tr("road card"), tr("rail card"), tr("sea card"))[kind]


def marker(kind: Kind) -> str:
    """Names a marker as the subject of a sentence."""
    return (tr("the lorry"), tr("the train"), tr("the ship"))[kind]


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
