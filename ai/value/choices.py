"""The network's opinion of each answer to a question that does not open a turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ai.lookahead.turns import Perspective, answered
from ai.value.judge import Breadth, Judge, Option
from engine.actions import Action


class Choice(NamedTuple):
    total: float
    action: Action
    after: Perspective
    rest: Option | None
    """How the turn is best finished, unless it is over or none was being played."""


def choices(judge: Judge, stands: Sequence[Perspective], breadth: Breadth) -> list[list[Choice]]:
    """For each mover, every legal action, best first."""
    tried = [
        (number, action, answered(stand, action))
        for number, stand in enumerate(stands)
        for action in stand.state.legal_actions()
    ]
    unfinished = [after for _, _, after in tried if after.state.mid_turn]
    finished = [after for _, _, after in tried if not after.state.mid_turn]
    rests = iter(judge.options(unfinished, breadth, keep=1) if unfinished else ())
    totals = iter(judge.totals(finished) if finished else ())
    found: list[list[Choice]] = [[] for _ in stands]
    for number, action, after in tried:
        rest = next(rests)[0] if after.state.mid_turn else None
        found[number].append(Choice(rest.total if rest else next(totals), action, after, rest))
    return [sorted(each, key=lambda choice: -choice.total) for each in found]
