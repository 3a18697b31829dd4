"""Starting the application, its About box, and its self-test."""

import os
import shutil
import subprocess
import sys

import pytest

from desktop.cli.self_test import SelfTestError, self_test
from desktop.dialogs import licences
from desktop.ui import language
from desktop.ui.atlas import atlas
from tests.support.examples import EXAMPLES, ROOT
from tests.support.windows import dialog, press, words

# The real start, in a process of its own, with the event that Finder sends before or after the window is made.
FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from desktop.shell import app
from desktop.shell import window

def note(self, title):
    if ".tegame" in title:
        print(ascii(title))
        application.exit()

window.Window.setWindowTitle = note
application = app.application()
send = lambda: application.postEvent(application, QFileOpenEvent(sys.argv[1]))
send() if sys.argv[2] == "before" else QTimer.singleShot(0, send)
sys.exit(app.run(None))
"""


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_file_from_finder_is_opened(tmp_path, when):
    save = shutil.copy(EXAMPLES / "test-land-1.tegame", tmp_path / "Žlutý kůň.tegame")
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    ran = subprocess.run([sys.executable, "-c", FINDER, save, when], env=env, capture_output=True, timeout=120)
    assert ran.returncode == 0, ran.stderr
    assert ascii("Žlutý kůň.tegame")[1:-1] in ran.stdout.decode()


@pytest.mark.parametrize(("code", "name", "phrase"), [("en", "Licences", "replace"), ("cs", "Licence", "nahradit")])
def test_about_leads_to_the_notices(window, code, name, phrase):
    language.switch(code)
    window.commands["about"].trigger()
    press(dialog(), name)
    shown = dialog()
    assert "LGPL" in words(shown) and phrase in words(shown)
    assert "MIT License" in shown.page.toPlainText()
    titles = [shown.titles.item(row).text() for row in range(shown.titles.count())]
    for title, text in (("ortools", "Apache License"), ("Old Standard", "SIL OPEN FONT LICENSE")):
        shown.titles.setCurrentRow(titles.index(title))
        assert text in shown.page.toPlainText()
    shown.accept()
    dialog().accept()


def test_an_installed_game_shows_the_notices_that_it_was_built_with(tmp_path, monkeypatch):
    for title in ("Qt", "numpy", "Transport Empire"):
        (tmp_path / f"{title}.txt").write_text(f"© {title}", encoding="utf-8")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(licences, "FOLDER", tmp_path)
    assert list(licences.notices().values()) == ["© Transport Empire", "© numpy", "© Qt"]


def test_the_self_test_misses_a_catalogue(qapp, tmp_path, monkeypatch):
    shutil.copy(language.CATALOGUES / "en.qm", tmp_path)
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    with pytest.raises(SelfTestError, match="the catalogue of the language 'cs' is missing"):
        self_test()


def test_the_self_test_misses_a_map(qapp, monkeypatch):
    monkeypatch.setattr(atlas, "bundled_atlases", list)
    with pytest.raises(SelfTestError, match=r"the map of the edition .* is missing"):
        self_test()
