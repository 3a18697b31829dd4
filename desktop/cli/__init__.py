"""The `transport-empire` command.

Each subcommand is the function `run` of the module with its name. Only that one is imported, so most leave Qt unloaded.
"""

import multiprocessing
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from desktop.cli import terminal
from desktop.cli.arguments import parse
from desktop.cli.terminal import BAD_INPUT, FAILED, INTERRUPTED, BadInputError

# The networks are tiny: more threads only slow them, and may change the order of their sums.
_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_USING_THE_CORE = ("hint", "review", "arena", "host", "join")
_USING_OWN_WEIGHTS = ("hint", "review", "host", "join")
"""These play as the window does. A match or a balance report must come out alike on every computer."""
_USING_QT = (None, "picture", "self-test")


def main(arguments: Sequence[str] | None = None) -> int:
    """Carries out a command line, and returns the exit status."""
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    terminal.prepare()
    multiprocessing.freeze_support()  # A frozen program's workers start here too, and never return from this.
    try:
        status = _run(parse(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except BadInputError as error:
        terminal.complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except (ImportError, MemoryError, OSError) as error:
        terminal.give_up(error)
        return FAILED
    return status


def _run(given: Namespace) -> int:
    if given.command in _USING_THE_CORE or (given.command == "check-map" and given.balance):
        _warn_if_uncompiled()
    if given.command in _USING_OWN_WEIGHTS:
        _find_own_weights()
    if given.command in _USING_QT and not _qt_can_start(window=given.command is None):
        return FAILED
    if given.command is None:
        from desktop.shell.app import run

        return run(given.file)
    status: int = import_module(f"{__name__}.{given.command.replace('-', '_')}").run(given)
    return status


def _find_own_weights() -> None:
    from ai import WEIGHTS_VARIABLE
    from desktop.storage.files import home
    from desktop.storage.maps import MapFolder

    os.environ.setdefault(WEIGHTS_VARIABLE, str(MapFolder(home()).folder))


def _qt_can_start(window: bool) -> bool:
    from desktop.cli.system import obstacle

    if problem := obstacle(window):
        terminal.complain(problem)
    elif getattr(sys, "frozen", False):
        import_module("pyi_rth_pyside6")  # PyInstaller's set-up for Qt, which our spec keeps from running by itself.
    return problem is None


def _warn_if_uncompiled() -> None:
    from ai.compiled.loader import how_to_compile, is_compiled

    if not is_compiled():
        terminal.complain(
            "the AI's core is not compiled, so it is slower and weaker; install a C compiler and Python's headers, "
            f"then run 'python3 run.py' again or reinstall ({' '.join(how_to_compile().split())})"
        )
