"""The best card spending. `tests/trials/solver.py` makes the same comparisons on many more games."""

import pickle
from collections import Counter
from random import Random

import pytest

from ai.spending.search import best_spending
from tests.support.examples import example, replayed
from tests.support.games import small_game
from tests.support.solver_checks import check_spending


def test_the_gain_equals_exhaustive_search():
    seen = Counter()
    for seed in (3, 8, 16, 21, 24, 33, 34, 37, 40, 47, 58):
        game = small_game(seed)
        seen += check_spending(game, Random(seed).randrange(len(game.players)), 6000)
    assert seen["gain"] == seen["compared"] == 11


@pytest.mark.parametrize(("seed", "seat", "binds"), [(20, 3, False), (166, 1, False), (74, 0, True)])
def test_a_turn_s_city_and_keep_stay_in_their_order(seed, seat, binds):
    seen = check_spending(small_game(seed), seat, 15_000)
    assert (seen["compared"], seen["order binds"]) == (1, binds)


def test_the_turns_tell_both_ways_along_the_tracks():
    game = replayed(example("europe-5-players"))
    spending = pickle.loads(pickle.dumps(best_spending(game, 0)))
    assert spending.gain > 0
    assert spending.proved
    assert sum(turn.points for turn in spending.played) == game.scores()[0].tracks
    assert sum(turn.points for turn in spending.better) == game.scores()[0].tracks + spending.gain
    for turn in spending.better:
        assert spending.actions[turn.index :][: len(turn.actions)] == turn.actions
    assert sum(spending.better[-1].markers) == sum(len(turn.entered) for turn in spending.better)

    again = best_spending(replayed(example("europe-5-players") | {"actions": list(map(str, spending.actions))}), 0)
    assert (again.gain, again.proved, again.actions) == (0, True, spending.actions)


def test_without_work_the_game_stays_as_played_and_nothing_is_proved():
    game = replayed(example("europe-5-players"))
    spending = best_spending(game, 0, work=0)
    assert (spending.gain, spending.proved) == (0, False)
    assert spending.actions == tuple(move.action for move in game.moves)


@pytest.mark.parametrize(
    ("actions", "seat", "cause"), [(30, 0, "not over"), (None, 2, "no seat 2"), (None, -1, "no seat")]
)
def test_bad_questions(actions, seat, cause):
    with pytest.raises(ValueError, match=cause):
        best_spending(replayed(example(actions=actions)), seat)
