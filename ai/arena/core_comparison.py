"""Whether each compiled variant of the core plays exactly as its source does."""

from __future__ import annotations

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from ai import Advice, make_bot
from ai.compiled import loader
from ai.processes import become_worker, interrupts_ignored
from engine import Game, Player, load_edition
from engine.position import Phase

_POSITIONS = 4


def disagreement() -> str | None:
    """What is wrong, or None if all agree."""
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
    """In a new process, since each holds one variant, and a faulty one may crash it."""
    with ProcessPoolExecutor(1, get_context("spawn"), initializer=_choose, initargs=(variant,)) as pool:
        with interrupts_ignored():
            asked = pool.submit(_opinions)
        return asked.result()


def _choose(variant: str) -> None:
    become_worker()
    os.environ[loader.VARIABLE] = variant
    assert loader.variant() == variant, "the core was loaded before it was chosen"


def _opinions() -> list[Advice]:
    """The network's moves and their exact worth, at a few turns of a game that it has no part in."""
    game = Game.new(load_edition("europe"), [Player(name=name, control="greedy") for name in "AB"], 1)
    player, judge = make_bot("greedy"), make_bot("instinct")
    views = []
    while game.to_move is not None:
        views.append(game.view(game.to_move))
        game.play(player.decide(views[-1]))
    turns = [view for view in views if view.phase is Phase.TURN]
    return [judge.advise(view) for view in turns[:: len(turns) // _POSITIONS]]
