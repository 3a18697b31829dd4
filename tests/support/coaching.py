"""The coach at a small effort, and games for it to think about."""

from functools import cache
from pathlib import Path

from ai import make_bot
from ai.search.effort import Effort
from engine import Game, Player, load_edition, load_record

SMALL = Effort(1500, root_moves=5, determinisations=2, plans=0)
CASES = Path(__file__).parents[1] / "fixtures" / "cases"


def case(name):
    return Game(load_record(CASES / f"{name}.tegame"))


def until(game, count):
    record = game.record()
    return Game(record.model_copy(update={"actions": record.actions[:count]}))


def new_game(seats, deal=9, edition=None, rules=()):
    return Game.new(
        edition or load_edition("europe-benchmark"), [Player(name="P", control="human")] * seats, deal, rules
    )


@cache
def played_game(seats, level="greedy", deal=9, rules=()):
    game, bot = new_game(seats, deal, rules=rules), make_bot(level)
    while game.to_move is not None:
        game.play(bot.decide(game.view(game.to_move)))
    return game
