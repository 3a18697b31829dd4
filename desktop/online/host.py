"""The host's end: it lets invited guests in, stores every change, and only then tells everyone."""

import asyncio
import socket
from collections import Counter
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from typing import Final

from desktop.online import messages, states, tls
from desktop.online.addresses import listen
from desktop.online.hosted import HOST, HostedGame
from desktop.online.keys import HostKeys, KeyFolder
from desktop.online.link import KeepRecord, Listener, TableLink, TableStatus
from desktop.online.messages import Hello, NonsenseError, Presence, Refused, TableRequest, TableState, Welcome
from desktop.online.troubles import TurnedAway
from desktop.online.wire import GREETING_SECONDS, HELLO_BYTES, REQUEST_BYTES, RateLimit, Wire, WireError
from engine import Game

MOST_WAITING: Final = 32
"""The most connections that may be open without having shown an invitation."""
CONNECTIONS_A_SECOND: Final = 50
REQUESTS_A_SECOND: Final = 20
BURST: Final = 100
"""So many connections, or requests of one guest, may come at once before the rates apply."""


@dataclass
class _Visit:
    wire: Wire
    answered: int = 0
    sent: TableState | None = None


class HostLink(TableLink):
    def __init__(
        self, game: Game, keys: HostKeys, folder: KeyFolder | None, keep: KeepRecord, listener: Listener
    ) -> None:
        """Takes its port, and stores the game. Without a folder the game can't be resumed.

        Raises `OSError`, and `ValueError` for keys that can't be used.
        """
        super().__init__(keep, listener)
        if not set(keys.guests) <= set(range(len(game.players))):
            raise ValueError("the keys are those of another game")
        self._table, self._folder = HostedGame(Game(game.record()), keys.model_copy(deep=True)), folder
        self._table.game.set_notes(network=None if folder is None else keys.id)
        self._kept_keys: HostKeys | None = None
        self._context = tls.host_context(keys.key, keys.certificate)
        self._opening = states.opening(game)
        self._waiting: dict[asyncio.Task[None], str] = {}
        """The connections without a seat, the oldest first, each with the address that it came from."""
        self._visits: dict[int, _Visit] = {}
        self._limits = {seat: RateLimit(REQUESTS_A_SECOND, BURST) for seat in keys.guests}
        self._answered = 0
        self._told: object = None
        self._done = asyncio.Event()
        self._socket = listen(keys.interface, keys.port)
        try:
            self.port = self._table.keys.port = self._socket.getsockname()[1]
            self.invitation = self._table.keys.invitation()
            self._save()
        except BaseException:
            self._socket.close()
            raise

    async def _run(self) -> None:
        with self._socket:
            self._publish()
            async with asyncio.TaskGroup() as group:
                accepting = group.create_task(self._accept(group))
                await self._done.wait()
                for task in (accepting, *self._waiting):
                    task.cancel()
                for visit in self._visits.values():
                    visit.wire.close()

    def _handle(self, request: TableRequest) -> None:
        self._table.handle(HOST, request)
        self._answered = request.number
        if isinstance(request, messages.FreeSeatRequest | messages.SettingsRequest):
            self.invitation = self._table.keys.invitation()
        for seat in [seat for seat in self._visits if self._table.presence(seat) is Presence.VACANT]:
            self._dismiss(seat, Refused(reason="invitation"))
        self._publish()

    async def _accept(self, group: asyncio.TaskGroup) -> None:
        self._socket.setblocking(False)
        limit = RateLimit(CONNECTIONS_A_SECOND, BURST)
        while True:
            await limit.wait()
            with suppress(OSError):
                connection, (origin, *_) = await asyncio.get_running_loop().sock_accept(self._socket)
                if len(self._waiting) >= MOST_WAITING:
                    self._make_room()
                task = group.create_task(self._serve(connection))
                task.add_done_callback(lambda task: self._waiting.pop(task, None))
                self._waiting[task] = origin

    def _make_room(self) -> None:
        """Ends the oldest connection of the address that has the most, so that silent ones can't keep a guest out."""
        counts = Counter(self._waiting.values())
        task = max(self._waiting, key=lambda task: counts[self._waiting[task]])
        del self._waiting[task]
        task.cancel()

    async def _serve(self, connection: socket.socket) -> None:
        with suppress(WireError, NonsenseError), ExitStack() as cleanup:
            try:
                async with asyncio.timeout(GREETING_SECONDS):
                    wire = cleanup.enter_context(closing(await Wire.accept(connection, self._context)))
                    hello = messages.read(messages.HELLO, await wire.receive(HELLO_BYTES, RateLimit(1, burst=1)))
            except TimeoutError:
                return
            await self._greet(wire, hello)

    async def _greet(self, wire: Wire, hello: Hello) -> None:
        seat = self._table.admit(hello)
        if isinstance(seat, Refused):
            if seat.reason == "protocol":
                self._listener(TurnedAway(hello.release, guest_is_older=hello.protocol < messages.PROTOCOL))
            wire.send(seat)
            await wire.part()
            return
        if task := asyncio.current_task():
            self._waiting.pop(task, None)
        if seat in self._visits:
            self._dismiss(seat, Refused(reason="elsewhere"))
        self._save()
        visit = self._visits[seat] = _Visit(wire)
        wire.send(Welcome(seat=seat, record=self._opening))
        wire.keep_alive()
        self._publish()
        with suppress(WireError, NonsenseError):
            await self._attend(seat, visit)
        if self._visits.get(seat) is visit:
            del self._visits[seat]
            self._table.leave(seat)
            self._publish()

    async def _attend(self, seat: int, visit: _Visit) -> None:
        while True:
            request = messages.read(messages.FROM_GUEST, await visit.wire.receive(REQUEST_BYTES, self._limits[seat]))
            self._table.handle(seat, request)
            if isinstance(request, messages.Receipt):
                return
            visit.answered = request.number
            self._publish()

    def _dismiss(self, seat: int, why: Refused) -> None:
        wire = self._visits.pop(seat).wire
        wire.send(why)
        wire.close()

    def _save(self) -> None:
        """Stores the keys and then the record, which would be of no use without them."""
        keys = self._table.keys
        if self._folder is not None and keys != self._kept_keys:
            self._folder.write(keys)
            self._kept_keys = keys.model_copy(deep=True)
        self._store(self._table.game.record())

    def _publish(self) -> None:
        self._save()
        table = self._table
        for seat, visit in self._visits.items():
            if (state := states.state_for(table, seat, visit.answered)) != visit.sent:
                visit.sent = state
                visit.wire.send(state)
        state = states.state_for(table, HOST, self._answered)
        told = state, table.seats_of(HOST), self.invitation, table.lacking_record
        if told != self._told:
            self._told = told
            self._listener(TableStatus(table.game.continued(table.game.record()), *told))
        if table.game.to_move is None and not table.lacking_record:
            if self._folder is not None:
                self._folder.delete(table.keys)
            self._done.set()
