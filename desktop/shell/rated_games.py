"""The questions that guard a rated game. It is at stake in its autosave alone, until it is finished or forfeited."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from desktop.storage.aids import help_among
from desktop.storage.occasions import day_of
from desktop.storage.rated import at_stake, make_casual, still_open
from desktop.storage.summary import GameSummary
from desktop.ui.widgets import FramedDialog, Notice, paragraph
from engine import Game

if TYPE_CHECKING:
    from desktop.shell.player_files import PlayerFiles

Call = Callable[[], object]


class RatedGames(QObject):
    def __init__(self, window: QWidget, files: PlayerFiles) -> None:
        super().__init__(files)
        self._window, self._files = window, files

    def ask_to_resign(self, resign: Call) -> None:
        text = self.tr("It counts as last place for your rating. To go on later instead, just leave: it is saved.")
        self._ask(self.tr("Resign this game?"), text, self.tr("Resign"), resign)

    def begin(self, game: Game) -> None:
        """A rated one waits until its player's last is settled."""
        profiles = {player.profile for player in game.players} - {None}
        earlier = self._open(lambda one: any(each.profile in profiles for each in one.players), game)
        if earlier is None:
            self._files.begin(game)
            return
        dialog = FramedDialog(self._window, self.tr("Your last rated game is not over"), 640)
        text = self.tr("Finish it before you start another, or resign it, which counts as last place.")
        dialog.body.addWidget(paragraph(text, 18))
        dialog.setAccessibleDescription(text)

        def answer(then: Call) -> None:
            dialog.accept()
            then()

        dialog.add_button(self.tr("Cancel"), dialog.reject)
        resign = partial(self._resign, earlier, partial(self.begin, game))
        dialog.add_button(self.tr("Resign it"), partial(answer, resign))
        go_on = partial(answer, partial(self._files.open, self._path(earlier)))
        dialog.add_button(self.tr("Go on with it"), go_on, primary=True).setFocus()
        dialog.open()

    def open_copy(self, game: Game, adopt: Call) -> None:
        """A file from outside the autosaves. It is casual, and an earlier save of a game at stake is a way to undo."""
        if day_of(game) and game.to_move is not None and (original := self._files.games.original_of(game.header)):
            self._open_daily_copy(game, Game(original), adopt)
            return
        copy = GameSummary.of(Path(), game) if at_stake(game) else None
        own = self._open(lambda one: copy is not None and one.deal == copy.deal, game)
        if own is not None and copy is not None and own.actions == copy.actions:
            self._files.open(self._path(own))
            return
        if game.to_move is not None:
            make_casual(game)
        if own is None:
            adopt()
            return
        text = self.tr(
            "This is a save of your rated game, which has gone on since. Opening it forfeits that game, "
            "which then counts as last place."
        )
        self._ask(self.tr("Forfeit the rated game?"), text, self.tr("Forfeit"), partial(self._resign, own, adopt))

    def _open_daily_copy(self, game: Game, original: Game, adopt: Call) -> None:
        if original.to_move is None or help_among(original.aids) or len(original.moves) == len(game.moves):
            adopt()
            return
        text = self.tr(
            "This is a save of your daily deal, which has gone on since. "
            "If you play on from it, the day's result is marked as played with help."
        )
        self._ask(self.tr("Go back to an earlier save?"), text, self.tr("Open it"), adopt)

    def _open(self, wanted: Callable[[GameSummary], bool], new: Game) -> GameSummary | None:
        """The latest game at stake that is wanted. Only a rated one can clash with it."""
        found = filter(wanted, still_open(self._files.games.rated())) if at_stake(new) else ()
        return max(found, key=lambda one: one.played, default=None)

    def _path(self, game: GameSummary) -> Path:
        return self._files.games.folder / game.name

    def _resign(self, game: GameSummary, then: Call) -> None:
        if self._files.forfeit(game.name):
            then()

    def _ask(self, heading: str, text: str, offer: str, accepted: Call) -> None:
        question = Notice(self._window, heading, text, offer=offer)
        question.accepted.connect(accepted)
        question.cancel.setFocus()
        question.open()
