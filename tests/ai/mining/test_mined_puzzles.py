"""The bundled puzzles. `tests/benchmarks/puzzles.py` proves and searches all of them again."""

from collections import Counter
from random import Random

import pytest

from ai.coach.hints import verdict
from ai.coach.question import question_at
from ai.mining.best_move import clear_best
from ai.mining.ideas import with_idea
from ai.mining.last_turns import last_turns_puzzle
from ai.search.effort import FULL
from desktop.storage.bundled import bundled_edition, bundled_puzzles
from engine import Player, parse_action
from engine.scenarios.puzzles import Difficulty, LastTurns, PuzzleTheme
from engine.setup import imagine

LAST = [one for one in bundled_puzzles() if one.gain is not None]
BEST = [one for one in bundled_puzzles() if one.gain is None and not one.is_drill]


def game_of(puzzle):
    return puzzle.game(bundled_edition(puzzle.edition), [Player(name="", control="human")] * puzzle.seats)


def most_points(state, seat):
    """By trying every order of everything, with none of the miner's short cuts."""
    while state.to_move not in (None, seat):
        state.pass_turn()
    if state.over:
        return state.score(seat).total
    best = 0
    for action in state.legal_actions():
        after = state.copy()
        after.play(action)
        best = max(best, most_points(after, seat))
    return best


def test_there_are_enough_of_every_kind():
    puzzles = bundled_puzzles()
    assert len({one.id for one in puzzles}) == len(puzzles) >= 100
    assert min(Counter(one.theme for one in puzzles)[theme] for theme in PuzzleTheme) >= 6
    assert min(Counter(one.difficulty for one in puzzles)[each] for each in Difficulty) >= 20
    assert min(len(LAST), len(BEST)) >= 40
    for puzzle in BEST:
        game = game_of(puzzle)
        assert {game.play(action).seat for action in puzzle.solution} == {game.moves[len(puzzle.actions)].seat}


def test_each_last_turns_solution_gains_its_task_and_draws_nothing_hidden():
    for puzzle in LAST:
        game = LastTurns(game_of(puzzle).record())
        seat, start = game.to_move, game.view(game.to_move)
        assert {game.play(action).seat for action in puzzle.solution} == {seat}
        assert (game.to_move, game.gained) == (None, puzzle.gain)
        end = game.view(seat)
        assert end.missions == start.missions and set(end.city_cards[seat]) <= {*start.city_cards[seat], *start.display}


def test_each_last_turns_trap_gains_less():
    for puzzle in LAST:
        game = LastTurns(game_of(puzzle).record())
        for action in puzzle.trap:
            game.play(action)
        assert game.to_move is None and game.gained < puzzle.gain


def test_a_drill_whose_trap_is_no_mistake_loses_its_idea():
    drill = next(one for one in bundled_puzzles() if one.is_drill)
    assert drill.idea and not with_idea(drill.model_copy(update={"trap": drill.solution})).idea


def test_no_way_to_play_a_last_turn_gains_more():
    tried = 0
    for puzzle in LAST:
        game = game_of(puzzle)
        view = game.view(game.to_move)
        if view.turns_left(view.seat) == 1 and puzzle.difficulty is Difficulty.EASY:
            state = imagine(view, Random(0))
            state.deck = tuple(view.board.city_index[city] for city in game.record().deal.cities)[24 - view.deck_size :]
            assert most_points(state, view.seat) == view.score(view.seat).total + puzzle.gain
            tried += 1
    assert tried >= 10


@pytest.mark.parametrize("puzzle", [LAST[0], LAST[-1]], ids=lambda one: one.id)
def test_the_miner_finds_a_last_turns_puzzle_again(puzzle):
    found = last_turns_puzzle(game_of(puzzle))
    assert (found.gain, found.theme, found.difficulty) == (puzzle.gain, puzzle.theme, puzzle.difficulty)


@pytest.mark.parametrize("puzzle", [BEST[0], BEST[-1]], ids=lambda one: one.id)
def test_the_coach_accepts_the_solution_and_not_the_next_best_idea(puzzle):
    question = question_at(game_of(puzzle))
    _, second = clear_best(question.view, FULL)
    assert verdict(question, [*map(parse_action, puzzle.solution)]).about_as_good
    assert not verdict(question, second.actions).about_as_good
