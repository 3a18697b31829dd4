"""The ideas that a player keeps missing, and whether that is changing. No Qt."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import comb

from ai.coach.ideas import Idea
from desktop.storage.reviews import StoredReview

LEAST_GAMES = 6
"""Fewer games than these show no trend."""
_LATEST = 20
_CHANCE = 0.05
"""A change counts if chance alone would give one as large, in that direction, at most so often."""


class Trend(Enum):
    TOO_EARLY = auto()
    UNCLEAR = auto()
    BETTER = auto()
    WORSE = auto()


@dataclass(frozen=True)
class MissedIdea:
    idea: Idea
    misses: Sequence[int]
    turns: Sequence[int]
    """Both have a number for each game, the oldest first."""

    @property
    def trend(self) -> Trend:
        """Compares the misses per turn in the later half of the games with those in the earlier half.

        If nothing has changed, each miss falls in the later half with that half's share of the turns. So this is the
        exact binomial test of two rates. It takes the total as given, and so holds for ideas picked by their totals.
        """
        if len(self.turns) < LEAST_GAMES:
            return Trend.TOO_EARLY
        half, total = len(self.turns) // 2, sum(self.misses)
        later, share = sum(self.misses[half:]), sum(self.turns[half:]) / sum(self.turns)
        chances = [comb(total, count) * share**count * (1 - share) ** (total - count) for count in range(total + 1)]
        if sum(chances[: later + 1]) <= _CHANCE:
            return Trend.BETTER
        return Trend.WORSE if sum(chances[later:]) <= _CHANCE else Trend.UNCLEAR


def counted(reviews: Iterable[StoredReview]) -> list[StoredReview]:
    """Returns the latest reviews in which ideas were looked for. One from before ideas is no game without a miss."""
    return [review for review in reviews if review.turns][-_LATEST:]


def most_missed(reviews: Sequence[StoredReview]) -> list[MissedIdea]:
    """Returns the ideas that were missed more than once in these `counted` reviews, the most often missed first."""
    totals = Counter({idea: sum(review.missed.get(idea.value, 0) for review in reviews) for idea in Idea})
    return [
        MissedIdea(idea, [review.missed.get(idea.value, 0) for review in reviews], [review.turns for review in reviews])
        for idea, total in totals.most_common()
        if total > 1
    ]
