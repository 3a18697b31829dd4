"""Gives the reason why one searched move is better than another."""

from collections.abc import Iterator, Sequence
from operator import sub

from ai.coach.ablation import shares_of
from ai.coach.analysis import Actions, Analysis, MoveValue
from ai.coach.ideas import Comparison, Idea
from ai.coach.lines import expected_line
from ai.coach.reasons.comparing import compare
from ai.coach.reasons.pair import LinePair
from ai.search.edition_scales import point_scale

_EQUAL_POINTS, _EQUAL_CHANCE = 1.0, 0.1
"""Two moves are about equal within so many points on a bundled map, and so much win chance."""


def why_better(
    analysis: Analysis, begun: Actions, better: MoveValue, worse: MoveValue, *, contrasted: bool = True
) -> Comparison:
    pair = line_pair(analysis, begun, better, worse)
    return compare(pair, about_equal=_about_equal(analysis, better, worse), contrasted=contrasted)


def why_best(analysis: Analysis, begun: Actions, best: MoveValue, others: Sequence[MoveValue]) -> Comparison | None:
    """Compares a move with the best that is clearly worse, or with the next such if that shows none of its merits.

    Beside a move that is about as good, the best one would have no reason at all.
    """

    def worse_moves() -> Iterator[MoveValue]:
        yield from others
        if not begun and analysis.foil:
            yield analysis.foil

    found = []
    for other in worse_moves():
        if not _about_equal(analysis, best, other):
            found.append(why_better(analysis, begun, best, other, contrasted=False))
            if found[-1].idea not in (None, Idea.OPENS_FOR_RIVAL):
                return found[-1]
    if found:
        return next((each for each in found if each.idea), found[0])
    return why_better(analysis, begun, best, others[0], contrasted=False) if others else None


def line_pair(analysis: Analysis, begun: Actions, better: MoveValue, worse: MoveValue) -> LinePair:
    search = analysis.search
    view = analysis.after(begun).state.view(search.view.mover) if begun else search.view
    ours, theirs = (
        expected_line(search.network, view, each.actions[len(begun) :], each.expected) for each in (better, worse)
    )
    own = list(map(sub, better.sources, worse.sources))
    shares = shares_of(search.network, ours.turns[0].after, theirs.turns[0].after)
    return LinePair(ours, theirs, (*own, better.lead - worse.lead - sum(own)), shares)


def _about_equal(analysis: Analysis, better: MoveValue, worse: MoveValue) -> bool:
    points = (round(better.lead, 1) - round(worse.lead, 1)) / point_scale(analysis.search.view.board)
    return round(points, 6) < _EQUAL_POINTS and better.chance - worse.chance < _EQUAL_CHANCE
