"""No test needs a display, and none touches the player's own saves or settings."""

import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The folder that holds the game's saves and settings during one test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TRANSPORT_EMPIRE_HOME", str(folder))
    return folder


@pytest.fixture
def window(qtbot, home):
    """The main window at 1280x720, in English and without animation."""
    from desktop.shell.app import application
    from desktop.shell.window import Window
    from desktop.ui import language

    application()
    (home / "settings.json").write_text('{"language": "en", "speed": "off"}')
    opened = Window(home)
    opened.showNormal()
    opened.resize(1280, 720)
    qtbot.waitUntil(opened.isActiveWindow)
    yield opened
    opened.page.may_leave = lambda _: True
    opened.close()
    opened.deleteLater()
    language.switch("en")
