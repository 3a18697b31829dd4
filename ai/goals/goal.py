"""What a player may ask the planner for, and when it is reached."""

from dataclasses import dataclass
from enum import Enum
from typing import Self, assert_never

from engine import View
from engine.actions import nearest
from engine.missions import Counts, Mission, mission_points
from engine.pieces import KINDS, Kind
from engine.position import TURN, Position

_NAMES_LISTED = 12


class GoalKind(Enum):
    POST = "post"
    LEVEL3 = "level3"
    MISSION = "mission"
    TRACK = "track"


@dataclass(frozen=True, slots=True)
class Goal:
    kind: GoalKind
    name: str
    """The name is a city's or a mission's id, or a `Kind`'s word."""

    def __str__(self) -> str:
        return f"{self.kind.value}:{self.name}"


class BadGoalError(ValueError):
    """The question can't be asked. The message says why."""


def parse_goal(text: str) -> Goal:
    """Reads `KIND:NAME`, whatever its letter case and spacing. Raises `BadGoalError`."""
    word, _, name = (part.strip() for part in text.lower().partition(":"))
    words = [kind.value for kind in GoalKind]
    if not name:
        raise BadGoalError(f"{text[:60]!r} is no goal; write post:CITY, level3:CITY, mission:ID or track:KIND")
    if word not in words:
        raise BadGoalError(f"{word[:60]!r} is no kind of goal; {_advice(word, words)}")
    return Goal(GoalKind(word), name)


@dataclass(frozen=True, slots=True)
class GoalTarget:
    """A target is a goal in one position, by indices."""

    kind: GoalKind
    index: int
    """This is the index of the city, the mission or the track."""
    start: View

    @classmethod
    def of(cls, view: View, goal: Goal) -> Self:
        """Finds a goal in the mover's view. Raises `BadGoalError`."""
        if view.over:
            raise BadGoalError("the game is over, so there is nothing to plan")
        if view.phase is not TURN:
            raise BadGoalError(f"a turn must be about to begin, but the next action is '{view.phase.value}'")
        if view.seat != view.mover:
            raise BadGoalError(f"seat {view.mover} is to move, and a plan needs its own view")
        return cls(goal.kind, _index(view, goal), view)

    @property
    def mission(self) -> Mission:
        return self.start.board.missions[self.index]

    @property
    def most_points(self) -> int:
        """Returns the most that the mission can pay. Its table may be longer than its list of cities."""
        mission = self.mission
        listed = mission.cities.bit_count() if mission.counts is Counts.CITIES else len(mission.points)
        return max(mission.points[: listed + 1])

    def is_reached(self, position: Position) -> bool:
        seat, index = self.start.mover, self.index
        match self.kind:
            case GoalKind.POST:
                return position.posts[seat].count(index) > self.start.posts[seat].count(index)
            case GoalKind.LEVEL3:
                return bool(position.finished >> index & 1)
            case GoalKind.MISSION:
                return mission_points(position, seat, self.mission) == self.most_points
            case GoalKind.TRACK:
                return Kind(index) not in position.open_tracks(seat)
            case _:
                assert_never(self.kind)


def _index(view: View, goal: Goal) -> int:
    board, name = view.board, goal.name
    match goal.kind:
        case GoalKind.POST | GoalKind.LEVEL3:
            if name not in board.city_index:
                raise BadGoalError(f"there is no city {name[:60]!r}; {_advice(name, list(board.cities))}")
            return board.city_index[name]
        case GoalKind.MISSION:
            held = [board.missions[mission].id for mission in view.missions]
            if name not in board.mission_index:
                advice = _advice(name, held, also=list(board.mission_index))
                raise BadGoalError(f"there is no mission {name[:60]!r}; {advice}")
            if name not in held:
                raise BadGoalError(f"the player to move does not hold the mission {name!r}; {_advice(name, held)}")
            return board.mission_index[name]
        case GoalKind.TRACK:
            words = [kind.word for kind in KINDS]
            if name not in words:
                raise BadGoalError(f"there is no track {name[:60]!r}; {_advice(name, words)}")
            return words.index(name)
        case _:
            assert_never(goal.kind)


def _advice(word: str, valid: list[str], also: list[str] | None = None) -> str:
    if close := nearest(word, also or valid):
        return f"did you mean {close!r}?"
    return f"use one of {', '.join(valid[:_NAMES_LISTED])}{', ...' if valid[_NAMES_LISTED:] else ''}"
