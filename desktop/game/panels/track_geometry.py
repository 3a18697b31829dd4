"""Works out where the visible spaces of a track lie."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from engine.pieces import Track

CROSSING = 0.62
"""A crossing's width, in spaces."""
MARGIN = 16
"""The room for the markers above and below the lanes."""
WIDEST_SPACE = 32


@dataclass(frozen=True)
class Stretch:
    shown: range
    lefts: dict[int, float]
    pitch: float
    middle: float
    height: float
    start: float

    def cell(self, lane: int, index: int) -> QRectF:
        top = self.middle + 0.7 if lane else self.middle - self.height - 0.7
        return QRectF(self.lefts[index] + 0.5, top, self.pitch - 1, self.height)

    def y(self, lane: int) -> float:
        return self.middle + (self.height / 2 + 0.7) * (1 if lane else -1)


def measure(track: Track, first: int, count: int, area: QRectF, widest: float = WIDEST_SPACE) -> Stretch:
    shown = range(first, min(track.length, first + count))
    crossings = sum(track.opens[index] for index in shown)
    pitch = min(widest, area.width() / (len(shown) + CROSSING * crossings))
    lefts, x = {}, area.left()
    for index in shown:
        x += pitch * CROSSING * track.opens[index]
        lefts[index] = x
        x += pitch
    return Stretch(shown, lefts, pitch, area.center().y(), min(1.25 * pitch, area.height() / 2 - MARGIN), area.left())
