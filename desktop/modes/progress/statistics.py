"""Statistics and a rating, worked out from finished and forfeited games alone. No Qt."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from ai.levels import LEVELS, RATINGS
from desktop.storage.aids import Aid
from desktop.storage.summary import GameSummary, SeatSummary
from engine.scoring import placings

FIRST_RATING = 800
_Q = math.log(10) / 400
_FIRST_DOUBT = 350.0
_LEAST_DOUBT = 70.0


class Unrated(Enum):
    CASUAL = auto()
    TABLE_RULES = auto()
    """The levels' ratings hold for the standard rules."""
    AIDED = auto()
    KNOWN_DEAL = auto()
    NOT_LEVELS = auto()
    """Another person played, or a bot without a rating."""


@dataclass(slots=True)
class ProfileGame:
    """One of a profile's games."""

    summary: GameSummary
    seat: int
    unrated: Unrated | None
    change: float
    rating: float
    """The profile's rating after this game."""
    forfeited: bool = False

    @property
    def substituted(self) -> bool:
        """Whether the computer played in the person's place, so that the result is not the person's."""
        return self.summary.players[self.seat].substituted

    @property
    def won(self) -> bool:
        return self.place == 1 and not self.substituted

    @property
    def score(self) -> int:
        return self.summary.ranks[self.seat].points

    @property
    def place(self) -> int:
        return len(self.summary.ranks) if self.forfeited else 1 + placings(self.summary.ranks)[self.seat]


@dataclass(slots=True)
class _Glicko:
    """A rating by Glicko's method, against opponents whose own ratings are fixed."""

    rating: float = float(FIRST_RATING)
    doubt: float = _FIRST_DOUBT

    def add(self, duels: Sequence[tuple[float, float]]) -> None:
        """Counts a game, as each opponent's rating with the result. It weighs the same however many there are."""
        expected = [1 / (1 + math.exp(_Q * (rating - self.rating))) for rating, _ in duels]
        learnt = _Q**2 * sum(chance * (1 - chance) for chance in expected) / len(duels)
        self.doubt = max(_LEAST_DOUBT, (self.doubt**-2 + learnt) ** -0.5)
        self.rating += _Q * self.doubt**2 * (sum(share for _, share in duels) - sum(expected)) / len(duels)


class Statistics:
    """A profile's games and rating. Games count as they were finished."""

    def __init__(self, profile: str, summaries: Iterable[GameSummary]) -> None:
        self._rated, self._form = _Glicko(), _Glicko()
        """The rating, and a second one in which casual games count too."""
        self._just_beaten: list[str] = []
        self.games: list[ProfileGame] = []
        """The profile's games, oldest first. A game that lies in two files counts once."""
        self._duels: Counter[tuple[str, float]] = Counter()
        own = [(summary, seat) for summary in summaries if (seat := summary.seat_of(profile)) is not None]
        by_deal = defaultdict(list)
        for summary, _ in sorted(own, key=lambda game: (game[0].started, game[0].name)):
            by_deal[summary.deal].append(summary)
        counted, settled = set(), set()
        for summary, seat in sorted(own, key=lambda game: (_ended(game[0]), game[0].name)):
            course = summary.deal, summary.actions, summary.rules
            forfeited = summary.forfeited is not None and summary.deal not in settled
            if (summary.finished or forfeited) and course not in counted:
                counted.add(course)
                known = summary.deal in settled if summary.rated else summary.was_known(by_deal[summary.deal])
                settled |= {summary.deal} if summary.rated else set()
                self._add(summary, seat, known=known, forfeited=forfeited)

    @property
    def rating(self) -> float:
        return self._rated.rating

    @property
    def rated(self) -> list[ProfileGame]:
        return [game for game in self.games if game.unrated is None]

    @property
    def wins(self) -> int:
        return sum(game.won for game in self.games)

    @property
    def next_opponent(self) -> str:
        """The level that promises the most even game, by casual games too. It is never below one just beaten."""
        even = min(LEVELS, key=lambda level: abs(RATINGS[level] - self._form.rating))
        return max([even, *self._just_beaten], key=RATINGS.__getitem__)

    def against(self, level: str) -> tuple[int, int]:
        """Returns how often the profile finished ahead of this level, and how often behind it."""
        return self._duels[level, 1], self._duels[level, 0]

    def _add(self, summary: GameSummary, seat: int, *, known: bool, forfeited: bool) -> None:
        duels = [(player, 0 if forfeited else share) for player, share in _duels(summary, seat)]
        aids = [] if forfeited else [aid for aid in summary.aids if not (summary.rated and aid == Aid.STAND_IN)]
        before, unrated = self.rating, None
        for player, share in duels:
            if forfeited or not (player.substituted or summary.players[seat].substituted):
                self._duels[player.control, share] += 1
        ratings = [rating for player, _ in duels if (rating := _rating_of(player)) is not None]
        if summary.rated is False:
            unrated = Unrated.CASUAL
        elif summary.rules:
            unrated = Unrated.TABLE_RULES
        elif len(ratings) < len(duels):
            unrated = Unrated.NOT_LEVELS
        elif aids or known:
            unrated = Unrated.AIDED if aids else Unrated.KNOWN_DEAL
        else:
            self._rated.add([(rating, share) for rating, (_, share) in zip(ratings, duels, strict=True)])
        if unrated is None or _shows_form(summary):
            self._add_form([(player, share) for player, share in duels if player.control in RATINGS])
        self.games.append(ProfileGame(summary, seat, unrated, self.rating - before, self.rating, forfeited))

    def _add_form(self, duels: list[tuple[SeatSummary, float]]) -> None:
        """Counts the duels with levels, where a rival stands for its level."""
        if duels:
            self._form.add([(_rating_of(player) or RATINGS[player.control], share) for player, share in duels])
            self._just_beaten = [player.control for player, _ in duels] * all(share == 1 for _, share in duels)


def _shows_form(game: GameSummary) -> bool:
    """Tells whether a person played the whole of a game, from a new deal that was not set for a challenge."""
    set_up = game.challenge is not None or Aid.REPLAY in game.aids
    return not set_up and not any(player.substituted for player in game.players)


def _ended(game: GameSummary) -> datetime:
    """Returns when a game's result was settled. Playing on after a forfeit changes nothing."""
    return game.forfeited or game.played


def _rating_of(player: SeatSummary) -> float | None:
    """Returns the rating that a level had at the time of the game. A rival has none."""
    if player.style or player.control not in RATINGS:
        return None
    return RATINGS[player.control] if player.rating is None else player.rating


def _duels(summary: GameSummary, seat: int) -> list[tuple[SeatSummary, float]]:
    """Returns each opponent, with 1 if the seat finished ahead, 0 if behind, and a half for a tie."""
    own = summary.ranks[seat]
    return [
        (player, 0.5 if own == rank else float(own > rank))
        for other, (player, rank) in enumerate(zip(summary.players, summary.ranks, strict=True))
        if other != seat
    ]
