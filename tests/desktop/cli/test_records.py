"""`replay` and `hint`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from engine.formats.files import RECORD_BYTES
from tests.support.examples import EXAMPLES, GAMES, ROOT, encoded, example, expected


@pytest.fixture
def opening(tmp_path):
    path = tmp_path / "opening.tegame"
    path.write_bytes(encoded(example(actions=4)))
    return path


def test_replay_answers_each_file_and_goes_on_after_a_bad_one(run):
    bad = EXAMPLES / "illegal" / "overpaid.tegame"
    ran = run("replay", "--json", bad, "missing.tegame", *(EXAMPLES / f"{name}.tegame" for name in GAMES))
    assert ran.status == 2
    assert ran.answers == [expected(name)[-1] for name in GAMES]
    assert f"{bad}: action 7, 'deliver paris copenhagen road+rail': overpaid" in ran.err
    assert "missing.tegame: there is no such file" in ran.err


def test_replay_words_a_position_for_people(run, opening):
    ran = run("replay", opening)
    assert ran.status == 0
    assert "4 actions, round 1" in ran.out
    assert all(f"  {action}\n" in ran.out for action in expected("europe-2-players")[4]["legal"])
    assert "Player 3 wins." in run("replay", EXAMPLES / "test-land-1.tegame").out


def test_bad_lines_are_answered_in_their_place(run):
    good = encoded(example(actions=3))
    lines = [
        good,
        b"{",
        b"",
        b"\xff",
        b" " * (RECORD_BYTES + 50) + good,
        encoded(example() | {"actions": ["draw"]}),
        good,
    ]
    ran = run("replay", "-", "--json", stdin=b"\r\n".join(lines))
    assert ran.status == 2
    first, *errors, last = ran.answers
    assert first == last == expected("europe-2-players")[3]
    wanted = ["line 2: ", "UTF-8", "5 MB", "line 6: action 1, 'draw'"]
    assert all(words in error["error"] for words, error in zip(wanted, errors, strict=True))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_standard_input_as_a_windows_shell_sends_it(run, encoding):
    text = "".join(json.dumps(example(actions=count)) + "\r\n" for count in range(3))
    ran = run("replay", "-", "--json", stdin=text.encode(encoding))
    assert (ran.status, ran.answers) == (0, expected("europe-2-players")[:3])


def test_each_line_is_answered_before_the_next_is_read(start):
    process = start("replay", "-", "--json")
    for count in (0, 5):
        process.stdin.write(encoded(example(actions=count)) + b"\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline()) == expected("europe-2-players")[count]
    process.stdin.close()
    assert process.wait() == 0


def test_names_cannot_command_or_crash_a_plain_terminal(start, tmp_path):
    record = example()
    record["players"][0]["name"] = "Žofie\x1b[2J\n\ud83d"
    record["players"][1]["name"] = "x" * 1000
    (tmp_path / "names.tegame").write_bytes(encoded(record))
    process = start("replay", "names.tegame", PYTHONIOENCODING="ascii")
    out, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert rb"\u017dofie\x1b[2J\n" in out
    assert all(line.isprintable() and len(line) < 120 for line in out.decode("ascii").splitlines())


def test_a_reader_that_leaves_early_causes_no_traceback(start, opening):
    process = start("replay", opening)
    process.stdout.close()
    assert process.stderr.read() == b""


def test_hint_gives_a_legal_action_and_ranked_plans(run, opening):
    (hint,) = run("hint", opening, "--level", " Greedy", "--json").answers
    assert hint["action"] in expected("europe-2-players")[4]["legal"]
    assert hint["action"] == hint["candidates"][0]["action"]
    assert all(each["plan"][0] == each["action"] for each in hint["candidates"])
    values = [each["value"] for each in hint["candidates"]]
    assert values == sorted(values, reverse=True)
    assert f"greedy plays: {hint['action']}\n" in run("hint", opening, "--level", "greedy").out


def test_hint_is_the_same_in_every_process(start, opening):
    processes = [start("hint", opening, "--json", "--seed", 3, PYTHONHASHSEED=salt) for salt in "12"]
    one, other = (json.loads(process.communicate()[0]) for process in processes)
    assert one == other


def test_a_finished_game_is_bad_input_for_hint(run):
    ran = run("hint", EXAMPLES / "test-land-1.tegame")
    assert (ran.status, ran.out) == (2, "")
    assert "test-land-1.tegame: the game is over" in ran.err
    lines = run(
        "hint", "-", "--json", "--level", "random", stdin=encoded(example()) + b"\n" + encoded(example(actions=0))
    )
    assert lines.status == 2
    assert [next(iter(answer)) for answer in lines.answers] == ["error", "action"]


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="writes to /dev/full")
def test_a_full_disk_under_the_output_causes_no_traceback(opening):
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "desktop.cli", "replay", opening]
        done = subprocess.run(command, cwd=ROOT, stdout=full, stderr=subprocess.PIPE, timeout=120)
    assert done.returncode == 1 and done.stderr.count(b"\n") == 1 and b"stopped by the system" in done.stderr


def test_a_solver_that_cannot_load_is_named_in_one_line(start, opening, tmp_path):
    (tmp_path / "ortools.py").write_text("raise ImportError('DLL load failed')")
    process = start("hint", opening, PYTHONPATH=os.pathsep.join([str(tmp_path), str(ROOT)]))
    _, err = process.communicate(timeout=120)
    assert process.returncode == 1 and err.count(b"\n") == 1 and b"DLL load failed" in err
