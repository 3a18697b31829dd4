"""Plays many games, in this process or in workers."""

import multiprocessing
import sys
from collections.abc import Generator, Sequence
from contextlib import nullcontext, suppress
from multiprocessing.connection import Connection, wait

from ai.arena.entrants import interrupts_noted, is_custom, raise_if_interrupted
from ai.arena.records import RecordFolder
from ai.arena.referee import Failure, GameOutcome, Referee
from ai.arena.schedule import ArenaError, Match
from ai.processes import MOST_WORKERS, become_worker, interrupts_handled, interrupts_ignored
from engine import Action

Reports = Generator[GameOutcome | Failure, None, None]
_READY = "ready"
_POLL_S = 0.2


def play_here(match: Match, games: Sequence[int], records: RecordFolder | None) -> Reports:
    referee = Referee(match)
    has_custom = any(map(is_custom, match.players))
    for game in games:
        actions: list[Action] = []
        with interrupts_noted() if has_custom else nullcontext():
            report = referee.play(game, actions)
            raise_if_interrupted()
        if records and isinstance(report, GameOutcome):
            records.keep(game, actions)
        yield report


def play_in_workers(match: Match, games: Sequence[int], records: RecordFolder | None, jobs: int) -> Reports:
    """Closing the generator ends the processes at once, which a pool would not do in the middle of a game.

    A worker is sent its share only once it runs. As an argument, the match may be more than a pipe holds, and `start`
    would then wait for ever on a process that ends before it has read it.
    """
    context = multiprocessing.get_context("spawn")
    workers = {}
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WORKERS)
    shares = [games[job::jobs] for job in range(jobs)]
    try:
        for _ in range(jobs):
            line, far_end = context.Pipe()
            worker = context.Process(target=_work, args=(far_end,))
            with far_end, interrupts_ignored():
                worker.start()
                workers[line] = worker
        busy, interrupted = list(workers), list[bool]()
        with interrupts_handled(lambda: interrupted.append(True)):  # So that Ctrl-C loses no report.
            while busy and not interrupted:
                # On Windows, a pipe stays open if its process ends before taking it over.
                ready = wait(busy, _POLL_S)
                for line in [each for each in busy if each in ready or not workers[each].is_alive()]:
                    try:
                        if not line.poll():
                            raise EOFError
                        if (message := line.recv()) == _READY:
                            line.send((match, shares.pop(), records))
                            continue
                    except (EOFError, OSError):
                        workers[line].join()
                        message = ArenaError(f"a process ended during a game, with status {workers[line].exitcode}")
                    if isinstance(message, ArenaError):
                        raise message
                    if message is None:
                        busy.remove(line)
                    else:
                        yield message
            for line in busy:
                workers[line].kill()
                workers[line].join()
                yield from _unread(line)
        if interrupted:
            raise KeyboardInterrupt
    finally:
        for line, worker in workers.items():
            worker.kill()
            worker.join()
            line.close()


def _unread(line: Connection) -> Reports:
    """Yields the games that a stopped worker had finished."""
    with suppress(EOFError, OSError):
        while line.poll():
            if isinstance(message := line.recv(), GameOutcome):
                yield message


def _work(line: Connection) -> None:
    """Asks for its share, and sends a report for each game, and at last None or an `ArenaError`."""
    become_worker()
    sys.stdout = sys.stderr
    with suppress(ConnectionError, EOFError):
        line.send(_READY)
        try:
            for report in play_here(*line.recv()):
                line.send(report)
        except ArenaError as error:
            line.send(error)
        else:
            line.send(None)
