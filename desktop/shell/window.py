"""The main window: it leads from one page to the next, and opens the dialogs that serve them all."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QApplication

from desktop.dialogs.about import AboutDialog
from desktop.dialogs.new_game import NewGameDialog
from desktop.dialogs.settings import SettingsDialog
from desktop.shell.base_window import BaseWindow
from desktop.shell.menu import Menu
from desktop.shell.new_games import ask_new_game
from desktop.shell.pages.page import Call, Page
from desktop.shell.pages.start import StartPage
from desktop.shell.player_files import PlayerFiles
from desktop.shell.screen_stack import ScreenStack
from desktop.ui import language, theme
from desktop.ui.overrides import qt_override
from desktop.ui.sound.effects import Effect
from desktop.ui.sound.speaker import Speaker
from desktop.ui.widgets import toast
from engine import Edition, Game

if TYPE_CHECKING:
    from desktop.game.screen import GameScreen
    from desktop.modes.learn.rulebook import Rulebook
    from desktop.shell.challenges import Challenges
    from desktop.shell.network_games import NetworkGames
    from desktop.thinking.thinker import Thinker


class Window(BaseWindow):
    """All but the start page is loaded when first needed, so that the window opens quickly."""

    settings_changed = Signal()
    page_changed = Signal()
    closed = Signal()

    def __init__(self, home: Path) -> None:
        """`home` is the folder of the settings and autosaves."""
        super().__init__()
        self.files = PlayerFiles(self, home)
        self.files.opened.connect(self.play)
        self.files.network_game_opened.connect(lambda game, path: self.network.resume(game, path))
        self.files.map_opened.connect(self.offer_map)
        self.files.saved.connect(self._confirm_save)
        self.settings = self.files.settings
        language.switch(self.settings.language)
        theme.text_size.choose(self.settings.text_size)
        self.speaker = Speaker(() if QApplication.platformName() == "offscreen" else None)
        self.closed.connect(self.speaker.close)
        self._apply_volume()
        self.page = Page(self)
        self.rulebook: Rulebook | None = None
        self.screens = ScreenStack()
        self.setCentralWidget(self.screens)
        self.menu = Menu(self)
        self.commands = self.menu.commands
        self.dropped.connect(self.offer_file)
        self.restore_placement(self.settings.geometry)
        self.show_start()
        QTimer.singleShot(0, self, self._offer_unsaved_map)

    @cached_property
    def thinker(self) -> Thinker:
        from desktop.thinking.thinker import Thinker

        thinker = Thinker(self)
        self.closed.connect(thinker.stop)
        return thinker

    @cached_property
    def game_screen(self) -> GameScreen:
        """A game, the tutorial, lessons and puzzles are all played on it."""
        from desktop.game.screen import GameScreen
        from desktop.shell.game_screens import attach

        screen = attach(GameScreen(self.thinker), self)
        self.screens.addWidget(screen)
        return screen

    @cached_property
    def challenges(self) -> Challenges:
        from desktop.shell.challenges import Challenges

        return Challenges(self)

    @cached_property
    def network(self) -> NetworkGames:
        from desktop.shell.network_games import NetworkGames

        return NetworkGames(self)

    @property
    def game(self) -> Game | None:
        """The game on the game screen."""
        return self.game_screen.controller.game

    def go_to(self, page: Page) -> None:
        """At once. Whatever could cost the player's work goes through `leave_for`."""
        self.page.leave()
        self.page = page
        page.enter()
        self.refresh()
        self.page_changed.emit()

    def leave_for(self, go: Call) -> None:
        """Call `go`, unless the page holds unsaved work and the player wants to stay."""
        if self._may_leave(go):
            go()

    def show_start(self) -> None:
        self.go_to(StartPage(self))

    def play(self, game: Game) -> None:
        """Show the game that `files` keeps."""
        from desktop.shell.pages.challenges import page_for

        self.go_to(page_for(self, game))

    def open_file(self, path: Path) -> None:
        self.files.open(path)

    def offer_file(self, path: Path) -> None:
        """A saved game, a map, or a file for the page, which may come at any moment."""
        if (dialog := QApplication.activeModalWidget()) is not None:
            dialog.destroyed.connect(lambda: QTimer.singleShot(0, self, partial(self.offer_file, path)))
        elif not self.page.takes_file(path):
            self.leave_for(partial(self.open_file, path))

    def offer_map(self, edition: Edition) -> None:
        self.ask_new_game().choose(edition)

    def review_file(self, path: Path) -> None:
        """Leaving the review then leads to the game's final scores."""
        before = self.page
        self.open_file(path)
        if self.page is not before:
            self.commands["review"].trigger()

    def ask_new_game(self, level: str | None = None) -> NewGameDialog:
        return ask_new_game(self, level)

    def show_progress(self) -> None:
        from desktop.modes.progress.dialog import ProgressDialog

        dialog = ProgressDialog(self, self.files.profiles, self.files.games, self.files.results, self.files.reviews)
        dialog.changed.connect(self.files.note_profile)
        dialog.review_requested.connect(lambda path: self.leave_for(partial(self.review_file, path)))
        dialog.game_requested.connect(lambda level: self.leave_for(partial(self.ask_new_game, level)))
        dialog.open()

    def show_learning(self) -> None:
        from desktop.modes.learn.dialog import LearnDialog

        dialog = LearnDialog(self, self.settings.tutorial_done, self.settings.solved_lessons)
        dialog.tutorial_chosen.connect(lambda: self.leave_for(self.start_tutorial))
        dialog.lesson_chosen.connect(self._ask_lesson)
        dialog.rules_chosen.connect(lambda: self.show_rules().contents.setCurrentRow(0))
        dialog.strategy_chosen.connect(self.show_strategy)
        dialog.open()

    def start_tutorial(self) -> None:
        from desktop.shell.pages.tutorial import TutorialPage

        self.go_to(TutorialPage(self))

    def start_lesson(self, key: str) -> None:
        from desktop.shell.pages.lessons import LessonsPage

        self.go_to(LessonsPage(self, key))

    def _ask_lesson(self, key: str) -> None:
        self.leave_for(partial(self.start_lesson, key))

    def show_strategy(self, lesson: str = "") -> None:
        """The rulebook's chapter, at the advice that goes with a lesson."""
        self.show_rules().show_strategy(lesson)

    def show_rules(self) -> Rulebook:
        from desktop.modes.learn.rulebook import Rulebook

        if self.rulebook is None:
            self.rulebook = Rulebook(self, self.page.table_rules(), self.page.edition())
            self.rulebook.lesson_chosen.connect(self._ask_lesson)
            self.closed.connect(self.rulebook.close)
        self.rulebook.show()
        self.rulebook.raise_()
        self.rulebook.activateWindow()
        return self.rulebook

    def show_settings(self) -> None:
        dialog = SettingsDialog(self, self.settings)
        dialog.changed.connect(self.apply_settings)
        dialog.changed.connect(self.files.save_settings)
        dialog.volume_chosen.connect(lambda: self.speaker.play(Effect.POINTS))
        dialog.open()

    def show_about(self) -> None:
        AboutDialog(self).open()

    def apply_settings(self) -> None:
        if language.resolve(self.settings.language) != language.current():
            language.switch(self.settings.language)
        theme.text_size.choose(self.settings.text_size)
        self._apply_volume()
        self.menu.refresh()
        self.settings_changed.emit()

    def toggle_mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.apply_settings()
        self.files.save_settings()
        toast(self, self.tr("Sound is off") if self.settings.muted else self.tr("Sound is on"))

    def _apply_volume(self) -> None:
        self.speaker.set_volume(0 if self.settings.muted else self.settings.volume)

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.refresh()
        super().changeEvent(event)

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self.files.report_failures)
        super().showEvent(event)

    @qt_override
    def closeEvent(self, event: QCloseEvent) -> None:
        app = QApplication.instance()
        logging_out = isinstance(app, QApplication) and app.isSavingSession()
        if (logging_out and self.page.rescue()) or self._may_leave(self.close):
            self._end()
        else:
            event.ignore()

    def end_unasked(self) -> None:
        """When the system ends the program. What is unsaved is offered again at the next start."""
        if self.isVisible():
            self.page.rescue()
            self._end()

    def _end(self) -> None:
        self.settings.geometry = self.placement()
        self.page.leave()
        self.page = Page(self)
        self.closed.emit()
        self.hide()
        if not self.files.folder.settings_file.changed_elsewhere:  # Nobody could be told that it was set aside.
            self.files.save_settings()

    def _may_leave(self, go: Call) -> bool:
        def leave_anyway() -> None:
            self.show_start()
            go()

        return self.page.may_leave(leave_anyway)

    def _offer_unsaved_map(self) -> None:
        if self.files.maps.has_unsaved() and isinstance(self.page, StartPage):
            from desktop.shell.pages.editor import offer_unsaved_map

            offer_unsaved_map(self)

    def _confirm_save(self) -> None:
        self.refresh()
        toast(self, self.tr("The game is saved"))

    def refresh(self) -> None:
        """Ask the page again for its commands, title and rules."""
        self.menu.refresh()
        if self.rulebook is not None:
            self.rulebook.follow(self.page.table_rules(), self.page.edition())
        self.set_title([*self.page.title(), self.tr("Transport Empire")])
