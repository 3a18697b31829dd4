"""The start screen, with the games last played."""

from PySide6.QtCore import QTimer

from desktop.modes.start.recent import GamesDialog
from desktop.modes.start.screen import MOST_RECENT, StartScreen
from desktop.modes.summaries import SummaryReader
from desktop.shell.navigation import Navigator, Page
from desktop.shell.opening import GameOpener
from desktop.shell.player_files import PlayerFiles
from desktop.storage.summary import GameSummary

_MOST_LISTED = 60


class StartPage(Page):
    def __init__(self, navigator: Navigator, screen: StartScreen, files: PlayerFiles, opener: GameOpener) -> None:
        super().__init__(navigator)
        self.screen, self._files, self._opener = screen, files, opener

    def enter(self) -> None:
        files = self._files
        self.listen(self.screen.game_chosen, self._opener.open)
        self.listen(self.screen.more_requested, self._list_games)
        self.listen(self.screen.commanded, self.navigator.commanded.emit)
        games = files.games.recent(MOST_RECENT)
        self.screen.show_games(games, newcomer=not games and not files.settings.tutorial_done)
        self._reader = SummaryReader(files.games, self.navigator)
        if len(games) == MOST_RECENT and not any(saved.goes_on for saved in games):
            self.listen(self._reader.done, self._offer_older_game)
            self._reader.read(files.games.newest_first(), until=lambda summary: summary.goes_on)
        self.navigator.switch_to(self.screen)
        QTimer.singleShot(0, self.navigator, files.report_damage)

    def leave(self) -> None:
        super().leave()
        self._reader.stop()
        self._reader.deleteLater()

    def _offer_older_game(self, read: list[GameSummary]) -> None:
        if read and read[-1].goes_on:
            self.screen.continue_with(self._files.games.folder / read[-1].name)

    def _list_games(self) -> None:
        dialog = GamesDialog(self.navigator.window(), self._files.games.recent(_MOST_LISTED))
        dialog.chosen.connect(self._opener.open)
        dialog.review_requested.connect(self._opener.review)
        dialog.open()
