"""The commands on a record whose cards are named as they come."""

import json

import pytest

from tests.support.examples import encoded
from tests.support.open_records import DEALT, OPEN, open_example


@pytest.fixture
def cut(tmp_path):
    """Write the open example's first so many actions to a file."""

    def cut(actions, then=()):
        (path := tmp_path / "table.tegame").write_bytes(encoded(open_example(actions, then)))
        return path

    return cut


def test_both_examples_replay_alike(run):
    named, dealt = run("replay", OPEN, DEALT, "--json").answers
    assert named == dealt and named["winners"]


def test_replay_says_what_is_due(run, cut):
    (turn_up,) = run("replay", cut(10), "--json").answers
    assert turn_up["to_move"] == 0 and len(turn_up["legal"]) == 17 and "turn-up lisbon" in turn_up["legal"]
    (show,) = run("replay", cut(-2), "--json").answers
    assert (show["to_move"], show["legal"], show["winners"]) == (1, [], [])
    assert "must name the unknown missions of seat 1 ('show MISSION')." in run("replay", cut(-2)).out


def test_a_card_seen_before_is_refused_with_the_place_and_the_cause(run, cut):
    ran = run("replay", cut(10, ["turn-up riga"]))
    assert ran.status == 2 and "action 11, 'turn-up riga': the card of riga has been seen before" in ran.err


@pytest.mark.parametrize("command", [["hint"], ["plan", "--goal", "post:paris"]])
@pytest.mark.parametrize(("actions", "due"), [(0, "'offer MISSION MISSION'"), (10, "'turn-up"), (-1, "'show")])
def test_advice_waits_for_the_card_that_is_due(run, cut, command, actions, due):
    ran = run(command[0], cut(actions), *command[1:])
    assert (ran.status, ran.out) == (2, "") and due in ran.err


def test_a_seat_whose_missions_are_named_gets_the_hints_of_the_dealt_game(run, cut, tmp_path):
    dealt = json.loads(DEALT.read_bytes())
    for named, actions in ((1, 0), (11, 9)):
        (tmp_path / "dealt.tegame").write_bytes(encoded(dealt | {"actions": dealt["actions"][:actions]}))
        ran = run("hint", cut(named), "--level", "instinct", "--json")
        assert ran.status == 0 and ran == run("hint", "dealt.tegame", "--level", "instinct", "--json")


def test_a_hint_says_that_it_leaves_unknown_missions_out(run, cut):
    ran = run("hint", cut(16), "--level", "instinct", "--json")
    assert ran.answers[0]["action"].startswith("deliver") and "does not know all missions of seat 1" in ran.err


def test_a_real_table_is_not_hosted(run, cut):
    ran = run("host", "--resume", "--out", cut(20))
    assert ran.status == 2 and "real table" in ran.err


def test_an_unfinished_set_up_is_refused_since_its_deal_is_made_up(run, tmp_path):
    (tmp_path / "set-up.tegame").write_bytes(encoded(open_example(0) | {"setting_up": ["cities[6]"]}))
    ran = run("replay", "set-up.tegame")
    assert ran.status == 2 and "set-up at a real table is not finished" in ran.err


def test_entries_that_wait_for_a_correction_are_left_out_with_a_warning(run, tmp_path):
    (tmp_path / "stuck.tegame").write_bytes(encoded(open_example(4) | {"pending": [[2, ["start paris"]]]}))
    ran = run("replay", "stuck.tegame", "--json")
    assert ran.answers[0]["to_move"] == 2 and "wait for a correction" in ran.err


def test_the_review_grades_known_choices_and_its_text_names_no_offer(run, cut):
    ran = run("review", cut(4), "--json")
    assert [(turn["index"], turn["played"]) for turn in ran.answers[0]["turns"]] == [(1, ["keep coalfields"])]
    assert "co" not in "".join(line for line in run("review", cut(4)).out.splitlines() if "keep" in line)


@pytest.mark.parametrize("actions", [0, 10, -2])
def test_a_picture_is_drawn_while_a_card_is_due(run, cut, tmp_path, qapp, actions):
    assert run("picture", cut(actions), "table.png", "--size", "900x480").status == 0
    assert (tmp_path / "table.png").read_bytes().startswith(b"\x89PNG")
