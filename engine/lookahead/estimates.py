"""What a seat's secret missions usually pay, from the edition's tables and from what lies open.

Each mission that the view has not seen is a candidate, at the count that the seat's posts and deliveries give it.
Players keep the better of two missions and then work for it, so a candidate that pays more is the likelier.
`tests/benchmarks/hidden_missions.py` measures how far off this is.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from engine.missions import Mission
from engine.pieces import ROUNDS
from engine.view import View

_PREFERENCE = 1.25
"""A candidate weighs as much as its points to this power."""
_GROWTH = 0.75
"""The share of its table that a mission's count climbs in a whole game."""
_FASTEST = 0.5
"""The most that a count grows in a turn, however long its table."""


class MissionEstimate(NamedTuple):
    held: int
    """How many secret missions there are."""
    now: int
    """As if the game ended now, like every score."""
    at_end: int


def estimate_missions(view: View, seat: int) -> MissionEstimate | None:
    """None if the view knows all of this seat's missions."""
    held = view.mission_counts[seat] - len(view.known_missions(seat))
    if held <= 0:
        return None
    seen = set(view.missions + view.offer + view.pile).union(*view.revealed)
    turns, left = ROUNDS * view.turns_per_round, view.turns_left(seat)
    now, at_end = [], []
    for index, mission in enumerate(view.board.missions):
        if index not in seen:
            count = view.mission_count(seat, index)
            pace = min(_FASTEST, _GROWTH * (len(mission.points) - 1) / turns)
            now.append(float(mission.worth(count)))
            at_end.append(_between(mission, count + pace * left))
    return MissionEstimate(held, round(held * _likely(now)), round(held * _likely(at_end)))


def _between(mission: Mission, count: float) -> float:
    whole = int(count)
    return mission.worth(whole) + (count - whole) * (mission.worth(whole + 1) - mission.worth(whole))


def _likely(points: Sequence[float]) -> float:
    weights: list[float] = [each**_PREFERENCE for each in points]
    return sum(weight * each for weight, each in zip(weights, points, strict=True)) / (sum(weights) or 1)
