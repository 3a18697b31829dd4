"""Small changes to the lanes of a crossing that players take too unevenly.

Only points and the order of spaces change. The cards, city cards and missions in a lane are the track's character.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from ai.balance.census import Census
from ai.tuning.edition_file import EditionJson

Lane = list[int | str]
_LANES = ("upper", "lower")
_FEWEST_CHOICES = 30
_POINTS_PER_LOGIT = 0.7
"""Less than it takes to even a crossing out, since the network is slow to follow a change."""
_GREATEST_SHIFT = 2.4
_ROUGH_WORTHS = {"road": 2.0, "rail": 2.5, "sea": 2.2, "city": 6.5, "mission": 6.5}
_WAITING = 0.95
"""What is left of anything but points for each space that it comes later."""


class LaneChange(NamedTuple):
    side: str
    spaces: Lane
    shift: float
    """The points that the upper lane gains on the lower."""


def even_out(track: EditionJson, census: Census, tolerance: float, more_points: bool) -> Iterator[str]:
    """Change in place each crossing that is further from even than `tolerance`, and tell what was done.

    Of two changes that do alike, `more_points` prefers the one that adds points to the track.
    """
    first = 0
    for number, section in enumerate(track["sections"]):
        upper, lower = (census.lanes[track["id"], number, lane] for lane in range(2))
        reached = [_reached(census, track["id"], first + space + 1) for space in range(len(section["upper"]))]
        first += len(reached)
        if upper + lower < _FEWEST_CHOICES or abs(upper / (upper + lower) - 0.5) <= tolerance:
            continue
        wanted = max(-_GREATEST_SHIFT, min(_GREATEST_SHIFT, _POINTS_PER_LOGIT * log((lower + 1) / (upper + 1))))
        reach, before = [count / reached[0] for count in reached], _spelt(section)
        while change := _best_change(track, number, reach, wanted, more_points):
            section[change.side] = change.spaces
            wanted -= change.shift
            if abs(wanted) < 1:
                break
        outcome = f"{before} -> {_spelt(section)}" if before != _spelt(section) else "no small change helps"
        yield f"{track['id']} {number + 1}, {upper / (upper + lower):.0%} up: {outcome}"


def points_come_late(sections: Sequence[EditionJson]) -> bool:
    """Whether half of a track's points lie in its last third, and three quarters in its second half."""
    pairs = [pair for section in sections for pair in zip(section["upper"], section["lower"], strict=True)]
    points = [_points(pair) for pair in pairs]
    last_third, second_half = sum(points[len(points) * 2 // 3 :]), sum(points[len(points) // 2 :])
    return 2 * last_third >= sum(points) and 4 * second_half >= 3 * sum(points)


def _best_change(
    track: EditionJson, number: int, reach: Sequence[float], wanted: float, more_points: bool
) -> LaneChange | None:
    """`wanted` is how many points the upper lane should gain on the lower."""
    sections, section = track["sections"], track["sections"][number]
    adding = more_points and 2 * number >= len(sections) - 1
    best, least = None, abs(wanted) + 0.1
    for side, sign in zip(_LANES, (1, -1), strict=True):
        for lane in _variants(section[side]):
            changed = [*sections[:number], section | {side: lane}, *sections[number + 1 :]]
            if lane in section.values() or (points_come_late(sections) and not points_come_late(changed)):
                continue
            shift = sign * (_worth(lane, reach) - _worth(section[side], reach))
            added = _points(lane) - _points(section[side])
            cost = abs(shift - wanted) + (0.15 if not added else 0 if (added > 0) == adding else 0.3)
            cost += 0.02 * (_unevenness(lane) - _unevenness(section[side]))
            if shift * wanted > 0 and cost < least:
                best, least = LaneChange(side, lane, shift), cost
    return best


def _variants(lane: Lane) -> Iterator[Lane]:
    for at, space in enumerate(lane):
        if isinstance(space, int):
            yield from ([*lane[:at], points, *lane[at + 1 :]] for points in (space - 1, space + 1) if points >= 0)
        if at + 1 < len(lane) and isinstance(space, int) != isinstance(lane[at + 1], int):
            yield [*lane[:at], lane[at + 1], space, *lane[at + 2 :]]


def _worth(lane: Lane, reach: Sequence[float]) -> float:
    return sum(
        reach[at] * (space if isinstance(space, int) else _ROUGH_WORTHS[space] * _WAITING**at)
        for at, space in enumerate(lane)
    )


def _points(spaces: Sequence[int | str]) -> int:
    return sum(space for space in spaces if isinstance(space, int))


def _unevenness(lane: Lane) -> int:
    """How far its points fall on the way, where they should rise."""
    points = [space for space in lane if isinstance(space, int)]
    return sum(max(points[: at + 1]) - each for at, each in enumerate(points))


def _spelt(section: EditionJson) -> str:
    return " / ".join(" ".join(map(str, section[side])) for side in _LANES)


def _reached(census: Census, track: str, position: int) -> int:
    return sum(count for (name, stop), count in census.stops.items() if name == track and stop >= position)
