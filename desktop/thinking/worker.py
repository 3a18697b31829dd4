"""The main loop of the AI's process."""

import os
import sys
from contextlib import suppress
from enum import Enum, auto
from importlib import import_module
from typing import Any, Protocol

from ai.processes import become_worker


class MessageKind(Enum):
    """Each message to the window is a report and a value."""

    READY = auto()
    DRAFT = auto()
    ANSWER = auto()
    ERROR = auto()


class PipeEnd(Protocol):
    """One end of a pipe, whose class differs between systems."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def send_bytes(self, buf: bytes) -> None: ...
    def recv_bytes(self) -> bytes: ...
    def close(self) -> None: ...


def serve(jobs: PipeEnd, pipe: PipeEnd) -> None:
    """Run jobs, one at a time, until the window's process ends."""
    become_worker()
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(5)
    with suppress(ImportError, OSError):  # A job that needs the solver reports this; the others still run.
        import_module("ortools.sat.python.cp_model")
        import_module("ai.coach.hints")
    with suppress(EOFError, OSError):
        pipe.send((MessageKind.READY, None))
        while True:
            job = jobs.recv()
            try:
                answer = job.run(lambda draft: pipe.send((MessageKind.DRAFT, draft)))
            except Exception as error:
                pipe.send((MessageKind.ERROR, f"{type(error).__name__}: {error}"))
            else:
                pipe.send((MessageKind.ANSWER, answer))
