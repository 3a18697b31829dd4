"""A profile's stars, puzzles, accuracy and points by source. No Qt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from desktop.modes.challenges.daily import first_tries, streak
from desktop.modes.challenges.stars import earned_stars
from desktop.modes.progress.statistics import Statistics
from desktop.storage import dates
from desktop.storage.bundled import bundled_puzzles, strong_points
from desktop.storage.results import StoredResults
from desktop.storage.reviews import ReviewFolder
from desktop.storage.summary import GameSummary

_LATEST = 20
"""The points of so many of the latest games are compared."""


@dataclass(frozen=True)
class Skill:
    stars: int
    puzzles: int
    mended: int
    mistakes: int
    daily_deals: int
    streak: int
    accuracies: Sequence[int]
    """The accuracy of each reviewed game, oldest first."""
    earlier_accuracies: Sequence[int]
    """The same for the games that were graded by win chance, whose accuracies do not compare with the others."""
    compared: int
    """The mean points below are those of so many games."""
    own_points: Sequence[float]
    strong_points: Sequence[float]
    """Both give the mean points by source. The strong player's are for the same maps and numbers of players."""

    @classmethod
    def of(
        cls,
        profile: str,
        statistics: Statistics,
        games: Iterable[GameSummary],
        results: StoredResults,
        reviews: ReviewFolder,
    ) -> "Skill":
        own = [game for game in games if game.seat_of(profile) is not None]
        reviewed = [file.values for file in reviews.of_profile(profile)]
        mistakes, tries = [one for review in reviewed for one in review.mistakes], first_tries(own)
        comparable = (game for game in statistics.games if game.summary.sources and not game.summary.rules)
        latest = [game for game in comparable if not game.substituted][-_LATEST:]
        return cls(
            stars=sum(map(len, earned_stars(own).values())),
            puzzles=sum(results.tried(profile).get(puzzle.id, False) for puzzle in bundled_puzzles()),
            mended=sum(mistake.solved for mistake in mistakes),
            mistakes=len(mistakes),
            daily_deals=sum(game.finished for game in tries.values()),
            streak=streak(tries, dates.today()),
            accuracies=[one.accuracy for one in reviewed if one.accuracy is not None and one.by_points],
            earlier_accuracies=[one.accuracy for one in reviewed if one.accuracy is not None and not one.by_points],
            compared=len(latest),
            own_points=_means(game.summary.sources[game.seat] for game in latest),
            strong_points=_means(strong_points()[game.summary.edition][len(game.summary.players)] for game in latest),
        )


def _means(rows: Iterable[Sequence[float]]) -> list[float]:
    return [fmean(column) for column in zip(*rows, strict=True)]
