"""Training on a map of one's own: offered, cancelled, kept beside the map, used, and deleted with it."""

import os
import pickle
import signal
import subprocess
import sys

import pytest

from ai.search.specialists import specialist_for, weights_file
from desktop.editor import training
from desktop.editor.sources import editable
from desktop.storage.maps import MapFolder
from desktop.thinking.jobs import Decide
from engine import Game, Player
from engine.generate import generate_edition
from tests.desktop.conftest import PATIENCE_MS
from tests.desktop.editor.test_editor import begin, focused
from tests.support.examples import ROOT
from tests.support.windows import buttons, dialog, press, words

OFFER = "Train on this map"


class HasWeights:
    """A job that answers from the AI's process."""

    def __init__(self, edition):
        self.edition = edition

    def run(self, report):
        return specialist_for(self.edition.board) is not None


def edit(window, seed=1):
    window.edit_map(editable(generate_edition(seed, 9)))
    return focused(window).page.screen


def answer(qtbot, window, job):
    answers = []
    window.thinker.ask(job, answers.append)
    qtbot.waitUntil(lambda: bool(answers), timeout=PATIENCE_MS)
    return answers[0]


def test_the_weights_reach_the_computer_until_the_map_or_their_file_changes(window, qtbot, monkeypatch):
    monkeypatch.setattr(training, "SECONDS", 0.01)
    editor = edit(window)
    edition, panel = editor.draft.edition(), editor.body.training
    assert not answer(qtbot, window, HasWeights(edition))
    press(editor, OFFER)
    qtbot.waitUntil(lambda: window.training.edition is None, timeout=PATIENCE_MS)
    assert sorted(path.suffix for path in window.files.maps.folder.iterdir()) == [".json", ".npz"]
    assert answer(qtbot, window, HasWeights(edition)) and window.training.thinker.process_id is None
    assert "are trained" in panel.text.text() and OFFER not in buttons(editor) and panel.bar.value() == 100

    editor.draft.edit(lambda data: data["points"].update(blank_card=9))
    qtbot.waitUntil(lambda: OFFER in buttons(editor), timeout=PATIENCE_MS)
    path = weights_file(edition.board, window.files.maps.folder)
    path.write_bytes(path.read_bytes()[:5000])
    game = Game.new(edition, [Player(name="", control="tycoon")] * 2, 1)
    game.play(answer(qtbot, window, Decide("tycoon", game.view(game.to_move))))
    assert not answer(qtbot, window, HasWeights(edition))


def test_the_training_s_process_needs_no_qt(window, jobs):
    press(edit(window), OFFER)
    code = "import pickle, sys; pickle.load(sys.stdin.buffer).run; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], input=pickle.dumps(jobs.job), cwd=ROOT).returncode == 0


@pytest.mark.parametrize("how", ["cancel", "delete", "quit"])
def test_a_training_outlasts_the_editor_and_leaves_nothing_when_it_is_stopped(window, how):
    press(editor := edit(window), OFFER)
    assert buttons(editor)["Cancel"].hasFocus()
    window.commands["home"].trigger()
    assert window.training.thinker.process_id is not None
    if how == "cancel":
        press(begin(window, "Start from nothing"), "Cancel")
    elif how == "delete":
        press(window, "Maps")
        press(maps := dialog(), "Delete…")
        press(dialog(), "Delete")
        maps.reject()
    else:
        assert window.close()
    assert window.training.thinker.process_id is None and not list(window.files.maps.folder.glob("*.npz"))


def test_a_training_whose_process_keeps_dying_says_so(window, qtbot):
    def kill():
        if (process := window.training.thinker.process_id) not in (None, *killed):
            killed.append(process)
            os.kill(process, signal.SIGTERM)
        return dialog() is not None

    killed = []
    press(editor := edit(window), OFFER)
    qtbot.waitUntil(kill, timeout=PATIENCE_MS)
    assert "has failed" in words(dialog()) and OFFER in buttons(editor)
    dialog().accept()


def test_no_training_is_offered_for_an_unfinished_map_or_without_the_compiled_core(window, monkeypatch):
    assert OFFER not in buttons(begin(window, "Start from nothing"))
    monkeypatch.setattr("desktop.editor.training_panel.is_compiled", lambda: False)
    assert OFFER not in buttons(edit(window))


def test_weights_go_with_the_last_map_that_uses_them(home):
    maps, (first, other, changed) = MapFolder(home), (generate_edition(seed, 9) for seed in range(3))
    for edition in (first, first.model_copy(update={"name": "Twin"}), other):
        maps.keep(edition)
    files = [weights_file(edition.board, maps.folder) for edition in (first, other, changed)] + [maps.folder / "my.npz"]
    for path in files:
        path.write_bytes(b"")
    (broken := maps.folder / "by-hand.json").write_text("{")

    def left_after_deleting(edition_id):
        maps.delete(next(path for path, edition in maps.drafts().items() if edition.id == edition_id))
        return [path.exists() for path in files]

    assert left_after_deleting(first.id) == [True, True, True, True]
    assert left_after_deleting(first.id) == [False, True, True, True]
    broken.unlink()
    assert left_after_deleting(other.id) == [False, False, False, True]
