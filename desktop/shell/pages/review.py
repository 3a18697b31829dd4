"""A review, and its puzzles, which are played on the game screen."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QMenu

from desktop.game.screen import GameScreen
from desktop.modes.puzzles.posing import from_review
from desktop.modes.puzzles.run import PuzzleRun
from desktop.modes.review.keeping import reviews_to_keep
from desktop.modes.review.screen import ReviewScreen
from desktop.shell.navigation import Navigator
from desktop.shell.pages.playing import KeptGamePage
from desktop.shell.player_files import PlayerFiles
from desktop.thinking.thinker import Thinker
from engine import Game


class ReviewPage(KeptGamePage):
    """The game waits meanwhile, and is still the one that is kept."""

    def __init__(
        self,
        navigator: Navigator,
        screen: GameScreen,
        files: PlayerFiles,
        game: Game,
        seats: Collection[int],
        thinker: Thinker,
        menu: QMenu,
    ) -> None:
        super().__init__(navigator, screen, files)
        self._thinker, self._menu = thinker, menu
        self.game, self._seats = game, seats
        self._kept: set[int] = set()
        self.puzzles: PuzzleRun | None = None

    def enter(self) -> None:
        self._thinker.stop()  # The review has processes of its own, and this one would only take memory.
        self.review = self.navigator.kept(ReviewScreen, ReviewScreen)
        self.review.widgets.set_menu(self._menu)
        self.listen(self.review.puzzles_requested, self._set_puzzles)
        self.listen(self.review.leave_requested, partial(self.files.opened.emit, self.game))
        self.listen(self.review.branched, self._play_on)
        self.listen(self.review.grader.updated, self._keep)
        self._show_review()
        self.review.open(self.game, self._seats)

    def leave(self) -> None:
        self._end_puzzles()
        self.review.grader.stop()
        super().leave()

    def _keep(self) -> None:
        """Stores each person's accuracy and mistakes, as soon as all of that person's turns are graded."""
        files = self.files
        for review in reviews_to_keep(self.game, self.review.grader.grading, files.profiles, but=self._kept):
            self._kept.add(review.seat)
            files.store_review(partial(files.reviews.add, self.game, review))

    def _play_on(self, game: Game) -> None:
        self.navigator.leave_for(partial(self.files.begin, game))

    def _set_puzzles(self, seat: int) -> None:
        worst = self.review.grader.grading.worst(seat)
        self.navigator.switch_to(self.screen)
        self.puzzles = PuzzleRun(self.screen, self._thinker, from_review(self.game, worst), self._show_review)

    def _show_review(self) -> None:
        self._end_puzzles()
        self.navigator.switch_to(self.review)
        self.review.take_focus()

    def _end_puzzles(self) -> None:
        if self.puzzles is not None:
            self.puzzles.end()
            self.puzzles = None
