"""Tune editions' lanes and missions. The files are rewritten after each round, so keep a copy of them."""

import argparse
import sys
from functools import partial
from pathlib import Path

from ai.processes import INTERRUPTED
from ai.search.weights import BadWeightsError, bundled_weights
from ai.training.batches import GAMES
from ai.tuning.loop import Tuning
from engine import BadFileError


def main() -> int:
    parser = _parser()
    given = parser.parse_args()
    if min(given.rounds, given.batches, given.deals) < 1 or given.seed < 0:
        parser.error("--rounds, --batches and --deals are 1 or more, and --seed is 0 or more")
    if not (0 <= given.rate <= 1 and 0 <= given.tolerance <= 0.5):
        parser.error("--rate is from 0 to 1, and --tolerance from 0 to 0.5")
    given.files, given.also = tuple(given.files), tuple(given.also)
    try:
        Tuning(**vars(given)).run(bundled_weights(), partial(print, flush=True))
    except (BadFileError, BadWeightsError, OSError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last whole round.", file=sys.stderr)
        return INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m ai.tuning", description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.add_argument("--also", nargs="+", default=(), metavar="ID", help="editions to go on training on, unchanged")
    parser.add_argument(
        "--weights",
        type=Path,
        default=Path("tuning.checkpoint.npz"),
        help="written after each round. If it is there, tuning the same files goes on from it (%(default)s)",
    )
    parser.add_argument("--rounds", type=int, default=20, help="(%(default)s)")
    parser.add_argument("--batches", type=int, default=70, help=f"of {GAMES} games, in a round (%(default)s)")
    parser.add_argument("--deals", type=int, default=200, help="in a round, for each number of players (%(default)s)")
    parser.add_argument("--rate", type=float, default=0.0006, help="the greatest learning rate (%(default)s)")
    parser.add_argument("--tolerance", type=float, default=0.14, help="of a lane's share from a half (%(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    return parser


if __name__ == "__main__":
    sys.exit(main())
