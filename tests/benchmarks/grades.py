"""Do the coach's grades agree with a far longer search? It judges turns of weak players' two-player games.

    python -m tests.benchmarks.grades [--turns 200] [--weights build/other.npz] [--beside build/released/bin/python]

The yardstick has ten times the coach's work, and twice its root moves and determinisations. It searches the move that
was played and the coach's as long as its own best, and a move's true loss is its lead's gap to the highest of those.
Without --weights it has the coach's own network, and is blind to what that misjudges. other_network.py says how to
train another. A turn is judged as far as the first card that it turns up. With --beside, release 0.2.0 grades the same
turns, and its advice is searched too.
"""

import argparse
import json
import os
import subprocess
import sys
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from ai import make_bot
from ai.arena.standings import mean_interval, wilson
from ai.coach.facts import Grade
from ai.coach.hints import verdict
from ai.coach.question import question_at
from ai.search.effort import FULL
from ai.search.halving import sequential_halving
from ai.search.moves import outcome_of
from ai.search.network import network_for
from ai.search.root_moves import RootSearch
from ai.search.specialists import specialist_for
from ai.search.weights import Weights
from engine import Game, Player, load_edition, write_record
from engine.actions import parse_action
from engine.position import TURN

LEVELS = "apprentice", "greedy", "clerk"
TURNS_OF_A_GAME = 8
HARMLESS, LARGE = 1, 4
MOST_WRONG, MOST_ERROR = 0.05, 2.0
RELEASED = """
import json, sys
from ai.coach.hints import verdict
from ai.coach.question import question_at
from engine import Game, read_record
for record, span in json.load(sys.stdin):
    game = Game(read_record(record.encode()))
    judged = verdict(question_at(game, span[0]), [game.moves[index].action for index in span])
    print(json.dumps([judged.grade.value, judged.lost_points, [*map(str, judged.best.turn)]]))
"""


class Judgement(NamedTuple):
    grade: Grade
    lost_points: float
    advised: tuple


def weak_turns(first_deal):
    """Yields a game and the span of one of its turns, for some turns of each game."""
    editions = cycle(map(load_edition, ("europe-2", "dyorle-2")))
    for deal, level, edition in zip(count(first_deal), cycle(LEVELS), editions, strict=False):
        game, bot = Game.new(edition, [Player(name="", control=level)] * 2, deal), make_bot(level)
        while game.to_move is not None:
            game.play(bot.decide(game.view(game.to_move)))
        spans = [span for span in game.turn_spans() if game.view(None, span.start).phase is TURN]
        for span in Random(deal).sample(spans, TURNS_OF_A_GAME):
            yield game, span


def released_judgements(python, turns):
    asked = json.dumps([(write_record(game.record()).decode(), list(span)) for game, span in turns])
    printed = subprocess.run([python, "-I", "-c", RELEASED], input=asked, stdout=subprocess.PIPE, text=True, check=True)
    answers = map(json.loads, printed.stdout.splitlines())
    return [Judgement(Grade(grade), lost, tuple(map(parse_action, turn))) for grade, lost, turn in answers]


def true_loss(view, played, advised, weights, times):
    effort = FULL._replace(work=times * FULL.work, root_moves=2 * FULL.root_moves, determinisations=32)
    search = RootSearch(network_for(view.board, weights or specialist_for(view.board)), view, effort)
    ranked = sequential_halving(search)
    state, iterations = search.perspective.state, ranked[0].trees.iterations
    tried = {outcome_of(state, move.actions): move for move in reversed(ranked)}
    moves = [tried.setdefault(outcome_of(state, turn), search.root_move(turn)) for turn in (played, *advised)]
    for move in moves:
        search.iterate(move, iterations)
    return max(move.lead for move in (ranked[0], *moves)) - moves[0].lead


def share(name, counted):
    rate = fmean(counted) if counted else float("nan")
    interval = " (95%: {:.0%} to {:.0%})".format(*wilson(rate, len(counted))) if counted else ""
    print(f"{name}: {sum(counted)} of {len(counted)}{interval}")
    return rate


def meets_limits(name, losses, judgements):
    pairs, grave = list(zip(losses, judgements, strict=True)), (Grade.MISTAKE, Grade.BLUNDER)
    blamed = [true < HARMLESS for true, one in pairs if one.grade in grave]
    missed = [not one.grade.is_poor for true, one in pairs if true >= LARGE]
    rates = (
        share(f"{name}: mistakes and blunders that lose under a point", blamed),
        share(f"{name}: losses of 4 or more graded good or best", missed),
    )
    errors = [one.lost_points - true for true, one in pairs]
    squares = [each * each for each in errors]
    error, low, high = (max(each, 0) ** 0.5 for each in (fmean(squares), *mean_interval(squares)))
    print(f"{name}: error of lost_points {error:.2f} (rms, {low:.2f} to {high:.2f}), bias {fmean(errors):+.2f}")
    return all(rate <= MOST_WRONG for rate in rates) and error <= MOST_ERROR


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=200)
    parser.add_argument("--times", type=int, default=10, help="the yardstick's work, as a multiple of the coach's")
    parser.add_argument("--weights", type=lambda path: Weights.load(Path(path)), help="the yardstick's network")
    parser.add_argument("--first-deal", type=int, default=7_100_000_000)
    parser.add_argument("--beside", help="the Python of the release")
    given = parser.parse_args()
    turns = list(islice(weak_turns(given.first_deal), given.turns))
    coaches = {"now": []} | ({"released": released_judgements(given.beside, turns)} if given.beside else {})
    losses = []
    for number, (game, span) in enumerate(turns):
        question = question_at(game, span.start)
        judged = verdict(question, [game.moves[index].action for index in span])
        coaches["now"].append(Judgement(judged.grade, judged.lost_points, judged.best.turn))
        said = [each[number] for each in coaches.values()]
        advised = [one.advised for one in said]
        losses.append(true_loss(question.view, judged.played.turn, advised, given.weights, given.times))
        print(f"{losses[-1]:5.1f}", *(f"{one.lost_points:5.1f} {one.grade.value:10}" for one in said), flush=True)
    met = {name: meets_limits(name, losses, judgements) for name, judgements in coaches.items()}
    return not met["now"]


if __name__ == "__main__":
    sys.exit(main())
