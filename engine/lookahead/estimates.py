"""The one estimate of the secret missions, which the players' panel, the search and the coach all read.

It is a set of likely deals of the missions that a view has not seen, drawn by the weights of `inference`.
`tests/benchmarks/hidden_missions.py` measures how far off it is.
"""

from bisect import bisect
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from itertools import accumulate
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.lookahead.inference import mission_weights
from engine.missions import mission_points
from engine.pieces import ROUNDS
from engine.setup import imagine
from engine.state import State
from engine.view import View, ViewKey

_DEALS = 64
_QUANTILES = tuple(each / 32 for each in (8, 3, 13, 6, 11, 1, 15, 5, 10, 2, 14, 7, 9, 0, 12, 4))
"""Each pair of states is taken so far from the two ends of the deals."""
_GROWTH = 0.75
"""A mission's count climbs this share of its table in a whole game."""
_FASTEST = 0.5
"""A count grows by at most so much in a turn, however long its table."""

_Deal = tuple[tuple[int, ...], ...]
"""It holds each seat's missions."""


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
    if seat == view.seat:  # Its own missions that are not known are guessed as an onlooker would.
        view = copy(view)
        view.seat, view.missions, view.offer = None, (), ()
    dealt = [index for deal in _likely_deals(ViewKey.of(view)) for index in deal[seat]]
    turns, left = ROUNDS * view.turns_per_round, view.turns_left(seat)
    now, at_end = {}, {}
    for index in set(dealt):
        mission, count = view.board.missions[index], view.mission_count(seat, index)
        pace = min(_FASTEST, _GROWTH * (len(mission.usual_points) - 1) / turns)
        now[index], at_end[index] = mission.worth(count), mission.worth_after(count, pace * left)
    return MissionEstimate(held, *(round(held * fmean(points[index] for index in dealt)) for points in (now, at_end)))


def likely_states(view: View, count: int) -> list[State]:
    """Returns states that the view could be of, with likely missions, and with the other hidden cards dealt at random.

    The sample is stratified by what the missions pay, in antithetic pairs, so that the first two, four or six
    states already have about the estimate's mean.
    """
    deals, twin, states = _likely_deals(ViewKey.of(view)), copy(view), []
    for number in range(count):
        rank = int(_QUANTILES[number // 2 % len(_QUANTILES)] * len(deals))
        twin.revealed = deals[-1 - rank if number % 2 else rank]
        states.append(imagine(twin, Random(number)))
    return states


@lru_cache(maxsize=4)
def _likely_deals(key: ViewKey) -> list[_Deal]:
    """Returns the deals, beginning with those whose missions pay least."""
    view, draw = key.view, Random(0).random
    if view.revealed:
        return [view.revealed]
    seen = {*view.missions, *view.offer, *view.pile}
    unseen = [index for index in range(len(view.board.missions)) if index not in seen]
    rivals = [seat for seat in range(view.seats) if seat != view.seat]
    # The missions that were kept first have most evidence, so they are dealt first.
    places = sorted(
        (number, seat, weights, list(accumulate(weights)))
        for seat in rivals
        for number, weights in enumerate(mission_weights(view, seat, unseen))
    )
    points = {seat: [mission_points(view, seat, view.board.missions[index]) for index in unseen] for seat in rivals}
    deals = []
    for _ in range(_DEALS):
        held, taken, total = [view.known_missions(seat) for seat in range(view.seats)], set[int](), 0
        for _, seat, weights, sums in places:
            pick = _pick(sums, draw())
            if pick in taken:
                pick = _pick(list(accumulate(weight * (at not in taken) for at, weight in enumerate(weights))), draw())
            taken.add(pick)
            held[seat] += (unseen[pick],)
            total += points[seat][pick]
        deals.append((total, tuple(held)))
    return [deal for _, deal in sorted(deals)]


def _pick(sums: Sequence[float], share: float) -> int:
    """Returns the index of the weight that lies at a share of the whole, given the weights' running sums."""
    return bisect(sums, share * sums[-1])
