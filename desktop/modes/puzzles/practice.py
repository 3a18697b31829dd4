"""Finds something with which to practise an idea: a lesson, or else a few puzzles."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date

from ai.coach.ideas import Idea
from desktop.modes.learn.lessons import lesson_tasks
from desktop.modes.puzzles.posing import PosedPuzzle, PuzzleChoice, from_bundle, from_mistakes
from desktop.storage.reviews import ReviewFolder

_PUZZLES, _OWN = 5, 2
"""A sitting has at most so many puzzles, and so many of them are the player's own mistakes."""


def lesson_for(idea: Idea, solved: Collection[str]) -> str | None:
    """Returns the key of a lesson that teaches the idea, and has not been solved."""
    return next((key for key, task in lesson_tasks().items() if idea.value in task.ideas and key not in solved), None)


def puzzles_for(
    idea: Idea, tried: Mapping[str, bool], folder: ReviewFolder, profile: str, today: date
) -> list[PosedPuzzle]:
    """Returns bundled puzzles with the idea, the easiest new ones first, and then the latest mistakes that are due."""
    due = [one for one in folder.mistakes(profile) if one.mistake.idea == idea.value and one.mistake.is_due(today)]
    own = list(from_mistakes(folder, due[-_OWN:]))
    bundled = from_bundle(PuzzleChoice(idea=idea).waiting(tried)[: _PUZZLES - len(own)])
    return [replace(one, idea=idea) for one in (*bundled, *own)]
