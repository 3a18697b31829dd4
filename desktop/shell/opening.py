"""Opens saved games and maps, and guards a rated game, which is at stake in its autosave alone."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from desktop.dialogs.file_dialogs import ask_to_cut, choose_file, open_map, report_unreadable, report_unwritable
from desktop.dialogs.seats import TakeOverDialog, known_controls
from desktop.shell.navigation import Call, Navigator
from desktop.shell.player_files import PlayerFiles
from desktop.storage.aids import help_among
from desktop.storage.games import SUFFIX
from desktop.storage.maps import SUFFIX as MAP_SUFFIX
from desktop.storage.migration import mark_old_copy
from desktop.storage.occasions import day_of
from desktop.storage.rated import at_stake, forfeit, make_casual, still_open
from desktop.storage.summary import GameSummary
from desktop.ui.widgets import FramedDialog, ask, paragraph, toast
from engine import BadFileError, Game, Record
from engine.formats.problems import BadDataError, Cause
from engine.game import BadActionError


def _may_be_map(path: Path, error: BadFileError) -> bool:
    """Tells whether a file that failed as a record may be a map: it is no record, or is broken and named as a map."""
    if not isinstance(error, BadDataError) or path.suffix.lower() == SUFFIX:
        return False
    first = error.problems[0]
    broken = not first.place and first.cause is not Cause.TOO_NEW
    return first.cause is Cause.NOT_A_RECORD or (broken and path.suffix.lower() == MAP_SUFFIX)


class GameOpener(QObject):
    network_game_opened = Signal(object, object)
    """A `Game` that was played over a network was read from this path. It is not kept from here."""
    map_opened = Signal(object)
    """The file held this `Edition`."""

    def __init__(self, navigator: Navigator, files: PlayerFiles) -> None:
        super().__init__(files)
        self._navigator, self._window, self._files = navigator, navigator.window(), files

    def choose_and_open(self) -> None:
        kinds = self.tr("Saved games and maps (*.tegame *.json);;All files (*)")
        choose_file(self._window, self.tr("Open a game or a map"), self._files.last_folder(), kinds, self.open)

    def open(self, path: Path) -> None:
        """Opens a saved game or a map. The game in play goes on until the new one is ready."""
        try:
            record = self._files.games.read(path)
        except BadFileError as error:
            if _may_be_map(path, error):
                open_map(self._window, path, self._files.maps, self.map_opened.emit)
            else:
                report_unreadable(self._window, self.tr("This game can't be opened"), path, error)
            return
        self._files.remember_folder(path)
        own = record if self._files.games.holds(path) else self._files.games.with_own_profiles(record)
        self._replay(own, path)
        if any(one.profile for one in record.players) and not any(one.profile for one in own.players):
            toast(self._window, self.tr("This game counts for nobody here. The menu can change that."), seconds=4)

    def review(self, path: Path) -> None:
        """Opens a game's review. Leaving that then leads to the game's final scores."""
        before = self._navigator.page
        self.open(path)
        if self._navigator.page is not before:
            self._navigator.commanded.emit("review")

    def open_alone(self, game: Game, path: Path | None) -> None:
        """Opens a network game as an ordinary one."""
        game.set_notes(network=None)
        self._replay(game.record(), path)

    def _replay(self, record: Record, path: Path | None) -> None:
        try:
            game = Game(record)
        except BadActionError as error:
            shortened = record.model_copy(update={"actions": record.actions[: error.index]})
            question = ask_to_cut(self._window, record, error)
            question.accepted.connect(lambda: self._replay(shortened, None))
            question.open()
            return
        mark_old_copy(game)
        of_network = game.header.network is not None or (game.header.masked and game.to_move is not None)
        if of_network and not game.is_open:
            self.network_game_opened.emit(game, path)
            return
        if all(player.control in known_controls() for player in game.players):
            if path is not None and self._files.games.holds(path):
                self._files.adopt(game, path)
            else:
                self._open_copy(game, path)
            return
        dialog = TakeOverDialog(self._window, game.players)
        dialog.accepted.connect(lambda: self._replay(record.model_copy(update={"players": dialog.players()}), path))
        dialog.open()

    def begin(self, game: Game) -> None:
        """Begins a new game. A rated one waits until its player's last is settled."""
        profiles = {player.profile for player in game.players} - {None}
        earlier = self._at_stake(lambda one: any(each.profile in profiles for each in one.players), game)
        if earlier is None:
            self._files.begin(game)
            return
        dialog = FramedDialog(self._window, self.tr("Your last rated game is not over"), 640)
        text = self.tr("Finish it before you start another, or resign it, which counts as last place.")
        dialog.body.addWidget(paragraph(text, 18))
        dialog.setAccessibleDescription(text)

        def answer(then: Call) -> None:
            dialog.accept()
            then()

        dialog.add_button(self.tr("Cancel"), dialog.reject)
        resign = partial(self._resign, earlier, partial(self.begin, game))
        dialog.add_button(self.tr("Resign it"), partial(answer, resign))
        go_on = partial(answer, partial(self.open, self._path(earlier)))
        dialog.add_button(self.tr("Go on with it"), go_on, primary=True).setFocus()
        dialog.open()

    def _open_copy(self, game: Game, path: Path | None) -> None:
        """Opens a file from outside the autosaves as a casual game. An earlier save of a rated one is a way to undo.

        A file that was saved while the autosave failed takes that autosave's place, and so counts as the game did.
        """
        adopt, original = partial(self._files.adopt, game, path), self._files.games.original_of(game.header)
        daily = day_of(game) and game.to_move is not None
        if original and original.leads_to(game.record()) and (daily or len(game.moves) > len(original.game.moves)):
            self._files.begin(game, original.path, path)
            return
        if original and daily:
            self._open_daily_copy(original.game, adopt)
            return
        copy = GameSummary.of(Path(), game) if at_stake(game) else None
        own = self._at_stake(lambda one: copy is not None and one.deal == copy.deal, game)
        if own is not None and copy is not None and own.actions == copy.actions:
            self.open(self._path(own))
            return
        if game.to_move is not None:
            make_casual(game)
        if own is None:
            adopt()
            return
        text = self.tr(
            "This is a save of your rated game, which has gone on since. Opening it forfeits that game, "
            "which then counts as last place."
        )
        ask(
            self._window,
            self.tr("Forfeit the rated game?"),
            text,
            self.tr("Forfeit"),
            partial(self._resign, own, adopt),
        )

    def _open_daily_copy(self, original: Game, adopt: Call) -> None:
        if original.to_move is None or help_among(original.aids):
            adopt()
            return
        text = self.tr(
            "This is a save of your daily deal, which has gone on since. "
            "If you play on from it, the day's result is marked as played with help."
        )
        ask(self._window, self.tr("Go back to an earlier save?"), text, self.tr("Open it"), adopt)

    def _at_stake(self, wanted: Callable[[GameSummary], bool], new: Game) -> GameSummary | None:
        """Returns the latest game at stake that is wanted. Only a rated one can clash with it."""
        found = filter(wanted, still_open(self._files.games.rated())) if at_stake(new) else ()
        return max(found, key=lambda one: one.played, default=None)

    def _path(self, game: GameSummary) -> Path:
        return self._files.games.folder / game.name

    def _resign(self, summary: GameSummary, then: Call) -> None:
        """Forfeits the rated game in an autosave, and calls `then` once that is on the disk."""
        if saved := self._files.games.load(summary.name):
            forfeit(saved.game)
            try:
                self._files.games.autosave(saved.path).write(saved.game.record())
            except (OSError, BadDataError) as error:
                report_unwritable(self._window, self.tr("The game can't be saved"), saved.path, error)
                return
        then()
