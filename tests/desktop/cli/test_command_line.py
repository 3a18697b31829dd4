"""Arguments, start-up, and the commands that need Qt."""

import struct
import sys

import pytest

from desktop.cli import main, system
from tests.support.examples import EXAMPLES, encoded, example

GAME = EXAMPLES / "test-land-1.tegame"
on_linux = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="only Linux can lack these")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("replya x", "did you mean 'replay'?"),
        ("lost.tegame", "lost.tegame: no such file"),
        ("replay", "FILE"),
        ("hint GAME --level tycon", "did you mean 'tycoon'?"),
        ("hint GAME --level os:system", "there is no level"),
        ("hint GAME --seed x", "--seed: 'x' is not a whole number"),
        ("arena --players random --games 2", "2 to 5 players, not 1"),
        ("arena --players random,gredy --games 2", "did you mean 'greedy'?"),
        ("arena --players random,random --games 0", "--games"),
        ("arena --players random,random --games 2 --jobs 0", "--jobs"),
        ("arena --players random,random --games 2 --edition eurpe", 'did you mean "europe"?'),
        ("arena --players random,random --games 2 --edition GAME", "not an edition"),
        ("arena --players random,random --games 2 --out GAME", "not a folder"),
        ("arena --players random,random --games 2 --resume", "--resume needs --out"),
        ("arena --players random,absent:Bot --games 2", "No module named 'absent'"),
        ("arena --players random,random:Randon --games 2", "did you mean 'Random'?"),
        ("arena --players random,random:Random --games 2", "no method decide"),
        ("picture GAME out.png --size 0x0", "like 1366x768"),
        ("picture GAME out.png --language de", "'de'"),
        ("picture GAME GAME", "must end in .png"),
        ("picture lost.tegame out.png", "lost.tegame: there is no such file"),
    ],
)
def test_bad_input_is_explained(run, arguments, words):
    ran = run(*(GAME if word == "GAME" else word for word in arguments.split()))
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err


def test_a_windowed_program_needs_no_streams(monkeypatch):
    """As PyInstaller and pythonw start it on Windows."""
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    commands = (
        ["replay", "-", str(GAME)],
        ["arena", "--players", "random,random", "--games", "2", "--jobs", "1"],
        ["x"],
    )
    statuses = [main(command) for command in commands]
    sys.stdout.close()
    sys.stderr.close()
    assert statuses == [0, 0, 2]


def test_a_windowed_program_leaves_a_missing_file_to_the_window(monkeypatch, tmp_path):
    opened = []
    monkeypatch.setattr(sys, "__stderr__", None)
    monkeypatch.setattr(system, "obstacle", lambda window: None)
    monkeypatch.setattr("desktop.shell.app.run", lambda file: opened.append(file) or 0)
    assert main([str(tmp_path / "gone.tegame")]) == 0
    assert opened == [tmp_path / "gone.tegame"]


def test_help_lists_the_commands(run, capsys):
    with pytest.raises(SystemExit, match="0"):
        run("--help")
    out = capsys.readouterr().out
    assert all(command in out for command in ("[FILE]", "replay", "hint", "arena", "picture", "self-test"))


@pytest.mark.parametrize(
    "arguments", ["replay -", "hint - --level apprentice", "arena --players random,greedy --games 2 --jobs 1"]
)
def test_qt_stays_unloaded(start, arguments):
    process = start(*arguments.split(), PYTHONPROFILEIMPORTTIME="1")
    _, imports = process.communicate(encoded(example(actions=4)))
    assert process.returncode == 0
    assert b"engine.state" in imports
    assert b"PySide6" not in imports


@on_linux
def test_a_missing_display_is_explained(start):
    process = start(DISPLAY=None, WAYLAND_DISPLAY=None, QT_QPA_PLATFORM=None)
    _, err = process.communicate()
    assert process.returncode == 1
    assert b"there is no display" in err


@on_linux
def test_missing_libraries_come_with_the_command_that_installs_them(run, monkeypatch):
    monkeypatch.setattr(system, "_loads", lambda library: library not in ("libEGL.so.1", "libxcb-icccm.so.4"))
    assert run("self-test").err.endswith("sudo apt-get install libegl1\n")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert run().err.endswith("sudo apt-get install libegl1 libxcb-icccm4\n")


def test_picture_needs_no_display(start, tmp_path):
    process = start("picture", GAME, "out.png", "--size", "900x600", DISPLAY=None, QT_QPA_PLATFORM=None)
    _, err = process.communicate()
    assert process.returncode == 0, err
    assert struct.unpack(">II", (tmp_path / "out.png").read_bytes()[16:24]) == (900, 600)
