"""Picks the idea that accounts for most of the difference between two moves, or says that none does."""

from collections.abc import Sequence
from dataclasses import astuple
from operator import sub

from ai.coach.ideas import Argument, Comparison, Idea
from ai.coach.reasons.cities import city_arguments
from ai.coach.reasons.figures import figure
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
_PAID_NEXT_TURN = (Idea.BONUS_STEPS, Idea.FLAWLESS, Idea.LONG_HAUL, Idea.PAYS_BACK)
_LEAST_SHARE, _LEAST_UNITS = 0.4, 0.5
"""An idea must account for this share of the difference, and for so many units."""


def arguments(pair: LinePair) -> list[Argument]:
    """Returns all that speaks for the better move, the weightiest first."""
    return sorted((each for family in _FAMILIES for each in family(pair)), key=lambda each: -each.worth)


def compare(pair: LinePair, *, about_equal: bool, contrasted: bool) -> Comparison:
    least = max(_LEAST_SHARE * pair.gap, _LEAST_UNITS * pair.unit)
    argument = None if about_equal else next((each for each in arguments(pair) if each.worth >= least), None)
    return Comparison(*_cut(pair, argument), argument, about_equal, contrasted)


def compare_plans(view: View, better: Sequence[Action], worse: Sequence[Action]) -> Comparison:
    """Compares two ways to play the mover's last turns while the others pass, by the points that they end on."""
    lines = [_line_of(view, plan) for plan in (better, worse)]
    ours, theirs = (astuple(line.end.score(view.mover)) for line in lines)
    pair = LinePair(lines[0], lines[1], (*map(sub, ours, theirs), 0), Shares())
    return compare(pair, about_equal=pair.gap <= 0, contrasted=True)


def _line_of(view: View, plan: Sequence[Action]) -> ExpectedLine:
    recorder = LineRecorder(view)
    for action in plan:
        if not recorder.state.mid_turn:
            recorder.pass_others()
        recorder.play_planned([action])
    return recorder.line


def _cut(pair: LinePair, argument: Argument | None) -> tuple[ExpectedLine, ExpectedLine]:
    """Cuts both lines after the pay-off, or after the last turn before it by which the better one is still ahead."""
    if argument is None:
        cuts = [(pair.length, False)]
    elif argument.turns > 1 or argument.replies:
        cuts = [(argument.turns, argument.replies)]
    else:
        # Steps and cards pay off in the next turn, and anything else at once.
        cuts = [(2, False)] * (argument.claim.idea in _PAID_NEXT_TURN) + [(1, True), (1, False)]
    for turns, replies in cuts:
        better, worse = (line.cut(turns, replies=replies) for line in (pair.better, pair.worse))
        if argument and figure(argument, better) > figure(argument, worse):
            break
    return better, worse
