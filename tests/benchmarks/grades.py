"""Do the coach's grades agree with long play-outs? Plants moves in games of 2 to 5 players, and plays them out.

A planted move's true loss is the share of play-outs won after the coach's best move, less the share after the planted
one. Both get the same likely deals of the hidden cards, and the network plays every seat. In each position tycoon also
plays its own turn, which is then reviewed.
"""

import argparse
import os
import sys
from itertools import cycle, product
from random import Random
from statistics import fmean, stdev

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from ai import make_bot
from ai.arena.standings import wilson
from ai.coach.facts import Grade
from ai.coach.hints import verdict
from ai.coach.question import question_at
from ai.coach.review import review_turn
from ai.compiled import Breadth, CoreState, load_whole
from ai.search.moves import move_of, play_move
from ai.search.network import known_to, network_for
from ai.search.playouts import play_out
from engine import Game, Player, load_edition
from engine.lookahead.turns import perspective_of
from engine.position import TURN
from tests.support.likely_deals import likely_deals

LARGE, SMALL = 0.15, 0.03
LEAST_FLAGGED, MOST_MISTAKES = 0.9, 0.03
FIRST_SEED = 1000
"""The search's own guesses use the seeds below this."""
PLAYING = Breadth(walks=8, endings=3, deliveries=10, alike=1, moves=4)


def position(edition, seats, deal, rng):
    """A game of `instinct`, up to one of its turns with a real choice."""
    game, bot, turns = Game.new(edition, [Player(name="P", control="human")] * seats, deal), make_bot("instinct"), []
    while game.to_move is not None:
        view = game.view(game.to_move)
        if view.phase is TURN and len(view.legal_actions()) > 3:
            turns.append(len(game.moves))
        game.play(bot.decide(view))
    return Game(game.record().model_copy(update={"actions": game.record().actions[: rng.choice(turns)]}))


def planted(view, rng):
    """Whole turns: one of the network's favourites, and one of the poorer half."""
    options = network_for(view.board).options(view, known_to(view), (), Breadth(8, 2, 200, 2, 200))
    turns = [play_move(perspective_of(view).state, option.move) for option in options]
    return dict.fromkeys([rng.choice(turns[:4]), rng.choice(turns[len(turns) // 2 :])])


def wins(view, turn, deals):
    network, move, shares = network_for(view.board), move_of(perspective_of(view).state, turn), []
    start = CoreState(network.tables)
    for deal in deals:
        load_whole(start, deal, 0)
        end = play_out(network, start, move, PLAYING)
        ranks = [
            (network.evaluator.total_of(end, seat), sum(end.seats[seat].holdings.hand)) for seat in range(view.seats)
        ]
        shares.append((ranks[view.seat] == max(ranks)) / ranks.count(max(ranks)))
    return shares


def own_grade(game):
    """It plays tycoon's turn in the game."""
    bot = make_bot("tycoon")
    while not game.play(bot.decide(game.view(game.to_move))).ends_turn:
        pass
    return review_turn(game, game.turn_spans()[-1]).grade


def share(name, counted):
    rate = fmean(counted) if counted else float("nan")
    interval = " (95%: {:.0%} to {:.0%})".format(*wilson(rate, len(counted))) if counted else ""
    print(f"{name}: {sum(counted)} of {len(counted)}{interval}")
    return rate


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--playouts", type=int, default=600)
    parser.add_argument("--editions", nargs="+", default=["europe-2", "dyorle-2"])
    parser.add_argument("--players", nargs="+", type=int, default=[2, 3, 4, 5])
    parser.add_argument("--first-deal", type=int, default=7_100_000_000)
    arguments = parser.parse_args()
    tables = cycle(product(map(load_edition, arguments.editions), arguments.players))
    results, own = [], []
    for deal, (edition, seats) in zip(
        range(arguments.first_deal, arguments.first_deal + arguments.positions), tables, strict=False
    ):
        rng = Random(deal)
        game = position(edition, seats, deal, rng)
        question, best = question_at(game), None
        view = question.view
        deals = list(likely_deals(view, range(FIRST_SEED, FIRST_SEED + arguments.playouts)))
        for judged in (verdict(question, turn) for turn in planted(view, rng)):
            if judged.played == judged.best:
                continue
            best = best or wins(view, judged.best.turn, deals)
            gaps = [a - b for a, b in zip(best, wins(view, judged.played.turn, deals), strict=True)]
            results.append((fmean(gaps), judged.grade))
            print(
                f"{edition.id}, {seats} players, {view.turns_left(view.seat):2} turns left: "
                f"play-outs {fmean(gaps):5.2f} ± {stdev(gaps) / len(gaps) ** 0.5:.2f}, "
                f"coach {judged.loss:.2f} and {judged.lost_points:.1f} points",
                flush=True,
            )
        own.append(own_grade(game) is Grade.BEST)

    fine, grave = (Grade.BEST, Grade.GOOD), (Grade.MISTAKE, Grade.BLUNDER)
    always = share("tycoon's own, graded best", own)
    flagged = share(f"losing {LARGE} or more, flagged", [grade not in fine for true, grade in results if true >= LARGE])
    blamed = share(
        f"losing under {SMALL}, called mistakes", [grade in grave for true, grade in results if true < SMALL]
    )
    return not (always == 1 and flagged >= LEAST_FLAGGED and blamed <= MOST_MISTAKES)


if __name__ == "__main__":
    sys.exit(main())
