"""Runs a match from start to end, or as far as it gets."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from ai.arena.entrants import maker, output_to_stderr
from ai.arena.records import RecordFolder
from ai.arena.referee import Failure, GameOutcome
from ai.arena.schedule import ArenaError, Match
from ai.arena.standings import Standing, standings
from ai.arena.workers import play_here, play_in_workers


@dataclass(frozen=True, slots=True)
class Result:
    games: int
    seconds: float
    actions: int
    players: list[Standing]
    """They are in the order given. The list is empty if no game was finished."""
    reused: int
    """So many games were taken from an earlier run. They add nothing to the times and the tallies."""
    interrupted: bool
    error: str | None
    """It tells why the match was broken off, if it was."""


def play_match(
    match: Match,
    *,
    jobs: int | None = None,
    out: Path | None = None,
    resume: bool = False,
    progress: Callable[[], object] = lambda: None,
) -> Result:
    """Plays on `jobs` cores, or on all. `out` keeps the records, and `resume` skips the games that it already holds.

    Raises `ArenaError` if the match can't begin. Once it has, Ctrl-C or a failure gives the results so far.
    What bots print goes to standard error.
    """
    outcomes: dict[int, GameOutcome] = {}
    reused, interrupted, error = 0, False, None
    with output_to_stderr():
        for name in match.players:
            maker(name)
        records = None if out is None else RecordFolder(match, out)
        if records:
            records.prepare()
        began = perf_counter()
        try:
            for game in match.numbers:
                if resume and records and (recalled := records.recall(game)):
                    outcomes[game] = recalled
                    reused += 1
                    progress()
            games = [game for game in match.numbers if game not in outcomes]
            jobs = min(jobs or _cores(), len(games))
            reports = play_in_workers(match, games, records, jobs) if jobs > 1 else play_here(match, games, records)
            with closing(reports):
                for report in reports:
                    if isinstance(report, Failure):
                        error = _failure_message(match, report, records or RecordFolder(match, Path()))
                        break
                    outcomes[report.game] = report
                    progress()
        except KeyboardInterrupt:
            interrupted = True
        except ArenaError as stopped:
            error = str(stopped)
    seconds = perf_counter() - began
    finished = list(outcomes.values())
    actions = sum(outcome.actions for outcome in finished)
    return Result(len(finished), seconds, actions, standings(match.players, finished), reused, interrupted, error)


def _failure_message(match: Match, failure: Failure, records: RecordFolder) -> str:
    return (
        f"player {failure.player + 1}, {match.players[failure.player]}, {failure.cause}. "
        f"That was at action {len(failure.actions) + 1} of game {failure.game + 1}, "
        f"which is kept up to there as {records.keep_failed(failure)}"
    )


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
