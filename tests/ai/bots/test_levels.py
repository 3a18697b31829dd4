"""What every bot promises: legal moves, no cheating, the same game every time, and bounded work."""

import json
import os
import subprocess
import sys
from functools import cache
from random import Random

import pytest

from ai import BASELINES, LEVELS, UnknownBotError, make_bot
from ai.bots.tycoon import Tycoon
from ai.search.effort import Effort
from ai.solver.turns.model import TurnSolver
from engine import load_edition
from engine.actions import Deliver, Restock
from engine.formats.files import read_edition
from engine.generate import generate_edition
from engine.lookahead.turns import pass_others
from engine.position import Phase
from engine.setup import imagine
from tests.support.examples import encoded
from tests.support.play import EUROPE, begins_turn, finish, odd_board, states, turn_ends

THINKERS = (*LEVELS, "greedy", "instinct")


def quick(name):
    """Tycoon with a narrow search, which runs all the same code."""
    return Tycoon(effort=Effort(5000, root_moves=6, determinisations=2)) if name == "tycoon" else make_bot(name)


@cache
def one_of_each_question():
    found = {}
    for state in states(EUROPE, 4, 3):
        found.setdefault((state.phase, state.mid_turn), state)
    assert {phase for phase, _ in found} == set(Phase) - {Phase.OVER, Phase.TURN_UP, Phase.SHOW}
    return list(found.values())


def test_an_unknown_name_is_refused_with_the_known_ones():
    with pytest.raises(UnknownBotError, match=r"'emperor'.*apprentice.*instinct"):
        make_bot("emperor")


@pytest.mark.parametrize("name", THINKERS)
def test_whole_games_on_odd_editions_are_legal_and_planned(name):
    seed = THINKERS.index(name)
    for board, seats in ((odd_board(seed), 2 + seed % 4), (generate_edition(seed, 14).board, 5 - seed % 4)):
        bot = quick(name)
        end = finish(board, [make_bot("random", seed)] * (seats - 1) + [bot], seed)
        assert end.over
        if name in LEVELS:
            assert bot.tally["turns"] == 3 * end.turns_per_round
            assert bot.tally["unplanned"] <= 1


@pytest.mark.parametrize("name", THINKERS)
def test_nothing_hidden_changes_the_advice(name):
    for state in one_of_each_question():
        seat = state.mover
        other = imagine(state.view(seat), Random(1))
        assert (other.deck, other.missions, other.pile) != (state.deck, state.missions, state.pile)
        advice = quick(name).advise(state.view(seat))
        assert quick(name).advise(other.view(seat)) == advice
        assert quick(name).decide(state.view(seat)) == advice.action

        values = [candidate.value for candidate in advice.candidates]
        assert values == sorted(values, reverse=True)
        assert len({candidate.action for candidate in advice.candidates}) == len(values)
        for candidate in advice.candidates:
            assert candidate.action == candidate.plan[0]
            assert candidate.action in state.legal_actions()


@pytest.mark.parametrize("name", ["clerk", "merchant", "magnate"])
def test_a_hint_s_plan_can_be_played_if_nobody_interferes(name):
    state = next(state for state in states(EUROPE, 2, 8) if begins_turn(state, 10))
    seat = state.mover
    plan = make_bot(name).advise(state.view(seat)).candidates[0].plan
    state.deck = ()
    for action in plan:
        state.play(action)
        pass_others(state, seat)
    assert sum(isinstance(action, Deliver) for action in plan) >= 2


def test_no_plan_passes_over_a_choice_of_the_seat_s_own():
    for state in one_of_each_question():
        for candidate in make_bot("clerk").advise(state.view(state.mover)).candidates:
            replay = state.copy()
            replay.deck = ()
            for action in candidate.plan:
                assert action in replay.legal_actions()
                replay.play(action)
                pass_others(replay, state.mover)


def test_another_process_gives_the_same_advice():
    program = (
        "from ai import *; from tests.support.play import *;"
        "state = next(state for state in states(EUROPE, 2, 4) if begins_turn(state, 7));"
        "print([make_bot(name, 5).advise(state.view(state.mover)) for name in LEVELS + BASELINES])"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "77", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.run(
        [sys.executable, "-c", program], env=environment, capture_output=True, text=True, check=True
    )
    state = next(state for state in states(EUROPE, 2, 4) if begins_turn(state, 7))
    assert printed.stdout.strip() == str(
        [make_bot(name, 5).advise(state.view(state.mover)) for name in LEVELS + BASELINES]
    )


def test_tycoon_s_last_turn_reaches_the_lead_of_brute_force():
    def lead(state, seat):
        return state.score(seat).total - state.score(1 - seat).total

    compared = 0
    for seed in range(24):
        board = generate_edition(seed, 16).board if seed % 2 else EUROPE
        state = [each for each in states(board, 2, seed, make_bot("greedy")) if each.phase is Phase.TURN][-1]
        seat = state.mover
        ends = list(turn_ends(state))
        drawn = any(end.mission_counts != state.mission_counts for end in ends)
        if drawn or any(len(end.city_cards[seat]) > len(state.city_cards[seat]) + 1 for end in ends):
            continue
        bot = make_bot("tycoon")
        while not state.over:
            state.play(bot.decide(state.view(seat)))
        assert lead(state, seat) == max(lead(end, seat) for end in ends)
        compared += 1
    assert compared >= 10


def test_tycoon_s_last_turn_is_exact_among_thousands_of_lanes():
    """Every upper lane gives a worthless city card, which the edition's rough prices take for a good one."""
    data = json.loads(load_edition("europe").model_dump_json(exclude_none=True))
    sections = [
        {"upper": ["city"], "lower": [2 ** (number % 5)]} if number % 3 else {"upper": ["road"], "lower": ["road"]}
        for number in range(200)
    ]
    data["tracks"] = [{"id": f"t{number}", "sections": sections} for number in range(3)]
    data["steps"] = {"road": 3, "rail": 3, "sea": 3}
    data["points"] = {"level3_post": 300, "city_card_post": 0, "blank_card": 0}
    data["missions"] = [mission for mission in data["missions"] if mission["counts"] != "city_cards"]
    board = read_edition(encoded(data)).board

    def best(state, seat):
        if state.over:
            return state.score(seat).total - state.score(1 - seat).total
        leads = []
        for action in state.legal_actions()[state.phase is Phase.LANE :]:
            after = state.copy()
            after.play(action)
            leads.append(best(after, seat))
        return max(leads)

    for seed in range(2):
        state = [each for each in states(board, 2, seed) if each.phase is Phase.TURN][-1]
        seat, bot = state.mover, make_bot("tycoon")
        state.play(state.legal_actions()[0])
        state.phase, state.steps_due, state.bonus_due = Phase.LANE, (18, 0, 0), 0
        state.moving = 0
        most = best(state, seat)
        while not state.over:
            state.play(bot.decide(state.view(seat)))
        assert best(state, seat) == most


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_still_plays_soundly_when_the_solver_finds_nothing(name, monkeypatch):
    monkeypatch.setattr(TurnSolver, "solve", lambda self, work: None)
    bot = quick(name)
    end = finish(EUROPE, [bot, make_bot("random", 1)], 2)
    assert bot.tally["unplanned"] == 12
    assert end.winners() == (0,)


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_with_many_cards_and_no_cube_restocks(name):
    state = next(state for state in states(EUROPE, 2, 6) if begins_turn(state, 9))
    seat = state.mover
    state.stocked &= ~state.present[seat]
    for city in state.posts[seat]:
        state.cubes[city] = 0
    state.hands[seat] = (4, 4, 2)
    assert isinstance(quick(name).decide(state.view(seat)), Restock)


@pytest.mark.parametrize("name", THINKERS)
def test_a_turn_with_millions_of_lane_choices_is_finished(name):
    data = json.loads(load_edition("europe-benchmark").model_dump_json(exclude_none=True))
    spaces = [1, "road", 2, "rail", 0, "sea", "city", 3, "mission"]
    sections = [{"upper": [spaces[number % 9]], "lower": [spaces[number % 7]]} for number in range(200)]
    data["tracks"] = [{"id": f"t{number}", "sections": sections} for number in range(3)]
    data["steps"] = {"road": 3, "rail": 3, "sea": 3}
    state = next(state for state in states(read_edition(encoded(data)).board, 2, 1) if state.phase is Phase.TURN)
    seat = state.mover
    state.hands[seat] = (9, 9, 9)
    bot = quick(name)
    state.play(bot.decide(state.view(seat)))
    while state.mid_turn:
        state.play(bot.decide(state.view(seat)))
    assert sum(state.markers[seat]) >= 3


def test_greedy_is_frozen_and_instinct_beats_it():
    greedy = [finish(EUROPE, [make_bot("greedy")] * 2, seed) for seed in range(4)]
    assert [[end.score(seat).total for seat in (0, 1)] for end in greedy] == [[81, 60], [55, 70], [72, 59], [70, 68]]
    ends = [finish(EUROPE, [make_bot("instinct"), make_bot("greedy")], seed) for seed in range(8)]
    assert sum(end.score(0).total - end.score(1).total for end in ends) / len(ends) > 12
