"""The names of the coach's moves and grades, and what a move loses. The reasons are worded in `ideas`."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QLocale

from ai.coach.facts import Grade, Hint, TurnReview, Verdict
from desktop.ui.language import translator
from desktop.wording.moves import action_name
from desktop.wording.names import (
    Names,
    short_hand_name,
)
from engine import Action, View, actions
from engine.lookahead.line import ExpectedLine
from engine.pieces import BLANK_ID, KINDS, Kind, Lane

tr = translator("Coach")
_MUCH_CHANCE, _SOME_CHANCE = 0.5, 0.1


def percent(share: float) -> str:
    return tr("{number}%").format(number=round(100 * share))


def decimal(number: float, *, signed: bool = False) -> str:
    digits = QLocale().toString(float(abs(number)), "f", 1)
    return ("–" if round(number, 1) < 0 else "+" if signed else "") + digits


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: tr("Best move"),
        Grade.GOOD: tr("Good move"),
        Grade.INACCURACY: tr("Inaccuracy"),
        Grade.MISTAKE: tr("Mistake"),
        Grade.BLUNDER: tr("Blunder"),
    }[grade]


def turn_grade(turn: TurnReview) -> str:
    """Names a reviewed turn's grade. The best move is the coach's own if the coach had shown it."""
    return tr("The coach's move") if turn.advised and turn.verdict.found_best else grade_name(turn.grade)


def whole_points(points: float) -> int:
    """Returns a loss as a sentence gives it: in whole points, of which there is at least one."""
    return max(1, round(points))


def cost(verdict: Verdict) -> str:
    """Returns a sentence on what a move loses."""
    if verdict.found_best:
        return tr("The coach finds nothing better.")
    if verdict.loss >= _MUCH_CHANCE:
        return tr("It throws away much of your chance to win.")
    if verdict.too_close or not round(verdict.lost_points):
        return tr("It is about as good as the best.")
    return tr("It loses about %n point(s).", None, whole_points(verdict.lost_points))


def behind(hint: Hint, best: Hint) -> str:
    """Says in a few words how far a move is behind the best."""
    gap = round(best.lead - hint.lead, 1)
    if gap >= best.point_scale:
        return tr("%n point(s) less", None, whole_points(gap))
    return tr("wins less often") if best.win_chance - hint.win_chance >= _SOME_CHANCE else tr("about as good")


def figure_names() -> list[str]:
    """Returns the headings of `figures`."""
    return [tr("Tracks"), tr("Level 3"), tr("City cards"), tr("Missions"), tr("Rivals"), tr("Lead"), tr("To win")]


def figures(hint: Hint) -> list[str]:
    """Returns the final points to expect from each source, the lead that they add up to, and the win chance."""
    return [*map(decimal, hint.sources), decimal(hint.lead, signed=True), percent(hint.win_chance)]


def lane_of_track(kind: Kind, lane: Lane) -> str:
    return (
        (tr("upper road lane"), tr("lower road lane")),
        (tr("upper rail lane"), tr("lower rail lane")),
        (tr("upper sea lane"), tr("lower sea lane")),
    )[kind][lane]


def move_name(view: View, hint: Hint, names: Names) -> str:
    return _first_name(view, hint.actions[0], hint.lanes, names)


def _first_name(view: View, first: Action, lanes: Sequence[Kind], names: Names) -> str:
    name = _choice_name(view, first, 1, names, iter(lanes))
    return name.capitalize() if isinstance(first, actions.ChooseLane) else name


def line_names(lines: Sequence[ExpectedLine], names: Names) -> list[str]:
    """Names lines by their first moves. Where those are called alike, it adds the choices that tell them apart."""
    firsts, choices = [], []
    for turn in (line.turns[0] for line in lines):
        steps = zip((turn.before, *turn.views), turn.actions, strict=False)
        lanes = [KINDS[view.moving] for view, action in steps if isinstance(action, actions.ChooseLane)]
        known = [turn.actions[0], *(one for one in turn.actions[1:] if not isinstance(one, actions.Keep))]
        firsts.append(_first_name(turn.before, known[0], lanes, names))
        choices.append(turn_details(turn.before, known, lanes, names).split(" › "))
    if len(set(firsts)) == len(firsts):
        return firsts
    return [" › ".join(filter(None, pair)) for pair in zip(firsts, _differing(choices), strict=True)]


def telling_names(view: View, hints: Sequence[Hint], names: Names) -> list[str]:
    """Names moves. If all are called alike, it gives the choices that tell them apart instead."""
    firsts = [move_name(view, hint, names) for hint in hints]
    if len(set(firsts)) > 1:
        return firsts
    return [own or firsts[0] for own in _differing([details(view, hint, names).split(" › ") for hint in hints])]


def _differing(choices: Sequence[Sequence[str]]) -> list[str]:
    """Returns for each turn its first choices that not all turns make."""
    found = ([one for one in own if not all(one in other for other in choices)] or own for own in choices)
    return [" › ".join(own[:2]) for own in found]


def details(view: View, hint: Hint, names: Names) -> str:
    """Lists a hint's payment, and the choices that follow the first."""
    return turn_details(view, hint.actions, hint.lanes, names)


def turn_details(view: View, turn: Sequence[Action], lanes: Sequence[Kind], names: Names) -> str:
    """Lists a turn's payment and choices. `lanes` has the track of each lane that it chooses."""
    first, *rest = turn
    paid = [short_hand_name(first.cards)] if isinstance(first, actions.Deliver) else []
    tracks = iter(lanes[isinstance(first, actions.ChooseLane) :])
    return " › ".join([*paid, *(_choice_name(view, one, len(list(run)), names, tracks) for one, run in groupby(rest))])


def _choice_name(view: View, action: Action, times: int, names: Names, tracks: Iterator[Kind]) -> str:
    """Names a choice that is made several times. `tracks` gives the track of each lane in turn."""
    if isinstance(action, actions.ChooseLane):
        return " › ".join(lane_of_track(next(tracks), action.lane) for _ in range(times))
    name = action_name(view, action, names)
    if isinstance(action, actions.Step):
        return f"{name} +{times}"
    if isinstance(action, actions.TakeCity) and action.city != BLANK_ID:
        return tr("City card: {city}").format(city=name)
    return " › ".join([name] * times)
