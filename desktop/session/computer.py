"""Gets the computer's moves: from the AI's process, or from a stand-in once that has failed."""

from functools import cache
from typing import cast

from PySide6.QtCore import QObject, QTimer, Signal

from ai import BASELINES, LEVELS
from ai.bots.styles.style import PlayStyle, style_of
from ai.compiled.loader import is_compiled
from ai.levels import make_stand_in
from desktop.storage.aids import Aid
from desktop.storage.seating import who_plays
from desktop.thinking.jobs import Decide
from desktop.thinking.thinker import Thinker
from engine import Action, Player, View

_FOR_UNKNOWN_BOTS = "merchant"


class ComputerSeats(QObject):
    """It is given the mover's view, never the game."""

    answered = Signal()
    """A legal action waits to be taken."""
    weakened = Signal(object)
    """Gives the `Aid` that says why a seat plays below its rating."""

    def __init__(self, thinker: Thinker | None, parent: QObject) -> None:
        """Without a thinker, it never answers."""
        super().__init__(parent)
        self.thinker = thinker
        self.paused = False
        """Whether it is too far ahead of the animation to start on a new move."""
        self.failure: str | None = None
        """Why the stand-in has taken over from the AI's process, if it has."""
        self._question: tuple[str, PlayStyle | None, View] | None = None
        """The level that is asked, its style and its view."""
        self._answer: Action | None = None
        self._stand_in_for = cache(make_stand_in)  # A stand-in remembers the rest of the turn that it has planned.
        self._stand_in_timer = QTimer(self, singleShot=True, interval=0)
        self._stand_in_timer.timeout.connect(self._stand_in)
        if thinker is not None:
            thinker.failed.connect(self._give_up)

    @property
    def thinking(self) -> bool:
        """Whether there is a question whose answer has not been taken."""
        return self._question is not None

    def prepare(self) -> None:
        """Starts the process before it is needed."""
        if self.thinker is not None:
            self.thinker.start()

    def ask(self, player: Player, view: View) -> None:
        """Starts on a move, unless it is thinking about it already."""
        if self.thinker is None or self.thinking:
            return
        level = who_plays(player) if who_plays(player) in LEVELS + BASELINES else _FOR_UNKNOWN_BOTS
        self._question = level, style_of(player), view
        if self.failure is not None:
            self._stand_in_timer.start()
            return
        if level in LEVELS and not is_compiled():
            self.weakened.emit(Aid.UNCOMPILED)
        self.thinker.ask(Decide(level, view, style_of(player)), self._receive)

    def take_answer(self) -> Action | None:
        answer, self._answer = self._answer, None
        if answer is not None:
            self._question = None
        return answer

    def cancel(self) -> None:
        if self.thinking and self.thinker is not None:
            self.thinker.cancel()
        self._stand_in_timer.stop()
        self._question = self._answer = None

    def reset(self) -> None:
        """Gives the process another chance, for another game."""
        self.cancel()
        self.failure, self.paused = None, False

    def _receive(self, answer: object) -> None:
        assert self._question is not None
        action, (*_, view) = cast(Action, answer), self._question
        if action not in view.legal_actions():
            self._give_up(f"the AI chose an illegal action: {answer}")
            return
        self._answer = action
        self.answered.emit()

    def _give_up(self, cause: str) -> None:
        if self.thinking and self._answer is None:
            self.failure = cause
            self._stand_in_timer.start()

    def _stand_in(self) -> None:
        assert self._question is not None
        level, style, view = self._question
        self.weakened.emit(Aid.STAND_IN)
        self._receive(self._stand_in_for(level, style).decide(view))
