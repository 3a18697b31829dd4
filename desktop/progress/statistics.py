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

_Q = math.log(10) / 400
_FIRST_DOUBT = 350.0
_LEAST_DOUBT = 70.0


@dataclass(frozen=True)
class Result:
    """What is kept in memory of a game."""

    path: Path
    played: datetime
    players: tuple[Player, ...]
    ranks: tuple[tuple[int, int], ...]
    """Each seat's score, and then the cards in hand that break a tie."""
    aids: tuple[str, ...]
    deal: int
    """Equal for games with the same cards."""
    actions: tuple[str, ...]
    finished: bool = True
    """An unfinished game counts for nothing, but shows that its deal has been seen."""

    @classmethod
    def of(cls, saved: SavedGame) -> "Result":
        game, record = saved.game, saved.game.record()
        hands = game.view(None).hands
        ranks = tuple((score.total, sum(hand)) for score, hand in zip(game.scores(), hands, strict=True))
        deal = hash((*record.deal.tiles.items(), *record.deal.cities, *record.deal.missions))
        players, aids, actions = tuple(game.players), tuple(game.aids), tuple(record.actions)
        return cls(saved.path, saved.played, players, ranks, aids, deal, actions, game.to_move is None)

    def merely_begins(self, later: "Result") -> bool:
        """Whether this is an earlier save of the later game, with no help that the later one has shed."""
        return not self.aids and later.actions[: len(self.actions)] == self.actions


class Unrated(Enum):
    AIDED = auto()
    KNOWN_DEAL = auto()
    NOT_LEVELS = auto()
    """Another person played, or a bot without a rating."""


@dataclass(frozen=True)
class Outing:
    """One of a profile's games."""

    result: Result
    seat: int
    unrated: Unrated | None
    change: float
    rating: float
    """Afterwards."""

    @property
    def score(self) -> int:
        return self.result.ranks[self.seat][0]

    @property
    def place(self) -> int:
        return 1 + sum(rank > self.result.ranks[self.seat] for rank in self.result.ranks)

    @property
    def duels(self) -> list[tuple[str, float]]:
        return _duels(self.result, self.seat)


class Career:
    """The rating is Glicko's, against opponents whose own ratings are fixed. It starts at the weakest level's."""

    def __init__(self, profile: str, results: Iterable[Result]) -> None:
        self.rating, self._doubt = float(RATINGS[LEVELS[0]]), _FIRST_DOUBT
        self.outings: list[Outing] = []
        """Oldest first. A game that lies in two files counts once."""
        by_deal: dict[int, list[Result]] = {}
        for result in sorted(results, key=lambda result: (result.played, result.path)):
            seats = (seat for seat, one in enumerate(result.players) if (one.profile, one.control) == (profile, HUMAN))
            seat = next(seats, None)
            if seat is None:
                continue
            earlier = by_deal.setdefault(result.deal, [])
            if result.finished and all(each.actions != result.actions for each in earlier):
                self._add(result, seat, known=not all(each.merely_begins(result) for each in earlier))
            earlier.append(result)

    @property
    def rated(self) -> list[Outing]:
        return [outing for outing in self.outings if outing.unrated is None]

    @property
    def wins(self) -> int:
        return sum(outing.place == 1 for outing in self.outings)

    @property
    def next_opponent(self) -> str:
        """The level that promises the most even game."""
        return min(LEVELS, key=lambda level: abs(RATINGS[level] - self.rating))

    def against(self, level: str) -> tuple[int, int]:
        """How often the profile finished ahead of this level, and how often behind it."""
        shares = [share for outing in self.outings for control, share in outing.duels if control == level]
        return shares.count(1), shares.count(0)

    def _add(self, result: Result, seat: int, *, known: bool) -> None:
        duels, before, unrated = _duels(result, seat), self.rating, None
        if any(control not in RATINGS for control, _ in duels):
            unrated = Unrated.NOT_LEVELS
        elif result.aids or known:
            unrated = Unrated.AIDED if result.aids else Unrated.KNOWN_DEAL
        else:
            # A game weighs the same however many opponents it has.
            expected = [1 / (1 + math.exp(_Q * (RATINGS[control] - before))) for control, _ in duels]
            learnt = _Q**2 * sum(chance * (1 - chance) for chance in expected) / len(duels)
            self._doubt = max(_LEAST_DOUBT, (self._doubt**-2 + learnt) ** -0.5)
            self.rating += _Q * self._doubt**2 * (sum(share for _, share in duels) - sum(expected)) / len(duels)
        self.outings.append(Outing(result, seat, unrated, self.rating - before, self.rating))


def _duels(result: Result, seat: int) -> list[tuple[str, float]]:
    """Each opponent's control, with 1 if the seat finished ahead, 0 if behind, and a half for a tie."""
    own = result.ranks[seat]
    return [
        (player.control, 0.5 if own == rank else float(own > rank))
        for other, (player, rank) in enumerate(zip(result.players, result.ranks, strict=True))
        if other != seat
    ]
