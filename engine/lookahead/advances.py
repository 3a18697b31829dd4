"""Where a step can take a marker, for the planner."""

from __future__ import annotations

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
