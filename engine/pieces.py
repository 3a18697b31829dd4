"""The parts in the box, as small immutable values."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import Final, NamedTuple

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 5
ROUNDS: Final = 3
DISPLAY_SIZE: Final = 4
TOP_LEVEL: Final = 3

BLANK: Final = -1
"""This stands for a blank city card, where a city's index would."""
BLANK_ID: Final = "blank"
HIDDEN: Final = -1
"""This stands for a mission that a seat does not know, where its index would."""

Triple = tuple[int, int, int]
"""One number for each `Kind`: a hand, or a player's three markers."""


class _Worded(IntEnum):
    @property
    def word(self) -> str:
        """Returns the name that files and actions use."""
        return self.name.lower()


class Good(_Worded):
    COAL = 0
    TIMBER = 1
    WOOL = 2
    COPPER = 3


class Kind(_Worded):
    """A kind of transport card, and so also a track and its marker."""

    ROAD = 0
    RAIL = 1
    SEA = 2


class Lane(_Worded):
    UPPER = 0
    LOWER = 1


GOODS: Final = tuple(Good)
KINDS: Final = tuple(Kind)
LANES: Final = tuple(Lane)


class Cards(NamedTuple):
    """How many transport cards of each kind."""

    road: int = 0
    rail: int = 0
    sea: int = 0

    @property
    def text(self) -> str:
        return "+".join(["road"] * self.road + ["rail"] * self.rail + ["sea"] * self.sea)


@dataclass(frozen=True, slots=True)
class Face:
    """One side of a city tile."""

    supply: Good
    cubes: int
    demands: tuple[Good, Good]


class Reward(Enum):
    """What a space gives. Match it exhaustively, so that mypy lists what a new one needs."""

    POINTS = "points"
    """An empty space gives 0 points."""
    CARD = "card"
    CITY = "city"
    MISSION = "mission"


@dataclass(frozen=True, slots=True)
class Space:
    """A space of a track."""

    gives: Reward
    points: int = 0
    card: Kind | None = None

    @property
    def city(self) -> bool:
        return self.gives is Reward.CITY

    @property
    def mission(self) -> bool:
        return self.gives is Reward.MISSION


@dataclass(frozen=True, slots=True)
class Track:
    """A development track. A marker at position p has entered the spaces with an index below p."""

    id: str
    lanes: tuple[tuple[Space, ...], tuple[Space, ...]]
    """The spaces of all sections in a row, by `Lane`."""
    section: tuple[int, ...]
    """For each space, the section that it lies in."""
    opens: tuple[bool, ...]
    """For each space, whether it is its section's first, so that entering it asks for a lane."""
    length: int


def plus(triple: Triple, kind: int, amount: int) -> Triple:
    """Returns the triple with an amount added to the number of one `Kind`."""
    road, rail, sea = triple
    if kind == 0:
        return road + amount, rail, sea
    if kind == 1:
        return road, rail + amount, sea
    return road, rail, sea + amount


def affords(hand: Triple, cards: Triple) -> bool:
    return hand[0] >= cards[0] and hand[1] >= cards[1] and hand[2] >= cards[2]


def minimal(payments: Iterable[Cards]) -> list[Cards]:
    """Returns the payments that contain no other. A hand that affords none of them affords none at all."""
    kept: list[Cards] = []
    for cards in sorted(set(payments)):
        if not any(affords(cards, smaller) for smaller in kept):
            kept.append(cards)
    return kept


def members(cities: int) -> list[int]:
    """Returns the indices in a set of bits, in rising order."""
    found = []
    while cities:
        lowest = cities & -cities
        found.append(lowest.bit_length() - 1)
        cities ^= lowest
    return found
