"""Playing a game to its end as `instinct` does."""

from __future__ import annotations

from collections.abc import Callable

from ai.bots.instinct import Instinct
from engine import Action
from engine.state import State


def play_to_end(state: State, watch: Callable[[Action], object] = lambda _: None) -> State:
    """In place. Each seat chooses by what it may see."""
    bot = Instinct()
    while not state.over:
        action = bot.decide(state.view(state.mover))
        watch(action)
        state.apply(action)
    return state
