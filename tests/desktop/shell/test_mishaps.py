"""The window when the disk fails, another program interferes, or the program itself goes wrong."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from desktop.editor import edits
from desktop.editor.sources import blank
from desktop.shell.errors import ErrorHandler, ErrorReport
from desktop.shell.window import Window
from desktop.storage import log
from desktop.ui.widgets import Notice
from engine import load_record
from tests.support.examples import EXAMPLES, ROOT
from tests.support.windows import buttons, dialog, pick_file, press, words
from tests.trials.stage import turn_loop

pytestmark = pytest.mark.usefixtures("no_ai")


def play_once(window):
    controller = window.game_screen.controller
    controller.reveal()
    assert controller.play(controller.options()[0])


def kept(window):
    return [len(saved.game.moves) for saved in window.files.games.recent(9)]


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


@pytest.fixture
def playing(window, example):
    window.files.begin(example("europe-2-players")[0])
    return window


@pytest.fixture
def handler(window, home, monkeypatch):
    monkeypatch.setattr("desktop.shell.errors.monotonic", lambda: 0)
    with ErrorHandler(home) as one:
        one.watch(window)
        yield one


def test_a_failing_disk_is_told_once_and_play_goes_on(playing, home, monkeypatch):
    causes = {errno.ENOSPC: "disk is full", errno.EROFS: "not allowed", errno.ENODEV: "not there", errno.EIO: "says"}
    for number, cause in causes.items():
        before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", failing(OSError(number, os.strerror(number))))
            for _ in range(2):
                play_once(playing)
            assert len(playing.findChildren(Notice)) == 1 and cause in words(dialog())
            assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == before
        press(dialog(), "Close")
        turn_loop()
        play_once(playing)
        assert kept(playing) == [len(playing.game.moves)]


def test_each_kind_of_failure_to_write_is_told_once(playing, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "full")))
    files, headings = playing.files, []
    for write in (files.save_settings, lambda: play_once(playing), files.save_profiles, files.save_results):
        write()
        headings.append(dialog().windowTitle())
        press(dialog(), "Close")
        write()
        assert dialog() is None
    assert len(set(headings)) == 4 and "automatically" in headings[1]
    monkeypatch.undo()


def test_a_failure_before_the_window_shows_is_told_when_it_does(qtbot, window, tmp_path, monkeypatch):
    other = Window(tmp_path)
    qtbot.addWidget(other)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "full")))
        other.files.save_settings()
    assert dialog() is None
    other.show()
    qtbot.waitUntil(lambda: dialog() is not None)
    assert "disk is full" in words(dialog())
    dialog().accept()


def test_a_drive_that_vanishes_and_returns_still_has_one_file_for_the_game(playing, home, tmp_path):
    home.rename(tmp_path / "away")
    home.touch()
    play_once(playing)
    assert "folder is not there" in words(dialog())
    press(dialog(), "Close")
    home.unlink()
    (tmp_path / "away").rename(home)
    play_once(playing)
    assert kept(playing) == [2]


def test_the_game_starts_with_every_file_damaged(qtbot, window, tmp_path):
    (tmp_path / "games").mkdir()
    for name in ("settings.json", "profiles.json", "games/a.tegame"):
        (tmp_path / name).write_bytes(bytes(99))
    other = Window(tmp_path)
    qtbot.addWidget(other)
    other.show()
    qtbot.waitUntil(lambda: dialog() is not None)
    assert len(list((tmp_path / "damaged").iterdir())) == 3 and "damaged" in words(dialog())
    dialog().accept()


def test_save_does_not_overwrite_what_another_program_has_saved(playing, tmp_path):
    path, theirs = tmp_path / "ours.tegame", (EXAMPLES / "test-land-1.tegame").read_bytes()
    playing.files.write(playing.game.record(), path)
    play_once(playing)
    playing.commands["save"].trigger()
    assert dialog() is None and len(load_record(path).actions) == 1
    path.write_bytes(theirs)
    playing.commands["save"].trigger()
    press(dialog(), "Save as…")
    pick_file(tmp_path / "other")
    assert path.read_bytes() == theirs and len(load_record(tmp_path / "other.tegame").actions) == 1


def test_a_name_typed_without_its_suffix_replaces_no_file_unasked(playing, tmp_path):
    path = tmp_path / "Ada vs. Bo.tegame"
    path.write_bytes(b"old")
    for answer in ("Cancel", "Replace"):
        assert path.read_bytes() == b"old"
        playing.commands["save_as"].trigger()
        pick_file(tmp_path / "Ada vs. Bo")
        press(dialog(), answer)
    assert load_record(path) == playing.game.record() and list(tmp_path.iterdir()) == [path]


def test_a_file_from_the_system_waits_until_a_dialog_is_closed(playing, qtbot):
    game = playing.game
    playing.commands["save_as"].trigger()
    playing.offer_file(EXAMPLES / "test-land-1.tegame")
    turn_loop()
    assert playing.game is game
    dialog().reject()
    turn_loop()
    qtbot.waitUntil(lambda: playing.game.edition.id == "test-land")


def test_an_error_saves_the_game_is_logged_and_can_be_copied(playing, handler, home, qtbot):
    def go_wrong():
        playing.game.play(playing.game.legal_actions()[0])  # Neither the screen nor the disk hears of this.
        raise KeyError("<b>ř\ud83d")

    for _ in range(3):
        QTimer.singleShot(0, go_wrong if _ == 0 else failing(ValueError("again")))
    qtbot.waitUntil(lambda: dialog() is not None and "again" in dialog().details.toPlainText())
    assert len(playing.findChildren(ErrorReport)) == 1 and "work is saved" in words(dialog())
    assert kept(playing) == [1]
    press(dialog(), "Copy the details")
    copied, (path,) = QApplication.clipboard().text(), (home / "logs").iterdir()
    for text in (copied, path.read_text(encoding="utf-8")):
        assert "in go_wrong" in text and "KeyError: '<b>ř" in text and text.count("ValueError: again") == 1
    assert str(path) in copied
    press(dialog(), "Close")
    assert playing.game_screen.showing.count == 1
    play_once(playing)
    assert kept(playing) == [2]


def test_an_error_in_painting_is_reported_once_a_minute(playing, handler, qtbot, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("desktop.game.common.drawing.Drawing.paint", failing(ZeroDivisionError()))
        playing.resize(1100, 700)
        qtbot.waitUntil(lambda: dialog() is not None)
        press(dialog(), "Close")
        playing.resize(1000, 600)
        turn_loop(50)
        assert dialog() is None
        patch.setattr("desktop.shell.errors.monotonic", lambda: 60)
        playing.resize(1100, 700)
        qtbot.waitUntil(lambda: dialog() is not None)
    press(dialog(), "Close")


def test_an_error_keeps_an_edited_map_and_says_so_if_it_cannot(window, handler, qtbot, monkeypatch):
    window.edit_map(blank())
    window.page.screen.draft.edit(lambda data: edits.rename(data, "Half done"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "full")))
        QTimer.singleShot(0, failing(KeyError()))
        qtbot.waitUntil(lambda: dialog() is not None)
        assert "could not be saved" in words(dialog())
        press(dialog(), "Close")
    QTimer.singleShot(0, failing(ValueError()))
    qtbot.waitUntil(lambda: dialog() is not None)
    assert list(window.files.maps.unsaved().values()) == [window.page.screen.draft.edition()]
    assert "Copy the details" in buttons(dialog())
    press(dialog(), "Close")


def test_an_error_does_not_save_a_finished_game_a_second_time(window, example):
    window.files.begin(example("test-land-1", 1000)[0])
    assert window.page.rescue() and len(kept(window)) == 1


BROKEN_START = """
import sys
from desktop.shell import app
from desktop.shell import errors

def shown(report):
    print(report.details.toPlainText())

errors.ErrorReport.exec = shown
app.Window = lambda home: 1 / 0
app.run(None)
"""


def test_an_error_before_the_window_opens_is_shown_and_logged(home):
    done = subprocess.run([sys.executable, "-c", BROKEN_START], cwd=ROOT, capture_output=True, text=True, timeout=120)
    (path,) = (home / "logs").iterdir()
    assert done.returncode == 1 and "ZeroDivisionError" in done.stdout and "ZeroDivisionError" in path.read_text()


def test_logs_are_few_and_small_and_a_quiet_run_leaves_none(home, monkeypatch):
    (home / "logs").mkdir()
    for number in range(30):
        (home / "logs" / f"{number}.log").write_text("old")
    log.ErrorLog(home).close()
    assert len(list((home / "logs").iterdir())) == 20
    noisy = log.ErrorLog(home)
    assert [noisy.write("x" * 600_000) for _ in range(3)] == [True, True, False]
    noisy.close()
    monkeypatch.setattr(Path, "open", failing(PermissionError()))
    assert not log.ErrorLog(home).write("lost")
