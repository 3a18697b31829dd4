"""Gives the reason why one searched move is better than another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from operator import sub

from ai.coach.ablation import shares_of
from ai.coach.analysis import Actions, Analysis, MoveValue
from ai.coach.ideas import Comparison, Idea
from ai.coach.lines import MOST_TURNS, USUAL_TURNS
from ai.coach.reasons.comparing import compare, weight_of
from ai.coach.reasons.pair import LinePair
from ai.search.edition_scales import point_scale
from ai.search.halving import choice_of

_EQUAL_POINTS, _EQUAL_CHANCE = 1.0, 0.1
"""Two moves are about equal within so many points on a bundled map, and so much win chance."""
_VOTE_FOR_A_FAULT = 0.1
"""A fault of the other move tells little of this one's merits."""


def why_better(
    analysis: Analysis, begun: Actions, better: MoveValue, worse: MoveValue, *, contrasted: bool = True
) -> Comparison:
    return _comparisons(analysis, begun, better, [worse], contrasted)[0]


def why_best(analysis: Analysis, begun: Actions, best: MoveValue, others: Sequence[MoveValue]) -> Comparison | None:
    """Compares a move with several that are clearly worse, and returns the idea that accounts for most in all.

    Beside a move that is about as good the best one has no reason at all, and beside any single one an accidental one.
    """
    foils = [
        each for each in (() if begun else analysis.foils) if choice_of(each.actions[0]) != choice_of(best.actions[0])
    ]
    worse = [each for each in (*others, *foils) if not _about_equal(analysis, best, each)]
    found = _comparisons(analysis, begun, best, worse, contrasted=False)
    votes: dict[Idea | None, float] = defaultdict(float)
    for why in found:
        if why.argument:
            weight = _VOTE_FOR_A_FAULT if why.idea is Idea.OPENS_FOR_RIVAL else 1
            votes[why.idea] += weight * weight_of(why.argument)
    if found:
        return max(found, key=lambda why: votes[why.idea])
    return why_better(analysis, begun, best, others[0], contrasted=False) if others else None


def _comparisons(
    analysis: Analysis, begun: Actions, better: MoveValue, others: Sequence[MoveValue], contrasted: bool
) -> list[Comparison]:
    """Compares a move with each of some others. If no idea shows in the usual lines, it looks one turn further."""

    def within(turns: int) -> list[Comparison]:
        return [
            compare(
                line_pair(analysis, begun, better, worse, turns),
                about_equal=_about_equal(analysis, better, worse),
                contrasted=contrasted,
            )
            for worse in others
        ]

    found = within(USUAL_TURNS)
    if any(why.idea or why.about_equal for why in found):
        return found
    return [far if far.idea else near for near, far in zip(found, within(MOST_TURNS), strict=True)]


def line_pair(
    analysis: Analysis, begun: Actions, better: MoveValue, worse: MoveValue, turns: int = USUAL_TURNS
) -> LinePair:
    wide = worse.rechecked_against
    if wide and wide.actions == better.actions:  # The difference comes from the longer search, and so must the line.
        better = replace(better, expected=wide.expected)
    ours, theirs = (analysis.line(begun, each, turns) for each in (better, worse))
    own = list(map(sub, better.sources, worse.sources))
    shares = shares_of(analysis.search.network, ours.turns[0].after, theirs.turns[0].after)
    gap = round(better.lead, 1) - round(worse.lead, 1)  # A verdict's loss is rounded in the same way.
    return LinePair(ours, theirs, (*own, gap - sum(own)), shares)


def _about_equal(analysis: Analysis, better: MoveValue, worse: MoveValue) -> bool:
    points = (round(better.lead, 1) - round(worse.lead, 1)) / point_scale(analysis.search.view.board)
    return round(points, 6) < _EQUAL_POINTS and better.chance - worse.chance < _EQUAL_CHANCE
