"""How long tycoon takes for a whole turn on one core, against `instinct`, and the most memory that it needs."""

import argparse
import resource
from time import process_time

from ai import make_bot
from engine import load_edition
from engine.generate import generate_edition
from engine.position import TURN
from engine.setup import set_up, shuffle


def turn_seconds(board, seats, deal):
    state = set_up(board, seats, shuffle(board, deal))
    bots = [make_bot("tycoon" if seat == deal % seats else "instinct") for seat in range(seats)]
    while not state.over:
        seat, timed, began = state.mover, state.phase is TURN, process_time()
        state.play(bots[seat].decide(state.view(seat)))
        while state.mid_turn:
            state.play(bots[seat].decide(state.view(seat)))
        if timed and seat == deal % seats:
            yield process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="of each kind")
    games = parser.parse_args().games
    europe = load_edition("europe-2").board
    for board, seats in ((europe, 2), (europe, 5), (generate_edition(900, 300).board, 5)):
        seconds = sorted(each for deal in range(900, 900 + games) for each in turn_seconds(board, seats, deal))
        print(
            f"{len(board.cities)} cities, {seats} players, {len(seconds)} turns:",
            f"median {seconds[len(seconds) // 2]:.2f} s, p95 {seconds[len(seconds) * 95 // 100]:.2f} s,",
            f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6:.0f} MB so far",
            flush=True,
        )


if __name__ == "__main__":
    main()
