"""Leads through the lessons: it sets each position, and says how a try went."""

from functools import partial

from PySide6.QtCore import Signal

from desktop.game.common.explaining import same_cities
from desktop.game.screen import GameScreen
from desktop.modes.learn.guide import Guide
from desktop.modes.learn.lesson_bar import BarButton, Passage
from desktop.modes.learn.lessons import StrategyLesson, lesson_tasks, lessons
from desktop.modes.set_positions import Attempt, AttemptResult, Runner, seated_people
from desktop.storage.bundled import bundled_edition
from desktop.wording.tasks import goal_text, shortfall_text
from engine import parse_action
from engine.game import Move
from engine.scenarios.tasks import TurnTask


class LessonTry(Attempt):
    """A try at a lesson, in which the learner plays one whole turn. The engine alone judges it."""

    def __init__(self, task: TurnTask) -> None:
        game = task.game(bundled_edition(task.edition), seated_people(task.seats))
        super().__init__(game, [parse_action(action) for action in task.solution])
        self._task = task

    def follow(self, move: Move) -> None:
        if (outcome := self._task.attempt(self.game)) is not None:
            self.open, self.solved = False, not self._task.missed(outcome)


class LessonGuide(Guide):
    solved = Signal(str)
    advice_requested = Signal(str)
    """Both give a lesson's key."""

    def __init__(self, screen: GameScreen, key: str) -> None:
        super().__init__(screen, "undo")
        self.runner = Runner(screen, lambda number: LessonTry(lesson_tasks()[lessons()[number].key]), self._report)
        self._set([lesson.key for lesson in lessons()].index(key))

    @property
    def lesson(self) -> StrategyLesson:
        return lessons()[self.runner.number]

    def _report(self, result: AttemptResult) -> None:
        if result.solved:
            self.solved.emit(self.lesson.key)

    def _set(self, number: int) -> None:
        self._verdict: bool | None = None
        """Whether the try solves the lesson, once the screen has shown all of it."""
        self.runner.set_position(number)
        self._word()

    def _show_solution(self) -> None:
        self._set(self.runner.number)
        self.runner.show_answer()
        self._word()

    def _follow(self) -> None:
        before, self._verdict = self._verdict, self.runner.attempt.solved
        self._word()
        if self._verdict != before:
            self.bar.next.setFocus()

    def _passage(self) -> Passage:
        lesson, attempt, task = self.lesson, self.runner.attempt, lesson_tasks()[self.lesson.key]
        if attempt.answered:
            return Passage("hint", self.tr("The answer"), lesson.explanation)
        if self._verdict is None or (outcome := task.attempt(attempt.game)) is None:
            return Passage(lesson.picture, lesson.title, f"{lesson.idea} <b>{goal_text(task)}</b>")
        if self._verdict:
            return Passage("crown", self.tr("Solved!"), lesson.explanation)
        near = lesson.near_tip and same_cities(attempt.moves[0].action, attempt.solution[0])
        tip = lesson.near_tip if near else lesson.tip
        return Passage(lesson.picture, self.tr("Not quite"), f"<b>{shortfall_text(task, outcome)}</b> {tip}")

    def _word(self) -> None:
        attempt, number, count = self.runner.attempt, self.runner.number, len(lessons())
        retry, again = partial(self._set, number), self.tr("Set the position up again")
        links = [
            BarButton(self.tr("Show the answer"), self.tr("Have it played on the board"), self._show_solution),
            BarButton(
                self.tr("Strategy"),
                self.tr("Read more about this in the rulebook"),
                partial(self.advice_requested.emit, self.lesson.key),
            ),
        ]
        if self._verdict is None:
            main = BarButton(self.tr("Your move"), self.tr("Play one whole turn"))
        elif not self._verdict:
            main = BarButton(self.tr("Try again"), again, retry)
        elif number + 1 < count:
            main = BarButton(self.tr("Next lesson"), lessons()[number + 1].title, partial(self._set, number + 1))
        else:
            main = BarButton(self.tr("Finish"), self.tr("Go to the list of lessons"), self.left.emit)
        done = attempt.answered or bool(self._verdict)
        self.bar.show_passage(self._passage(), number + 1, count)
        self.bar.offer(
            main,
            BarButton("", again, retry if attempt.moves else None),
            BarButton(self.tr("All lessons"), self.tr("Go to the list of lessons"), self.left.emit),
            *links[done:],
        )
