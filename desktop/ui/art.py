"""The game's vector art, drawn sharp at any size and device pixel ratio.

A picture's name is that of its file in resources/art. Whatever a file paints in `currentColor` takes the tint.
"""

import math
from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from desktop.ui import theme
from resources import ROOT

FOLDER = ROOT / "art"
VEHICLES = {"road": "lorry", "rail": "train", "sea": "ship"}
_LARGEST_CACHED_SIDE = 512
_ICON_SIDES = (16, 24, 32, 48, 64)


@lru_cache(maxsize=256)
def _renderer(name: str, tint: str) -> QSvgRenderer:
    source = (FOLDER / f"{name}.svg").read_bytes()
    return QSvgRenderer(QByteArray(source.replace(b"currentColor", tint.encode())))


def _raster(name: str, tint: str, width: int, height: int) -> QPixmap:
    key = f"art/{name}/{tint}/{width}x{height}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(width, height)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            _renderer(name, tint).render(painter)
        QPixmapCache.insert(key, picture)
    return picture


def draw(painter: QPainter, name: str, rect: QRectF, tint: QColor = theme.INK) -> None:
    """Draws a picture as large as fits in the middle of `rect`, keeping its shape."""
    renderer = _renderer(name, tint.name())
    target = QRectF(rect)
    target.setSize(renderer.viewBoxF().size().scaled(target.size(), Qt.AspectRatioMode.KeepAspectRatio))
    target.moveCenter(QRectF(rect).center())
    to_device = painter.deviceTransform()
    pixels = to_device.mapRect(target)
    width, height = round(pixels.width()), round(pixels.height())
    if width < 1 or height < 1:
        return
    painter.save()
    upright = not to_device.isRotating() and math.isclose(to_device.m11(), to_device.m22(), rel_tol=0.01)
    if upright and to_device.m11() > 0 and max(width, height) <= _LARGEST_CACHED_SIDE:
        # On whole device pixels the cached raster is copied, not resampled.
        snapped = QRectF(round(pixels.x()), round(pixels.y()), width, height)
        raster = _raster(name, tint.name(), width, height)
        painter.drawPixmap(to_device.inverted()[0].mapRect(snapped), raster, QRectF(raster.rect()))
    else:
        renderer.render(painter, target)
    painter.restore()


def pixmap(name: str, size: QSize, ratio: float = 1.0, tint: QColor = theme.INK) -> QPixmap:
    """Returns a picture in a transparent pixmap of `size` logical pixels, for that device pixel ratio."""
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        draw(painter, name, QRectF(0, 0, size.width(), size.height()), tint)
    return picture


def icon(name: str, tint: QColor = theme.INK, sides: tuple[int, ...] = _ICON_SIDES) -> QIcon:
    """Returns a picture as an icon for a button, a menu or a window."""
    result = QIcon()
    for side in sides:
        picture = pixmap(name, QSize(side, side), tint=tint)
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            result.addPixmap(picture, mode)
    return result


def natural_size(name: str) -> QSizeF:
    """Returns the size that a picture was drawn at, which gives its shape."""
    return _renderer(name, theme.INK.name()).viewBoxF().size()


def draw_post(painter: QPainter, rect: QRectF, colour: QColor, letter: str = "") -> None:
    """Draws a trading post. The letter tells players apart without colour."""
    draw(painter, "post", rect, colour)
    if letter:
        height = min(rect.height(), rect.width() * 7 / 6)
        painter.save()
        painter.setFont(theme.font(round(height * 0.62), bold=True))
        painter.setPen(theme.text_on(colour))
        painter.drawText(rect.translated(-height * 0.035, height * 0.1), Qt.AlignmentFlag.AlignCenter, letter)
        painter.restore()
