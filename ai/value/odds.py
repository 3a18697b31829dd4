"""From expected scores to win chances: a softmax, which grows sharper as the game runs out."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ai.lookahead.scale import mission_worth, unit
from engine.position import Position

SPREAD = (0.01, 5.08, 0.25, 0.97)
"""The squared temperature's weight on each of `spread_terms`. tests/benchmarks/calibration.py fits them."""


def spread_terms(position: Position, unknown_missions: int) -> tuple[float, ...]:
    """What makes the end uncertain: a constant, the turns left, their square root, and the missions not known."""
    left = sum(position.turns_left(seat) for seat in range(position.seats)) / position.seats
    hidden = unknown_missions / position.seats * (mission_worth(position.board) / unit(position.board)) ** 2
    return 1.0, left, math.sqrt(left), hidden


def doubt(position: Position, unknown_missions: int) -> float:
    """The lead, in points, that makes one player e times as likely to win as another."""
    terms = spread_terms(position, unknown_missions)
    return unit(position.board) * math.sqrt(sum(weight * term for weight, term in zip(SPREAD, terms, strict=True)))


def lead_of(totals: Sequence[float], seat: int, temperature: float) -> float:
    """A seat's expected lead over a soft maximum of the others."""
    rivals = [total for other, total in enumerate(totals) if other != seat]
    best = max(rivals)
    return totals[seat] - best - temperature * math.log(sum(math.exp((rival - best) / temperature) for rival in rivals))


def chance_of(lead: float, temperature: float) -> float:
    return 0.5 + 0.5 * math.tanh(lead / temperature / 2)
