"""What the pages that use the game screen have in common."""

from desktop.game.screen import GameScreen
from desktop.shell.navigation import Call, Navigator, Page
from desktop.shell.player_files import PlayerFiles
from engine import Game


class PlayingPage(Page):
    def __init__(self, navigator: Navigator, screen: GameScreen, files: PlayerFiles) -> None:
        super().__init__(navigator)
        self.screen, self.files = screen, files

    def enter(self) -> None:
        self.navigator.switch_to(self.screen)

    def leave(self) -> None:
        super().leave()
        self.files.settings.layout = self.screen.widgets.layout_state()
        self.screen.close_game()


class KeptGamePage(PlayingPage):
    """A page about the game that `files` keeps in an autosave."""

    game: Game

    def may_leave(self, leave_anyway: Call) -> bool:
        return self.files.may_leave(self.game.record(), leave_anyway)

    def rescue(self) -> bool:
        self.files.autosave(self.game.record())
        return not self.files.unsaved
