"""The start screen, with the games last played."""

from functools import partial

from PySide6.QtCore import QTimer

from desktop.modes.progress.reader import SummaryReader
from desktop.modes.start.recent import GamesDialog
from desktop.modes.start.screen import MOST_RECENT, StartScreen
from desktop.shell.pages.page import Page
from desktop.storage.summary import GameSummary

_MOST_LISTED = 60


class StartPage(Page):
    def enter(self) -> None:
        window = self.window
        self.screen = window.screens.kept(StartScreen, partial(StartScreen, window.menu.links))
        self.listen(self.screen.game_chosen, window.open_file)
        self.listen(self.screen.more_requested, self._list_games)
        self.listen(self.screen.commanded, lambda key: window.commands[key].trigger())
        self.listen(window.settings_changed, self._apply_settings)
        self._apply_settings()
        games = window.files.games.recent(MOST_RECENT)
        self.screen.show_games(games, newcomer=not games and not window.settings.tutorial_done)
        self._reader = SummaryReader(window.files.games, window)
        if len(games) == MOST_RECENT and not any(saved.goes_on for saved in games):
            self.listen(self._reader.done, self._offer_older_game)
            self._reader.read(window.files.games.newest_first(), until=lambda summary: summary.goes_on)
        window.screens.switch_to(self.screen)
        QTimer.singleShot(0, window, window.files.report_damage)

    def leave(self) -> None:
        super().leave()
        self._reader.stop()
        self._reader.deleteLater()

    def _offer_older_game(self, read: list[GameSummary]) -> None:
        if read and read[-1].goes_on:
            self.screen.continue_with(self.window.files.games.folder / read[-1].name)

    def _apply_settings(self) -> None:
        self.screen.set_moving(self.window.settings.speed != "off")

    def _list_games(self) -> None:
        dialog = GamesDialog(self.window, self.window.files.games.recent(_MOST_LISTED))
        dialog.chosen.connect(self.window.open_file)
        dialog.review_requested.connect(self.window.review_file)
        dialog.open()
