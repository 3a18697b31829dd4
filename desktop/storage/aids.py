"""The help that a game had, and what weakened its opponents. The values are the words of a record's `aids`."""

from collections.abc import Collection, Iterable
from enum import StrEnum

STARS = 3
"""A challenge has this many stars."""


class Aid(StrEnum):
    HINT = "hint"
    TUTOR = "tutor"
    UNDO = "undo"
    """An undo went back past a hidden card or another player's move."""
    REVIEW = "review"
    """The game was reviewed while it was still going on."""
    REPLAY = "replay"
    """The game begins with the deal, or from a position, of another."""
    SUBSTITUTE = "substitute"
    """A seat was played by another than its own player."""
    STAND_IN = "stand-in"
    """The AI's process failed, and a quicker player took over."""
    UNCOMPILED = "uncompiled"
    """A level played without the compiled core, and so below its rating."""


def help_among(aids: Iterable[str]) -> set[str]:
    """Returns the aids that are help. A weakened opponent is not."""
    return set(aids) - {Aid.STAND_IN, Aid.UNCOMPILED}


def stars_within_reach(aids: Collection[str]) -> frozenset[int]:
    """Returns the stars that a try can still earn. Advice leaves the first, and any other help leaves none."""
    taken = help_among(aids)
    return frozenset(range(int(taken <= {Aid.HINT, Aid.TUTOR, Aid.UNDO, Aid.REVIEW}) if taken else STARS))


def may_be_rated(aids: Iterable[str]) -> bool:
    return set(aids) <= {Aid.STAND_IN}
