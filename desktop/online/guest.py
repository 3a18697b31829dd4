"""A guest's end: it takes a seat, follows the game, and comes back by itself. It contacts one address, and no other."""

import asyncio
import socket
import ssl
import sys
from contextlib import suppress
from typing import Final

from desktop.online import messages, tls
from desktop.online.keys import GuestKeys, KeyFolder
from desktop.online.link import KeepRecord, Listener, TableLink, TableStatus
from desktop.online.messages import FromHost, Hello, NonsenseError, Refused, TableRequest, TableState, Welcome
from desktop.online.states import GuestGame
from desktop.online.troubles import Hindrance, Trouble
from desktop.online.wire import GREETING_SECONDS, STATE_BYTES, RateLimit, Wire, WireError

STATES_A_SECOND: Final = 100
BURST: Final = 500
FIRST_PAUSE: Final = 0.1
LONGEST_PAUSE: Final = 3.0
BACKOFF: Final = 1.5
"""The factor by which the seconds between tries grow, from the first pause to the longest."""
_ROUTE_PAUSE: Final = 0.5
"""The seconds between tries while there is no route to the host."""
_HEAD_START: Final = 0.25
"""The seconds for which one address of a name is tried alone, before the next is tried beside it."""
_REFUSALS: Final = {"invitation": Hindrance.INVITATION, "full": Hindrance.FULL, "elsewhere": Hindrance.ELSEWHERE}


class _HinderedError(Exception):
    def __init__(self, hindrance: Hindrance, *, final: bool = False, release: str = "") -> None:
        self.hindrance, self.final, self.release = hindrance, final, release


class GuestLink(TableLink):
    def __init__(self, keys: GuestKeys, folder: KeyFolder, keep: KeepRecord, listener: Listener) -> None:
        super().__init__(keep, listener)
        self._keys, self._folder = keys, folder
        self._stored = folder.read(keys.id)
        self._is_new = self._stored is None
        self._limit = RateLimit(STATES_A_SECOND, BURST)
        self._pause = FIRST_PAUSE
        self._wire: Wire | None = None
        """The connection, while the guest is seated."""

    def _handle(self, request: TableRequest) -> None:
        if self._wire is not None:
            self._wire.send(request)

    async def _run(self) -> None:
        """Visits the host until the game ends. Only a newcomer, who can't hold a seat yet, gives up on a failure."""
        told = None
        while True:
            try:
                await self._visit()
                return
            except _HinderedError as error:
                final = error.final or self._stored is None
                trouble = Trouble(error.hindrance, self._keys.invitation.address, final, error.release)
            if trouble != told or self._pause == FIRST_PAUSE:
                told = trouble
                self._listener(trouble)
            if final:
                return
            await asyncio.sleep(self._pause)
            self._pause = min(LONGEST_PAUSE, BACKOFF * self._pause)

    async def _visit(self) -> None:
        """Connects, and follows the game to its end. Raises `_HinderedError`."""
        wire = await self._connect()
        try:
            if tls.fingerprint(wire.certificate) != self._keys.invitation.fingerprint:
                raise _HinderedError(Hindrance.OTHER_HOST)
            self._store_keys()
            keys, release = self._keys, messages.own_release()
            secret, protocol = keys.invitation.secret, messages.PROTOCOL
            wire.send(Hello(protocol=protocol, release=release, secret=secret, token=keys.token, name=keys.name))
            await self._follow(wire)
        except WireError:
            raise _HinderedError(Hindrance.LOST) from None
        except NonsenseError:
            raise _HinderedError(Hindrance.NONSENSE, final=True) from None
        finally:
            self._wire = None
            wire.close()

    async def _connect(self) -> Wire:
        """Keeps trying while there is no route, as macOS reports until its user has allowed the local network."""
        address, context = self._keys.invitation.address, tls.guest_context()
        with suppress(TimeoutError):
            async with asyncio.timeout(GREETING_SECONDS):
                while True:
                    try:
                        opening = asyncio.open_connection(*address, ssl=context, happy_eyeballs_delay=_HEAD_START)
                        return Wire(*await opening)
                    except (socket.gaierror, UnicodeError):
                        raise _HinderedError(Hindrance.UNKNOWN_NAME) from None
                    except ConnectionRefusedError:
                        raise _HinderedError(Hindrance.NOT_HOSTING) from None
                    except ssl.SSLError:
                        raise _HinderedError(Hindrance.OTHER_HOST) from None
                    except (TimeoutError, ConnectionError):
                        break
                    except OSError:
                        await asyncio.sleep(_ROUTE_PAUSE)
        raise _HinderedError(Hindrance.NO_ANSWER_ON_MAC if sys.platform == "darwin" else Hindrance.NO_ANSWER)

    def _store_keys(self) -> None:
        if self._keys != self._stored:
            self._folder.write(self._keys)
            self._stored = self._keys

    async def _follow(self, wire: Wire) -> None:
        welcome = await self._receive(wire)
        if not isinstance(welcome, Welcome):
            raise NonsenseError("no welcome")
        self._is_new, copy = False, GuestGame(welcome, self._keys.id, self._keys.profile)
        self._keys = self._keys.model_copy(update={"seat": copy.seat})
        self._store_keys()
        wire.keep_alive()
        while True:
            state = await self._receive(wire)
            if not isinstance(state, TableState):
                raise NonsenseError("no state")
            game = copy.follow(state)
            self._wire, self._pause = wire, FIRST_PAUSE
            self._store(game.record())
            if over := game.to_move is None:
                wire.send(messages.Receipt())
                self._folder.delete(self._keys)
            self._listener(TableStatus(game, state, (copy.seat,)))
            if over:
                await wire.part()
                return

    async def _receive(self, wire: Wire) -> FromHost:
        message = messages.read(messages.FROM_HOST, await wire.receive(STATE_BYTES, self._limit))
        if not isinstance(message, Refused):
            return message
        if self._is_new or message.reason in ("invitation", "full"):  # Its token opens no seat.
            self._folder.delete(self._keys)
        older = Hindrance.HOST_OLDER if (message.protocol or 0) < messages.PROTOCOL else Hindrance.GUEST_OLDER
        raise _HinderedError(_REFUSALS.get(message.reason, older), final=True, release=message.release or "?")
