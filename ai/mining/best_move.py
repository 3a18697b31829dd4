"""Finds best-move puzzles, in which one delivery is clearly best both for the coach and for a much deeper search."""

from collections.abc import Callable, Sequence
from operator import gt
from statistics import fmean

from ai.coach.facts import Hint
from ai.coach.hints import hints
from ai.coach.question import CoachQuestion
from ai.levels import make_bot
from ai.mining.finding import Finding, theme_of
from ai.search.effort import FULL, QUICK, Effort
from ai.search.halving import choice_of
from engine import View
from engine.actions import Deliver
from engine.scenarios.puzzles import Difficulty

DEEP = Effort(work=4 * FULL.work, root_moves=2 * FULL.root_moves, determinisations=32)
_LEAST_IDEAS = 6
_LEAST_UNITS = 2.0
"""Every other idea must fall short by so much."""
_LEAST_SHARE = 0.75
"""It must also fall short in this share of the determinisations, which differ in the rivals' missions too."""


def clear_best(view: View, effort: Effort) -> tuple[Hint, Hint] | None:
    """Returns the best move and the next best idea, if the first wins by far, and in most determinisations."""
    best, *others = hints(CoachQuestion(view), effort)
    clear = all(
        best.lead - other.lead >= _LEAST_UNITS * best.unit
        and fmean(map(gt, best.by_determinisation, other.by_determinisation)) >= _LEAST_SHARE
        for other in others
    )
    return (best, others[0]) if others and clear else None


def best_move_puzzle(
    view: View, wanted: Callable[[Finding], bool], efforts: Sequence[Effort] = (QUICK, FULL)
) -> Finding | None:
    """Searches ever deeper, for as long as the position looks like a puzzle that is still `wanted`."""
    if len(set(map(choice_of, view.legal_actions()))) < _LEAST_IDEAS:
        return None
    finding = None
    for effort in efforts:
        pair = clear_best(view, effort)
        if pair is None or not isinstance(pair[0].actions[0], Deliver):
            return None
        best, second = pair
        gaps = [own - theirs for own, theirs in zip(best.sources, second.sources, strict=True)]
        finding = Finding(best.actions, theme_of(view, best.actions[0], gaps), difficulty_of(view, best))
        if not wanted(finding):
            return None
    deep = clear_best(view, DEEP)
    return finding if finding and deep and deep[0].actions[0] == finding.solution[0] else None


def difficulty_of(view: View, best: Hint) -> Difficulty:
    """A puzzle is easy if `greedy` finds the delivery, medium if `instinct` does, and otherwise hard."""
    for name, difficulty in (("greedy", Difficulty.EASY), ("instinct", Difficulty.MEDIUM)):
        if choice_of(make_bot(name).decide(view)) == choice_of(best.actions[0]):
            return difficulty
    return Difficulty.HARD
