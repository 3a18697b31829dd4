"""Makes small changes to the lanes of a crossing that players take too unevenly.

Only points and the order of spaces change. The cards, city cards and missions in a lane are the track's character.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log
from typing import Any, NamedTuple

from ai.balance.census import Census

EditionJson = dict[str, Any]
Lane = list[int | str]
_LANES = ("upper", "lower")
_FEWEST_CHOICES = 30
_DECAY = 0.6
_GREATEST_SHIFT = 2.4
_SHRINKING, _GROWING, _LEAST_STEP, _GREATEST_STEP = 0.6, 1.4, 0.25, 0.8
_REORDERING_COST, _WRONG_WAY_COST, _UNEVENNESS_COST, _LEEWAY = 0.15, 0.3, 0.02, 0.1
"""These are in points, and decide between changes that shift a crossing about equally."""
_ROUGH_WORTHS = {"road": 2.0, "rail": 2.5, "sea": 2.2, "city": 6.5, "mission": 6.5}
_DISCOUNTS = {"road": 0.94, "rail": 0.94, "sea": 0.94, "city": 0.92, "mission": 0.97}
"""A worth is multiplied by this for each space that it comes later."""


class LaneChange(NamedTuple):
    side: str
    spaces: Lane
    shift: float
    """The points that the upper lane gains on the lower."""


@dataclass
class Crossing:
    """Holds what was seen of a crossing since its last change, and how boldly to change it."""

    upper: float = 0
    lower: float = 0
    rounds: int = 0
    points_per_logit: float = 0.55
    """This step size shrinks when a change has gone too far, and grows when one has fallen short."""
    last_shift: float = 0

    def note(self, upper: int, lower: int) -> None:
        self.upper, self.lower = _DECAY * self.upper + upper, _DECAY * self.lower + lower
        self.rounds += 1

    def wanted_shift(self, tolerance: float) -> float:
        """Returns the points that the upper lane should gain on the lower. One round counts only if it is lopsided."""
        choices = self.upper + self.lower
        if choices < _FEWEST_CHOICES or abs(self.upper / choices - 0.5) <= tolerance * (1 if self.rounds > 1 else 2):
            return 0
        logit = log((self.lower + 1) / (self.upper + 1))
        if self.last_shift:
            factor = _SHRINKING if logit * self.last_shift < 0 else _GROWING
            self.points_per_logit = min(max(factor * self.points_per_logit, _LEAST_STEP), _GREATEST_STEP)
        return max(-_GREATEST_SHIFT, min(_GREATEST_SHIFT, self.points_per_logit * logit))

    def changed(self, shift: float) -> None:
        self.upper, self.lower, self.rounds, self.last_shift = 0, 0, 0, shift


class TrackLanes:
    def __init__(self, track: EditionJson, tolerance: float) -> None:
        """It changes the track in place, where a lane's share is further from a half than `tolerance`."""
        self._track, self._tolerance = track, tolerance
        self._crossings = [Crossing() for _ in track["sections"]]

    def even_out(self, census: Census, more_points: bool) -> Iterator[str]:
        """Yields a line for each change. Of two changes that do alike, `more_points` prefers that which adds late."""
        track, first = self._track, 0
        for number, (section, crossing) in enumerate(zip(track["sections"], self._crossings, strict=True)):
            reached = [_reached(census, track["id"], first + space + 1) for space in range(len(section["upper"]))]
            first += len(reached)
            crossing.note(census.lanes[track["id"], number, 0], census.lanes[track["id"], number, 1])
            wanted = crossing.wanted_shift(self._tolerance)
            if not wanted or not reached[0]:
                continue
            seen = f"{track['id']} {number + 1}, {crossing.upper / (crossing.upper + crossing.lower):.0%} up"
            reach, before = [count / reached[0] for count in reached], _written(section)
            while change := _best_change(track, number, reach, wanted, more_points):
                section[change.side] = change.spaces
                crossing.changed(change.shift)
                wanted -= change.shift
                if abs(wanted) < 1:
                    break
            yield f"{seen}: {before} -> {'no small change helps' if crossing.rounds else _written(section)}"


def points_come_late(sections: Sequence[EditionJson]) -> bool:
    """Tells whether half of a track's points lie in its last third, and three quarters in its second half."""
    pairs = [pair for section in sections for pair in zip(section["upper"], section["lower"], strict=True)]
    points = [_points(pair) for pair in pairs]
    last_third, second_half = sum(points[len(points) * 2 // 3 :]), sum(points[len(points) // 2 :])
    return 2 * last_third >= sum(points) and 4 * second_half >= 3 * sum(points)


def _best_change(
    track: EditionJson, number: int, reach: Sequence[float], wanted: float, more_points: bool
) -> LaneChange | None:
    """Returns the change that comes nearest to giving the upper lane `wanted` points on the lower."""
    sections, section = track["sections"], track["sections"][number]
    adding = more_points and 2 * number >= len(sections) - 1
    best, least = None, abs(wanted) + _LEEWAY
    for side, sign in zip(_LANES, (1, -1), strict=True):
        for lane in _variants(section[side]):
            changed = [*sections[:number], section | {side: lane}, *sections[number + 1 :]]
            if lane in section.values() or (points_come_late(sections) and not points_come_late(changed)):
                continue
            shift = sign * (_worth(lane, reach) - _worth(section[side], reach))
            added = _points(lane) - _points(section[side])
            cost = abs(shift - wanted) + (
                _REORDERING_COST if not added else 0 if (added > 0) == adding else _WRONG_WAY_COST
            )
            cost += _UNEVENNESS_COST * (_unevenness(lane) - _unevenness(section[side]))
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
        reach[at] * (space if isinstance(space, int) else _ROUGH_WORTHS[space] * _DISCOUNTS[space] ** at)
        for at, space in enumerate(lane)
    )


def _points(spaces: Sequence[int | str]) -> int:
    return sum(space for space in spaces if isinstance(space, int))


def _unevenness(lane: Lane) -> int:
    """Returns how far a lane's points fall on the way, where they should rise."""
    points = [space for space in lane if isinstance(space, int)]
    return sum(max(points[: at + 1]) - each for at, each in enumerate(points))


def _written(section: EditionJson) -> str:
    return " / ".join(" ".join(map(str, section[side])) for side in _LANES)


def _reached(census: Census, track: str, position: int) -> int:
    return sum(count for (name, stop), count in census.stops.items() if name == track and stop >= position)
