"""The soonest way to a goal. `tests/trials/solver.py` makes the same comparisons on many more games."""

import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from ai.goals import area, search
from ai.goals.answer import GoalPlan, GoalStatus
from ai.goals.goal import BadGoalError, parse_goal
from ai.goals.search import plan_goal
from engine import Player
from engine.game import Game
from engine.generate import generate_edition
from engine.missions import Counts, Mission
from engine.pieces import BLANK, Reward, Space
from engine.setup import imagine
from tests.support.examples import ROOT, example, replayed
from tests.support.exhaustive import follow_plan, soonest
from tests.support.games import small_game, turn_starts
from tests.support.play import turn_ends
from tests.support.solver_checks import check_goals, check_nothing_left_out


def plan(view, goal, *work):
    return plan_goal(view, parse_goal(goal), *work)


def start(name="europe-2-players", turn=0):
    return turn_starts(replayed(example(name)))[turn]


def with_tracks_of(view, space, length):
    """Every track is one section of this space."""
    lanes = ((space,) * length,) * 2
    opens = (True, *[False] * (length - 1))
    view.tracks = (replace(view.tracks[0], lanes=lanes, section=(0,) * length, opens=opens, length=length),) * 3
    return view


def test_the_answers_equal_brute_force():
    seen = Counter()
    for seed in (3, 5, 9, 10, 17, 19, 22, 29):
        rng = Random(seed)
        seen += check_goals(rng.choice(turn_starts(small_game(seed))), rng, 2, 2500)
    assert set(seen) >= {"0 turns", "1 turns", "2 turns", "3 turns", "no way", "Draw", "Restock", "TakeCard"}


@pytest.mark.parametrize("seed", range(1, 9))
def test_the_model_allows_random_play_to_the_end_with_the_same_hands(seed):
    game = small_game(seed)
    check_nothing_left_out(turn_starts(game)[len(game.players) + seed % 2], Random(seed), luck=seed > 4)


@pytest.mark.parametrize("counts", list(Counts))
@pytest.mark.parametrize("falls", [False, True])
def test_each_kind_of_mission_equals_brute_force(counts, falls, monkeypatch):
    view = turn_starts(small_game(11))[0]
    number = view.missions[0]
    missions = list(view.board.missions)
    good = view.face(view.posts[view.mover][0]).supply
    missions[number] = Mission("wanted", counts, (), cities=0b101101101, good=good)
    monkeypatch.setattr(view.board, "missions", missions)
    monkeypatch.setitem(view.board.mission_index, "wanted", number)
    most = view.mission_count(view.mover, number) + (1 if counts in (Counts.UPGRADES, Counts.CITY_CARDS) else 2)
    missions[number] = replace(missions[number], points=(*[1] * most, 9, *[0] * falls))
    answer = plan(view, "mission:wanted")
    assert answer.status is GoalStatus.FOUND
    assert "mission:wanted" not in soonest(view, len(answer.turns) - 1, 20_000)
    assert "mission:wanted" in follow_plan(view, answer.actions)[-1]


def test_nothing_is_called_proved_that_a_lucky_card_would_disprove():
    view = turn_starts(small_game(340))[14]
    assert soonest(view, 2, 10_000, luck=True)["track:sea"] == 2
    answer = plan(view, "track:sea")
    assert (len(answer.turns), answer.proved, answer.proved_without_luck) == (3, False, True)
    view.round, view.turn = 3, (view.turns_per_round - 2) * view.seats + view.order.index(view.mover)
    assert plan(view, "track:sea") == GoalPlan(GoalStatus.UNKNOWN, (), proved=False, proved_without_luck=True)


def test_nothing_is_proved_by_running_out_of_work_or_by_a_part_of_the_map(monkeypatch):
    view = start(turn=14)
    goal = f"level3:{view.board.cities[view.levels.index(1)]}"
    full = plan(view, goal)
    assert (full.status, full.proved) == (GoalStatus.FOUND, True)
    assert plan(view, goal, 0) == GoalPlan(GoalStatus.UNKNOWN)
    monkeypatch.setattr(search, "_LARGEST_MODEL", 0)
    monkeypatch.setattr(area, "AREA_SIZE", 0)
    assert not plan(view, "track:sea").proved_without_luck


def test_a_long_plan_on_a_large_map():
    game = Game.new(generate_edition(1, 300), [Player(name="A", control="human")] * 2, 1)
    while not game.view(None).round:
        game.play(game.legal_actions()[0])
    view = game.view(game.to_move)
    goal = f"level3:{view.board.cities[view.posts[view.mover][0]]}"
    answer = plan(view, goal)
    assert [goal in reached for reached in follow_plan(view, answer.actions)][-2:] == [False, True]


def test_hidden_cards_change_nothing():
    record = example("europe-2-players", 4)
    other = example("europe-2-players", 4)
    other["deal"]["cities"][6:] = record["deal"]["cities"][:5:-1]
    other["deal"]["missions"][4:] = record["deal"]["missions"][:3:-1]
    views = [with_tracks_of(game.view(game.to_move), Space(Reward.CITY), 6) for game in map(replayed, (record, other))]
    assert plan(views[0], "track:road") == plan(views[1], "track:road")


@pytest.mark.parametrize(("deck_size", "later"), [(18, "city ?"), (0, "city blank")])
def test_city_cards_that_show_are_taken_before_hidden_ones(deck_size, later):
    view = with_tracks_of(start(), Space(Reward.CITY), 6)
    view.deck_size = deck_size
    taken = [str(action) for action in plan(view, "track:road").actions if str(action).startswith("city")]
    assert later in taken
    assert set(taken) - {later} <= {f"city {view.board.cities[city]}" for city in view.display if city != BLANK}
    assert not deck_size or later not in taken[:4]


def test_a_mission_is_named_only_if_the_mover_knows_it():
    view = with_tracks_of(start(), Space(Reward.MISSION), 1)
    assert {str(action) for action in plan(view, "track:road").actions if "keep" in str(action)} == {"keep ?"}
    view.pile = (max(view.pile),)
    view.mission_counts = (1, len(view.board.missions) - 2)
    kept = [str(action) for action in plan(view, "track:road").actions if "keep" in str(action)]
    assert kept == [f"keep {view.board.missions[view.pile[0]].id}"]


def test_on_the_last_turn_the_plan_gains_most_on_the_tracks_among_those_to_its_city():
    view = start(turn=-1)
    view.pile, view.hands[view.mover] = (), (3, 3, 1)
    gains = {}
    for end in turn_ends(imagine(view, Random(0))):
        if end.city_cards == view.city_cards:
            gains.setdefault(end.posts[view.mover][-1], set()).add(end.track_points[view.mover])
    varied = [city for city, points in gains.items() if len(points) > 2][:4]
    assert varied
    for city in varied:
        (turn,) = plan(view, f"post:{view.board.cities[city]}").turns
        assert turn.delivery.destination == city
        assert view.track_points[view.mover] + sum(each.space.points for each in turn.entered) == max(gains[city])


def test_only_the_mover_s_own_view_will_do():
    game = replayed(example(actions=4))
    with pytest.raises(BadGoalError, match="its own view"):
        plan(game.view(1 - game.to_move), "track:road")


def test_questions_and_answers_travel_without_the_solver():
    goal = parse_goal(" Post: Paris")
    sent = pickle.dumps((goal, plan_goal(start(), goal)))
    code = (
        "import pickle, sys, ai.spending.answer; goal, plan = pickle.load(sys.stdin.buffer);"
        "print(goal, plan.status.value, 'ortools' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", code], input=sent, capture_output=True, cwd=ROOT, check=True)
    assert ran.stdout.split() == [b"post:paris", b"found", b"False"]
