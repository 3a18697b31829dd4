"""Writes the game in play and the player's small files, and tells the player when that fails."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop.dialogs.file_dialogs import choose_file, report_unwritable
from desktop.dialogs.owners import list_recovered
from desktop.storage.files import contents
from desktop.storage.folder import PlayerFolder
from desktop.storage.games import SUFFIX
from desktop.ui.titles import one_line
from desktop.ui.widgets import Notice, ask
from engine import Game, Record
from engine.formats.files import save_record
from engine.formats.problems import BadDataError

_NAME_IN_FILE = 11  # Five such names, of four bytes a letter, fit in a file's name.


class PlayerFiles(QObject):
    opened = Signal(object)
    """A `Game` is ready to be played. From now on it is the one that is kept."""
    saved = Signal()

    def __init__(self, window: QWidget, home: Path) -> None:
        super().__init__(window)
        self._window = window
        self.home = home
        folder = self.folder = PlayerFolder(home)
        self.settings, self.profiles, self.results = folder.settings, folder.profiles, folder.results
        self.games, self.reviews, self.maps = folder.games, folder.reviews, folder.maps
        self.file: Path | None = None
        """The player's own file for this game, which Save writes."""
        self._held: bytes | None = None
        self.unsaved = False
        """Whether the latest position could be written nowhere."""
        self._autosave = self.games.autosave()
        self._game: Game | None = None
        self._sealed: Record | None = None
        self._told: set[str] = set()
        """The headings of the failures that the player has heard of, and that have not been mended since."""
        self._untold: list[Callable[[], object]] = []
        self._unwritten: dict[str, Callable[[], object]] = {}
        """The writes of small files that have failed, by their headings."""

    def begin(self, game: Game, replacing: Path | None = None, file: Path | None = None) -> None:
        """Keeps a game at once, in a new autosave or `replacing` one. `file` is the one that it was read from."""
        self.watch(game, file)
        self._autosave, self._sealed = self.games.autosave(replacing), None
        self.opened.emit(game)
        self.autosave(game.record())

    def amend(self, record: Record) -> None:
        """Writes other notes of the game in play to its autosave, even if the game is finished."""
        self._sealed = None
        self.autosave(record)

    def autosave(self, record: Record) -> None:
        """Writes the game in play to its autosave."""
        if self._sealed == record:
            return
        if self._sealed is not None:  # A finished game's file stays as it is: after an undo, play goes on in another.
            self._autosave, self._sealed = self.games.autosave(), None
        self.unsaved = True
        try:
            dated = self._autosave.write(record)
        except (OSError, BadDataError) as error:
            self.report_unsaved(error)
        else:
            self.unsaved = False
            if self._game is not None:
                self._game.note_dates(dated)
            self._seal()
            self.note_autosaved()

    def note_autosaved(self) -> None:
        """Notes that the autosave works, so that its next failure is told, and there may be room for the rest."""
        self._told.discard(self._autosave_failure())
        self.store_again()

    def store_again(self) -> None:
        """Tries once more to write each of the small files that could not be written."""
        for heading, write in list(self._unwritten.items()):
            self._store(heading, write)

    def report_unsaved(self, error: OSError | BadDataError) -> None:
        self._complain(self._autosave_failure(), error)

    def may_leave(self, record: Record, leave_anyway: Callable[[], object]) -> bool:
        """Tells whether the game is on the disk. If one more try fails, the player is asked."""
        if self.unsaved:
            self.autosave(record)
        if self.unsaved:
            self.ask_to_leave(leave_anyway)
        return not self.unsaved

    def ask_to_leave(self, leave_anyway: Callable[[], object]) -> None:
        def leave() -> None:
            self.unsaved = False
            leave_anyway()

        text = self.tr("This game could not be saved. To keep it, cancel, and choose Save as from the menu.")
        ask(self._window, self.tr("Leave without saving?"), text, self.tr("Leave"), leave)

    def save_settings(self) -> None:
        self._store(self.tr("The settings can't be saved"), self.folder.settings_file.save)

    def save_profiles(self) -> None:
        self._store(self.tr("The profiles can't be saved"), self.folder.profiles_file.save)

    def save_results(self) -> None:
        self._store(self.tr("Your progress can't be saved"), self.folder.results_file.save)

    def store_review(self, write: Callable[[], object]) -> None:
        self._store(self.tr("Your accuracy and mistakes can't be saved"), write, again=False)

    def note_profile(self) -> None:
        """Saves the profiles, and offers the current one as the next game's first person."""
        self.folder.seat_current_profile()
        self.save_profiles()
        self.save_settings()

    def choose_player_of(self, game: Game) -> None:
        """Makes the person of a challenge or a daily deal the current profile, whose results and tries come next."""
        owner = next(filter(None, (self.profiles.with_id(player.profile) for player in game.players)), None)
        if owner is not None and owner is not self.profiles.current:
            self.profiles.chosen = owner.id
            self.save_profiles()

    def report_damage(self) -> None:
        """Tells the player of the files that were set aside since the last time, and of recovered profiles."""
        if moved := self.folder.take_set_aside():
            text = self.tr(
                "%n file(s) of the game could not be read, or had been changed by another program. "
                "Nothing was deleted: look here.",
                "",
                len(moved),
            )
            detail = "\n".join(one_line(str(path)) for path in moved)
            notice = Notice(self._window, self.tr("Files were set aside"), text, detail)
            notice.finished.connect(self.report_damage)
            notice.open()
        elif recovered := self.folder.recovered:
            self.folder.recovered = []
            list_recovered(self._window, self.profiles, recovered).finished.connect(self.save_profiles)

    def save(self, record: Record) -> None:
        if self.file is None:
            self.save_as(record)
        elif contents(self.file) in (None, self._held):
            self.write(record, self.file)
        else:
            text = self.tr("Another program has written it since. Choose where this game is to be saved.")
            path = one_line(str(self.file))
            question = Notice(self._window, self.tr("The file has changed"), text, path, self.tr("Save as…"))
            question.accepted.connect(lambda: self.save_as(record))
            question.open()

    def save_as(self, record: Record) -> None:
        words = (re.sub(r"[\W_]+", " ", player.name).strip()[:_NAME_IN_FILE].strip() for player in record.players)
        names = " - ".join(word or str(seat + 1) for seat, word in enumerate(words))
        start = self.file or self.last_folder() / f"{names}{SUFFIX}"
        kinds = self.tr("Saved games (*.tegame);;All files (*)")
        choose_file(self._window, self.tr("Save the game"), start, kinds, partial(self.write, record), SUFFIX)

    def write(self, record: Record, path: Path) -> None:
        try:
            save_record(path, record)
        except (OSError, BadDataError) as error:
            report_unwritable(self._window, self.tr("The game can't be saved"), path, error)
            return
        self.file, self._held = path, contents(path)
        if self._game is None or self._game.record() == record:  # The computer may have moved on behind the dialog.
            self.unsaved = False
        self.remember_folder(path)
        self.saved.emit()

    def adopt(self, game: Game, path: Path | None) -> None:
        """Keeps a game from now on, and has it shown. `path` is the file that it was read from."""
        self.watch(game, path)
        self.opened.emit(game)

    def watch(self, game: Game, path: Path | None = None) -> None:
        """Makes Save and the autosave be about this game."""
        self._game, self._autosave = game, self.games.autosave(path)
        self._seal()
        self.file = None if path is None or self.games.holds(path) else path
        self._held = contents(self.file)
        self.unsaved = False
        self._told.discard(self._autosave_failure())

    def _seal(self) -> None:
        """Notes the record of a finished game, which needs no further writing."""
        self._sealed = self._game.record() if self._game is not None and self._game.to_move is None else None

    def _store(self, heading: str, write: Callable[[], object], *, again: bool = True) -> None:
        self._unwritten.pop(heading, None)
        try:
            write()
        except (OSError, BadDataError) as error:
            if again:
                self._unwritten[heading] = write
            self._complain(heading, error)
        else:
            self._told.discard(heading)
            if self._window.isVisible():
                self.report_damage()

    def _complain(self, heading: str, error: OSError | BadDataError) -> None:
        """Tells of each kind of failure once, and again only after a success. It waits for the window to show."""
        if heading not in self._told:
            self._told.add(heading)
            advice = "" if heading == self._autosave_failure() else self.tr("Any earlier file is unharmed.")
            self._untold.append(partial(report_unwritable, self._window, heading, self.home, error, advice))
            self.report_failures()

    def report_failures(self) -> None:
        while self._untold and self._window.isVisible():
            self._untold.pop(0)()

    def _autosave_failure(self) -> str:
        return self.tr("The game can't be saved automatically")

    def last_folder(self) -> Path:
        return Path(self.settings.folder) if self.settings.folder else Path.home()

    def remember_folder(self, path: Path) -> None:
        if not self.games.holds(path):
            self.settings.folder = str(path.absolute().parent)
