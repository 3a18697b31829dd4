"""The `transport-empire` command. Each subcommand imports only what it needs, so most leave Qt unloaded."""

from __future__ import annotations

import multiprocessing
import os
import sys
from collections.abc import Sequence

from desktop.cli import terminal
from desktop.cli.arguments import parse
from desktop.cli.terminal import BAD_INPUT, INTERRUPTED, BadInputError

# The networks are tiny: more threads only slow them, and may change the order of their sums.
_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    terminal.prepare()
    multiprocessing.freeze_support()  # A frozen program's workers start here too, and never return from this.
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except BadInputError as error:
        terminal.complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has seen enough, as with `| head`. Python would complain when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ImportError, MemoryError, OSError) as error:
        return terminal.give_up(error)
    return status


def _run(arguments: Sequence[str]) -> int:
    given = parse(arguments)
    if given.command in ("hint", "review", "arena", "host", "join") or (given.command == "check-map" and given.balance):
        _warn_if_uncompiled()
    if given.command == "replay":
        from desktop.cli.replay import replay

        return replay(given.files, given.json)
    if given.command == "hint":
        from desktop.cli.hint import hint

        return hint(given.file, given.level, given.seed, given.json)
    if given.command == "plan":
        from desktop.cli.plan import plan

        return plan(given.file, given.goal, given.json)
    if given.command == "review":
        from desktop.cli.review import review

        return review(given.file, given.json)
    if given.command == "check-map":
        from desktop.cli.check_map import check_map

        return check_map(given)
    if given.command == "arena":
        from desktop.cli.arena import arena

        return arena(given)
    if given.command == "host":
        from desktop.cli.host import host

        return host(given)
    if given.command == "join":
        from desktop.cli.join import join

        return join(given)
    if given.command == "progress":
        from desktop.cli.profiles import progress

        return progress(given.json)

    from desktop.cli import graphical

    if given.command == "picture":
        return graphical.take_picture(given.file, given.out, given.size, given.language, given.json)
    if given.command == "self-test":
        return graphical.test_self(given.json)
    return graphical.open_window(given.file)


def _warn_if_uncompiled() -> None:
    from ai.compiled.loader import how_to_compile, is_compiled

    if not is_compiled():
        terminal.complain(
            "the AI's core is not compiled, so it is slower and weaker; install a C compiler and Python's headers, "
            f"then run 'python3 run.py' again or reinstall ({' '.join(how_to_compile().split())})"
        )
