"""A review, whose key moments and lines are played on the game screen."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QMenu

from ai.coach.ideas import Idea
from ai.coach.moments import KeyMoment
from desktop.game.exercise import Exercise
from desktop.game.screen import GameScreen
from desktop.modes.puzzles.posing import from_moments
from desktop.modes.puzzles.run import PuzzleResult, PuzzleRun
from desktop.modes.review.branch import branch
from desktop.modes.review.keeping import reviews_to_keep
from desktop.modes.review.screen import ReviewScreen
from desktop.shell.navigation import Navigator
from desktop.shell.pages.playing import KeptGamePage
from desktop.shell.player_files import PlayerFiles
from desktop.storage import dates
from desktop.storage.reviews import position_code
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
        practise: Callable[[Idea, str], object],
    ) -> None:
        super().__init__(navigator, screen, files)
        self._thinker, self._menu, self._practise = thinker, menu, practise
        self.game, self._seats = game, seats
        self._kept: set[int] = set()
        self.puzzles: PuzzleRun | None = None

    def enter(self) -> None:
        self._thinker.stop()  # The review has processes of its own, and this one would only take memory.
        self.review = self.navigator.kept(ReviewScreen, ReviewScreen)
        self.review.widgets.set_menu(self._menu)
        self.listen(self.review.moment_requested, self._go_through)
        self.listen(self.review.show_requested, self._show_lines)
        self.listen(self.review.practice_requested, self._set_practice)
        self.listen(self.review.leave_requested, partial(self.files.opened.emit, self.game))
        self.listen(self.review.branched, self._play_on)
        self.listen(self.review.grader.updated, self._keep)
        self.navigator.switch_to(self.review)
        self.review.open(self.game, self._seats)
        self._keep()

    def leave(self) -> None:
        self._end_puzzles()
        self.review.grader.stop()
        super().leave()

    def _keep(self) -> None:
        """Stores each person's accuracy, ideas and mistakes, as soon as all of that person's turns are graded."""
        files = self.files
        for review in reviews_to_keep(self.game, self.review.grader.grading, files.profiles, but=self._kept):
            self._kept.add(review.seat)
            files.store_review(partial(files.reviews.add, self.game, review))

    def _play_on(self, game: Game) -> None:
        self.navigator.leave_for(partial(self.files.begin, game))

    def _profile(self) -> str:
        """Returns the profile of the player whose lesson is shown, or else the chosen one."""
        profiles, player = self.files.profiles, self.game.players[self.review.grader.grading.learner or 0]
        return next((one for one in profiles.people if one.id == player.profile), profiles.current).id

    def _set_practice(self) -> None:
        if (idea := self.review.grader.grading.practice) is not None:
            self._practise(idea, self._profile())

    def _go_through(self, first: int) -> None:
        posed = from_moments(self.game, self.review.grader.grading.moments)
        self.navigator.switch_to(self.screen)
        self.puzzles = PuzzleRun(self.screen, self._thinker, posed, self._show_review, self._note, first)

    def _note(self, result: PuzzleResult) -> None:
        """Counts the first try at a moment as one at the stored mistake, so that practice does not set it at once."""
        assert isinstance(result.posed.origin, KeyMoment)
        position, today = position_code(self.game, result.posed.origin.turn.shown_from), dates.today()
        for filed in self.files.reviews.mistakes(self._profile()) if result.first else ():
            if filed.mistake.position == position and filed.mistake.is_due(today):
                filed.mistake.note(result.solved, today)
                self.files.store_review(filed.file.save)

    def _show_lines(self, count: int) -> None:
        showing = self.review.widgets.showing
        assert showing is not None and showing.coaching is not None
        exercise = Exercise()
        exercise.seat = showing.view.mover
        self.navigator.switch_to(self.screen)
        self.screen.open(branch(self.game, count, exercise.seat), exercise)
        self.screen.show_me.open(showing.coaching, self._show_review)

    def _show_review(self) -> None:
        if self.puzzles is not None:
            grader = self.review.grader
            grader.note_seen(grader.grading.moments[place].index for place in self.puzzles.passed)
        self._end_puzzles()
        self.navigator.switch_to(self.review)
        self.review.redraw()
        self.review.take_focus()

    def _end_puzzles(self) -> None:
        if self.puzzles is not None:
            self.puzzles.end()
            self.puzzles = None
        self.screen.close_game()
