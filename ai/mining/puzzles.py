"""Goes through games of self-play until it has enough puzzles of each kind, theme and difficulty."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from random import Random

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
_TRIES = 4
"""The positions of a game that are searched for a best move. One game gives at most one puzzle."""


def mine(known: Sequence[Puzzle]) -> Iterator[Puzzle]:
    """Those that are still lacking. It goes on after the last deal of those `known`, so a run can be broken off."""
    found = list(known)
    editions = [load_edition(name) for name in _EDITIONS]
    for deal in count(max((puzzle.deal + 1 for puzzle in found), default=_FIRST_DEAL)):
        if len(found) >= _BEST_MOVES + _LAST_TURNS:
            return
        seats = _SEATS[deal % len(_SEATS)]
        game = Game.new(editions[deal % len(editions)], [Player(name="", control="instinct")] * seats, deal)
        bot = make_bot("instinct")
        while game.to_move is not None:
            game.play(bot.decide(game.view(game.to_move)))
        if puzzle := _puzzle_in(game, deal, found):
            found.append(puzzle)
            yield puzzle


def _puzzle_in(game: Game, deal: int, found: Sequence[Puzzle]) -> Puzzle | None:
    """It takes the game back as it looks."""
    views = {span.start: game.view(None, span.start) for span in game.turn_spans()}
    left = {start: view.turns_left(view.mover) for start, view in views.items() if view.phase is TURN}
    early = Random(deal).sample([start for start, turns in left.items() if 3 <= turns <= 9], _TRIES)
    last = [start for start, turns in left.items() if turns == 1 + deal // 2 % 2]
    starts = early * _has_room(found, last_turns=False) + last * _has_room(found, last_turns=True)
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


def _of_kind(found: Sequence[Puzzle], *, last_turns: bool) -> tuple[list[Puzzle], int]:
    """With how many there are to be."""
    return [one for one in found if (one.gain is not None) == last_turns], _LAST_TURNS if last_turns else _BEST_MOVES


def _has_room(found: Sequence[Puzzle], *, last_turns: bool) -> bool:
    alike, most = _of_kind(found, last_turns=last_turns)
    return len(alike) < most


def _is_wanted(found: Sequence[Puzzle], finding: Finding) -> bool:
    alike, most = _of_kind(found, last_turns=finding.gain is not None)
    return (
        sum(one.theme is finding.theme for one in alike) < most * _MOST_OF_A_THEME
        and sum(one.difficulty is finding.difficulty for one in alike) < most * _MOST_OF_A_DIFFICULTY
    )
