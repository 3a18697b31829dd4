"""One of our players against those of release 0.2.0, which is installed apart and asked through its public interface.

python3 -m venv build/released && build/released/bin/pip install "git+file://$PWD@60fab1e"
python tests/benchmarks/against_released.py instinct instinct --edition europe-2 --games 400
"""

import argparse
import json
import subprocess
from pathlib import Path
from statistics import fmean
from time import process_time

from ai import make_bot
from ai.arena import Match
from ai.arena.standings import mean_interval, wilson
from ai.search.weights import Weights
from engine import Game, Player, load_edition, write_record
from engine.generate import generate_edition
from engine.position import TURN

SERVER = """
import json, sys
from ai import make_bot
from engine import Game, read_record
for line in sys.stdin:
    asked = json.loads(line)
    if "record" in asked:
        game = Game(read_record(asked["record"].encode()))
        bots = [make_bot(sys.argv[1]) for _ in game.players]
        continue
    for action in asked["actions"][len(game.moves):]:
        game.play(action)
    print(bots[game.to_move].decide(game.view(game.to_move)), flush=True)
"""
SIZES = (9, 12, 16, 20, 24, 30, 40, 60, 100, 300)


def ask(server, **message):
    print(json.dumps(message), file=server.stdin, flush=True)


def play(match, number, given, server, seconds):
    """Our player's share of the win, and its lead over the mean of the others."""
    seat = match.seating(number).index(0)
    game = Game.new(match.edition, [Player(name="", control="bot")] * given.seats, match.deal(number))
    ask(server, record=write_record(game.record()).decode())
    bot = make_bot(given.ours)
    if given.weights:
        bot.weights = given.weights
    while game.to_move is not None:
        if game.to_move == seat:
            view, began = game.view(seat), process_time()
            game.play(bot.decide(view))
            if view.phase is TURN:
                seconds.append(0)
            if view.phase is TURN or view.mid_turn:
                seconds[-1] += process_time() - began
        else:
            ask(server, actions=[str(move.action) for move in game.moves])
            game.play(server.stdout.readline())
    totals = [score.total for score in game.scores()]
    return (seat in game.winners()) / len(game.winners()), totals.pop(seat) - fmean(totals)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ours")
    parser.add_argument("theirs")
    parser.add_argument("--edition", default="europe-2", help="or `generated`, for 40 editions of 9 to 300 cities")
    parser.add_argument("--games", type=int, default=100, help="on each edition")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", type=lambda path: Weights.load(Path(path)), help="instead of the game's own")
    parser.add_argument("--python", default="build/released/bin/python")
    given = parser.parse_args()
    if given.edition == "generated":
        editions = [generate_edition(1000 * given.seed + number, SIZES[number % len(SIZES)]) for number in range(40)]
    else:
        editions = [load_edition(given.edition)]
    command = [given.python, "-I", "-c", "import os; os.environ['OPENBLAS_NUM_THREADS'] = '1'" + SERVER, given.theirs]
    results, seconds = [], []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        for edition in editions:
            match = Match(edition, ("bot",) * given.seats, given.games, given.seed)
            results += [play(match, number, given, server, seconds) for number in match.numbers]
    wins, leads = zip(*results, strict=True)
    deals = [fmean(leads[first : first + given.seats]) for first in range(0, len(leads), given.seats)]
    print(
        f"{given.ours} against {given.theirs} on {given.edition}, {len(wins)} games:",
        "wins {:.1%} ({:.0%} to {:.0%}),".format(fmean(wins), *wilson(fmean(wins), len(wins))),
        "lead {:+.1f} ({:+.1f} to {:+.1f}),".format(fmean(leads), *mean_interval(deals)),
        f"turn p95 {sorted(seconds)[len(seconds) * 95 // 100]:.3f} s",
    )


if __name__ == "__main__":
    main()
