"""A finding is what makes a position a puzzle, of either kind."""

from collections.abc import Sequence
from typing import NamedTuple

from ai.coach.facts import Source
from engine import Action, View
from engine.actions import Deliver
from engine.scenarios.puzzles import Difficulty, PuzzleTheme


class Finding(NamedTuple):
    solution: tuple[Action, ...]
    theme: PuzzleTheme
    difficulty: Difficulty
    gain: int | None = None


def theme_of(view: View, first: Action, gaps: Sequence[float]) -> PuzzleTheme:
    """Returns a puzzle's theme. `gaps` holds what the solution gains on the next best idea, by `Source`."""
    if isinstance(first, Deliver) and view.preview(first).flawless:
        return PuzzleTheme.FLAWLESS
    return PuzzleTheme[Source(gaps.index(max(gaps))).name]
