"""Works out what a match's games say about its players. The order in which they finished changes nothing."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from math import ceil, log10, sqrt
from statistics import fmean, stdev

from ai.arena.referee import GameOutcome

Interval = tuple[float, float]

_Z = 1.959964
"""The normal distribution's 97.5% point."""
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571)
"""These are the same points of Student's distribution, for one to five degrees of freedom."""
_MEAN_RATING, _ELO_SCALE = 1500, 400
_MOST_ITERATIONS, _CONVERGED = 20_000, 1e-9


@dataclass(frozen=True, slots=True)
class Standing:
    """One player's results. Intervals are at 95%."""

    name: str
    win_rate: float
    """Shared wins are split."""
    interval: Interval
    mean_score: float
    mean_lead: float
    """The lead is over the mean of the other players' scores."""
    lead_interval: Interval | None
    """It comes from the deals that were played in every rotation, and is None if there are fewer than two."""
    rating: float
    turn_seconds_p95: float | None
    """It is None if no turn was timed."""
    tally: dict[str, int]


def standings(names: Sequence[str], outcomes: Sequence[GameOutcome]) -> list[Standing]:
    if not outcomes:
        return []
    outcomes = sorted(outcomes, key=lambda outcome: outcome.game)
    rated = ratings(len(names), outcomes)
    return [_standing(name, player, outcomes, rated[player]) for player, name in enumerate(names)]


def wilson(rate: float, games: int) -> Interval:
    """Returns Wilson's score interval (1927) for a rate of wins."""
    pull = _Z**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    half = _Z * sqrt((rate * (1 - rate) + pull / 4) / games) / (1 + pull)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))


def mean_interval(samples: Sequence[float]) -> Interval | None:
    """Returns Student's interval. Beyond the table, its factor is a series (Abramowitz and Stegun, 26.7.5)."""
    freedom = len(samples) - 1
    if freedom < 1:
        return None
    series = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    half = (_STUDENT[freedom - 1] if freedom <= len(_STUDENT) else series) * stdev(samples) / sqrt(len(samples))
    mean = fmean(samples)
    return mean - half, mean + half


def ratings(count: int, outcomes: Sequence[GameOutcome]) -> list[float]:
    """Returns Bradley-Terry strengths on the Elo scale, from who finished ahead of whom.

    They are found by Zermelo's iteration: s(i) = wins(i) / Σ meetings / (s(i) + s(j)), over the other players j. Each
    pair gets one drawn game besides, so that a player who always wins has a finite rating.
    """
    wins = [0.5 * (count - 1)] * count
    for one, other in permutations(range(count), 2):
        for outcome in outcomes:
            ranks = outcome.ranks
            wins[one] += 1 if ranks[one] > ranks[other] else 0.5 if ranks[one] == ranks[other] else 0
    meetings = len(outcomes) + 1
    strengths = [1.0] * count
    for _ in range(_MOST_ITERATIONS):
        before = strengths.copy()
        for one, mine in enumerate(before):
            exposure = sum(meetings / (mine + theirs) for other, theirs in enumerate(strengths) if other != one)
            strengths[one] = wins[one] / exposure
        if all(abs(new / old - 1) < _CONVERGED for new, old in zip(strengths, before, strict=True)):
            break
    elo = [_ELO_SCALE * log10(strength) for strength in strengths]
    return [_MEAN_RATING + rating - fmean(elo) for rating in elo]


def _standing(name: str, player: int, outcomes: Sequence[GameOutcome], rating: float) -> Standing:
    count = len(outcomes[0].ranks)
    wins = 0.0
    leads: dict[int, list[float]] = defaultdict(list)
    seconds: list[float] = []
    tally: Counter[str] = Counter()
    for outcome in outcomes:
        ranks = outcome.ranks
        if ranks[player] == max(ranks):
            wins += 1 / ranks.count(ranks[player])
        leads[outcome.game // count].append((count * ranks[player][0] - sum([rank[0] for rank in ranks])) / (count - 1))
        if outcome.turn_seconds:
            seconds.extend(outcome.turn_seconds[player])
        if outcome.tallies and outcome.tallies[player]:
            tally.update(outcome.tallies[player])
    rate = wins / len(outcomes)
    return Standing(
        name=name,
        win_rate=rate,
        interval=wilson(rate, len(outcomes)),
        mean_score=fmean([outcome.ranks[player][0] for outcome in outcomes]),
        mean_lead=fmean([lead for deal in leads.values() for lead in deal]),
        lead_interval=mean_interval([fmean(deal) for deal in leads.values() if len(deal) == count]),
        rating=rating,
        turn_seconds_p95=sorted(seconds)[ceil(0.95 * len(seconds)) - 1] if seconds else None,
        tally={str(key): tally[key] for key in sorted(tally, key=str)},
    )
