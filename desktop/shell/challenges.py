"""Opens the dialog of challenges, and begins what is chosen there."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from desktop.modes.challenges.daily import DailyDeal
from desktop.modes.challenges.dialog import ChallengeKind, ChallengesDialog
from desktop.modes.challenges.games import challenge_game, daily_game
from desktop.modes.challenges.tycoon_scores import TycoonScores
from desktop.modes.puzzles.posing import PuzzleChoice, from_bundle, from_mistakes
from desktop.shell.pages.page import Call
from desktop.storage import dates
from engine.scenarios.challenges import Challenge

if TYPE_CHECKING:
    from desktop.shell.window import Window


class Challenges(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._files = window, window.files
        self._last_tab: int = ChallengeKind.CAMPAIGN
        self.tycoon = TycoonScores(window.files.results, self)
        self.tycoon.found.connect(window.files.save_results)
        window.closed.connect(self.tycoon.stop)

    def show(self, kind: ChallengeKind | None = None, wanted: Challenge | date | None = None) -> ChallengesDialog:
        """By default at the tab that was last open."""
        files = self._files
        dialog = ChallengesDialog(
            self._window, files.profiles.current, files.results, files.reviews, self.tycoon, wanted
        )

        def go(call: Call) -> None:
            dialog.accept()
            self._window.leave_for(call)

        dialog.campaign.challenge_chosen.connect(lambda challenge: go(partial(self.begin, challenge)))
        dialog.puzzles.puzzles_chosen.connect(lambda choice, own: go(partial(self._set_puzzles, choice, own)))
        dialog.daily.deal_chosen.connect(lambda deal: go(partial(self._begin_daily, deal)))
        for tab in (dialog.campaign, dialog.daily):
            tab.game_chosen.connect(lambda name: go(partial(files.open, files.games.folder / name)))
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
        from desktop.shell.pages.puzzles import PuzzlesPage

        files, profile = self._files, self._files.profiles.current.id
        due = [filed for filed in files.reviews.mistakes(profile) if own and filed.mistake.is_due(dates.today())]
        puzzles = list(from_mistakes(files.reviews, due))
        puzzles += from_bundle(choice.waiting(files.results.tried(profile))) if choice else []
        if puzzles:
            self._window.go_to(PuzzlesPage(self._window, puzzles))
        files.report_damage()

    def _note_tab(self, tab: int) -> None:
        self._last_tab = tab
