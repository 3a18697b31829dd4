"""A link to a table, as the window holds it: its news come as a signal, and no call waits on the network."""

from collections.abc import Callable
from functools import partial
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

_Write = Callable[[], object]


class _RetriedKeys(KeyFolder):
    """Hands each change of the keys to a function that tries it until it succeeds."""

    def __init__(self, home: Path, attempt: Callable[..., None]) -> None:
        super().__init__(home)
        self._attempt = attempt

    def write(self, keys: Keys) -> None:
        self._attempt(keys=partial(super().write, keys.model_copy(deep=True)))

    def delete(self, keys: Keys) -> None:
        self._attempt(keys=partial(super().delete, keys))


class TableConnection(QObject):
    heard = Signal(object)
    """Carries a `TableStatus`, a `Trouble` or a `TurnedAway`."""
    unwritable = Signal(object)
    """Carries the error that keeps the game from being saved. Play goes on, as in any game."""
    _arrived = Signal(object)

    def __init__(self, autosave: Autosave, home: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._autosave, self._folder = autosave, _RetriedKeys(home, self._attempt)
        self._link: TableLink | None = None
        self.is_host = False
        self.port = 0
        """The port that a host listens on."""
        self.seats: tuple[int, ...] = ()
        """The seats that belong to this computer."""
        self.status: TableStatus | None = None
        """The latest status, or None while there is no connection."""
        self.trouble: Trouble | None = None
        self.advised: tuple[int, ...] | None = None
        """The turns in which the coach showed a move here. The table does not know of them, but the autosave does."""
        self._unwritten: dict[str, _Write] = {}
        self._arrived.connect(self._hear, Qt.ConnectionType.QueuedConnection)

    @property
    def is_saved(self) -> bool:
        return not self._unwritten

    @property
    def owes_record(self) -> bool:
        """Tells whether this computer hosts a finished game that some guest does not have yet."""
        return self.status is not None and self.status.game.to_move is None and bool(self.status.lacking_record)

    def host(self, game: Game, keys: HostKeys) -> None:
        """Opens a table. Raises `OSError` and `ValueError` as `HostLink` does."""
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
            self._attempt()

    def _keep(self, record: Record) -> None:
        self._attempt(record=partial(self._autosave.write, record.model_copy(update={"advised": self.advised})))

    def _attempt(self, **writes: _Write) -> None:
        """Makes these writes and those that failed before, so that a full disk ends nobody's game.

        It runs in the link's thread, while there is one.
        """
        for name, write in (self._unwritten | writes).items():
            try:
                write()
                self._unwritten.pop(name, None)
            except (OSError, BadDataError) as error:
                is_new, self._unwritten[name] = name not in self._unwritten, write
                if is_new:
                    self.unwritable.emit(error)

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
