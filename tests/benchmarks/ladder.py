"""The levels against one another on the second editions, and the ratings that follow.

python -m tests.benchmarks.ladder steps --seed 400

Finished games are kept in --out, so a run that is stopped goes on where it was.
"""

import argparse
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from ai import LEVELS
from ai.arena import Match, play_match
from ai.levels import RATINGS, make_stand_in
from engine import load_edition

EDITIONS = ("europe-2", "dyorle-2")


def stand_in_class(level):
    def begin(self):
        self.decide = make_stand_in(level).decide

    return type(f"{level}_stand_in", (), {"__init__": begin, "decide": begin})


globals().update({each.__name__: each for each in map(stand_in_class, LEVELS)})  # The arena takes a class by its name.


def played(given, edition, players, games):
    match = Match(load_edition(edition), players, games, given.seed)
    out = given.out / f"{given.seed}-{edition}-{'-'.join(name.rpartition(':')[2] for name in players)}"
    result = play_match(match, jobs=given.jobs, out=out, resume=True)
    if result.interrupted or result.error:
        raise SystemExit(result.error or 130)
    for each in result.players[: 1 if len(players) == 2 else None]:
        others = ", ".join(name for name in players if name != each.name)
        print(
            f"{edition}: {each.name.rpartition(':')[2]} against {others}, {result.games} games:",
            "wins {:.0%} ({:.0%} to {:.0%}),".format(each.win_rate, *each.interval),
            "lead {:+.1f} ({:+.1f} to {:+.1f})".format(each.mean_lead, *each.lead_interval),
            flush=True,
        )
    return result.players


def steps(given):
    rating = RATINGS[LEVELS[0]]
    for lower, higher in pairwise(LEVELS):
        games = given.games or (60 if higher == LEVELS[-1] else 100)
        results = [played(given, edition, (higher, lower), games) for edition in EDITIONS]
        rating += round(fmean(one.rating - other.rating for one, other in results), -1)
        print(f"{higher} is rated {rating:.0f}", flush=True)


def tables(given):
    for players in (LEVELS[:4], LEVELS[1:]):
        for edition in EDITIONS:
            played(given, edition, players, given.games or 24)


def stand_ins(given):
    for level in LEVELS:
        for edition in EDITIONS:
            played(given, edition, (f"tests.benchmarks.ladder:{level}_stand_in", level), given.games or 20)


def main():
    parts = {"steps": steps, "tables": tables, "stand-ins": stand_ins}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int, help="in each match")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--out", type=Path, default=Path("build/ladder"))
    given = parser.parse_args()
    parts[given.part](given)


if __name__ == "__main__":
    main()
