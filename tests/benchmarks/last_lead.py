"""How far the hint's lead on a game's last turn is from the lead that it then gives, against rivals of each level.

    python -m tests.benchmarks.last_lead [--games 100] [--beside build/released/bin/python]

Each level plays two-player games against itself up to the last turn, which is played by the first hint. All that is
left to guess is the rival's missions. With --beside, release 0.2.0 answers for the same positions.
"""

import argparse
import json
import subprocess
import sys
from itertools import cycle
from statistics import fmean

from ai import make_bot
from ai.arena.standings import mean_interval
from engine import Game, Player, load_edition, write_record

ERRORS = """
import json, sys
from ai.coach.hints import hints
from ai.coach.question import question_at
from engine import Game, read_record
for record in json.load(sys.stdin):
    game = Game(read_record(record.encode()))
    seat, lead = game.to_move, hints(question_at(game))[0].lead
    while game.to_move is not None:
        for action in hints(question_at(game))[0].actions:
            game.play(action)
    print(lead - game.scores()[seat].total + game.scores()[1 - seat].total)
"""


def before_last_turn(level, edition, deal):
    game, bot = Game.new(edition, [Player(name="", control=level)] * 2, deal), make_bot(level)
    while (view := game.view(game.to_move)).mid_turn or view.turns_left(0) + view.turns_left(1) > 1:
        game.play(bot.decide(view))
    return write_record(game.record()).decode()


def interval(values):
    return "{:+.2f} ({:+.2f} to {:+.2f})".format(fmean(values), *mean_interval(values))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=100, help="for each level")
    parser.add_argument("--levels", nargs="+", default=["apprentice", "greedy", "instinct"])
    parser.add_argument(
        "--editions", nargs="+", type=load_edition, default=[*map(load_edition, ("europe-2", "dyorle-2"))]
    )
    parser.add_argument("--first-deal", type=int, default=7_200_000_000)
    parser.add_argument("--beside", help="the Python of the release")
    given = parser.parse_args()
    pythons = {"now": [sys.executable]} | ({"released": [given.beside, "-I"]} if given.beside else {})
    for level in given.levels:
        deals = zip(cycle(given.editions), range(given.first_deal, given.first_deal + given.games), strict=False)
        records = json.dumps([before_last_turn(level, edition, deal) for edition, deal in deals])
        for name, python in pythons.items():
            printed = subprocess.run(
                [*python, "-c", ERRORS], input=records, stdout=subprocess.PIPE, text=True, check=True
            )
            errors = list(map(float, printed.stdout.split()))
            print(f"{level}, {name}: bias {interval(errors)}, mean error {interval([*map(abs, errors)])}", flush=True)


if __name__ == "__main__":
    main()
