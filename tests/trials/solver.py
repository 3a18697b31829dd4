"""Hold the goal planner and the card spending to brute force, on small editions of every shape.

python -m tests.trials.solver goals --games 100
"""

import argparse
from collections import Counter
from random import Random

from tests.support.games import small_game, turn_starts
from tests.support.solver_checks import check_goals, check_nothing_left_out, check_spending


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("goals", "play", "spending"))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=1000, help="the first game's seed")
    parser.add_argument("--limit", type=int, default=10_000, help="the most positions of one brute-force search")
    given = parser.parse_args()
    seen = Counter()
    for seed in range(given.first, given.first + given.games):
        game, rng = small_game(seed), Random(seed)
        try:
            if given.what == "goals":
                seen += check_goals(rng.choice(turn_starts(game)), rng, 3, given.limit)
            elif given.what == "play":
                check_nothing_left_out(rng.choice(turn_starts(game)), rng, luck=bool(seed % 2))
                seen["compared"] += 1
            else:
                seen += check_spending(game, rng.randrange(len(game.players)), given.limit)
        except Exception as error:
            error.add_note(f"in game {seed}")
            raise
    print(f"{given.games} games, no difference:", ", ".join(f"{name} {count}" for name, count in sorted(seen.items())))


if __name__ == "__main__":
    main()
