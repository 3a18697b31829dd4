"""What a turn brings, in the same words before it is played and after."""

from collections.abc import Sequence
from dataclasses import astuple
from itertools import groupby

from desktop.ui.language import translator
from desktop.wording.names import Names, hand_name, lane_name, short_hand_name, track_name, vehicle_name
from engine import events
from engine.lookahead.forecast import Forecast
from engine.lookahead.outcome import Outcome
from engine.pieces import KINDS, Cards

tr = translator("Moves")


def outcome_sentences(outcome: Outcome, names: Names) -> list[str]:
    """Words a played turn for the move list."""
    happened, first = outcome.events, outcome.events[0] if outcome.events else None
    sentences = [points_sentence(outcome, names)] if _scores(outcome) else []
    if isinstance(first, events.Delivery):
        sentences += [tr("Paid: {cards}.").format(cards=short_hand_name(first.cards))]
    sentences += [*_upgrade(happened, names), *_steps_taken(happened)]
    if gains := _gains(happened, names):
        sentences.append(tr("Gained: {gains}.").format(gains=gains))
    return [*sentences, *_lost(happened), hand_sentence(outcome)]


def outcome_gist(outcome: Outcome, names: Names) -> str:
    """Words only what a played turn has scored, and which city it has raised."""
    return " ".join([points_sentence(outcome, names)] * bool(_scores(outcome)) + _upgrade(outcome.events, names))


def forecast_sentences(forecast: Forecast, names: Names) -> list[str]:
    """Words a preview: the points come first, then any warning, and the hand that is left comes last."""
    outcome = forecast.outcome
    happened = outcome.events
    sentences = [points_sentence(outcome, names), warning_sentence(forecast), *_further(forecast)]
    if gains := _gains(happened, names):
        sentences.append(tr("Brings: {gains}.").format(gains=gains))
    if len(forecast.actions) == 1 and happened and isinstance(happened[0], events.Delivery):
        sentences += _steps_due(happened[0])
    else:
        sentences += _steps_taken(happened)
        if forecast.bonus_left:
            sentences.append(tr("%n bonus step(s) left.", None, forecast.bonus_left))
    sentences += [*_upgrade(happened, names), *_lost(happened)]
    if forecast.lane_follows and not forecast.further[1]:
        sentences.append(tr("A choice of lane follows."))
    return [*filter(None, sentences), hand_sentence(outcome)]


def intended_sentences(outcome: Outcome, names: Names) -> list[str]:
    """Says what to do in a turn of a plan, and what that brings besides points."""
    happened, sentences = outcome.events, []
    if isinstance(happened[0], events.Delivery):
        sentences.append(tr("Pay: {cards}").format(cards=short_hand_name(happened[0].cards)) + ".")
    sentences += _steps_taken(happened)
    if gains := _gains(happened, names):
        sentences.append(tr("Brings: {gains}.").format(gains=gains))
    return [*sentences, *_upgrade(happened, names)]


def offer_sentence(forecast: Forecast, names: Names) -> str:
    """Words what the tag of a destination shows."""
    delivery = forecast.outcome.events[0]
    assert isinstance(delivery, events.Delivery)
    bonus = [tr("%n bonus step(s)", None, delivery.bonus_steps)] * bool(delivery.bonus_steps)
    price = tr("Pay: {cards}").format(cards=hand_name(delivery.cards))
    return " ".join([". ".join([price, *bonus, points_sentence(forecast.outcome, names)]), *_further(forecast)])


def points_sentence(outcome: Outcome, names: Names) -> str:
    """Gives each player's gain by source, the mover's first."""
    sources = (tr("tracks"), tr("level 3 cities"), tr("city cards"), tr("missions"))
    told = []
    for seat in _scores(outcome):
        gain = outcome.points[seat]
        parts = [(source, points) for source, points in zip(sources, astuple(gain), strict=True) if points]
        listed = ", ".join(f"{source}\N{NO-BREAK SPACE}{points:+}" if parts[1:] else source for source, points in parts)
        told.append(f"{names.players[seat]}\N{NO-BREAK SPACE}{gain.total:+} ({listed})")
    return f"{'; '.join(told)}." if told else tr("No points so far.")


def warning_sentence(forecast: Forecast) -> str:
    """Says why a move can't be taken back freely, or nothing if it can."""
    if forecast.ends_game:
        return tr("This ends the game.")
    if forecast.draws_missions:
        return tr("Missions are drawn, so there is no free way back.")
    return tr("A new card is turned up, so there is no free way back.") * forecast.turns_up_city


def hand_sentence(outcome: Outcome) -> str:
    if not any(outcome.hand):
        return tr("No card is left in hand.")
    return tr("Left in hand: {cards}.").format(cards=short_hand_name(outcome.hand))


def _further(forecast: Forecast) -> list[str]:
    least, most = forecast.further
    if least < most:
        return [tr("The choices that follow add {least} to %n point(s).", None, most).format(least=least)]
    return [tr("The choices that follow add %n point(s).", None, most)] if most else []


def _scores(outcome: Outcome) -> list[int]:
    seats = [seat for seat, gain in enumerate(outcome.points) if any(astuple(gain))]
    return sorted(seats, key=lambda seat: seat != outcome.seat)


def _steps_due(delivery: events.Delivery) -> list[str]:
    """Words the steps that a payment brings. Markers that go equally far are named together."""
    steps: list[str] = []
    for count in dict.fromkeys(filter(None, delivery.steps)):
        *others, last = (vehicle_name(kind) for kind in KINDS if delivery.steps[kind] == count)
        if others:
            text = tr("{others} and {vehicle}: %n step(s) each", None, count)
        else:
            text = tr("{vehicle}: %n step(s)", None, count)
        steps.append(text.format(others=", ".join(others), vehicle=last))
    bonus = tr("%n bonus step(s)", None, delivery.bonus_steps) * bool(delivery.bonus_steps)
    return [f"{text}." for text in (", ".join(steps).capitalize(), bonus) if text]


def _steps_taken(happened: Sequence[events.Event]) -> list[str]:
    told: list[str] = []
    for kind in KINDS:
        lanes = [event.lane for event in happened if isinstance(event, events.SpaceEntered) and event.kind is kind]
        if lanes:
            through = " › ".join(lane_name(lane).lower() for lane, _ in groupby(lanes))
            track = track_name(kind).lower() if told else track_name(kind)
            told.append(f"{track}\N{NO-BREAK SPACE}+{len(lanes)} ({through})")
    return [f"{', '.join(told)}."] if told else []


def _gains(happened: Sequence[events.Event], names: Names) -> str:
    """Lists the gains, with like things counted together. A card that is yet to be chosen has no name."""
    cards, unchosen_cities, missions = [0, 0, 0], 0, 0
    named = []
    for event in happened:
        match event:
            case events.CardGained(kind=kind):
                cards[kind] += 1
            case events.SpaceEntered(space=space):
                unchosen_cities += space.city
            case events.CityCardTaken(city=city):
                named.append(tr("a city card ({city})").format(city=names.city(city)))
                unchosen_cities = max(0, unchosen_cities - 1)
            case events.MissionsDrawn():
                missions += 1
            case events.MissionKept(mission=int(mission)):
                named.append(tr("a mission ({mission})").format(mission=names.mission(mission)))
                missions = max(0, missions - 1)
    gains = [hand_name(Cards(*cards))] * any(cards) + named
    gains += [tr("%n city card(s)", None, unchosen_cities)] * bool(unchosen_cities)
    gains += [tr("%n mission(s)", None, missions)] * bool(missions)
    return ", ".join(gains)


def _lost(happened: Sequence[events.Event]) -> list[str]:
    lost = sum(event.count for event in happened if isinstance(event, events.StepsLost))
    return [tr("%n step(s) lost at the end of a track.", None, lost)] if lost else []


def _upgrade(happened: Sequence[events.Event], names: Names) -> list[str]:
    delivery = happened[0] if happened else None
    if not isinstance(delivery, events.Delivery) or delivery.upgrade is None:
        return []
    if delivery.flawless:
        text = tr("Flawless upgrade: {city} rises to level {level}.")
    else:
        text = tr("{city} rises to level {level}.")
    return [text.format(city=names.city(delivery.destination), level=delivery.upgrade)]
