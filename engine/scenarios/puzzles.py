"""A puzzle as `resources/puzzles.json` holds it, and the game in which its last turns are played."""

from enum import Enum, IntEnum

from engine.actions import Action
from engine.formats.record import Record
from engine.game import Game, Move
from engine.lookahead.turns import pass_others
from engine.scenarios.tasks import SetPosition


class PuzzleTheme(Enum):
    """The theme tells where the solution gains on the next best idea. The values are the words of the file."""

    TRACKS = "tracks"
    LEVEL3 = "level3"
    CITY_CARDS = "city_cards"
    MISSIONS = "missions"
    RIVALS = "rivals"
    FLAWLESS = "flawless"


class Difficulty(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3


class Puzzle(SetPosition):
    seats: int
    theme: PuzzleTheme
    difficulty: Difficulty
    solution: tuple[str, ...]
    """This is all the last turns, or else one turn as far as the first card that it turns up."""
    gain: int | None = None
    """The last turns can add at most so many points. A puzzle without a gain asks for the best move."""
    idea: str = ""
    """The id of the coach's idea that its answer gives, if one explains it."""
    trap: tuple[str, ...] = ()
    """A tempting way that misses the idea. A puzzle with one clearly best move needs none."""

    @property
    def is_drill(self) -> bool:
        """Tells whether it was found for its idea. Its trap is clearly poor, but several moves may be the best."""
        return self.gain is None and bool(self.trap)


class LastTurns(Game):
    """The seat to move plays the rest of the last round while the others pass. Its record can't be replayed."""

    def __init__(self, record: Record) -> None:
        self._seat: int | None = None
        super().__init__(record)
        self._seat, self._start = self.to_move, len(self.moves)

    @property
    def gained(self) -> int:
        """Returns the points that the seat has added so far."""
        assert self._seat is not None
        return self._states[-1].score(self._seat).total - self._states[self._start].score(self._seat).total

    def play(self, action: Action | str) -> Move:
        move = super().play(action)
        if self._seat is not None:
            pass_others(self._states[-1], self._seat)
        return move
