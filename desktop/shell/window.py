"""The main window: it leads from one page to the next, and opens the dialogs that serve them all."""

import os
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QApplication

from ai import WEIGHTS_VARIABLE
from desktop.dialogs.about import AboutDialog
from desktop.dialogs.new_game import NewGameDialog
from desktop.dialogs.settings import SettingsDialog
from desktop.modes.start.screen import StartScreen
from desktop.shell.base_window import BaseWindow
from desktop.shell.menu import Menu, MenuItem
from desktop.shell.navigation import Navigator, Page
from desktop.shell.new_games import ask_new_game
from desktop.shell.opening import GameOpener
from desktop.shell.pages.start import StartPage
from desktop.shell.player_files import PlayerFiles
from desktop.storage.seating import GUEST
from desktop.ui import language, theme
from desktop.ui.overrides import qt_override
from desktop.ui.sound.effects import Effect
from desktop.ui.sound.speaker import Speaker
from desktop.ui.widgets import toast
from engine import Edition, Game
from engine.companion.layout import is_being_set_up

if TYPE_CHECKING:
    from ai.coach.ideas import Idea
    from desktop.editor.training import MapTraining
    from desktop.game.screen import GameScreen
    from desktop.shell.challenges import Challenges
    from desktop.shell.learning import Learning
    from desktop.shell.network_games import NetworkGames
    from desktop.thinking.thinker import Thinker


class Window(BaseWindow):
    """All but the start page is loaded when first needed, so that the window opens quickly."""

    settings_changed = Signal()
    closed = Signal()

    def __init__(self, home: Path) -> None:
        """`home` is the folder of the settings and autosaves."""
        super().__init__()
        self.navigator = Navigator()
        self.setCentralWidget(self.navigator)
        self.navigator.changed.connect(self._refresh)
        self.navigator.start_requested.connect(self.show_start)
        self.files = PlayerFiles(self, home)
        os.environ[WEIGHTS_VARIABLE] = str(self.files.maps.folder)  # The AI's processes inherit it.
        self.files.opened.connect(self._show_game)
        self.opener = GameOpener(self.navigator, self.files)
        self.opener.network_game_opened.connect(lambda game, path: self.network.resume(game, path))
        self.opener.map_opened.connect(self.offer_map)
        self.files.saved.connect(self._confirm_save)
        self.settings = self.files.settings
        language.switch(self.settings.language)
        self.speaker = Speaker(() if QApplication.platformName() == "offscreen" else None)
        self.closed.connect(self.speaker.close)
        self.menu = Menu(self, self.navigator, self._commands)
        self.commands = self.menu.commands
        self.dropped.connect(self.offer_file)
        self.restore_placement(self.settings.geometry)
        self.start_screen = StartScreen(self.menu.links)
        self.apply_settings()
        self.show_start()
        QTimer.singleShot(0, self, self._offer_unsaved_map)

    @cached_property
    def thinker(self) -> "Thinker":
        from desktop.thinking.thinker import Thinker

        thinker = Thinker(self)
        self.closed.connect(thinker.stop)
        return thinker

    @cached_property
    def game_screen(self) -> "GameScreen":
        """Games, the tutorial, lessons and puzzles are all played on this one screen."""
        from desktop.game.animator import Speed
        from desktop.game.cues import GameSounds
        from desktop.game.narrator import Narrator
        from desktop.game.remarks import Remarks
        from desktop.game.screen import GameScreen

        def apply_settings() -> None:
            screen.playback.speed = next((one for one in Speed if one.value == self.settings.speed), Speed.NORMAL)
            screen.coach.tutoring = self.settings.tutor
            screen.widgets.board.show_lines(self.settings.empire_lines)
            remarks.enabled = self.settings.remarks

        self.navigator.addWidget(screen := GameScreen(self.thinker))
        GameSounds(screen, self.speaker.play)
        remarks = Remarks(screen)
        screen.controller.jumped.connect(Narrator(screen.widgets).restart)
        screen.widgets.set_menu(self.menu)
        screen.widgets.restore_layout(self.settings.layout)
        screen.input.leave_requested.connect(self.commands["home"].trigger)
        screen.input.new_game_requested.connect(self.commands["new"].trigger)
        screen.input.rules_requested.connect(self.commands["rules"].trigger)
        screen.input.table_rules_requested.connect(lambda: self.learning.show_rules().show_table_rules())
        screen.input.review_requested.connect(self._review)
        self.settings_changed.connect(apply_settings)
        apply_settings()
        return screen

    @cached_property
    def challenges(self) -> "Challenges":
        from desktop.shell.challenges import Challenges

        challenges = Challenges(self.navigator, self.files, self.opener, lambda: self.game_screen, self.thinker)
        self.closed.connect(challenges.tycoon.stop)
        return challenges

    @cached_property
    def learning(self) -> "Learning":
        from desktop.shell.learning import Learning

        learning = Learning(self.navigator, self.files, lambda: self.game_screen)
        self.closed.connect(learning.close)
        return learning

    @cached_property
    def network(self) -> "NetworkGames":
        from desktop.shell.network_games import NetworkGames

        chime = partial(self.speaker.play, Effect.TURN)
        return NetworkGames(self.navigator, self.files, self.opener, lambda: self.game_screen, chime)

    @cached_property
    def training(self) -> "MapTraining":
        from desktop.editor.training import MapTraining

        training = MapTraining(self, self.files.maps)
        self.closed.connect(training.cancel)
        return training

    @property
    def page(self) -> Page:
        return self.navigator.page

    @property
    def game(self) -> Game | None:
        """The game on the game screen."""
        return self.game_screen.controller.game

    def show_start(self) -> None:
        self.navigator.go_to(StartPage(self.navigator, self.start_screen, self.files, self.opener))

    def open_file(self, path: Path) -> None:
        self.opener.open(path)

    def offer_file(self, path: Path) -> None:
        """Takes a saved game, a map, or a file for the page, which may come at any moment."""
        if (dialog := QApplication.activeModalWidget()) is not None:
            dialog.destroyed.connect(lambda: QTimer.singleShot(0, self, partial(self.offer_file, path)))
        elif not self.page.takes_file(path):
            self.navigator.leave_for(partial(self.open_file, path))

    def offer_map(self, edition: Edition) -> None:
        self.ask_new_game().choose(edition)

    def ask_new_game(self, level: str | None = None) -> NewGameDialog:
        def begin(game: Game, hints: bool) -> None:
            has_guests = any(player.control == GUEST for player in game.players)
            self.network.host(game, hints=hints) if has_guests else self.opener.begin(game)

        return ask_new_game(self, self.files, level, begin)

    def edit_map(self, data: dict[str, Any], path: Path | None = None) -> None:
        from desktop.shell.pages.editor import EditorPage

        page = EditorPage(self.navigator, self.menu, data, self.files.maps.file(path), self.training)
        page.listen(page.screen.play_requested, self.offer_map)
        self.navigator.go_to(page)

    def show_progress(self) -> None:
        from desktop.modes.progress.dialog import ProgressDialog

        dialog = ProgressDialog(self, self.files.profiles, self.files.games, self.files.results, self.files.reviews)
        dialog.changed.connect(self.files.note_profile)
        dialog.review_requested.connect(lambda path: self.navigator.leave_for(partial(self.opener.review, path)))
        dialog.practice_requested.connect(lambda idea: self.practise(idea, self.files.profiles.current.id))
        dialog.game_requested.connect(lambda level: self.navigator.leave_for(partial(self.ask_new_game, level)))
        dialog.open()

    def practise(self, idea: "Idea", profile: str) -> None:
        """Begins a lesson that teaches the idea, or else sets puzzles that carry it."""
        from desktop.modes.puzzles.practice import lesson_for

        key = lesson_for(idea, self.settings.solved_lessons)
        self.navigator.leave_for(
            partial(self.learning.start_lesson, key) if key else partial(self.challenges.practise, idea, profile)
        )

    def show_settings(self) -> None:
        dialog = SettingsDialog(self, self.settings)
        dialog.changed.connect(self.apply_settings)
        dialog.changed.connect(self.files.save_settings)
        dialog.volume_chosen.connect(lambda: self.speaker.play(Effect.POINTS))
        dialog.open()

    def apply_settings(self) -> None:
        if language.resolve(self.settings.language) != language.current():
            language.switch(self.settings.language)
        theme.text_size.choose(self.settings.text_size)
        self.speaker.set_volume(0 if self.settings.muted else self.settings.volume)
        self.start_screen.set_moving(self.settings.speed != "off")
        self.menu.refresh()
        self.settings_changed.emit()

    def toggle_mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.apply_settings()
        self.files.save_settings()
        toast(self, self.tr("Sound is off") if self.settings.muted else self.tr("Sound is on"))

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._refresh()
        super().changeEvent(event)

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self.files.report_failures)
        super().showEvent(event)

    @qt_override
    def closeEvent(self, event: QCloseEvent) -> None:
        app = QApplication.instance()
        logging_out = isinstance(app, QApplication) and app.isSavingSession()
        if (logging_out and self.page.rescue()) or self.navigator.may_leave(self.close):
            self._end()
        else:
            event.ignore()

    def end_unasked(self) -> None:
        """Closes the window when the system ends the program. What is unsaved is offered again at the next start."""
        if self.isVisible():
            self.page.rescue()
            self._end()

    def _end(self) -> None:
        self.settings.geometry = self.placement()
        self.navigator.go_to(Page(self.navigator))
        self.closed.emit()
        self.hide()
        self.files.store_again()
        if not self.files.folder.settings_file.changed_elsewhere:  # Nobody could be told that it was set aside.
            self.files.save_settings()

    def _show_game(self, game: Game) -> None:
        from desktop.shell.pages.set_up import SetUpPage

        if is_being_set_up(game):
            self.navigator.go_to(SetUpPage(self.navigator, self.menu, self.files, game))
        else:
            self.navigator.go_to(self.challenges.page_for(game))

    def _review(self, seats: list[int]) -> None:
        from desktop.shell.pages.game import GamePage
        from desktop.shell.pages.review import ReviewPage

        if isinstance(page := self.page, GamePage):
            parts = self.navigator, self.game_screen, self.files
            self.navigator.go_to(ReviewPage(*parts, page.game, seats, self.thinker, self.menu, self.practise))

    def _ask_map(self) -> None:
        from desktop.editor.sources import SourceDialog

        dialog = SourceDialog(self, self.files.maps)
        dialog.chosen.connect(self.edit_map)
        dialog.deleted.connect(self.training.cancel_if_deleted)
        dialog.open()

    def _offer_unsaved_map(self) -> None:
        if self.files.maps.has_unsaved() and isinstance(self.page, StartPage):
            from desktop.shell.pages.editor import offer_unsaved_map

            offer_unsaved_map(
                self, self.files.maps, lambda *map_: self.navigator.leave_for(lambda: self.edit_map(*map_))
            )

    def _confirm_save(self) -> None:
        self._refresh()
        toast(self, self.tr("The game is saved"))

    def _refresh(self) -> None:
        """Asks the page again for its commands and its title."""
        self.menu.refresh()
        self.set_title([*self.page.title(), self.tr("Transport Empire")])

    def _commands(self) -> list[list[MenuItem]]:
        """Returns the menu's table, in the present language."""
        open_link = self.tr("Open"), self.tr("Open a saved game or a map from a file")
        editor_link = self.tr("Maps"), self.tr("Make a map of your own in the map editor")
        rules_link = self.tr("Rules"), self.tr("Read the rulebook (F1)")
        settings_link = self.tr("Settings"), self.tr("Language, text size, sound, animation and the tutor")
        about_link = self.tr("About"), self.tr("Who made the game")
        mute = self.tr("Turn the sound on") if self.settings.muted else self.tr("Mute the sound")
        choose_file = self.opener.choose_and_open
        return [
            [
                MenuItem("new", self.tr("New game…"), "plus", "Ctrl+N", self.ask_new_game, leaves=True),
                MenuItem("challenges", self.tr("Challenges…"), "trophy", "Ctrl+D", lambda: self.challenges.show()),
                MenuItem("players", self.tr("Players…"), "computer", "Ctrl+U"),
                MenuItem("again", self.tr("Play this deal again"), "restock", leaves=True),
                MenuItem("claim", self.tr("Count this game for…"), "person"),
                MenuItem("resign", self.tr("Resign…"), "flag"),
                MenuItem("open", self.tr("Open…"), "open", "Ctrl+O", choose_file, leaves=True, link=open_link),
                MenuItem("save", self.tr("Save"), "save", "Ctrl+S"),
                MenuItem("save_as", self.tr("Save as…"), "", "Ctrl+Shift+S"),
            ],
            [
                MenuItem("review", self.tr("Review the game"), "graph", "Ctrl+R"),
                MenuItem("progress", self.tr("Progress…"), "person", "Ctrl+P", self.show_progress),
                MenuItem("editor", shortcut="Ctrl+E", run=self._ask_map, leaves=True, link=editor_link),
                MenuItem("join", shortcut="Ctrl+J", run=lambda: self.network.ask_invitation(), leaves=True),
            ],
            [
                MenuItem("rules", shortcut="F1", run=lambda: self.learning.show_rules(), link=rules_link),
                MenuItem("learn", run=lambda: self.learning.show()),
                MenuItem(
                    "settings", self.tr("Settings…"), "settings", "Ctrl+,", self.show_settings, link=settings_link
                ),
                MenuItem("mute", mute, "sound", "Ctrl+Shift+M", self.toggle_mute),
                MenuItem("full_screen", self.tr("Full screen"), "fit", "F11", self.toggle_full_screen),
                MenuItem("about", run=lambda: AboutDialog(self).open(), link=about_link),
            ],
            [
                MenuItem("home", self.tr("Main menu"), "home", "Ctrl+W", self.show_start, leaves=True),
                MenuItem("quit", self.tr("Quit"), "close", "Ctrl+Q", self.close),
            ],
        ]
