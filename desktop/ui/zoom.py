"""Screens and dialogs are laid out in units, which are pixels until a large window or the text size enlarges them."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QBoxLayout, QComboBox, QLayout, QPushButton, QWidget

from desktop.ui import theme

_UNBOUNDED = 10_000
_USUAL_ROOM = QSize(1400, 790)
LEAST_ROOM = QSize(600, 320)
"""In units: a window of 900x480 at a text size of 150%."""


def zoom_for(size: QSize, least: QSize = LEAST_ROOM) -> float:
    """The text size counts as far as it leaves the `least` room. In steps, so that resizing seldom changes it."""

    def to_fill(room: QSize, steps: int) -> float:
        return max(1, int(min(size.width() / room.width(), size.height() / room.height()) * steps) / steps)

    return min(to_fill(_USUAL_ROOM, 6) * theme.text_size.scale, to_fill(least, 12))


def main_window(widget: QWidget) -> QWidget:
    while (parent := widget.parentWidget()) is not None:
        widget = parent
    return widget


def zoom_of(widget: QWidget) -> float:
    """By which a widget has been enlarged, if it has no font of its own."""
    return widget.font().pixelSize() / theme.BODY_SIZE


def enlarge(dialog: QWidget, zoom: float) -> None:
    """Bring the fonts, icons, fixed sizes and gaps in a dialog or a page to a zoom, from those they first had."""
    parts: list[QWidget | QLayout] = [*dialog.findChildren(QWidget), *dialog.findChildren(QLayout)]
    for part in parts:
        owner = part if isinstance(part, QWidget) else part.parentWidget()
        if owner is not None and owner.window() is dialog.window() and (part.property("zoom") or 1) != zoom:
            first: Any = part.property("unzoomed")
            if first is None:
                first = _Sizes.of(part) if isinstance(part, QWidget) else _Gaps.of(part)
            part.setProperty("unzoomed", first)
            part.setProperty("zoom", zoom)
            first.apply(part, zoom)
    for box in dialog.findChildren(QComboBox):
        fit_list(box)


def fit_list(box: QComboBox) -> None:
    """Lets the list of a narrow box open as wide as its longest entry."""
    view = box.view()
    view.ensurePolished()
    view.setMinimumWidth(
        view.sizeHintForColumn(0) + 2 * view.frameWidth() + view.verticalScrollBar().sizeHint().width()
    )


@dataclass(frozen=True)
class _Sizes:
    font: QFont
    least: QSize
    most: QSize
    icon: QSize

    @classmethod
    def of(cls, widget: QWidget) -> "_Sizes":
        font = QFont(widget.font()) if widget.testAttribute(Qt.WidgetAttribute.WA_SetFont) else theme.font()
        font.setBold(font.bold() or isinstance(widget, QPushButton))  # As the style sheet draws it.
        icon = widget.iconSize() if isinstance(widget, QAbstractButton | QAbstractItemView | QComboBox) else QSize()
        return cls(font, widget.minimumSize(), widget.maximumSize(), icon)

    def apply(self, widget: QWidget, zoom: float) -> None:
        font = QFont(self.font)
        font.setPixelSize(round(font.pixelSize() * zoom))
        widget.setFont(font)
        most = self.most.width(), self.most.height()
        widget.setMaximumSize(*(round(side * zoom) if side < _UNBOUNDED else side for side in most))
        if not self.least.isNull():
            widget.setMinimumSize(self.least * zoom)
        if isinstance(widget, QAbstractButton | QAbstractItemView | QComboBox):
            widget.setIconSize(self.icon * zoom)
        if isinstance(widget, QComboBox):
            widget.view().setFont(font)


@dataclass(frozen=True)
class _Gaps:
    margins: QMargins
    spacing: int

    @classmethod
    def of(cls, layout: QLayout) -> "_Gaps":
        return cls(layout.contentsMargins(), layout.spacing())

    def apply(self, layout: QLayout, zoom: float) -> None:
        layout.setContentsMargins(self.margins * zoom)
        if isinstance(layout, QBoxLayout) and isinstance(layout.parent(), QWidget):  # Inner layouts inherit the gap.
            layout.setSpacing(round(self.spacing * zoom))
