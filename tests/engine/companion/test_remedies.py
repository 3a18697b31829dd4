from operator import add

from engine.actions import Deliver, Draw, TakeCity
from engine.companion.remedies import (
    ChooseAmong,
    HoldMore,
    PayWith,
    SendFrom,
    SendTo,
    action_remedies,
    origin_remedies,
    pair_remedies,
)
from engine.pieces import Cards
from engine.position import Phase
from tests.support.real_tables import example, index_of


def holding(view, cards):
    view.hands[view.mover] = tuple(cards)
    return view


def test_every_remedy_for_every_illegal_pair_of_cities_makes_a_legal_delivery():
    game, met = example(), set()
    for count in [count for count in range(len(game.moves)) if game.view(None, count).phase is Phase.TURN][::3]:
        view = game.view(None, count)
        cities, hand = range(len(view.board.cities)), view.hands[view.mover]
        for origin, destination in ((one, other) for one in {0, *view.posts[view.mover]} for other in cities):
            remedies = pair_remedies(view, origin, destination)
            assert remedies
            for remedy in remedies:
                met.add(type(remedy))
                match remedy:
                    case HoldMore(lacking=lacking):
                        richer = holding(game.view(None, count), map(add, hand, lacking))
                        assert view.pair_refusal(origin, destination) and not richer.pair_refusal(origin, destination)
                    case SendFrom(origins, int(to)):
                        assert origins == tuple(one for one in cities if not view.pair_refusal(one, to))
                    case SendTo(destinations=destinations):
                        assert set(destinations) == {one for one in cities if not view.pair_refusal(origin, one)}
    assert met >= {PayWith, HoldMore, SendFrom, SendTo}


def test_a_wrong_payment_gets_those_in_the_hand():
    view = example(index_of("deliver lyon milan road")).view(None)
    (remedy,) = action_remedies(view, Deliver("lyon", "milan", Cards(road=1, rail=1)))
    assert set(remedy.payments) == {Cards(road=1), Cards(rail=1)}


def test_an_empty_hand_is_told_the_fewest_cards_that_it_lacks_and_what_it_may_do():
    view = holding(example(index_of("deliver lyon milan road")).view(None), (0, 0, 0))
    lacking, options = origin_remedies(view, view.board.city_index["lyon"])
    assert sum(lacking.lacking) == 1 and options == ChooseAmong((Draw(),))


def test_a_card_that_is_not_in_the_display_gets_those_that_are():
    view = example(index_of("city lyon")).view(None)
    (remedy,) = action_remedies(view, TakeCity("paris"))
    assert [option.city for option in remedy.options] == ["stockholm", "lyon", "milan", "riga"]
