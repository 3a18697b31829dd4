"""The rules for what a move leaves for the seat's later turns."""

from engine.pieces import affords
from tests.support.claims.replay import brings, can_take, is_flawless, wants
from tests.support.claims.rules import Rules

rule = Rules()


def later(ours, when, origin, city, prize=()):
    turn = ours.own[when]
    assert turn.sends(origin, city) and brings(turn, prize)
    return turn


@rule("you can set up a flawless upgrade from {origin} to {city} next turn, for {prize}")
def _flawless_next(ours, theirs, seat, origin, city, prize):
    assert is_flawless(later(ours, 1, origin, city, prize)) and not is_flawless(theirs.own[1])


@rule("a {kind} card in hand lets you deliver from {origin} to {city} {when}(?:, for {prize})?")
def _keeps_card(ours, theirs, seat, kind, origin, city, when, prize=()):
    paid, hand = later(ours, when, origin, city, prize).sent.cards, theirs.own[when].before.hands[seat]
    assert paid[kind] > hand[kind] and not any(
        affords(hand, each) for each in ours.end.board.routes.payments(origin, city)
    )


@rule("(?:it|the other move) leaves you no delivery {when}, when you could go from {origin} to {city}")
@rule("this way you can deliver from {origin} to {city} {when}, instead of having no delivery")
def _keeps_turn(ours, theirs, seat, origin, city, when):
    assert later(ours, when, origin, city) and theirs.own[when].lost


@rule("{origin} gives you {good} for {city} {when}(?:, worth {prize})?")
def _opens_goods(ours, theirs, seat, origin, good, city, when, prize=()):
    assert later(ours, when, origin, city, prize).sent.good == good
    has = [can_take(each, seat, origin, good) for each in (ours.move.before, ours.move.after, theirs.move.after)]
    assert has == [False, True, False]


@rule("you can save the last cube in {origin} for {city} {when}(?:, worth {prize})?")
def _saves_cube(ours, theirs, seat, origin, city, when, prize=()):
    later(ours, when, origin, city, prize)
    assert ours.move.before.cubes[origin] == 1 and theirs.move.sent.origin == origin != ours.move.sent.origin


@rule("you can play before {player} next round, and so get to {city} first, for {prize}")
def _goes_earlier(ours, theirs, seat, player, city, prize):
    turn, order, other = ours.own[1], ours.own[1].before.order, theirs.own[1].before.order
    assert (
        turn.before.round == ours.move.before.round + 1
        and city in (turn.sent.origin, turn.sent.destination)
        and brings(turn, prize)
    )
    assert order.index(seat) < order.index(player) and other.index(seat) > other.index(player)
    assert any(each.sent and city in (each.sent.origin, each.sent.destination) for each in theirs.by(player))


@rule("{player} could spoil your delivery to {city}, while the one to {origin} can wait")
def _can_wait(ours, theirs, seat, player, city, origin):
    sent, reply = ours.move.sent, theirs.by(player)
    assert (sent.destination, theirs.move.sent.destination) == (city, origin)
    assert any(turn.sent and turn.sent.destination == origin for turn in ours.own[1:])
    possible = [
        [
            can_take(each, seat, sent.origin, sent.good) and wants(each, city, sent.good)
            for each in (turn.before, turn.after)
        ]
        for turn in reply
    ]
    assert [True, False] in possible
