"""Challenges: the campaign, the puzzles and the daily deal, as the tabs of one dialog."""

from collections.abc import Sequence
from datetime import date
from enum import IntEnum
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from desktop.modes.challenges.campaign_tab import CampaignTab
from desktop.modes.challenges.daily_tab import DailyTab
from desktop.modes.challenges.puzzles_tab import PuzzlesTab
from desktop.modes.challenges.tab import ChallengeTab
from desktop.modes.challenges.tycoon_scores import TycoonScores
from desktop.modes.summaries import SummaryReader
from desktop.storage import dates
from desktop.storage.games import GameFolder
from desktop.storage.profiles import Profile
from desktop.storage.results import StoredResults
from desktop.storage.reviews import ReviewFolder
from desktop.storage.summary import GameSummary
from desktop.ui import art
from desktop.ui.widgets import FramedDialog, tab_bar
from desktop.wording.names import plain
from engine.scenarios.challenges import Challenge

_WIDTH = 920
_NARROW, _SHORT = 860, 600
_CALENDAR_MS = 1000


class ChallengeKind(IntEnum):
    """The kinds are numbered in the order of their tabs."""

    CAMPAIGN = 0
    PUZZLES = 1
    DAILY = 2


class ChallengesDialog(FramedDialog):
    outdated = Signal()
    """Another day has begun, with another deal and other mistakes that are due."""

    def __init__(
        self,
        parent: QWidget,
        profile: Profile,
        results: StoredResults,
        reviews: ReviewFolder,
        tycoon: TycoonScores,
        wanted: Challenge | date | None = None,
    ) -> None:
        """`wanted` is the challenge to choose, or the day to show in place of today."""
        super().__init__(parent, "", _WIDTH)
        self._profile = profile
        name = plain(profile.name, 24)
        self.set_heading(self.tr("Challenges: {name}").format(name=name) if name else self.tr("Challenges"))
        narrow, short, today = self.room.width() < _NARROW, self.room.height() < _SHORT, dates.today()
        mistakes = [filed.mistake for filed in reviews.mistakes(profile.id)]
        self.campaign = CampaignTab(wanted if isinstance(wanted, Challenge) else None, narrow=narrow, short=short)
        self.puzzles = PuzzlesTab(results.tried(profile.id), mistakes, today, short=short)
        self.daily = DailyTab(wanted if isinstance(wanted, date) else today, tycoon, narrow=narrow, short=short)
        self._pages: tuple[ChallengeTab, ...] = self.campaign, self.puzzles, self.daily
        self.tabs, stack = tab_bar(self.tr("Challenges"), 18), QStackedLayout()
        names = self.tr("Campaign"), self.tr("Puzzles"), self.tr("Daily deal")
        for page, icon, text in zip(self._pages, ("trophy", "puzzle", "calendar"), names, strict=True):
            self.tabs.addTab(art.icon(icon), text)
            stack.addWidget(page)
            page.changed.connect(self._offer)
        self.body.addWidget(self.tabs)
        self.body.addLayout(stack)
        self.add_button(self.tr("Close"), self.reject)
        self._offered = [self.add_button("", partial(self._press, place), primary=not place) for place in (1, 0)][::-1]
        self._games_read = False
        self.tabs.currentChanged.connect(stack.setCurrentIndex)
        self.tabs.currentChanged.connect(self._offer)
        self._offer()
        self._today, calendar = today, QTimer(self, interval=_CALENDAR_MS)
        calendar.timeout.connect(self._is_outdated)
        self.finished.connect(calendar.stop)
        calendar.start()

    def _is_outdated(self) -> bool:
        if outdated := dates.today() != self._today:
            self.outdated.emit()
        return outdated

    def read(self, folder: GameFolder) -> None:
        """Reads the games. Until then nothing can be begun, since it might be begun already."""
        reader = SummaryReader(folder, self)
        reader.done.connect(self._take)
        self.finished.connect(reader.stop)
        reader.read(folder.files())

    def _take(self, games: Sequence[GameSummary]) -> None:
        self._games_read = True
        own = [game for game in games if (game.challenge or game.day) and game.seat_of(self._profile.id) is not None]
        for page in self._pages:
            page.show_games(own)
        self._offered[0].setFocus()

    def _offer(self) -> None:
        offers = self._pages[self.tabs.currentIndex()].offers()
        for place, button in enumerate(self._offered):
            button.setVisible(place < len(offers))
            button.setText(offers[place][0] if place < len(offers) else "")
            button.setEnabled(self._games_read)
        if self.isVisible():
            self.fit()

    def _press(self, place: int) -> None:
        if not self._is_outdated():
            self._pages[self.tabs.currentIndex()].offers()[place][1]()
