"""Keeps somebody's own bot from spoiling the output of the program that runs it, or from swallowing its Ctrl-C."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress

_OUTPUT, _ERRORS = 1, 2
_INTERRUPTED = 130
_presses: list[int] = []


@contextmanager
def output_to_stderr() -> Iterator[None]:
    """Also what is written below Python, or by a process that is started meanwhile."""
    with ExitStack() as undo:
        _flush()
        with suppress(OSError):  # A windowed program has neither stream.
            kept = os.dup(_OUTPUT)
            undo.callback(os.close, kept)
            os.dup2(_ERRORS, _OUTPUT)
            undo.callback(os.dup2, kept, _OUTPUT)
        undo.callback(_flush)
        with redirect_stdout(sys.stderr):
            yield


@contextmanager
def interrupts_noted() -> Iterator[None]:
    """Ctrl-C raises as ever, and `raise_if_interrupted` raises it again. A second one ends the process."""
    on_main = threading.current_thread() is threading.main_thread()
    if not on_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, _note)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        _presses.clear()


def raise_if_interrupted() -> None:
    if _presses:
        raise KeyboardInterrupt


def _note(number: int, _frame: object) -> None:
    if _presses:
        os.write(_ERRORS, b"\nA bot caught Ctrl-C and did not return, so the match ends without its results.\n")
        os._exit(_INTERRUPTED)
    _presses.append(number)
    raise KeyboardInterrupt


def _flush() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        with suppress(OSError, ValueError):
            if stream is not None:
                stream.flush()
