"""Scales the missions' tables, so that all are worth alike and together give their share of the points."""

from collections.abc import Iterator

from ai.balance.census import Census
from ai.tuning.lanes import EditionJson

_SHARE = 0.25
_TOLERANCE = 0.15
_GREATEST_GROWTH = 1.06
"""The mean grows by at most this in a round, since richer missions also draw players into their lanes."""
_FEWEST_KEPT = 20
_CAUTION = 0.6
"""It damps each change: players work harder for a richer mission, so its worth moves by more than its table."""


class MissionTables:
    """Each table keeps the shape that it began with, which repeated rounding would wear away."""

    def __init__(self, edition: EditionJson) -> None:
        self._shapes = {mission["id"]: list(mission["points"]) for mission in edition["missions"]}
        self._scales = dict.fromkeys(self._shapes, 1.0)

    def even_out(self, edition: EditionJson, census: Census) -> Iterator[str]:
        """Changes the tables in place, and yields a line for each change."""
        if not census.points["missions"]:
            return
        share = census.points["missions"] / census.points.total()
        growth = min(max((_SHARE / share) ** _CAUTION, 1 / _GREATEST_GROWTH), _GREATEST_GROWTH)
        wanted = growth * census.points["missions"] / census.held.total()
        for mission in edition["missions"]:
            key = mission["id"]
            if census.held[key] < _FEWEST_KEPT:
                continue
            worth = max(census.mission_points[key] / census.held[key], wanted / 2)
            if abs(worth / wanted - 1) <= _TOLERANCE:
                continue
            self._scales[key] *= (wanted / worth) ** _CAUTION
            table = [round(points * self._scales[key]) for points in self._shapes[key]]
            if table != mission["points"]:
                yield f"{key}, worth {worth:.1f} beside {wanted:.1f}: {mission['points']} -> {table}"
                mission["points"] = table
