"""Sums up a player's graded turns in one figure."""

from collections.abc import Iterable
from statistics import fmean

from ai.coach.facts import LEAST_POINTS, Grade, TurnReview


def accuracy(turns: Iterable[TurnReview]) -> int | None:
    """Returns the mean over the player's own choices. Each counts 100, halved for the points of every mistake."""
    own = (turn for turn in turns if not (turn.forced or turn.advised))
    losses = [turn.lost_points / turn.verdict.best.point_scale for turn in own]
    return round(100 * fmean(0.5 ** (loss / LEAST_POINTS[Grade.MISTAKE]) for loss in losses)) if losses else None
