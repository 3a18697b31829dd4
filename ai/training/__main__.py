"""Train the network. On one kind of processor, the same arguments give the same weights with any number of jobs."""

import argparse
import os
import sys
from pathlib import Path

from ai.compiled.loader import is_compiled
from ai.processes import INTERRUPTED
from ai.search.specialists import SPECIALIST
from ai.search.weights import BUNDLED, MOST_EDITIONS, BadWeightsError, Weights
from ai.training.batches import GAMES, named_fingerprint, play_batch
from ai.training.float_network import FloatNetwork
from ai.training.run import Run
from engine import BadFileError

_EDITIONS = ",".join(["europe-2", "dyorle-2"] * 4 + ["europe", "dyorle"] * 3 + ["europe-benchmark"])


def main() -> int:
    parser = _parser()
    given = parser.parse_args()
    if given.batches < 0 or given.jobs < 1 or given.seed < 0 or not 0 <= given.rate <= 1:
        parser.error("--batches and --seed are 0 or more, --jobs is 1 or more, and --rate is from 0 to 1")
    if given.specialist and not given.start:
        parser.error("--specialist needs --start")
    given.out = given.out or (SPECIALIST if given.specialist else BUNDLED)
    if not is_compiled():
        print("The core is not compiled, so this will be very slow.", file=sys.stderr)
    checkpoint = given.checkpoint or Path(f"{given.out.stem}.checkpoint.npz")
    run = Run(tuple(given.editions.split(",")), given.batches, given.rate, given.seed, given.jobs, checkpoint)
    try:
        for path in (given.out, checkpoint):
            if path.is_dir() or not os.access(path.parent, os.W_OK):
                parser.error(f"{path}: cannot be written")
        editions = tuple(dict.fromkeys(map(named_fingerprint, run.editions)))[:MOST_EDITIONS]
        starts = [Weights.load(path) for path in ([checkpoint] if given.continuing else given.start or ())]
        network = FloatNetwork.new(editions, given.seed)
        if starts:
            network = FloatNetwork.mean_of(starts, editions, given.specialist)
        if given.specialist and not starts[0].is_specialist:
            network.revive(play_batch(network.rounded(), run.editions, given.seed).rows, given.seed)
        run.train(network, min(starts[0].batches, run.batches) if given.continuing else 0).save(given.out)
    except (BadFileError, BadWeightsError, OSError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        advice = f" Add --continue to go on from {checkpoint}." if checkpoint.is_file() else ""
        print(f"Stopped, and {given.out} is unchanged.{advice}", file=sys.stderr)
        return INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m ai.training", description=__doc__)
    editions = "ids or files, with commas, to play besides generated ones; one named twice is played twice as often"
    parser.add_argument("--batches", "--lessons", type=int, default=16_000, help=f"of {GAMES} games (%(default)s)")
    parser.add_argument("--editions", default=_EDITIONS, help=f"{editions} (%(default)s)")
    parser.add_argument("--start", type=Path, nargs="+", help="weights to go on from; several are averaged")
    parser.add_argument("--specialist", action="store_true", help="with more features, for the --editions alone")
    parser.add_argument("--rate", type=float, default=0.001, help="the first learning rate; it falls to a hundredth")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--out", type=Path, help="written at the end (default: the game's own)")
    parser.add_argument("--checkpoint", type=Path, help="written as training goes (default: in this folder)")
    parser.add_argument("--continue", dest="continuing", action="store_true", help="go on from the checkpoint")
    return parser


if __name__ == "__main__":
    sys.exit(main())
