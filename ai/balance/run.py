"""Plays the games that a balance report needs."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, as_completed
from dataclasses import dataclass
from functools import partial

from ai.arena import ArenaError, Match, Standing, play_match
from ai.arena.schedule import DEALS_PER_SEED
from ai.balance.census import Census, take_census
from ai.levels import LEVELS
from ai.processes import WorkerPool
from ai.search.edition_scales import fingerprint
from ai.search.weights import Weights, bundled_weights
from engine import Edition
from engine.pieces import MAX_PLAYERS, MIN_PLAYERS
from engine.table_rules import STANDARD, TableRules

SEATS = range(MIN_PLAYERS, MAX_PLAYERS + 1)
_GAMES_AT_ONCE = 20


@dataclass(frozen=True, slots=True)
class BalanceRun:
    """The games of a report. Each `progress` is told how many more are over, and `jobs` changes no result."""

    edition: Edition
    deals: int
    """So many are played with each number of players. No deal is played twice."""
    level_games: int
    seed: int = 0
    jobs: int | None = None
    rules: TableRules = STANDARD
    weights: Weights | None = None
    """`instinct` plays with these in place of the game's own."""

    @property
    def trained(self) -> bool:
        return bool((self.weights or bundled_weights()).own_rows(fingerprint(self.edition.board)))

    @property
    def matches(self) -> list[Match]:
        levels = LEVELS if self.level_games else ()
        return [Match(self.edition, (level, "greedy"), self.level_games, self.seed, self.rules) for level in levels]

    def self_play(self, progress: Callable[[int], object]) -> dict[int, Census]:
        """Returns a census for each number of players."""
        count = partial(take_census, self.edition.board.under(self.rules), weights=self.weights)
        found = {seats: Census() for seats in SEATS}
        pool = WorkerPool(self.jobs)
        try:
            batches = {
                pool.submit(count, seats, self._deals(seats)[at : at + _GAMES_AT_ONCE]): seats
                for at in range(0, self.deals, _GAMES_AT_ONCE)
                for seats in SEATS
            }
            for batch in as_completed(batches):
                found[batches[batch]] += batch.result()
                progress(batch.result().games)
        except BrokenExecutor as error:
            raise ArenaError("a process ended during a game") from error
        finally:
            pool.shutdown(cancel_futures=True)
        return found

    def levels(self, progress: Callable[[int], object]) -> list[Standing]:
        """Returns each level's standing against `greedy`, weakest level first."""
        found = []
        for match in self.matches:
            result = play_match(match, jobs=self.jobs, progress=partial(progress, 1))
            if result.interrupted:
                raise KeyboardInterrupt
            if result.error:
                raise ArenaError(result.error)
            found.append(result.players[0])
        return found

    def _deals(self, seats: int) -> range:
        first = self.seed * DEALS_PER_SEED + seats * DEALS_PER_SEED // 10
        return range(first, first + self.deals)
