"""The estimate of the secret missions follows the evidence, and sees nothing that its seat may not."""

from random import Random
from statistics import fmean

import pytest

from engine import load_edition
from engine.lookahead import estimates, inference
from engine.lookahead.estimates import estimate_missions, likely_states
from engine.missions import Counts
from engine.position import TURN
from engine.setup import imagine, set_up, shuffle
from tests.support.coaching import case
from tests.support.examples import snapshot
from tests.support.play import odd_board, states

BOARD = load_edition("europe-2").board


def one_minded(seed):
    """Returns the last round of a game in which seat 1 serves its first mission whenever it can."""
    rng, state = Random(seed), set_up(BOARD, 2, shuffle(BOARD, seed))

    def count(action):
        after = state.copy()
        after.play(action)
        return after.view(1).mission_count(1, state.missions[1][0]), rng.random()

    while state.round < 3:
        actions = state.legal_actions()
        state.play(max(actions, key=count) if state.mover and state.phase is TURN else rng.choice(actions))
    return state


def share_with_first_mission(state, view):
    return fmean(state.missions[1][0] in likely.missions[1] for likely in likely_states(view, 32))


def test_the_deliveries_chosen_tell_more_than_the_counts_do():
    games = [one_minded(seed) for seed in range(24)]
    games = [state for state in games if BOARD.missions[state.missions[1][0]].counts is not Counts.CITY_CARDS]
    by_choices, by_counts = [], []
    for state in games:
        by_choices.append(share_with_first_mission(state, state.view(0)))
        state.choices = ()
        by_counts.append(share_with_first_mission(state, state.view(0)))
    assert fmean(by_choices) > 0.4 and fmean(by_choices) > 2 * fmean(by_counts)


def test_a_delivery_that_one_held_mission_explains_says_less_for_another():
    options = inference._Options(made=0, odds=[(1.0,) * 10], raising=[[0], [0, 1]], gains=[0.5, 0.5])
    alone, explained = (inference._ratios(options, 0, {0: chance, 1: 0.0}) for chance in (0.0, 1.0))
    assert alone[1] > 3 and 1 < explained[1] < 1.5
    assert explained[0] == pytest.approx(alone[0], rel=0.01)


@pytest.mark.parametrize("seed", range(8))
def test_a_likely_state_fits_the_view_and_depends_on_nothing_else(seed):
    for state in list(states(odd_board(seed) if seed % 2 else BOARD, 2 + seed // 2, seed))[::23]:
        view = state.view(state.mover)
        found = likely_states(view, 4)
        for likely in found:
            assert snapshot(likely.view(view.seat)) == snapshot(view)
            cards = [*likely.pile, *(card for held in likely.missions + likely.offers for card in held)]
            assert sorted(cards) == list(range(len(view.board.missions)))
        estimates._likely_deals.cache_clear()
        again = likely_states(imagine(view, Random(5)).view(view.seat), 4)
        assert list(map(snapshot, again)) == list(map(snapshot, found))


@pytest.mark.parametrize("name", ["long-table", "many-missions", "deal-71"])
def test_the_search_s_states_have_the_mean_that_the_panel_shows(name):
    game = case(name)
    at = game.turn_spans()[-1].start
    view, told = game.view(0, at), 0
    for seat in range(1, view.seats):
        told += estimate_missions(view, seat).now
    dealt = fmean(sum(one.score(seat).missions for seat in range(1, view.seats)) for one in likely_states(view, 16))
    assert dealt == pytest.approx(told, abs=1, rel=0.01)
