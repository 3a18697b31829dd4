"""A caption for each turn of a line that the coach shows."""

from ai.coach.ideas import Quantity
from ai.coach.reasons.pair import scored
from desktop.ui.translation import translator
from desktop.wording.ideas.phrases import (
    Naming,
    cargo,
    collected,
    counted,
    joined,
    transport_card,
)
from engine import events
from engine.lookahead.line import ExpectedLine, LineTurn
from engine.pieces import BLANK

tr = translator("Captions")


def captions(line: ExpectedLine, names: Naming) -> list[str]:
    """Returns a caption for each turn. Only the first is certain, and the words for the others say so."""
    return [_caption(turn, line, names) for turn in line.turns]


def _caption(turn: LineTurn, line: ExpectedLine, names: Naming) -> str:
    told = [_headline(turn, line, names)]
    if (sent := turn.delivery) and sent.upgrade:
        text = (
            tr("{city} rises flawlessly to level {level}.") if sent.flawless else tr("{city} rises to level {level}.")
        )
        told.append(text.format(city=names.city(sent.destination), level=sent.upgrade))
    if (turn.delivery or turn.before.mid_turn) and (gains := _gains(turn, names)):
        told.append(tr("That brings {gains}.").format(gains=joined(gains)))
    return " ".join(told)


def _headline(turn: LineTurn, line: ExpectedLine, names: Naming) -> str:
    """Words a turn's first action: as the move itself, as the seat's later turn, or as a rival's."""
    voice = 0 if turn is line.turns[0] else 1 if turn.seat == line.seat else 2
    fields = {"player": names.players[turn.seat]}
    texts = (tr("You finish the turn."),) * 3
    match next(iter(turn.moves[0].events), None):
        case events.Delivery(origin=origin, destination=city, good=good):
            fields |= {"origin": names.city(origin), "city": names.city(city), "good": cargo(good)}
            texts = (
                tr("You deliver {good} from {origin} to {city}."),
                tr("Then you can deliver {good} from {origin} to {city}."),
                tr("{player} will probably deliver {good} from {origin} to {city}."),
            )
        case events.TurnLost(restocked=None):
            own = tr("You can't deliver, and draw three cards.")
            texts = own, own, tr("{player} can't deliver, and draws three cards.")
        case events.TurnLost(restocked=int(city)):
            fields["city"], own = names.city(city), tr("You can't deliver, and restock {city}.")
            texts = own, own, tr("{player} can't deliver, and restocks {city}.")
        case events.StartChosen(city=city):
            fields["city"], own = names.city(city), tr("You start in {city}.")
            texts = own, own, tr("{player} will probably start in {city}.")
        case events.CardGained(kind=kind) if not turn.before.mid_turn:
            fields["card"], own = transport_card(kind), tr("You take a {card}.")
            texts = own, own, tr("{player} will probably take a {card}.")
        case events.MissionKept():
            fields["mission"] = "" if voice else names.mission(turn.after.missions[-1])
            texts = tr("You keep the mission {mission}."), "", tr("{player} keeps a secret mission.")
    return texts[voice].format(**fields)


def _gains(turn: LineTurn, names: Naming) -> list[str]:
    amounts = (
        (Quantity.STEPS, len(turn.spaces)),
        (Quantity.CARDS, turn.cards_won),
        (Quantity.MISSIONS, turn.missions_drawn),
    )
    cards = [
        counted(Quantity.CITY_CARDS, 1) if city == BLANK else tr("the card of {city}").format(city=names.city(city))
        for city in turn.city_cards
    ]
    points = [counted(Quantity.POINTS, scored(turn))] * (scored(turn) > 0)
    return [*(collected(quantity, count) for quantity, count in amounts if count), *cards, *points]
