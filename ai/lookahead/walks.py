"""The walks that a marker can take, thinned out where a track has too many crossings to try them all."""

from __future__ import annotations

from engine.advances import Walk, onward
from engine.pieces import Track

_MOST_WALKS = 8


def rough_worth(walk: Walk, unit: float) -> float:
    return walk.points / unit + 1.8 * sum(walk.cards) + 3.5 * walk.cities + 2.5 * walk.missions


def longer_walks(track: Track, walks: list[Walk], unit: float) -> list[Walk]:
    """The walks of one more step. Of too many, those with the most points stay, and then the most promising."""
    longer = [further for walk in walks for further in onward(track, walk)]
    if len(longer) <= _MOST_WALKS:
        return longer
    different = list({walk._replace(lower=0): walk for walk in longer}.values())
    richest: dict[tuple[int, int], Walk] = {}
    for walk in sorted(different, key=lambda walk: -walk.points):
        richest.setdefault((walk.lane, walk.cities), walk)
    promising = sorted(different, key=lambda walk: -rough_worth(walk, unit))
    return list(dict.fromkeys([*richest.values()][: _MOST_WALKS - 2] + promising))[:_MOST_WALKS]
