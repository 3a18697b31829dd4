"""Opens the dialog of challenges, and begins what is chosen there."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QObject

from ai.coach.ideas import Idea
from desktop.game.screen import GameScreen
from desktop.modes.challenges.daily import DailyDeal
from desktop.modes.challenges.dialog import ChallengeKind, ChallengesDialog
from desktop.modes.challenges.games import challenge_game, daily_game
from desktop.modes.challenges.tycoon_scores import TycoonScores
from desktop.modes.puzzles.posing import PosedPuzzle, PuzzleChoice, from_bundle, from_mistakes
from desktop.modes.puzzles.practice import puzzles_for
from desktop.shell.navigation import Call, Navigator
from desktop.shell.onward import Advisor
from desktop.shell.opening import GameOpener
from desktop.shell.pages.challenges import ChallengePage, DailyPage
from desktop.shell.pages.companion import CompanionPage
from desktop.shell.pages.game import GamePage
from desktop.shell.pages.puzzles import PuzzlesPage
from desktop.shell.player_files import PlayerFiles
from desktop.storage import dates
from desktop.storage.occasions import challenge_of, day_of
from desktop.thinking.thinker import Thinker
from engine import Game
from engine.scenarios.challenges import Challenge


class Challenges(QObject):
    def __init__(
        self,
        navigator: Navigator,
        files: PlayerFiles,
        opener: GameOpener,
        screen: Callable[[], GameScreen],
        thinker: Thinker,
    ) -> None:
        super().__init__(navigator)
        self._navigator, self._files, self._opener = navigator, files, opener
        self._screen, self._thinker = screen, thinker
        self._last_tab: int = ChallengeKind.CAMPAIGN
        self.tycoon = TycoonScores(files.results, self)
        self.tycoon.found.connect(files.save_results)
        self._advisor = Advisor(navigator, files, opener, self.tycoon)

    def page_for(self, game: Game) -> GamePage:
        """Returns a game's page. One that counts for nobody earns no stars and no daily result."""
        if game.is_open:
            return CompanionPage(self._navigator, self._screen(), self._files, game)
        parts = self._navigator, self._screen(), self._files, game, self._advisor
        if any(player.profile for player in game.players):
            if challenge_of(game):
                return ChallengePage(*parts)
            if day := day_of(game):
                if game.to_move is not None:
                    self.tycoon.work_out(day)
                return DailyPage(*parts)
        return GamePage(*parts)

    def show(self, kind: ChallengeKind | None = None, wanted: Challenge | date | None = None) -> ChallengesDialog:
        """Opens the dialog, by default at the tab that was last open."""
        files = self._files
        dialog = ChallengesDialog(
            self._navigator.window(), files.profiles.current, files.results, files.reviews, self.tycoon, wanted
        )

        def go(call: Call) -> None:
            dialog.accept()
            self._navigator.leave_for(call)

        dialog.campaign.challenge_chosen.connect(lambda challenge: go(partial(self.begin, challenge)))
        dialog.puzzles.puzzles_chosen.connect(lambda choice, own: go(partial(self._set_puzzles, choice, own)))
        dialog.daily.deal_chosen.connect(lambda deal: go(partial(self._begin_daily, deal)))
        for tab in (dialog.campaign, dialog.daily):
            tab.game_chosen.connect(lambda name: go(partial(self._opener.open, files.games.folder / name)))
        dialog.outdated.connect(dialog.reject)
        dialog.outdated.connect(self.show)
        dialog.tabs.currentChanged.connect(self._note_tab)
        self._last_tab = self._last_tab if kind is None else kind
        dialog.tabs.setCurrentIndex(self._last_tab)
        dialog.read(files.games)
        dialog.open()
        return dialog

    def begin(self, challenge: Challenge) -> None:
        self._files.begin(challenge_game(challenge, self._files.profiles.current))

    def _begin_daily(self, deal: DailyDeal) -> None:
        self._files.begin(daily_game(deal, self._files.profiles.current))

    def _set_puzzles(self, choice: PuzzleChoice | None, own: bool) -> None:
        files, profile = self._files, self._files.profiles.current.id
        due = [filed for filed in files.reviews.mistakes(profile) if own and filed.mistake.is_due(dates.today())]
        puzzles = list(from_mistakes(files.reviews, due))
        puzzles += from_bundle(choice.waiting(files.results.tried(profile))) if choice else []
        if puzzles:
            self.pose(puzzles)
        files.report_damage()

    def practise(self, idea: Idea, profile: str) -> None:
        files = self._files
        if puzzles := puzzles_for(idea, files.results.tried(profile), files.reviews, profile, dates.today()):
            self.pose(puzzles, profile)
        files.report_damage()

    def pose(self, puzzles: Sequence[PosedPuzzle], profile: str = "") -> None:
        """Sets puzzles that count for a profile, by default for the chosen one."""
        done = partial(self._navigator.from_start, partial(self.show, ChallengeKind.PUZZLES))
        parts = self._navigator, self._screen(), self._files
        self._navigator.go_to(
            PuzzlesPage(*parts, puzzles, self._thinker, done, profile or self._files.profiles.current.id)
        )

    def _note_tab(self, tab: int) -> None:
        self._last_tab = tab
