"""Turning a searched line into a plan to show. The search guessed at replies; a plan holds if the opponents pass."""

from __future__ import annotations

from ai.lookahead.turns import Perspective, answered, pass_others, replayed
from ai.search import Line, Script
from ai.value.choices import choices
from ai.value.judge import GLANCE, Judge
from engine import Action
from engine.position import TURN

TURNS = 3


def outline(judge: Judge, start: Line, later: Script) -> tuple[Action, ...]:
    """A first turn, then the later ones where they are possible, and the network's choice where they are not."""
    actions = list(start.turns[0])
    perspective = start.stand._replace(state=start.stand.state.copy())
    script = list(later)
    for _ in range(TURNS - 1):
        pass_others(perspective.state, perspective.seat)
        while not perspective.state.over and perspective.state.phase is not TURN:
            actions.append(choices(judge, [perspective], GLANCE)[0][0].action)
            perspective = answered(perspective, actions[-1])
            pass_others(perspective.state, perspective.seat)
        if perspective.state.over:
            break
        perspective, turn = _next_turn(judge, perspective, script.pop(0) if script else ())
        actions += turn
    return tuple(actions)


def _next_turn(
    judge: Judge, perspective: Perspective, scripted: tuple[Action, ...]
) -> tuple[Perspective, tuple[Action, ...]]:
    after = replayed(perspective, scripted) if scripted else None
    return (after, scripted) if after else judge.options([perspective], GLANCE, keep=1)[0][0].played(perspective)
