"""The commands, flags and JSON fields that the manual shows. Taking one away needs an upgrade step in the changelog."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from desktop.cli import main
from desktop.cli.arguments import parse
from engine.table_rules import TableRule
from tests.support.examples import ROOT, encoded, example

COMMON = {"seed": 0, "json": False}
LINES = {
    "replay a": {"files": ["a"], "json": False},
    "replay a - --json": {"files": ["a", "-"], "json": True},
    "hint a": {"file": "a", "level": "tycoon", **COMMON},
    "hint a --level greedy --seed 3 --json": {"level": "greedy", "seed": 3, "json": True},
    "review a": {"file": "a", "json": False},
    "review a --json": {"json": True},
    "plan a --goal post:paris": {"file": "a", "goal": "post:paris", "json": False},
    "arena --players a,b --games 2 --rules full_rail": {"rules": {TableRule.FULL_RAIL}},
    "check-map e --balance --rules full_rail": {"rules": {TableRule.FULL_RAIL}},
    "host --players guest,clerk": {"edition": "europe-2", "rules": set(), "hints": False, "out": None, "resume": False},
    "host --listen l --port 0 --address a:1 --edition e --rules full_rail --hints --out f --resume --json": {
        **{"players": None, "listen": "l", "port": 0, "address": "a:1", "edition": "e"},
        **{"rules": {TableRule.FULL_RAIL}, "hints": True, "out": Path("f"), "resume": True, "json": True},
    },
    "join i --bot greedy": {"invitation": "i", "bot": "greedy", "name": None, "out": None, "resume": False, **COMMON},
    "join i --bot m:C --out f --resume --name N --seed 3 --json": {
        **{"bot": "m:C", "out": Path("f"), "resume": True, "name": "N", "seed": 3, "json": True}
    },
    "progress --json": {"json": True},
    "arena --players a,b --games 2": {"edition": "europe-2", "jobs": None, "out": None, "resume": False, **COMMON},
    "arena --players a,m:C --games 2 --seed 3 --edition e --jobs 4 --out d --resume --json": {
        **{"players": ("a", "m:C"), "games": 2, "seed": 3, "edition": "e", "jobs": 4},
        **{"out": Path("d"), "resume": True, "json": True},
    },
    "check-map e": {"edition": "e", "balance": False, "deals": 1000, "level_games": 40, "jobs": None, **COMMON},
    "check-map e --balance --deals 5 --level-games 0 --jobs 4 --seed 3 --json": {
        **{"balance": True, "deals": 5, "level_games": 0, "jobs": 4, "seed": 3, "json": True}
    },
    "picture a b.png": {"file": "a", "out": Path("b.png"), "size": (1366, 768), "language": "en", "json": False},
    "picture a b.png --size 800x600 --language cs --json": {"size": (800, 600), "language": "cs", "json": True},
    "self-test": {"json": False},
    "self-test --json": {"json": True},
}
TRAINING_FLAGS = ("--lessons", "--editions", "--start", "--rate", "--seed", "--out", "--continue")


@pytest.mark.parametrize(("line", "meaning"), LINES.items())
def test_a_command_line_keeps_its_meaning(line, meaning):
    given = vars(parse(line.split()))
    assert given["command"] == line.split()[0]
    assert {name: given[name] for name in meaning} == meaning


def test_the_window_opens_with_or_without_a_file():
    assert (parse([]).command, parse([]).file) == (None, None)
    assert (parse([__file__]).command, parse([__file__]).file) == (None, Path(__file__))


@pytest.mark.parametrize(("flag", "word"), [("--version", "Transport Empire"), ("--help", "self-test")])
def test_the_program_s_own_flags(flag, word, capsys):
    with pytest.raises(SystemExit) as stopped:
        parse([flag])
    assert stopped.value.code == 0
    assert word in capsys.readouterr().out


def test_training_keeps_its_flags():
    command = [sys.executable, "-m", "ai.training", "--help"]
    shown = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True, timeout=120).stdout
    assert [flag for flag in TRAINING_FLAGS if f"{flag} " not in shown] == []


def fields(value, path=""):
    """The path of every field, with the first entry standing for a list."""
    if isinstance(value, list) and value:
        yield from fields(value[0], path)
    elif isinstance(value, dict):
        for name, entry in value.items():
            yield f"{path}{name}"
            yield from fields(entry, f"{path}{name}.")


@pytest.mark.parametrize(
    ("line", "released"),
    [
        (
            "replay FILE",
            "to_move legal winners hands.road hands.rail hands.sea scores.tracks scores.level3 scores.city_cards "
            "scores.missions scores.total",
        ),
        ("hint FILE --level greedy", "action candidates.action candidates.value candidates.plan"),
        ("hint FILE", "candidates.win_chance candidates.lead"),
        ("plan TURN --goal track:road", "goal status turns proved plan proved_without_luck"),
        (
            "progress",
            "profiles.id profiles.name profiles.rating profiles.games profiles.rated profiles.wins "
            "profiles.next_opponent",
        ),
        (
            "review FILE",
            "turns.index turns.seat turns.played turns.best turns.loss turns.lost_points turns.grade turns.win_chances",
        ),
        (
            "arena --players random,random --games 2 --jobs 1",
            "edition rules seed games actions seconds reused interrupted error players.name players.win_rate "
            "players.interval players.mean_score players.mean_lead players.lead_interval players.rating "
            "players.turn_seconds_p95 players.tally",
        ),
        (
            "check-map europe --balance --deals 1 --level-games 0 --jobs 1",
            "ok problems warnings balance.tables balance.tracks balance.missions balance.levels balance.aims.aim "
            "balance.aims.met balance.aims.measured balance.trained",
        ),
    ],
)
def test_json_keeps_its_fields(line, released, tmp_path, capsys):
    files = {"FILE": tmp_path / "start.tegame", "TURN": tmp_path / "turn.tegame"}
    for file, count in zip(files.values(), (1, 4), strict=True):
        file.write_bytes(encoded(example(actions=count)))
    assert main([str(files.get(word, word)) for word in line.split()] + ["--json"]) == 0
    assert set(released.split()) - set(fields(json.loads(capsys.readouterr().out))) == set()
