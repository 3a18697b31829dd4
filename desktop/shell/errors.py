"""What happens at an error that nothing else catches: the work is saved, the error logged, and the player told."""

import faulthandler
import platform
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic
from types import TracebackType
from typing import Self

from PySide6.QtCore import (
    QMessageLogContext,
    QObject,
    Qt,
    QThread,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
    qVersion,
)
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from desktop.shell.window import Window
from desktop.storage.log import ErrorLog
from desktop.ui import theme
from desktop.ui.widgets import FramedDialog, paragraph

_QUIET_S = 60


class ErrorHandler(QObject):
    """Catches every error while it is entered. Enter it before the window is made, and then let it `watch` that."""

    _caught = Signal(str)

    def __init__(self, home: Path) -> None:
        super().__init__()
        self._log = ErrorLog(home)
        self._window: Window | None = None
        self._quiet_until: dict[object, float] = {}
        self._report: ErrorReport | None = None
        # The error may come in the middle of painting, or from another thread, where no dialog can be opened.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def watch(self, window: Window) -> None:
        self._window = window
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # When the user logs out, Qt 6 sends this and may send no close event.
        app.commitDataRequest.connect(self._save, Qt.ConnectionType.DirectConnection)

    def __enter__(self) -> Self:
        self._hooks = sys.excepthook, threading.excepthook
        sys.excepthook = lambda kind, error, trace: self._catch(error)
        threading.excepthook = lambda given: self._catch(given.exc_value) if given.exc_value else None
        self._qt_handler = qInstallMessageHandler(self._note)
        self._dumps = not faulthandler.is_enabled() and self._log.file is not None
        if self._dumps and self._log.file:
            faulthandler.enable(self._log.file)  # A crash inside Qt leaves at least its place in the log.
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        """An error that keeps the window from opening is shown too, and ends the process."""
        if isinstance(error, Exception):
            details = self._write(error)
            ErrorReport(None, self.tr("The game can't go on. Your saved games are unharmed."), details).exec()
        sys.excepthook, threading.excepthook = self._hooks
        qInstallMessageHandler(self._qt_handler)
        if self._dumps:
            faulthandler.disable()
        self._log.close()
        if isinstance(error, Exception):
            raise SystemExit(1)

    def _catch(self, error: BaseException) -> None:
        """An error that comes again and again, as one in painting does, is reported at most once a minute."""
        frames = traceback.extract_tb(error.__traceback__)[-1:]
        place = type(error), *((frame.filename, frame.lineno) for frame in frames)
        if (now := monotonic()) >= self._quiet_until.get(place, now):
            self._quiet_until[place] = now + _QUIET_S
            self._caught.emit(self._write(error))
            if QThread.isMainThread():
                self._save()  # At once: the next thing may be a crash.

    def _write(self, error: BaseException) -> str:
        program = f"{QApplication.applicationName()} {QApplication.applicationVersion()}".strip()
        system = f"{program}, Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
        details = "\n".join([system, "".join(traceback.format_exception(error))])
        details = details.encode(errors="backslashreplace").decode()
        self._echo(details)
        return f"{details}\n{self._log.path}" if self._log.write(details) else details

    def _note(self, kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        self._echo(text)
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg):
            self._log.write(f"Qt: {text}")

    def _echo(self, text: str) -> None:
        with suppress(OSError, ValueError):
            print(text, file=sys.stderr)

    def _save(self) -> bool:
        return self._window is not None and bool(self._attempt(self._window.page.rescue))

    def _tell(self, details: str) -> None:
        if self._report is not None:
            self._report.details.appendPlainText(f"\n{details}")
            return
        if self._save():
            text = self.tr("Your work is saved, and you can go on. If you report this, please add the details below.")
        else:
            text = self.tr("Your work could not be saved. To keep it, choose Save as from the menu.")
        self._report = ErrorReport(self._window, text, details)
        self._report.finished.connect(self._go_on)
        self._report.open()

    def _go_on(self) -> None:
        self._report = None
        if self._window is not None:
            self._attempt(self._window.page.recover)

    def _attempt(self, call: Callable[[], object]) -> object:
        try:
            return call()
        except Exception as error:
            self._write(error)
            return None


class ErrorReport(FramedDialog):
    def __init__(self, parent: QWidget | None, text: str, details: str) -> None:
        super().__init__(parent, "", 720)
        self.set_heading(self.tr("Something went wrong"))
        self.body.addWidget(paragraph(text, 18))
        self.setAccessibleDescription(text)
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setPlainText(details)
        self.details.setAccessibleName(self.tr("Details"))
        self.details.setFont(theme.font(14))
        self.let_shrink(self.details, 220, 70)
        self.body.addWidget(self.details)
        self._copy = self.add_button(self.tr("Copy the details"), self._copy_details)
        self.add_button(self.tr("Close"), self.accept, primary=True).setFocus()
        self.fit()

    def _copy_details(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
        self._copy.setText(self.tr("Copied"))
