"""A track's arcs are a short cut: they must find exactly the ends that playing every choice does."""

from collections import namedtuple
from itertools import product

import pytest

from engine.lookahead.advances import onward, standing
from engine.position import LANE, STEP
from tests.support.play import EUROPE, odd_board, states, turn_ends

Walked = namedtuple("Walked", "node lower points cities")


def step_counts(room, due, bonus):
    """Every way for a turn's steps to fall on three markers that have so much room before their ends."""
    paid = list(map(min, due, room))
    steps = sum(paid) + min(bonus, sum(room) - sum(paid))
    ranges = (range(least, min(least + bonus, most) + 1) for least, most in zip(paid, room, strict=True))
    return [counts for counts in product(*ranges) if sum(counts) == steps]


def walks(track, start, steps):
    """Each has its last node, its lower lanes, its points and its city cards."""
    found = [Walked(start, 0, 0, 0)]
    for _ in range(steps):
        found = [
            Walked(
                arc.end,
                walk.lower | arc.lane << track.section[arc.start.position],
                walk.points + arc.space.points,
                walk.cities + arc.space.city,
            )
            for walk in found
            for arc in onward(track, walk.node)
        ]
    return found


@pytest.mark.parametrize("seed", range(12))
def test_walks_end_where_the_engine_does(seed):
    compared = 0
    for state in states(odd_board(seed) if seed % 2 else EUROPE, 2, seed):
        if state.phase not in (LANE, STEP) or sum(state.steps_due) + state.bonus_due > 4:
            continue
        seat = state.mover
        starts = [standing(state, seat, kind) for kind in range(3)]
        room = tuple(track.length - start.position for track, start in zip(state.tracks, starts, strict=True))
        foreseen = {
            (
                tuple(walk.node.position for walk in way),
                tuple(lanes | walk.lower for lanes, walk in zip(state.lanes[seat], way, strict=True)),
                state.track_points[seat] + sum(walk.points for walk in way),
                len(state.city_cards[seat]) + sum(walk.cities for walk in way),
            )
            for counts in step_counts(room, state.steps_due, state.bonus_due)
            for way in product(*map(walks, state.tracks, starts, counts))
        }
        played = {
            (end.markers[seat], end.lanes[seat], end.track_points[seat], len(end.city_cards[seat]))
            for end in turn_ends(state)
        }
        assert foreseen == played
        compared += 1
    assert compared
