"""An engraved map, painted from tiles that are made for each zoom, so that it is both sharp and quick."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QByteArray, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from desktop.ui import art, theme
from desktop.ui.atlas.engraving import SEA
from desktop.ui.atlas.photo import Photo

_TILE = 384  # In device pixels.
_TILES_AT_ONCE = 24  # Each pass over the picture costs time, and each tile in it memory.
_serials = count()


class Label(NamedTuple):
    """The name of a sea, or of `land`."""

    names: dict[str, str]
    x: float
    y: float
    size: int
    angle: float = 0
    land: bool = False


@cache
def _grain() -> QImage:
    """Returns a tile of the paper's texture."""
    pixels = np.zeros((_TILE, _TILE, 4), np.uint8)
    pixels[...] = (90, 65, 30, 0)
    pixels[..., 3] = np.random.default_rng(0).integers(0, 11, (_TILE, _TILE))
    return QImage(pixels.tobytes(), _TILE, _TILE, QImage.Format.Format_RGBA8888).copy()


class Backdrop:
    def __init__(self, svg: bytes, labels: Sequence[Label], compass: QRectF, photo: Photo | None = None) -> None:
        self.picture = QSvgRenderer(QByteArray(svg))
        self.extent = self.picture.viewBoxF()
        self._labels = labels
        self._compass = compass
        self._photo = photo
        self._serial = next(_serials)

    def paint(self, painter: QPainter, exposed: QRectF, language: str) -> None:
        to_device = painter.deviceTransform()
        scale = to_device.m11()
        if scale <= 0 or exposed.isEmpty():
            return
        keys = {
            (column, row): f"atlas/{self._serial}/{language}/{scale:.6f}/{column}/{row}"
            for column in _span(exposed.left(), exposed.right(), scale)
            for row in _span(exposed.top(), exposed.bottom(), scale)
        }
        tiles = {place: QPixmap() for place in keys}
        missing = [place for place, key in keys.items() if not QPixmapCache.find(key, tiles[place])]
        for first in range(0, len(missing), _TILES_AT_ONCE):
            batch = missing[first : first + _TILES_AT_ONCE]
            whole = QRect()
            for place in batch:
                whole = whole.united(_pixels(place))
            drawing = self._render(whole, scale, language)
            for place in batch:
                tiles[place] = drawing.copy(_pixels(place).translated(-whole.topLeft()))
                QPixmapCache.insert(keys[place], tiles[place])
        painter.save()
        # In whole device pixels the tiles are copied, not resampled, and meet without a seam.
        painter.setTransform(to_device.inverted()[0], combine=True)
        painter.translate(round(to_device.dx()), round(to_device.dy()))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for place, tile in tiles.items():
            painter.drawPixmap(_pixels(place).topLeft(), tile)
        painter.restore()

    def _render(self, pixels: QRect, scale: float, language: str) -> QPixmap:
        drawing = QPixmap(pixels.size())
        drawing.fill(QColor(SEA))
        with QPainter(drawing) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-pixels.topLeft())
            painter.scale(scale, scale)
            self.picture.render(painter, self.extent)
            painter.setOpacity(0.8)
            art.draw(painter, "compass", self._compass)
            for label in self._labels:
                painter.save()
                painter.translate(QPointF(label.x, label.y))
                painter.rotate(label.angle)
                painter.setPen(theme.INK_SOFT if label.land else theme.SEA_INK)
                spacing = label.size / (5 if label.land else 9)
                painter.setFont(theme.font(label.size, bold=label.land, italic=not label.land, spacing=spacing))
                text = label.names.get(language, label.names["en"])
                painter.drawText(QRectF(-200, -50, 400, 100), Qt.AlignmentFlag.AlignCenter, text)
                painter.restore()
            if self._photo:
                self._photo.paint(painter)
            painter.resetTransform()
            painter.fillRect(drawing.rect(), _grain())
        return drawing


def _span(low: float, high: float, scale: float) -> range:
    return range(math.floor((low * scale - 1) / _TILE), math.floor((high * scale + 1) / _TILE) + 1)


def _pixels(place: tuple[int, int]) -> QRect:
    return QRect(place[0] * _TILE, place[1] * _TILE, _TILE, _TILE)
