"""Games a second on one core, in training and in the arena, beside release 0.2.0.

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

GAMES_A_LESSON = 64
LESSONS = 15
OWN_WEIGHTS = "from resources import ROOT; print(ROOT / 'weights' / 'value.npz')"


def printed(python, *arguments):
    with TemporaryDirectory() as folder:
        environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        command = [Path(python).absolute(), "-I", *arguments]
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True).stdout


def training(python, seed):
    """Returns the games a second. A run of one lesson is taken off, which leaves out the start."""
    weights, seconds = printed(python, "-c", OWN_WEIGHTS).decode().strip(), []
    for lessons in (1, 1 + LESSONS):
        began = os.times().children_user
        flags = f"--lessons {lessons} --seed {seed} --jobs 1 --out weights.npz --start"
        printed(python, "-m", "ai.training", *flags.split(), weights)
        seconds.append(os.times().children_user - began)
    return LESSONS * GAMES_A_LESSON / (seconds[1] - seconds[0])


def arena(python, seed):
    flags = f"arena --players instinct,instinct --edition europe-2 --jobs 1 --games 200 --seed {seed} --json"
    result = json.loads(printed(python, "-m", "desktop.cli", *flags.split()))
    return result["games"] / result["seconds"]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--python", default="build/released/bin/python")
    parser.add_argument("--rounds", type=int, default=4)
    given = parser.parse_args()
    seeds = range(700, 700 + given.rounds)
    for measure in (training, arena):
        pairs = [(measure(sys.executable, seed), measure(given.python, seed)) for seed in seeds]
        ours, theirs = map(fmean, zip(*pairs, strict=True))
        ratios = [one / other for one, other in pairs]
        low, high = mean_interval(ratios)
        print(
            f"{measure.__name__}: {ours:.1f} games a second against {theirs:.1f}:",
            f"{fmean(ratios):.2f} times ({low:.2f} to {high:.2f})",
        )


if __name__ == "__main__":
    main()
