"""A track as a directed graph, whose nodes are where a marker can stand and whose arcs are its steps."""

from typing import NamedTuple

from engine.pieces import LANES, Lane, Space, Track
from engine.position import Position


class TrackNode(NamedTuple):
    position: int
    lane: int
    """The lane that the marker must keep to. It is 0 at a crossing and at the end, where there is none."""


class Arc(NamedTuple):
    start: TrackNode
    end: TrackNode
    lane: Lane
    space: Space


def standing(position: Position, seat: int, kind: int) -> TrackNode:
    """Returns the node at which one of a seat's markers stands."""
    track, index = position.tracks[kind], position.markers[seat][kind]
    return _node(track, index, position.lanes[seat][kind] >> track.section[index - 1] & 1)


def onward(track: Track, node: TrackNode) -> list[Arc]:
    """Returns the steps from a node: two at a crossing, none at the end, and otherwise one."""
    index = node.position
    if index == track.length:
        return []
    lanes = LANES if track.opens[index] else [LANES[node.lane]]
    return [Arc(node, _node(track, index + 1, lane), lane, track.lanes[lane][index]) for lane in lanes]


def _node(track: Track, position: int, came_by: int) -> TrackNode:
    return TrackNode(position, 0 if position == track.length or track.opens[position] else int(came_by))
