"""What would make a player weaker, and break no rule. Every game here is seeded, so no test can fail by chance."""

import json
import os
import subprocess
import sys
from itertools import pairwise
from statistics import fmean

import pytest

from ai import LEVELS, make_bot
from ai.bots.tycoon import Tycoon
from ai.coach.hints import foreseen
from ai.compiled.loader import variants
from ai.levels import RATINGS
from ai.search.effort import Effort
from ai.search.halving import best_of
from ai.search.openings import Openings
from ai.value.network import network_for
from engine import load_edition
from engine.generate import generate_edition
from tests.support.examples import ROOT
from tests.support.play import begins_turn, finish, states

EUROPE = load_edition("europe").board
SIGNATURE = json.loads((ROOT / "tests" / "fixtures" / "signature.json").read_text())


def lead(board, make, make_other, deals):
    """The mean, with each deal played from both seats."""
    leads = []
    for deal in deals:
        for seat in range(2):
            end = finish(board, [make(), make_other()][:: 1 - 2 * seat], deal)
            leads.append(end.score(seat).total - end.score(1 - seat).total)
    return fmean(leads)


@pytest.mark.parametrize("core", sorted({*variants(), "python"}))
def test_every_build_of_the_core_gives_the_signature(core):
    """After a change that is meant, measure the strength, and then write the signature anew:

    python -m tests.support.signature > tests/fixtures/signature.json
    """
    command, environment = (
        [sys.executable, "-m", "tests.support.signature"],
        os.environ | {"TRANSPORT_EMPIRE_CORE": core},
    )
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=True, timeout=240)
    assert json.loads(done.stdout) == SIGNATURE


@pytest.mark.parametrize(("name", "least"), [("europe", 20), ("dyorle", 22), ("europe-benchmark", 28), (None, 15)])
def test_instinct_is_far_ahead_of_greedy(name, least):
    board = (load_edition(name) if name else generate_edition(11, 30)).board
    assert lead(board, lambda: make_bot("instinct"), lambda: make_bot("greedy"), range(15)) > least


def test_even_a_short_search_beats_the_network_alone():
    effort = Effort(50_000, moves=6, guesses=4, plans=0)
    assert lead(EUROPE, lambda: Tycoon(effort=effort), lambda: make_bot("instinct"), range(15)) > 1.5


def test_each_level_s_turns_are_worth_more_than_those_of_the_one_below():
    worths = dict.fromkeys(LEVELS, 0.0)
    for deal in range(20):
        state = next(each for each in states(EUROPE, 2, deal, make_bot("instinct")) if begins_turn(each, 11 - deal % 8))
        view = state.view(state.mover)
        openings = Openings(network_for(EUROPE), view, Effort(0))
        for level in LEVELS:
            bot = make_bot(level)
            if isinstance(bot, Tycoon):
                bot.effort = bot.effort._replace(work=bot.effort.work // 10)
            turn = foreseen(openings.perspective, bot.best(view).plan)
            worths[level] += best_of(openings, openings.beginning_with(turn), 8).lead
    assert all(lower < higher for lower, higher in pairwise(worths.values())), worths
    assert all(RATINGS[lower] < RATINGS[higher] for lower, higher in pairwise(LEVELS))
