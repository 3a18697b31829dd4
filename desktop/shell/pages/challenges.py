"""Games of the campaign and of the daily deal: as any other, but for their result."""

from collections.abc import Mapping

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from desktop.game.common.showing import Mode
from desktop.game.screen import GameScreen
from desktop.modes.challenges.games import challenge_game
from desktop.modes.challenges.star_strip import StarStrip
from desktop.shell.navigation import Call, Navigator
from desktop.shell.pages.game import GamePage
from desktop.shell.player_files import PlayerFiles
from desktop.storage.bundled import campaign
from desktop.wording.challenges import occasion_name
from engine import Game
from engine.scenarios.challenges import Challenge

_READING_MS = 1200
"""The final scores show for this long before the result covers them."""


class _PageWithResult(GamePage):
    """It calls `show_result` a moment after the game has ended on the screen."""

    def __init__(
        self, navigator: Navigator, screen: GameScreen, files: PlayerFiles, game: Game, show_result: Call
    ) -> None:
        super().__init__(navigator, screen, files, game)
        self._show_result = show_result

    def enter(self) -> None:
        self._goes_on = self.game.to_move is not None
        self._pause = QTimer(self.navigator.window(), singleShot=True, interval=_READING_MS)
        self.listen(self._pause.timeout, self._end)
        self.listen(self.screen.widgets.presented, self._follow_screen)
        super().enter()

    def leave(self) -> None:
        self._pause.deleteLater()
        super().leave()

    def _follow_screen(self) -> None:
        showing, counting = self.screen.showing, self.screen.widgets.overlay.busy
        self._goes_on |= self.game.to_move is not None
        if self._goes_on and showing is not None and showing.mode is Mode.OVER and not counting:
            self._goes_on = False
            self._pause.start()

    def _end(self) -> None:
        if self.game.to_move is None and QApplication.activeModalWidget() is None:
            self.files.choose_player_of(self.game)
            self._show_result()


class ChallengePage(_PageWithResult):
    @property
    def challenge(self) -> Challenge:
        return campaign()[self.game.header.challenge or ""]

    def enter(self) -> None:
        self.strip = StarStrip(self.challenge)
        self.screen.widgets.set_lesson_bar(self.strip)
        super().enter()

    def leave(self) -> None:
        self.screen.widgets.set_lesson_bar(None)
        self.strip.deleteLater()
        super().leave()

    def title(self) -> list[str]:
        return [occasion_name(self.challenge, None)]

    def _follow_screen(self) -> None:
        super()._follow_screen()
        showing, set_up = self.screen.showing, self.challenge.actions
        if showing is not None and showing.trial is None and not (showing.view.over and self._goes_on):
            strayed = any(str(move.action) != action for move, action in zip(self.game.moves, set_up, strict=False))
            self.strip.follow(self.game, showing.view, showing.count, strayed=strayed)

    def _play_again(self) -> None:
        self.files.choose_player_of(self.game)
        self.files.begin(challenge_game(self.challenge, self.files.profiles.current))


class DailyPage(_PageWithResult):
    def commands(self) -> Mapping[str, Call]:
        """Returns a game's commands, but offers another try only once this one is over."""
        return {key: call for key, call in super().commands().items() if key != "again" or self.game.to_move is None}

    def title(self) -> list[str]:
        return [occasion_name(None, self.game.header.daily)]
