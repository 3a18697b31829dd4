"""The coach's facts in plain words. Every figure in a sentence comes from a `Reason`."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QLocale

from ai.coach.facts import Grade, Hint, PlannedTurn, Reason, TurnReview, Verdict, Why
from desktop.ui.language import translator
from desktop.wording.moves import action_name, delivery_name, lost_turn_name
from desktop.wording.names import (
    Names,
    good_after_amount,
    good_as_object,
    hand_name,
    points_name,
    short_hand_name,
    vehicle_name,
)
from engine import Action, View, actions
from engine.pieces import BLANK, BLANK_ID, Kind, Lane

tr = translator("Coach")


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


def cost(verdict: Verdict) -> str:
    """Returns a sentence on what a move loses."""
    if verdict.outdoes and not verdict.too_close:
        return tr("It proves even better than the coach's own choice.")
    if verdict.loss or verdict.lost_points:
        return _losses(verdict.loss, verdict.lost_points)
    return tr("The coach finds nothing better.")


def turn_cost(review: TurnReview) -> str:
    """Returns a sentence on what all the parts of a turn lose."""
    return _losses(review.loss, review.lost_points) if review.loss or review.lost_points else cost(review.verdict)


def shown_cost(review: TurnReview) -> str:
    """Says what the worst part of a turn loses, and then the whole turn if that is more."""
    worst = review.verdict
    if (review.loss, review.lost_points) == (worst.loss, worst.lost_points):
        return cost(worst)
    text = tr("With the turn's other choices, that makes {chance} and {points} points.")
    return f"{cost(worst)} {text.format(chance=percent(review.loss), points=decimal(review.lost_points))}"


def _losses(chance: float, points: float) -> str:
    if not chance:
        text = tr("It costs no win chance, but {points} points.")
    elif not points:
        text = tr("It costs {chance} of win chance, but no points.")
    else:
        text = tr("It costs {chance} of win chance, and {points} points.")
    return text.format(chance=percent(chance), points=decimal(points))


def outlook(hint: Hint, names: Names) -> list[str]:
    """Returns a sentence for each gift and threat, and for the prospects of each mission."""
    prospect = tr("{mission} should bring about {points} in the end.")
    return [
        *(_clause(warning, names) for warning in hint.warnings),
        *(
            prospect.format(mission=names.mission(one.mission), points=points_name(one.points))
            for one in hint.prospects
        ),
    ]


def lane_of_track(kind: Kind, lane: Lane) -> str:
    return (
        (tr("upper road lane"), tr("lower road lane")),
        (tr("upper rail lane"), tr("lower rail lane")),
        (tr("upper sea lane"), tr("lower sea lane")),
    )[kind][lane]


def why(reasons: Sequence[Reason], names: Names) -> str:
    """Joins these reasons into one sentence."""
    *first, last = (_clause(reason, names) for reason in reasons)
    text = tr("{first}, and {last}").format(first=", ".join(first), last=last) if first else last
    return f"{text[0].upper()}{text[1:]}."


def _clause(reason: Reason, names: Names) -> str:
    return _template(reason).format(
        city="" if reason.city is None else names.city(reason.city),
        mission="" if reason.mission is None else names.mission(reason.mission),
        good="" if reason.good is None else good_as_object(reason.good),
        of_good="" if reason.good is None else good_after_amount(reason.good),
        vehicle="" if reason.kind is None else vehicle_name(reason.kind).lower(),
        player="" if reason.seat is None else names.players[reason.seat],
        count=reason.count,
        points=points_name(reason.points).replace(" ", "\N{NO-BREAK SPACE}"),
    )


def _template(reason: Reason) -> str:
    count, kind = reason.count, reason.kind or 0
    scoring = {
        Why.UPGRADES: tr("upgrades {city} to level {count} for {points}"),
        Why.ADVANCES_MISSION: tr("adds {points} to the mission {mission}"),
        Why.TAKES_CITY_CARD: tr("takes the card of {city} for {points}"),
        Why.KEEPS_MISSION: tr("keeps the mission {mission}, already worth {points}"),
    }
    if reason.why is Why.TAKES_CITY_CARD and reason.city == BLANK:
        return tr("takes a blank card for {points}")
    if reason.points and reason.why in scoring:
        return scoring[reason.why]
    if reason.why is Why.WINS_CARDS and count == 1 and reason.kind is not None:
        return (tr("wins a road card"), tr("wins a rail card"), tr("wins a sea card"))[kind]
    return {
        Why.UPGRADES: tr("upgrades {city} to level {count}"),
        Why.SCORES: tr("scores {points} on the tracks"),
        Why.POSTS_AT_OWN_CARD: tr("adds {points} to the card of {city}"),
        Why.ADVANCES_MISSION: tr("takes the mission {mission} to a count of {count}"),
        Why.TAKES_CITY_CARD: tr("takes the card of {city}"),
        Why.EARNS_BONUS: tr("earns %n bonus step(s)", None, count),
        Why.WINS_CARD_FOR: (
            tr("wins a road card to reach {city} next turn"),
            tr("wins a rail card to reach {city} next turn"),
            tr("wins a sea card to reach {city} next turn"),
        )[kind],
        Why.WINS_CARDS: tr("wins %n transport card(s)", None, count),
        Why.OPENS_ORIGIN: tr("opens {city} to send {good} from there next turn"),
        Why.DRAWS_MISSION: tr("draws a mission"),
        Why.MOVES_MARKER: tr("moves the {vehicle} to space {count}"),
        Why.PLACES_POST: tr("puts a post in {city}"),
        Why.KEEPS_MISSION: tr("keeps the mission {mission}, whose count is {count} so far"),
        Why.SENDS: tr("sends {good} from {city}"),
        Why.TAKES_LANE: (
            (tr("takes the upper road lane"), tr("takes the lower road lane")),
            (tr("takes the upper rail lane"), tr("takes the lower rail lane")),
            (tr("takes the upper sea lane"), tr("takes the lower sea lane")),
        )[kind][reason.lane or 0],
        Why.GIVES_POINTS: tr("It gives {player} {points} in {city}."),
        Why.LEAVES_UPGRADE: tr("It lets {player} upgrade {city} to level {count}."),
        Why.SUPPLIES_RIVAL: tr("It gives {player} fresh {good} to send from {city}."),
        Why.MAY_BE_FORESTALLED: tr("{player} may deliver {good} to {city} first, and spoil the plan."),
        Why.RESTOCKS: tr("restocks {city} to %n cube(s) of {of_good}", None, count),
        Why.STARTS: tr("starts in {city}, which holds %n cube(s) of {of_good}", None, count),
    }[reason.why]


def move_name(view: View, hint: Hint, names: Names) -> str:
    first = hint.actions[0]
    name = _choice_name(view, first, 1, names, iter(hint.lanes))
    return name.capitalize() if isinstance(first, actions.ChooseLane) else name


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


def turn_name(turn: PlannedTurn, names: Names) -> str:
    return delivery_name(turn.delivery, names) if turn.delivery else lost_turn_name(turn.restocked, names)


def turn_lines(turn: PlannedTurn) -> list[str]:
    spent = hand_name(turn.delivery.cards if turn.delivery else (0, 0, 0))
    return [
        tr("Spends: {cards}").format(cards=spent),
        tr("Wins back: {cards}").format(cards=hand_name(turn.won)),
        tr("Scores: {points}").format(points=points_name(turn.points)),
    ]
