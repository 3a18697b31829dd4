"""An edition's map: a bundled atlas where it has one, and an invented one otherwise."""

import json
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from desktop.ui.atlas.backdrop import Backdrop, Label
from desktop.ui.atlas.engraving import Point, engrave
from desktop.ui.atlas.layout import PLATE, lay_out, usable
from desktop.ui.atlas.photo import Photo
from desktop.ui.atlas.seaways import Seaways
from desktop.ui.atlas.terrain import invent
from desktop.ui.titles import europe
from engine.board import Board
from engine.formats.edition import Edition
from resources import ROOT

_FOLDER = ROOT / "atlas"
_MARGIN = 10
_SKYLINE = 6  # A grown city's roofs rise above its plate.
_SURROUNDINGS = 600
_SEA_ROOM = 36  # Round the cities of invented land: a shore, and a lane for ships.


class Atlas:
    """The land under an edition's cities, in scene units. Cities are indices into the board."""

    def __init__(
        self, board: Board, given: tuple[Point, ...] | None, bundled: str | None, photo: Photo | None = None
    ) -> None:
        points = np.array(given or [], dtype=float)
        if given is None or not usable(points):
            points, bundled, photo = lay_out(board), None, None
        self.board = board
        self._points = points
        self._photo = photo
        self.bundled = bundled
        """The bundled atlas that is drawn, if any."""
        self._routes: dict[tuple[int, int], QPainterPath] = {}
        self._efforts: dict[tuple[int, int], float] = {}
        self.positions = tuple(QPointF(x, y) for x, y in points.tolist())
        """The centre of each city's plate."""
        reach = QPointF(PLATE.width() / 2 + _MARGIN, PLATE.height() / 2 + _MARGIN)
        self.rect = QRectF(QPointF(*points.min(axis=0)) - reach, QPointF(*points.max(axis=0)) + reach)
        """The area that holds every plate and every voyage, with a margin."""
        self.rect.adjust(0, -_SKYLINE, 0, 0)
        self._sailed = board.routes.ports.bit_count() > 1
        if self._sailed and bundled:
            self.rect |= QRectF(*_legend(bundled)["waters"])
        elif self._sailed:
            self.rect.adjust(-_SEA_ROOM, -_SEA_ROOM, _SEA_ROOM, _SEA_ROOM)

    @property
    def extent(self) -> QRectF:
        """The area that is drawn. Beyond it lies open sea."""
        return QRectF(self._backdrop.extent)

    def paint(self, painter: QPainter, exposed: QRectF, language: str) -> None:
        """Paints the land and the sea under `exposed`. The painter may be scaled and moved, but not turned."""
        self._backdrop.paint(painter, exposed, language)

    def sea_route(self, start: int, end: int) -> QPainterPath:
        """Returns a smooth path between two cities that keeps to the water, in `rect` and clear of other cities."""
        if (start, end) not in self._routes:
            self._routes[start, end] = self._seaways.route(start, end)
        return QPainterPath(self._routes[start, end])

    def sea_effort(self, start: int, end: int) -> float:
        """Returns a figure that is greater for a longer voyage."""
        if (start, end) not in self._efforts:
            self._efforts[start, end] = self._seaways.effort(start, end)
        return self._efforts[start, end]

    @cached_property
    def _seaways(self) -> Seaways:
        fairways = _legend(self.bundled)["fairways"] if self.bundled else []
        return Seaways(self._backdrop.picture, self.rect, self.positions, fairways)

    @cached_property
    def _backdrop(self) -> Backdrop:
        if self.bundled:
            return _bundled_backdrop(self.bundled, self._photo)
        extent = self.rect.adjusted(-_SURROUNDINGS, -_SURROUNDINGS, _SURROUNDINGS, _SURROUNDINGS)
        geography = invent(self.board, self._points, _sides(extent), _sides(self.rect) if self._sailed else None)
        compass = QRectF(self.rect.left() - 150, self.rect.top(), 96, 96)
        return Backdrop(engrave(geography).encode(), (), compass, self._photo)


def bundled_atlases() -> list[str]:
    return [path.stem for path in _FOLDER.glob("*.svg")]


def _sides(rect: QRectF) -> tuple[float, float, float, float]:
    return rect.x(), rect.y(), rect.width(), rect.height()


@cache
def _legend(key: str) -> Any:
    """Returns an atlas's labels, the `waters` that join its coasts, and `fairways` where the water is too narrow."""
    return json.loads((_FOLDER / f"{key}.json").read_bytes())


@lru_cache(maxsize=4)
def _bundled_backdrop(key: str, photo: Photo | None) -> Backdrop:
    legend = _legend(key)
    labels = [Label(**label) for label in legend["labels"]]
    return Backdrop((_FOLDER / f"{key}.svg").read_bytes(), labels, QRectF(*legend["compass"]), photo)


@lru_cache(maxsize=4)
def _atlas(board: Board, given: tuple[Point, ...] | None, bundled: str | None, photo: Photo | None) -> Atlas:
    return Atlas(board, given, bundled, photo)


def atlas_for(edition: Edition) -> Atlas:
    """Returns the map of any valid edition. One without positions whose cities are all Europe's gets Europe's."""
    key = edition.atlas if edition.atlas in bundled_atlases() else None
    places = [city.position for city in edition.cities]
    if None in places:
        known = {city.id: city.position for city in europe().cities}
        places, key = [known.get(city.id) for city in edition.cities], europe().atlas
    given = None if None in places else tuple(place for place in places if place is not None)
    return _atlas(edition.board, given, key, Photo.of(edition.backdrop))
