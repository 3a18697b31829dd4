"""The main window as the system sees it: its place and size, its title, and the files that are dropped on it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from desktop.ui.direction import isolated
from desktop.ui.overrides import qt_override
from desktop.ui.titles import one_line

_USUAL_SIZE = QSize(1600, 900)
LEAST_SIZE = QSize(900, 430)
"""This is what a screen of 1366x768 at 150% leaves beside a task bar and the window's title."""


class BaseWindow(QMainWindow):
    dropped = Signal(Path)
    """A file was dropped. This comes after the drag has ended, so that a question may be asked."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(LEAST_SIZE)
        self.setAcceptDrops(True)

    def placement(self) -> str:
        return bytes(self.saveGeometry().data()).hex()

    def restore_placement(self, placement: str) -> None:
        if not self.restoreGeometry(QByteArray.fromHex(placement.encode(errors="replace"))):
            self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize()))
            if self.size() != _USUAL_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def set_title(self, parts: Sequence[str]) -> None:
        """Joins the parts into the title, and escapes `[*]`, which Qt would take for its mark of unsaved work."""
        self.setWindowTitle(" – ".join(isolated(one_line(part)) for part in parts).replace("[*]", "[*][*]"))

    @qt_override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    @qt_override
    def dropEvent(self, event: QDropEvent) -> None:
        path = next((Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()), None)
        if path is not None:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            QTimer.singleShot(0, self, partial(self.dropped.emit, path))
