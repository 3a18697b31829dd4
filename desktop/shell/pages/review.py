"""A review, and its puzzles, which are played on the game screen."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from desktop.modes.puzzles.posing import from_review
from desktop.modes.puzzles.run import PuzzleRun
from desktop.modes.review.keeping import reviews_to_keep
from desktop.modes.review.screen import ReviewScreen
from desktop.shell.pages.page import Call
from desktop.shell.pages.playing import PlayingPage
from engine import Edition, Game
from engine.table_rules import TableRules

if TYPE_CHECKING:
    from desktop.shell.window import Window


class ReviewPage(PlayingPage):
    """The game waits meanwhile, and is still the one that is kept."""

    def __init__(self, window: Window, game: Game, seats: Collection[int]) -> None:
        super().__init__(window)
        self.game, self._seats = game, seats
        self._kept: set[int] = set()
        self.puzzles: PuzzleRun | None = None

    def enter(self) -> None:
        super().enter()
        self.window.thinker.stop()  # The review has processes of its own, and this one would only take memory.
        self.review = self.window.screens.kept(ReviewScreen, ReviewScreen)
        self.review.widgets.set_menu(self.window.menu)
        self.listen(self.review.puzzles_requested, self._set_puzzles)
        self.listen(self.review.leave_requested, partial(self.window.play, self.game))
        self.listen(self.review.branched, self._play_on)
        self.listen(self.review.grader.updated, self._keep)
        self._show_review()
        self.review.open(self.game, self._seats)

    def leave(self) -> None:
        self._end_puzzles()
        self.review.grader.stop()
        super().leave()

    def may_leave(self, leave_anyway: Call) -> bool:
        return self.window.files.may_leave(self.game.record(), leave_anyway)

    def rescue(self) -> bool:
        self.window.files.autosave(self.game.record())
        return not self.window.files.unsaved

    def table_rules(self) -> TableRules:
        return self.game.rules

    def edition(self) -> Edition:
        return self.game.edition

    def _keep(self) -> None:
        """Each person's accuracy and mistakes, as soon as all of that person's turns are graded."""
        files = self.window.files
        for review in reviews_to_keep(self.game, self.review.grader.grading, files.profiles, but=self._kept):
            self._kept.add(review.seat)
            files.store_review(partial(files.reviews.add, self.game, review))

    def _play_on(self, game: Game) -> None:
        self.window.leave_for(partial(self.window.files.begin, game))

    def _set_puzzles(self, seat: int) -> None:
        worst = self.review.grader.grading.worst(seat)
        self.window.screens.switch_to(self.screen)
        self.puzzles = PuzzleRun(self.screen, self.window.thinker, from_review(self.game, worst), self._show_review)

    def _show_review(self) -> None:
        self._end_puzzles()
        self.window.screens.switch_to(self.review)
        self.review.take_focus()

    def _end_puzzles(self) -> None:
        if self.puzzles is not None:
            self.puzzles.end()
            self.puzzles = None
