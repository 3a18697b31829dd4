"""Games a second on one core, in training and in the arena, beside release 0.1.0.

against_released.py says how to install that.
The two take turns, round by round. Training is timed in processor time, with its studying and without its start.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from ai.arena.standings import mean_interval

OUR_TRAINING = """
from pathlib import Path
from ai.training.__main__ import _EDITIONS
from ai.training.batches import GAMES
from ai.training.float_network import FloatNetwork
from ai.training.run import Run
from ai.search.weights import bundled_weights
network = FloatNetwork.mean_of([bundled_weights()], bundled_weights().editions)
began = time.process_time()
Run(tuple(_EDITIONS.split(",")), 15, 0.001, seed, 1, Path("unused")).train(network)
games = 15 * GAMES
"""
RELEASED_TRAINING = """
import numpy as np
from ai.training.learner import Learner
from ai.training.selfplay import GAMES_AT_ONCE, play_lesson
from ai.search.value.network import bundled_network
learner, games = Learner(bundled_network(), np.random.default_rng(seed)), 0
began = time.process_time()
for number in range(4):
    lesson = play_lesson(learner.network, ("europe-benchmark", "europe", "dyorle"), 4 * seed + number)
    learner.remember(lesson.inputs, lesson.targets)
    learner.study(16 * len(lesson.targets), 0.001)
    games += GAMES_AT_ONCE * 2 // int(lesson.label.split()[-2])
"""


def printed(python, *arguments):
    with TemporaryDirectory() as folder:
        environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        command = [Path(python).absolute(), "-I", *arguments]
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True).stdout


def training(python, program, seed):
    return float(
        printed(python, "-c", f"import time; seed = {seed}{program}print(games / (time.process_time() - began))")
    )


def arena(python, games, seed):
    flags = f"arena --players instinct,instinct --edition europe --jobs 1 --games {games} --seed {seed} --json"
    result = json.loads(printed(python, "-m", "desktop.cli", *flags.split()))
    return result["games"] / result["seconds"]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--python", default="build/released/bin/python")
    parser.add_argument("--rounds", type=int, default=4)
    given = parser.parse_args()
    seeds = range(700, 700 + given.rounds)
    measured = {
        "training": [
            (training(sys.executable, OUR_TRAINING, seed), training(given.python, RELEASED_TRAINING, seed))
            for seed in seeds
        ],
        "arena": [(arena(sys.executable, 200, seed), arena(given.python, 20, seed)) for seed in seeds],
    }
    for name, pairs in measured.items():
        ours, theirs = map(fmean, zip(*pairs, strict=True))
        ratios = [one / other for one, other in pairs]
        low, high = mean_interval(ratios)
        print(
            f"{name}: {ours:.1f} games a second against {theirs:.1f}:",
            f"{fmean(ratios):.1f} times ({low:.1f} to {high:.1f})",
        )


if __name__ == "__main__":
    main()
