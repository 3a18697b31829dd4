"""Whether each style plays as it is described, and what it costs: a level with the style against itself without.

python -m tests.benchmarks.styles instinct --games 400 --seed 500
"""

import argparse
from statistics import fmean

from ai.arena import Match
from ai.arena.standings import mean_interval
from ai.bots.styles.style import PlayStyle
from ai.levels import make_styled
from engine import load_edition
from tests.support.habits import HABITS, habits_of_a_deal

EDITIONS = ("europe-2", "dyorle-2")


def measure(level, style, edition, given):
    match = Match(edition, (level,) * 2, given.games, given.seed)
    bots = make_styled(level, style), make_styled(level, None)
    deals = [habits_of_a_deal(edition.board, bots, match.deal(game)) for game in match.numbers[::2]]
    words = []
    for habit in ("score", *HABITS[style]):
        styled, plain = ([deal[side][habit] for deal in deals] for side in (0, 1))
        low, high = mean_interval([one - other for one, other in zip(styled, plain, strict=True)])
        difference = f"{fmean(styled) - fmean(plain):+.1f} ({low:+.1f} to {high:+.1f})"
        words.append(f"{habit} {fmean(styled):.1f} beside {fmean(plain):.1f}, {difference}")
    print(f"{level}, {style}, {edition.id}, {match.games} games:", "; ".join(words), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("level")
    parser.add_argument("--styles", type=PlayStyle, nargs="+", default=list(PlayStyle))
    parser.add_argument("--games", type=int, default=100, help="for each style, on each edition")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    for style in given.styles:
        for edition in EDITIONS:
            measure(given.level, style, load_edition(edition), given)


if __name__ == "__main__":
    main()
