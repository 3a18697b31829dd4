"""What tycoon scores in the player's seat of a daily deal. It is played out once, in a process of its own."""

from datetime import date

from PySide6.QtCore import QObject, Signal

from desktop.modes.challenges.daily import DailyDeal
from desktop.modes.challenges.games import daily_game
from desktop.storage.profiles import Profile
from desktop.storage.results import StoredResults
from desktop.thinking.jobs import PlayAsTycoon
from desktop.thinking.thinker import Thinker


class TycoonScores(QObject):
    found = Signal()
    """Another score has been added to the results."""
    failed = Signal()

    def __init__(self, results: StoredResults, parent: QObject) -> None:
        super().__init__(parent)
        self._results = results
        self._thinker = Thinker(self)
        self._thinker.failed.connect(self._fail)
        self.working_on: date | None = None

    def known(self, day: date) -> int | None:
        return self._results.tycoon_scores.get(day.isoformat())

    def work_out(self, day: date) -> None:
        if self.known(day) is None and self.working_on != day:
            self.working_on, deal = day, DailyDeal.of(day)
            self._thinker.ask(PlayAsTycoon(daily_game(deal, Profile(id="")), deal.seat), self._take)

    def stop(self) -> None:
        self.working_on = None
        self._thinker.stop()

    def _take(self, answer: object) -> None:
        if isinstance(answer, int) and self.working_on is not None:
            self._results.tycoon_scores[self.working_on.isoformat()] = answer
            self.stop()
            self.found.emit()

    def _fail(self) -> None:
        self.stop()
        self.failed.emit()
