"""What the turn solver is told that things are worth at its horizon, and such prices by rule of thumb."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.lookahead.advances import TrackNode, onward
from engine.lookahead.turns import Perspective
from engine.missions import mission_count, prospect
from engine.pieces import BLANK, members
from engine.scale import mission_worth, unit
from engine.scoring import score
from engine.state import State

_CARD_WORTH = ((1.15, 1.0, 0.95, 0.8, 0.7), (1.25, 1.0, 0.9, 0.7, 0.55), (1.15, 0.75, 0.25))
"""The first, second and further cards of each kind are worth so many steps."""
_STEP_WORTH = (0.0, 0.75, 0.95, 1.1, 1.2, 1.2, 1.2, 1.15, 1.05, 1.0, 0.95, 0.9, 0.9)
"""A step's price is scaled by the turns left. It is dearest when the rich ends of the tracks come into reach."""
_MOST_STEPS_AHEAD = 20
_LATER_STEP_SHARE = 0.85
_MISSION_TRUST = 0.8
_UNITS_FOR_NO_CUBE = 5


class Horizon(NamedTuple):
    """The horizon is the end of the planned turns."""

    end: Perspective
    """This is the present position, with the round and the turn of the horizon."""
    maps: Sequence[State]
    """A plan leaves one of these maps, and each marker at one of its `nodes`."""
    nodes: Sequence[Sequence[TrackNode]]
    turns: int


class Prices(NamedTuple):
    """All are in points, and come on top of the points that the planned spaces and city cards score at once."""

    maps: Sequence[float]
    """Each of the horizon's maps is worth its score and its promise."""
    markers: Sequence[dict[TrackNode, float]]
    cards: Sequence[Sequence[float]]
    """For each kind, this tells what the first card in hand adds, the second, and so on."""
    city_cards: dict[int, float]
    mission: float


Pricer = Callable[[Horizon], Prices]


def final_prices(horizon: Horizon) -> Prices:
    """Returns the prices for a horizon after the last turn, when only the score counts."""
    state, seat, missions = horizon.end
    return Prices(
        maps=[score(each, seat, missions).total for each in horizon.maps],
        markers=[dict.fromkeys(nodes, 0.0) for nodes in horizon.nodes],
        cards=[(), (), ()],
        city_cards={},
        mission=round(mission_worth(state.board)),
    )


@dataclass(frozen=True, slots=True)
class HeuristicPricer:
    """It prices by rule of thumb, for the levels that play without the network."""

    step: float
    """A step, and so a card, is worth about so many units."""
    foresight: float
    """It sees this share of the promise of the tracks."""
    care: float
    """It sees this share of the promise of posts, city cards and missions."""

    def __call__(self, horizon: Horizon) -> Prices:
        state, seat, missions = horizon.end
        board, left = state.board, state.turns_left(seat)
        step, care = self.step * unit(board) * _STEP_WORTH[left], self.care * unit(board)
        card = [step * (icons + 1) / 2 for icons in board.steps]
        city_card = board.city_card_post + care * 0.3 * left
        mission = mission_worth(board) * (1 + self.care * left / 20)

        @cache
        def best_onward(kind: int, node: TrackNode, steps: int) -> float:
            """Returns what the best way on along a track brings, less the price of its steps."""
            most = 0.0
            for _, end, _, space in onward(state.tracks[kind], node) if steps else ():
                gives = card[kind] * (space.card is not None) + city_card * space.city + mission * space.mission
                most = max(most, space.points + gives - _LATER_STEP_SHARE * step + best_onward(kind, end, steps - 1))
            return most

        ahead = min(2 * left + 2, _MOST_STEPS_AHEAD)
        return Prices(
            maps=[self.worth(Perspective(each, seat, missions)) for each in horizon.maps],
            markers=[
                {node: self.foresight * best_onward(kind, node, ahead) for node in nodes}
                for kind, nodes in enumerate(horizon.nodes)
            ],
            cards=[[card[kind] * share for share in shares[: left + 1]] for kind, shares in enumerate(_CARD_WORTH)],
            city_cards={city: care * _card_promise(state, seat, city, left) for city in state.display if city != BLANK},
            mission=mission,
        )

    def worth(self, perspective: Perspective) -> float:
        """Returns a seat's score, plus the points that its posts, city cards and missions may still bring."""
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
            reached = mission.worth_after(count, left * prospect(state, seat, mission).pace)
            points += _MISSION_TRUST * (reached - mission.worth(count))
        promise = self.care * min(1.0, left / 3) * (unit(board) * units + points)
        return score(*perspective).total + (promise if origins else promise - _UNITS_FOR_NO_CUBE * unit(board))


def _card_promise(state: State, seat: int, city: int, left: int) -> float:
    if state.finished >> city & 1:
        return 0.0
    return 0.25 * left * (1.0 if state.present[seat] >> city & 1 else 0.7)
