"""The window's dealings with the disk: opening, saving, autosaves, settings, profiles, and what the player is told."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop.dialogs.file_dialogs import ask_to_cut, choose_file, open_map, report_unreadable, report_unwritable
from desktop.dialogs.seats import TakeOverDialog, known_controls
from desktop.shell.rated_games import RatedGames
from desktop.storage.files import contents, sweep
from desktop.storage.games import SUFFIX, GameFolder
from desktop.storage.maps import SUFFIX as MAP_SUFFIX
from desktop.storage.maps import MapFolder
from desktop.storage.profiles import ProfilesFile
from desktop.storage.rated import forfeit
from desktop.storage.results import ResultsFile
from desktop.storage.reviews import ReviewFolder
from desktop.storage.settings import SettingsFile
from desktop.ui.atlas.titles import one_line
from desktop.ui.widgets import Notice
from engine import BadFileError, Game, Record, load_record
from engine.formats.files import save_record
from engine.formats.problems import BadDataError, Cause
from engine.formats.record import HUMAN
from engine.game import BadActionError

_NAME_IN_FILE = 11  # Five such names, of four bytes a letter, fit in a file's name.


def _may_be_map(path: Path, error: BadFileError) -> bool:
    """Whether a file that failed as a record may be an edition: it is no record, or is broken and named as a map."""
    if not isinstance(error, BadDataError) or path.suffix.lower() == SUFFIX:
        return False
    first = error.problems[0]
    broken = not first.place and first.cause is not Cause.TOO_NEW
    return first.cause is Cause.NOT_A_RECORD or (broken and path.suffix.lower() == MAP_SUFFIX)


class PlayerFiles(QObject):
    opened = Signal(object)
    """A `Game` is ready to be played. From now on it is the one that is kept."""
    network_game_opened = Signal(object, object)
    """A `Game` that was played at a table, and its file. It is not kept from here."""
    map_opened = Signal(object)
    """The file was an `Edition`."""
    saved = Signal()

    def __init__(self, window: QWidget, home: Path) -> None:
        super().__init__(window)
        self._window = window
        self.home = home
        self._settings_file = SettingsFile(home)
        self.settings = self._settings_file.values
        self._profiles_file = ProfilesFile(home)
        self.profiles = self._profiles_file.values
        self._results_file = ResultsFile(home)
        self.results = self._results_file.values
        self.games = GameFolder(home)
        self.reviews = ReviewFolder(home)
        self.maps = MapFolder(home)
        self.rated = RatedGames(window, self)
        for folder in (home, self.games.folder, self.reviews.folder, self.maps.folder, self.maps.unsaved_folder):
            sweep(folder)
        self.file: Path | None = None
        """The player's own file for this game, which Save writes."""
        self._held: bytes | None = None
        self.unsaved = False
        """Whether the latest position could be written nowhere."""
        self._autosave = self.games.autosave()
        self._game: Game | None = None
        self._sealed: Record | None = None
        self._complained = False

    def begin(self, game: Game) -> None:
        """Keep a new game, beside all earlier ones."""
        self._adopt(game, None)
        self._sealed = None
        self.autosave(game.record())

    def autosave(self, record: Record) -> None:
        """The player hears of a failure once, and again only after a success."""
        if self._sealed == record:
            return
        self.unsaved = True
        try:
            dated = self._autosave.write(record)
        except (OSError, BadDataError) as error:
            self.report_unsaved(error)
        else:
            self.unsaved = self._complained = False
            if self._game is not None:
                self._game.note_dates(dated)
            self._seal()

    def report_unsaved(self, error: OSError | BadDataError) -> None:
        self._complain(self.tr("The game can't be saved automatically"), error)

    def watch(self, game: Game) -> None:
        """A game whose autosave is written elsewhere, so that Save is about it."""
        self._take(game, None)
        self._complained = False

    def adopt_alone(self, game: Game, path: Path | None) -> None:
        """A network game, as an ordinary one."""
        game.set_notes(network=None)
        self._replay(game.record(), path)

    def forfeit(self, name: str) -> bool:
        """The rated game in an autosave. Tells whether that is on the disk, and the player hears if it is not."""
        saved = self.games.load(name)
        if saved is None:
            return True
        forfeit(saved.game)
        try:
            self.games.autosave(saved.path).write(saved.game.record())
        except (OSError, BadDataError) as error:
            report_unwritable(self._window, self.tr("The game can't be saved"), saved.path, error)
            return False
        return True

    def may_leave(self, record: Record, leave_anyway: Callable[[], object]) -> bool:
        """A game that is `unsaved` is tried once more, and then the player is asked."""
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
        question = Notice(self._window, self.tr("Leave without saving?"), text, offer=self.tr("Leave"))
        question.accepted.connect(leave)
        question.cancel.setFocus()
        question.open()

    def save_settings(self) -> None:
        try:
            self._settings_file.save()
        except OSError as error:
            self._complain(self.tr("The settings can't be saved"), error)

    def save_profiles(self) -> None:
        try:
            self._profiles_file.save()
        except OSError as error:
            self._complain(self.tr("The profiles can't be saved"), error)

    def save_results(self) -> None:
        self.store_progress(self._results_file.save)

    def store_progress(self, write: Callable[[], object]) -> None:
        try:
            write()
        except (OSError, BadDataError) as error:
            self._complain(self.tr("Your progress can't be saved"), error)

    def note_profile(self) -> None:
        """Save the profiles, and offer the current one as the next game's first person."""
        players, name = self.settings.players, self.profiles.current.name
        people = [seat for seat, player in enumerate(players) if player.control == HUMAN]
        if people and not (name and any(players[seat].name == name for seat in people)):
            players[people[0]] = players[people[0]].model_copy(update={"name": name})
        self.save_profiles()
        self.save_settings()

    def report_damage(self) -> None:
        """Tell the player of the files that were set aside since the last time."""
        moved = []
        for file in (self._settings_file, self._profiles_file, self._results_file):
            moved += [file.set_aside] if file.set_aside else []
            file.set_aside = None
        for folder in (self.games, self.reviews):
            moved += folder.set_aside
            folder.set_aside.clear()
        if moved:
            text = self.tr("%n file(s) of the game could not be read. Nothing was deleted: look here.", "", len(moved))
            detail = "\n".join(one_line(str(path)) for path in moved)
            Notice(self._window, self.tr("Damaged files were set aside"), text, detail).open()

    def choose_and_open(self) -> None:
        kinds = self.tr("Saved games and maps (*.tegame *.json);;All files (*)")
        choose_file(self._window, self.tr("Open a game or a map"), self._folder(), kinds, self.open)

    def open(self, path: Path) -> None:
        """A saved game or a map. The game in play goes on until the new one is ready."""
        try:
            record = load_record(path)
        except BadFileError as error:
            if _may_be_map(path, error):
                open_map(self._window, path, self.maps, self.map_opened.emit)
            else:
                report_unreadable(self._window, self.tr("This game can't be opened"), path, error)
            return
        self._remember_folder(path)
        self._replay(record, path)

    def save(self, record: Record) -> None:
        if self.file is None:
            self.save_as(record)
        elif contents(self.file) in (None, self._held):
            self.write(record, self.file)
        else:
            text = self.tr("Another window or program has written it since. Choose where this game is to be saved.")
            path = one_line(str(self.file))
            question = Notice(self._window, self.tr("The file has changed"), text, path, self.tr("Save as…"))
            question.accepted.connect(lambda: self.save_as(record))
            question.open()

    def save_as(self, record: Record) -> None:
        words = (re.sub(r"[\W_]+", " ", player.name).strip()[:_NAME_IN_FILE].strip() for player in record.players)
        names = " - ".join(word or str(seat + 1) for seat, word in enumerate(words))
        start = self.file or self._folder() / f"{names}{SUFFIX}"
        choose_file(self._window, self.tr("Save the game"), start, self._kinds(), partial(self.write, record), SUFFIX)

    def write(self, record: Record, path: Path) -> None:
        try:
            save_record(path, record)
        except (OSError, BadDataError) as error:
            report_unwritable(self._window, self.tr("The game can't be saved"), path, error)
            return
        self.file, self._held = path, contents(path)
        if self._game is None or self._game.record() == record:  # The computer may have moved on behind the dialog.
            self.unsaved = False
        self._remember_folder(path)
        self.saved.emit()

    def _replay(self, record: Record, path: Path | None) -> None:
        try:
            game = Game(record)
        except BadActionError as error:
            shortened = record.model_copy(update={"actions": record.actions[: error.index]})
            question = ask_to_cut(self._window, record, error)
            question.accepted.connect(lambda: self._replay(shortened, None))
            question.open()
            return
        if game.note("network") is not None:
            self.network_game_opened.emit(game, path)
            return
        if all(player.control in known_controls() for player in game.players):
            if path is not None and self.games.holds(path):
                self._adopt(game, path)
            else:
                self.rated.open_copy(game, partial(self._adopt, game, path))
            return
        dialog = TakeOverDialog(self._window, game.players)
        dialog.accepted.connect(lambda: self._replay(record.model_copy(update={"players": dialog.players()}), path))
        dialog.open()

    def _adopt(self, game: Game, path: Path | None) -> None:
        self._take(game, path)
        self.opened.emit(game)

    def _take(self, game: Game, path: Path | None) -> None:
        self._game, self._autosave = game, self.games.autosave(path)
        self._seal()
        self.file = None if path is None or self.games.holds(path) else path
        self._held = contents(self.file)
        self.unsaved = False

    def _seal(self) -> None:
        """A finished game's file stays as it is: after an undo, play goes on in another."""
        self._sealed = None
        if self._game is not None and self._game.to_move is None:
            self._sealed = self._game.record()
            self._autosave = self.games.autosave()

    def _complain(self, heading: str, error: OSError | BadDataError) -> None:
        if not self._complained and self._window.isVisible():
            self._complained = True
            report_unwritable(self._window, heading, self.home, error)

    def _kinds(self) -> str:
        return self.tr("Saved games (*.tegame);;All files (*)")

    def _folder(self) -> Path:
        return Path(self.settings.folder) if self.settings.folder else Path.home()

    def _remember_folder(self, path: Path) -> None:
        if not self.games.holds(path):
            self.settings.folder = str(path.absolute().parent)
