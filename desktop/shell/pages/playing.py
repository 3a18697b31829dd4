"""What the pages that use the game screen have in common."""

from pathlib import Path

from desktop.dialogs.file_dialogs import choose_file, report_unwritable
from desktop.game.screen import GameScreen
from desktop.shell.navigation import Call, Navigator, Page
from desktop.shell.player_files import PlayerFiles
from desktop.ui.language import translator
from desktop.ui.widgets import toast
from engine import Game
from engine.formats.files import write_atomically

tr = translator("Window")


class PlayingPage(Page):
    def __init__(self, navigator: Navigator, screen: GameScreen, files: PlayerFiles) -> None:
        super().__init__(navigator)
        self.screen, self.files = screen, files

    def enter(self) -> None:
        self.navigator.switch_to(self.screen)
        self.listen(self.screen.playback.ending.pictured, self._save_picture)

    def _save_picture(self, png: bytes) -> None:
        def write(path: Path) -> None:
            try:
                write_atomically(path, png)
            except OSError as error:
                report_unwritable(window, tr("The picture can't be saved"), path, error, tr("Try another folder."))
            else:
                self.files.remember_folder(path)
                toast(window, tr("The picture is saved"))

        window, start = self.navigator.window(), (self.files.last_folder() / tr("Transport Empire")).with_suffix(".png")
        choose_file(window, tr("Save the picture"), start, tr("Pictures (*.png)"), write, ".png")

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
