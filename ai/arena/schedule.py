"""Lists the games of a match. A game's number alone decides its deal, its seating and its bots' seeds."""

from collections.abc import Collection
from dataclasses import dataclass
from hashlib import blake2b

from engine import Edition
from engine.board import Board
from engine.pieces import MAX_PLAYERS, MIN_PLAYERS
from engine.table_rules import read_rules

DEALS_PER_SEED = 1_000_000


class ArenaError(ValueError):
    """The match can't be played as it was asked for."""


@dataclass(frozen=True, slots=True)
class Match:
    edition: Edition
    players: tuple[str, ...]
    """Each is the name of one of our bots, or `module:Class`. A name that is given twice is two players."""
    games: int
    """The number is rounded up to whole rotations of the seats."""
    seed: int = 0
    rules: Collection[str] = ()
    """The names of the table rules in force."""

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= len(self.players) <= MAX_PLAYERS:
            raise ArenaError(f"a match has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(self.players)}")
        if not 1 <= self.games <= DEALS_PER_SEED:
            raise ArenaError(f"a match has 1 to {DEALS_PER_SEED:,} games, not {self.games}")
        if self.seed < 0:
            raise ArenaError(f"a seed is 0 or more, not {self.seed}")
        try:
            read_rules(self.rules)
        except ValueError as error:
            raise ArenaError(str(error)) from None

    @property
    def board(self) -> Board:
        return self.edition.board.under(read_rules(self.rules))

    @property
    def numbers(self) -> range:
        """Returns the numbers of all games. Those of one deal follow each other."""
        return range(self.games + -self.games % len(self.players))

    def deal(self, game: int) -> int:
        """Returns a game's deal number. Matches with different seeds share no deal."""
        return self.seed * DEALS_PER_SEED + game // len(self.players)

    def seating(self, game: int) -> list[int]:
        """Returns the player in each seat."""
        count = len(self.players)
        return [(seat + game) % count for seat in range(count)]

    def bot_seed(self, game: int, player: int) -> int:
        return int.from_bytes(blake2b(f"{self.seed} {game} {player}".encode(), digest_size=4).digest()) >> 1
