"""Statistics and a rating, worked out from finished games alone. No Qt."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from pathlib import Path

from ai.levels import LEVELS, RATINGS
from desktop.storage.games import SavedGame
from engine import Player
from engine.formats.record import HUMAN
from engine.scoring import Rank, placings
from engine.table_rules import STANDARD, TableRules

_Q = math.log(10) / 400
_FIRST_DOUBT = 350.0
_LEAST_DOUBT = 70.0


@dataclass(frozen=True)
class GameSummary:
    """What is kept in memory of a game."""

    path: Path
    played: datetime
    players: tuple[Player, ...]
    ranks: tuple[Rank, ...]
    aids: tuple[str, ...]
    deal: int
    """Equal for games with the same cards."""
    actions: tuple[str, ...]
    finished: bool = True
    """An unfinished game counts for nothing, but shows that its deal has been seen."""
    rules: TableRules = STANDARD

    @classmethod
    def of(cls, saved: SavedGame) -> "GameSummary":
        game, record = saved.game, saved.game.record()
        ranks = tuple(map(game.view(None).rank, range(len(game.players))))
        deal = hash((*record.deal.tiles.items(), *record.deal.cities, *record.deal.missions))
        players, aids, actions = tuple(game.players), tuple(game.aids), tuple(record.actions)
        return cls(saved.path, saved.played, players, ranks, aids, deal, actions, game.to_move is None, game.rules)

    def merely_begins(self, later: "GameSummary") -> bool:
        """Whether this is an earlier save of the later game, with no help that the later one has shed."""
        return not self.aids and self.rules == later.rules and later.actions[: len(self.actions)] == self.actions


class Unrated(Enum):
    TABLE_RULES = auto()
    """The levels' ratings hold for the standard rules."""
    AIDED = auto()
    KNOWN_DEAL = auto()
    NOT_LEVELS = auto()
    """Another person played, or a bot without a rating."""


@dataclass(frozen=True)
class ProfileGame:
    """One of a profile's games."""

    summary: GameSummary
    seat: int
    unrated: Unrated | None
    change: float
    rating: float
    """Afterwards."""

    @property
    def score(self) -> int:
        return self.summary.ranks[self.seat].points

    @property
    def place(self) -> int:
        return 1 + placings(self.summary.ranks)[self.seat]

    @property
    def duels(self) -> list[tuple[str, float]]:
        return _duels(self.summary, self.seat)


class Statistics:
    """The rating is Glicko's, against opponents whose own ratings are fixed. It starts at the weakest level's."""

    def __init__(self, profile: str, summaries: Iterable[GameSummary]) -> None:
        self.rating, self._doubt = float(RATINGS[LEVELS[0]]), _FIRST_DOUBT
        self.games: list[ProfileGame] = []
        """Oldest first. A game that lies in two files counts once."""
        by_deal: dict[int, list[GameSummary]] = {}
        for summary in sorted(summaries, key=lambda summary: (summary.played, summary.path)):
            seats = (seat for seat, one in enumerate(summary.players) if (one.profile, one.control) == (profile, HUMAN))
            seat = next(seats, None)
            if seat is None:
                continue
            earlier = by_deal.setdefault(summary.deal, [])
            if summary.finished and all(
                (each.actions, each.rules) != (summary.actions, summary.rules) for each in earlier
            ):
                self._add(summary, seat, known=not all(each.merely_begins(summary) for each in earlier))
            earlier.append(summary)

    @property
    def rated(self) -> list[ProfileGame]:
        return [game for game in self.games if game.unrated is None]

    @property
    def wins(self) -> int:
        return sum(game.place == 1 for game in self.games)

    @property
    def next_opponent(self) -> str:
        """The level that promises the most even game."""
        return min(LEVELS, key=lambda level: abs(RATINGS[level] - self.rating))

    def against(self, level: str) -> tuple[int, int]:
        """How often the profile finished ahead of this level, and how often behind it."""
        shares = [share for game in self.games for control, share in game.duels if control == level]
        return shares.count(1), shares.count(0)

    def _add(self, summary: GameSummary, seat: int, *, known: bool) -> None:
        duels, before, unrated = _duels(summary, seat), self.rating, None
        if summary.rules:
            unrated = Unrated.TABLE_RULES
        elif any(control not in RATINGS for control, _ in duels):
            unrated = Unrated.NOT_LEVELS
        elif summary.aids or known:
            unrated = Unrated.AIDED if summary.aids else Unrated.KNOWN_DEAL
        else:
            # A game weighs the same however many opponents it has.
            expected = [1 / (1 + math.exp(_Q * (RATINGS[control] - before))) for control, _ in duels]
            learnt = _Q**2 * sum(chance * (1 - chance) for chance in expected) / len(duels)
            self._doubt = max(_LEAST_DOUBT, (self._doubt**-2 + learnt) ** -0.5)
            self.rating += _Q * self._doubt**2 * (sum(share for _, share in duels) - sum(expected)) / len(duels)
        self.games.append(ProfileGame(summary, seat, unrated, self.rating - before, self.rating))


def _duels(summary: GameSummary, seat: int) -> list[tuple[str, float]]:
    """Each opponent's control, with 1 if the seat finished ahead, 0 if behind, and a half for a tie."""
    own = summary.ranks[seat]
    return [
        (player.control, 0.5 if own == rank else float(own > rank))
        for other, (player, rank) in enumerate(zip(summary.players, summary.ranks, strict=True))
        if other != seat
    ]
