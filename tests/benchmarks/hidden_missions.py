"""How far the window's estimate of an opponent's secret missions is from what they pay.

    python -m tests.benchmarks.hidden_missions [--level instinct] [--games 24] [--edition europe] [GAME.tegame ...]

It looks at every seat from the next one's view, at the start of every turn.
"""

import argparse
from pathlib import Path
from statistics import fmean

from engine import Game, load_record
from engine.lookahead.estimates import estimate_missions
from engine.scoring import score
from tests.benchmarks.clicks import recorded


def pairs(game):
    """The round, the estimate, and what the missions then held pay at that moment and at the end."""
    end = game.view(None)
    for span in game.turn_spans():
        for seat in range(end.seats):
            own = game.view(seat, span.start)
            estimate = estimate_missions(game.view((seat + 1) % end.seats, span.start), seat)
            if own.round and estimate is not None:
                yield own.round, estimate, own.score(seat).missions, score(end, seat, own.missions).missions


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--level", default="instinct")
    parser.add_argument("--games", type=int, default=24)
    parser.add_argument("--edition", default="europe")
    given = parser.parse_args()
    records = [*map(load_record, given.files)] or recorded(given.level, given.edition, given.games)
    found = [pair for record in records for pair in pairs(Game(record))]
    print(f"{'round':<7}{'when':<8}{'true':>6}{'bias':>7}{'mean error':>12}")
    for number in (1, 2, 3):
        here = [pair[1:] for pair in found if pair[0] == number]
        for when, told in (
            ("now", [(estimate.now, now) for estimate, now, _ in here]),
            ("at end", [(estimate.at_end, end) for estimate, _, end in here]),
        ):
            errors = [guess - true for guess, true in told]
            mean = fmean(true for _, true in told)
            print(f"{number:<7}{when:<8}{mean:>6.1f}{fmean(errors):>+7.1f}{fmean(map(abs, errors)):>12.1f}")


if __name__ == "__main__":
    main()
