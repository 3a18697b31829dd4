"""Shortcuts are named as each system's keyboard has them."""

import pytest
from PySide6.QtWidgets import QLabel, QWidget

from desktop.editor.sources import blank
from desktop.modes.learn import figures
from desktop.ui import language


@pytest.mark.parametrize(
    ("system", "code", "key", "other"), [("darwin", "cs", "Cmd", "Ctrl"), ("win32", "en", "Ctrl", "Cmd")]
)
def test_tips_and_the_rulebook_name_the_key_that_works(window, example, no_ai, monkeypatch, system, code, key, other):
    monkeypatch.setattr("desktop.wording.keys.platform", system)
    window.settings.language = code
    language.switch(code)
    window.files.begin(example("europe-2-players", 10)[0])
    bar = [line for part in window.game_screen.widgets.top_bar.drawing.parts for line in part.lines]
    window.edit_map(blank())
    editor = [widget.toolTip() for widget in window.page.screen.findChildren(QWidget)]
    figure = figures.keys()
    for texts in (bar, editor, [label.text() for label in figure.findChildren(QLabel)]):
        assert f"{key}+Z" in " ".join(texts) and other not in " ".join(texts)
