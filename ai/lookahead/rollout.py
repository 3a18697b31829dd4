"""Playing games to their end as `instinct` would, many side by side, which is faster."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from random import Random

from ai.lookahead.turns import Perspective, towards
from ai.value.choices import choices
from ai.value.judge import GLANCE, Judge, Option
from engine import Action, View
from engine.position import TURN
from engine.setup import imagine
from engine.state import State


def play_out(judge: Judge, view: View, actions: Sequence[Action], seeds: Iterable[int]) -> list[State]:
    """The ends that follow some actions, with the hidden cards dealt anew from each seed."""
    states = [imagine(view, Random(seed)) for seed in seeds]
    for state in states:
        for first in actions:
            state.play(first)
    finish(judge, states)
    return states


def finish(judge: Judge, states: Sequence[State], watch: Callable[[Action], object] | None = None) -> None:
    """Play the games to their ends, in place. Each seat chooses by what it may see."""
    while playing := [
        Perspective(state, state.mover, state.missions[state.mover]) for state in states if not state.over
    ]:
        asked = [perspective for perspective in playing if perspective.state.phase is not TURN]
        answers: list[tuple[Action | None, Option | None]]
        if asked:
            answers = [(best.action, best.rest) for best, *_ in choices(judge, asked, GLANCE)]
        else:
            answers = [(best.first, best) for (best,) in judge.options(playing, GLANCE, keep=1)]
        for (state, _, _), (action, rest) in zip(asked or playing, answers, strict=True):
            while action:
                if watch:
                    watch(action)
                state.apply(action)
                action = towards(state, rest.walks) if rest else None
