"""Leads between a review and its puzzles, which are played on the game screen."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QStackedWidget

from desktop.game.screen import GameScreen
from desktop.review.puzzles import Puzzles
from desktop.review.screen import ReviewScreen
from desktop.thinking.thinker import Thinker
from engine import Game


class Study(QObject):
    def __init__(self, pages: QStackedWidget, table: GameScreen, thinker: Thinker) -> None:
        super().__init__(pages)
        self._pages, self._table, self._thinker = pages, table, thinker
        self._back: Callable[[], object] = self.close
        self.puzzles: Puzzles | None = None
        self.screen = ReviewScreen()
        self.screen.puzzles_requested.connect(self._set_puzzles)
        self.screen.leave_requested.connect(lambda: self._back())
        pages.addWidget(self.screen)

    def open(self, game: Game, seats: Collection[int], back: Callable[[], object]) -> None:
        """`back` leads to where the player came from."""
        self._back = back
        self._show_review()
        self.screen.open(game, seats)

    def close(self) -> None:
        self._end_puzzles()
        self.screen.grader.stop()

    def _set_puzzles(self, seat: int) -> None:
        grader = self.screen.grader
        assert grader.game is not None
        self._pages.setCurrentWidget(self._table)
        self._table.setFocus()
        self.puzzles = Puzzles(self._table, self._thinker, grader.game, grader.grading.worst(seat), self._show_review)

    def _show_review(self) -> None:
        self._end_puzzles()
        self._pages.setCurrentWidget(self.screen)
        self.screen.sidebar.moves.setFocus()

    def _end_puzzles(self) -> None:
        if self.puzzles is not None:
            self.puzzles.end()
            self.puzzles = None
