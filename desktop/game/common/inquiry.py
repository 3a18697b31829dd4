"""A question to the planner at one moment, ready to be drawn: the goals on offer, the one picked, and its answer."""

from dataclasses import dataclass
from enum import Enum, auto

from ai.coach.facts import Verdict
from ai.goals.goal import Goal, GoalKind, GoalTarget
from ai.goals.preview import PlanPreview, PreviewedTurn
from engine import Action, View
from engine.pieces import KINDS, Kind

CITY_GOALS = (GoalKind.POST, GoalKind.LEVEL3)


class PlannerWork(Enum):
    """How the latest job stands: the search for a way, or after that the judging of its first move."""

    RUNNING = auto()
    DONE = auto()
    STOPPED = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Inquiry:
    view: View
    """The mover's view."""
    city_goal: GoalKind = GoalKind.POST
    """What a click on a city asks for."""
    previous: Goal | None = None
    """What this player asked last, if it is still to be reached."""
    goal: Goal | None = None
    """The goal that is asked about, or None until one is picked."""
    work: PlannerWork = PlannerWork.DONE
    answer: PlanPreview | None = None
    verdict: Verdict | None = None
    """The coach's verdict on the plan's first move."""
    kept: bool = False
    """Whether it has become the player's own plan."""

    @property
    def choosing(self) -> bool:
        return self.goal is None

    @property
    def busy(self) -> bool:
        return self.work is PlannerWork.RUNNING

    @property
    def turns(self) -> tuple[PreviewedTurn, ...]:
        return () if self.answer is None else self.answer.turns

    @property
    def first_action(self) -> Action | None:
        return self.answer.first_move[0] if self.answer is not None and self.turns else None

    @property
    def city(self) -> int | None:
        """The city of the goal, if it has one."""
        goal = self.goal
        return self.view.board.city_index[goal.name] if goal is not None and goal.kind in CITY_GOALS else None

    @property
    def track(self) -> Kind | None:
        """The track of the goal, if it has one."""
        return next((kind for kind in KINDS if self.goal == self.of_track(kind)), None)

    def of_city(self, city: int) -> Goal:
        return Goal(self.city_goal, self.view.board.cities[city])

    def of_mission(self, mission: int) -> Goal | None:
        """Returns the goal of one of the mover's missions, and None for another player's."""
        return Goal(GoalKind.MISSION, self.view.board.missions[mission].id) if mission in self.view.missions else None

    def of_track(self, kind: Kind) -> Goal:
        return Goal(GoalKind.TRACK, kind.word)

    def offers(self, goal: Goal) -> bool:
        """Returns whether there is anything to plan: the goal is not reached, and its city still trades."""
        target = GoalTarget.of(self.view, goal)
        finished = goal.kind in CITY_GOALS and self.view.finished >> target.index & 1
        return not finished and not target.is_reached(self.view)

    def lights(self, goal: Goal | None) -> bool:
        """Returns whether a goal is lit. None is once one has been picked, so that its plan stands out."""
        return goal is not None and self.choosing and self.offers(goal)
