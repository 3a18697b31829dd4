import subprocess
import sys
from itertools import pairwise

from ai import LEVELS, make_bot
from ai.levels import make_stand_in
from engine import load_edition
from tests.ai.bots.test_strength import lead
from tests.support.examples import ROOT

WITHOUT_SOLVER = """
import sys
from ai.levels import BASELINES, LEVELS, make_stand_in
from engine import Game, Player, load_edition
game = Game.new(load_edition("europe-2"), [Player(name="", control="bot")] * 2, 1)
for name in LEVELS + BASELINES:
    game.play(make_stand_in(name).decide(game.view(game.to_move)))
print(len(game.moves), "ortools" in sys.modules)
"""


def test_the_stand_ins_are_spaced_as_their_levels_are():
    board = load_edition("europe-2").board
    leads = [
        lead(board, lambda level=level: make_stand_in(level), lambda: make_bot("instinct"), range(10))
        for level in LEVELS[:-1]
    ]
    assert all(higher - lower > 2 for lower, higher in pairwise(leads)), leads
    assert leads[0] < -20 and leads[-1] > -7


def test_no_stand_in_loads_the_solver():
    done = subprocess.run([sys.executable, "-c", WITHOUT_SOLVER], cwd=ROOT, capture_output=True, text=True, timeout=240)
    assert done.stdout == "8 False\n", done.stderr
