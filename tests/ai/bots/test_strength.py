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
from ai.compiled.loader import variants
from ai.levels import RATINGS
from ai.search.effort import Effort
from engine import load_edition
from engine.generate import generate_edition
from tests.support.examples import ROOT
from tests.support.play import finish
from tests.support.signature import plan_of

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
        [sys.executable, "-m", "tests.support.signature", "core"],
        os.environ | {"TRANSPORT_EMPIRE_CORE": core},
    )
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=True, timeout=240)
    assert json.loads(done.stdout) == SIGNATURE["core"]


@pytest.mark.parametrize(
    ("name", "least"),
    [("europe-2", 16), ("dyorle-2", 16), ("europe", 20), ("dyorle", 22), ("europe-benchmark", 28), (None, 15)],
)
def test_instinct_is_far_ahead_of_greedy(name, least):
    board = (load_edition(name) if name else generate_edition(11, 30)).board
    assert lead(board, lambda: make_bot("instinct"), lambda: make_bot("greedy"), range(8)) > least


def test_even_a_short_search_beats_the_network_alone():
    effort = Effort(50_000, root_moves=6, determinisations=4, plans=0)
    assert lead(EUROPE, lambda: Tycoon(effort=effort), lambda: make_bot("instinct"), range(15)) > 1.5


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_is_the_player_whose_strength_was_measured(level):
    plans = SIGNATURE["plans"]
    assert plan_of(level) == plans[level]
    assert list(plans.values()).count(plans[level]) == 1


def test_the_ratings_rise_with_the_levels():
    assert all(RATINGS[lower] < RATINGS[higher] for lower, higher in pairwise(LEVELS))
