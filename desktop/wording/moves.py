"""Moves in plain words. They are worded from events, which hold no secret."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from desktop.wording.names import (
    Names,
    cards_name,
    good_name,
    hand_name,
    lane_name,
    points_name,
    space_name,
    vehicle_name,
)
from engine import Action, View, actions, events
from engine.game import Move
from engine.pieces import KINDS, Cards, Reward, Space

translate = QCoreApplication.translate


@dataclass(frozen=True)
class Entry:
    """A turn, a choice of set-up or upkeep, or (without a seat) the start of a round."""

    seat: int | None
    end: int
    """The number of actions played when it was over."""
    headline: str
    outcome: str = ""


def move_entries(moves: Sequence[Move], names: Names) -> list[Entry]:
    turns: list[list[Move]] = []
    for move in moves:
        if turns and not turns[-1][-1].ends_turn:
            turns[-1].append(move)
        else:
            turns.append([move])
    entries = [Entry(None, 0, translate("Moves", "Set-up"))]
    for turn in turns:
        end = entries[-1].end + len(turn)
        happened = [event for move in turn for event in move.events]
        heading = next((event for event in happened if isinstance(event, events.RoundStarted)), None)
        own = happened[: happened.index(heading)] if heading else happened
        outcome = _outcome(own, names) if isinstance(own[0], events.Delivery) else ""
        entries.append(Entry(turn[0].seat, end, _headline(turn[0].seat, own[0], names), outcome))
        if heading:
            entries.append(Entry(None, end, translate("Moves", "Round {round}").format(round=heading.round)))
    return entries


def _headline(seat: int, event: events.Event, names: Names) -> str:
    player = names.players[seat]
    match event:
        case events.Delivery():
            return translate("Moves", "{player} delivers: {delivery}.").format(
                player=player, delivery=delivery_name(event, names)
            )
        case events.StartChosen(city=city):
            return translate("Moves", "{player} opens a post: {city}.").format(player=player, city=names.city(city))
        case events.TurnLost(restocked=None):
            return translate("Moves", "{player} can't deliver, and draws three cards.").format(player=player)
        case events.TurnLost(restocked=int(city)):
            text = translate("Moves", "{player} can't deliver, and restocks: {city}.")
            return text.format(player=player, city=names.city(city))
        case events.CardGained(kind=kind):
            return (
                translate("Moves", "{player} takes a road card."),
                translate("Moves", "{player} takes a rail card."),
                translate("Moves", "{player} takes a sea card."),
            )[kind].format(player=player)
        case events.MissionKept(mission=int(mission)):
            text = translate("Moves", "{player} keeps a mission: {mission}.")
            return text.format(player=player, mission=names.mission(mission))
    return translate("Moves", "{player} keeps a secret mission.").format(player=player)


def _outcome(happened: Sequence[events.Event], names: Names) -> str:
    sentences, gains = [], []
    cards, points, lost = [0, 0, 0], 0, 0
    for event in happened:
        match event:
            case events.Delivery():
                sentences.append(translate("Moves", "Paid: {cards}.").format(cards=hand_name(event.cards)))
                sentences += _upgrade(event, names)
            case events.CardGained(kind=kind):
                cards[kind] += 1
            case events.SpaceEntered(space=space):
                points += space.points
            case events.CityCardTaken(city=city):
                gains.append(translate("Moves", "a city card ({city})").format(city=names.city(city)))
            case events.MissionKept(mission=int(mission)):
                gains.append(translate("Moves", "a mission ({mission})").format(mission=names.mission(mission)))
            case events.MissionKept():
                gains.append(translate("Names", "a mission"))
            case events.StepsLost(count=count):
                lost += count
    gains += [hand_name(Cards(*cards))] if any(cards) else []
    gains += [points_name(points)] if points else []
    if gains:
        sentences.append(translate("Moves", "Gained: {gains}.").format(gains=", ".join(gains)))
    if lost:
        sentences.append(translate("Moves", "%n step(s) lost at the end of a track.", None, lost))
    return " ".join(sentences)


def _upgrade(delivery: events.Delivery, names: Names) -> list[str]:
    if delivery.upgrade is None:
        return []
    if delivery.flawless:
        text = translate("Moves", "Flawless upgrade: {city} rises to level {level}.")
    else:
        text = translate("Moves", "{city} rises to level {level}.")
    return [text.format(city=names.city(delivery.destination), level=delivery.upgrade)]


def delivery_name(delivery: events.Delivery, names: Names) -> str:
    return translate("Moves", "{origin} to {destination} ({good})").format(
        origin=names.city(delivery.origin), destination=names.city(delivery.destination), good=good_name(delivery.good)
    )


def promise(view: View, delivery: events.Delivery, names: Names) -> str:
    """What a delivery will bring."""
    steps: list[str] = []
    gains, crossing = [], False
    for kind in KINDS:
        if delivery.steps[kind]:
            text = translate("Moves", "{vehicle} +%n", None, delivery.steps[kind])
            steps.append(text.format(vehicle=vehicle_name(kind).lower() if steps else vehicle_name(kind)))
        track, start = view.tracks[kind], view.markers[delivery.seat][kind]
        for index in range(start, start + delivery.steps[kind]):
            if track.opens[index]:
                crossing = True
                break
            space = track.lanes[view.lane_at(delivery.seat, kind, index)][index]
            if space != Space(Reward.POINTS):
                gains.append(space_name(space))
    if delivery.bonus_steps:
        steps.append(translate("Moves", "%n bonus step(s)", None, delivery.bonus_steps))
    if steps[1:]:
        steps = [translate("Moves", "{first} and {last}").format(first=", ".join(steps[:-1]), last=steps[-1])]
    sentences = [f"{text}." for text in steps]
    if gains:
        sentences.append(translate("Moves", "Brings: {gains}.").format(gains=", ".join(gains)))
    if crossing:
        sentences.append(translate("Moves", "A choice of lane follows."))
    return " ".join(sentences + _upgrade(delivery, names))


def action_name(view: View, action: Action, names: Names) -> str:
    """An option of the mover's, in a few words. That of a mission is the mover's secret."""
    match action:
        case actions.Deliver():
            return delivery_name(view.preview(action), names)
        case actions.ChooseLane(lane=lane):
            return lane_name(lane)
        case actions.Step(kind=kind):
            return vehicle_name(kind)
        case actions.TakeCard(kind=kind):
            return cards_name(kind, 1)
        case actions.Keep(mission=mission):
            return names.mission(view.board.mission_index[mission])
        case actions.Restock(city=city):
            return translate("Moves", "Restock: {city}").format(city=names.city_by_id(city))
        case actions.Draw():
            return translate("Moves", "Draw three cards")
    return names.city_by_id(action.city)
