"""What another player's move takes from a seat."""

from itertools import product

from engine import Game, load_record
from engine.events import CityCardTaken, Delivery
from engine.lookahead.losses import Taken, losses
from engine.pieces import affords
from tests.support.examples import ROOT

GAMES = [Game(load_record(path)) for path in sorted((ROOT / "tests" / "fixtures" / "examples").glob("*.tegame"))]


def found(viewer):
    for game in GAMES:
        for (index, move), seat in product(enumerate(game.moves), range(len(game.players))):
            before = game.view(seat if viewer else None, index)
            yield from ((before, seat, event, loss) for event in move.events for loss in losses(before, seat, event))


def test_a_loss_is_something_that_the_seat_could_have_used():
    kinds = set()
    for before, seat, event, loss in found(viewer=True):
        kinds.add(loss.taken)
        assert loss.taker == event.seat != seat
        if loss.taken is Taken.CITY_CARD:
            assert isinstance(event, CityCardTaken) and before.posts[seat].count(loss.city) > 1
        elif loss.taken is Taken.LAST_CUBE:
            assert loss.city == event.origin in before.posts[seat] and before.cubes[loss.city] == 1
        else:
            assert isinstance(event, Delivery) and loss.city == event.destination
            origins = [city for city in before.posts[seat] if before.cubes[city] and before.supply[city] == loss.good]
            payments = [cards for city in origins for cards in before.board.routes.payments(city, loss.city)]
            assert any(affords(before.hands[seat], cards) for cards in payments)
    assert kinds == set(Taken)


def test_an_onlooker_learns_nothing_of_a_secret_mission():
    for before, seat, _, loss in found(viewer=False):
        if loss.taken is Taken.DEMAND and not before.missions_public:
            assert loss.city in before.city_cards[seat] or before.nearly_upgraded() >> loss.city & 1
    assert len(list(found(viewer=False))) < len(list(found(viewer=True)))
