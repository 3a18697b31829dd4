"""What a specialist gains over the general network, with neither searching. Each deal is played from every seat.

    python -m tests.benchmarks.specialist europe-2 [--seats 4]
    python -m tests.benchmarks.specialist 2907 --train 600

A number stands for a generated edition with 24 cities. --train first trains for so long, as the editor does.
"""

import argparse
from statistics import fmean

from ai.arena.standings import mean_interval
from ai.compiled import CoreState, load_whole
from ai.core.layout import POINT
from ai.search.network import WIDE, network_for
from ai.search.specialists import specialist_for
from ai.training.own_map import train_for_map
from engine import load_edition
from engine.core.state import ASKS_NOTHING
from engine.generate import generate_edition
from engine.setup import set_up, shuffle

FIRST_DEAL = 7_300_000_000


def lead(own, others, start, seat):
    state = CoreState(own.tables)
    load_whole(state, start, 0)
    while state.asks != ASKS_NOTHING:
        chooser, state.known = (own if state.mover == seat else others).chooser, 1 << state.mover
        chooser.choose(state, WIDE)
        state.play(chooser.best.options[0].move)
        state.go_on()
    state.known = state.all_seats()
    scores = [own.evaluator.total_of(state, each) / POINT for each in range(start.seats)]
    return scores.pop(seat) - fmean(scores)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("edition")
    parser.add_argument("--train", type=float, help="seconds")
    parser.add_argument("--seats", type=int, nargs="+", default=[2])
    parser.add_argument("--games", type=int, default=2000)
    given = parser.parse_args()
    board = (generate_edition(int(given.edition), 24) if given.edition.isdigit() else load_edition(given.edition)).board
    weights = train_for_map(board, lambda _: None, given.train) if given.train else specialist_for(board)
    if not weights:
        parser.error("this edition has no specialist: add --train")
    own, others = network_for(board, weights), network_for(board)
    for seats in given.seats:
        starts = (set_up(board, seats, shuffle(board, FIRST_DEAL + deal)) for deal in range(given.games // seats))
        leads = [fmean(lead(own, others, start, seat) for seat in range(seats)) for start in starts]
        print(f"{seats} players: lead", "{:+.1f} ({:+.1f} to {:+.1f})".format(fmean(leads), *mean_interval(leads)))


if __name__ == "__main__":
    main()
