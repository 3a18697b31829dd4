"""How hard to think. It is counted in the core's work and never in seconds, so any machine gives the same answer."""

from __future__ import annotations

from typing import NamedTuple

from ai.compiled.loader import is_compiled


class Effort(NamedTuple):
    work: int
    """For a turn's delivery, or a choice of set-up. One is about one position judged."""
    root_moves: int = 24
    """The first moves that are tested."""
    determinisations: int = 16
    """At the hidden cards."""
    plans: int = 1
    """How many the solver is asked for."""
    playouts: int = 0
    """Of the guesses, for the coach to tell a mission's prospects. They change no value."""


FULL = Effort(1_050_000, playouts=16) if is_compiled() else Effort(6_000, root_moves=6, determinisations=2)
QUICK = (
    Effort(60_000, root_moves=8, determinisations=4, plans=0)
    if is_compiled()
    else Effort(0, root_moves=4, determinisations=1, plans=0)
)
"""For a first answer, and for the tutor to let a move pass at once."""
SMALL_QUESTIONS = 8
"""The choices within a turn, and of a card in upkeep, get this fraction of the work."""
