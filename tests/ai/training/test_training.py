"""The network learns, the command keeps the game's weights safe, and a file of weights names its layout."""

import sys

import numpy as np
import pytest

from ai.compiled import Learner
from ai.core.layout import LAYOUT, OWN_ROWS, SHARED_ROWS
from ai.search.weights import BUNDLED, BadWeightsError, Weights, bundled_weights
from ai.training import __main__ as command
from ai.training import batches, run
from ai.training.batches import named_fingerprint, play_batch
from ai.training.float_network import FloatNetwork


@pytest.fixture
def train(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def train(*arguments):
        monkeypatch.setattr(sys, "argv", ["training", "--jobs", "1", *map(str, arguments)])
        return command.main()

    return train


def test_training_on_a_batch_lowers_the_error_on_it():
    network = FloatNetwork.new((), 0)
    rows, numbers, _ = play_batch(network.rounded(), ("europe-benchmark",), 1)
    learner = Learner(network)
    draws = (np.random.default_rng(0).integers(len(rows), size=512 * steps, dtype=np.int32) for steps in (1, 60, 2))
    errors = [learner.train(rows.ravel(), numbers.ravel(), drawn, 0.001) for drawn in draws]
    assert errors[-1] < errors[0] / 5


def test_a_few_batches_from_nothing_make_a_better_player(train, tmp_path):
    assert train("--lessons", 25, "--editions", "europe", "--out", "new.npz") == 0
    trained = Weights.load(tmp_path / "new.npz")
    untrained = FloatNetwork.new(trained.editions, 0).rounded()
    before, after = (np.mean(play_batch(weights, ("europe",), 99).scores) for weights in (untrained, trained))
    assert after > before + 4


def test_the_released_flags_work_and_jobs_change_nothing(train, tmp_path):
    for jobs in (1, 2):
        flags = "--lessons", 2, "--editions", "dyorle", "--rate", 0.002, "--seed", 3, "--jobs", jobs
        assert train(*flags, "--start", BUNDLED, BUNDLED, "--out", f"{jobs}.npz") == 0
    one, two, start = Weights.load(tmp_path / "1.npz"), Weights.load(tmp_path / "2.npz"), bundled_weights()
    assert np.array_equal(one.first, two.first)
    assert one.editions == (named_fingerprint("dyorle"),)
    own = start.own_rows(one.editions[0])
    began = np.concatenate([start.first[:SHARED_ROWS], start.first[own : own + OWN_ROWS]])
    assert 0 < np.abs(one.first - began).max() < 50


def test_the_weights_are_replaced_only_at_the_end_and_a_run_can_go_on(train, tmp_path, monkeypatch, capsys):
    out, seeds = tmp_path / "own.npz", []
    out.write_bytes(b"the game's own")

    def interrupted_once(weights, editions, seed):
        seeds.append(seed)
        if len(seeds) == 4:
            raise KeyboardInterrupt
        return play_batch(weights, editions, seed)

    monkeypatch.setattr(run, "play_batch", interrupted_once)
    monkeypatch.setattr(run, "_CHECKPOINT_EVERY", 2)
    monkeypatch.setattr(batches, "GAMES", 20)
    assert train("--lessons", 4, "--out", out) == 130
    assert out.read_bytes() == b"the game's own"
    assert "--continue" in capsys.readouterr().err
    assert train("--lessons", 4, "--out", out, "--continue") == 0
    assert seeds == [0, 1, 2, 3, 2, 3]
    assert Weights.load(out).batches == 4


def test_several_starts_are_averaged():
    one, other = (FloatNetwork.new((), seed).rounded() for seed in range(2))
    mean = FloatNetwork.mean_of([one, other], ()).rounded()
    assert np.abs(mean.second - (one.second + other.second) / 2).max() <= 0.5


def rewritten(path, **changes):
    with np.load(BUNDLED) as file:
        arrays = dict(file) | changes
    np.savez(path, **{name: value for name, value in arrays.items() if value is not None})
    return path


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"layout": LAYOUT.replace("'road': 7", "'road': 8")}, "another layout: they have .hand: {'road': 8"),
        ({"layout": LAYOUT.rpartition("\n")[0]}, "another layout: they have 'nothing' where"),
        ({"layout": None}, "another layout: they name none"),
        ({"second": np.zeros(3)}, "'second' is missing or damaged"),
        ({"editions": "one-too-many a b c d e f"}, "'first' is missing or damaged"),
    ],
)
def test_weights_of_another_layout_are_refused_clearly(tmp_path, changes, told):
    with pytest.raises(BadWeightsError, match=told):
        Weights.load(rewritten(tmp_path / "other.npz", **changes))


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--start", __file__], "no file of weights"),
        (["--start", "missing.npz"], "cannot be read"),
        (["--editions", "erope"], 'did you mean "europe"'),
        (["--out", "no/folder/out.npz"], "cannot be written"),
        (["--lessons", "-1"], "0 or more"),
    ],
)
def test_bad_input_is_refused_before_any_work(train, capsys, arguments, told):
    with pytest.raises(SystemExit) as stopped:
        train("--out", "out.npz", *arguments)
    assert stopped.value.code == 2
    assert told in capsys.readouterr().err
