"""Draws a city card, which looks the same in the display, in flight and on a player's board."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing, text_width
from desktop.game.common.pieces import inset
from desktop.game.common.showing import Showing
from desktop.ui import theme
from engine.pieces import BLANK

_LEAST_PICTURE = 9
_LEAST_FOR_RAYS = 22
_RAYS = 12
_SMALLEST_NAME = 9
_SHORT_NAME = 3
"""A card that is too narrow for its city's name has this many letters of it."""


def city_card(drawing: Drawing, rect: QRectF, showing: Showing, city: int, size: int) -> None:
    """Draws the town, as large as it is now, over its name in letters of this size. A low card has only the name."""
    card_face(drawing, rect, showing.names.city(city), 0 if city == BLANK else showing.view.levels[city], size)


def card_face(drawing: Drawing, rect: QRectF, name: str, level: int, size: int) -> None:
    """Draws the card of a city at this level, which is 0 for a blank card."""
    drawing.box(rect.translated(0.6, 1.2), theme.faded(theme.INK, 0.25), None, 3.5)
    drawing.box(rect, theme.PLATE, theme.INK_SOFT, 3.5, 0.8)
    face = inset(rect, min(3, rect.height() / 15))
    label = QRectF(face.left(), face.bottom() - size - 1, face.width(), size + 2)
    picture = face.adjusted(0, 0, 0, -size - 1)
    fill = theme.CARD_COLOURS["city"] if level else theme.PAPER_DARK
    if picture.height() < _LEAST_PICTURE:
        drawing.box(face, fill, None, 2)
        label = face
    else:
        drawing.box(picture, fill, theme.faded(theme.BRASS_DARK, 0.6), 2, 0.6, shaded=True)
        if picture.height() >= _LEAST_FOR_RAYS:
            drawing.area(_sunrise(picture.getRect()), theme.faded(theme.PLATE, 0.55))
        drawing.art(f"town-{level}" if level else "points", picture.adjusted(1, 1, -1, 0))
    if text_width(name, _SMALLEST_NAME, True) > label.width():
        name = name[:_SHORT_NAME]
    drawing.text(label, name, size, align=CENTRE, bold=True)


@lru_cache(maxsize=64)
def _sunrise(area: tuple[float, float, float, float]) -> list[tuple[float, float]]:
    """Returns the outline of rays from the middle of the lower edge, as the transport cards have them."""
    rect = QRectF(*area)
    x, y = rect.center().x(), rect.bottom() - 1
    points = [(x, y)]
    for ray in range(2 * _RAYS):
        angle = math.pi * (ray + 0.5) / (2 * _RAYS)
        across, up = math.cos(angle), math.sin(angle)
        reach = min((rect.width() / 2 - 1) / abs(across), (rect.height() - 2) / up)
        points += [(x + across * reach, y - up * reach), *[(x, y)] * (ray % 2)]
    return points
