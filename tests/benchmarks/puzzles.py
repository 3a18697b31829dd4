"""Are the bundled puzzles still sound? Run it after any change to the network or the search.

Each last-turns puzzle is proved again. For any other, the solution must be the coach's clear best; with --deep, also
that of the deeper search. A drill's solution need only be accepted. Every answer must give the puzzle's idea.
"""

import argparse
import sys

from ai.coach.hints import verdict
from ai.coach.question import question_at
from ai.mining.best_move import DEEP, clear_best
from ai.mining.ideas import with_idea
from ai.mining.last_turns import last_turns_puzzle
from ai.search.effort import FULL
from desktop.storage.bundled import bundled_puzzles
from engine import parse_action
from tests.ai.mining.test_mined_puzzles import game_of


def is_sound(puzzle, efforts):
    game = game_of(puzzle)
    if with_idea(puzzle) != puzzle:
        return False
    if puzzle.gain is not None:
        found = last_turns_puzzle(game)
        return found is not None and found.gain == puzzle.gain
    pairs = (clear_best(game.view(game.to_move), effort) for effort in efforts if not puzzle.is_drill)
    accepted = verdict(question_at(game), [*map(parse_action, puzzle.solution)]).about_as_good
    return accepted and all(pair and str(pair[0].actions[0]) == puzzle.solution[0] for pair in pairs)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deep", action="store_true")
    efforts = [FULL, DEEP] if parser.parse_args().deep else [FULL]
    unsound = [puzzle.id for puzzle in bundled_puzzles() if not is_sound(puzzle, efforts)]
    print(f"{len(bundled_puzzles()) - len(unsound)} of {len(bundled_puzzles())} are sound", *unsound, sep="\n")
    return bool(unsound)


if __name__ == "__main__":
    sys.exit(main())
