"""The ideas of points from cities: finishing one that is full of the mover's posts, and taking the right card."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from ai.coach.facts import Source
from ai.coach.ideas import Amount, Argument, Claim, Quantity
from ai.coach.reasons.pair import LinePair
from engine.lookahead.line import LineTurn
from engine.pieces import BLANK, TOP_LEVEL
from engine.position import Position
from engine.scoring import city_card_points

_SOME_POSTS, _MANY_POSTS = 2, 3
"""A city is worth going for with so many posts when it is finished, or with so many already."""


def city_arguments(pair: LinePair) -> Iterator[Argument]:
    for turn in pair.better.turns:
        if turn.delivery and turn.delivery.upgrade == TOP_LEVEL:
            yield from _finish(pair, turn)
    yield from _build(pair)
    for city in set(pair.ours[0].city_cards) - {BLANK}:
        yield from _card(pair, city)


def level3_points_in(position: Position, seat: int, city: int) -> int:
    return position.board.level3_post * position.posts[seat].count(city) * (position.finished >> city & 1)


def points_in(position: Position, seat: int, city: int) -> int:
    """Returns what a city gives a seat, by its level and by its card."""
    card = city_card_points(position, seat, city) if city in position.city_cards[seat] else 0
    return level3_points_in(position, seat, city) + card


def _finish(pair: LinePair, last: LineTurn) -> Iterator[Argument]:
    """Yields how the move leads to a turn of its line that finishes a city, if the other line gets less there."""
    seat, own, other, final = pair.seat, pair.ours[0].delivery, pair.theirs[0].delivery, last.delivery
    assert final
    city, ends = final.destination, (pair.better.end, pair.worse.end)
    ours, theirs = (level3_points_in(end, seat, city) for end in ends)
    if not own or ours <= theirs or (other and other.destination == own.destination):
        return
    rivals = [each for each in range(pair.start.seats) if each != seat]
    gift = fmean(level3_points_in(ends[0], each, city) - level3_points_in(ends[1], each, city) for each in rivals)
    by_card = points_in(ends[0], seat, city) - points_in(ends[1], seat, city) - (ours - theirs)
    worth = pair.backed(ours - theirs - gift, Source.LEVEL3, Source.RIVALS)
    worth = min(worth, pair.backed(ours - theirs, Source.LEVEL3)) + pair.backed(max(by_card, 0), Source.CITY_CARDS)
    played = pair.better.through(last)
    posts = last.after.posts[seat].count(city)
    told = Argument(
        Claim.WILL_FINISH,
        worth,
        turns=len(played.own),
        city=city,
        count=sum(bool(turn.delivery and turn.delivery.destination == city) for turn in played.turns),
        amount=Amount(Quantity.POSTS, posts),
        prize=(Amount(Quantity.POINTS, ours),),
        holds_card=city in pair.ours[0].after.city_cards[seat],
    )
    if posts < _SOME_POSTS:
        return
    if last is pair.ours[0]:
        yield replace(told, claim=Claim.FINISHES, count=posts, amount=Amount(Quantity.POINTS, ours), prize=())
    elif own.destination == city:
        yield told
    elif last.seat == seat and final.origin == own.destination and pair.only_ours_has(final):
        yield replace(told, claim=Claim.FEEDS_FINISH, origin=final.origin, good=final.good)


def _build(pair: LinePair) -> Iterator[Argument]:
    """Yields a city at level 2 that the move fills with the seat's posts, although no line goes on to finish it."""
    seat, own, other, after = pair.seat, pair.ours[0].delivery, pair.theirs[0].delivery, pair.ours[0].after
    if not own or (other and other.destination == own.destination):
        return
    city, ends = own.destination, (pair.better.end, pair.worse.end)
    posts, needed = [each.count(city) for each in after.posts], len(after.free_demands(city))
    most = posts[seat] >= _MANY_POSTS and sorted(posts)[-2] < posts[seat]
    ahead = ends[0].posts[seat].count(city) > ends[1].posts[seat].count(city)
    unfinished = all(end.levels[city] < TOP_LEVEL for end in ends) and ends[0].turns_left(seat) > 0
    if most and ahead and unfinished and after.levels[city] == TOP_LEVEL - 1:
        held, points = city in after.city_cards[seat], pair.board.level3_post * posts[seat]
        worth = pair.backed(points, Source.LEVEL3)
        worth += pair.backed(pair.board.city_card_post * held, Source.CITY_CARDS)
        amount, prize = Amount(Quantity.POSTS, posts[seat]), (Amount(Quantity.POINTS, points),)
        yield Argument(Claim.BUILDS, worth, city=city, count=needed, amount=amount, prize=prize, holds_card=held)


def own_card(pair: LinePair, step: float | None) -> Iterator[Argument]:
    """Yields a post in the city of one of the seat's cards. `step` is the worth of any extra bonus step."""
    own, other, seat, board = pair.ours[0].delivery, pair.theirs[0].delivery, pair.seat, pair.board
    held, points = pair.start.city_cards[seat], board.city_card_post
    if not (own and other and points) or own.destination not in held or own.destination == other.destination:
        return
    city = own.destination
    ours, theirs = (turns[pair.length - 1].after.posts[seat].count(city) for turns in (pair.ours, pair.theirs))
    # Posts that gather in one city are also those that take it to level 3.
    gathered = pair.backed(max(ours - theirs, 0) * board.level3_post, Source.LEVEL3)
    if ours - theirs > 1:
        worth = pair.backed((ours - theirs) * points, Source.CITY_CARDS) + gathered
        amount = Amount(Quantity.POINTS, ours * points, theirs * points)
        yield Argument(Claim.POSTS_AT_CARD, worth, pair.length, city=city, count=ours, amount=amount)
    if other.destination not in held:
        worth = pair.backed(points + gathered, Source.CITY_CARDS, Source.LEVEL3)
        bonus = None if step is None else Amount(Quantity.BONUS_STEPS, own.bonus_steps, other.bonus_steps)
        yield Argument(
            Claim.POST_AT_CARD, worth + (step or 0), city=city, amount=bonus, prize=(Amount(Quantity.POINTS, points),)
        )


def _card(pair: LinePair, city: int) -> Iterator[Argument]:
    """Yields what a city card that the move takes pays more than the other move's card: now, or along its line."""
    seat, ours, theirs = pair.seat, pair.ours[0], pair.theirs[0]
    same = city in theirs.city_cards
    instead = [city] if same else [each for each in theirs.city_cards if each not in ours.city_cards]
    now, other = ours.after.city_card_points(seat, city), sum(theirs.after.city_card_points(seat, c) for c in instead)
    later = instead or [each for each in pair.worse.end.city_cards[seat] if each == city]
    at_end = pair.better.end.city_card_points(seat, city)
    more = at_end - sum(pair.worse.end.city_card_points(seat, each) for each in later)
    worth = max(pair.backed(more, Source.CITY_CARDS), pair.backed(pair.shares.city_cards))
    if now > other:
        amount = Amount(Quantity.POINTS, now, other if instead else None)
        posts, used = ours.after.posts[seat].count(city), not same and _steps_by(pair.ours[1:], [city]) > 0
        yield Argument(Claim.CARD_PAYS, worth, city=city, count=posts, amount=amount, holds_card=used)
    steps, other_steps = _steps_by(pair.ours[1:], [city]), _steps_by(pair.theirs[1:], instead)
    if not same and steps and (steps > other_steps or more > 0) and (now <= other or more >= 2 * (now - other)):
        yield Argument(
            Claim.CARD_WILL_PAY,
            worth + pair.unit / 100,
            turns=pair.length,
            city=city,
            amount=Amount(Quantity.BONUS_STEPS, steps),
            prize=(Amount(Quantity.POINTS, at_end),) * (at_end > 0),
        )


def _steps_by(turns: list[LineTurn], cards: list[int]) -> int:
    """Returns how many bonus steps the cards of these cities give in some turns."""
    deliveries = [turn.delivery for turn in turns if turn.delivery]
    origins = sum(each.origin_bonus and each.origin in cards for each in deliveries)
    return origins + sum(each.destination_bonus and each.destination in cards for each in deliveries)
