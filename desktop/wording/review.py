"""A reviewed game's result, the names of its turns and its best card spending, in plain words."""

from collections import Counter

from ai.spending.answer import Spending, SpentTurn
from desktop.ui.language import translator
from desktop.wording.coach import lane_of_track
from desktop.wording.names import Names, hand_name, points_name, vehicle_name
from engine import View
from engine.actions import Deliver, Step

tr = translator("Summary")


def result(view: View, seat: int, names: Names) -> str:
    """Sets a seat of a finished game beside the best of the others."""
    rival = min((other for other in range(view.seats) if other != seat), key=view.placings().__getitem__)
    own, theirs = view.score(seat).total, view.score(rival).total
    if own == theirs and (seat in view.winners()) != (rival in view.winners()):
        won = tr("{player} beats {rival} on cards in hand, {own} to {theirs}")
        text = won if seat in view.winners() else tr("{player} loses to {rival} on cards in hand, {own} to {theirs}")
    elif seat not in view.winners():
        text = tr("{player} loses to {rival}, {own} to {theirs}")
    elif rival in view.winners():
        text = tr("{player} and {rival} share the win, {own} to {theirs}")
    else:
        text = tr("{player} beats {rival}, {own} to {theirs}")
    return text.format(player=names.players[seat], rival=names.players[rival], own=own, theirs=theirs)


def turn_title(view: View) -> str:
    """Says when in the game a position is."""
    if not view.round:
        return tr("Set-up")
    return tr("Round {round}, turn {turn}").format(round=view.round, turn=view.turn // view.seats + 1)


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
