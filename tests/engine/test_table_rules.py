"""Each table rule by itself, its refusals, and its place in a record. The reference and the properties mix them."""

import json

import pytest

from engine import BadFileError, Game, Player, load_edition, parse_action, read_record, write_record
from engine.events import MissionKept
from engine.formats.files import read_edition
from engine.refusals import Rule
from engine.routes import covering
from engine.setup import set_up, shuffle
from engine.table_rules import BY_THE_SUMMARY
from tests.support.examples import encoded, example

PLAYERS = [Player(name="Ada", control="human")] * 5


def on_a_line(rules, hand):
    """A turn from c0, on a line of nine cities that all want its coal. The ports are c0 and c4."""
    data = load_edition("europe").model_dump(exclude_none=True)
    face = {"supply": "wool", "cubes": 2, "demands": ["coal", "timber"]}
    data |= {
        "cities": [{"id": f"c{number}", "port": number in (0, 4)} for number in range(9)],
        "links": [[f"c{number}", f"c{number + 1}"] for number in range(8)],
        "tiles": [{"level1": face, "level2": face}] * 9,
        "missions": [{"id": f"m{number}", "counts": "upgrades", "points": [0]} for number in range(10)],
    }
    board = read_edition(encoded(data)).board.under(frozenset(rules))
    state = set_up(board, 2, shuffle(board, 0))
    while not state.round:
        state.play(state.legal_actions()[0])
    state.posts[0], state.present[0], state.supply[0], state.hands[0] = (0,), 1, 0, hand
    return state.view(0)


@pytest.mark.parametrize(
    ("stretches", "payments"),
    [((1, 0, 0), ["road"]), ((3, 0, 0), ["road+road+road", "road+rail"]), ((1, 1, 1), ["road+road+sea"])],
)
def test_a_full_rail_card_covers_each_stretch_exactly(stretches, payments):
    assert [cards.text for cards in covering(*stretches, full_rail=True)] == payments


@pytest.mark.parametrize(
    ("rule", "text", "broken"),
    [
        ("shortest_route", "deliver c0 c4 rail+rail", Rule.LAND_DETOUR),
        ("shortest_route", "deliver c0 c3 road+rail", Rule.LAND_DETOUR),
        ("full_rail", "deliver c0 c1 rail", Rule.RAIL_NOT_FULL),
        ("full_rail", "deliver c0 c3 rail+rail", Rule.RAIL_NOT_FULL),
        ("full_rail", "deliver c0 c5 rail+sea", Rule.RAIL_NOT_FULL),
    ],
)
def test_what_a_rule_forbids_is_refused_by_name(rule, text, broken):
    action = parse_action(text)
    assert on_a_line([], (2, 2, 1)).refusal(action) is None
    assert on_a_line([rule], (2, 2, 1)).refusal(action).rule is broken


def test_a_city_out_of_reach_says_which_rule_keeps_it_so():
    assert on_a_line(["full_rail"], (0, 2, 0)).pair_refusal(0, 3).rule is Rule.NO_EXACT_PAYMENT
    assert on_a_line(["full_rail"], (0, 1, 0)).pair_refusal(0, 3).rule is Rule.OUT_OF_REACH
    refused = on_a_line(["shortest_route"], (0, 2, 0)).pair_refusal(0, 4)
    assert (refused.rule, refused.by_sea, refused.needed) == (Rule.OUT_OF_REACH, True, 0)


@pytest.mark.parametrize("public", [False, True])
def test_a_kept_mission_shows_only_under_open_missions(public):
    game = Game.new(load_edition("europe"), PLAYERS, 1, ["open_missions"] * public)
    kept = game.view(0).offer[0]
    assert game.play(game.legal_actions()[0]).events == (MissionKept(0, kept if public else None),)
    assert game.view(1).known_missions(0) == game.view(None).known_missions(0) == (kept,) * public
    assert set(game.view(1).pile) == {-1}


@pytest.mark.parametrize(("rules", "version"), [((), 1), (BY_THE_SUMMARY, 2)])
def test_only_a_game_with_table_rules_needs_version_2(rules, version):
    game = Game.new(load_edition("europe"), PLAYERS, 1, rules)
    data = json.loads(write_record(game.record()))
    assert data["version"] == game.record().version == version
    assert data.get("rules") == (["shortest_route", "full_rail", "four_turns", "free_start"] if rules else None)
    for stated in (1, 2):
        again = read_record(encoded(data | {"version": stated}))
        assert Game(again).rules == set(rules)
        assert json.loads(write_record(again)) == data


def test_names_are_read_in_any_case_and_an_unknown_one_gets_the_nearest():
    record = example(actions=0) | {"version": 2}
    assert Game(read_record(encoded(record | {"rules": [" Full_Rail", "full_rail"]}))).rules == {"full_rail"}
    with pytest.raises(BadFileError, match=r'rules\[1\]: "full-rails" .* did you mean "full_rail"'):
        read_record(encoded(record | {"rules": ["free_start", "full-rails"]}))
    with pytest.raises(BadFileError, match="rules: expected a list"):
        read_record(encoded(record | {"rules": "full_rail"}))
    with pytest.raises(ValueError, match="did you mean 'four_turns'"):
        Game.new(load_edition("europe"), PLAYERS, 1, ["fourturns"])
