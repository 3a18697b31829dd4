"""Prices from the network: each is what it thinks of a likely end position with just that one thing changed."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice, pairwise

from ai.lookahead.turns import Perspective
from ai.planner.prices import LanePosition, Prices
from ai.value.judge import Judge
from engine.pieces import BLANK, Triple, plus
from engine.scoring import city_card_points
from engine.state import State

_MOST_CARDS = 5
_STEPS_A_TURN = 1.3
"""For each marker."""


class NetworkPricer:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge

    def __call__(
        self, end: Perspective, maps: Sequence[State], places: Sequence[Sequence[LanePosition]], turns: int
    ) -> Prices:
        state, seat, missions = end
        survey = self._judge.survey
        road, rail, sea = (min(max(held, 1), 2) for held in state.hands[seat])
        hand = road, rail, sea
        numbers = [[survey.courses.number(state, kind, *place) for place in each] for kind, each in enumerate(places)]
        # The places are listed by position, two lanes to most.
        road, rail, sea = (each[min(round(2 * _STEPS_A_TURN * turns), len(each) - 1)] for each in numbers)
        likely = road, rail, sea

        typical = maps[0]
        shown = [city for city in state.display if city != BLANK]
        with_cards = [typical.copy() for _ in shown]
        for twin, city in zip(with_cards, shown, strict=True):
            twin.move_city_card(city)
        with_mission = typical.copy()
        with_mission.mission_counts = tuple(held + (other == seat) for other, held in enumerate(state.mission_counts))
        scenes = [survey.describe(each, seat, missions) for each in (*maps, *with_cards, with_mission)]

        rows: list[tuple[int, Triple, Triple]] = [(number, hand, likely) for number in range(len(scenes))]
        for kind, each in enumerate(numbers):
            rows += [(0, hand, plus(likely, kind, place - likely[kind])) for place in each]
            rows += [(0, plus(hand, kind, held - hand[kind]), likely) for held in range(_MOST_CARDS + 1)]
        totals = iter(self._judge.weigh(scenes, rows))

        worth = list(islice(totals, len(maps)))
        city_cards = {city: next(totals) - worth[0] - city_card_points(typical, seat, city) for city in shown}
        mission = next(totals) - worth[0]
        markers, cards = [], []
        for listed in places:
            markers.append({place: next(totals) - worth[0] for place in listed})
            cards.append([max(more - fewer, 0.0) for fewer, more in pairwise(islice(totals, _MOST_CARDS + 1))])
        in_hand = sum(sum(prices[:held]) for prices, held in zip(cards, hand, strict=True))
        return Prices([each - in_hand for each in worth], markers, cards, city_cards, mission)
