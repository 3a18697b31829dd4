"""The ideas of what a move does to the rivals: it takes what one needs, or leaves none of them a gift."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from ai.coach.facts import Source
from ai.coach.ideas import Amount, Argument, Claim, Quantity
from ai.coach.reasons.cities import level3_points_in
from ai.coach.reasons.pair import LinePair, has_goods, is_wanted, payoff
from engine.events import Delivery
from engine.lookahead.line import LineTurn
from engine.pieces import BLANK, TOP_LEVEL
from engine.position import Position

_REPLIES = 2
"""So many of each rival's turns are looked at."""


def rival_arguments(pair: LinePair) -> Iterator[Argument]:
    for rival in range(pair.start.seats):
        if rival != pair.seat:
            yield from _gift(pair, rival)
            yield from _replies(pair, rival)
    yield from _urgent(pair)


def _gift(pair: LinePair, rival: int) -> Iterator[Argument]:
    """Yields a city that the worse move finishes for a rival who has at least as many posts there."""
    other = pair.theirs[0].delivery
    if other and other.upgrade == TOP_LEVEL:
        city, after = other.destination, pair.theirs[0].after
        gift, own = (level3_points_in(after, seat, city) for seat in (rival, pair.seat))
        if gift >= own:
            worth = pair.backed(gift - level3_points_in(pair.better.end, rival, city), Source.RIVALS)
            amount, prize = Amount(Quantity.POINTS, own), (Amount(Quantity.POINTS, gift),)
            yield Argument(Claim.GIVES_POINTS, worth, city=city, seat=rival, amount=amount, prize=prize)


def _replies(pair: LinePair, rival: int) -> Iterator[Argument]:
    """Yields the cause of each turn by which a rival gets ahead of where the better line has it."""
    ours, theirs = pair.better.of(rival), pair.worse.of(rival)
    gains = [0.0]
    gains += [
        pair.progress(theirs[:end]) - pair.progress(ours[:end]) for end in range(1, min(len(ours), len(theirs)) + 1)
    ]
    for number, reply in enumerate(theirs[: min(len(gains) - 1, _REPLIES)], 1):
        gain = gains[number] - gains[number - 1]
        if gain > 0 and gains[number] > 0:
            worth = pair.backed(max(gain, min(gains[-1], 2 * gain), pair.shares.rivals / number), Source.RIVALS)
            told = Argument(Claim.TAKES_DEMAND, worth, replies=number, seat=rival, prize=payoff(reply))
            yield from _by_card(pair, reply, told)
            if reply.delivery:
                yield from _on_the_map(pair, reply.delivery, ours[:number], told)


def _urgent(pair: LinePair) -> Iterator[Argument]:
    """Yields a delivery that a rival spoils unless it is made now, while the other one is made later all the same."""
    own, other = pair.ours[0].delivery, pair.theirs[0].delivery
    if not (own and other and pair.length > 1) or own.destination == other.destination:
        return
    wanted = other.destination, other.good
    later = (turn.delivery and (turn.delivery.destination, turn.delivery.good) for turn in pair.ours[1 : pair.length])
    turns = next((number for number, made in enumerate(later, 2) if made == wanted), None)
    for reply in pair.worse.cut(1, replies=True).turns[1:] if turns else ():
        before, after = (has_goods(view, own) and is_wanted(view, own) for view in (reply.before, reply.after))
        if before and not after and turns:
            gains = pair.edge(pair.progress, turns), pair.edge(pair.progress, pair.length)
            worth = pair.backed(fmean(gains)) + pair.backed(max(pair.shares.rivals, 0), Source.RIVALS)
            yield Argument(
                Claim.CAN_WAIT, worth, turns, city=own.destination, origin=other.destination, seat=reply.seat
            )


def _by_card(pair: LinePair, reply: LineTurn, told: Argument) -> Iterator[Argument]:
    """Yields a card of the display that the better move takes, and that the reply would take or get a step from."""
    sent = reply.delivery
    for city in set(pair.ours[0].city_cards) - {BLANK, *pair.theirs[0].city_cards}:
        if city in reply.city_cards and (points := reply.after.city_card_points(reply.seat, city)):
            yield replace(told, claim=Claim.TAKES_CARD, city=city, prize=(Amount(Quantity.POINTS, points),))
        elif sent and city in (sent.origin, sent.destination) and city in reply.before.display:
            yield replace(told, claim=Claim.TAKES_CARD, city=city, prize=(Amount(Quantity.BONUS_STEPS, 1),))


def _on_the_map(pair: LinePair, sent: Delivery, instead: list[LineTurn], told: Argument) -> Iterator[Argument]:
    """Yields how the worse move makes a rival's delivery possible, or how the better one rules it out."""
    start, ours, theirs, city = pair.start, pair.ours[0].after, pair.theirs[0].after, sent.destination

    def upgrades(position: Position) -> bool:
        return is_wanted(position, sent) and position.nearly_upgraded() >> city & 1 == 1

    stranded = replace(told, claim=Claim.STRANDS, prize=()) if instead[-1].lost else None
    if is_wanted(theirs, sent) and not is_wanted(ours, sent):
        taken = stranded or replace(told, claim=Claim.TAKES_DEMAND)
        yield replace(
            taken if is_wanted(start, sent) else replace(told, claim=Claim.GIVES_DEMAND), city=city, good=sent.good
        )
    elif has_goods(theirs, sent) and not has_goods(ours, sent) and not pair.theirs[0].lost:
        taken = stranded or replace(told, claim=Claim.TAKES_CUBES)
        given = replace(told, claim=Claim.GIVES_GOODS)
        yield replace(taken if has_goods(start, sent) else given, origin=sent.origin, good=sent.good)
    elif sent.upgrade and upgrades(theirs) and not (upgrades(ours) or upgrades(start)):
        anyway = (turn.delivery and turn.delivery.upgrade and turn.delivery.destination == city for turn in instead)
        if not any(anyway):
            yield replace(told, claim=Claim.LEAVES_UPGRADE, city=city, count=sent.upgrade)
