"""Starts the application."""

import signal
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QWindow
from PySide6.QtWidgets import QApplication

from desktop.shell.errors import ErrorHandler
from desktop.shell.signals import EndRequests
from desktop.shell.single_instance import SingleInstance
from desktop.shell.uncompiled import tell_if_uncompiled
from desktop.shell.window import Window
from desktop.storage.files import home
from desktop.ui import art, language, theme
from desktop.ui.double_clicks import DoubleClickFilter
from desktop.ui.key_positions import KeyPositionFilter
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import Notice
from desktop.version import installed_version

tr = language.translator("Launch")


class _Application(QApplication):
    file_sent = Signal(object)
    """Finder passes no file on the command line: it sends an event, at the start or at any time later."""

    @qt_override
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_sent.emit(Path(event.file()))
            return True
        return super().event(event)


def application(*, offscreen: bool = False) -> QApplication:
    """Returns the process's one application, dressed in the theme. An offscreen one needs no display."""
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = _Application([sys.argv[0], *(["-platform", "offscreen"] if offscreen else [])])
        app.setApplicationName("Transport Empire")
        app.setApplicationVersion(installed_version())
        app.setDesktopFileName("transport-empire")
        app.setWindowIcon(art.icon("icon", sides=(16, 32, 48, 128)))
    theme.apply(app)
    if app.findChild(DoubleClickFilter) is None:
        _filter_input(app)
    return app


def _filter_input(app: QApplication) -> None:
    """Filters each window's input. A filter on the application would send every event through Python."""
    filters = DoubleClickFilter(app), KeyPositionFilter(app)

    def install(window: QWindow | None) -> None:
        if window is not None:
            for one in filters:
                window.installEventFilter(one)

    app.focusWindowChanged.connect(install)


def run(path: Path | None) -> int:
    """Shows the folder's window, with the game or the map in `path` if there is one, and returns the exit status.

    If the folder has a window already, that one gets the file, and this returns at once.
    """
    app = application()
    # Every action is saved already, and Python's own handler would never run inside Qt's loop.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    instance = SingleInstance(home())
    try:
        claimed = instance.claim(path)
    except TimeoutError:
        _tell_of_silent_window()
        return 1
    if not claimed:
        return 0
    with closing(instance), ErrorHandler(home()) as handler:
        window = Window(home())
        handler.watch(window)
        instance.launched.connect(partial(_come_forward, window))
        window.closed.connect(instance.stop_answering)
        if isinstance(app, _Application):
            app.file_sent.connect(window.offer_file, Qt.ConnectionType.QueuedConnection)
        app.aboutToQuit.connect(window.end_unasked)
        EndRequests(app).received.connect(lambda: app.exit(0))
        window.show()
        if path is not None:
            QTimer.singleShot(0, lambda: window.open_file(path))
        QTimer.singleShot(0, window, lambda: tell_if_uncompiled(window))
        return app.exec()


def _come_forward(window: Window, path: Path | None) -> None:
    """Raises the window for a later launch, and offers it that launch's file."""
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    (QApplication.activeModalWidget() or window).activateWindow()
    if path is not None:
        window.offer_file(path)


def _tell_of_silent_window() -> None:
    language.switch(None)
    heading = tr("The game is running already")
    text = tr("Its window has your saved games open, and does not answer. End it, and then start the game again.")
    notice = Notice(None, heading, text, str(home()))
    notice.fit()
    notice.exec()
