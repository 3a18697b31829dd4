"""Messages on a TLS connection, and the limits on them. Each is sent as four bytes of length, and then its JSON."""

import asyncio
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Final, Self

from desktop.online.messages import Message, NonsenseError

HELLO_BYTES: Final = 4 << 10
REQUEST_BYTES: Final = 64 << 10
STATE_BYTES: Final = 6 << 20
"""The largest message of a host. A welcome holds the whole map."""
UNSENT_BYTES: Final = 8 << 20
"""One who leaves more than this unread is cut off."""
GREETING_SECONDS: Final = 10.0
"""The time allowed for connecting, the handshake and the hello."""
PULSE_SECONDS: Final = 5.0
"""So often each side sends an empty message, since a pulled cable is silent."""
SILENCE_SECONDS: Final = 30.0
_PARTING_SECONDS: Final = 2.0
_DRAIN_PAUSE: Final = 0.01
_LENGTH_BYTES: Final = 4


class WireError(Exception):
    """The connection has ended. It is no `OSError`, so that nobody takes a disk's failure for one."""


class RateLimit:
    """A token bucket. Whoever is too fast is made to wait, and loses nothing."""

    def __init__(self, per_second: float, burst: int, clock: Callable[[], float] = monotonic) -> None:
        self._per_second, self._burst, self._clock = per_second, burst, clock
        self._left, self._then = float(burst), clock()

    def take(self) -> float:
        """Takes a token, and returns the seconds to wait for it."""
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._then) * self._per_second) - 1
        self._then = now
        return max(0.0, -self._left / self._per_second)

    async def wait(self) -> None:
        await asyncio.sleep(self.take())


class Wire:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._pulse: asyncio.TimerHandle | None = None
        self._closed = False

    @classmethod
    async def accept(cls, connection: socket.socket, context: ssl.SSLContext) -> Self:
        """Makes the host's TLS handshake on a new connection. Raises `WireError`."""
        loop, reader = asyncio.get_running_loop(), asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(reader)
        try:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            transport, _ = await loop.connect_accepted_socket(lambda: protocol, connection, ssl=context)
        except OSError as error:
            raise WireError from error
        return cls(reader, asyncio.StreamWriter(transport, protocol, reader, loop))

    @property
    def certificate(self) -> bytes:
        """Returns the other side's certificate, in DER."""
        tls = self._writer.get_extra_info("ssl_object")
        return (tls and tls.getpeercert(binary_form=True)) or b""

    def send(self, message: Message) -> None:
        """Sends a message. It never waits and never fails: `receive` tells when the connection has ended."""
        self._write(message.model_dump_json().encode())

    async def receive(self, largest: int, limit: RateLimit) -> bytes:
        """Returns the next message. Raises `WireError`, or `NonsenseError` before reading one that is too large."""
        while True:
            await limit.wait()
            size = int.from_bytes(await self._read(_LENGTH_BYTES))
            if size > largest:
                raise NonsenseError(f"a message of {size} bytes")
            if size:
                return await self._read(size)

    def keep_alive(self) -> None:
        self._write(b"")
        self._pulse = asyncio.get_running_loop().call_later(PULSE_SECONDS, self.keep_alive)

    async def part(self) -> None:
        """Gives the other side a moment to read the last message and hang up, since closing first could lose it."""
        with suppress(OSError):
            async with asyncio.timeout(_PARTING_SECONDS):
                while await self._reader.read(HELLO_BYTES):
                    await asyncio.sleep(_DRAIN_PAUSE)

    def close(self) -> None:
        if self._pulse is not None:
            self._pulse.cancel()
        if not self._closed:
            self._closed = True
            self._writer.transport.abort()

    def _write(self, data: bytes) -> None:
        if self._closed or self._writer.is_closing():
            return
        self._writer.write(len(data).to_bytes(_LENGTH_BYTES) + data)
        if self._writer.transport.get_write_buffer_size() > UNSENT_BYTES:
            self.close()

    async def _read(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    more = await self._reader.read(size - len(data))
            except OSError as error:
                raise WireError from error
            if not more or self._closed:
                raise WireError
            data += more
        return bytes(data)
