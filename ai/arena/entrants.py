"""Makes a player's bot from its name. This is the only place where a name may import code.

It also keeps somebody's own bot from spoiling the output of the program that runs it, or from swallowing its Ctrl-C.
"""

import inspect
import os
import random
import sys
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
from ai.processes import INTERRUPTED, interrupts_handled
from engine.actions import nearest

Maker = Callable[[int], Bot]
"""It makes the bot for one game from a seed."""
_OUTPUT, _ERRORS = 1, 2
_interrupts: list[bool] = []


def is_custom(name: str) -> bool:
    """Tells whether this names somebody's own class."""
    return ":" in name


def maker(name: str) -> Maker:
    """Returns the maker of a bot, or raises `ArenaError` if there is no such bot."""
    if is_custom(name):
        return _custom_maker(name)
    ours = [*LEVELS, *BASELINES]
    if name not in ours:
        close = nearest(name, ours)
        advice = f"did you mean {close!r}?" if close else f"use {', '.join(ours)}, or module:Class for your own"
        raise ArenaError(f"there is no player {name[:60]!r}; {advice}")
    return partial(make_bot, name)


def describe(error: BaseException) -> str:
    """Words an exception in one line, with the place in the bot's code that raised it."""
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


@contextmanager
def output_to_stderr() -> Iterator[None]:
    """Sends all output to standard error, also what C code writes, or a process that is started meanwhile."""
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
    """Notes a Ctrl-C, so that `raise_if_interrupted` can raise it again. A second one ends the process."""
    try:
        with interrupts_handled(_note_interrupt):
            yield
    finally:
        _interrupts.clear()


def raise_if_interrupted() -> None:
    if _interrupts:
        raise KeyboardInterrupt


def _note_interrupt() -> None:
    if _interrupts:
        os.write(_ERRORS, b"\nA bot caught Ctrl-C and did not return, so the match ends without its results.\n")
        os._exit(INTERRUPTED)
    _interrupts.append(True)
    raise KeyboardInterrupt


def _flush() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        with suppress(OSError, ValueError):
            if stream is not None:
                stream.flush()
