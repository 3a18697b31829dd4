"""`--rules`, and the bots and the coach under table rules."""

import pytest

from ai import BASELINES, LEVELS
from engine import Game, load_record
from tests.support.examples import encoded, example, replayed

ALL = "shortest_route,full_rail,four_turns,free_start,open_missions"


def test_a_match_is_played_and_kept_under_its_rules(run, tmp_path):
    players = ",".join(["greedy", "instinct", "random", "random", "random"])
    ran = run("arena", "--players", players, "--games", 1, "--jobs", 2, "--rules", ALL.upper(), "--out", "o", "--json")
    assert ran.answers[0]["rules"] == ALL.split(",")
    for path in (tmp_path / "o").iterdir():
        game = Game(load_record(path))
        assert game.rules == set(ALL.split(","))
        assert sum(str(move.action).split()[0] in ("deliver", "draw", "restock") for move in game.moves) == 60
    assert len(list((tmp_path / "o").iterdir())) == 5


def test_a_match_is_not_resumed_from_games_under_other_rules(run):
    match = "arena", "--players", "random,random", "--games", 2, "--jobs", 1, "--out", "o", "--resume", "--json"
    reused = [run(*match, "--rules", rules).answers[0]["reused"] for rules in ("", "full_rail", "full_rail")]
    assert reused == [0, 0, 2]


def test_the_balance_is_measured_under_the_rules(run):
    command = "check-map", "europe", "--balance", "--deals", 2, "--level-games", 0, "--jobs", 1, "--json"
    standard, longer = (
        run(*command, *more).answers[0]["balance"]["tables"] for more in ([], ["--rules", "four_turns"])
    )
    assert longer[-1]["mean_score"] > 1.15 * standard[-1]["mean_score"]
    assert longer[0] == standard[0]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("arena --players random,random --games 2 --rules full_rail,open_mission", "did you mean 'open_missions'?"),
        ("check-map europe --balance --rules x", "use one of shortest_route, full_rail"),
        ("check-map europe --rules full_rail", "--rules needs --balance"),
    ],
)
def test_a_bad_rule_is_bad_input(run, line, told):
    ran = run(*line.split())
    assert ran.status == 2
    assert told in ran.err


@pytest.mark.parametrize("level", LEVELS + BASELINES)
def test_every_candidate_of_a_hint_is_legal_under_the_rules(run, level):
    starts = [span.start for span in replayed(example("all-table-rules")).turn_spans()]
    lines = b"\n".join(encoded(example("all-table-rules", start)) for start in starts[5::9])
    positions, hints = (
        run(*command, "-", "--json", stdin=lines) for command in (["replay"], ["hint", "--level", level])
    )
    assert len(hints.answers) > 1
    for position, hint in zip(positions.answers, hints.answers, strict=True):
        assert {candidate["action"] for candidate in hint["candidates"]} <= set(position["legal"])


def test_a_review_offers_only_moves_that_the_rules_allow(run, tmp_path):
    (tmp_path / "game.tegame").write_bytes(encoded(example("all-table-rules", 22)))
    turns = run("review", "game.tegame", "--json").answers[0]["turns"]
    assert any(turn["best"] != turn["played"] and turn["best"][0].startswith("deliver") for turn in turns)
    for turn in turns:
        game = replayed(example("all-table-rules", turn["index"]))
        for action in turn["best"]:
            game.play(action)
