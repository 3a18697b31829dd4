"""The Python names that the manual shows. A program that uses them works in every later release.

A signature may grow by optional parameters at its end, and a dataclass by fields that have defaults.
"""

import inspect
import re
from importlib import import_module
from random import Random

import pytest

from tests.support.examples import ROOT

SIGNATURES = {
    "engine": {
        "Game": "record",
        "View": None,
        "Action": None,
        "parse_action": "text",
        "Edition": None,
        "Record": None,
        "Player": None,
        "load_edition": "source",
        "load_record": "path",
        "read_record": "data",
        "write_record": "record",
        "BadFileError": None,
        "IllegalActionError": "refusal",
        "UnreadableActionError": None,
    },
    "engine.actions": {
        "Deliver": "origin, destination, cards",
        "ChooseLane": "lane",
        "Step": "kind",
        "TakeCity": "city",
        "Keep": "mission",
        "TakeCard": "kind",
        "Start": "city",
        "Restock": "city",
        "Draw": "",
    },
    "engine.pieces": {"Cards": "road=0, rail=0, sea=0", "Good": None, "Kind": None, "Lane": None, "members": "cities"},
    "engine.setup": {"imagine": "view, rng"},
    "engine.generate": {"generate_edition": "seed, cities=None"},
    "ai": {
        "make_bot": "name, seed=0",
        "LEVELS": None,
        "BASELINES": None,
        "Bot": None,
        "Advice": "candidates",
        "Candidate": "action, value, plan",
        "UnknownBotError": None,
    },
    "ai.arena": {
        "play_match": "match, *jobs=None, *out=None, *resume=False, *progress=...",
        "Match": "edition, players, games, seed=0",
        "Result": "games, seconds, actions, players, reused, interrupted, error",
        "Standing": "name, win_rate, interval, mean_score, mean_lead, lead_interval, rating, turn_seconds_p95, tally",
        "ArenaError": None,
    },
}
"""A star marks a parameter that is given by keyword alone. None is for what is not called, or is called by pydantic."""

VIEW_METHODS = {
    "legal_actions": "",
    "refusal": "action",
    "preview": "action",
    "turns_left": "seat",
    "score": "seat",
    "free_demands": "city",
}
GAME_METHODS = {
    "new": "edition, players, deal",
    "play": "action",
    "view": "seat",
    "legal_actions": "",
    "scores": "",
    "winners": "",
    "record": "",
}
STATE_METHODS = {"copy": "", "legal_actions": "", "play": "action", "score": "seat", "view": "seat"}
BOT_METHODS = {"decide": "view"}


def written(parameter):
    star = "*" * (parameter.kind is parameter.KEYWORD_ONLY)
    if parameter.default is parameter.empty:
        return f"{star}{parameter.name}"
    return f"{star}{parameter.name}={'...' if callable(parameter.default) else repr(parameter.default)}"


def assert_accepts(function, released):
    now = [written(parameter) for parameter in inspect.signature(function).parameters.values()]
    then = released.split(", ") if released else []
    assert now[: len(then)] == then
    assert all("=" in added for added in now[len(then) :])


@pytest.fixture(scope="module")
def game():
    """Deal 7 on Europe, at its first turn."""
    from engine import Game, Player, load_edition

    game = Game.new(load_edition("europe"), [Player(name="Ada", control="human"), Player(name="Bo", control="x")], 7)
    for _ in range(4):
        game.play(game.legal_actions()[0])
    return game


@pytest.mark.parametrize(("module", "name"), [(module, name) for module in SIGNATURES for name in SIGNATURES[module]])
def test_a_name_is_there_with_its_signature(module, name):
    value = getattr(import_module(module), name)
    if SIGNATURES[module][name] is not None:
        assert_accepts(value, SIGNATURES[module][name])


def test_the_manual_lists_them_all():
    manual = (ROOT / "docs" / "developers" / "bots.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `([\w.]+)` \| (.*) \|$", manual.partition("## The public names")[2], re.MULTILINE))
    for module, names in SIGNATURES.items():
        assert set(names) <= set(re.findall(r"`(\w+)`", rows[module]))


def test_the_planner_keeps_its_calls_and_the_modules_of_its_types():
    assert_accepts(import_module("ai.goals.search").plan_goal, "view, goal")
    assert_accepts(import_module("ai.spending.search").best_spending, "game, seat")
    for module, name in (("goals.goal", "Goal"), ("goals.answer", "GoalPlan"), ("spending.answer", "Spending")):
        assert hasattr(import_module(f"ai.{module}"), name)


def test_methods_keep_their_signatures(game):
    from ai import make_bot
    from engine.setup import imagine

    view = game.view(0)
    owners = (view, VIEW_METHODS), (game, GAME_METHODS), (imagine(view, Random(0)), STATE_METHODS)
    for owner, methods in (*owners, (make_bot("greedy"), BOT_METHODS)):
        for name, released in methods.items():
            assert_accepts(getattr(owner, name), released)


def test_a_view_s_members_keep_their_meaning(game):
    view = game.view(0)
    board, delivery = view.board, view.legal_actions()[0]
    preview, score = view.preview(delivery), view.score(0)
    seen = {
        name: getattr(view, name)
        for name in (
            *("seat", "seats", "to_move", "round", "order", "hands", "markers", "posts", "city_cards"),
            *("display", "missions", "offer"),
        )
    }
    seen |= {
        "phase": view.phase.value,
        "cities": [view.levels[:3], view.cubes[:3], view.supply[:3], view.free_demands(0)],
        "tracks": [(track.id, track.length) for track in view.tracks],
        "board": [board.cities[0], board.city_index["paris"], board.missions[0].id, board.routes.distance[0][:4]],
        "delivery": str(delivery),
        "preview": [preview.steps, preview.bonus_steps, preview.upgrade],
        "score": [score.tracks, score.level3, score.city_cards, score.missions, score.total],
        "turns_left": view.turns_left(0),
        "refusals": [view.refusal(delivery), str(view.refusal(import_module("engine.actions").Draw()))],
    }
    assert seen == {
        "seat": 0,
        "seats": 2,
        "to_move": 0,
        "round": 1,
        "order": (0, 1),
        "hands": [(2, 1, 1), (1, 2, 1)],
        "markers": [(0, 0, 0), (0, 0, 0)],
        "posts": [(14, 3), (19, 4)],
        "city_cards": [(14,), (19,)],
        "display": (4, 3, 21, 5),
        "missions": (2,),
        "offer": (),
        "phase": "turn",
        "cities": [[1, 1, 1], [3, 3, 3], [1, 3, 1], [0, 2]],
        "tracks": [("engineers", 20), ("merchants", 20), ("envoys", 20)],
        "board": ["lisbon", 4, "iberia", [0, 1, 2, 2]],
        "delivery": "deliver bordeaux paris road",
        "preview": [(1, 0, 0), 2, None],
        "score": [0, 0, 2, 0, 2],
        "turns_left": 12,
        "refusals": [None, "a player who can deliver must deliver"],
    }


def test_a_game_and_its_record_keep_their_members(game):
    record = game.record()
    assert (game.edition.id, game.players[0].name, game.to_move) == ("europe", "Ada", 0)
    assert (record.format, record.version, record.deal.number, record.aids) == ("transport-empire-game", 1, 7, None)
    assert set(type(game.players[0]).model_fields) >= {"name", "control", "colour", "profile"}
    assert set(type(game.edition).model_fields) >= {
        *("id", "name", "atlas", "cities", "links", "tiles", "steps", "tracks", "missions", "points", "backdrop")
    }


def test_constants_and_errors_keep_their_values():
    import ai
    import engine
    from ai.arena import ArenaError
    from engine.pieces import Good, Kind, Lane

    assert ai.LEVELS == ("apprentice", "clerk", "merchant", "magnate", "tycoon")
    assert ai.BASELINES == ("random", "greedy", "instinct")
    assert [(each.name, each.value) for enum in (Good, Kind, Lane) for each in enum] == [
        *(("COAL", 0), ("TIMBER", 1), ("WOOL", 2), ("COPPER", 3)),
        *(("ROAD", 0), ("RAIL", 1), ("SEA", 2), ("UPPER", 0), ("LOWER", 1)),
    ]
    errors = engine.BadFileError, engine.IllegalActionError, engine.UnreadableActionError, ai.UnknownBotError
    assert all(issubclass(error, ValueError) for error in (*errors, ArenaError))
