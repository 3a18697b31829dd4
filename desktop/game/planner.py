"""The planner at the table: the soonest way to a goal, and then the coach's verdict on its first move."""

from dataclasses import replace
from typing import cast

from PySide6.QtCore import QObject, Signal

from ai.coach.facts import Verdict
from ai.goals.goal import Goal, GoalKind
from ai.goals.preview import PlanPreview
from desktop.game.common.inquiry import CITY_GOALS, Inquiry, PlannerWork
from desktop.session.controller import Controller
from desktop.storage.aids import Aid
from desktop.thinking.jobs import FindWay, JudgeMove
from desktop.thinking.thinker import Thinker
from engine import Game


class PlannerDesk(QObject):
    """It belongs to the `Coach`, which opens it, and closes it whenever the position or the topic changes."""

    updated = Signal()

    def __init__(self, controller: Controller, thinker: Thinker | None, parent: QObject) -> None:
        super().__init__(parent)
        self._controller, self._thinker = controller, thinker
        self.inquiry: Inquiry | None = None
        self._previous: dict[int, Goal] = {}
        """By seat."""
        self._game: Game | None = None
        if thinker is not None:
            thinker.failed.connect(self._fail)

    def open(self) -> None:
        """A turn must be about to begin."""
        self.close()
        if self._controller.game is not self._game:
            self._game, self._previous = self._controller.game, {}
        inquiry = self.inquiry = Inquiry(self._controller.movers_question.view)
        view, goal = inquiry.view, self._previous.get(inquiry.view.mover)
        held = [inquiry.of_mission(mission) for mission in view.missions]  # An undo may have taken one away.
        if goal is not None and (goal.kind is not GoalKind.MISSION or goal in held) and inquiry.offers(goal):
            self.inquiry = replace(inquiry, previous=goal)

    def close(self) -> None:
        self.stop()
        self.inquiry = None

    def stop(self) -> None:
        """Think no further, and keep what has been found."""
        if self.inquiry is not None and self.inquiry.busy and self._thinker is not None:
            self._thinker.cancel()
            self.inquiry = replace(self.inquiry, work=PlannerWork.STOPPED)

    def ask(self, goal: Goal) -> None:
        """The inquiry must offer the goal."""
        inquiry = self.inquiry
        assert inquiry is not None and self._thinker is not None
        if goal == inquiry.goal and inquiry.work in (PlannerWork.RUNNING, PlannerWork.DONE):
            return
        self._controller.note(Aid.HINT)
        self._previous[inquiry.view.mover] = goal
        city_goal = goal.kind if goal.kind in CITY_GOALS else inquiry.city_goal
        self.inquiry = Inquiry(inquiry.view, city_goal, goal=goal, work=PlannerWork.RUNNING)
        self._thinker.ask(FindWay(inquiry.view, goal), self._take_answer)

    def set_city_goal(self, kind: GoalKind) -> None:
        if self.inquiry is not None:
            self.inquiry = replace(self.inquiry, city_goal=kind)

    def keep(self) -> None:
        """Make the answer the player's own plan, in place of any other."""
        if self.inquiry is not None and self.inquiry.turns:
            self.inquiry = replace(self.inquiry, kept=True)
            self._controller.keep_plan(tuple(turn.intended for turn in self.inquiry.turns))

    def _take_answer(self, answer: object) -> None:
        assert self.inquiry is not None and self._thinker is not None
        found = cast(PlanPreview, answer)
        self.inquiry = replace(
            self.inquiry, answer=found, work=PlannerWork.RUNNING if found.turns else PlannerWork.DONE
        )
        if found.turns:
            self._thinker.ask(JudgeMove(self._controller.movers_question, found.first_move), self._take_verdict)
        self.updated.emit()

    def _take_verdict(self, answer: object) -> None:
        assert self.inquiry is not None
        self.inquiry = replace(self.inquiry, verdict=cast(Verdict, answer), work=PlannerWork.DONE)
        self.updated.emit()

    def _fail(self) -> None:
        if self.inquiry is not None and self.inquiry.busy:
            self.inquiry = replace(self.inquiry, work=PlannerWork.FAILED)
            self.updated.emit()
