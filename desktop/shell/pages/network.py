"""A network game. The window hosts it, or is connected to it, for as long as it is at this page."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from desktop.dialogs.players import PlayersDialog
from desktop.dialogs.table_panels import ConnectionPanel, InvitationPanel
from desktop.game.screen import GameScreen
from desktop.online.link import TableStatus
from desktop.online.messages import FreeSeatRequest, TableState
from desktop.online.troubles import TurnedAway
from desktop.session.connection import TableConnection
from desktop.session.network_game import NetworkGame
from desktop.shell.navigation import Call, Navigator
from desktop.shell.pages.game import GamePage
from desktop.shell.player_files import PlayerFiles
from desktop.ui.language import translator
from desktop.ui.widgets import Notice, ask, toast
from desktop.wording.network import presence_news, turned_away_text
from engine import Game, Record
from engine.masking import masked

tr = translator("Window")


class NetworkPage(GamePage):
    """The connection saves the game, since it must be on the disk before anyone hears of a move."""

    mode: NetworkGame

    def __init__(
        self,
        navigator: Navigator,
        screen: GameScreen,
        files: PlayerFiles,
        game: Game,
        connection: TableConnection,
        chime: Call,
    ) -> None:
        super().__init__(navigator, screen, files, game)
        self._chime = chime
        self.connection, self.mode = connection, NetworkGame(connection, self._call)
        self._state: TableState | None = None
        self._titled: object = None
        self._saving: Record | None = None
        """The game as it was when Save was last chosen while its autosave was failing."""
        self._rescued: Record | None = None
        """That game again, once its file has been written."""

    def enter(self) -> None:
        self.files.watch(self.game)
        super().enter()
        self.listen(self.connection.heard, self._hear)
        self.listen(self.screen.input.voted, self.mode.vote)
        self.listen(self.files.saved, self._note_save)
        self._hear(self.connection.status)

    def leave(self) -> None:
        if not self.connection.owes_record:
            self.connection.close()
        super().leave()
        if self.game.to_move is None:  # A review takes it on as any finished game.
            self.game.set_notes(network=None)
            self.files.watch(self.game)

    def may_leave(self, leave_anyway: Call) -> bool:
        if not self.rescue():
            self.files.ask_to_leave(leave_anyway)
        return self.rescue()

    def rescue(self) -> bool:
        return self.connection.is_saved or self._rescued == self.game.record()

    def commands(self) -> Mapping[str, Call]:
        """Returns a game's commands. A review or another try would leave the table, so they wait for the end."""
        offered = {**super().commands(), "players": self.show_players}
        for key in ("again", "review") * (self.game.to_move is not None):
            del offered[key]
        return offered

    def record_to_save(self) -> Record:
        """Returns no more than the screen may show, unless the file must do for the host's failing autosave."""
        self._saving = None if self.connection.is_saved else self.game.record()
        return self._saving or masked(self.game, self.screen.controller.viewer)

    def _note_save(self) -> None:
        self._rescued = self._saving
        if self._saving is not None and self.connection.is_host and self.game.to_move is not None:
            text = tr("Saved with all the hidden cards. Send this file to no player")
            toast(self.navigator.window(), text, seconds=6)

    def title(self) -> list[str]:
        return [tr("Your turn")] * self.mode.is_wanted() + super().title()

    def players_dialog(self) -> PlayersDialog:
        above = (InvitationPanel if self.connection.is_host else ConnectionPanel)(self.connection)
        dialog = PlayersDialog(self.navigator.window(), self.screen.controller, above)
        self.connection.heard.connect(dialog.fit)
        dialog.free_requested.connect(partial(self._ask_to_free, dialog))
        if isinstance(above, ConnectionPanel):
            above.invitation_requested.connect(dialog.reject)
            above.invitation_requested.connect(lambda: self.navigator.commanded.emit("join"))
        return dialog

    def _ask_to_free(self, parent: QWidget, seat: int) -> None:
        text = tr(
            "{player} loses the seat for good, and the invitation changes. Whoever joins next takes the seat, "
            "and sees its missions."
        ).format(player=self.screen.playback.names.players[seat])
        heading, offer = tr("Free this seat?"), tr("Free the seat")
        ask(parent, heading, text, offer, partial(self.connection.send, FreeSeatRequest(seat=seat)))

    def _ask_to_play_again(self) -> None:
        heading, offer = tr("Play this deal at this screen?"), tr("Play here")
        text = tr("The other computers take no part. For another network game, choose New game.")
        question = Notice(self.navigator.window(), heading, text, offer=offer)
        question.accepted.connect(self._play_again)
        question.open()

    def _hear(self, news: object) -> None:
        self.mode.hear(news)
        if isinstance(news, TurnedAway):
            toast(self.navigator.window(), turned_away_text(news), seconds=8)
        elif isinstance(news, TableStatus):
            self._tell_changes(news.state)
            if self.connection.is_saved:
                self.files.note_autosaved()
        if (titled := (self.mode.is_wanted(), self.mode.hints_allowed())) != self._titled:
            self._titled = titled
            self.navigator.changed.emit()

    def _tell_changes(self, state: TableState) -> None:
        before, self._state = self._state, state
        if before is None or self.game.to_move is None:
            return
        if before.vote is not None and state.vote is None and len(state.actions) >= len(before.actions):
            toast(self.navigator.window(), tr("No undo: the game goes on"), seconds=3)
            return
        for seat, (old, new) in enumerate(zip(before.seats, state.seats, strict=True)):
            if old.presence is not new.presence:
                toast(self.navigator.window(), presence_news(new.presence, self.screen.playback.names.players[seat]))

    def _call(self, move_is_shown: bool) -> None:
        """Calls the player to their turn. A move that is shown ends with the chime anyway."""
        QApplication.alert(self.navigator.window())
        if not move_is_shown:
            self._chime()
