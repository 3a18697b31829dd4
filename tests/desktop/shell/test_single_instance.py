"""A folder has one window. Each launch here is the real command, in a process of its own."""

import gc
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue

import pytest
from PySide6.QtCore import QDeadlineTimer, QLockFile
from PySide6.QtNetwork import QLocalSocket

from desktop.shell import app, single_instance
from desktop.shell.single_instance import SingleInstance
from tests.support.examples import EXAMPLES, ROOT
from tests.support.windows import words

PATIENCE = 200
LONG_AGO = (10**9, 10**9)
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX's signals and permissions")
# The window prints what happens to it. If asked to, it waits for a line of input once it has closed.
LAUNCH = """
import os, sys
from desktop.cli import main
from desktop.shell.window import Window

def say(text):
    print(text, flush=True)

def show(self):
    super(Window, self).show()
    if os.environ.get("LINGER"):
        self.closed.connect(lambda: (say("closing"), sys.stdin.readline()))
    say("shown")

Window.show = show
Window.raise_ = lambda self: say("raised")
Window.setWindowTitle = lambda self, title: ".tegame" in title and say(ascii(title.split(" \\u2013 ")[0]))
sys.exit(main(sys.argv[1:]))
"""


class Launch:
    def __init__(self, arguments, cwd, env):
        command, pipe = [sys.executable, "-c", LAUNCH, *arguments], subprocess.PIPE
        env = os.environ | {"PYTHONPATH": str(ROOT)} | env
        self.process = subprocess.Popen(command, cwd=cwd, env=env, stdin=pipe, stdout=pipe, text=True)
        self._lines = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(line.strip())
        self._lines.put(f"ended with {self.process.wait()}")

    def says(self):
        return self._lines.get(timeout=PATIENCE)


@pytest.fixture
def launch(tmp_path):
    started = []

    def start(*arguments, cwd=ROOT, **env):
        started.append(Launch(arguments, cwd, env))
        return started[-1]

    yield start
    for one in started:
        one.process.stdin.close()
        one.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            one.process.wait(30)
        one.process.kill()


def contents(folder):
    return {path: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*")}


def test_a_later_launch_hands_its_file_over_however_it_names_the_folder(launch, home, tmp_path):
    shutil.copy(EXAMPLES / "test-land-1.tegame", tmp_path / "Žlutý kůň 100%41.tegame")
    first = launch()
    assert first.says() == "shown"
    before = contents(home)
    assert launch().says() == "ended with 0"
    assert first.says() == "raised" and contents(home) == before
    other_name = os.path.relpath(home, tmp_path)
    second = launch("Žlutý kůň 100%41.tegame", cwd=tmp_path, TRANSPORT_EMPIRE_HOME=other_name, TMPDIR=str(tmp_path))
    assert second.says() == "ended with 0"
    assert first.says() == "raised" and ascii("Žlutý kůň 100%41.tegame")[1:-1] in first.says()


def test_of_two_launches_at_once_one_gets_the_window_and_another_folder_has_its_own(launch, home):
    deep = str(home.joinpath("not there yet", "x" * 120))
    both = [launch(TRANSPORT_EMPIRE_HOME=deep) for _ in range(2)]
    assert sorted(one.says() for one in both) == ["ended with 0", "shown"]
    assert launch().says() == "shown"


def test_the_lock_of_a_killed_run_is_taken_over(launch, home):
    first = launch()
    assert first.says() == "shown"
    first.process.kill()
    first.process.wait()
    assert (home / "window.lock").exists()
    second = launch()
    assert second.says() == "shown"
    assert launch().says() == "ended with 0" and second.says() == "raised"


@on_posix
def test_a_launch_waits_for_a_closing_window_and_then_takes_its_place(launch, home, qapp, monkeypatch):
    first = launch(LINGER="1")
    assert first.says() == "shown"
    first.process.send_signal(signal.SIGTERM)
    assert first.says() == "closing"
    monkeypatch.setattr(single_instance.QThread, "msleep", lambda _: first.process.stdin.close())
    with closing(SingleInstance(home)) as second:
        assert second.claim(None)
        assert first.says() == "ended with 0" and json.loads((home / "settings.json").read_bytes())["geometry"]
    assert not (home / "window.lock").exists()


def test_commands_work_beside_the_window_and_write_nothing(launch, home, tmp_path):
    """The folder lacks its index and has a damaged game, and the commands that host and join have keys to keep."""
    shutil.copytree(ROOT / "tests" / "fixtures" / "folder-0.1.0" / "home", home, dirs_exist_ok=True)
    assert launch().says() == "shown"
    assert launch().says() == "ended with 0"  # The window has finished starting.
    (home / "games" / "damaged.tegame").write_text("{")
    game, before = str(EXAMPLES / "test-land-1.tegame"), contents(home)
    host = launch("host", "--players", "guest,greedy", "--port", "0", "--out", tmp_path / "h.tegame", "--json")
    invitation = json.loads(host.says())["invitation"]
    assert contents(home) == before
    join = ["join", invitation, "--bot", "greedy", "--out", tmp_path / "g.tegame"]
    for arguments in (join, ["progress"], ["replay", game], ["picture", game, tmp_path / "a.png"], ["self-test"]):
        command = [sys.executable, "-m", "desktop.cli", *arguments]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=PATIENCE)
        assert done.returncode == 0, done.stderr
        assert contents(home) == before, arguments


@on_posix
def test_a_busy_window_keeps_its_folder_and_gets_the_file_later(qtbot, home, monkeypatch):
    """The first instance shares this thread, so it can't answer while the second waits."""
    monkeypatch.setattr(single_instance, "PATIENCE_MS", 300)
    told = []
    monkeypatch.setattr(app.Notice, "exec", lambda notice: told.append(words(notice)))
    monkeypatch.setattr(app.signal, "signal", lambda *_: None)
    monkeypatch.setattr(app.language, "switch", lambda _: None)
    with closing(SingleInstance(home)) as first:
        assert first.claim(None)
        os.utime(home / "window.lock", LONG_AGO)
        assert app.run(Path("late.tegame")) == 1 and "does not answer" in told[0]
        assert [path.name for path in home.iterdir()] == ["window.lock"]
        with qtbot.waitSignal(first.launched) as heard:
            pass
    assert heard.args == [Path("late.tegame").absolute()]


@pytest.mark.parametrize("text", ["", "not a lock", "1\npython\nanother-computer\n0123\n4567\n", "ours"])
def test_a_lock_that_no_process_holds_is_taken_over(qapp, home, tmp_path, monkeypatch, text):
    """It may be cut short, come with a copy of the folder, or name a process that lives."""
    monkeypatch.setattr(single_instance.QThread, "msleep", lambda _: pytest.fail("it waits"))
    model = QLockFile(str(tmp_path / "lock"))
    assert model.tryLock(0)
    (home / "window.lock").write_text((tmp_path / "lock").read_text() if text == "ours" else text)
    os.utime(home / "window.lock", LONG_AGO)
    with closing(SingleInstance(home)) as instance:
        assert instance.claim(None) and (home / "window.lock").stat().st_mtime != LONG_AGO[0]


def test_a_folder_that_cannot_be_written_still_has_one_window(qtbot, launch, home):
    (home / "file").touch()
    with closing(SingleInstance(home / "file" / "folder")) as first:
        assert first.claim(None)
        with qtbot.waitSignal(first.launched, timeout=1000 * PATIENCE):
            second = launch(TRANSPORT_EMPIRE_HOME=str(home / "file" / "folder"))
        assert second.says() == "ended with 0"


@on_posix
def test_only_this_user_can_reach_the_socket(qapp, home):
    with closing(SingleInstance(home)) as instance:
        assert instance.claim(None)
        socket = Path(instance._server.fullServerName())
        assert socket.is_socket() and not socket.stat().st_mode & 0o077
    assert not socket.exists()


@on_posix
def test_many_launches_in_a_row_are_all_heard_and_leave_no_socket_open(qtbot, home):
    heard = []
    with closing(SingleInstance(home)) as first:
        assert first.claim(None)
        first.launched.connect(heard.append)
        for number in range(20):
            SingleInstance(home)._hand_over(home / str(number), QDeadlineTimer(1))
            qtbot.waitUntil(lambda number=number: len(heard) > number)
            gc.collect()
        qtbot.waitUntil(lambda: not first.findChildren(QLocalSocket))
    assert heard == [home / str(number) for number in range(20)]
