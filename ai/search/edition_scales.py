"""Measures an edition as a whole for the network. With these scales, one network serves any edition."""

from bisect import bisect
from functools import cache, lru_cache
from hashlib import sha256
from statistics import fmean

from ai.compiled import Scales
from ai.core.layout import POINT
from engine.board import Board
from engine.formats.files import bundled_editions, load_edition
from engine.pieces import Reward
from engine.routes import FAR
from engine.scale import track_yield, unit
from engine.table_rules import TableRule


def edition_scales(board: Board, own_rows: int = 0) -> Scales:
    """Returns the scales of a board. Each trait is graded by the bounds that are listed for it."""
    size = unit(board)
    mission = fmean(fmean(each.usual_points) for each in board.missions)
    card_post = max(board.city_card_post, board.blank_card / 4)
    sources = track_yield(board) / 3, 3 * board.level3_post, 3 * card_post, 1.5 * mission
    prices = 1, 1.8 * size, size + 1.5 * card_post, 1.3 * mission
    spaces = [space for track in board.tracks for lane in track.lanes for space in lane]
    routes, cities = board.routes, range(len(board.cities))
    moves = [min(routes.distance[one][other], routes.sea_moves(one, other), FAR) for one in cities for other in cities]
    scales = Scales(_fixed(size), own_rows)
    scales.sources, scales.prices = list(map(_fixed, sources)), list(map(_fixed, prices))
    scales.traits = [
        *(bisect((0.5, 3, 5, 7, 9, 12, 17), source / size) for source in sources),
        *(icons - 1 for icons in board.steps),
        bisect((11, 15, 20, 28, 40, 70, 130), len(cities)),
        bisect((1.6, 2, 2.4, 2.8, 3.3, 4, 5.5), fmean(moves)),
        bisect((0.01, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8), routes.ports.bit_count() / len(cities)),
        *(bisect((1.5, 2.5, 3.5), fmean(tile[level].cubes for tile in board.tiles)) for level in range(2)),
        bisect((0.1, 0.2, 0.27, 0.34, 0.41, 0.5), fmean(space.gives is Reward.CARD for space in spaces)),
        bisect((0.5, 1.5, 2.5, 4), board.blank_card / size),
        int(TableRule.SHORTEST_ROUTE in board.rules),
        int(TableRule.FULL_RAIL in board.rules),
    ]
    return scales


def fingerprint(board: Board) -> str:
    """Returns a hash of all that matters in play. It leaves out names and table rules, so a renamed copy keeps it."""
    tiles = [[(face.supply.value, face.cubes, *map(int, face.demands)) for face in tile] for tile in board.tiles]
    tracks = [
        (track.opens, [(space.gives.value, space.points, _number(space.card)) for space in lane])
        for track in board.tracks
        for lane in track.lanes
    ]
    missions = [(each.counts.value, each.points, each.cities, _number(each.good)) for each in board.missions]
    points = board.level3_post, board.city_card_post, board.blank_card
    described = len(board.cities), board.routes.ports, board.links, tiles, board.steps, tracks, missions, points
    return sha256(repr(described).encode()).hexdigest()[:16]


@lru_cache(maxsize=8)
def point_scale(board: Board) -> float:
    """Returns how many of a board's points count as one in a grade."""
    return 1.0 if fingerprint(board) in _bundled() else unit(board) / unit(load_edition("europe-2").board)


@cache
def _bundled() -> set[str]:
    return {fingerprint(load_edition(name).board) for name in bundled_editions()}


def _number(member: int | None) -> int:
    return -1 if member is None else int(member)


def _fixed(points: float) -> int:
    return round(points * POINT)
