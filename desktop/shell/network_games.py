"""The ways into a network game: hosting a new one, joining one, and going on with either."""

import errno
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from desktop.dialogs.join import JoinDialog
from desktop.dialogs.owners import seat_people
from desktop.dialogs.table_copies import offer_to_host_again, offer_to_play_alone
from desktop.game.screen import GameScreen
from desktop.online.addresses import USUAL_PORT, usual_interface
from desktop.online.hosted import seat_guests
from desktop.online.invitation import Invitation
from desktop.online.keys import GuestKeys, HostKeys, KeyFolder, Keys
from desktop.online.link import TableStatus
from desktop.online.saves import delete_dead_saves
from desktop.online.troubles import Trouble
from desktop.session.connection import TableConnection
from desktop.shell.navigation import Call, Navigator
from desktop.shell.opening import GameOpener
from desktop.shell.pages.network import NetworkPage
from desktop.shell.player_files import PlayerFiles
from desktop.ui.widgets import Notice, ask
from desktop.wording.network import trouble_advice
from engine import Game, Player
from engine.formats.record import HUMAN

PORTS = (*range(USUAL_PORT, USUAL_PORT + 10), 0)
"""The ports are tried in turn, so that a port which was forwarded once serves every game."""


class NetworkGames(QObject):
    def __init__(
        self,
        navigator: Navigator,
        files: PlayerFiles,
        opener: GameOpener,
        screen: Callable[[], GameScreen],
        chime: Call,
    ) -> None:
        super().__init__(navigator)
        self._navigator, self._window, self._files, self._opener = navigator, navigator.window(), files, opener
        self._screen, self._chime = screen, chime
        self._keys = KeyFolder(self._files.home)
        self._table: NetworkPage | None = None
        """The page of the latest network game, until the window has left that game."""
        navigator.changed.connect(self._leave_table_with_its_game)

    def host(self, game: Game, *, hints: bool) -> None:
        """Hosts a new game, some of whose players are guests."""
        self._hang_up()
        if page := self._serve(game, seat_guests(game, hints=hints), None, PORTS):
            page.show_players()

    def resume(self, game: Game, path: Path | None) -> None:
        """Opens a file of a network game. Its autosave leads back to the table, and so does a host's rescue."""
        keys = self._keys.read(game.header.network)
        if isinstance(keys, HostKeys) and game.header.masked:
            keys = None
        if path is None or not self._files.games.holds(path):
            self._open_copy(game, path, keys)
        elif game.to_move is None and not isinstance(keys, HostKeys):
            if keys is not None:
                self._keys.delete(keys)
            self._opener.open_alone(game, path)
        elif keys is None:
            self._open_copy(game, path, None)
        elif self._hang_up():
            self._opener.open(path)  # It may have gone on since it was read.
        elif isinstance(keys, HostKeys):
            self._serve(game, keys, path, [keys.port])
        else:
            connection = self._connection(path, game)
            connection.join(keys)
            self._show(game, connection)

    def ask_invitation(self) -> JoinDialog:
        dialog = JoinDialog(self._window, self._files.profiles.current.name, self._seated_as)
        dialog.join_requested.connect(partial(self._join, dialog))
        dialog.open()
        return dialog

    def _seats_at(self, invitation: Invitation) -> list[GuestKeys]:
        return [keys for keys in self._keys.seats_at(invitation) if keys.out is None]

    def _seated_as(self, invitation: Invitation) -> list[str]:
        return [keys.name for keys in self._seats_at(invitation)]

    def _join(self, dialog: JoinDialog, invitation: Invitation, name: str) -> None:
        if self._is_hosting(invitation):
            dialog.show_failure(self.tr("This is your own invitation. Send it to a friend."))
            return
        self._hang_up()
        keys = next((keys for keys in self._seats_at(invitation) if keys.name == name), None)
        person = [Player(name=name, control=HUMAN)]

        def join_anew() -> None:
            (profile,) = self._files.profiles.seat(person)
            self._files.note_profile()
            self._connect(dialog, GuestKeys(invitation=invitation, name=name, profile=profile.id if profile else None))

        if keys is None:
            seat_people(dialog, self._files.folder, person, join_anew)
        else:
            self._connect(dialog, keys.model_copy(update={"invitation": invitation}))

    def _connect(self, dialog: JoinDialog, keys: GuestKeys) -> None:
        path = self._files.games.naming("network", keys.id)
        saved = self._files.games.load(path.name) if path else None
        connection = self._connection(path, saved.game if saved else None)

        def hear(news: object) -> None:
            if isinstance(news, TableStatus):
                connection.heard.disconnect(hear)
                connection.setParent(self)
                QObject.disconnect(cancelled)
                dialog.accept()
                delete_dead_saves(self._files.games, self._keys, news.game.record())
                self._show(Game(news.game.record()), connection)
            elif isinstance(news, Trouble):
                connection.close()
                dialog.show_failure(trouble_advice(news))

        connection.setParent(dialog)
        connection.heard.connect(hear)
        cancelled = dialog.finished.connect(connection.close)
        dialog.show_waiting()
        connection.join(keys)

    def _is_hosting(self, invitation: Invitation) -> bool:
        page = self._navigator.page
        status = page.connection.status if isinstance(page, NetworkPage) else None
        return bool(status and status.invitation and status.invitation.fingerprint == invitation.fingerprint)

    def _serve(self, game: Game, keys: HostKeys, path: Path | None, ports: Iterable[int]) -> NetworkPage | None:
        connection = self._connection(path, game)
        for port in ports:
            try:
                connection.host(game, keys.model_copy(update={"port": port, "interface": usual_interface()}))
                return self._show(game, connection)
            except (OSError, ValueError) as error:
                if getattr(error, "errno", None) != errno.EADDRINUSE:
                    text = self.tr("The game needs a port to listen on, and a little room on the disk.")
                    Notice(self._window, self.tr("This game can't be hosted"), text, str(error)).open()
                    break
        else:
            if game.to_move is None:
                self._opener.open_alone(game, path)
            else:
                self._offer_another_port(game, keys, path)
        connection.deleteLater()
        return None

    def _offer_another_port(self, game: Game, keys: HostKeys, path: Path | None) -> None:
        def move() -> None:
            if page := self._serve(game, keys, path, PORTS):
                page.show_players()

        heading = self.tr("Port {port} is in use").format(port=keys.port)
        text = self.tr(
            "Another window may be hosting this game already. If not, it can move to another port, "
            "and your guests then need the new invitation."
        )
        ask(self._window, heading, text, self.tr("Use another port"), move)

    def _open_copy(self, game: Game, path: Path | None, keys: Keys | None) -> None:
        games, actions = self._files.games, game.record().actions
        kept = games.naming("network", keys.id) if isinstance(keys, HostKeys) else None
        saved = kept and games.load(kept.name)
        if isinstance(keys, HostKeys) and not (saved and saved.game.record().actions[: len(actions)] == actions):
            for seat, player in enumerate(saved.game.players[: len(game.players)] if saved else ()):
                game.change_player(seat, profile=player.profile)

            def host_again() -> None:
                self._hang_up()
                self._serve(game, keys, kept, [keys.port])

            offer_to_host_again(self._window, host_again)
        elif game.to_move is None:
            self._opener.open_alone(game, path)
        else:
            offer_to_play_alone(self._window, game, self._play_alone)

    def _play_alone(self, game: Game) -> None:
        self._opener.open_alone(game, None)
        self._navigator.page.rescue()  # Its new cards are saved before the first move.

    def _connection(self, path: Path | None, so_far: Game | None) -> TableConnection:
        connection = TableConnection(self._files.games.autosave(path), self._files.home, self)
        connection.advised = so_far.header.advised if so_far else None
        connection.unwritable.connect(self._files.report_unsaved)
        return connection

    def _show(self, game: Game, connection: TableConnection) -> NetworkPage:
        page = NetworkPage(self._navigator, self._screen(), self._files, game, connection, self._chime)
        self._navigator.go_to(page)
        self._table = page
        return page

    def _leave_table_with_its_game(self) -> None:
        """Ends the connection, unless its game is still shown, as in a review. A guest may yet come for the end."""
        table = self._table
        if table is not None and self._navigator.page.game is not table.game:
            self._table = None
            table.connection.close()
            table.connection.deleteLater()

    def _hang_up(self) -> bool:
        """Tells whether the window was at a table, whose port or seat may be wanted now."""
        if at_table := self._table is not None:
            self._navigator.start_requested.emit()
        return at_table
