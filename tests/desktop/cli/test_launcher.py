"""`run.py` installs and compiles only when it has to."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

import run as launcher
from tests.support.examples import ROOT


class Checkout:
    """One where no command really runs. Those that hold a word of `failing` fail."""

    def __init__(self):
        self.commands, self.failing = [], set()

    def succeeds(self, *command, **_):
        self.commands.append(command)
        return self.failing.isdisjoint(command)

    def ran(self, word):
        return [command for command in self.commands if word in command]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    for name in ("run.py", "pyproject.toml", "packaging/supported.py", *launcher.RECIPE):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for name in ("ai/core", "ai/compiled", "engine/core"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("core-*"))
    made = Checkout()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(launcher, "ROOT", tmp_path)
    monkeypatch.setattr(launcher, "VENV", tmp_path)
    monkeypatch.setattr(launcher, "PYTHON", sys.executable)
    monkeypatch.setattr(launcher, "succeeds", made.succeeds)
    monkeypatch.setattr(launcher, "become", lambda command: made.commands.append(command) or 0)
    return made


def add(path, text="\n"):
    with path.open("a") as file:
        file.write(text)


def test_it_installs_once_then_for_the_tests_then_when_a_pin_changes(checkout, tmp_path):
    for testing in (False, False, True, True, False):
        launcher.install(testing)
    add(tmp_path / "constraints.txt")
    launcher.install(False)
    assert [command[-1] for command in checkout.ran("pip")] == [".[compile]", ".[compile,dev]", ".[compile]"]
    assert checkout.ran("--only-binary") == checkout.ran("pip")


def test_a_failed_installation_is_explained_and_tried_again(checkout):
    checkout.failing = {"pip"}
    for _ in range(2):
        with pytest.raises(SystemExit, match="Could not install") as stopped:
            launcher.install(False)
    assert "network" not in str(stopped.value)
    assert len(checkout.ran("pip")) == 2


def test_what_another_python_left_behind_is_cleared(checkout, tmp_path):
    (tmp_path / "pyvenv.cfg").touch()
    launcher.make_venv()
    assert not checkout.ran("--clear")
    checkout.failing = {"-c"}
    launcher.make_venv()
    assert checkout.ran("--clear")


@pytest.mark.parametrize("changed", ["engine/core/state.py", "packaging/compilers.py", "ai/compiled/core-plain.so"])
def test_it_compiles_once_and_again_after_a_change(checkout, tmp_path, capsys, changed):
    for _ in range(2):
        launcher.main([])
    assert len(checkout.ran(launcher.COMPILER)) == 1
    add(tmp_path / changed)
    for _ in range(2):
        launcher.main([])
    assert len(checkout.ran(launcher.COMPILER)) == 2
    assert "not compiled" not in capsys.readouterr().err


def test_after_a_failed_build_it_plays_says_so_and_waits_for_a_reason_to_retry(checkout, monkeypatch, capsys):
    checkout.failing = {launcher.COMPILER}
    monkeypatch.setattr(launcher, "remedy", lambda: "get gcc")
    for _ in range(2):
        assert launcher.main(["hint"]) == 0
        assert "To try again, run: get gcc" in capsys.readouterr().err
    assert (len(checkout.ran(launcher.COMPILER)), len(checkout.ran("hint"))) == (1, 2)
    assert launcher.main(["compile"]) == 1
    checkout.failing = set()
    monkeypatch.setattr(launcher, "remedy", lambda: "gcc has come")
    for _ in range(2):
        launcher.main(["hint"])
    assert len(checkout.ran(launcher.COMPILER)) == 3
    assert "not compiled" not in capsys.readouterr().err


@pytest.mark.parametrize("other", [None, ["python3.14"]])
def test_an_unsuitable_python_installs_nothing(checkout, tmp_path, other):
    add(tmp_path / "packaging/supported.py", f"NEWEST_PYTHON = (3, 10)\nsuitable_python = lambda: {other}\n")
    if other:
        launcher.main(["hint", "a file"])
    else:
        with pytest.raises(SystemExit, match="Install Python"):
            launcher.main([])
    assert checkout.commands == ([[*other, str(tmp_path / "run.py"), "hint", "a file"]] if other else [])


def test_an_unsuitable_system_installs_nothing(checkout, tmp_path):
    add(tmp_path / "packaging/supported.py", "system_obstacle = lambda _: 'too old'\n")
    with pytest.raises(SystemExit, match="too old"):
        launcher.main([])
    assert not checkout.commands


def test_the_tests_run_on_every_core_unless_told_otherwise(checkout):
    launcher.main(["test", "-n", "0"])
    words = checkout.commands[-1]
    assert words[words.index("--numprocesses") + 1] == "logical"
    assert words[-2:] == ["-n", "0"]


def test_every_test_has_a_limit(pytestconfig):
    assert 0 < float(pytestconfig.getini("timeout")) < float(pytestconfig.getini("faulthandler_timeout"))
    assert pytestconfig.getini("faulthandler_exit_on_timeout")


@pytest.mark.skipif(os.name == "nt", reason="has no background jobs")
def test_children_hear_signals_although_the_tests_are_a_background_job(tmp_path):
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)
    child = "import signal as s, sys; sys.exit(s.SIG_IGN in map(s.getsignal, (s.SIGINT, s.SIGHUP)))"
    test = f"import subprocess, sys\ndef test(): subprocess.check_call([sys.executable, '-c', {child!r}])\n"
    (tmp_path / "test_child.py").write_text(test)

    def as_a_background_job():
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_IGN)

    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "pytest"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, preexec_fn=as_a_background_job)
    assert b"1 passed" in done.stdout
