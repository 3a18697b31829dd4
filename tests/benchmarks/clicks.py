"""How many clicks a turn takes, over recorded games that are played again on the game screen with the mouse.

    python -m tests.benchmarks.clicks [--level merchant] [--games 8] [--edition europe] [GAME.tegame ...]

Without files it first has the level play that many games against itself, with two to five players in turn.
"""

import argparse
import math
import os
import statistics
from collections import Counter
from pathlib import Path

from ai import make_bot
from engine import Game, Player, load_edition, load_record


def recorded(level, edition, games):
    for deal in range(games):
        players = [Player(name=f"P{seat}", control=level) for seat in range(2 + deal % 4)]
        game, bot = Game.new(load_edition(edition), players, deal), make_bot(level)
        while game.to_move is not None:
            game.play(bot.decide(game.view(game.to_move)))
        yield game.record()


def report(counts, unit):
    counts = sorted(counts)
    nine_in_ten = counts[math.ceil(0.9 * len(counts)) - 1]
    print(f"median {statistics.median(counts):g} {unit}, nine in ten at most {nine_in_ten}, most {counts[-1]}")
    print(f"turns by {unit}:", dict(Counter(counts)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--level", default="merchant")
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--edition", default="europe")
    given = parser.parse_args()
    records = [*map(load_record, given.files)] or [*recorded(given.level, given.edition, given.games)]

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from desktop.shell.app import application
    from tests.support.clicks import Clicker

    application()
    clicks = []
    for record in records:
        clicker = Clicker(record)
        clicks += [count for seat, count in clicker.turns() if record.players[seat].control == given.level]
        clicker.screen.close_game()
        clicker.screen.close()
    print(f"{len(clicks)} turns of {given.level} in {len(records)} games")
    report(clicks, "clicks")


if __name__ == "__main__":
    main()
