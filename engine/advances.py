"""Where a number of steps can take the markers, worked out at once for those who look ahead."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, assert_never

from engine.pieces import Reward, Space, Track, Triple, plus
from engine.position import Position


class Walk(NamedTuple):
    """One marker's way along its track, with all that it has picked up."""

    position: int
    lane: int
    """The lane that holds. It is 0 at a crossing and at the end, where none does."""
    lower: int = 0
    """A bit for each section in which this walk chose the lower lane."""
    cards: Triple = (0, 0, 0)
    points: int = 0
    cities: int = 0
    missions: int = 0


def standing(position: Position, seat: int, kind: int) -> Walk:
    """The walk of no steps from where a marker is."""
    track, space = position.tracks[kind], position.markers[seat][kind]
    if space == track.length or track.opens[space]:
        return Walk(space, 0)
    return Walk(space, position.lanes[seat][kind] >> track.section[space] & 1)


def onward(track: Track, walk: Walk) -> list[Walk]:
    """The walks that are one step longer: two at a crossing, none at the end, and otherwise one."""
    index = walk.position
    if index == track.length:
        return []
    chooses = track.opens[index]
    holds = index + 1 < track.length and not track.opens[index + 1]
    longer = []
    for lane in (0, 1) if chooses else (walk.lane,):
        lower = walk.lower | lane << track.section[index] if chooses else walk.lower
        moved = Walk(index + 1, lane if holds else 0, lower, *walk[3:])
        longer.append(_rewarded(moved, track.lanes[lane][index]))
    return longer


def _rewarded(walk: Walk, space: Space) -> Walk:
    match space.gives:
        case Reward.POINTS:
            return walk._replace(points=walk.points + space.points)
        case Reward.CARD:
            assert space.card is not None
            return walk._replace(cards=plus(walk.cards, space.card, 1))
        case Reward.CITY:
            return walk._replace(cities=walk.cities + 1)
        case Reward.MISSION:
            return walk._replace(missions=walk.missions + 1)
        case _:
            assert_never(space.gives)


@lru_cache(maxsize=1 << 14)
def step_counts(room: Triple, due: Triple, bonus: int) -> tuple[Triple, ...]:
    """Every way for a turn's steps to fall on three markers that have so much room before their ends."""
    road, rail, sea = (min(steps, left) for steps, left in zip(due, room, strict=True))
    spent = min(bonus, sum(room) - road - rail - sea)
    shares = (
        (first, second, spent - first - second) for first in range(spent + 1) for second in range(spent + 1 - first)
    )
    counts = ((road + first, rail + second, sea + third) for first, second, third in shares)
    return tuple(count for count in counts if all(steps <= left for steps, left in zip(count, room, strict=True)))
