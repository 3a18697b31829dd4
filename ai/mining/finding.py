"""A finding is what makes a position a puzzle, of either kind."""

from collections.abc import Sequence
from typing import NamedTuple

from ai.arena.play_on import play_on
from ai.coach.facts import Source
from ai.levels import make_bot
from engine import Action, Game, Player, View, load_edition
from engine.actions import Deliver
from engine.scenarios.puzzles import Difficulty, Puzzle, PuzzleTheme

_EDITIONS = ("europe-2", "dyorle-2")
_SEATS = (2, 3, 2, 4, 3)


class Finding(NamedTuple):
    solution: tuple[Action, ...]
    theme: PuzzleTheme
    difficulty: Difficulty
    gain: int | None = None
    trap: tuple[Action, ...] = ()


def played_game(deal: int, level: str) -> Game:
    """Returns a level's game against itself. Its deal's number picks the map and the number of players."""
    players = [Player(name="", control=level)] * _SEATS[deal % len(_SEATS)]
    return play_on(Game.new(load_edition(_EDITIONS[deal % len(_EDITIONS)]), players, deal), make_bot(level))


def puzzle_of(finding: Finding, game: Game, deal: int, start: int) -> Puzzle:
    """Returns the puzzle that was found after so many actions of a game."""
    return Puzzle(
        id=f"{deal}-{start}",
        edition=game.edition.id,
        seats=len(game.players),
        deal=deal,
        actions=tuple(game.record().actions[:start]),
        theme=finding.theme,
        difficulty=finding.difficulty,
        solution=tuple(map(str, finding.solution)),
        gain=finding.gain,
        trap=tuple(map(str, finding.trap)),
    )


def theme_of(view: View, first: Action, gaps: Sequence[float]) -> PuzzleTheme:
    """Returns a puzzle's theme. `gaps` holds what the solution gains on the next best idea, by `Source`."""
    if isinstance(first, Deliver) and view.preview(first).flawless:
        return PuzzleTheme.FLAWLESS
    return PuzzleTheme[Source(gaps.index(max(gaps))).name]
