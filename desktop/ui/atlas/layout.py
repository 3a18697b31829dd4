"""Where cities stand on a map that does not say."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QSizeF

from engine.board import Board

Floats = NDArray[np.float64]

PLATE = QSizeF(104, 58)
"""The room that each city has to itself, in scene units."""

_PLATE = np.array([PLATE.width(), PLATE.height()])
_CELL = _PLATE + np.array([22, 24])  # A plate, and a gap that shows the links.
_LINK = 1.25  # In cells.
_SEA_CROSSING = 1.7  # In links.
_FARTHEST = 20_000


def crowded(points: Floats) -> bool:
    """Tells whether any two plates overlap."""
    return bool((np.abs(points[:, None] - points) < _PLATE).all(axis=2).sum() > len(points))


def usable(points: Floats) -> bool:
    """Tells whether positions from a file can be drawn as they are."""
    return bool((np.abs(points) < _FARTHEST).all()) and not crowded(points)


def lay_out(board: Board) -> Floats:
    """Returns positions that keep linked cities close and plates apart. A board always gives the same map."""
    wanted = _distances(board) * _LINK
    points = _relax(_unfold(wanted), wanted)
    points -= points.mean(axis=0)
    points = points @ np.linalg.svd(points, full_matrices=False)[2].T  # The long way runs from west to east.
    for step in range(60):
        points += _pushes(points) + (_clear_of_links(points, board) if step < 40 else 0)
    return np.asarray((_settle(points) - points.min(axis=0) + 0.5) * _CELL)


def _distances(board: Board) -> Floats:
    """Returns the fewest links between each two cities, with islands joined at their ports."""
    count = len(board.cities)
    table = np.full((count, count), np.inf)
    np.fill_diagonal(table, 0)
    for one, other in board.links:
        table[one, other] = table[other, one] = 1
    for city in range(count):
        table = np.minimum(table, table[:, city, None] + table[city])
    inland = np.array([0 if board.is_port(city) else 1000 for city in range(count)])
    while (apart := np.isinf(table[0])).any():
        reach = table[np.ix_(~apart, ~apart)].max(axis=1)
        shore = np.flatnonzero(~apart)[np.argmin(inland[~apart] + reach)]
        landing = np.flatnonzero(apart)[np.argmin(inland[apart])]
        crossing = table[:, shore, None] + _SEA_CROSSING + table[landing]
        table = np.minimum(table, np.minimum(crossing, crossing.T))
    return table


def _unfold(wanted: Floats) -> Floats:
    """Makes a first guess by classical scaling, shaken so that no two cities coincide and a chain can bend."""
    centring = np.eye(len(wanted)) - 1 / len(wanted)
    values, vectors = np.linalg.eigh(-0.5 * centring @ wanted**2 @ centring)
    shake = np.random.default_rng(0).normal(0, 0.2, (len(wanted), 2))
    return np.asarray(vectors[:, -2:] * np.sqrt(np.abs(values[-2:])) + shake)


def _relax(points: Floats, wanted: Floats) -> Floats:
    """Applies stress majorisation. Far cities are drawn a little closer than their links say, to round the map."""
    weights = np.where(wanted > 0, 1 / np.maximum(wanted, 1) ** 2, 0)
    pull = weights * wanted**0.9
    for _ in range(150):
        lengths = np.hypot(points[:, None, 0] - points[:, 0], points[:, None, 1] - points[:, 1])
        ratio = pull / np.maximum(lengths, 1e-6)
        points = ((weights - ratio) @ points + ratio.sum(axis=1)[:, None] * points) / weights.sum(axis=1)[:, None]
    return points


def _pushes(points: Floats) -> Floats:
    """Returns moves that ease overlapping cells apart."""
    across, down = points[:, None, 0] - points[:, 0], points[:, None, 1] - points[:, 1]
    apart = np.maximum(np.maximum(np.abs(across), np.abs(down)), 1e-6)
    strength = 0.4 * np.maximum(1.05 - apart, 0) / apart
    return np.stack([(across * strength).sum(axis=1), (down * strength).sum(axis=1)], axis=1)


def _clear_of_links(points: Floats, board: Board) -> Floats:
    """Returns moves that take plates off the links of other cities. A dense web has no such drawing, and is left."""
    moves = np.zeros_like(points)
    if not 0 < len(board.links) <= 2 * len(points):
        return moves
    starts, ends = points[np.array(board.links).T]
    along = ends - starts
    offsets = points[:, None] - starts
    share = (offsets * along).sum(axis=2) / np.maximum((along**2).sum(axis=1), 1e-6)
    aside = offsets - share[..., None] * along
    gap = np.maximum(np.hypot(aside[..., 0], aside[..., 1]), 1e-6)
    strength = np.where((share > 0.1) & (share < 0.9), 0.2 * np.maximum(0.65 - gap, 0) / gap, 0)
    return np.asarray((aside * strength[..., None]).sum(axis=1))


def _settle(points: Floats) -> Floats:
    """Moves each city that still overlaps an earlier one along a spiral to free room."""
    settled = points.copy()
    for city in range(1, len(points)):
        turn = 0
        while (np.abs(settled[:city] - settled[city]) < 0.9).all(axis=1).any():
            turn += 1
            settled[city] = points[city] + 0.3 * np.sqrt(turn) * np.array([np.cos(2.4 * turn), np.sin(2.4 * turn)])
    return settled
