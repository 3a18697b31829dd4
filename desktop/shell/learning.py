"""The ways to learn the game: the tutorial, the lessons and the rulebook. Their games are never saved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from desktop.game.screen import GameScreen
from desktop.modes.learn.dialog import LearnDialog
from desktop.modes.learn.lesson_guide import LessonGuide
from desktop.modes.learn.lessons import lessons
from desktop.modes.learn.rulebook import Rulebook
from desktop.modes.learn.tutorial import Tutorial
from desktop.shell.navigation import Navigator
from desktop.shell.pages.playing import PlayingPage
from desktop.shell.player_files import PlayerFiles
from engine import Edition
from engine.table_rules import STANDARD, TableRules


class TutorialPage(PlayingPage):
    def enter(self) -> None:
        super().enter()
        self.listen(self.screen.controller.played, self._note_the_end)
        self.tutorial = Tutorial(self.screen)

    def leave(self) -> None:
        self.tutorial.end()
        super().leave()

    def _note_the_end(self) -> None:
        self.files.settings.tutorial_done |= self.screen.controller.view.over


class LessonsPage(PlayingPage):
    def __init__(self, navigator: Navigator, screen: GameScreen, files: PlayerFiles, first: str) -> None:
        super().__init__(navigator, screen, files)
        self._first = first

    def enter(self) -> None:
        super().enter()
        self.guide = LessonGuide(self.screen, self._first)
        self.listen(self.guide.solved, self._note_solved)

    def leave(self) -> None:
        self.guide.end()
        super().leave()

    def _note_solved(self, key: str) -> None:
        if key not in self.files.settings.solved_lessons:
            self.files.settings.solved_lessons.append(key)
            self.files.save_settings()


class Learning(QObject):
    def __init__(self, navigator: Navigator, files: PlayerFiles, screen: Callable[[], GameScreen]) -> None:
        super().__init__(navigator)
        self._navigator, self._files, self._screen = navigator, files, screen
        self.rulebook: Rulebook | None = None
        navigator.changed.connect(lambda: self.rulebook and self.rulebook.follow(*self._rules()))

    def show(self) -> None:
        settings = self._files.settings
        dialog = LearnDialog(self._navigator.window(), settings.tutorial_done, settings.solved_lessons)
        dialog.tutorial_chosen.connect(lambda: self._navigator.leave_for(self.start_tutorial))
        dialog.lesson_chosen.connect(self._ask_lesson)
        dialog.rules_chosen.connect(lambda: self.show_rules().contents.setCurrentRow(0))
        dialog.strategy_chosen.connect(lambda: self.show_rules().show_strategy(""))
        dialog.open()

    def start_tutorial(self) -> None:
        navigator = self._navigator
        navigator.go_to(page := TutorialPage(navigator, self._screen(), self._files))
        page.listen(page.screen.input.again_requested, self.start_tutorial)
        page.listen(page.tutorial.left, navigator.start_requested.emit)
        page.listen(
            page.tutorial.new_game_requested, lambda: navigator.from_start(lambda: navigator.commanded.emit("new"))
        )
        page.listen(page.tutorial.lessons_requested, lambda: self.start_lesson(lessons()[0].key))

    def start_lesson(self, key: str) -> None:
        self._navigator.go_to(page := LessonsPage(self._navigator, self._screen(), self._files, key))
        page.listen(page.guide.advice_requested, lambda lesson: self.show_rules().show_strategy(lesson))
        page.listen(page.guide.left, lambda: self._navigator.from_start(self.show))

    def show_rules(self) -> Rulebook:
        if self.rulebook is None:
            self.rulebook = Rulebook(self._navigator.window(), *self._rules())
            self.rulebook.lesson_chosen.connect(self._ask_lesson)
        self.rulebook.show()
        self.rulebook.raise_()
        self.rulebook.activateWindow()
        return self.rulebook

    def close(self) -> None:
        if self.rulebook is not None:
            self.rulebook.close()

    def _ask_lesson(self, key: str) -> None:
        self._navigator.leave_for(partial(self.start_lesson, key))

    def _rules(self) -> tuple[TableRules, Edition | None]:
        """Returns the table rules and the map that the rulebook is to follow."""
        game = self._navigator.page.game
        return (game.rules, game.edition) if game else (STANDARD, None)
