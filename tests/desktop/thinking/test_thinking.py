"""The AI's process: answers, cancelling, and failures."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ai.levels import make_stand_in
from desktop.session.controller import Controller
from desktop.session.own_game import OwnGame
from desktop.thinking.jobs import Decide
from tests.support.processes import stillborn
from tests.support.troubled_jobs import Counting, Endless, Fatal, Hungry, Large

LONG = 120_000
ROOT = Path(__file__).parents[3]


def test_drafts_then_the_answer_and_no_late_one(thinker, qtbot):
    dropped, kept = [], []
    thinker.ask(Endless(), dropped.append)
    qtbot.waitUntil(lambda: dropped == ["begun"], timeout=LONG)
    stuck = thinker.process_id
    thinker.ask(Counting(), kept.append)
    qtbot.waitUntil(lambda: len(kept) == 3, timeout=LONG)
    assert kept[:2] == [1, 2] and "ortools" in kept[2] and dropped == ["begun"]
    assert thinker.process_id != stuck


def test_a_killed_process_is_replaced(thinker, qtbot, example):
    game, _ = example("europe-2-players")
    thinker.start()
    os.kill(thinker.process_id, signal.SIGTERM)
    answers = []
    thinker.ask(Decide("random", game.view(0)), answers.append)
    qtbot.waitUntil(lambda: bool(answers), timeout=LONG)
    assert answers[0] in game.legal_actions()


@pytest.mark.skipif(os.name == "nt", reason="freezes a process with a signal")
def test_a_frozen_process_is_replaced_even_if_our_folder_has_gone(thinker, qtbot, tmp_path, monkeypatch):
    """The job is more than a pipe holds, so sending it ends only with the process."""
    answers = []
    thinker.ask(Large(), answers.append)
    qtbot.waitUntil(lambda: bool(answers), timeout=LONG)
    frozen = thinker.process_id
    os.kill(frozen, signal.SIGSTOP)
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    thinker.ask(Large(), answers.append)
    qtbot.waitUntil(lambda: thinker._busy, timeout=LONG)
    assert thinker._patience.isActive()
    thinker._patience.timeout.emit()
    qtbot.waitUntil(lambda: len(answers) == 2, timeout=LONG)
    assert answers[1] == Large().load and thinker.process_id != frozen


@pytest.mark.skipif(os.name == "nt", reason="imitates Windows")
def test_a_process_that_ends_as_it_starts_is_not_waited_for(thinker, qtbot, monkeypatch, tmp_path):
    thinker.stop()
    with stillborn(monkeypatch, tmp_path), qtbot.waitSignal(thinker.failed, timeout=LONG) as failure:
        thinker.ask(Counting(), print)
    assert failure.args == ["the AI's process ended"]


WITHOUT_SOLVER = """
import sys
from pathlib import Path
from engine import Game, read_record
from tests.support.examples import encoded, example
from tests.trials.stage import open_window, wait_for

window = open_window(Path(sys.argv[1]))
players = [{"name": "A", "control": "tycoon"}, {"name": "B", "control": "human"}]
window.files.begin(Game(read_record(encoded(example("europe-2-players", -16) | {"players": players}))))
controller = window.game_screen.controller
while wait_for(lambda: not controller.computer.thinking, "the stand-in") or controller.options():
    controller.play(controller.options()[0])
    if controller.computer.failure:
        print(window.game_screen.showing.notice)
print(controller.computer.failure, window.files.games.recent(1)[0].game.aids, window.game.to_move)
window.close()
"""


def test_without_the_solver_the_game_is_played_to_its_end_and_the_player_is_told(home, tmp_path):
    (tmp_path / "ortools.py").write_text("raise ImportError('DLL load failed')")
    command, variables = [sys.executable, "-c", WITHOUT_SOLVER, home], os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True, timeout=300)
    assert done.stdout.endswith("ImportError: DLL load failed ['stand-in'] None\n"), done.stderr
    assert "a quicker player stands in" in done.stdout


@pytest.mark.parametrize(("job", "cause"), [(Fatal, "the AI's process ended"), (Hungry, "MemoryError: ")])
def test_after_two_failures_the_stand_in_plays(thinker, qtbot, qtlog, example, monkeypatch, job, cause):
    monkeypatch.setattr("desktop.session.computer.Decide", lambda level, view, style: job())
    stood_in_for = []
    monkeypatch.setattr(
        "desktop.session.computer.make_stand_in", lambda *kind: stood_in_for.append(kind) or make_stand_in(*kind)
    )
    game, _ = example("europe-2-players", controls=["clerk", "human"])
    controller = Controller(thinker)
    controller.open(game, OwnGame())
    qtbot.waitUntil(lambda: controller.persons_turn, timeout=LONG)
    assert controller.computer.failure == cause and len(game.moves) == 1
    assert game.aids == ["stand-in"] and stood_in_for == [("clerk", None)]
    assert sum(cause in record.message for record in qtlog.records) == 2
    controller.close()


@pytest.mark.parametrize("leave", [Controller.undo, Controller.close])
def test_undo_and_closing_cancel_the_thinking(thinker, example, leave):
    game, written = example("europe-2-players", controls=["human", "tycoon"])
    controller = Controller(thinker)
    controller.open(game, OwnGame())
    controller.play(written[0])
    assert controller.computer.thinking
    leave(controller)
    assert not controller.computer.thinking and thinker._request is None


PARENT = """
import os, sys
from PySide6.QtCore import QCoreApplication
from desktop.game import screen
from desktop.thinking.thinker import Thinker
from tests.support.troubled_jobs import Counting, Endless

def loaded(answer):
    if isinstance(answer, list):
        print("ortools" in sys.modules, answer, flush=True)
        thinker.ask(Endless(), lambda begun: os._exit(0))

app = QCoreApplication()
thinker = Thinker()
thinker.ask(Counting(), loaded)
app.exec()
"""


def test_it_ends_with_the_window_and_neither_loads_the_others_library():
    """The busy process holds the same standard output, so the pipe closes only when it has ended too."""
    done = subprocess.run([sys.executable, "-c", PARENT], cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.stdout.strip() == "False ['ortools']", done.stderr
