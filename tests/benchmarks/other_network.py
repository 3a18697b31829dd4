"""Whether a network that was trained apart finds more in an edition than the game's own: its balance, and a match.

python -m ai.training --editions europe-2,dyorle-2 --batches 3000 --seed 7 --out build/other.npz
python -m tests.benchmarks.other_network build/other.npz europe-2
"""

import argparse
from pathlib import Path
from statistics import fmean

from ai.arena import Match
from ai.arena.standings import mean_interval
from ai.balance.report import report
from ai.balance.run import BalanceRun
from ai.bots.instinct import Instinct
from ai.search.weights import Weights
from desktop.cli.balance import wording
from engine import load_edition
from tests.support.play import finish


def lead(board, weights, deal):
    """Of the other network, over both seats."""
    bots = [Instinct(weights=weights), Instinct()]
    ends = finish(board, bots, deal), finish(board, bots[::-1], deal)
    return fmean(end.score(seat).total - end.score(1 - seat).total for seat, end in enumerate(ends))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("weights", type=lambda path: Weights.load(Path(path)))
    parser.add_argument("edition", type=load_edition)
    parser.add_argument("--deals", type=int, default=500, help="for each number of players, and for the match")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    board = given.edition.board
    run = BalanceRun(given.edition, given.deals, 0, given.seed, given.jobs, weights=given.weights)
    print(wording(report(board, run.self_play(lambda _: None), (), run.trained)), flush=True)
    match = Match(given.edition, ("instinct",) * 2, 2 * given.deals, given.seed)
    leads = [lead(board, given.weights, match.deal(game)) for game in match.numbers[::2]]
    print(
        f"\nAgainst the game's own instinct, {match.games} games:",
        "lead {:+.1f} ({:+.1f} to {:+.1f})".format(fmean(leads), *mean_interval(leads)),
    )


if __name__ == "__main__":
    main()
