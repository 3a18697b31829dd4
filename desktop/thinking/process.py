"""One AI process, as the window holds it."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from multiprocessing import get_context
from pathlib import Path
from pickle import dumps, loads
from queue import SimpleQueue
from threading import Thread

from desktop.thinking.jobs import Job
from desktop.thinking.worker import MessageKind, PipeEnd, serve
from resources import ROOT

_DYING_S = 2


class AiProcess:
    """No call waits on the process. Threads work its pipes, since a stalled one may leave half a message in them."""

    def __init__(self) -> None:
        """Starts the process. Raises `OSError`."""
        _leave_lost_folder()
        context = get_context("spawn")
        jobs, outbox = context.Pipe(duplex=False)
        inbox, reports = context.Pipe(duplex=False)
        self._process = context.Process(target=serve, args=(jobs, reports), name="transport-empire-ai", daemon=True)
        with jobs, reports:
            self._process.start()
        self.id = self._process.pid
        self._outgoing: SimpleQueue[bytes | None] = SimpleQueue()
        self._incoming: SimpleQueue[bytes | None] = SimpleQueue()
        try:
            _in_thread(lambda: self._write(outbox))
            _in_thread(lambda: self._read(inbox))
        except RuntimeError as error:
            self.kill()
            raise OSError(str(error)) from error

    def send(self, job: Job) -> None:
        self._outgoing.put(dumps(job))

    def receive(self) -> tuple[MessageKind, object] | None:
        """Returns the next message, if one has come."""
        # On Windows, a pipe stays open if its process ends before taking it over.
        if self._incoming.empty() and self._process.is_alive():
            return None
        data = None if self._incoming.empty() else self._incoming.get()
        return (MessageKind.ERROR, "the AI's process ended") if data is None else loads(data)

    def kill(self) -> None:
        self._outgoing.put(None)
        self._process.kill()
        self._process.join(_DYING_S)
        if self._process.exitcode is not None:
            self._process.close()

    def _write(self, pipe: PipeEnd) -> None:
        with suppress(OSError), closing(pipe):
            while (data := self._outgoing.get()) is not None:
                pipe.send_bytes(data)

    def _read(self, pipe: PipeEnd) -> None:
        with suppress(EOFError, OSError), closing(pipe):
            while True:
                self._incoming.put(pipe.recv_bytes())
        self._incoming.put(None)


def _leave_lost_folder() -> None:
    """A spawned process begins in our current folder, which may be on a drive that has since been pulled out."""
    try:
        Path.cwd().stat()
    except OSError:
        os.chdir(ROOT)


def _in_thread(work: Callable[[], None]) -> None:
    Thread(target=work, daemon=True).start()
