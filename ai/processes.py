"""Worker processes leave Ctrl-C to the process that the user started, and never outlive it."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from typing import Any

MOST_WORKERS = 60
"""Windows can wait on hardly more processes than this."""
INTERRUPTED = 130
"""A program that Ctrl-C has stopped exits with this status."""


class WorkerPool(ProcessPoolExecutor):
    def __init__(self, jobs: int | None) -> None:
        super().__init__(jobs and min(jobs, MOST_WORKERS), get_context("spawn"), become_worker)

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        with interrupts_ignored():  # A pool starts its processes as it is given work.
            return super().submit(function, *arguments, **named)


@contextmanager
def interrupts_ignored() -> Iterator[None]:
    """Ignores Ctrl-C. A process that is started meanwhile inherits this, and stays quiet even while it is importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    _ignore_in_console(True)
    try:
        yield
    finally:
        _ignore_in_console(False)
        signal.signal(signal.SIGINT, handler)


@contextmanager
def interrupts_handled(handler: Callable[[], object]) -> Iterator[None]:
    """Calls the handler at Ctrl-C, wherever that would otherwise raise `KeyboardInterrupt` in this thread."""
    on_main = threading.current_thread() is threading.main_thread()
    if not on_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: handler())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def become_worker() -> None:
    """Makes this child process ignore Ctrl-C, and end when its parent does, however that happens. Call it first."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _ignore_in_console(ignore: bool) -> None:
    """Changes the console's setting, which a process inherits on Windows in place of how signals are handled."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, ignore)
