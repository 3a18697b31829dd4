"""Moves in plain words. They are worded from events, which hold no secret, and from one seat's views."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from desktop.ui.language import translator
from desktop.wording.names import Names, cards_name, good_name, lane_name, vehicle_name
from desktop.wording.outcomes import outcome_gist, outcome_sentences
from desktop.wording.upkeep import placing_sentence
from engine import Action, View, actions, events
from engine.game import Move
from engine.lookahead.forecast import Forecast
from engine.lookahead.outcome import outcome
from engine.lookahead.upkeep import explain_order

tr = translator("Moves")


@dataclass(frozen=True)
class Entry:
    """A turn, a choice of set-up or upkeep, or (without a seat) the start of a round."""

    seat: int | None
    end: int
    """The number of actions played when it was over."""
    headline: str
    outcome: str = ""
    gist: str = ""
    """The little of the outcome that is told unasked."""


class MoveLog:
    """Words each turn once, however often the list is asked for."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._worded: dict[tuple[int | None, int], tuple[Sequence[Move], list[Entry]]] = {}

    def entries(self, moves: Sequence[Move], view_at: Callable[[int], View], heading: str = "") -> list[Entry]:
        """Returns the entries. `view_at` gives one seat's view after so many moves, and only its missions score."""
        entries, start, viewer = [Entry(None, 0, heading or tr("Set-up"))], 0, view_at(0).seat
        for end, move in enumerate(moves, 1):
            if move.ends_turn or end == len(moves):
                turn, known = moves[start:end], self._worded.get((viewer, start))
                if known is None or known[0][-1] is not move:
                    worded = _turn_entries(turn, end, view_at(start), view_at(end), self._names)
                    known = self._worded[viewer, start] = turn, worded
                entries += known[1]
                start = end
        return entries


def move_entries(moves: Sequence[Move], names: Names, view_at: Callable[[int], View]) -> list[Entry]:
    return MoveLog(names).entries(moves, view_at)


def _turn_entries(turn: Sequence[Move], end: int, before: View, after: View, names: Names) -> list[Entry]:
    seat, happened = turn[0].seat, [event for move in turn for event in move.events]
    told = gist = ""
    if not happened:  # An offer of the set-up tells nothing until one of its missions is kept.
        return []
    if before.mid_turn or isinstance(happened[0], events.Delivery):
        result = outcome(before, after, happened)
        told, gist = " ".join(outcome_sentences(result, names)), outcome_gist(result, names)
    if before.mid_turn:
        headline = tr("{player} finishes the turn.").format(player=names.players[seat])
    else:
        headline = _headline(seat, happened[0], names)
    entries = [Entry(seat, end, headline, told, gist)]
    for event in happened:
        if isinstance(event, events.RoundStarted):
            places = enumerate(explain_order(after, event.order) if event.round > 1 else ())
            upkeep = " ".join(placing_sentence(place, placing, names) for place, placing in places)
            entries.append(Entry(None, end, tr("Round {round}").format(round=event.round), upkeep))
    return entries


def _headline(seat: int, event: events.Event, names: Names) -> str:
    player = names.players[seat]
    match event:
        case events.Delivery():
            return tr("{player} delivers: {delivery}.").format(player=player, delivery=delivery_name(event, names))
        case events.StartChosen(city=city):
            return tr("{player} opens a post: {city}.").format(player=player, city=names.city(city))
        case events.TurnLost(restocked=None):
            return tr("{player} can't deliver, and draws three cards.").format(player=player)
        case events.TurnLost(restocked=int(city)):
            text = tr("{player} can't deliver, and restocks: {city}.")
            return text.format(player=player, city=names.city(city))
        case events.CardGained(kind=kind):
            return (
                tr("{player} takes a road card."),
                tr("{player} takes a rail card."),
                tr("{player} takes a sea card."),
            )[kind].format(player=player)
        case events.MissionKept(mission=int(mission)):
            text = tr("{player} keeps a mission: {mission}.")
            return text.format(player=player, mission=names.mission(mission))
        case events.MissionsShown(missions=missions):
            text = tr("{player} shows: {missions}.")
            return text.format(player=player, missions=", ".join(map(names.mission, missions)))
    return tr("{player} keeps a secret mission.").format(player=player)


def delivery_name(delivery: events.Delivery, names: Names) -> str:
    return tr("{origin} to {destination} ({good})").format(
        origin=names.city(delivery.origin), destination=names.city(delivery.destination), good=good_name(delivery.good)
    )


def lost_turn_name(restocked: int | None, names: Names) -> str:
    return tr("Draw three cards") if restocked is None else tr("Restock: {city}").format(city=names.city(restocked))


def confirmation(view: View, expected: Forecast, names: Names) -> str:
    """Returns the question before a choice that shows a hidden card."""
    first = expected.actions[0]
    if isinstance(first, actions.TakeCity):
        return tr("Take this card: {city}?").format(city=names.city_by_id(first.city))
    if expected.draws_missions:
        return tr("Go over a mission space?")
    return tr("End the game with this: {option}?").format(option=action_name(view, first, names))


def action_name(view: View, action: Action, names: Names) -> str:
    """Names an option of the mover's in a few words. That of a mission is the mover's secret."""
    match action:
        case actions.Deliver():
            return delivery_name(view.preview(action), names)
        case actions.ChooseLane(lane=lane):
            return lane_name(lane)
        case actions.Step(kind=kind):
            return vehicle_name(kind)
        case actions.TakeCard(kind=kind):
            return cards_name(kind, 1)
        case actions.KEEP_UNKNOWN:
            return tr("A secret mission")
        case actions.Keep(mission=mission):
            return names.mission(view.board.mission_index[mission])
        case actions.OfferMissions(missions=missions) | actions.Show(missions=missions):
            return ", ".join(names.mission(view.board.mission_index[mission]) for mission in missions)
        case actions.Restock(city=city):
            return lost_turn_name(view.board.city_index[city], names)
        case actions.Draw():
            return lost_turn_name(None, names)
    return names.city_by_id(action.city)
