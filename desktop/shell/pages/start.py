"""The start screen, with the games last played."""

from functools import partial

from PySide6.QtCore import QTimer

from desktop.screens.recent import GamesDialog
from desktop.screens.start import MOST_RECENT, StartScreen
from desktop.shell.pages.page import Page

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
        window.screens.switch_to(self.screen)
        QTimer.singleShot(0, window, window.files.report_damage)

    def _apply_settings(self) -> None:
        self.screen.set_moving(self.window.settings.speed != "off")

    def _list_games(self) -> None:
        dialog = GamesDialog(self.window, self.window.files.games.recent(_MOST_LISTED))
        dialog.chosen.connect(self.window.open_file)
        dialog.review_requested.connect(self.window.review_file)
        dialog.open()
