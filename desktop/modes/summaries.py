"""Goes through the saved games, a few at a time, so that the window never stalls."""

from collections.abc import Callable, Iterator
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.storage.games import GameFolder
from desktop.storage.index import Stamp
from desktop.storage.summary import GameSummary

_SLICE_S = 0.05


class SummaryReader(QObject):
    advanced = Signal(int, int)
    """So many files of so many have been read. This comes only while there is more to read."""
    done = Signal(object)
    """The reading is over, with this list of every `GameSummary` that was read."""

    def __init__(self, games: GameFolder, parent: QObject) -> None:
        super().__init__(parent)
        self._games = games
        self._read: list[GameSummary | None] = []
        self._unread: Iterator[GameSummary | None] = iter(())
        self._total = 0
        self._until: Callable[[GameSummary], bool] = lambda _: False
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._read_some)

    def read(self, files: dict[str, Stamp], until: Callable[[GameSummary], bool] = lambda _: False) -> None:
        """Reads the files in their order, as far as the first game that `until` accepts."""
        self._read, self._unread, self._total, self._until = [], self._games.summaries(files), len(files), until
        self._read_some()

    def stop(self) -> None:
        """Stops reading, and keeps what has been read for the next time."""
        self._timer.stop()
        self._games.save_index()

    def _read_some(self) -> None:
        deadline = monotonic() + _SLICE_S
        for summary in self._unread:
            self._read.append(summary)
            if summary and self._until(summary):
                break
            if monotonic() > deadline:
                self._timer.start()
                self.advanced.emit(len(self._read), self._total)
                return
        self.stop()
        self.done.emit([summary for summary in self._read if summary])
