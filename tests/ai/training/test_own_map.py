"""A specialist begins as the general network, and Tycoon finds one that was trained for a player's own map."""

import numpy as np
import pytest

from ai import WEIGHTS_VARIABLE, make_bot
from ai.bots.tycoon import Tycoon
from ai.search.edition_scales import fingerprint
from ai.search.effort import QUICK
from ai.search.network import known_to, network_for
from ai.search.specialists import bundled_specialist, specialist_for, weights_file
from ai.search.weights import bundled_weights
from ai.training import batches
from ai.training.float_network import FloatNetwork
from ai.training.own_map import train_for_map
from ai.training.trainer import SpecialistTrainer
from engine import load_edition
from engine.generate import generate_edition
from tests.support.play import begins_turn, states

BOARD, OTHER = generate_edition(3, 14).board, generate_edition(4, 14).board


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setattr(batches, "GAMES", 16)
    monkeypatch.setenv(WEIGHTS_VARIABLE, str(tmp_path))


def test_a_new_specialist_answers_as_before_though_its_dead_units_are_revived():
    board = load_edition("europe-2").board
    network = FloatNetwork.mean_of([bundled_weights()], (fingerprint(board),), is_specialist=True)
    views = [state.view(state.mover) for state in states(board, 2, 1, make_bot("instinct"))]

    def totals(weights):
        return np.array([network_for(board, weights).total(view, known_to(view), 0) for view in views])

    def dead():
        return sum(np.array([network.first[each[2 : 2 + each[0]]].sum(0) for each in examples]).max(0) <= 0)

    assert np.array_equal(totals(network.rounded()), totals(None))
    examples = batches.play_batch(network.rounded(), ("europe-2",), 0).rows
    assert dead() > 10
    network.revive(examples, 0)
    assert dead() == 0
    assert np.abs(totals(network.rounded()) - totals(None)).mean() < 0.2


def test_the_second_editions_have_the_bundled_specialist_and_the_first_have_none():
    found = [specialist_for(load_edition(name).board) for name in ("europe-2", "dyorle-2", "europe")]
    assert found == [bundled_specialist(), bundled_specialist(), None]


def test_a_specialist_s_trainer_draws_each_example_twice():
    trainer = SpecialistTrainer(FloatNetwork.mean_of([bundled_specialist()], (), is_specialist=True), 0, 1)
    drawn = np.concatenate([trainer._draw(np.arange(start, start + 1000)) for start in range(0, 200_000, 1000)])
    assert set(np.bincount(drawn)[:20_000]) == {2}


def test_tycoon_plays_with_a_map_s_own_weights_and_plays_on_without_them(tmp_path):
    view = next(state.view(state.mover) for state in states(BOARD, 2, 1) if begins_turn(state, 6))

    def network():
        return Tycoon(QUICK).think(view)[0].network

    shares, path = [], weights_file(BOARD, tmp_path)
    train_for_map(BOARD, shares.append, seconds=1e-9).save(path)
    assert shares == [1]
    assert network() is network_for(BOARD, specialist_for(BOARD)) is not network_for(BOARD)
    assert train_for_map(BOARD, shares.append, seconds=1e-9).batches == 2
    weights_file(OTHER, tmp_path).write_bytes(path.read_bytes())
    assert specialist_for(OTHER) is None
    path.write_bytes(path.read_bytes()[:5000])
    assert network() is network_for(BOARD)
