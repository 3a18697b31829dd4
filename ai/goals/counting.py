"""The fewest turns that a goal needs, by counting alone. It holds on any map, and whichever cards are turned up."""

from typing import Final, assert_never

from ai.goals.goal import GoalKind, GoalTarget
from engine.missions import Counts, mission_count
from engine.pieces import TOP_LEVEL

NEVER: Final = 1000
"""This is more than any game's turns, and than any mission's count."""


def best_counts(target: GoalTarget) -> list[int]:
    """Returns the counts above the present one at which a mission pays its most. Its table need not rise."""
    now, most = mission_count(target.start, target.start.mover, target.mission), target.most_points
    return [count for count in range(now + 1, NEVER) if target.mission.worth(count) == most]


def fewest_turns(target: GoalTarget) -> int:
    """Returns a lower bound for a goal that is not reached yet."""
    view, index = target.start, target.index
    match target.kind:
        case GoalKind.POST:
            return NEVER if view.finished >> index & 1 else 1
        case GoalKind.LEVEL3:
            later = view.tiles[index][view.levels[index] : TOP_LEVEL]
            return len(view.free_demands(index)) + sum(len(face.demands) for face in later)
        case GoalKind.MISSION:
            counts = best_counts(target)
            return _turns_to_count(target, counts[0]) if counts else NEVER
        case GoalKind.TRACK:
            return 1
        case _:
            assert_never(target.kind)


def _turns_to_count(target: GoalTarget, count: int) -> int:
    view, mission, seat = target.start, target.mission, target.start.mover
    more = count - mission_count(view, seat, mission)
    match mission.counts:
        case Counts.CITIES:
            return more if more <= (mission.cities & ~view.present[seat] & ~view.finished).bit_count() else NEVER
        case Counts.DELIVERIES:
            return more
        case Counts.NETWORK:
            return max(1, count - view.present[seat].bit_count())
        case Counts.UPGRADES:
            return more + max(0, more - view.nearly_upgraded().bit_count())
        case Counts.CITY_CARDS:
            ahead = sum(
                any(lane[index].city for lane in track.lanes)
                for track, position in zip(view.tracks, view.markers[seat], strict=True)
                for index in range(position, track.length)
            )
            return 1 if more <= ahead else NEVER
        case _:
            return 1  # This holds for any kind, so a new one needs no case here.
