"""What a seat's secret missions usually pay, from the edition's tables and from what lies open.

Each mission that the view has not seen is a candidate, at the count that the seat's posts and deliveries give it.
Players keep the better of two missions and then work for it, so a candidate that pays more is the likelier.
`tests/benchmarks/hidden_missions.py` measures how far off this is.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from engine.pieces import ROUNDS
from engine.view import View

_PREFERENCE = 1.25
"""A candidate weighs as much as its points to this power."""
_GROWTH = 0.75
"""A mission's count climbs this share of its table in a whole game."""
_FASTEST = 0.5
"""A count grows by at most so much in a turn, however long its table."""


class MissionEstimate(NamedTuple):
    held: int
    """The seat holds so many secret missions."""
    now: int
    """They would pay so much if the game ended now."""
    at_end: int


def estimate_missions(view: View, seat: int) -> MissionEstimate | None:
    """Returns what a seat's secret missions probably pay, or None if the view knows them all."""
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
            at_end.append(mission.worth_after(count, pace * left))
    return MissionEstimate(held, round(held * _likely(now)), round(held * _likely(at_end)))


def _likely(points: Sequence[float]) -> float:
    return fmean(points, [each**_PREFERENCE for each in points]) if any(points) else 0.0
