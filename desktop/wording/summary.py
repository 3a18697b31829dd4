"""A game's summary and its best card spending, in plain words."""

from collections import Counter

from ai.coach.summary import Practice, ReviewSummary
from ai.spending.answer import Spending, SpentTurn
from desktop.ui.language import translator
from desktop.wording.coach import decimal, lane_of_track
from desktop.wording.names import Names, hand_name, points_name, vehicle_name
from engine import View
from engine.actions import Deliver, Step

tr = translator("Summary")


def result(summary: ReviewSummary, view: View, names: Names) -> str:
    own, theirs = map(sum, zip(*summary.points, strict=True))
    if summary.seat not in view.winners():
        text = tr("{player} loses to {rival}, {own} to {theirs}")
    elif summary.rival in view.winners():
        text = tr("{player} and {rival} share the win, {own} to {theirs}")
    else:
        text = tr("{player} beats {rival}, {own} to {theirs}")
    return text.format(player=names.players[summary.seat], rival=names.players[summary.rival], own=own, theirs=theirs)


def decided(summary: ReviewSummary) -> str:
    if summary.decisive is None:
        return tr("Level on points, so the cards in hand count.")
    own, theirs = summary.points[summary.decisive]
    where = (tr("on the tracks"), tr("in level 3 cities"), tr("on city cards"), tr("on missions"))[summary.decisive]
    won, lost = (tr("Won {where}, {own} to {theirs}."), tr("Lost {where}, {own} to {theirs}."))
    return (won if own > theirs else lost).format(where=where, own=own, theirs=theirs)


def takeaway(summary: ReviewSummary) -> tuple[str, str]:
    """Returns the advice, and what it rests on."""
    if summary.takeaway is None:
        return tr("The coach finds nothing to mend. Try a stronger opponent."), ""
    advice = {
        Practice.TRACKS: tr(
            "Look at the tracks before the map: choose the delivery whose cards and bonus steps reach the best spaces."
        ),
        Practice.LEVEL3: tr(
            "Put your posts in cities that will reach level 3, and finish those in which you have most."
        ),
        Practice.CITY_CARDS: tr(
            "Take the cards of cities in which you have posts, and deliver to the cities whose cards you hold."
        ),
        Practice.MISSIONS: tr(
            "Read your missions before each turn, and see whether a delivery or a space can serve one."
        ),
        Practice.RIVALS: tr(
            "Ask what a move leaves the others: an upgrade, fresh cubes, or the delivery that they want next."
        ),
        Practice.SPENDING: tr(
            "Once you have picked a delivery, compare every way to pay, and read both lanes to their end."
        ),
    }[summary.takeaway.practice]
    evidence = tr("Such choices cost {points} points in %n turn(s).", None, len(summary.takeaway.turns))
    return advice, evidence.format(points=decimal(summary.takeaway.points))


def spending_verdict(spending: Spending) -> str:
    if not spending.gain:
        proved = tr("As played, proved best.")
        return proved if spending.proved else tr("No better way was found.")
    if spending.proved:
        return tr("%n point(s) more, proved best.", None, spending.gain)
    return tr("%n point(s) more, and a still better way may exist.", None, spending.gain)


def spent(turn: SpentTurn, view: View) -> str:
    """Lists a turn's payment, lanes and bonus steps, with its points on the tracks."""
    first = turn.actions[0]
    steps = Counter(action.kind for action in turn.actions if isinstance(action, Step))
    words = [
        hand_name(first.cards if isinstance(first, Deliver) else (0, 0, 0)),
        *(lane_of_track(one.kind, one.lane) for one in turn.entered if view.tracks[one.kind].opens[one.position - 1]),
        *(f"{vehicle_name(kind)} +{count}" for kind, count in steps.items()),
    ]
    return f"{' › '.join(words)} ({points_name(turn.points)})"
