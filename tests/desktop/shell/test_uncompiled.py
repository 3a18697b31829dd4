"""Without the compiled core the game says so once, and rates nothing against a level."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from desktop.cli import main
from desktop.shell import uncompiled
from desktop.storage.settings import SettingsFile
from desktop.thinking.thinker import Thinker
from desktop.ui import language
from tests.desktop.storage.test_game_order import WHOLE
from tests.support.examples import EXAMPLES
from tests.support.windows import dialog, press, words


@pytest.fixture
def core(monkeypatch):
    def choose(compiled):
        for module in ("ai.compiled.loader", "desktop.shell.uncompiled", "desktop.session.computer"):
            monkeypatch.setattr(f"{module}.is_compiled", lambda: compiled)

    return choose


@pytest.mark.parametrize(("code", "phrase"), [("en", "C compiler"), ("cs", "překladač jazyka")])
def test_the_window_tells_once_for_each_loss_of_the_core(window, home, core, code, phrase):
    language.switch(code)
    for compiled, told in ((True, False), (False, True), (False, False), (True, False), (False, True)):
        core(compiled)
        uncompiled.tell_if_uncompiled(window)
        assert (dialog() is not None) == told
        if told:
            assert phrase in words(dialog()) and uncompiled.how_to_compile().split()[0] in words(dialog())
            press(dialog(), {"en": "Copy", "cs": "Kopírovat"}[code])
            assert QApplication.clipboard().text() == uncompiled.how_to_compile()
            dialog().accept()
            assert SettingsFile(home).values.told_uncompiled


@pytest.mark.parametrize(
    ("compiled", "control", "aids"), [(False, "clerk", ["uncompiled"]), (True, "clerk", []), (False, "human", [])]
)
def test_a_level_that_plays_weakened_unrates_the_game(
    window, example, no_ai, core, monkeypatch, compiled, control, aids
):
    monkeypatch.setattr(Thinker, "ask", lambda *_: None)
    core(compiled)
    window.files.begin(example("europe-2-players", controls=[control, "human"])[0])
    assert list(window.files.games.recent(1)[0].game.aids) == aids


def test_progress_explains_it(window, qtbot):
    window.files.games.autosave().write(WHOLE.model_copy(update={"aids": ["uncompiled"]}))
    window.show_progress()
    progress = dialog()
    qtbot.waitUntil(progress.figures.isVisible, timeout=60_000)
    assert progress.statistics.games and not progress.statistics.rated
    assert any("compiled core" in label.text() for label in progress.findChildren(QLabel) if label.isVisible())
    progress.reject()


@pytest.mark.parametrize(
    ("arguments", "thinks"),
    [
        (["hint", "missing.tegame"], True),
        (["review", "missing.tegame"], True),
        (["arena", "--players", "random,random", "--games", "2", "--jobs", "1"], True),
        (["check-map", "missing.json", "--balance"], True),
        (["check-map", "europe"], False),
        (["replay", str(EXAMPLES / "test-land-1.tegame")], False),
    ],
)
def test_a_command_that_thinks_says_it_in_one_line(core, capsys, arguments, thinks):
    for compiled in (False, True):
        core(compiled)
        main(arguments)
        out, err = capsys.readouterr()
        assert sum("not compiled" in line and "C compiler" in line for line in err.splitlines()) == (thinks > compiled)
        assert "compiled" not in out
