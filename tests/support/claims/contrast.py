"""The rules for the words around an idea: what tempts in the worse move, and what the two lines come to."""

from tests.support.claims.replay import held_by
from tests.support.claims.rules import Rules

opening, warning, ending, rule = Rules(), Rules(), Rules(), Rules()
MOVE = "(?:(?:going to )?{city}|the other move) "


@opening(MOVE + "(?:scores|gives|wins) {cards}(?: more)?(?: now)?, but ")
def _tempts(ours, theirs, seat, cards, city=None):
    assert city is None or (theirs.move.sent.destination == city and not ours.move.goes_to(city))
    cards.must_be(cards.noun, theirs.move.gained(cards.noun) - ours.move.gained(cards.noun))


@opening(MOVE + "leaves you {cards} more, but ")
def _saves_cards(ours, theirs, seat, cards, city=None):
    assert city is None or (theirs.move.goes_to(city) and not ours.move.goes_to(city))
    own, other = (line.move.gained("card") - sum(line.move.sent.cards) for line in (ours, theirs))
    cards.must_be("card", other - own)


@opening("{city} and its {cards} can wait: ", "going to {city} can wait: ")
def _city_waits(ours, theirs, seat, city, cards=None):
    """The other move scores more in a city at once, and a later delivery there scores as much."""

    def scored(turn):
        return turn.gained("point") - held_by([step.space for step in turn.spaces], "point")

    assert theirs.move.goes_to(city) and not ours.move.goes_to(city)
    if cards:
        cards.must_be("point", scored(theirs.move))
    assert scored(next(turn for turn in ours.own if turn.goes_to(city))) >= scored(theirs.move) > scored(ours.move)


@ending("(?:within {n} turns|by then) you can be {prize} better off")
def _better_off(ours, theirs, seat, prize, gap, n=None):
    assert len(ours.own) == len(theirs.own) and n in (None, len(ours.own))
    for each in prize:
        each.must_be(each.noun, ours.total(each.noun, len(ours.own)) - theirs.total(each.noun, len(ours.own)))


@warning("may cost you a whole turn")
@ending("otherwise you may be left without a delivery")
def _spares_turn(ours, theirs, seat, gap=None):
    assert [any(turn.lost for turn in line.own[1:]) for line in (ours, theirs)] == [False, True]


@ending("overall you gain about {cards}")
def _overall(ours, theirs, seat, cards, gap):
    """This alone is the search's estimate, which no line can confirm."""
    assert cards.noun == "point" and abs(cards.own - gap) <= 0.55


@rule("within {n} turns the better move can bring {prize}, and the other {rest}")
def _totals(ours, theirs, seat, n, prize, rest):
    for line, told in ((ours, prize), (theirs, rest)):
        for each, noun in zip(told, ("step", "point"), strict=True):
            each.must_be(noun, line.total(noun, n))
    assert sum(each.own for each in prize) > sum(each.own for each in rest)
