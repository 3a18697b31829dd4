"""No test needs a display, none touches the player's own saves or settings, and none listens beyond loopback."""

import os
import signal

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["TRANSPORT_EMPIRE_LISTEN"] = "127.0.0.1"


@pytest.fixture(autouse=True, scope="session")
def signals_as_in_a_terminal():
    """A background job ignores Ctrl-C, and `nohup` a hang-up. Children inherit that, but not a handler."""
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    for number in (getattr(signal, name, None) for name in ("SIGHUP", "SIGQUIT", "SIGTERM")):
        if number and signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The folder that holds the game's saves and settings during one test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TRANSPORT_EMPIRE_HOME", str(folder))
    monkeypatch.setenv("XDG_STATE_HOME", f"{folder}-state")
    monkeypatch.delenv("TRANSPORT_EMPIRE_WEIGHTS", raising=False)  # A window or a command sets it for its process.
    return folder


@pytest.fixture
def tables(tmp_path):
    """Opens hosts and guests on loopback."""
    from tests.desktop.online.tables import Tables

    opened = Tables(tmp_path)
    yield opened
    opened.close()


@pytest.fixture
def window(qtbot, home):
    """The main window at 1280x720, in English and without animation."""
    from desktop.shell.app import application
    from desktop.shell.window import Window
    from desktop.ui import language, theme

    application()
    (home / "settings.json").write_text('{"language": "en", "speed": "off", "text_size": "100"}')
    opened = Window(home)
    opened.showNormal()
    opened.resize(1280, 720)
    qtbot.waitUntil(opened.isActiveWindow)
    yield opened
    opened.page.may_leave = lambda _: True
    opened.close()
    opened.deleteLater()
    language.switch("en")
    theme.text_size.choose("100")
