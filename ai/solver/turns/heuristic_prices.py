"""Prices by rule of thumb, for the levels that play without the network."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ai.search.mission_prospects import prospect
from ai.solver.turns.prices import LanePosition, Prices
from engine.lookahead.advances import Walk, onward
from engine.lookahead.turns import Perspective
from engine.missions import mission_count
from engine.pieces import BLANK, Track, members
from engine.scale import mission_worth, unit
from engine.scoring import score
from engine.state import State

_CARD_WORTH = ((1.15, 1.0, 0.95, 0.8, 0.7), (1.25, 1.0, 0.9, 0.7, 0.55), (1.15, 0.75, 0.25))
"""What the first, second and further cards of each kind are worth, in steps."""
_STEP_WORTH = (0.0, 0.75, 0.95, 1.1, 1.2, 1.2, 1.2, 1.15, 1.05, 1.0, 0.95, 0.9, 0.9)
"""How dear a step is, by the turns left. It is dearest when the rich ends of the tracks come into reach."""
_FURTHEST = 20


@dataclass(frozen=True, slots=True)
class HeuristicPricer:
    """A pricer. Its numbers are in units."""

    step: float
    """What a step is worth, and so a card."""
    foresight: float
    """How much of the promise of the tracks it sees, from 0 to 1."""
    care: float
    """The same for posts, city cards and missions."""

    def __call__(
        self, end: Perspective, maps: Sequence[State], places: Sequence[Sequence[LanePosition]], turns: int
    ) -> Prices:
        state, seat, missions = end
        board, left = state.board, state.turns_left(seat)
        scale = unit(board)
        step = self.step * scale * _STEP_WORTH[left]
        care = self.care * scale
        city_card = board.city_card_post + care * 0.3 * left
        mission = mission_worth(board) * (1 + self.care * left / 20)
        markers = []
        for track, each, icons in zip(state.tracks, places, board.steps, strict=True):
            onwards = _BestOnward(track, 0.85 * step, step * (icons + 1) / 2, city_card, mission)
            markers.append(
                {place: self.foresight * onwards.best(place, min(2 * left + 2, _FURTHEST)) for place in each}
            )
        return Prices(
            maps=[score(each, seat, missions).total + self.promise(Perspective(each, seat, missions)) for each in maps],
            markers=markers,
            cards=[
                [step * (icons + 1) / 2 * share for share in shares[: left + 1]]
                for icons, shares in zip(board.steps, _CARD_WORTH, strict=True)
            ],
            city_cards={city: care * _card_promise(state, seat, city, left) for city in state.display if city != BLANK},
            mission=mission,
        )

    def promise(self, perspective: Perspective) -> float:
        """The points that a seat's posts, city cards and missions may still bring."""
        state, seat, missions = perspective
        board, left = state.board, state.turns_left(seat)
        origins = state.present[seat] & state.stocked
        nearly = state.nearly_upgraded()
        units = 0.4 * min(origins.bit_count(), 5)
        units += sum(0.6 * min(state.cubes[city], 3) for city in members(origins & state.bonus_cities(seat)))
        points = sum(0.25 + 0.2 * (nearly >> city & 1) for city in state.posts[seat] if state.levels[city] == 2)
        points *= board.level3_post
        for mission in (board.missions[number] for number in missions):
            count = mission_count(state, seat, mission)
            more = left * prospect(state, seat, mission).pace
            whole, part = divmod(more, 1)
            reached = (1 - part) * mission.worth(count + int(whole)) + part * mission.worth(count + int(whole) + 1)
            points += 0.8 * (reached - mission.worth(count))
        scale = unit(board)
        return self.care * min(1.0, left / 3) * (scale * units + points) - (0 if origins else 5 * scale)


def _card_promise(state: State, seat: int, city: int, left: int) -> float:
    if state.finished >> city & 1:
        return 0.0
    return 0.25 * left * (1.0 if state.present[seat] >> city & 1 else 0.7)


class _BestOnward:
    """What the best way on along a track brings, less the price of its steps."""

    def __init__(self, track: Track, step: float, card: float, city: float, mission: float) -> None:
        @cache
        def best(place: LanePosition, steps: int) -> float:
            most = 0.0
            for walk in onward(track, Walk(*place)) if steps else ():
                gives = walk.points + card * sum(walk.cards) + city * walk.cities + mission * walk.missions
                most = max(most, gives - step + best((walk.position, walk.lane), steps - 1))
            return most

        self.best = best
