"""The planner at the table: the soonest way to a goal, and then the coach's verdict on its first move."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from ai.coach.facts import Verdict
from ai.coach.question import question_at
from ai.goals.goal import Goal, GoalKind
from ai.goals.preview import PlanPreview
from desktop.game.common.inquiry import CITY_GOALS, Inquiry, PlannerWork
from desktop.session.controller import Controller
from desktop.session.trial_board import Plans
from desktop.storage.aids import Aid
from desktop.thinking.jobs import FindWay, JudgeMove
from engine import Game


class Planner:
    """It belongs to the `Coach`, which closes it whenever the position or the topic changes."""

    def __init__(self, controller: Controller, plans: Plans, updated: Callable[[], object]) -> None:
        self._controller, self._plans, self._updated = controller, plans, updated
        self._thinker = controller.computer.thinker
        self.inquiry: Inquiry | None = None
        self._previous: dict[int, Goal] = {}
        """The goal that each seat asked about last."""
        self._game: Game | None = None

    def open(self) -> None:
        """Offers the goals. A turn must be about to begin."""
        self.close()
        if self._controller.game is not self._game:
            self._game, self._previous = self._controller.game, {}
        self._question = question_at(self._controller.mode.game)
        inquiry = self.inquiry = Inquiry(self._question.view)
        view, goal = inquiry.view, self._previous.get(inquiry.view.mover)
        held = [inquiry.of_mission(mission) for mission in view.missions]  # An undo may have taken one away.
        if goal is not None and (goal.kind is not GoalKind.MISSION or goal in held) and inquiry.offers(goal):
            self.inquiry = replace(inquiry, previous=goal)

    def close(self) -> None:
        self.stop()
        self.inquiry = None

    def stop(self) -> None:
        """Thinks no further, and keeps what has been found."""
        if self.inquiry is not None and self.inquiry.busy and self._thinker is not None:
            self._thinker.cancel()
            self.inquiry = replace(self.inquiry, work=PlannerWork.STOPPED)

    def ask(self, goal: Goal) -> None:
        """Looks for the way to a goal that the inquiry offers."""
        inquiry = self.inquiry
        assert inquiry is not None and self._thinker is not None
        if goal == inquiry.goal and inquiry.work in (PlannerWork.RUNNING, PlannerWork.DONE):
            return
        self._controller.mode.note(Aid.HINT)
        self._previous[inquiry.view.mover] = goal
        city_goal = goal.kind if goal.kind in CITY_GOALS else inquiry.city_goal
        self.inquiry = Inquiry(inquiry.view, city_goal, goal=goal, work=PlannerWork.RUNNING)
        self._thinker.ask(FindWay(inquiry.view, goal), self._take_answer)

    def set_city_goal(self, kind: GoalKind) -> None:
        if self.inquiry is not None:
            self.inquiry = replace(self.inquiry, city_goal=kind)

    def keep(self) -> None:
        """Makes the answer the player's own plan, in place of any other."""
        if self.inquiry is not None and self.inquiry.turns:
            self.inquiry = replace(self.inquiry, kept=True)
            self._plans.keep(self.inquiry.view.mover, tuple(turn.intended for turn in self.inquiry.turns))

    def _take_answer(self, answer: object) -> None:
        assert self.inquiry is not None and self._thinker is not None
        found = cast(PlanPreview, answer)
        self.inquiry = replace(
            self.inquiry, answer=found, work=PlannerWork.RUNNING if found.turns else PlannerWork.DONE
        )
        if found.turns:
            self._thinker.ask(JudgeMove(self._question, found.first_move), self._take_verdict)
        self._updated()

    def _take_verdict(self, answer: object) -> None:
        assert self.inquiry is not None
        self.inquiry = replace(self.inquiry, verdict=cast(Verdict, answer), work=PlannerWork.DONE)
        self._updated()

    def fail(self) -> None:
        if self.inquiry is not None and self.inquiry.busy:
            self.inquiry = replace(self.inquiry, work=PlannerWork.FAILED)
            self._updated()
