"""No exception in a method that Qt calls may end the process."""

import inspect
import sys
from importlib import import_module

import pytest
from PySide6.QtCore import QSize

from desktop.game.panels.players import Players
from desktop.shell.errors import ErrorHandler, ErrorReport
from desktop.ui.overrides import qt_override
from tests.support.examples import ROOT
from tests.support.windows import dialog, press
from tests.trials.monkey import EXTREME_SIZES
from tests.trials.stage import turn_loop

pytestmark = pytest.mark.usefixtures("no_ai")


def overrides():
    for path in (ROOT / "desktop").rglob("[!_]*.py"):
        module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        for kind in vars(module).values():
            if inspect.isclass(kind) and kind.__module__ == module.__name__:
                of_qt = {name for base in kind.__mro__ if base.__module__.startswith("PySide6") for name in vars(base)}
                own = (one for name, one in vars(kind).items() if name in of_qt and not name.startswith("_"))
                yield from filter(inspect.isfunction, own)


def test_every_override_is_marked():
    found = list(overrides())
    assert len(found) > 60
    assert [one.__qualname__ for one in found if not hasattr(one, "__wrapped__")] == [], "add @qt_override"


def test_qt_gets_an_answer_of_the_right_type(monkeypatch):
    @qt_override
    def size_hint() -> QSize:
        raise KeyError

    seen = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: seen.append(kind))
    assert size_hint() == QSize() and seen == [KeyError]


def test_the_window_jumps_between_extreme_sizes(window, example):
    window.files.begin(example("europe-5-players", 60)[0])
    for size in EXTREME_SIZES[2:]:
        for each in (size, (960, 560)):
            window.resize(*each)
        turn_loop()
        assert not [text for panel in window.game_screen.widgets.sidebar.tracks for text in panel.drawing.cut]
        assert window.game_screen.widgets.dock.scale == pytest.approx(0.8625)


def test_an_error_inside_a_resize_reaches_the_dialog(window, example, home, qtbot, monkeypatch):
    def compose(*_):
        raise UnboundLocalError("in the middle of a resize")

    window.files.begin(example("europe-2-players", 20)[0])
    with ErrorHandler(home) as handler:
        handler.watch(window)
        with monkeypatch.context() as patch:
            patch.setattr(Players, "compose", compose)
            window.resize(1700, 1000)
            turn_loop()
        qtbot.waitUntil(lambda: isinstance(dialog(), ErrorReport))
        assert "in the middle of a resize" in dialog().details.toPlainText()
        press(dialog(), "Close")
