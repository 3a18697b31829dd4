"""The network learns, and its file is plain data."""

import subprocess
import sys

import numpy as np
import pytest

from ai.lookahead.turns import Perspective
from ai.training.learner import Learner, mean_network, new_network
from ai.training.selfplay import play_lesson
from ai.value.inputs import INPUTS
from ai.value.judge import Judge
from ai.value.network import BUNDLED, Network, bundled_network
from engine import load_edition
from engine.formats.files import read_edition
from engine.setup import Shuffle, set_up, shuffle
from tests.support.examples import encoded
from tests.support.play import EUROPE


def test_studying_a_lesson_lowers_the_error_on_it():
    rng = np.random.default_rng(0)
    learner = Learner(new_network(INPUTS, rng), rng)
    lesson = play_lesson(learner.network, ("europe-benchmark",), 1)
    learner.remember(lesson.inputs, lesson.targets)
    first = learner.study(512, 0.001)
    learner.study(50_000, 0.001)
    assert learner.study(512, 0.001) < first / 5


def test_the_command_writes_weights_that_load(tmp_path):
    out = tmp_path / "weights.npz"
    arguments = ["--lessons", "1", "--jobs", "1", "--start", BUNDLED, "--out", out]
    subprocess.run([sys.executable, "-m", "ai.training", *arguments], check=True, capture_output=True)
    trained, bundled = Network.load(out).layers[0][0], bundled_network().layers[0][0]
    assert trained.shape == bundled.shape
    assert 0 < np.abs(trained - bundled).max() < 0.1
    assert BUNDLED.stat().st_size < 500_000


def test_several_starts_are_averaged():
    one, other = (new_network(4, np.random.default_rng(seed)) for seed in range(2))
    weights, biases = mean_network([one, other]).layers[1]
    assert weights == pytest.approx((one.layers[1][0] + other.layers[1][0]) / 2)
    assert (weights.dtype, biases.shape) == (np.float32, one.layers[1][1].shape)


def test_the_inputs_name_no_city():
    data = load_edition("europe-benchmark").model_dump(exclude_none=True)
    data["cities"].reverse()
    mirrored, last = read_edition(encoded(data)).board, len(EUROPE.cities) - 1
    deal = shuffle(EUROPE, 3)
    same = Shuffle(deal.tiles[::-1], deal.tracks, tuple(last - city for city in deal.cities), deal.missions)
    totals = [
        Judge(bundled_network(), board).totals([Perspective(set_up(board, 3, cards), 1, deal.missions[2:3])])
        for board, cards in ((EUROPE, deal), (mirrored, same))
    ]
    assert totals[0] == pytest.approx(totals[1], abs=0.01)
