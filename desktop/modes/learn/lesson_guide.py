"""Leads through the lessons: it sets each position, and says how a try went."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from desktop.game.screen import GameScreen
from desktop.modes.learn.guide import Guide
from desktop.modes.learn.lesson_bar import BarButton
from desktop.modes.learn.lessons import StrategyLesson, lesson_tasks, lessons
from desktop.modes.learn.passage import Passage
from desktop.modes.learn.task_game import TaskGame
from desktop.wording.tasks import goal_text, shortfall_text
from engine import Action, parse_action
from engine.actions import Deliver


class LessonGuide(Guide):
    solved = Signal(str)
    advice_requested = Signal(str)
    """Both give a lesson's key."""

    def __init__(self, screen: GameScreen, key: str) -> None:
        super().__init__(screen, "undo")
        self._set([lesson.key for lesson in lessons()].index(key))

    @property
    def lesson(self) -> StrategyLesson:
        return lessons()[self.number]

    def _set(self, number: int) -> None:
        self.number = number
        self.play = TaskGame(lesson_tasks()[self.lesson.key])
        self._shown = self._judged = False
        self._screen.open(self.play.game, self.play)
        self._word()

    def _show_solution(self) -> None:
        self._set(self.number)
        self._shown = True
        self._screen.controller.play(*map(parse_action, self.play.task.solution))
        self._word()

    def _follow(self) -> None:
        outcome = self.play.outcome
        just_over = outcome is not None and not self._judged
        self._judged = outcome is not None
        self._word()
        if just_over:
            self.bar.next.setFocus()
            if not self._shown and not self._failed:
                self.solved.emit(self.lesson.key)

    @property
    def _failed(self) -> bool:
        outcome = self.play.outcome
        return outcome is not None and bool(self.play.task.missed(outcome))

    def _passage(self) -> Passage:
        lesson, task, outcome = self.lesson, self.play.task, self.play.outcome
        if self._shown:
            return Passage("hint", self.tr("The solution"), lesson.explanation)
        if outcome is None or not self._judged:
            return Passage(lesson.picture, lesson.title, f"{lesson.idea} <b>{goal_text(task)}</b>")
        if not self._failed:
            return Passage("crown", self.tr("Solved!"), lesson.explanation)
        tried, right = self.play.game.moves[len(task.actions)].action, parse_action(task.solution[0])
        tip = lesson.near_tip if lesson.near_tip and _same_cities(tried, right) else lesson.tip
        return Passage(lesson.picture, self.tr("Not quite"), f"<b>{shortfall_text(task, outcome)}</b> {tip}")

    def _word(self) -> None:
        number, count = self.number, len(lessons())
        retry, again = partial(self._set, number), self.tr("Set the position up again")
        links = [
            BarButton(self.tr("Show the solution"), self.tr("Have it played on the board"), self._show_solution),
            BarButton(
                self.tr("Strategy"),
                self.tr("Read more about this in the rulebook"),
                partial(self.advice_requested.emit, self.lesson.key),
            ),
        ]
        if not self._judged:
            main = BarButton(self.tr("Your move"), self.tr("Play one whole turn"))
        elif self._failed:
            main = BarButton(self.tr("Try again"), again, retry)
        elif number + 1 < count:
            main = BarButton(self.tr("Next lesson"), lessons()[number + 1].title, partial(self._set, number + 1))
        else:
            main = BarButton(self.tr("Finish"), self.tr("Go to the list of lessons"), self.left.emit)
        done = self._shown or (self._judged and not self._failed)
        self.bar.show_passage(self._passage(), number + 1, count)
        self.bar.offer(
            main,
            BarButton("", again, retry if self.play.begun else None),
            BarButton(self.tr("All lessons"), self.tr("Go to the list of lessons"), self.left.emit),
            *links[done:],
        )


def _same_cities(one: Action, other: Action) -> bool:
    return isinstance(one, Deliver) and isinstance(other, Deliver) and replace(one, cards=other.cards) == other
