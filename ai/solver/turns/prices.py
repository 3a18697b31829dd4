"""What the planner is told that things are worth when its horizon ends."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.lookahead.turns import Perspective
from engine.scale import mission_worth
from engine.scoring import score
from engine.state import State

LanePosition = tuple[int, int]
"""A marker's position, and the lane that holds there."""


@dataclass(frozen=True, slots=True)
class Prices:
    """All in points, and all on top of the points that the planned spaces and city cards score at once."""

    maps: Sequence[float]
    """For each of the maps asked about, the score on it and its promise."""
    markers: Sequence[dict[LanePosition, float]]
    cards: Sequence[Sequence[float]]
    """For each kind, what the first card in hand adds, the second, and so on."""
    city_cards: dict[int, float]
    mission: float


class Pricer(Protocol):
    def __call__(
        self, end: Perspective, maps: Sequence[State], places: Sequence[Sequence[LanePosition]], turns: int
    ) -> Prices:
        """`end` is the present position at the time when the horizon of so many turns ends; a turn is left then."""


def final_prices(
    end: Perspective, maps: Sequence[State], places: Sequence[Sequence[LanePosition]], turns: int
) -> Prices:
    """When the horizon reaches the last turn, only the score counts."""
    return Prices(
        maps=[score(state, end.seat, end.missions).total for state in maps],
        markers=[dict.fromkeys(each, 0.0) for each in places],
        cards=[(), (), ()],
        city_cards={},
        mission=round(mission_worth(end.state.board)),
    )
