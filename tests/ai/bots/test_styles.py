from random import Random

import pytest

from ai import LEVELS, make_bot
from ai.bots.styles.style import PlayStyle
from ai.bots.tycoon import Tycoon
from ai.levels import make_stand_in, make_styled
from ai.search.effort import QUICK
from engine import load_edition
from engine.setup import imagine
from tests.support.habits import HABITS, habits_of_a_deal
from tests.support.play import begins_turn, finish, odd_board, states

BOARD = load_edition("europe-2").board


def excess(bots, habit, deals):
    games = [habits_of_a_deal(BOARD, bots, deal) for deal in range(deals)]
    return sum(styled[habit] - plain[habit] for styled, plain in games)


@pytest.mark.parametrize("style", PlayStyle)
def test_a_style_shows(style):
    assert excess([make_styled("instinct", style), make_bot("instinct")], HABITS[style][0], 6) > 0


def test_a_style_shows_in_the_search():
    effort = QUICK._replace(work=5_000)
    assert excess([Tycoon(effort=effort, style=PlayStyle.CITIES), Tycoon(effort=effort)], "upgrades", 4) > 0


def test_a_style_makes_no_weak_level_strong():
    assert excess([make_stand_in("apprentice", PlayStyle.TRACKS), make_bot("instinct")], "score", 2) < -2 * 12


@pytest.mark.parametrize(("level", "style"), list(zip(LEVELS[:2], PlayStyle, strict=False)))
def test_a_planning_level_plays_a_whole_game_with_a_style(level, style):
    assert finish(BOARD, [make_styled(level, style), make_bot("instinct")], 3).over


@pytest.mark.parametrize(("seed", "style"), list(enumerate(PlayStyle)))
def test_a_style_plays_any_map(seed, style):
    assert finish(odd_board(seed), [make_styled("instinct", style) for _ in range(2 + seed % 4)], seed).over


def test_a_style_sees_nothing_hidden_and_plays_its_last_turn_to_win():
    plain, bot = make_bot("instinct"), make_styled("instinct", PlayStyle.BLOCKING)
    for state in states(BOARD, 2, 5, plain):
        view = state.view(state.mover)
        assert bot.advise(view) == bot.advise(imagine(view, Random(1)).view(state.mover))
        if begins_turn(state, 1):
            assert bot.advise(view).action == plain.advise(view).action
