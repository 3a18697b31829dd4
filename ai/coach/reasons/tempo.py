"""The ideas of a delivery that gets more from the tracks: more steps, or more cards back."""

from collections.abc import Iterator
from dataclasses import replace
from operator import ge

from ai.coach.ideas import Amount, Argument, Claim, Quantity
from ai.coach.reasons.cities import own_card
from ai.coach.reasons.pair import BEST_CARD, BEST_STEP, LinePair, entered
from engine.lookahead.line import LineTurn
from engine.scale import mission_worth

_CARDS_OF_A_STEP = 1.5
"""The extra steps are the cause unless the hand is larger by over so many cards for each."""
_CLEARLY_MORE = 2
"""Fewer extra points than these, or extra steps over several turns, are chance."""


def tempo_arguments(pair: LinePair) -> Iterator[Argument]:
    yield from _this_turn(pair)
    yield from _stars_ahead(pair)


def _stars_ahead(pair: LinePair) -> Iterator[Argument]:
    """Yields a starred destination that the line comes back to, if the line earns clearly more bonus steps."""
    own, other, turns = pair.ours[0].delivery, pair.theirs[0].delivery, pair.length
    if not (own and other and own.destination_bonus) or own.destination == other.destination:
        return
    lines = pair.ours[:turns], pair.theirs[:turns]
    ours, theirs = ([turn.delivery for turn in line if turn.delivery] for line in lines)
    bonus, other_bonus = (sum(each.bonus_steps for each in line) for line in (ours, theirs))
    steps, city = len(entered(lines[0])) - len(entered(lines[1])), own.destination
    again = any(
        (each.origin_bonus and each.origin == city) or (each.destination_bonus and each.destination == city)
        for each in ours[1:]
    )
    if again and (more := min(bonus - other_bonus, steps)) >= _CLEARLY_MORE:
        worth = pair.backed(min(pair.edge(pair.progress, turns), BEST_STEP * pair.unit * more))
        amount = Amount(Quantity.BONUS_STEPS, bonus, other_bonus)
        yield Argument(Claim.STARS_AHEAD, worth, turns, city=city, count=turns, amount=amount)


def _this_turn(pair: LinePair) -> Iterator[Argument]:
    """Yields the chief cause of what the move gains on the tracks, which is credited with all of that."""
    ours, theirs = pair.ours[0], pair.theirs[0]
    if not (ours.delivery and theirs.delivery):
        return
    own, other, turns_left = ours.delivery, theirs.delivery, ours.after.turns_left(pair.seat)
    steps, bonus = len(ours.spaces) - len(theirs.spaces), own.bonus_steps - other.bonus_steps
    by_bonus, cards = steps > 0 and bonus > 0, ours.cards_left - theirs.cards_left
    told = Argument(
        Claim.STARS,
        _worth(pair),
        city=own.destination,
        amount=Amount(Quantity.STEPS, len(ours.spaces), len(theirs.spaces)),
        prize=_prize(ours, theirs, turns_left),
    )
    yield from own_card(pair, min(max(told.worth, 0) / steps, BEST_STEP * pair.unit) if by_bonus else None)
    if turns_left and cards > _CARDS_OF_A_STEP * max(steps, 0) and ours.cards_won > theirs.cards_won:
        won = (at for at, step in zip(entered([ours]), ours.spaces, strict=True) if step.space.card is not None)
        yield Argument(
            Claim.WINS_BACK,
            pair.backed(min(max(told.worth, pair.shares.hand), BEST_CARD * pair.unit * (cards + max(steps, 0)))),
            city=own.destination,
            count=sum(own.cards),
            amount=Amount(Quantity.CARDS, ours.cards_left, theirs.cards_left),
            prize=(Amount(Quantity.CARDS, ours.cards_won),),
            spaces=tuple(won),
        )
    elif steps > 2 * max(bonus, 0) and sum(own.cards) > sum(other.cards) and all(map(ge, own.steps, own.cards)):
        yield replace(told, claim=Claim.SPENDS, count=sum(own.cards))
    elif by_bonus and own.flawless and not other.flawless:
        yield replace(told, claim=Claim.FLAWLESS, origin=own.origin)
    elif by_bonus:
        *first, last = [own.origin] * own.origin_bonus + [own.destination] * own.destination_bonus
        yield replace(told, city=last, origin=first[0] if first else None)


def _worth(pair: LinePair) -> float:
    """Returns what the move's steps are worth, with all that they win."""
    ours, theirs, shares = pair.ours[0], pair.theirs[0], pair.shares
    cards = max(shares.city_cards, 0) * (len(ours.city_cards) > len(theirs.city_cards))
    missions = max(ours.missions_drawn - theirs.missions_drawn, 0) * mission_worth(pair.board)
    by_shares = shares.hand + sum(shares.markers) + ours.track_points - theirs.track_points + cards + missions
    return pair.backed(max(pair.lasting(pair.tempo, 1), by_shares))


def _prize(ours: LineTurn, theirs: LineTurn, turns_left: int) -> tuple[Amount, ...]:
    """Returns the best of what the steps win clearly more of than the other move's do."""
    found = [
        (Amount(Quantity.POINTS, ours.track_points), ours.track_points - theirs.track_points),
        (Amount(Quantity.CARDS, ours.cards_won), 1.5 * (ours.cards_won - theirs.cards_won) * (turns_left > 0)),
        (Amount(Quantity.CITY_CARDS, len(ours.city_cards)), 3 * (len(ours.city_cards) - len(theirs.city_cards))),
        (Amount(Quantity.MISSIONS, ours.missions_drawn), 3 * (ours.missions_drawn - theirs.missions_drawn)),
    ]
    prize, more = max(found, key=lambda each: each[1])
    return (prize,) if more >= _CLEARLY_MORE else ()
