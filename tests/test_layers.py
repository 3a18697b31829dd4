"""Imports run one way: desktop, ai, engine. And the parts of the window keep apart."""

import ast

import pytest

from tests.support.examples import ROOT


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("package", "barred"),
    [
        ("resources", {"engine", "ai", "desktop", "PySide6", "ortools", "tests"}),
        ("engine", {"ai", "desktop", "PySide6", "ortools", "tests"}),
        ("ai", {"desktop", "PySide6", "tests"}),
        ("desktop", {"ortools", "tests"}),
    ],
)
def test_a_package_imports_nothing_above_it(package, barred):
    sources = list((ROOT / package).rglob("*.py"))
    assert sources
    assert [(path.name, name) for path in sources for name in imported(path) if name.split(".")[0] in barred] == []


@pytest.mark.parametrize(
    ("part", "barred"),
    [
        ("session", ("desktop.game", "desktop.ui", "desktop.wording", "PySide6.QtGui", "PySide6.QtWidgets")),
        ("game/board", ("desktop.game.panels", "desktop.session")),
        ("game/panels", ("desktop.game.board", "desktop.session")),
        ("game/common", ("desktop.game.board", "desktop.game.panels", "desktop.session")),
        ("storage", ("PySide6",)),
        ("online", ("PySide6", "desktop.game", "desktop.ui", "desktop.wording", "desktop.shell")),
        *[(part, ("desktop.shell",)) for part in ("game", "dialogs", "modes", "editor", "ui")],
    ],
)
def test_a_part_of_the_window_does_without_another(part, barred):
    sources = list((ROOT / "desktop" / part).rglob("*.py"))
    assert sources
    assert [(path.name, name) for path in sources for name in imported(path) if name.startswith(barred)] == []
