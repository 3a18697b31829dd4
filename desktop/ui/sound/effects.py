"""The sounds that `packaging/make_sounds.py` makes."""

from enum import Enum


class Effect(Enum):
    """Each value names a file in resources/sounds."""

    ROAD = "road"
    RAIL = "rail"
    SEA = "sea"
    CARD = "card"
    STEP = "step"
    POINTS = "points"
    UPGRADE = "upgrade"
    TURN = "turn"
    END = "end"
