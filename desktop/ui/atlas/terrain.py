"""Invented land for an edition that has no atlas: it carries the cities and links, and the sea reaches the ports."""

import numpy as np

from desktop.ui.atlas.engraving import WATER_LINES, Geography, Peak, Point, Polyline
from desktop.ui.atlas.layout import Floats
from engine.board import Board

_Edge = tuple[int, int, int, int]
_Area = tuple[float, float, float, float]
_CELLS = 90_000
_FINEST_CELL = 4.0
_OFFSHORE = 260.0  # The open sea round the cities.
_LANE = 24.0
_MOST_LINKS = 900


def invent(board: Board, points: Floats, extent: _Area, waters: _Area | None) -> Geography:
    """Returns land for cities at `points`. Ships can sail all round it without leaving the `waters`."""
    low, high = points.min(axis=0) - _OFFSHORE, points.max(axis=0) + _OFFSHORE
    cell = max(_FINEST_CELL, float(np.sqrt(np.prod(high - low) / _CELLS)))
    xs, ys = np.arange(low[0], high[0], cell), np.arange(low[1], high[1], cell)
    chance = np.random.default_rng(len(points))
    height = np.full((len(ys), len(xs)), -200.0)
    for city, point in enumerate(points):
        _raise(height, xs, ys, point, point, 46 if board.is_port(city) else 118)
    for one, other in board.links[:_MOST_LINKS]:
        _raise(height, xs, ys, points[one], points[other], 44 if board.is_port(one) or board.is_port(other) else 80)
    for size, swell in ((110, 17), (42, 10), (17, 5), (8, 2)):
        height += swell * _noise(chance, len(ys), len(xs), max(1, size / cell))
    if waters is not None:
        height = _within(height, xs, ys, waters, _noise(chance, len(ys), len(xs), max(1, 34 / cell)))
    height[[0, -1], :] = height[:, [0, -1]] = -200

    def rings(level: float) -> list[Polyline]:
        return [[(low[0] + x * cell, low[1] + y * cell) for x, y in ring] for ring in _contours(height - level)]

    hills = (height > 26) & (_noise(chance, len(ys), len(xs), max(1, 70 / cell)) > 0.55)
    spots = np.argwhere(hills & (chance.random(height.shape) < cell**2 / 130))[:500]
    left, top, width, depth = extent
    return Geography(
        extent=extent,
        land=rings(0),
        water_lines=[rings(-distance) for distance in WATER_LINES],
        graticule=[[(x, top), (x, top + depth)] for x in np.arange(left, left + width, 128).tolist()]
        + [[(left, y), (left + width, y)] for y in np.arange(top, top + depth, 128).tolist()],
        peaks=[Peak(xs[column], ys[row], chance.uniform(5, 9)) for row, column in spots],
    )


def _raise(height: Floats, xs: Floats, ys: Floats, start: Floats, end: Floats, radius: float) -> None:
    """Raises a ridge from `start` to `end` whose shore lies `radius` away."""
    low, high = np.minimum(start, end) - radius - 60, np.maximum(start, end) + radius + 60
    columns, rows = slice(*np.searchsorted(xs, [low[0], high[0]])), slice(*np.searchsorted(ys, [low[1], high[1]]))
    x, y = xs[columns] - start[0], ys[rows, None] - start[1]
    across, down = end - start
    share = np.clip((x * across + y * down) / max(across**2 + down**2, 1), 0, 1)
    height[rows, columns] = np.maximum(height[rows, columns], radius - np.hypot(x - share * across, y - share * down))


def _within(height: Floats, xs: Floats, ys: Floats, area: _Area, bays: Floats) -> Floats:
    """Returns the land drawn back from the area's edges, with a shore that is still ragged."""
    left, top, width, depth = area
    inside = np.minimum(np.minimum(xs - left, left + width - xs), np.minimum(ys - top, top + depth - ys)[:, None])
    shore = inside - _LANE + 10 * bays
    blend = np.maximum(0, 1 - np.abs(height - shore) / 30)  # Rounds the corners where the two shores meet.
    return np.asarray(np.minimum(height, shore) - 6 * blend**2)


def _noise(chance: np.random.Generator, rows: int, columns: int, size: float) -> Floats:
    """Returns smooth bumps from -1 to 1, about `size` cells wide."""
    values = chance.uniform(-1, 1, (int(rows / size) + 2, int(columns / size) + 2))
    for count in (rows, columns):
        share, index = np.modf(np.arange(count) / size)
        share = (share * share * (3 - 2 * share))[:, None]
        values = (values[index.astype(int)] * (1 - share) + values[index.astype(int) + 1] * share).T
    return values


def _contours(height: Floats) -> list[list[Point]]:
    """Finds the closed rings where the height is zero, by marching squares. The border must lie below zero."""
    above = height > 0
    corners = above[:-1, :-1].astype(int) + above[1:, :-1] + above[:-1, 1:] + above[1:, 1:]
    following: dict[_Edge, _Edge] = {}
    for y, x in np.argwhere((corners > 0) & (corners < 4)).tolist():
        square = [(y, x), (y, x + 1), (y + 1, x + 1), (y + 1, x)]
        crossed = [(a, b) for a, b in zip(square, square[1:] + square[:1], strict=True) if above[a] != above[b]]
        for index, (a, b) in enumerate(crossed):
            if above[a]:
                wet, dry = crossed[index - 1]
                following[(*a, *b)] = (*dry, *wet)
    rings = []
    while following:
        first = edge = next(iter(following))
        ring = []
        while True:
            row, column, wet_row, wet_column = edge
            share = float(height[row, column] / (height[row, column] - height[wet_row, wet_column]))
            ring.append((column + (wet_column - column) * share, row + (wet_row - row) * share))
            edge = following.pop(edge)
            if edge == first:
                break
        rings.append([*ring, ring[0]])
    return rings
