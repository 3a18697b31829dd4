"""What a window or a command holds of a table. All the waiting is done by a thread of the link's own."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from desktop.online.invitation import Invitation
from desktop.online.messages import TableRequest, TableState
from desktop.online.troubles import Trouble, TurnedAway
from engine import Game, Record


@dataclass(frozen=True)
class TableStatus:
    game: Game
    """The receiver's own copy of the game."""
    state: TableState
    seats: tuple[int, ...]
    """The seats that belong to this computer."""
    invitation: Invitation | None = None
    """Only a host has one to give."""
    lacking_record: tuple[int, ...] = ()
    """The guests who do not have the finished game. Only a host knows them."""


LinkNews = TableStatus | Trouble | TurnedAway | Exception
"""An exception has ended the link."""
Listener = Callable[[LinkNews], object]
KeepRecord = Callable[[Record], object]
"""Stores the game. Nobody hears of a change before it returns, and if it raises, nobody ever does."""


class TableLink:
    """One end of a network game. It calls the listener and `keep` in its own thread."""

    def __init__(self, keep: KeepRecord, listener: Listener) -> None:
        self._keep, self._listener = keep, listener
        self._kept: Record | None = None
        self._numbers = count(1)
        self._requests: asyncio.Queue[TableRequest] = asyncio.Queue()
        self._closing = asyncio.Event()
        self._ended = threading.Event()
        self._loop: asyncio.AbstractEventLoop | None = None

    def start(self) -> None:
        runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop = runner.get_loop()
        threading.Thread(target=self._work, args=(runner,), name="transport-empire-network", daemon=True).start()

    def send(self, request: TableRequest) -> int:
        """Sends a request, and returns the number that a state will have `answered`, unless `Trouble` comes first."""
        number = next(self._numbers)
        self._in_thread(lambda: self._requests.put_nowait(request.model_copy(update={"number": number})))
        return number

    def wait(self, seconds: float) -> bool:
        """Waits for the link to end, as it does once everyone has the finished game, and tells whether it has."""
        return self._ended.wait(seconds)

    def close(self) -> None:
        """Hangs up without a word to the others. It waits only for a file that is being written."""
        if self._loop is not None:
            self._in_thread(self._closing.set)
            self._ended.wait()

    async def _run(self) -> None:
        raise NotImplementedError

    def _handle(self, request: TableRequest) -> None:
        raise NotImplementedError

    def _store(self, record: Record) -> None:
        if record != self._kept:
            self._keep(record)
            self._kept = record

    def _in_thread(self, work: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The link has ended.
            if self._loop is not None:
                self._loop.call_soon_threadsafe(work)

    def _work(self, runner: asyncio.Runner) -> None:
        with runner:  # Leaving it may take as long as a name server does, so the end is told first.
            try:
                runner.run(self._run_until_closed())
            except Exception as error:
                self._listener(_first(error))
            finally:
                self._ended.set()

    async def _run_until_closed(self) -> None:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(work) for work in (self._run(), self._pass_requests(), self._closing.wait())]
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()

    async def _pass_requests(self) -> None:
        while True:
            self._handle(await self._requests.get())


def _first(error: Exception) -> Exception:
    return _first(error.exceptions[0]) if isinstance(error, ExceptionGroup) else error
