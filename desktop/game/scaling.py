"""Works out how large the game screen's panels are, and how wide the column beside the map is."""

from PySide6.QtCore import QSize

from desktop.game.panels import dock, sidebar, topbar

DESIGN = QSize(1280, 720)
"""The window in which a panel's unit is a pixel, at the usual text size."""
_LEAST = QSize(1000, 560)
"""The text size counts as far as it leaves room for this many units."""
_GROWTH = 0.35
"""The share of a larger window that goes into larger panels. The rest shows more."""
_SHRINKAGE = 0.55
_MOST_ROOM = 1.45
"""A window never holds more than this many times the design, so that a huge one stays legible."""
_WIDEST_SIDEBAR = 720
_SIDEBAR_SHARE = 0.45
_MAP_SHAPE = 1.55


def panel_scale(size: QSize, text_scale: float) -> float:
    fit = _fit(size, DESIGN)
    usual = max(1 + (fit - 1) * (_GROWTH if fit > 1 else _SHRINKAGE), fit / _MOST_ROOM)
    return min(usual * text_scale, _fit(size, _LEAST))


def sidebar_width(width: float, height: float) -> float:
    """Returns the width in units. It takes a share of a larger window, and all that the map has no use for."""
    unused = width - _MAP_SHAPE * (height - topbar.HEIGHT - dock.HEIGHT)
    return min(_WIDEST_SIDEBAR, max(sidebar.WIDTH, sidebar.WIDTH + _SIDEBAR_SHARE * (width - DESIGN.width()), unused))


def _fit(size: QSize, room: QSize) -> float:
    return min(size.width() / room.width(), size.height() / room.height())
