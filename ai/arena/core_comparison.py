"""Checks that each compiled variant of the core plays exactly as its source does."""

import os

from ai.arena.play_on import play_on
from ai.bot import Advice
from ai.compiled import loader
from ai.levels import make_bot
from ai.processes import WorkerPool
from engine import Game, Player, load_edition
from engine.position import Phase

_POSITIONS = 4


def disagreement() -> str | None:
    """Returns what is wrong, or None if all variants agree."""
    names = loader.variants()
    if len(names) == 1:
        return None
    answers = {}
    for name in names:
        try:
            answers[name] = _opinions_of(name)
        except Exception as error:
            return f"the core {name!r} failed: {type(error).__name__}: {error}"
        if answers[name] != answers[loader.PYTHON]:
            return f"the core {name!r} does not play as its source does"
    return None


def _opinions_of(variant: str) -> list[Advice]:
    """Asks a new process, since each holds one variant, and a faulty one may crash it."""
    with WorkerPool(1) as pool:
        return list(pool.submit(_opinions, variant).result())


def _opinions(variant: str) -> list[Advice]:
    """Returns the network's moves and their exact worth, at a few turns of a game that it has no part in."""
    os.environ[loader.VARIABLE] = variant
    assert loader.variant() == variant, "the core was loaded before it was chosen"
    game = Game.new(load_edition("europe"), [Player(name=name, control="greedy") for name in "AB"], deal=1)
    views = [game.view(move.seat, count) for count, move in enumerate(play_on(game, make_bot("greedy")).moves)]
    turns = [view for view in views if view.phase is Phase.TURN]
    return [make_bot("instinct").advise(view) for view in turns[:: len(turns) // _POSITIONS]]
