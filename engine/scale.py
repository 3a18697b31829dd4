"""What a point means on an edition, so that prices and the network carry over to any of them."""

from functools import lru_cache
from statistics import fmean

from engine.board import Board

_EUROPE = 103.5
"""This is the rough score of the benchmark edition, whose unit is 1."""


@lru_cache(maxsize=8)
def mission_worth(board: Board) -> float:
    """Returns what a mission that is not known will probably score."""
    return fmean(mission.worth(len(mission.usual_points) // 2) for mission in board.missions)


def track_yield(board: Board) -> float:
    """Returns what the three tracks might give in a game."""
    return fmean(
        fmean(space.points for lane in track.lanes for space in lane) * min(50, 2.5 * track.length)
        for track in board.tracks
    )


@lru_cache(maxsize=8)
def unit(board: Board) -> float:
    """Returns how many of this edition's points weigh as much as one of Europe's."""
    rough_score = track_yield(board) + 8 * board.level3_post + 10 * board.city_card_post + 2 * mission_worth(board)
    return max(rough_score / _EUROPE, 0.01)
