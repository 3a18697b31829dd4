"""Do the coach's grades agree with a far longer search? It judges turns of weak players' two-player games.

    python -m tests.benchmarks.grades [--turns 200] [--weights build/other.npz]

The yardstick has ten times the coach's work, and twice its root moves and determinisations. It searches the move that
was played and the coach's as long as its own best, and a move's true loss is its lead's gap to the highest of those.
Without --weights it has the coach's own network, and is blind to what that misjudges. other_network.py says how to
train another. A turn is judged as far as the first card that it turns up.
"""

import argparse
import os
import sys
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from ai import make_bot
from ai.arena.standings import wilson
from ai.coach.facts import Grade, grade_of
from ai.coach.hints import verdict
from ai.coach.question import question_at
from ai.search.effort import FULL
from ai.search.halving import sequential_halving
from ai.search.network import network_for
from ai.search.root_moves import RootSearch
from ai.search.specialists import specialist_for
from ai.search.weights import Weights
from engine import Game, Player, load_edition
from engine.position import TURN

LEVELS = "apprentice", "greedy", "clerk"
TURNS_OF_A_GAME = 8
HARMLESS, LARGE = 1, 4
MOST_WRONG, MOST_ERROR = 0.05, 2.0


def weak_turns(first_deal):
    """Yields the question that a turn began with, and the actions played, for some turns of each game."""
    editions = cycle(map(load_edition, ("europe-2", "dyorle-2")))
    for deal, level, edition in zip(count(first_deal), cycle(LEVELS), editions, strict=False):
        game, bot = Game.new(edition, [Player(name="", control=level)] * 2, deal), make_bot(level)
        while game.to_move is not None:
            game.play(bot.decide(game.view(game.to_move)))
        spans = [span for span in game.turn_spans() if game.view(None, span.start).phase is TURN]
        for span in Random(deal).sample(spans, TURNS_OF_A_GAME):
            yield question_at(game, span.start), [game.moves[index].action for index in span]


def true_loss(view, judged, weights, times):
    effort = FULL._replace(work=times * FULL.work, root_moves=2 * FULL.root_moves, determinisations=32)
    search = RootSearch(network_for(view.board, weights or specialist_for(view.board)), view, effort)
    ranked = sequential_halving(search)
    tried = {move.actions: move for move in ranked}
    played, advised = (tried.get(hint.turn) or search.root_move(hint.turn) for hint in (judged.played, judged.best))
    for move in (played, advised):
        search.iterate(move, ranked[0].trees.iterations)
    return max(played.lead, advised.lead, ranked[0].lead) - played.lead


def share(name, counted):
    rate = fmean(counted) if counted else float("nan")
    interval = " (95%: {:.0%} to {:.0%})".format(*wilson(rate, len(counted))) if counted else ""
    print(f"{name}: {sum(counted)} of {len(counted)}{interval}")
    return rate


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=200)
    parser.add_argument("--times", type=int, default=10, help="the yardstick's work, as a multiple of the coach's")
    parser.add_argument("--weights", type=lambda path: Weights.load(Path(path)), help="the yardstick's network")
    parser.add_argument("--first-deal", type=int, default=7_100_000_000)
    given = parser.parse_args()
    results = []
    for question, actions in islice(weak_turns(given.first_deal), given.turns):
        judged = verdict(question, actions)
        true = true_loss(question.view, judged, given.weights, given.times)
        results.append((true, judged))
        print(f"{true:5.1f} by the yardstick, {judged.lost_points:5.1f} by the coach: {judged.grade.value}", flush=True)

    # The two exceptions go by win chance, and are counted apart.
    by_points = [(true, one.grade) for true, one in results if one.grade is grade_of(one.lost_points, 0)]
    print(f"graded by win chance: {len(results) - len(by_points)} of {len(results)}")
    grave = (Grade.MISTAKE, Grade.BLUNDER)
    blamed = share(
        "mistakes and blunders that lose under a point",
        [true < HARMLESS for true, grade in by_points if grade in grave],
    )
    missed = share(
        "losses of 4 or more graded good or best", [not grade.is_poor for true, grade in by_points if true >= LARGE]
    )
    errors = [one.lost_points - true for true, one in results]
    error = fmean(each * each for each in errors) ** 0.5
    print(f"error of lost_points: {error:.2f} (rms), bias {fmean(errors):+.2f}")
    return not (blamed <= MOST_WRONG and missed <= MOST_WRONG and error <= MOST_ERROR)


if __name__ == "__main__":
    sys.exit(main())
