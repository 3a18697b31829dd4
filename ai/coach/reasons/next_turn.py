"""The ideas of a move that makes a later turn better: it leaves the cards, the goods or the place for it."""

from collections.abc import Iterator
from dataclasses import replace

from ai.coach.facts import Source
from ai.coach.ideas import Amount, Argument, Claim, Quantity
from ai.coach.reasons.pair import LinePair, has_goods, is_wanted, payoff
from engine.events import Delivery
from engine.pieces import KINDS, Kind, affords

_PLAIN, _DISTANT = 1.1, 0.8
"""A lost turn wins a tie with what causes it, since it is plainer. A delivery after next is less sure to be made."""


def next_turn_arguments(pair: LinePair) -> Iterator[Argument]:
    """Yields what keeps the worse line from playing one of the better line's deliveries, or from playing it as well."""
    for turns in range(2, min(pair.length, 3) + 1):
        if not (wish := pair.ours[turns - 1].delivery):
            continue
        # What the turns before it gave up counts by half against it.
        worth = pair.backed(pair.lasting(pair.progress, turns) + min(pair.edge(pair.progress, turns - 1), 0) / 2)
        prize = payoff(pair.ours[turns - 1])
        told = Argument(Claim.OPENS_GOODS, worth, turns, origin=wish.origin, city=wish.destination, prize=prize)
        yield from _goods(pair, wish, replace(told, good=wish.good))
        yield from _cards(pair, wish, told)
        if turns == 2:
            yield from _flawless(pair, wish, told)
            yield from _turn_order(pair, wish, told)


def _goods(pair: LinePair, wish: Delivery, told: Argument) -> Iterator[Argument]:
    if not pair.only_ours_has(wish):
        return
    other, worth = pair.theirs[0].delivery, _or_share(pair, told, pair.shares.posts)
    if not has_goods(pair.start, wish):
        yield replace(told, worth=worth)
    elif other and other.origin == wish.origin and other.destination != wish.destination:
        yield replace(told, claim=Claim.SAVES_CUBE, worth=worth)


def _cards(pair: LinePair, wish: Delivery, told: Argument) -> Iterator[Argument]:
    """Yields a turn that the worse line loses, or a card for lack of which it can't play the delivery."""
    theirs = pair.theirs[told.turns - 1]
    kind = _missing_card(pair, wish, told.turns)
    # The move itself must be what leaves the card.
    if kind is not None and pair.ours[0].after.hands[pair.seat][kind] <= pair.theirs[0].after.hands[pair.seat][kind]:
        kind = None
    possible = has_goods(theirs.before, wish) and is_wanted(theirs.before, wish)
    if theirs.lost and not pair.only_ours_has(wish) and (told.turns == 2 or kind is not None):
        yield replace(told, claim=Claim.KEEPS_TURN, worth=_PLAIN * _or_share(pair, told, pair.shares.hand))
    elif possible and kind is not None:
        yield replace(told, claim=Claim.KEEPS_CARD, worth=_or_share(pair, told, pair.shares.hand), kind=kind)


def _missing_card(pair: LinePair, wish: Delivery, turns: int) -> Kind | None:
    """Returns the kind of card for lack of which the worse line can't pay for a delivery in any way."""
    hand = pair.theirs[turns - 1].before.hands[pair.seat]
    if any(affords(hand, cards) for cards in pair.board.routes.payments(wish.origin, wish.destination)):
        return None
    return max(KINDS, key=lambda kind: (wish.cards[kind] - hand[kind], kind))


def _flawless(pair: LinePair, wish: Delivery, told: Argument) -> Iterator[Argument]:
    """Yields a flawless upgrade that only the better move prepares."""
    other, after = pair.theirs[1].delivery, pair.ours[0].after
    if not wish.flawless or (other and other.flawless):
        return
    was, could = (each.is_flawless(wish.origin, wish.destination) for each in (pair.start, pair.theirs[0].after))
    if after.is_flawless(wish.origin, wish.destination) and not (was or could):
        prize = (Amount(Quantity.BONUS_STEPS, wish.bonus_steps),)
        yield replace(told, claim=Claim.FLAWLESS_NEXT, worth=_or_share(pair, told, pair.shares.posts), prize=prize)


def _turn_order(pair: LinePair, wish: Delivery, told: Argument) -> Iterator[Argument]:
    """Yields the rival that gets in first in the worse line, only because it plays earlier in the next round there."""
    order, seat = pair.ours[1].before.order, pair.seat
    if pair.start.round in (0, pair.ours[1].before.round):
        return
    for turn in pair.worse.cut(1, replies=True).turns[1:]:
        if not turn.delivery or turn.before.round == pair.start.round or order.index(turn.seat) < order.index(seat):
            continue
        before, after = (has_goods(view, wish) and is_wanted(view, wish) for view in (turn.before, turn.after))
        if before and not after:
            city = wish.origin if is_wanted(turn.after, wish) else wish.destination
            worth = max(told.worth, 0) + pair.backed(pair.progress([turn]), Source.RIVALS)
            yield replace(told, claim=Claim.GOES_EARLIER, worth=worth, origin=None, city=city, seat=turn.seat)


def _or_share(pair: LinePair, told: Argument, share: float) -> float:
    """Returns a worth, or the network's share in its place if the lines bear that out by the end of the later turn."""
    shows = max(pair.edge(pair.progress, told.turns), pair.edge(pair.progress, pair.length)) > 0
    return max(told.worth, pair.backed(share) if shows else 0) * (_DISTANT if told.turns > 2 else 1)
