"""Finds the strongest weights for a map, with which Tycoon and the coach search.

Both second editions share a bundled specialist. A player's own map may have one in the folder that the variable names.
"""

import os
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from ai import WEIGHTS_VARIABLE
from ai.search.edition_scales import fingerprint
from ai.search.network import Network, network_for
from ai.search.weights import BUNDLED, BadWeightsError, Weights
from engine.board import Board

SPECIALIST = BUNDLED.with_name("specialist.npz")


def strongest_network(board: Board) -> Network:
    weights = specialist_for(board)
    return network_for(board, weights) if weights else network_for(board)


def specialist_for(board: Board) -> Weights | None:
    """Returns the specialist that knows a map. A file that is missing or damaged counts as none."""
    key = fingerprint(board)
    if key in bundled_specialist().editions:
        return bundled_specialist()
    if folder := os.environ.get(WEIGHTS_VARIABLE):
        with suppress(OSError):
            path = weights_file(board, Path(folder))
            weights = _loaded(path, path.stat().st_mtime_ns)
            return weights if weights and key in weights.editions else None
    return None


def weights_file(board: Board, folder: Path) -> Path:
    """Returns where a map's own weights belong. The name follows its values, so only a change to those loses them."""
    return folder / f"{fingerprint(board)}.npz"


@cache
def bundled_specialist() -> Weights:
    return Weights.load(SPECIALIST)


@lru_cache(maxsize=2)
def _loaded(path: Path, _changed: int) -> Weights | None:
    try:
        return Weights.load(path)
    except BadWeightsError:
        return None
