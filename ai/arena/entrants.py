"""From a player's name to its bot. This is the only place where a name may import code."""

from __future__ import annotations

import inspect
import os
import random
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from functools import partial
from importlib import import_module
from pathlib import Path

import engine
from ai.arena.schedule import ArenaError
from ai.bot import Bot
from ai.levels import BASELINES, LEVELS, make_bot
from engine.actions import nearest

Maker = Callable[[int], Bot]
"""Makes the bot for one game from a seed."""


def is_custom(name: str) -> bool:
    """Whether this names somebody's own class."""
    return ":" in name


def maker(name: str) -> Maker:
    """Raises `ArenaError` if there is no such bot."""
    if is_custom(name):
        return _custom_maker(name)
    ours = [*LEVELS, *BASELINES]
    if name not in ours:
        close = nearest(name, ours)
        advice = f"did you mean {close!r}?" if close else f"use {', '.join(ours)}, or module:Class for your own"
        raise ArenaError(f"there is no player {name[:60]!r}; {advice}")
    return partial(make_bot, name)


def describe(error: BaseException) -> str:
    """An exception in one line, with the place in the bot's code that raised it."""
    ours = (str(Path(__file__).parent), str(Path(engine.__file__).parent), "<")
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    located = frames and not isinstance(error, SyntaxError | ImportError)
    where = f" ({frames[-1].filename}, line {frames[-1].lineno})" if located else ""
    return f"{type(error).__name__}: {str(error)[:500]}{where}"


def _refuse_taken_name(module_name: str) -> None:
    """Raises `ArenaError` if the current folder has this module, but the name leads to another."""
    top = module_name.removesuffix(".py").partition(".")[0]
    other = sys.modules.get(top)
    own = next((path for path in (Path(f"{top}.py"), Path(top)) if top and os.path.exists(path)), None)  # noqa: PTH110
    if other is None or own is None:
        return
    places = [getattr(other, "__file__", None), *getattr(other, "__path__", ())]
    if own.resolve() not in [Path(place).resolve() for place in places if place]:
        raise ArenaError(
            f"{own} cannot be imported, because the game or Python has a module {top!r} of its own; "
            f"rename it, for instance to my_{own}"
        )


def _custom_maker(name: str) -> Maker:
    module_name, _, class_name = name.partition(":")
    folder = str(Path.cwd())
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        module = import_module(module_name.removesuffix(".py"))
    except (Exception, SystemExit) as error:
        _refuse_taken_name(module_name)
        raise ArenaError(f"the player {name!r} cannot be imported: {describe(error)}") from error
    if not inspect.isclass(getattr(module, class_name, None)):
        _refuse_taken_name(module_name)
        close = nearest(class_name, [word for word, value in vars(module).items() if inspect.isclass(value)])
        advice = f"; did you mean {close!r}?" if close else ""
        raise ArenaError(f"the module {module_name!r} has no class {class_name!r}{advice}")
    custom = getattr(module, class_name)
    if not callable(getattr(custom, "decide", None)):
        raise ArenaError(f"the player {name!r} has no method decide(self, view)")
    takes_seed = "seed" in inspect.signature(custom.__init__).parameters

    def make(seed: int) -> Bot:
        random.seed(seed)  # So that a bot which simply calls `random.choice` repeats its games too.
        bot: Bot = custom(seed=seed) if takes_seed else custom()
        return bot

    return make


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
