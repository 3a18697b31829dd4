"""The processor time of the goal planner or the card spending, and how often its answer is proved.

    python -m tests.benchmarks.planner goals --games 30
    python -m tests.benchmarks.planner spending --games 30

Tables have 2 to 5 seats in turn. Each game is asked one goal of each kind, each at a random turn, or every spending.
"""

import argparse
import os
import time
from collections import Counter, defaultdict
from math import ceil, floor, sqrt
from random import Random
from statistics import fmean, median

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from ai.arena.standings import wilson
from ai.goals.answer import GoalStatus
from ai.goals.goal import GoalKind
from ai.goals.search import plan_goal
from ai.spending.search import best_spending
from engine import load_edition
from engine.generate import generate_edition
from tests.support.exhaustive import all_goals
from tests.support.games import played_game, turn_starts

GOAL_SECONDS, SPENDING_SECONDS = 3, 5


def games(given):
    for number in range(given.games):
        seed = given.first + number
        name = given.editions[number // 4 % len(given.editions)]
        edition = generate_edition(seed, int(name)) if name.isdigit() else load_edition(name)
        levels = [given.players[(number + seat) % len(given.players)] for seat in range(2 + number % 4)]
        yield played_game(edition, levels, seed), levels, Random(seed)


def timed(function, *arguments):
    began = time.process_time()
    return function(*arguments), time.process_time() - began


def share(hits):
    return "{} of {} (95%: {:.0%} to {:.0%})".format(sum(hits), len(hits), *wilson(fmean(hits), len(hits)))


def times(seconds):
    """The interval of the 95th percentile is between two of the times, by the normal approximation."""
    ranked, middle, margin = sorted(seconds), 0.95 * len(seconds), 1.96 * sqrt(0.95 * 0.05 * len(seconds))
    low, p95, high = (
        ranked[min(max(rank, 1), len(ranked)) - 1]
        for rank in (floor(middle - margin), ceil(middle), ceil(middle + margin))
    )
    return f"median {median(ranked):.2f} s, p95 {p95:.2f} s ({low:.2f} to {high:.2f}), most {ranked[-1]:.2f} s"


def measure_goals(given):
    rows = defaultdict(list)
    for game, _, rng in games(given):
        views = turn_starts(game)
        for kind in GoalKind:
            view = rng.choice(views)
            answer = timed(plan_goal, view, rng.choice([goal for goal in all_goals(view) if goal.kind is kind]))
            rows[kind.value].append(answer)
    rows["all"] = [answer for answers in rows.values() for answer in answers]
    for name, answers in rows.items():
        plans, seconds = zip(*answers, strict=True)
        statuses = Counter(plan.status for plan in plans)
        print(f"{name}: {', '.join(f'{statuses[status]} {status.value}' for status in GoalStatus)}; {times(seconds)}")
        print(f"  proved {share([plan.proved for plan in plans])}")
        print(f"  proved without luck {share([plan.proved_without_luck for plan in plans])}")
    print(f"within {GOAL_SECONDS} s: {share([each <= GOAL_SECONDS for each in seconds])}")


def measure_spending(given):
    rows, whole_games = defaultdict(list), []
    for game, levels, _ in games(given):
        answers = [timed(best_spending, game, seat) for seat in range(len(levels))]
        whole_games.append(sum(seconds for _, seconds in answers))
        for level, answer in zip(levels, answers, strict=True):
            rows[level].append(answer)
    rows["all"] = [answer for answers in rows.values() for answer in answers]
    for name, answers in rows.items():
        gains = [spending.gain for spending, _ in answers]
        in_time = [spending.proved and seconds <= SPENDING_SECONDS for spending, seconds in answers]
        print(f"{name}: gain {fmean(gains):.1f}, most {max(gains)}; {times([seconds for _, seconds in answers])}")
        print(f"  proved within {SPENDING_SECONDS} s {share(in_time)}")
    print(f"all seats of a game: {times(whole_games)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=("goals", "spending"))
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--first", type=int, default=70_000, help="the first game's seed")
    parser.add_argument("--editions", nargs="+", default=["europe-2", "dyorle-2"], help="ids, or numbers of cities")
    parser.add_argument("--players", nargs="+", default=["instinct", "greedy", "random"])
    given = parser.parse_args()
    (measure_goals if given.what == "goals" else measure_spending)(given)


if __name__ == "__main__":
    main()
