"""Goes through games of self-play until it has enough puzzles of each kind, theme and difficulty."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from random import Random

from ai.arena.play_on import play_on
from ai.levels import make_bot
from ai.mining.best_move import best_move_puzzle
from ai.mining.finding import Finding
from ai.mining.last_turns import last_turns_puzzle
from engine import Game, Player, load_edition
from engine.position import TURN
from engine.scenarios.puzzles import Puzzle

_EDITIONS = ("europe-2", "dyorle-2")
_SEATS = (2, 3, 2, 4, 3)
_FIRST_DEAL = 8_000_000_000
_BEST_MOVES, _LAST_TURNS = 72, 48
_MOST_OF_A_THEME = 1 / 4
_MOST_OF_A_DIFFICULTY = 1 / 2
_MIDDLE_GAME = range(3, 10)
_TRIES = 4
"""So many positions of a game are searched for a best move. One game gives at most one puzzle."""


def mine(known: Sequence[Puzzle]) -> Iterator[Puzzle]:
    """Yields the puzzles that are still lacking. It goes on after the last deal `known`, so a run can be stopped."""
    found = list(known)
    editions = [load_edition(name) for name in _EDITIONS]
    for deal in count(max((puzzle.deal + 1 for puzzle in found), default=_FIRST_DEAL)):
        if len(found) >= _BEST_MOVES + _LAST_TURNS:
            return
        seats = _SEATS[deal % len(_SEATS)]
        game = Game.new(editions[deal % len(editions)], [Player(name="", control="instinct")] * seats, deal)
        if puzzle := _puzzle_in(play_on(game, make_bot("instinct")), deal, found):
            found.append(puzzle)
            yield puzzle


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
            return Puzzle(
                id=f"{deal}-{start}",
                edition=game.edition.id,
                seats=len(game.players),
                deal=deal,
                actions=tuple(game.record().actions),
                theme=finding.theme,
                difficulty=finding.difficulty,
                solution=tuple(map(str, finding.solution)),
                gain=finding.gain,
            )
    return None


def _is_wanted(found: Sequence[Puzzle], finding: Finding) -> bool:
    alike = [one for one in found if (one.gain is None) == (finding.gain is None)]
    most = _BEST_MOVES if finding.gain is None else _LAST_TURNS
    return (
        sum(one.theme is finding.theme for one in alike) < most * _MOST_OF_A_THEME
        and sum(one.difficulty is finding.difficulty for one in alike) < most * _MOST_OF_A_DIFFICULTY
    )
