"""Reads the saved games, a few at a time, so that the window never stalls."""

from collections.abc import Iterator
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.progress.statistics import GameSummary
from desktop.storage.games import GameFolder

_SLICE_S = 0.03


class SummaryReader(QObject):
    """A file is read again only once it has changed."""

    done = Signal(object)
    """A list of every `GameSummary`."""

    def __init__(self, games: GameFolder, parent: QObject) -> None:
        super().__init__(parent)
        self._games = games
        self._known: dict[tuple[float, Path], GameSummary | None] = {}
        self._files: list[tuple[float, Path]] = []
        self._unread: Iterator[tuple[float, Path]] = iter(())
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._read_some)

    def read(self) -> None:
        self._files = self._games.files()
        self._unread = (file for file in self._files if file not in self._known)
        self._read_some()

    def _read_some(self) -> None:
        until = monotonic() + _SLICE_S
        for file in self._unread:
            saved = self._games.load(*file)
            self._known[file] = GameSummary.of(saved) if saved else None
            if monotonic() > until:
                self._timer.start()
                return
        self.done.emit([summary for file in self._files if (summary := self._known[file])])
