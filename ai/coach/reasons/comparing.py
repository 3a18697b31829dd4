"""Picks the idea that accounts for most of the difference between two moves, or says that none does."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from operator import sub

from ai.coach.ideas import Argument, Claim, Comparison, Idea, Quantity
from ai.coach.reasons.cities import city_arguments
from ai.coach.reasons.contrast import outcome, temptation
from ai.coach.reasons.figures import figure, shows_in_progress
from ai.coach.reasons.missions import mission_arguments
from ai.coach.reasons.next_turn import next_turn_arguments
from ai.coach.reasons.pair import BEST_STEP, LinePair, Shares
from ai.coach.reasons.rivals import rival_arguments
from ai.coach.reasons.tempo import tempo_arguments
from ai.coach.reasons.tracks import track_arguments
from engine import Action, View
from engine.lookahead.line import ExpectedLine, LineRecorder

_FAMILIES = (city_arguments, rival_arguments, mission_arguments, next_turn_arguments, tempo_arguments, track_arguments)
"""Of two arguments that are worth the same, the earlier family's is told."""
_PAID_NEXT_TURN = (Idea.BONUS_STEPS, Idea.FLAWLESS, Idea.LONG_HAUL, Idea.PAYS_BACK)
_TOLD_ALONE = (Idea.FORESTALL, Idea.OPENS_FOR_RIVAL, Idea.MISSION_CHOICE)
"""The mover's own steps and points say nothing of these ideas."""
_USUAL_SHARE, _LEAST_SHARE, _GRAVE_UNITS = 1 / 2, 1 / 3, 2.0
"""An idea must account for half of the difference, or for a third if that alone would be an inaccuracy."""
_LEAST_UNITS = 0.5
_LANE_ASIDE = 0.7
"""Between two different deliveries a lane counts for so much, since a player first wants to know why that delivery."""
_SUM_OF_TURNS = 0.5
"""The bonus steps of several turns count for so much beside an idea that names one of them, which teaches more."""
_LATER_TURN = 0.85
"""What a later turn may gain counts for so much beside what can be seen at once, unless it is plain points."""
_TOLD_BY_STEPS = (Claim.STARS, Claim.FLAWLESS, Claim.SPENDS)
_BEST_PRIZE = 6
"""What some extra steps win is credited with at most so many units."""
_TOLD_BY_PAYOFF = (
    Claim.OPENS_GOODS,
    Claim.SAVES_CUBE,
    Claim.KEEPS_CARD,
    Claim.TAKES_DEMAND,
    Claim.TAKES_CUBES,
    Claim.LEAVES_UPGRADE,
    Claim.GIVES_GOODS,
    Claim.GIVES_DEMAND,
)


def arguments(pair: LinePair) -> list[Argument]:
    """Returns all that speaks for the better move, the weightiest first."""
    ends = {
        turn.delivery and (turn.delivery.origin, turn.delivery.destination) for turn in (pair.ours[0], pair.theirs[0])
    }
    lane = _LANE_ASIDE if len(ends) > 1 else 1
    # Whatever else differs between two missions' lines follows from the choice, or is chance.
    two_missions = pair.ours[0].after.missions != pair.theirs[0].after.missions
    families = (mission_arguments,) if two_missions else _FAMILIES
    found = (_within_its_words(pair, each) for family in families for each in family(pair))
    return sorted(found, key=lambda each: -weight_of(each) * (lane if each.claim.idea is Idea.LANE else 1))


def weight_of(argument: Argument) -> float:
    """Returns the figure by which arguments rank. Whether one accounts for enough depends on its worth alone."""
    later = _LATER_TURN if argument.turns > 1 and not argument.names_points else 1
    return argument.worth * (_SUM_OF_TURNS if argument.claim is Claim.STARS_AHEAD else later)


def _within_its_words(pair: LinePair, told: Argument) -> Argument:
    """Credits an argument with no more than the gain that its sentence names can be worth."""
    if told.claim in _TOLD_BY_PAYOFF:
        return replace(told, worth=min(told.worth, pair.most_for(told.prize)))
    if told.claim in _TOLD_BY_STEPS and told.amount and told.amount.other is not None:
        steps = BEST_STEP * (told.amount.own - told.amount.other)
        return replace(told, worth=min(told.worth, pair.unit * (steps + _BEST_PRIZE * len(told.prize))))
    if told.claim is Claim.TAKES_CARD and told.prize[0].quantity is Quantity.BONUS_STEPS:
        return replace(told, worth=min(told.worth, pair.unit))
    return told


def compare(pair: LinePair, *, about_equal: bool, contrasted: bool) -> Comparison:
    """Returns the comparison by the weightiest argument that accounts for enough, or else one without any."""
    found = None if about_equal else next(explanations(pair, contrasted=contrasted), None)
    lines = pair.better.cut(pair.length), pair.worse.cut(pair.length)
    return found or Comparison(*lines, None, about_equal, contrasted, pair.gap)


def explanations(pair: LinePair, *, contrasted: bool) -> Iterator[Comparison]:
    """Yields a comparison for each argument that accounts for enough and shows in the lines, the best first."""
    usual, grave = _USUAL_SHARE * pair.gap, max(_LEAST_SHARE * pair.gap, _GRAVE_UNITS * pair.unit)
    least = max(min(usual, grave), _LEAST_UNITS * pair.unit)
    for argument in sorted(arguments(pair), key=lambda each: each.worth < usual):
        if argument.worth >= least and (why := explained_by(pair, argument, contrasted=contrasted)):
            yield why


def explained_by(pair: LinePair, argument: Argument, *, contrasted: bool) -> Comparison | None:
    """Returns the comparison by an argument, if that shows in the lines. They go on as far as the words look."""
    if not (lines := _shown_lines(pair, argument)):
        return None
    why = Comparison(*lines, argument, False, contrasted, pair.gap)
    if not contrasted or argument.claim.idea in _TOLD_ALONE:
        return why
    tempting = temptation(pair, argument)
    result = outcome(pair, argument, tempting)
    if result or (tempting and tempting.waits):
        better, worse = (
            max(shown, line.cut(pair.length), key=lambda each: len(each.turns))
            for shown, line in zip(lines, (pair.better, pair.worse), strict=True)
        )
        why = replace(why, better=better, worse=worse)
    return replace(why, temptation=tempting, outcome=result)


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


def _shown_lines(pair: LinePair, argument: Argument) -> tuple[ExpectedLine, ExpectedLine] | None:
    """Cuts both lines after the pay-off, or sooner if the worse one has caught up by then. It must be behind."""
    lines, rival = (pair.better, pair.worse), argument.seat
    if rival is not None and argument.replies:
        cuts = [[line.through(line.of(rival)[argument.replies - 1]) for line in lines]]
    elif argument.claim is Claim.WILL_FINISH:  # The last delivery may be a rival's.
        cuts = [[line.cut(argument.turns, replies=replies) for line in lines] for replies in (False, True)]
        cuts = [each for each in cuts if argument.city is not None and each[0].end.finished >> argument.city & 1]
    elif argument.turns > 1:
        lengths = [argument.turns, pair.length] if shows_in_progress(argument) else [argument.turns]
        cuts = [[line.cut(turns) for line in lines] for turns in lengths]
    else:
        # Steps and cards pay off in the next turn, and anything else at once.
        ends = [(2, False)] * (argument.claim.idea in _PAID_NEXT_TURN) + [(1, True), (1, False)]
        cuts = [[line.cut(turns, replies=replies) for line in lines] for turns, replies in ends]
    return next(((ours, theirs) for ours, theirs in cuts if figure(argument, ours) > figure(argument, theirs)), None)
