"""A question about a goal at one moment, ready to be drawn: the goals on offer, the one picked, and the way there."""

from dataclasses import dataclass

from ai.goals.goal import Goal, GoalKind, GoalTarget
from ai.goals.preview import PlanPreview, PreviewedTurn
from engine import Action, View
from engine.pieces import KINDS, Kind

CITY_GOALS = (GoalKind.POST, GoalKind.LEVEL3)


@dataclass(frozen=True)
class Inquiry:
    view: View
    """The mover's view."""
    goal: Goal | None = None
    """The goal that is asked about, or None until one is picked."""
    answer: PlanPreview | None = None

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

    @property
    def other_goal(self) -> Goal | None:
        """The other thing that can be asked of the goal's city."""
        if self.goal is None or self.city is None:
            return None
        return Goal(CITY_GOALS[self.goal.kind is GoalKind.POST], self.goal.name)

    def of_city(self, city: int) -> Goal:
        """Returns a first post in a city, or else its level 3."""
        return Goal(CITY_GOALS[city in self.view.posts[self.view.mover]], self.view.board.cities[city])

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
        """Returns whether a goal is lit. None is once one has been picked, so that the way there stands out."""
        return goal is not None and self.goal is None and self.offers(goal)
