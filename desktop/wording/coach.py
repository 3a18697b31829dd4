"""The coach's facts in plain words. Every figure in a sentence comes from a `Reason`."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QCoreApplication, QLocale

from ai.coach.facts import Grade, Hint, PlannedTurn, Reason, Verdict, Why
from desktop.wording.moves import action_name, delivery_name
from desktop.wording.names import Names, good_after_amount, good_as_object, hand_name, points_name, vehicle_name
from engine import Action, View, actions
from engine.pieces import BLANK, BLANK_ID

translate = QCoreApplication.translate


def percent(share: float) -> str:
    return translate("Coach", "{number}%").format(number=round(100 * share))


def decimal(number: float, *, signed: bool = False) -> str:
    digits = QLocale().toString(float(abs(number)), "f", 1)
    return ("–" if round(number, 1) < 0 else "+" if signed else "") + digits


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: translate("Coach", "Best move"),
        Grade.GOOD: translate("Coach", "Good move"),
        Grade.INACCURACY: translate("Coach", "Inaccuracy"),
        Grade.MISTAKE: translate("Coach", "Mistake"),
        Grade.BLUNDER: translate("Coach", "Blunder"),
    }[grade]


def cost(verdict: Verdict) -> str:
    """What a move loses, as a sentence."""
    if verdict.grade is Grade.BEST:
        return translate("Coach", "The coach finds nothing better.")
    if round(100 * verdict.loss) == 0:
        text = translate("Coach", "The win chance hardly changes, but it costs {points} points.")
    else:
        text = translate("Coach", "It costs {chance} of win chance, and {points} points.")
    return text.format(chance=percent(verdict.loss), points=decimal(verdict.lost_points))


def why(reasons: Sequence[Reason], names: Names) -> str:
    """One sentence of all these reasons."""
    *first, last = (_clause(reason, names) for reason in reasons)
    text = translate("Coach", "{first}, and {last}").format(first=", ".join(first), last=last) if first else last
    return f"{text[0].upper()}{text[1:]}."


def _clause(reason: Reason, names: Names) -> str:
    return _template(reason).format(
        city="" if reason.city is None else names.city(reason.city),
        mission="" if reason.mission is None else names.mission(reason.mission),
        good="" if reason.good is None else good_as_object(reason.good),
        of_good="" if reason.good is None else good_after_amount(reason.good),
        vehicle="" if reason.kind is None else vehicle_name(reason.kind).lower(),
        count=reason.count,
        points=points_name(reason.points).replace(" ", "\N{NO-BREAK SPACE}"),
    )


def _template(reason: Reason) -> str:
    count, scores = reason.count, bool(reason.points)
    match reason.why:
        case Why.UPGRADES if scores:
            return translate("Coach", "upgrades {city} to level {count} for {points}")
        case Why.UPGRADES:
            return translate("Coach", "upgrades {city} to level {count}")
        case Why.SCORES:
            return translate("Coach", "scores {points} on the tracks")
        case Why.POSTS_AT_OWN_CARD:
            return translate("Coach", "adds {points} to the card of {city}")
        case Why.ADVANCES_MISSION if scores:
            return translate("Coach", "adds {points} to the mission {mission}")
        case Why.ADVANCES_MISSION:
            return translate("Coach", "takes the mission {mission} to a count of {count}")
        case Why.TAKES_CITY_CARD if reason.city == BLANK:
            return translate("Coach", "takes a blank card for {points}")
        case Why.TAKES_CITY_CARD if scores:
            return translate("Coach", "takes the card of {city} for {points}")
        case Why.TAKES_CITY_CARD:
            return translate("Coach", "takes the card of {city}")
        case Why.EARNS_BONUS:
            return translate("Coach", "earns %n bonus step(s)", None, count)
        case Why.WINS_CARD_FOR:
            return (
                translate("Coach", "wins the road card for {city} next turn"),
                translate("Coach", "wins the rail card for {city} next turn"),
                translate("Coach", "wins the sea card for {city} next turn"),
            )[reason.kind or 0]
        case Why.WINS_CARDS:
            return translate("Coach", "wins %n transport card(s)", None, count)
        case Why.OPENS_ORIGIN:
            return translate("Coach", "opens {city} to send {good} from there next turn")
        case Why.DRAWS_MISSION:
            return translate("Coach", "draws a mission")
        case Why.MOVES_MARKER:
            return translate("Coach", "moves the {vehicle} to space {count}")
        case Why.PLACES_POST:
            return translate("Coach", "puts a post in {city}")
        case Why.KEEPS_MISSION if scores:
            return translate("Coach", "keeps the mission {mission}, already worth {points}")
        case Why.KEEPS_MISSION:
            return translate("Coach", "keeps the mission {mission}, whose count is {count} so far")
        case Why.RESTOCKS:
            return translate("Coach", "restocks {city} to %n cube(s) of {of_good}", None, count)
        case Why.STARTS:
            return translate("Coach", "starts in {city}, which holds %n cube(s) of {of_good}", None, count)


def move_name(view: View, hint: Hint, names: Names) -> str:
    return _choice_name(view, hint.actions[0], 1, names)


def details(view: View, hint: Hint, names: Names) -> str:
    """The payment, and the choices that follow the first."""
    first, *rest = hint.actions
    paid = [hand_name(first.cards)] if isinstance(first, actions.Deliver) else []
    return " › ".join([*paid, *(_choice_name(view, one, len(list(run)), names) for one, run in groupby(rest))])


def _choice_name(view: View, action: Action, times: int, names: Names) -> str:
    name = action_name(view, action, names)
    if isinstance(action, actions.Step):
        return f"{name} +{times}"
    if isinstance(action, actions.TakeCity) and action.city != BLANK_ID:
        return translate("Coach", "City card: {city}").format(city=name)
    return " › ".join([name] * times)


def turn_name(turn: PlannedTurn, names: Names) -> str:
    """A whole turn of a plan."""
    if turn.delivery is not None:
        return delivery_name(turn.delivery, names)
    if turn.restocked is not None:
        return translate("Moves", "Restock: {city}").format(city=names.city(turn.restocked))
    return translate("Moves", "Draw three cards")


def turn_lines(turn: PlannedTurn) -> list[str]:
    spent = hand_name(turn.delivery.cards if turn.delivery else (0, 0, 0))
    return [
        translate("Coach", "Spends: {cards}").format(cards=spent),
        translate("Coach", "Wins back: {cards}").format(cards=hand_name(turn.won)),
        translate("Coach", "Scores: {points}").format(points=points_name(turn.points)),
    ]
