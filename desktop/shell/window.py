"""The main window: it leads between the start screen, the game, a review, the map editor and their dialogs."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QStackedWidget

from desktop.screens.about import AboutDialog
from desktop.screens.new_game import NewGameDialog
from desktop.screens.recent import GamesDialog
from desktop.screens.settings import SettingsDialog
from desktop.screens.start import MOST_RECENT, StartScreen
from desktop.session.aids import Aid
from desktop.shell.base_window import BaseWindow
from desktop.shell.menu import Menu
from desktop.shell.player_files import PlayerFiles
from desktop.ui import language
from desktop.ui.widgets import toast
from engine import Edition, Game, Player, Record
from engine.formats.record import HUMAN

if TYPE_CHECKING:
    from desktop.editor.edits import Json
    from desktop.editor.screen import EditorScreen
    from desktop.game.screen import GameScreen
    from desktop.learn.rulebook import Rulebook
    from desktop.learn.tutorial import Tutorial
    from desktop.progress.reader import SummaryReader
    from desktop.review.study import Study
    from desktop.thinking.thinker import Thinker

_MOST_LISTED = 60


class Window(BaseWindow):
    """The game's own screen and the lessons are loaded when first needed, so that the window opens quickly."""

    def __init__(self, home: Path) -> None:
        """`home` is the folder of the settings and autosaves."""
        super().__init__()
        self.files = PlayerFiles(self, home)
        self.files.opened.connect(self._play)
        self.files.map_opened.connect(self._offer_map)
        self.files.saved.connect(self._confirm_save)
        self.settings = self.files.settings
        language.switch(self.settings.language)
        self.tutorial: Tutorial | None = None
        self.editor: EditorScreen | None = None
        self.rulebook: Rulebook | None = None
        self._seated = self._studied = False
        self.start = StartScreen()
        self.start.game_chosen.connect(self.open_file)
        self.start.new_game_requested.connect(self.ask_new_game)
        self.start.tutorial_requested.connect(self.learn)
        self.start.more_requested.connect(self._list_games)
        self.start.progress_requested.connect(self.show_progress)
        self.start.open_requested.connect(self.files.choose_and_open)
        self.start.editor_requested.connect(self.ask_map_to_edit)
        self.start.rules_requested.connect(self.show_rules)
        self.start.settings_requested.connect(self.show_settings)
        self.start.about_requested.connect(self.show_about)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start)
        self.setCentralWidget(self._pages)
        self._menu = Menu(self, self._handlers())
        self.commands = self._menu.commands
        self.dropped.connect(self.offer_file)
        self.restore_placement(self.settings.geometry)
        self.apply_settings()
        self.show_start()

    @cached_property
    def thinker(self) -> Thinker:
        from desktop.thinking.thinker import Thinker

        return Thinker(self)

    @cached_property
    def table(self) -> GameScreen:
        from desktop.game.screen import GameScreen

        table = GameScreen(self.thinker)
        table.set_menu(self._menu)
        table.restore_layout(self.settings.layout)
        table.changed.connect(self._autosave)
        table.finished.connect(self._note_graduation)
        table.leave_requested.connect(self.commands["home"].trigger)
        table.again_requested.connect(lambda: self.commands["learn" if self.tutorial else "again"].trigger())
        table.new_game_requested.connect(self.commands["new"].trigger)
        table.rules_requested.connect(self.show_rules)
        table.review_requested.connect(self._review)
        self._pages.addWidget(table)
        self._seated = True
        return table

    @cached_property
    def study(self) -> Study:
        from desktop.review.study import Study

        study = Study(self._pages, self.table, self.thinker)
        study.screen.set_menu(self._menu)
        study.screen.branched.connect(lambda game: self._leave_for(partial(self.files.begin, game)))
        self._studied = True
        return study

    @cached_property
    def _results(self) -> SummaryReader:
        from desktop.progress.reader import SummaryReader

        return SummaryReader(self.files.games, self)

    @property
    def game(self) -> Game | None:
        """The game in play, which may be the tutorial's or a puzzle's."""
        return self.table.controller.game if self._seated else None

    def show_start(self) -> None:
        self._leave_game()
        games = self.files.games.recent(MOST_RECENT)
        self.start.show_games(games, newcomer=not games and not self.settings.tutorial_done)
        self._pages.setCurrentWidget(self.start)
        self.start.setFocus()
        self._word()
        QTimer.singleShot(0, self, self.files.report_damage)

    def open_file(self, path: Path) -> None:
        self.files.open(path)

    def offer_file(self, path: Path) -> None:
        """A saved game, a map, or a picture for the editor, which may come at any moment."""
        if (dialog := QApplication.activeModalWidget()) is not None:
            dialog.destroyed.connect(lambda: QTimer.singleShot(0, self, partial(self.offer_file, path)))
        elif self.editor and path.suffix.lower() in (".png", ".jpg", ".jpeg"):
            self.editor.body.map.set_picture(path)
        else:
            self._leave_for(partial(self.open_file, path))

    def rescue(self) -> bool:
        """Save whatever is open without a question, an edited map as a copy. Tells whether all is safe."""
        if self.editor is not None and not self.editor.draft.history.isClean():
            return self.files.rescue_map(self.editor.draft.edition())
        self._autosave()
        return not self.files.unsaved

    def recover(self) -> None:
        """After an error, set the game up anew from its record, since the screen may be stuck halfway."""
        if self.game is not None and self.table.controller.exercise is None:
            self._play(self.game)

    def review_file(self, path: Path) -> None:
        """Leaving the review then leads to the game's final scores."""
        before = self.game
        self.open_file(path)
        if self.game is not before:
            self.table.ask_review()

    def ask_new_game(self, level: str | None = None) -> NewGameDialog:
        """Offer the last game's map, and its players or else the current profile against a level."""
        players = self.settings.players
        if level is not None:
            players = [Player(name=self.files.profiles.current.name, control=HUMAN), Player(name="", control=level)]
        dialog = NewGameDialog(self, players, self.files.profiles, self.files.maps)
        dialog.prefer(self.settings.edition)

        def begin() -> None:
            game = dialog.game()
            self.settings.players, self.settings.edition = dialog.players(), game.edition.id
            self.files.begin(game)
            self.files.save_settings()
            self.files.save_profiles()

        dialog.accepted.connect(begin)
        dialog.open()
        return dialog

    def ask_map_to_edit(self) -> None:
        from desktop.editor.sources import SourceDialog

        dialog = SourceDialog(self, self.files.maps)
        dialog.chosen.connect(self._edit)
        dialog.open()

    def show_progress(self) -> None:
        from desktop.progress.dialog import ProgressDialog

        dialog = ProgressDialog(self, self.files.profiles, self._results)
        dialog.changed.connect(self.files.note_profile)
        dialog.review_requested.connect(lambda path: self._leave_for(partial(self.review_file, path)))
        dialog.game_requested.connect(lambda level: self._leave_for(partial(self.ask_new_game, level)))
        dialog.open()

    def learn(self) -> None:
        from desktop.learn.tutorial import Tutorial

        self._leave_game()
        self._show_table()
        self.tutorial = Tutorial(self.table)
        self.tutorial.bar.left.connect(self.show_start)
        self.tutorial.bar.completed.connect(self._graduate)
        self._word()

    def show_rules(self) -> None:
        from desktop.learn.rulebook import Rulebook

        if self.rulebook is None:
            self.rulebook = Rulebook(self)
        self.rulebook.show()
        self.rulebook.raise_()
        self.rulebook.activateWindow()

    def show_settings(self) -> None:
        dialog = SettingsDialog(self, self.settings)
        dialog.changed.connect(self.apply_settings)
        dialog.changed.connect(self.files.save_settings)
        dialog.open()

    def show_about(self) -> None:
        AboutDialog(self).open()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._word()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._would_lose_game(self.close):
            event.ignore()
            return
        self.settings.geometry = self.placement()
        self._leave_game()
        if self._seated:
            self.thinker.stop()
        if self.rulebook:
            self.rulebook.close()
        self.hide()
        self.files.save_settings()

    def _offer_map(self, edition: Edition) -> None:
        self.ask_new_game().choose(edition)

    def _edit(self, data: Json, path: Path | None) -> None:
        from desktop.editor.screen import EditorScreen

        self._leave_game()
        self.editor = EditorScreen(self._pages, self._menu, data, self.files.maps.file(path))
        self.editor.play_requested.connect(self._offer_map)
        self._pages.addWidget(self.editor)
        self._pages.setCurrentWidget(self.editor)
        self.editor.body.map.canvas.setFocus()
        self._word()

    def _list_games(self) -> None:
        dialog = GamesDialog(self, self.files.games.recent(_MOST_LISTED))
        dialog.chosen.connect(self.open_file)
        dialog.review_requested.connect(self.review_file)
        dialog.open()

    def _confirm_save(self) -> None:
        self._word()
        toast(self, self.tr("The game is saved"))

    def _handlers(self) -> dict[str, Callable[[], object]]:
        """What each of the menu's commands does."""
        return {
            "new": partial(self._leave_for, self.ask_new_game),
            "again": partial(self._leave_for, self._play_again),
            "open": partial(self._leave_for, self.files.choose_and_open),
            "save": lambda: self.editor.save() if self.editor else self.files.save(self._record()),
            "save_as": lambda: self.editor.export() if self.editor else self.files.save_as(self._record()),
            "review": lambda: self.table.ask_review(),
            "progress": self.show_progress,
            "editor": partial(self._leave_for, self.ask_map_to_edit),
            "rules": self.show_rules,
            "learn": partial(self._leave_for, self.learn),
            "settings": self.show_settings,
            "full_screen": self.toggle_full_screen,
            "about": self.show_about,
            "home": partial(self._leave_for, self.show_start),
            "quit": self.close,
        }

    def _word(self) -> None:
        """Name the commands and the window."""
        in_game = self.game is not None and self.table.controller.exercise is None
        self._menu.word(in_game=in_game, editing=self.editor is not None)
        parts = [self.tr("Transport Empire")]
        if in_game:
            if (number := self._record().deal.number) is not None:
                parts.insert(0, self.tr("Deal {number}").format(number=number))
            if self.files.file:
                parts.insert(0, self.files.file.name)
        self.set_title(parts)

    def apply_settings(self) -> None:
        if language.resolve(self.settings.language) != language.current():
            language.switch(self.settings.language)
        self.start.set_moving(self.settings.speed != "off")
        if self._seated:
            from desktop.game.screen import Speed

            self.table.speed = next((speed for speed in Speed if speed.value == self.settings.speed), Speed.NORMAL)
            self.table.coach.tutoring = self.settings.tutor

    def _record(self) -> Record:
        assert self.game is not None
        return self.game.record()

    def _show_table(self) -> None:
        self._pages.setCurrentWidget(self.table)
        self.apply_settings()
        self.table.setFocus()

    def _play(self, game: Game) -> None:
        self._leave_game()
        self._show_table()
        self.table.open(game)
        self._word()

    def _play_again(self) -> None:
        if self.game is not None:
            self.files.begin(Game(self._record().model_copy(update={"actions": [], "aids": [Aid.REPLAY.value]})))

    def _review(self, seats: Collection[int]) -> None:
        """The game waits meanwhile, and is still the one that is kept."""
        game = self.game
        assert game is not None
        self._leave_game()
        self.study.open(game, seats, back=partial(self._play, game))
        self._word()

    def _autosave(self) -> None:
        if self.game is not None and self.table.controller.exercise is None:
            self.files.autosave(self._record())

    def _note_graduation(self) -> None:
        self.settings.tutorial_done |= self.tutorial is not None

    def _graduate(self) -> None:
        self.show_start()
        self.ask_new_game()

    def _leave_game(self) -> None:
        if self.editor is not None:
            self._pages.removeWidget(self.editor)
            self.editor.deleteLater()
            self.editor = None
        if self.tutorial is not None:
            self.tutorial.end()
            self.tutorial = None
        if self._studied:
            self.study.close()
        if self._seated:
            self.settings.layout = self.table.layout_state()
            self.table.close_game()

    def _leave_for(self, go: Callable[[], object]) -> None:
        if not self._would_lose_game(go):
            go()

    def _would_lose_game(self, go: Callable[[], object]) -> bool:
        """If the game or the edited map is saved nowhere, ask before leaving it, and `go` on if the player agrees."""

        def give_up() -> None:
            self.files.unsaved = False
            self.show_start()
            go()

        if self.editor is not None:
            return self.editor.would_lose_work(give_up)
        if self.files.unsaved:
            self._autosave()
        if self.files.unsaved:
            self.files.ask_to_leave(give_up)
        return self.files.unsaved
