"""A game that is played, and saved after every action."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from desktop.dialogs.players import PlayersDialog
from desktop.game.cost_question import take_help
from desktop.session.own_game import OwnGame
from desktop.shell.pages.page import Call
from desktop.shell.pages.playing import PlayingPage
from desktop.storage.aids import Aid
from desktop.storage.rated import at_stake, make_casual
from desktop.ui import language
from desktop.ui.atlas.titles import edition_title
from desktop.ui.widgets import Notice
from engine import Edition, Game, Record
from engine.table_rules import TableRules

if TYPE_CHECKING:
    from desktop.shell.window import Window


class GamePage(PlayingPage):
    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window)
        self.game, self.mode = game, OwnGame()
        self._at_stake, self._over = at_stake(game), game.to_move is None

    def enter(self) -> None:
        super().enter()
        self.listen(self.screen.controller.changed, self.rescue)
        self.listen(self.screen.input.again_requested, self.window.commands["again"].trigger)
        self.listen(self.screen.input.review_requested, self._review)
        self.listen(self.screen.input.players_requested, self.show_players)
        self.listen(self.screen.controller.changed, self._follow_game)
        self.window.screens.switch_to(self.screen)
        self.screen.open(self.game, self.mode)

    def may_leave(self, leave_anyway: Call) -> bool:
        return self.window.files.may_leave(self.game.record(), leave_anyway)

    def rescue(self) -> bool:
        self.window.files.autosave(self.game.record())
        return not self.window.files.unsaved

    def recover(self) -> None:
        self.screen.open(self.game, self.mode)

    def commands(self) -> Mapping[str, Call]:
        files = self.window.files
        resign = {"resign": lambda: files.rated.ask_to_resign(self._resign)} if self._at_stake else {}
        claim = {"claim": partial(files.ask_whose, self.game)} if files.counts_for_nobody(self.game) else {}
        return (
            resign
            | claim
            | {
                "again": self._ask_to_play_again,
                "save": lambda: files.save(self.record_to_save()),
                "save_as": lambda: files.save_as(self.record_to_save()),
                "players": self.show_players,
                "planner": self.screen.input.ask_planner,
                "review": self.screen.input.ask_review,
            }
        )

    def record_to_save(self) -> Record:
        return self.game.record()

    def title(self) -> list[str]:
        """The deal's number gives away every hidden card, so it waits for the end unless the players typed it."""
        file, record = self.window.files.file, self.game.record()
        number = record.deal.number if self.game.to_move is None or record.deal_typed else None
        deal = QCoreApplication.translate("Window", "Deal {number}").format(number=number)
        edition = edition_title(self.game.edition, language.current())[:40]
        return ([file.name] if file else []) + [edition] + ([] if number is None else [deal])

    def table_rules(self) -> TableRules:
        return self.game.rules

    def edition(self) -> Edition:
        return self.game.edition

    def players_dialog(self) -> PlayersDialog:
        return PlayersDialog(self.window, self.screen.controller)

    def show_players(self) -> None:
        dialog = self.players_dialog()
        dialog.hand_requested.connect(self._hand_seat)
        dialog.open()

    def _hand_seat(self, seat: int, control: str) -> None:
        take_help(self.window, self.screen.controller, Aid.SUBSTITUTE, partial(self.mode.hand_seat, seat, control))

    def _follow_game(self) -> None:
        """The title and the commands depend on these two."""
        if (now := (at_stake(self.game), self.game.to_move is None)) != (self._at_stake, self._over):
            self._at_stake, self._over = now
            self.window.refresh()

    def _resign(self) -> None:
        self.screen.controller.forfeit()
        self.window.leave_for(self.window.show_start)

    def _ask_to_play_again(self) -> None:
        if self._at_stake:
            take_help(self.window, self.screen.controller, Aid.REPLAY, self._play_again)
            return
        if self.game.to_move is None:
            self._play_again()
            return
        translate = QCoreApplication.translate
        heading = translate("Window", "Start this deal again?")
        text = translate(
            "Window", "This game is not over. It stays under Recent games, but Continue will lead to the new one."
        )
        question = Notice(self.window, heading, text, offer=translate("Window", "Start again"))
        question.accepted.connect(self._play_again)
        question.cancel.setFocus()
        question.open()

    def _play_again(self) -> None:
        again = Game(self.game.record().model_copy(update={"actions": [], "aids": [Aid.REPLAY.value]}))
        again.set_notes(network=None)
        for seat in range(len(again.players)):
            again.change_player(seat, played_by=None)
        self.window.files.begin(make_casual(again))

    def _review(self, seats: Collection[int]) -> None:
        from desktop.shell.pages.review import ReviewPage

        self.window.go_to(ReviewPage(self.window, self.game, seats))
