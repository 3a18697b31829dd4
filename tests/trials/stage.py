"""A real window for the long trials, and the ways to wait on it."""

import json
import os

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from desktop.shell.app import application
from desktop.shell.window import Window


def open_window(home, size=(960, 560)):
    """Offscreen, unless QT_QPA_PLATFORM says otherwise. Settings that are there already are kept."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["TRANSPORT_EMPIRE_LISTEN"] = "127.0.0.1"
    application()
    home.mkdir(parents=True, exist_ok=True)
    if not (home / "settings.json").exists():
        (home / "settings.json").write_text(json.dumps({"language": "en", "speed": "off"}))
    window = Window(home)
    window.showNormal()
    window.resize(*size)
    turn_loop()
    return window


def turn_loop(milliseconds=0):
    """As the application's own loop does, this also deletes what was left for later."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_for(condition, what, seconds=180):
    for _ in range(seconds * 100):
        if condition():
            return
        turn_loop(10)
    raise AssertionError(f"stuck: waited in vain for {what}")
