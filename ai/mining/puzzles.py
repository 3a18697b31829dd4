"""Goes through games of self-play until it has enough puzzles of each kind, theme and difficulty."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from random import Random

from ai.mining.best_move import best_move_puzzle
from ai.mining.finding import Finding, played_game, puzzle_of
from ai.mining.ideas import with_idea
from ai.mining.last_turns import last_turns_puzzle
from ai.search.effort import FULL
from engine import Game, Player, load_edition
from engine.position import TURN
from engine.scenarios.puzzles import Puzzle

_FIRST_DEAL = 8_000_000_000
_BEST_MOVES, _LAST_TURNS = 60, 48
_MOST_OF_A_THEME = 1 / 4
_MOST_OF_A_DIFFICULTY = 1 / 2
_MIDDLE_GAME = range(3, 10)
_TRIES = 4
"""So many positions of a game are searched for a best move. One game gives at most one puzzle."""


def mine(known: Sequence[Puzzle]) -> Iterator[Puzzle]:
    """Yields the puzzles that are still lacking. It goes on after the last deal `known`, so a run can be stopped."""
    found = [one for one in known if not one.is_drill]
    for deal in count(max((puzzle.deal + 1 for puzzle in found), default=_FIRST_DEAL)):
        if len(found) >= _BEST_MOVES + _LAST_TURNS:
            return
        if puzzle := _puzzle_in(played_game(deal, "instinct"), deal, found):
            found.append(puzzle)
            yield puzzle


def rechecked(puzzle: Puzzle) -> Puzzle | None:
    """Returns a best-move puzzle with today's solution and idea, or None if no move is clearly best any more."""
    game = puzzle.game(load_edition(puzzle.edition), [Player(name="", control="human")] * puzzle.seats)
    finding = best_move_puzzle(game.view(game.to_move), lambda _: True, [FULL])
    return finding and with_idea(puzzle_of(finding, game, puzzle.deal, len(puzzle.actions)))


def _puzzle_in(game: Game, deal: int, found: Sequence[Puzzle]) -> Puzzle | None:
    """Looks for a puzzle in a finished game, which it undoes on the way."""
    views = {span.start: game.view(None, span.start) for span in game.turn_spans()}
    left = {start: view.turns_left(view.mover) for start, view in views.items() if view.phase is TURN}
    early = Random(deal).sample([start for start, turns in left.items() if turns in _MIDDLE_GAME], _TRIES)
    last = [start for start, turns in left.items() if turns == 1 + deal // 2 % 2]
    endgames = sum(one.gain is not None for one in found)
    starts = early * (len(found) - endgames < _BEST_MOVES) + last * (endgames < _LAST_TURNS)
    for start in sorted(starts, reverse=True):
        while len(game.moves) > start:
            game.undo()
        if start in last:
            finding = last_turns_puzzle(game)
        else:
            finding = best_move_puzzle(game.view(game.to_move), partial(_is_wanted, found))
        if finding and _is_wanted(found, finding):
            return with_idea(puzzle_of(finding, game, deal, start))
    return None


def _is_wanted(found: Sequence[Puzzle], finding: Finding) -> bool:
    alike = [one for one in found if (one.gain is None) == (finding.gain is None)]
    most = _BEST_MOVES if finding.gain is None else _LAST_TURNS
    return (
        sum(one.theme is finding.theme for one in alike) < most * _MOST_OF_A_THEME
        and sum(one.difficulty is finding.difficulty for one in alike) < most * _MOST_OF_A_DIFFICULTY
    )
