"""Screens and dialogs are laid out for a window of 1280 by 720, and enlarged in a larger one."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QBoxLayout, QComboBox, QLayout, QWidget

from desktop.ui import theme

_UNBOUNDED = 10_000


def zoom_for(size: QSize) -> float:
    """In steps of a sixth, so that resizing seldom changes it."""
    return max(1, int(min(size.width() / 1400, size.height() / 790) * 6) / 6)


def zoom_in(widget: QWidget) -> float:
    """That of the main window, for one of its dialogs."""
    while (parent := widget.parentWidget()) is not None:
        widget = parent
    return zoom_for(widget.size())


def enlarge(dialog: QWidget, zoom: float) -> None:
    """Enlarge the fonts, icons, fixed sizes and gaps of whatever in a dialog or a page has not been enlarged yet."""
    if zoom == 1:
        return
    parts: list[QWidget | QLayout] = [*dialog.findChildren(QWidget), *dialog.findChildren(QLayout)]
    for part in parts:
        owner = part if isinstance(part, QWidget) else part.parentWidget()
        if owner is not None and owner.window() is dialog.window() and not part.property("enlarged"):
            part.setProperty("enlarged", True)
            if isinstance(part, QWidget):
                _enlarge_widget(part, zoom)
            else:
                _enlarge_layout(part, zoom)


def _enlarge_widget(widget: QWidget, zoom: float) -> None:
    font = widget.font() if widget.testAttribute(Qt.WidgetAttribute.WA_SetFont) else theme.font()
    font.setPixelSize(round(font.pixelSize() * zoom))
    widget.setFont(font)
    least, most = widget.minimumSize(), widget.maximumSize()
    widget.setMaximumSize(
        *(round(side * zoom) if side < _UNBOUNDED else side for side in (most.width(), most.height()))
    )
    if not least.isNull():
        widget.setMinimumSize(round(least.width() * zoom), round(least.height() * zoom))
    if isinstance(widget, QAbstractButton | QAbstractItemView | QComboBox):
        widget.setIconSize(widget.iconSize() * zoom)
    if isinstance(widget, QComboBox):
        widget.view().setFont(font)


def _enlarge_layout(layout: QLayout, zoom: float) -> None:
    layout.setContentsMargins(layout.contentsMargins() * zoom)
    if isinstance(layout, QBoxLayout) and isinstance(layout.parent(), QWidget):  # Inner layouts inherit the gap.
        layout.setSpacing(round(layout.spacing() * zoom))
