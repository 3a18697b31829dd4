"""Somebody's own bot can spoil neither the arena's output nor its Ctrl-C."""

import json
import sys

import pytest

BOTS = """
import os, signal, subprocess, sys

def swallow():
    try:
        signal.raise_signal(signal.SIGINT)
    except:
        pass

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job is started with Ctrl-C ignored.

class Noisy:
    def __init__(self):
        subprocess.run([sys.executable, "-c", "print('child')"], timeout=60)
        os.write(1, b"raw")
        sys.__stdout__.write("buffered")
    def decide(self, view):
        return view.legal_actions()[0]

class Swallower:
    games = 0
    def __init__(self):
        Swallower.games += 1
    def decide(self, view):
        if Swallower.games == 3:
            swallow()
        return view.legal_actions()[0]

class Stuck:
    def decide(self, view):
        for _ in range(5):
            swallow()
        os._exit(7)

class Malformed:
    def decide(self, view):
        from engine.actions import ChooseLane
        return ChooseLane(7)
"""


@pytest.fixture
def arena(start, tmp_path):
    def play(bot, games=2, jobs=1):
        (tmp_path / f"{bot.partition(':')[0]}.py").write_text(BOTS)
        process = start("arena", "--players", f"{bot},random", "--games", games, "--jobs", jobs, "--json")
        out, err = process.communicate(timeout=120)
        return process.returncode, out.decode(), err.decode()

    return play


@pytest.mark.parametrize("jobs", [1, 2])
def test_all_that_a_bot_and_its_children_write_goes_to_standard_error(arena, jobs):
    status, out, err = arena("unruly:Noisy", jobs=jobs)
    assert status == 0 and json.loads(out)["games"] == 2
    assert err.count("child") == err.count("raw") == 2


def test_ctrl_c_stops_the_match_although_a_bot_catches_it(arena):
    status, out, _ = arena("unruly:Swallower", games=10)
    assert status == 130 and json.loads(out).items() >= {"games": 2, "interrupted": True}.items()


def test_a_second_ctrl_c_ends_a_bot_that_does_not_return(arena):
    status, _, err = arena("unruly:Stuck")
    assert status == 130 and "caught Ctrl-C" in err


def test_a_malformed_answer_is_explained(arena):
    status, _, err = arena("unruly:Malformed")
    assert status == 2 and "must be an engine.pieces.Lane, not 7" in err


@pytest.mark.parametrize("module", ["ai", "engine"])
def test_a_bot_named_like_one_of_our_packages_is_told_to_rename(arena, module):
    status, _, err = arena(f"{module}:Noisy")
    assert status == 2 and f"rename it, for instance to my_{module}.py" in err


def test_a_bot_named_like_a_module_of_python_too(run, tmp_path):
    (tmp_path / "random.py").write_text(BOTS)
    assert "my_random.py" in run("arena", "--players", "random:Noisy,random", "--games", 2).err
    assert sys.modules["random"].__file__ != str(tmp_path / "random.py")
