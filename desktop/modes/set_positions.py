"""Runs set positions on the game screen, for the lessons and the puzzles alike."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from desktop.dialogs.seat_row import colour_names
from desktop.game.exercise import Exercise
from desktop.game.screen import GameScreen
from engine import Action, Game, Player, View
from engine.formats.record import HUMAN
from engine.game import Move


def seated_people(count: int) -> list[Player]:
    """Returns the players of a set position. Nobody answers the learner, so all are seated as people."""
    return [Player(name=name, control=HUMAN, colour=colour) for colour, name in colour_names().items()][:count]


class Attempt:
    """One try at a set position. A subclass says when it is over, and whether it solves the position."""

    def __init__(self, game: Game, solution: Sequence[Action]) -> None:
        """The `solution` is played on the board when the player asks for the answer."""
        self.game, self.solution = game, solution
        self.start = game.view(game.to_move)
        self.moves: list[Move] = []
        self.open = True
        """Whether it takes further actions."""
        self.solved: bool | None = None
        """The verdict, or None until that is known."""
        self.answered = False
        """Whether the answer is shown in place of a try."""

    def follow(self, move: Move) -> None:
        """Hears of each move of the try."""
        raise NotImplementedError


class AttemptResult(NamedTuple):
    number: int
    """The place of its position in the run."""
    solved: bool
    first: bool
    """Whether nothing was tried or shown before at this position."""
    answer_seen: bool


class Runner(Exercise):
    """Sets one position after another, lets the player try again or see the answer, and reports each result."""

    def __init__(
        self, screen: GameScreen, new_attempt: Callable[[int], Attempt], report: Callable[[AttemptResult], object]
    ) -> None:
        """Nothing is shown until `set_position` is called."""
        self._screen, self._new_attempt, self._report = screen, new_attempt, report
        self.first_results: dict[int, bool] = {}
        self._answers_seen: set[int] = set()

    def set_position(self, number: int) -> None:
        self.number, self.attempt = number, self._new_attempt(number)
        self.seat = self.attempt.game.to_move
        self._screen.open(self.attempt.game, self)

    def allows(self, view: View, action: Action) -> bool:
        return self.attempt.open

    def apply(self, action: Action) -> None:
        super().apply(action)
        self.attempt.moves.append(self.game.moves[-1])
        self.attempt.follow(self.game.moves[-1])
        self.take_verdict()

    def take_verdict(self) -> None:
        """Reports the try's result, if it has one."""
        if self.attempt.solved is not None and not self.attempt.answered:
            self._note(solved=self.attempt.solved)

    def show_answer(self) -> None:
        self._answers_seen.add(self.number)
        self._note(solved=False)
        if self.attempt.moves:
            self.set_position(self.number)
        self.attempt.answered = True
        self.play(self.attempt.solution)
        self.attempt.open = False
        self._screen.presenter.forget()
        self._screen.playback.redraw()

    def _note(self, *, solved: bool) -> None:
        first = self.number not in self.first_results
        self.first_results.setdefault(self.number, solved)
        self._report(AttemptResult(self.number, solved, first=first, answer_seen=self.number in self._answers_seen))
