"""A caption for each turn of a line that the coach shows, and one for the difference that the line ends on."""

from ai.coach.ideas import Claim, Comparison, Idea, Quantity
from ai.coach.reasons.figures import OF_STEPS, figure, mission_of, points_of, shows_in_progress, steps_of
from desktop.ui.translation import translator
from desktop.wording.ideas.phrases import (
    Naming,
    capitalised,
    cargo,
    collected,
    counted,
    joined,
    marker,
    tallied,
    transport_card,
)
from engine import events
from engine.lookahead.line import ExpectedLine, LineTurn
from engine.pieces import BLANK

tr = translator("Captions")


def captions(why: Comparison, line: ExpectedLine, names: Naming) -> list[str]:
    """Returns a caption for each turn. Only the first is certain, and the words for the others say so."""
    return [_caption(turn, line, names) for turn in line.turns]


def difference(why: Comparison, line: ExpectedLine, names: Naming) -> str:
    """Tells where a line ends in what the reason is about, in words that can be held against the other line's."""
    told, seat, end = why.argument, line.seat, line.end
    steps, cards = counted(Quantity.STEPS, steps_of(line, seat)), counted(Quantity.CARDS, sum(end.hands[seat]))
    if told is None or shows_in_progress(told):
        text = tr("In all you have taken {steps}, won {points} from tracks and cities, and hold {cards}.")
        return text.format(steps=steps, points=counted(Quantity.POINTS, points_of(line, seat)), cards=cards)
    if why.idea in OF_STEPS:
        return tr("In all you have taken {steps}, and hold {cards}.").format(steps=steps, cards=cards)
    count = abs(round(figure(told, line)))
    if told.seat is not None:
        player, turns = names.players[told.seat], line.of(told.seat)
        if told.claim is Claim.GIVES_POINTS and told.city is not None:
            text = tr("{player} gets {points} for level 3 in {city}.")
            return text.format(player=player, points=counted(Quantity.POINTS, count), city=names.city(told.city))
        return tr("Meanwhile {player} has taken {steps} and scored {points}.").format(
            player=player,
            steps=counted(Quantity.STEPS, steps_of(line, told.seat)),
            points=counted(Quantity.POINTS, sum(turn.open_points for turn in turns)),
        )
    if told.kind is not None and told.amount:
        what = told.amount.quantity
        text = tr("{marker} has picked up {amount}.") if count else tr("{marker} has picked up {nothing}.")
        return capitalised(text.format(marker=marker(told.kind), amount=collected(what, count), nothing=_nothing(what)))
    points = counted(Quantity.POINTS, count)
    if told.mission is not None:
        number = mission_of(told, line)
        tally = tallied(end.board.missions[number].counts, end.mission_count(seat, number))
        text = tr("You have {tally} for {mission}, which pays {points}.")
        return text.format(mission=names.mission(number), tally=tally, points=points)
    if told.claim is Claim.BUILDS and told.city is not None:
        return tr("You have {posts} in {city}.").format(
            posts=counted(Quantity.POSTS, count), city=names.city(told.city)
        )
    if (why.idea is Idea.FINISH_CITY or told.claim is Claim.POSTS_AT_CARD) and told.city is not None:
        text = tr("{city} is at level {level}, and gives you {points}.")
        return text.format(city=names.city(told.city), level=end.levels[told.city], points=points)
    return tr("Your city cards are worth {points}.").format(points=points)


def _nothing(quantity: Quantity) -> str:
    return {
        Quantity.CARDS: tr("no transport card"),
        Quantity.CITY_CARDS: tr("no city card"),
        Quantity.MISSIONS: tr("no mission"),
    }.get(quantity, tr("no points"))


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
    points = turn.after.score(turn.seat).total - turn.before.score(turn.seat).total
    amounts = (
        (Quantity.STEPS, len(turn.spaces)),
        (Quantity.CARDS, turn.cards_won),
        (Quantity.MISSIONS, turn.missions_drawn),
    )
    cards = [
        counted(Quantity.CITY_CARDS, 1) if city == BLANK else tr("the card of {city}").format(city=names.city(city))
        for city in turn.city_cards
    ]
    scored = [counted(Quantity.POINTS, points)] * (points > 0)
    return [*(collected(quantity, count) for quantity, count in amounts if count), *cards, *scored]
