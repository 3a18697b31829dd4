"""A game that is played with the box, at a real table."""

from collections.abc import Mapping
from functools import partial

from desktop.dialogs.corrections import CorrectionDialog
from desktop.game.common.intents import ShowMissions
from desktop.game.companion.input import CompanionInput
from desktop.game.screen import GameScreen
from desktop.modes.set_up.dialog import SetUpDialog
from desktop.session.companion import CompanionGame
from desktop.shell.navigation import Call, Navigator
from desktop.shell.pages.game import GamePage
from desktop.shell.player_files import PlayerFiles
from desktop.ui.language import translator
from desktop.ui.widgets import ask
from engine import Game

tr = translator("Companion")


class CompanionPage(GamePage):
    mode: CompanionGame

    def __init__(self, navigator: Navigator, screen: GameScreen, files: PlayerFiles, game: Game) -> None:
        super().__init__(navigator, screen, files, game)
        self.mode, self._written = CompanionGame(), game.record()

    def enter(self) -> None:
        self.input = CompanionInput(self.screen, self.mode, self._ask_what_to_correct)
        super().enter()

    def leave(self) -> None:
        self.input.leave()
        super().leave()

    def rescue(self) -> bool:
        """A slip that is found after the end is corrected in the same file, since it is the same game."""
        if self.files.unsaved or self.game.record() != self._written:
            self.files.amend(self.game.record())
            self._written = self.game.record()
        return not self.files.unsaved

    def commands(self) -> Mapping[str, Call]:
        """The cards are on the table, so the deal can't be played again."""
        return {key: call for key, call in super().commands().items() if key != "again"}

    def show_players(self) -> None:
        """Before the computer gets a seat, its player is asked to name their missions."""

        def hand(seat: int, control: str) -> None:
            dialog.accept()
            if not self.mode.unnamed_missions(seat):
                self.mode.hand_seat(seat, control)
                return
            name = partial(self.screen.input.handle, ShowMissions(seat))
            heading = tr("Name the missions first")
            text = tr("The computer plays for the missions of this seat. Name them, and then give it the seat.")
            ask(self.navigator.window(), heading, text, tr("Name them"), name)

        dialog = self.players_dialog()
        dialog.hand_requested.connect(hand)
        dialog.open()

    def _ask_what_to_correct(self) -> None:
        dialog = CorrectionDialog(self.navigator.window(), self.mode.as_on_the_table())
        dialog.entry_chosen.connect(lambda index: self.mode.correct(partial(self.mode.corrections.correct, index)))
        dialog.set_up_chosen.connect(self._correct_set_up)
        dialog.open()

    def _correct_set_up(self) -> None:
        dialog = SetUpDialog(self.navigator.window(), self.game)
        dialog.corrected.connect(lambda deal: self.mode.correct(partial(self.mode.corrections.change_deal, deal)))
        dialog.open()
