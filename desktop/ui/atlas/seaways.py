"""The way that a ship takes between two cities of a map."""

import math
from array import array
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtSvg import QSvgRenderer

from desktop.ui.atlas.engraving import Polyline
from desktop.ui.atlas.layout import Floats

_CELLS = 26_000
_OVERLAND = 40  # Land is dear and not forbidden, so that inland ports are reached.
_INSHORE = 3
_BESIDE_CITY = 2
_UNDER_CITY = 600  # Dearer than any way round, since a ship that passes under a city seems to call there.
_PLATE = QRectF(-56, -24, 112, 59)
_ANCHOR = QRectF(-64, -22, 12, 22)
"""With `_PLATE`, what a city covers round its position, and room for half the width of a route."""
_SURROUNDINGS = QRectF(-74, -50, 144, 100)
_EDGE = 3  # Half a route's width stays in view too.
_LEEWAY = 0.3
_EASING = (8, 8, 6, 4, 4, 3, 2, 2, 1, 1)  # In each pass, a point moves between those that lie this far along.


class Seaways:
    def __init__(
        self, picture: QSvgRenderer, rect: QRectF, cities: Sequence[QPointF], fairways: Sequence[Polyline]
    ) -> None:
        """Charts `rect`, which no ship leaves. The picture's element `land` is dry, but for the `fairways`."""
        self._cities = cities
        self._cell = math.sqrt(rect.width() * rect.height() / _CELLS)
        border = self._cell - _EDGE
        self._area = rect.adjusted(-border, -border, border, border)
        self._width, self._height = (int(side / self._cell) for side in (self._area.width(), self._area.height()))
        land, fairway = self._chart(picture, fairways)
        near = np.lib.stride_tricks.sliding_window_view(np.pad(land, 2, "edge"), (5, 5)).mean(axis=(2, 3))
        cost = 1 + _INSHORE * near + _OVERLAND * land**2
        for city in cities:
            cost[self._cells(_SURROUNDINGS.translated(city))] += _BESIDE_CITY
        cost[fairway > 0.5] = 1
        for city in cities:
            for part in (_PLATE, _ANCHOR):
                cost[self._cells(part.translated(city))] = _UNDER_CITY
        cost[[0, -1], :] = cost[:, [0, -1]] = math.inf
        self._chart_cost = cost
        self._cost: list[float] = cost.ravel().tolist()
        self._ways_to = lru_cache(maxsize=32)(self._search)

    def route(self, start: int, end: int) -> QPainterPath:
        spent, quay = self._ways_to(end), self._quay(end)
        steps = [(y * self._width + x, math.hypot(x, y)) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
        cells = [min(self._quay(start).items(), key=lambda way: way[1] + spent[way[0]])[0]]
        while spent[here := cells[-1]] < quay.get(here, math.inf):
            cells.append(
                min((spent[here + step] + length * self._cost[here], here + step) for step, length in steps)[1]
            )
        points = self._eased([self._centre(cell) for cell in cells])
        bends = [(points[i - 1] + points[i] + points[i + 1]) / 3 for i in range(1, len(points) - 1, 3)]
        path, last = QPainterPath(self._cities[start]), self._cities[end]
        for bend, following in zip(bends, [*bends[1:], None], strict=False):
            path.quadTo(bend, last if following is None else (bend + following) / 2)
        if not bends:
            path.lineTo(last)
        return path

    def effort(self, start: int, end: int) -> float:
        """Returns a voyage's length, with shallows and land counted as longer."""
        spent = self._ways_to(end)
        return min(way + spent[cell] for cell, way in self._quay(start).items())

    def _chart(self, picture: QSvgRenderer, fairways: Sequence[Polyline]) -> tuple[Floats, Floats]:
        """Returns the share of each cell that is land, and that lies in a fairway."""
        masks = []
        for is_land in (True, False):
            mask = QImage(self._width, self._height, QImage.Format.Format_RGBA8888)
            mask.fill(0)
            with QPainter(mask) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(1 / self._cell, 1 / self._cell)
                painter.translate(-self._area.topLeft())
                if is_land:
                    picture.render(painter, "land", picture.boundsOnElement("land"))
                else:
                    painter.setPen(QPen(Qt.GlobalColor.black, 2 * self._cell))
                    for line in fairways:
                        painter.drawPolyline(QPolygonF([QPointF(*point) for point in line]))
            masks.append(np.frombuffer(mask.constBits(), np.uint8).reshape(self._height, self._width, 4)[..., 3] / 255)
        return masks[0], masks[1]

    def _cells(self, rect: QRectF) -> tuple[slice, slice]:
        """Returns the rows and columns whose centres lie in a rectangle."""
        rect = rect.translated(-self._area.topLeft())
        top, bottom, left, right = (
            max(0, round(side / self._cell)) for side in (rect.top(), rect.bottom(), rect.left(), rect.right())
        )
        return slice(top, bottom), slice(left, right)

    def _quay(self, city: int) -> dict[int, float]:
        """Returns the cells round a city's plate, from which a ship may leave, with their distances from the middle."""
        middle = self._cities[city]
        rows, columns = self._cells(_PLATE.translated(middle).adjusted(*(self._cell * by for by in (-1, -1, 1, 1))))
        cells = (
            row * self._width + column
            for row in range(1, self._height - 1)[max(0, rows.start - 1) : rows.stop - 1]
            for column in range(1, self._width - 1)[max(0, columns.start - 1) : columns.stop - 1]
        )
        ways = {cell: math.hypot(*(self._centre(cell) - middle).toTuple()) / self._cell for cell in cells}
        return {cell: way + self._cost[cell] for cell, way in ways.items()}

    def _eased(self, points: list[QPointF]) -> list[QPointF]:
        """Rounds off the grid's corners, wherever that leads into no dearer water."""
        limits = [self._cost[self._index(point)] + _LEEWAY for point in points]
        for reach in _EASING:
            for at in range(1, len(points) - 1):
                span = min(reach, at, len(points) - 1 - at)
                middle = (points[at - span] + points[at + span]) / 2
                if self._cost[self._index(middle)] <= limits[at]:
                    points[at] = middle
        return points

    def _index(self, point: QPointF) -> int:
        spot = (point - self._area.topLeft()) / self._cell
        return int(spot.y()) * self._width + int(spot.x())

    def _centre(self, cell: int) -> QPointF:
        row, column = divmod(cell, self._width)
        return self._area.topLeft() + QPointF(column + 0.5, row + 0.5) * self._cell

    def _search(self, city: int) -> Sequence[float]:
        """Returns each cell's cost of the cheapest way to a city. It sweeps the chart until nothing gets cheaper."""
        best = np.full(self._chart_cost.shape, math.inf)
        for cell, way in self._quay(city).items():
            best.flat[cell] = way
        while True:
            before = best.copy()
            for ways, cost in ((best, self._chart_cost), (best.T, self._chart_cost.T)):
                _sweep(ways, cost)
                _sweep(ways[::-1], cost[::-1])
            if np.array_equal(before, best):
                return array("d", best.tobytes())


def _sweep(ways: Floats, cost: Floats) -> None:
    """Lets each row in turn be reached from the one before it, wherever that is cheaper."""
    inner, straight = ways[:, 1:-1], cost[1:, 1:-1]
    rows = inner[1:], ways[:-1, :-2], inner[:-1], ways[:-1, 2:], straight, straight * math.sqrt(2)
    for row, left, above, right, step, slant in zip(*rows, strict=True):
        np.minimum(row, np.minimum(above + step, np.minimum(left, right) + slant), out=row)
