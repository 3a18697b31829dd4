"""The arena and its processes, also under the conditions of Windows."""

import ctypes
import errno
import os
import signal
import time
from multiprocessing.context import SpawnProcess
from types import SimpleNamespace

import pytest

from ai import processes
from ai.arena import ArenaError, Match, play_match
from ai.balance.run import BalanceRun
from engine import load_edition
from tests.support.processes import stillborn


@pytest.fixture
def match():
    return Match(load_edition("europe"), ("random",) * 2, games=2, seed=0)


@pytest.mark.skipif(os.name == "nt", reason="imitates Windows")
def test_a_process_that_ends_as_it_starts_does_not_hang_the_match(match, monkeypatch, tmp_path):
    """A map with a picture is more than a pipe holds anywhere, and on Windows every map is."""
    large = match.edition.model_copy(update={"note": "x" * 1_000_000})
    with stillborn(monkeypatch, tmp_path):
        result = play_match(Match(large, match.players, games=2, seed=0), jobs=2)
    assert "status 9" in result.error


@pytest.mark.parametrize("command", ["arena", "balance"])
def test_workers_start_deaf_to_ctrl_c_and_their_parent_hears_it_again(match, monkeypatch, command):
    deaf, starts, start = [False], [], SpawnProcess.start
    console = SimpleNamespace(SetConsoleCtrlHandler=lambda handler, ignore: deaf.append(ignore))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=console), raising=False)
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform="win32"))

    def noted(process):
        starts.append((deaf[-1], signal.getsignal(signal.SIGINT)))
        start(process)

    monkeypatch.setattr(SpawnProcess, "start", noted)
    handler = signal.getsignal(signal.SIGINT)
    if command == "arena":
        assert play_match(match, jobs=2).games == 2
    else:
        BalanceRun(match.edition, deals=1, level_games=0, jobs=1).self_play(lambda _: None)
    assert set(starts) == {(True, signal.SIG_IGN)}
    assert (deaf[-1], signal.getsignal(signal.SIGINT)) == (False, handler)


def test_a_folder_that_denies_new_files_is_asked_only_once(match, monkeypatch, tmp_path):
    """Windows calls such a folder writable, and `tempfile` then takes the denial for a name in use."""
    asked = []

    def deny(path, *_):
        assert not asked
        asked.append(path)
        raise PermissionError(errno.EACCES, "Access is denied")

    with monkeypatch.context() as patch, pytest.raises(ArenaError, match="cannot be kept there: Access is denied"):
        patch.setattr(os, "open", deny)
        play_match(match, jobs=1, out=tmp_path)


def test_games_that_were_finished_at_ctrl_c_are_counted(tmp_path):
    """Ctrl-C comes while the first report is being handled, and later ones wait in the pipes."""
    finished = []

    def press_late():
        if not finished:
            while len(list(tmp_path.glob("*.tegame"))) < 6:
                time.sleep(0.01)
            finished.append(True)
            signal.raise_signal(signal.SIGINT)

    match = Match(load_edition("europe"), ("random", "random"), games=2000, seed=0)
    result = play_match(match, jobs=2, out=tmp_path, progress=press_late)
    assert result.interrupted
    assert result.games >= len(list(tmp_path.glob("*.tegame"))) - 2  # Each worker may have been about to report.
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
