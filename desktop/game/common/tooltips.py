"""Tooltips that keep clear of the route that they describe."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QLabel, QToolTip, QWidget

from desktop.ui import theme
from desktop.wording.tips import tooltip

_OFFSET = QPoint(2, 16)
"""Qt moves a tooltip from the place that it is given by this much."""
_FRAME = QSize(38, 32)
"""A tooltip's padding and border, with a little to spare."""


def show_tooltip(
    place: QPoint, lines: Sequence[str], widget: QWidget, clear: QRect, within: QRect | None = None
) -> None:
    """Shows a tooltip near `place` but off `clear`, both on the desktop, until the pointer leaves `within`."""
    text = tooltip(lines)
    if not clear.isNull():
        ruler = QLabel(text, wordWrap=True)
        ruler.setFont(theme.font(round(15 * theme.text_size.scale)))
        wanted = QRect(place + _OFFSET, ruler.sizeHint() + _FRAME)
        place = beside(wanted, clear, widget.screen().geometry()).topLeft() - _OFFSET
    QToolTip.showText(place, text, widget, within or QRect())


def beside(wanted: QRect, clear: QRect, desktop: QRect) -> QRect:
    """Returns the nearest place on the desktop that covers nothing of `clear`, or else the one that covers least."""
    moves = (
        (0, 0),
        (clear.right() + 1 - wanted.left(), 0),
        (clear.left() - 1 - wanted.right(), 0),
        (0, clear.bottom() + 1 - wanted.top()),
        (0, clear.top() - 1 - wanted.bottom()),
    )
    places = [wanted.translated(*move) for move in moves]
    for place in places:
        place.moveLeft(max(desktop.left(), min(place.left(), desktop.right() - place.width())))
        place.moveTop(max(desktop.top(), min(place.top(), desktop.bottom() - place.height())))

    def fault(place: QRect) -> tuple[int, int]:
        covered = place & clear
        return covered.width() * covered.height(), (place.topLeft() - wanted.topLeft()).manhattanLength()

    return min(places, key=fault)
