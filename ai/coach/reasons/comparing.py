"""Picks the idea that accounts for most of the difference between two moves, or says that none does."""

from collections.abc import Sequence
from dataclasses import astuple
from operator import sub

from ai.coach.ideas import Argument, Comparison
from ai.coach.reasons.cities import city_arguments
from ai.coach.reasons.missions import mission_arguments
from ai.coach.reasons.next_turn import next_turn_arguments
from ai.coach.reasons.pair import LinePair, Shares
from ai.coach.reasons.rivals import rival_arguments
from ai.coach.reasons.tempo import tempo_arguments
from ai.coach.reasons.tracks import track_arguments
from engine import Action, View
from engine.lookahead.line import ExpectedLine, LineRecorder

_FAMILIES = (city_arguments, rival_arguments, mission_arguments, next_turn_arguments, tempo_arguments, track_arguments)
"""Of two arguments that are worth the same, the earlier family's is told."""
_ABOUT_EQUAL = 1.0
"""Moves that are fewer points apart than this, on a bundled map, need no reason."""
_LEAST_SHARE = 0.4
"""An idea must account for this share of the difference."""


def arguments(pair: LinePair) -> list[Argument]:
    """Returns all that speaks for the better move, the weightiest first."""
    return sorted((each for family in _FAMILIES for each in family(pair)), key=lambda each: -each.worth)


def compare(
    better: ExpectedLine,
    worse: ExpectedLine,
    gaps: Sequence[float],
    shares: Shares,
    point_scale: float,
    *,
    contrasted: bool = True,
) -> Comparison:
    """Compares two lines. `gaps` are the points by `Source` by which the first should end ahead."""
    pair, gap = LinePair(better, worse, gaps, shares), round(sum(gaps), 1)
    about_equal = gap < _ABOUT_EQUAL * point_scale
    found = [] if about_equal else [each for each in arguments(pair) if each.worth >= _LEAST_SHARE * gap]
    argument = found[0] if found else None
    turns, replies = _shown(pair, argument)
    lines = (line.cut(turns, replies=replies) for line in (better, worse))
    return Comparison(next(lines), next(lines), argument, about_equal, contrasted)


def compare_plans(view: View, better: Sequence[Action], worse: Sequence[Action], point_scale: float = 1) -> Comparison:
    """Compares two ways to play the mover's last turns while the others pass, by the points that they end on."""
    lines = [_line_of(view, plan) for plan in (better, worse)]
    ours, theirs = (astuple(line.end.score(view.mover)) for line in lines)
    return compare(lines[0], lines[1], (*map(sub, ours, theirs), 0), Shares(), point_scale)


def _line_of(view: View, plan: Sequence[Action]) -> ExpectedLine:
    recorder = LineRecorder(view)
    for action in plan:
        if not recorder.state.mid_turn:
            recorder.pass_others()
        recorder.play_planned([action])
    return recorder.line


def _shown(pair: LinePair, argument: Argument | None) -> tuple[int, bool]:
    """Returns how many of the seat's turns the lines should have, and whether the replies to the last."""
    if argument is None:
        return pair.length, False
    if argument.turns > 1 or argument.replies:
        return argument.turns, argument.replies
    return 1, True
