"""The rules for level 3 and for city cards."""

from engine.scoring import score
from tests.support.claims.replay import can_take, card_points
from tests.support.claims.rules import Rules

rule = Rules()
CITY = r"(?:go for|well done, you went for) {city}\. "
SCORE = "where your {amount} score {cards}"
HELD = "(?P<held>, and you hold its card)?"


def finishing(ours, theirs, seat, city, posts, points, held):
    """Returns the turn that finishes a city."""
    last = next(turn for turn in ours.turns if turn.after.levels[city] == 3)
    assert ours.move.before.levels[city] < 3 and (not held or city in ours.move.after.city_cards[seat])
    posts.must_be("post", last.after.posts[seat].count(city))
    points.must_be("point", score(last.after, seat, ()).level3 - score(last.before, seat, ()).level3)
    assert theirs.end.levels[city] < 3 or theirs.end.posts[seat].count(city) < posts.own
    return last


@rule(CITY + "it reaches level 3 with {cards} of yours in it, for {amount}" + HELD)
def _finishes(ours, theirs, seat, city, cards, amount, held=False):
    assert finishing(ours, theirs, seat, city, cards, amount, held) is ours.move


@rule(CITY + "{n} deliveries take it to level 3, " + SCORE + HELD)
def _will_finish(ours, theirs, seat, city, n, amount, cards, held=False):
    finishing(ours, theirs, seat, city, amount, cards, held)
    start = ours.move.before
    assert ours.move.sent.destination == city and n == len(start.free_demands(city)) + 2 * (start.levels[city] == 1)


@rule(CITY + "in {origin} you get the {good} for its level 3, " + SCORE)
def _feeds(ours, theirs, seat, city, origin, good, amount, cards):
    last = finishing(ours, theirs, seat, city, amount, cards, False)
    assert last.seat == seat and last.sends(origin, city) and last.sent.good == good
    assert can_take(ours.move.after, seat, origin, good) and not can_take(theirs.move.after, seat, origin, good)


@rule(CITY + "it is then {n} deliver(?:y|ies) from level 3, " + SCORE + HELD)
def _builds(ours, theirs, seat, city, amount, cards, n, held=False):
    after = ours.move.after
    cards.must_be("point", amount.own * after.board.level3_post)
    amount.must_be("post", after.posts[seat].count(city), theirs.move.after.posts[seat].count(city))
    assert (after.levels[city], len(after.free_demands(city))) == (2, n) and held == (city in after.city_cards[seat])


@rule("you hold the card of {city}, so a post there scores {cards}")
@rule("you hold the card of {city}, so going there earns {cards} and {amount}")
def _own_card(ours, theirs, seat, city, cards, amount=None):
    held = ours.move.before.city_cards[seat]
    assert ours.move.sent.destination == city and city in held and theirs.move.sent.destination not in held
    cards.must_be("point", ours.end.board.city_card_post)
    if amount:
        amount.must_be("bonus step", ours.move.gained("bonus step"), theirs.move.gained("bonus step"))


@rule("you can soon have {cards} in {city}, and its card then scores {amount}")
def _own_card_again(ours, theirs, seat, cards, city, amount):
    assert ours.move.sent.destination == city and city in ours.move.before.city_cards[seat]
    cards.must_be("post", ours.end.posts[seat].count(city))
    amount.must_be("point", *(card_points(line.end, seat, [city]) for line in (ours, theirs)))


@rule("with {cards} of yours in {city}, its card scores {amount}(?P<starred>, and earns bonus steps too)?")
def _card_pays(ours, theirs, seat, cards, city, amount, starred=False):
    after, taken = ours.move.after, theirs.move.taken
    assert city in ours.move.taken and (
        not starred or (city not in taken and after.levels[city] < 3 and after.turns_left(seat))
    )
    cards.must_be("post", after.posts[seat].count(city))
    instead = [city] if city in taken else [one for one in taken if one not in ours.move.taken]
    amount.must_be("point", card_points(after, seat, [city]), card_points(theirs.move.after, seat, instead))


@rule("the card of {city} can bring you {amount} in your next turns(?:, and be worth {cards})?")
def _card_will_pay(ours, theirs, seat, city, amount, cards=None):
    assert city in ours.move.taken and city not in theirs.move.taken
    ends = [(turn.sent.origin, turn.sent.destination) for turn in ours.own[1:] if turn.sent]
    amount.must_be("bonus step", sum(each.count(city) for each in ends))
    if cards:
        cards.must_be("point", card_points(ours.end, seat, [city]))
