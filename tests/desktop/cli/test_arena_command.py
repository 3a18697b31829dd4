import json
import os
import re
import signal
import subprocess
import sys
from importlib import import_module

import pytest

from engine import Game, load_record
from tests.support.examples import ROOT

GUESTS = """
import collections, os, random, sys, time

class Dice:
    def __init__(self):
        self.tally = collections.Counter(turns=4, proved=1, unplanned=2)
    def decide(self, view):
        print("thinking aloud")
        return str(random.choice(view.legal_actions())).upper()

class Faulty:
    def decide(self, view):
        return self.answer() if view.round == 2 else view.legal_actions()[0]

class Raises(Faulty):
    answer = lambda self: 1 / 0
class Exits(Faulty):
    answer = lambda self: sys.exit(0)
class Cheats(Faulty):
    answer = lambda self: "step road"
class Silent(Faulty):
    answer = lambda self: None
class Dies(Faulty):
    answer = lambda self: os._exit(7)

class Stalls:
    games = 0
    def __init__(self):
        Stalls.games += 1
    def decide(self, view):
        if Stalls.games == 4:
            os.write(2, b"stalled\\n")
            time.sleep(600)
        return view.legal_actions()[0]
"""
MANUAL = (ROOT / "docs" / "developers" / "bots.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def guests(tmp_path):
    (tmp_path / "guests.py").write_text(GUESTS)
    yield
    sys.modules.pop("guests", None)


def test_json_has_the_promised_fields(run):
    (result,) = run("arena", "--players", "Random, random,random", "--games", 4, "--jobs", 1, "--json").answers
    assert result["games"] == 6
    assert result["actions"] > 6 * 36
    assert result["seconds"] >= 0
    assert sum(player["win_rate"] for player in result["players"]) == pytest.approx(1)
    for player in result["players"]:
        assert player["name"] == "random"
        assert player["interval"][0] <= player["win_rate"] <= player["interval"][1]
        assert player["mean_score"] > 0
        assert player["turn_seconds_p95"] >= 0


def test_a_seed_gives_the_same_games_on_any_number_of_cores(run, tmp_path):
    kept = []
    for jobs, seed in ((1, 5), (3, 5), (1, 6)):
        out = tmp_path / f"{jobs}-{seed}"
        ran = run(
            "arena",
            "--players",
            "guests:Dice,random",
            "--games",
            6,
            "--json",
            "--jobs",
            jobs,
            "--seed",
            seed,
            "--out",
            out,
        )
        dice = ran.answers[0]["players"][0]
        assert dice["tally"] == {"turns": 24, "proved": 6, "unplanned": 12}
        kept.append(([path.read_bytes() for path in sorted(out.iterdir())], dice | {"turn_seconds_p95": None}))
    assert kept[0] == kept[1]
    assert not set(kept[0][0]) & set(kept[2][0])


def test_the_table_shows_the_shares_of_plans(run):
    *_, heading, dice, other = run(
        "arena", "--players", "guests:Dice,random", "--games", 2, "--jobs", 1
    ).out.splitlines()
    assert re.search("Wins.*Lead.*Rating.*Proved +No plan$", heading)
    assert dice.split()[-2:] == ["50.0%", "50.0%"]
    assert other.split()[-2:] == ["-", "-"]


@pytest.mark.parametrize(
    ("bot", "jobs", "words"),
    [
        ("Raises", 1, r"ZeroDivisionError.*guests\.py, line \d+"),
        ("Exits", 1, "SystemExit"),
        ("Silent", 1, "answered None, which is not an action"),
        ("Cheats", 2, "illegal action 'step road': the choice now is"),
    ],
)
def test_a_bot_that_fails_is_named_and_its_game_is_kept(run, tmp_path, bot, jobs, words):
    ran = run("arena", "--players", f"random,guests:{bot}", "--games", 4, "--jobs", jobs)
    assert ran.status == 2
    assert re.search(f"player 2, guests:{bot}, .*{words}", ran.err)
    (path,) = tmp_path.glob("*-failed.tegame")
    assert path.name in ran.err
    game = Game(load_record(path))
    assert (game.players[game.to_move].control, game.view(None).round) == (f"guests:{bot}", 2)


def test_a_process_that_dies_does_not_hang_the_match(run):
    ran = run("arena", "--players", "random,guests:Dies", "--games", 4, "--jobs", 2)
    assert ran.status == 2
    assert "status 7" in ran.err


@pytest.mark.skipif(os.name == "nt", reason="sends a signal to a process group")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_gives_the_results_so_far(start, tmp_path, jobs):
    process = start(
        "arena", "--players", "guests:Stalls,random", "--games", 100, "--jobs", jobs, "--json", "--out", "o"
    )
    for _ in range(jobs):
        while (line := process.stderr.readline()) and not line.endswith(b"stalled\n"):
            pass
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate()
    assert process.returncode == 130
    assert json.loads(out)["games"] == len(list((tmp_path / "o").iterdir())) == 3 * jobs
    assert b"Traceback" not in err


def test_the_workers_end_when_the_match_is_killed(start):
    """They hold the same standard error, so the pipe closes only when they have ended too."""
    process = start("arena", "--players", "guests:Stalls,random", "--games", 100, "--jobs", 2)
    for _ in range(2):
        while (line := process.stderr.readline()) and not line.endswith(b"stalled\n"):
            pass
    assert process.poll() is None
    process.kill()
    process.communicate(timeout=120)


def test_the_manuals_bot_beats_random(run, tmp_path):
    (tmp_path / "thrifty.py").write_text(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[0])
    command = re.search(r"^transport-empire (arena .*)$", MANUAL, re.MULTILINE)[1]
    (result,) = run(*command.split(), "--jobs", 1, "--json").answers
    assert result["players"][0]["interval"][0] > 0.5


def test_the_manuals_game_loop_runs():
    script = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert re.fullmatch(r"\[\d+, \d+\] \d+ bytes\n", done.stdout)


def test_the_manual_lists_the_public_names():
    rows = re.findall(r"^\| `((?:engine|ai)[\w.]*)` \| (.*) \|$", MANUAL, re.MULTILINE)
    assert len(rows) >= 3
    for module_name, cell in rows:
        module, names = import_module(module_name), set(re.findall(r"\w+", cell))
        assert names <= set(vars(module))
        assert names == set(getattr(module, "__all__", names))
