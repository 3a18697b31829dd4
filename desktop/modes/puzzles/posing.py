"""Puzzles of every origin in one form, and the order in which they come."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

from ai.coach.ideas import Idea
from ai.coach.moments import KeyMoment
from desktop.modes.review.branch import branch
from desktop.modes.set_positions import seated_people
from desktop.storage.bundled import bundled_edition, bundled_puzzles
from desktop.storage.reviews import FiledMistake, ReviewFolder
from engine import Action, Game, parse_action
from engine.scenarios.puzzles import Difficulty, LastTurns, Puzzle, PuzzleTheme

_MOST_MISTAKES = 20
"""One sitting sets no more than these, since a game is replayed for each."""


@dataclass(frozen=True)
class PosedPuzzle:
    new_game: Callable[[], Game]
    """Makes a game at the position."""
    actions: tuple[Action, ...]
    """A bundled puzzle's solution, or else the move that was played in the game."""
    origin: Puzzle | FiledMistake | KeyMoment
    idea: Idea | None = None
    """The idea that it is set to practise."""

    @property
    def trap(self) -> tuple[Action, ...]:
        return tuple(map(parse_action, self.origin.trap)) if isinstance(self.origin, Puzzle) else ()


@dataclass(frozen=True)
class PuzzleChoice:
    """Which bundled puzzles are wanted."""

    theme: PuzzleTheme | None = None
    difficulty: Difficulty | None = None
    idea: Idea | None = None

    @property
    def puzzles(self) -> list[Puzzle]:
        return [
            one
            for one in bundled_puzzles()
            if self.theme in (None, one.theme) and self.difficulty in (None, one.difficulty)
            if self.idea is None or self.idea.value == one.idea
        ]

    def solved(self, tried: Mapping[str, bool]) -> int:
        return sum(tried.get(one.id, False) for one in self.puzzles)

    def waiting(self, tried: Mapping[str, bool]) -> list[Puzzle]:
        """Returns the new ones, and then those that were missed. Once all are solved, all come again."""
        unsolved = [one for one in self.puzzles if not tried.get(one.id)]
        return sorted(unsolved, key=lambda one: one.id in tried) or self.puzzles


def from_bundle(puzzles: Sequence[Puzzle]) -> list[PosedPuzzle]:
    return [PosedPuzzle(partial(_position, one), tuple(map(parse_action, one.solution)), one) for one in puzzles]


def from_moments(game: Game, moments: Sequence[KeyMoment]) -> list[PosedPuzzle]:
    return [
        PosedPuzzle(partial(branch, game, one.turn.shown_from, one.turn.seat), one.turn.verdict.played.actions, one)
        for one in moments
    ]


def from_mistakes(folder: ReviewFolder, mistakes: Sequence[FiledMistake]) -> Iterator[PosedPuzzle]:
    """Yields the mistakes as puzzles, but for those whose game is lost."""
    game_of = cache(folder.game_of)
    for filed in mistakes[:_MOST_MISTAKES]:
        if (game := game_of(filed.file)) is not None:
            moves = game.moves[filed.mistake.at :][: filed.mistake.actions]
            position = partial(branch, game, filed.mistake.at, moves[0].seat)
            yield PosedPuzzle(position, tuple(move.action for move in moves), filed)


def _position(puzzle: Puzzle) -> Game:
    """Returns a game at the puzzle's position, in which the player has the first colour."""
    players = seated_people(puzzle.seats)
    game = puzzle.game(bundled_edition(puzzle.edition), players)
    players.insert(game.to_move or 0, players.pop(0))
    record = game.record().model_copy(update={"players": players})
    return Game(record) if puzzle.gain is None else LastTurns(record)
