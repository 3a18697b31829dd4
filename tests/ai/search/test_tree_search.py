"""The trees grow wider with their visits, and branch where a card is turned up."""

from statistics import fmean

import pytest

from ai import make_bot
from ai.compiled import Breadth, CoreState
from ai.core.layout import POINT
from ai.core.search import NO_OUTCOME
from ai.search.effort import Effort
from ai.search.network import network_for
from ai.search.root_moves import RootSearch
from engine import load_edition
from engine.core.moves import NOTHING
from engine.lookahead.estimates import likely_states
from engine.position import TURN
from tests.support.play import states

BOARD = load_edition("europe-2").board
EVERY_DELIVERY = Breadth(walks=8, endings=3, deliveries=400, alike=1, moves=400)


@pytest.fixture(scope="module")
def searches():
    """A search of each turn of a game but the last two."""
    turns = [state for state in states(BOARD, 2, 5, make_bot("instinct")) if state.phase is TURN]
    effort = Effort(0, root_moves=8, determinisations=8)
    return [RootSearch(network_for(BOARD), state.view(state.mover), effort) for state in turns[:-2]]


def cities_of(option):
    return option.move.origin, option.move.destination


def wins_no_card(move):
    return move.city == NOTHING and not (move.after.cities_due or move.after.missions_due)


def test_a_much_visited_move_misses_the_network_s_best_reply_less_often(searches):
    found = {2: [], 60: []}
    for search in searches:
        chooser, state = search.network.chooser, CoreState(search.network.tables)
        for root_move in search.root_moves():
            (root,) = root_move.trees.roots
            if not wins_no_card(root.option.move):
                continue
            state.copy_from(search.determinisations[0])
            state.play(root.option.move)
            search.tree_search.go_on(state, NO_OUTCOME)
            chooser.choose(state, EVERY_DELIVERY)
            best = cities_of(chooser.best.options[0])
            for iterations, hits in found.items():
                search.iterate(root_move, iterations)
                hits.append(any(cities_of(child.option) == best for child in root.children))
    assert found[60].count(False) < found[2].count(False) * 2 / 3


def test_a_move_that_draws_missions_is_valued_over_ever_more_offers(searches):
    moves = ((search, move) for search in searches for move in search.root_moves())
    search, root_move = next(each for each in moves if each[1].trees.roots[0].option.move.after.missions_due)
    (root,), offers = root_move.trees.roots, []
    for iterations in (3, 10, 100):
        search.iterate(root_move, iterations)
        offers.append({frozenset(child.option.move.mission for child in each.children) for each in root.outcomes})
        assert sum(each.visits for each in root.outcomes) == iterations - 1
    assert len(offers[0]) == 1 < len(offers[1]) < len(offers[2])


def test_a_rival_in_a_shared_tree_leans_to_the_cities_of_its_likely_missions(searches):
    named, others = [], []
    for search in searches:
        state, rival = search.determinisations[0], 1 - search.view.mover
        dealt = [BOARD.missions[each] for one in likely_states(search.view, 8) for each in one.missions[rival]]
        for city, leaning in enumerate(state.seats[rival].leanings.cities):
            if leaning:
                (named if sum(each.cities >> city & 1 for each in dealt) >= 4 else others).append(leaning / POINT)
    assert fmean(named) > fmean(others) + 0.1


def test_a_rival_s_delivery_moves_its_total_by_its_leaning(searches):
    search, moved = searches[10], []
    (root,) = (move := search.root_moves()[0]).trees.roots
    search.iterate(move, 40)
    while root.outcomes or root.children[0].mover == search.view.mover:
        root = (root.outcomes or root.children)[0]
    for reply in root.children:
        state, played = CoreState(search.network.tables), reply.option.move
        state.copy_from(search.determinisations[0])
        state.mover, seat = reply.mover, state.seats[reply.mover]
        city, before = played.destination, seat.mission_offset
        due = seat.leanings.goods[state.supply[played.origin]] + seat.leanings.cities[city] * (not seat.posts[city])
        state.play(played)
        moved.append((seat.mission_offset - before, due))
    assert all(one == due for one, due in moved) and any(due for _, due in moved)


def test_a_rival_s_total_in_a_shared_tree_is_its_mean_with_the_likely_missions(searches):
    for search in searches:
        network, rival = search.network, 1 - search.view.mover
        likely = fmean(network.total(state, state.missions, rival) for state in likely_states(search.view, 8))
        for state in search.determinisations:
            assert not state.known >> rival & 1
            assert network.evaluator.total_of(state, rival) / POINT == pytest.approx(likely, abs=0.01)
