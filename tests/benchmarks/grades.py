"""Do the coach's grades agree with play-outs? Plants moves in two-player games, and lets `instinct` play them out.

A planted move's true loss is the share of play-outs won after the coach's best move, less the share after the planted
one, with the hidden cards dealt anew for each play-out.
"""

import argparse
import os
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from ai import make_bot
from ai.arena.standings import wilson
from ai.balance.rollout import play_to_end
from ai.coach.hints import verdict
from ai.compiled import Breadth
from ai.lookahead.turns import perspective_of
from ai.value.moves import play_move
from ai.value.network import known_to, network_for
from engine import load_edition
from engine.position import TURN
from engine.setup import imagine, set_up, shuffle

LARGE, SMALL = 0.2, 0.03
FIRST_SEED = 1000
"""The search's own guesses use the seeds below this."""


def positions(board, first, rng):
    """One turn from each game, among those with a real choice."""
    for deal in range(first, first + 10**6):
        state, bot, turns = set_up(board, 2, shuffle(board, deal)), make_bot("instinct"), []
        while not state.over:
            if state.phase is TURN and len(state.legal_actions()) > 3:
                turns.append(state.view(state.mover))
            state.apply(bot.decide(state.view(state.mover)))
        yield rng.choice(turns)


def wins(view, actions, seeds):
    states = [imagine(view, Random(seed)) for seed in seeds]
    for state in states:
        for action in actions:
            state.play(action)
    return [(view.seat in end.winners()) / len(end.winners()) for end in map(play_to_end, states)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=40)
    parser.add_argument("--playouts", type=int, default=64)
    parser.add_argument("--first-deal", type=int, default=7_000_000_000)
    arguments = parser.parse_args()
    board, rng = load_edition("europe").board, Random(arguments.first_deal)
    seeds = range(FIRST_SEED, FIRST_SEED + arguments.playouts)
    results = []
    for view, _ in zip(positions(board, arguments.first_deal, rng), range(arguments.positions), strict=False):
        options = network_for(board).options(view, known_to(view), (), Breadth(8, 1, 200, 1, 200))
        firsts = [play_move(perspective_of(view).state, option.move)[0] for option in options]
        planted = dict.fromkeys([rng.choice(firsts[:3]), rng.choice(firsts[len(firsts) // 2 :])])
        won = {}
        for judged in (verdict(view, [action]) for action in planted):
            if judged.played.actions == judged.best.actions:
                continue
            for actions in (judged.best.actions, judged.played.actions):
                won[actions] = won.get(actions) or wins(view, actions, seeds)
            true = np.mean(won[judged.best.actions]) - np.mean(won[judged.played.actions])
            results.append((true, judged.loss))
            print(
                f"turns left {view.turns_left(view.seat):2}: play-outs {true:5.2f}, coach {judged.loss:.2f}", flush=True
            )

    for name, counted in (
        (f"losing {LARGE} or more, flagged", [loss >= 0.05 for true, loss in results if true >= LARGE]),
        (f"losing under {SMALL}, called a mistake or worse", [loss >= 0.1 for true, loss in results if true < SMALL]),
    ):
        low, high = wilson(np.mean(counted), len(counted))
        print(f"{name}: {sum(counted)} of {len(counted)} (95%: {low:.0%} to {high:.0%})")


if __name__ == "__main__":
    main()
