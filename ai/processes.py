"""Worker processes: they leave Ctrl-C to the process that the user started, and never outlive it."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import parent_process


@contextmanager
def interrupts_ignored() -> Iterator[None]:
    """A process started meanwhile inherits this, and so stays quiet at Ctrl-C even while it is importing."""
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
def held_interrupt() -> Iterator[list[int]]:
    """Ctrl-C is only noted in the list, and raised at the end, so that it can't come between two steps of the work."""
    pressed: list[int] = []
    on_main = threading.current_thread() is threading.main_thread()
    if not on_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield pressed
        return
    signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if pressed:
        raise KeyboardInterrupt


def become_worker() -> None:
    """The first thing that a child process does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()


def end_with_parent() -> None:
    """Call it in a child process. It works however the parent ends, and whatever the child is doing then."""
    parent = parent_process()

    def wait() -> None:
        if parent is not None:
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


def _ignore_in_console(ignore: bool) -> None:
    """On Windows a process inherits this setting, and not how signals are handled."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, ignore)
