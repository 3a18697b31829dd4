"""Says how hard to think. It counts the core's work and never seconds, so any machine gives the same answer."""

from typing import NamedTuple

from ai.compiled.loader import is_compiled


class Effort(NamedTuple):
    work: int
    """The budget for a turn's delivery or a choice of set-up. Judging one position costs about 1."""
    root_moves: int = 48
    """So many moves are searched at first."""
    determinisations: int = 16
    """The hidden cards are dealt at random so many times."""
    plans: int = 1
    """The turn solver is asked for so many plans."""
    recheck: int = 0
    """Before the coach marks a move down, it searches that move and the best one so many times as long."""


FULL = Effort(work=2_000_000, recheck=3)
QUICK = Effort(work=300_000, root_moves=32, determinisations=8, plans=0)
"""This is enough for a first answer, and for the tutor to let a move pass at once."""
if not is_compiled():
    FULL = Effort(work=6_000, root_moves=6, determinisations=2)
    QUICK = Effort(work=0, root_moves=4, determinisations=1, plans=0)
