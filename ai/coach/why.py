"""Gives the reason why one searched move is better than another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from operator import sub

from ai.coach.ablation import shares_of
from ai.coach.analysis import Actions, Analysis, MoveValue
from ai.coach.ideas import Comparison, Idea
from ai.coach.lines import MOST_TURNS, USUAL_TURNS
from ai.coach.reasons.comparing import compare, explained_by, explanations, weight_of
from ai.coach.reasons.pair import LinePair
from ai.search.edition_scales import point_scale
from ai.search.halving import choice_of

_EQUAL_POINTS, _EQUAL_CHANCE = 1.0, 0.1
"""Two moves are about equal within so many points on a bundled map, and so much win chance."""
_VOTE_FOR_A_FAULT = 0.1
"""A fault of the other move tells little of this one's merits."""
_SHARE_OF_A_NUDGE = 1 / 3
"""The nudge's idea must have so much of the weight of the weightiest."""


def why_better(
    analysis: Analysis, begun: Actions, better: MoveValue, worse: MoveValue, *, contrasted: bool = True
) -> Comparison:
    """Compares two moves by the line that a hint gives the better one, so that both tell the same figures.

    If no idea has half of the difference there, it tries the line of a longer search, and then a turn more.
    """
    about_equal, wide = _about_equal(analysis, better, worse), worse.rechecked_against
    deeper = [replace(better, expected=wide.expected)] if wide and wide.actions == better.actions else []
    found: list[Comparison] = []
    for turns in (USUAL_TURNS, MOST_TURNS):
        for each in (better, *deeper):
            why = compare(
                line_pair(analysis, begun, each, worse, turns), about_equal=about_equal, contrasted=contrasted
            )
            if about_equal or (why.argument and why.argument.worth >= why.gap / 2):
                return why
            found.append(why)
        if any(why.idea for why in found):
            break
    return max(found, key=lambda why: why.argument.worth if why.argument else 0)


def why_best(
    analysis: Analysis, begun: Actions, best: MoveValue, others: Sequence[MoveValue], nudged: Idea | None = None
) -> Comparison | None:
    """Compares a move with several that are clearly worse, and returns the idea that accounts for most in all.

    Beside a move that is about as good the best one has no reason at all, and beside any single one an accidental one.
    A move often has several reasons, so the one that a first nudge has pointed to stays if it is weighty too.
    """
    foils = [
        each for each in (() if begun else analysis.foils) if choice_of(each.actions[0]) != choice_of(best.actions[0])
    ]
    worse = [each for each in (*others, *foils) if not _about_equal(analysis, best, each)]
    for turns in (USUAL_TURNS, MOST_TURNS):
        found: dict[Idea | None, list[tuple[LinePair, Comparison]]] = defaultdict(list)
        for each in worse:
            pair = line_pair(analysis, begun, best, each, turns)
            for idea, why in {why.idea: why for why in [*explanations(pair, contrasted=False)][::-1]}.items():
                found[idea].append((pair, replace(why, rough=each in foils)))
        if votes := {idea: sum(_vote(why) for _, why in whys) for idea, whys in found.items()}:
            kept = votes.get(nudged, 0) >= _SHARE_OF_A_NUDGE * max(votes.values())
            return _most_telling(found[nudged if kept else max(votes, key=votes.__getitem__)])
    return next((why_better(analysis, begun, best, each, contrasted=False) for each in (*worse, *others)), None)


def _most_telling(found: Sequence[tuple[LinePair, Comparison]]) -> Comparison:
    """Returns the first comparison with a tempting destination, which the words can name, or else the first of all."""
    for pair, plain in found:
        why = plain.argument and explained_by(pair, plain.argument, contrasted=True)
        if why and why.temptation and why.temptation.city is not None:
            return replace(why, rough=plain.rough)
    return found[0][1]


def _vote(why: Comparison) -> float:
    assert why.argument
    return weight_of(why.argument) * (_VOTE_FOR_A_FAULT if why.idea is Idea.OPENS_FOR_RIVAL else 1)


def line_pair(
    analysis: Analysis, begun: Actions, better: MoveValue, worse: MoveValue, turns: int = USUAL_TURNS
) -> LinePair:
    ours, theirs = (analysis.line(begun, each, turns) for each in (better, worse))
    own = list(map(sub, better.sources, worse.sources))
    shares = shares_of(analysis.search.network, ours.turns[0].after, theirs.turns[0].after)
    gap = round(better.lead, 1) - round(worse.lead, 1)  # A verdict's loss is rounded in the same way.
    return LinePair(ours, theirs, (*own, gap - sum(own)), shares)


def _about_equal(analysis: Analysis, better: MoveValue, worse: MoveValue) -> bool:
    points = (round(better.lead, 1) - round(worse.lead, 1)) / point_scale(analysis.search.view.board)
    return round(points, 6) < _EQUAL_POINTS and better.chance - worse.chance < _EQUAL_CHANCE
