"""Which place an arrow key leads to."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF


def nearest_towards(start: QPointF, direction: tuple[int, int], places: Mapping[int, QPointF]) -> int | None:
    """Returns the nearest place within 45° of a direction, or else the nearest on that side at all.

    Distance is the way ahead plus the way aside. By that measure each step towards a place ends nearer to it, so the
    four arrows reach every one.
    """
    dx, dy = direction
    ranked = []
    for key, place in places.items():
        away = place - start
        ahead, aside = away.x() * dx + away.y() * dy, abs(away.x() * dy - away.y() * dx)
        if ahead > 0:
            ranked.append((aside > ahead, ahead + aside, aside, key))
    return min(ranked)[-1] if ranked else None
