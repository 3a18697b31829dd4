"""The set-up of a game at a real table, which is saved after every entry."""

from collections.abc import Mapping

from PySide6.QtWidgets import QMenu

from desktop.modes.set_up.screen import SetUpScreen
from desktop.shell.navigation import Call, Navigator, Page
from desktop.shell.player_files import PlayerFiles
from desktop.ui import language
from desktop.ui.titles import edition_title
from engine import Game


class SetUpPage(Page):
    game: Game

    def __init__(self, navigator: Navigator, menu: QMenu, files: PlayerFiles, game: Game) -> None:
        super().__init__(navigator)
        self.game, self._files = game, files
        self.screen = SetUpScreen(navigator, game, menu)

    def enter(self) -> None:
        self.listen(self.screen.changed, self.rescue)
        self.listen(self.screen.finished, self._start)
        self.navigator.switch_to(self.screen)
        self.screen.take_focus()

    def leave(self) -> None:
        super().leave()
        self.navigator.removeWidget(self.screen)
        self.screen.deleteLater()

    def may_leave(self, leave_anyway: Call) -> bool:
        return self._files.may_leave(self.game.record(), leave_anyway)

    def rescue(self) -> bool:
        self.game.become(self.screen.table.noted_in(self.game))
        self._files.autosave(self.game.record())
        return not self._files.unsaved

    def commands(self) -> Mapping[str, Call]:
        return {
            "save": lambda: self._files.save(self.game.record()),
            "save_as": lambda: self._files.save_as(self.game.record()),
        }

    def title(self) -> list[str]:
        return [edition_title(self.game.edition, language.current())[:40]]

    def _start(self) -> None:
        self.game.set_notes(setting_up=None)
        self._files.autosave(self.game.record())
        self._files.opened.emit(self.game)
