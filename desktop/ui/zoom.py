"""Screens and dialogs are laid out in units, which are pixels until a large window or the text size enlarges them."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QBoxLayout, QComboBox, QLayout, QPushButton, QWidget

from desktop.ui import theme

_WithIcons = QAbstractButton | QAbstractItemView | QComboBox
_UNBOUNDED = 10_000
_USUAL_ROOM = QSize(1400, 790)
LEAST_ROOM = QSize(600, 320)
"""The units of a window of 900x480 at a text size of 150%."""


def zoom_for(size: QSize, least: QSize = LEAST_ROOM) -> float:
    """Returns a window's zoom, in steps. The text size counts as far as it leaves the `least` room."""

    def to_fill(room: QSize, steps: int) -> float:
        return max(1, int(min(size.width() / room.width(), size.height() / room.height()) * steps) / steps)

    return min(to_fill(_USUAL_ROOM, 6) * theme.text_size.scale, to_fill(least, 12))


def main_window(widget: QWidget) -> QWidget:
    while (parent := widget.parentWidget()) is not None:
        widget = parent
    return widget


def zoom_of(widget: QWidget) -> float:
    """Returns the factor by which a widget without a font of its own has been enlarged."""
    return widget.font().pixelSize() / theme.BODY_SIZE


def enlarge(dialog: QWidget, zoom: float) -> None:
    """Brings the fonts, icons, fixed sizes and gaps in a dialog or a page to a zoom, from those they first had."""
    parts: list[QWidget | QLayout] = [*dialog.findChildren(QWidget), *dialog.findChildren(QLayout)]
    for part in parts:
        owner = part if isinstance(part, QWidget) else part.parentWidget()
        if owner is not None and owner.window() is dialog.window() and (part.property("zoom") or 1) != zoom:
            if part.property("rezoom") is None:
                part.setProperty("rezoom", _sizes(part) if isinstance(part, QWidget) else _gaps(part))
            part.setProperty("zoom", zoom)
            part.property("rezoom")(part, zoom)
    for box in dialog.findChildren(QComboBox):
        fit_list(box)


def fit_list(box: QComboBox) -> None:
    """Lets the list of a narrow box open as wide as its longest entry."""
    view = box.view()
    view.ensurePolished()
    view.setMinimumWidth(
        view.sizeHintForColumn(0) + 2 * view.frameWidth() + view.verticalScrollBar().sizeHint().width()
    )


def _sizes(first: QWidget) -> Callable[[QWidget, float], None]:
    """Returns a function that zooms a widget from the sizes that it has now."""
    font = QFont(first.font()) if first.testAttribute(Qt.WidgetAttribute.WA_SetFont) else theme.font()
    font.setBold(font.bold() or isinstance(first, QPushButton))  # As the style sheet draws it.
    pixels, least, most = font.pixelSize(), first.minimumSize(), (first.maximumWidth(), first.maximumHeight())
    icon = first.iconSize() if isinstance(first, _WithIcons) else QSize()

    def apply(widget: QWidget, zoom: float) -> None:
        font.setPixelSize(round(pixels * zoom))
        widget.setFont(font)
        widget.setMaximumSize(*(round(side * zoom) if side < _UNBOUNDED else side for side in most))
        if not least.isNull():
            widget.setMinimumSize(least * zoom)
        if isinstance(widget, _WithIcons):
            widget.setIconSize(icon * zoom)
        if isinstance(widget, QComboBox):
            widget.view().setFont(font)

    return apply


def _gaps(first: QLayout) -> Callable[[QLayout, float], None]:
    """Returns a function that zooms a layout from the margins and spacing that it has now."""
    margins, spacing = first.contentsMargins(), first.spacing()

    def apply(layout: QLayout, zoom: float) -> None:
        layout.setContentsMargins(margins * zoom)
        if isinstance(layout, QBoxLayout) and isinstance(layout.parent(), QWidget):  # Inner layouts inherit the gap.
            layout.setSpacing(round(spacing * zoom))

    return apply
