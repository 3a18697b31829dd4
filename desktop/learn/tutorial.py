"""The tutorial: a real game on the real screen, in which only the lesson's action may be played."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer

from desktop.game.animator import Speed
from desktop.game.common.showing import Spot
from desktop.game.exercise import ScreenExercise
from desktop.game.screen import GameScreen
from desktop.learn.lesson_bar import LessonBar
from desktop.learn.lessons import TutorialLesson, lessons, tutorial_game, tutorial_record
from desktop.ui.overrides import qt_override
from engine import Action, Game, View, parse_action
from engine.actions import ChooseLane, Deliver, Keep, Start, Step, TakeCity

_LEARNER = 0


class _WrittenGame(ScreenExercise):
    """Lets the tutorial's game run as it is written, but no further than `stop`."""

    guided = True

    def __init__(self, played: int, stop: int) -> None:
        self.game = tutorial_game(played)
        self.stop = stop
        self._written = [parse_action(text) for text in tutorial_record().actions]

    @property
    def awaited(self) -> Action | None:
        played = len(self.game.moves)
        return self._written[played] if played < min(self.stop, len(self._written)) else None

    def allows(self, view: View, action: Action) -> bool:
        return action == self.awaited or len(self._written) <= len(self.game.moves) < self.stop

    def objection(self) -> str:
        if self.awaited is None:
            return QCoreApplication.translate("Tutorial", "Read the lesson above the map, then click Next.")
        return QCoreApplication.translate("Tutorial", "That is legal, but for now follow the lesson above the map.")

    def reply(self, view: View) -> Action | None:
        return self.awaited


class Tutorial(QObject):
    def __init__(self, screen: GameScreen) -> None:
        """Begin the first lesson on this screen."""
        super().__init__(screen)
        self._screen = screen
        self._seats = [move.seat for move in Game(tutorial_record()).moves]
        self._written_game = _WrittenGame(0, 0)
        self.number = 0
        """The lesson that is shown, from 0."""
        self.bar = LessonBar()
        self.bar.went_on.connect(lambda: self._go(self.number + 1))
        self.bar.went_back.connect(lambda: self._go(self.number - 1))
        self.bar.installEventFilter(self)
        self._review = QTimer(self, singleShot=True, interval=0)
        self._review.timeout.connect(self._follow)
        self._signals = (screen.playback.idle, screen.playback.selection_changed, screen.controller.changed)
        for signal in self._signals:
            signal.connect(self._review_soon)
        screen.widgets.set_lesson_bar(self.bar)
        screen.open(self._written_game.game, self._written_game)
        self._go(0)

    @property
    def lesson(self) -> TutorialLesson:
        return lessons()[self.number]

    def end(self) -> None:
        self._review.stop()
        for signal in self._signals:
            signal.disconnect(self._review_soon)
        self.bar.removeEventFilter(self)
        self._screen.widgets.point_at()
        self._screen.widgets.set_lesson_bar(None)
        self.bar.deleteLater()
        self.deleteLater()

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LanguageChange:
            self._word()
        return False

    def _review_soon(self) -> None:
        self._review.start()

    @property
    def _has_task(self) -> bool:
        return any(at >= len(self._seats) or self._seats[at] == _LEARNER for at in self.lesson.actions)

    def _go(self, number: int) -> None:
        self.number = number
        actions, game = self.lesson.actions, self._written_game.game
        if len(game.moves) == actions.start or actions.start > len(self._seats):
            self._written_game.stop = actions.stop
            self._screen.controller.refresh()
        else:
            self._written_game = _WrittenGame(actions.start, actions.stop)
            self._screen.open(self._written_game.game, self._written_game)
        if self._has_task and self.bar.next.hasFocus():
            self._screen.setFocus()  # Else disabling the button hands the focus to the one that leaves.
        self._word()
        if not self._has_task:
            self.bar.next.setFocus()
        self._review_soon()

    def _word(self) -> None:
        lesson, count = self.lesson, len(lessons())
        self.bar.show_lesson(lesson.picture, lesson.heading, lesson.text, self.number + 1, count, task=self._has_task)

    def _follow(self) -> None:
        """Once the screen has caught up, go on if the task is done, and otherwise point at what comes next."""
        game = self._written_game.game
        if not self._screen.is_idle:
            self._screen.widgets.point_at()
        elif self._has_task and (len(game.moves) >= self.lesson.actions.stop or game.to_move is None):
            self._go(self.number + 1)
        else:
            self._screen.widgets.point_at(*self.spots(), pulsing=self._screen.playback.speed is not Speed.OFF)

    def spots(self) -> tuple[Spot, ...]:
        """What is to be clicked next, or else what the lesson speaks of."""
        view, selection = self._screen.controller.view, self._screen.selection
        match self._written_game.awaited:
            case Deliver(origin=origin, destination=destination):
                if selection.origin is None:
                    return (Spot("city", origin),)
                return (Spot("city", destination) if selection.destination is None else Spot("confirm"),)
            case Start(city=city):
                return (Spot("city", city),)
            case ChooseLane(lane=lane) as choice:
                return (Spot("answer", choice), Spot("lane", lane))
            case Step(kind=kind):
                return (Spot("track", kind),)
            case TakeCity(city=city):
                return (Spot("display", view.display.index(view.board.city_index[city])),)
            case Keep(mission=mission):
                return (Spot("offer", mission),)
            case None:
                return self.lesson.spots
        return (Spot("draw"),)
