"""The rules for what a move takes from a rival, or gives to one."""

from engine.scoring import score
from tests.support.claims.replay import brings, can_take, card_points, wants
from tests.support.claims.rules import Rules

rule = Rules()


def replies(theirs, player, prize, **sent):
    """Tells whether a rival makes such a delivery in the worse line."""
    made = (turn for turn in theirs.by(player) if turn.sent and brings(turn, prize))
    return any(all(getattr(turn.sent, name) == value for name, value in sent.items()) for turn in made)


@rule("otherwise {player} can deliver {good} to {city}, for {prize}")
@rule("{player} then can't send {good} to {city}, and is left without a delivery")
@rule("(?P<opened>Upgrading) {city} would open a demand for {good}, which {player} can meet for {prize}")
def _demand(ours, theirs, seat, player, good, city, prize=(), opened=False):
    assert replies(theirs, player, prize, destination=city, good=good)
    assert [wants(each, city, good) for each in (ours.move.before, ours.move.after)] == [not opened, False]
    assert wants(theirs.move.after, city, good) and (prize or any(turn.lost for turn in ours.by(player)))
    assert not opened or theirs.move.after.levels[city] > theirs.move.before.levels[city]


@rule("{player} then finds no {good} in {origin}, and (?:misses a delivery worth {prize}|is left without a delivery)")
@rule("(?P<opened>Upgrading) {origin} would give {player} fresh {good} for a delivery worth {prize}")
def _cubes(ours, theirs, seat, player, good, origin, prize=(), opened=False):
    assert replies(theirs, player, prize, origin=origin, good=good)
    assert [can_take(each, player, origin, good) for each in (ours.move.before, ours.move.after)] == [not opened, False]
    assert can_take(theirs.move.after, player, origin, good) and (prize or any(turn.lost for turn in ours.by(player)))
    assert not opened or theirs.move.after.levels[origin] > theirs.move.before.levels[origin]


@rule("otherwise {player} can get {cards} from the card of {city}")
def _takes_card(ours, theirs, seat, player, cards, city):
    assert city in ours.move.taken and city in theirs.move.after.display
    if cards.noun == "point":
        taker = next(turn for turn in theirs.by(player) if city in turn.taken)
        cards.must_be("point", card_points(taker.after, player, [city]))
    else:
        cards.must_be("bonus step", 1)
        sent = (turn.sent for turn in theirs.by(player) if turn.sent and city in turn.before.display)
        assert any(city in (each.origin, each.destination) for each in sent)


@rule("a delivery to {city} would let {player} take it to level {n}, for {prize}")
def _leaves_upgrade(ours, theirs, seat, city, player, n, prize):
    assert theirs.move.sent.destination == city and replies(theirs, player, prize, destination=city, upgrade=n)
    assert not replies(ours, player, (), destination=city, upgrade=n)


@rule("taking {city} to level 3 would give {player} {cards}, (?:and you only {n}|as many as you)")
def _gives_points(ours, theirs, seat, city, player, cards, n=None):
    move = theirs.move
    gift, own = (score(move.after, each, ()).level3 - score(move.before, each, ()).level3 for each in (player, seat))
    cards.must_be("point", gift)
    assert (
        move.sent.destination == city and ours.move.after.levels[city] < 3 and (n == own < gift if n else own == gift)
    )
