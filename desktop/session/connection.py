"""A link to a table, as the window holds it: its news come as a signal, and no call waits on the network."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from desktop.online.guest import GuestLink
from desktop.online.host import HostLink
from desktop.online.keys import GuestKeys, HostKeys, KeyFolder, Keys
from desktop.online.link import LinkNews, TableLink, TableStatus
from desktop.online.messages import TableRequest
from desktop.online.troubles import Trouble
from desktop.storage.games import Autosave
from engine import Game, Record
from engine.formats.problems import BadDataError


class _RetryingKeyFolder(KeyFolder):
    """Keys that can't be written wait for `retry`, so that a full disk ends nobody's game."""

    def __init__(self, home: Path, failed: Callable[[OSError], object]) -> None:
        super().__init__(home)
        self._failed = failed
        self.unwritten: Keys | None = None

    def write(self, keys: Keys) -> None:
        try:
            super().write(keys)
        except OSError as error:
            before, self.unwritten = self.unwritten, keys.model_copy(deep=True)
            if before is None:
                self._failed(error)
        else:
            self.unwritten = None

    def retry(self) -> None:
        if self.unwritten is not None:
            self.write(self.unwritten)

    def delete(self, keys: Keys) -> None:
        self.unwritten = None
        super().delete(keys)


class TableConnection(QObject):
    heard = Signal(object)
    """A `TableStatus`, a `Trouble` or a `TurnedAway`."""
    unwritable = Signal(object)
    """The error that keeps the game from being saved. Play goes on, as in any game."""
    _arrived = Signal(object)

    def __init__(self, autosave: Autosave, home: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._autosave, self._folder = autosave, _RetryingKeyFolder(home, self.unwritable.emit)
        self._link: TableLink | None = None
        self.is_host = False
        self.port = 0
        """That a host listens on."""
        self.seats: tuple[int, ...] = ()
        """Those that belong to this computer."""
        self.status: TableStatus | None = None
        """None while there is no connection."""
        self.trouble: Trouble | None = None
        self._unsaved: Record | None = None
        self._arrived.connect(self._hear, Qt.ConnectionType.QueuedConnection)

    @property
    def is_saved(self) -> bool:
        return self._unsaved is None and self._folder.unwritten is None

    @property
    def owes_record(self) -> bool:
        """Whether this computer hosts a finished game that some guest does not have yet."""
        return self.status is not None and self.status.game.to_move is None and bool(self.status.lacking_record)

    def host(self, game: Game, keys: HostKeys) -> None:
        """Raises as `HostLink` does."""
        self._link = HostLink(game, keys, self._folder, self._keep, self._arrived.emit)
        self.port = self._link.port
        self.is_host, self.seats = True, tuple(seat for seat in range(len(game.players)) if seat not in keys.guests)
        self._link.start()

    def join(self, keys: GuestKeys) -> None:
        self._link = GuestLink(keys, self._folder, self._keep, self._arrived.emit)
        self.seats = () if keys.seat is None else (keys.seat,)
        self._link.start()

    def send(self, request: TableRequest) -> int:
        return 0 if self._link is None else self._link.send(request)

    def close(self) -> None:
        link, self._link = self._link, None
        if link is not None:
            link.close()
            self._folder.retry()
            if self._unsaved is not None:
                self._keep(self._unsaved)

    def _keep(self, record: Record) -> None:
        """In the link's thread, while there is one."""
        self._folder.retry()
        try:
            self._autosave.write(record)
        except (OSError, BadDataError) as error:
            before, self._unsaved = self._unsaved, record
            if before is None:
                self.unwritable.emit(error)
        else:
            self._unsaved = None

    def _hear(self, news: LinkNews) -> None:
        if self._link is None:
            return
        match news:
            case Exception():
                self.status = None
                raise news
            case TableStatus():
                self.status, self.seats, self.trouble = news, news.seats, None
            case Trouble():
                self.status, self.trouble = None, news
        self.heard.emit(news)
