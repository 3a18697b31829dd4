"""Widgets for dialogs that show a `Drawing`."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from desktop.ui.zoom import zoom_of

DrawFunction = Callable[[Drawing], str]
"""Fills a drawing, and returns what it shows in words."""


class DrawingView(QWidget):
    """It is drawn anew for whatever size it is given."""

    def __init__(self, least_width: int, height: int) -> None:
        super().__init__()
        self.setMinimumWidth(least_width)
        self.setFixedHeight(height)
        self.resize(least_width, height)
        self.drawing = Drawing()
        self._draw: DrawFunction = lambda _: ""

    def draw(self, draw: DrawFunction) -> None:
        self._draw = draw
        self.drawing = Drawing(self.width() / zoom_of(self), self.height() / zoom_of(self))
        self.setAccessibleName(draw(self.drawing))
        self.update()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.draw(self._draw)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(zoom_of(self), zoom_of(self))
            self.drawing.paint(painter)


class DrawnButton(QPushButton):
    def __init__(self, least_width: int, height: int) -> None:
        super().__init__()
        self.setMinimumWidth(least_width)
        self.setFixedHeight(height)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._draw: DrawFunction = lambda _: ""

    def draw(self, draw: DrawFunction) -> None:
        self._draw = draw
        self.setAccessibleName(draw(Drawing(self.width(), self.height())))
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        drawing = Drawing(self.width() / zoom_of(self), self.height() / zoom_of(self))
        self._draw(drawing)
        with QPainter(self) as painter:
            painter.scale(zoom_of(self), zoom_of(self))
            drawing.paint(painter)


def figure_cells(cells: dict[str, str], drawing: Drawing) -> str:
    """Draws figures over their names, the first one stressed. A tall drawing gets two rows."""
    rows = 2 if drawing.height > 100 else 1
    columns = len(cells) // rows
    pitch, depth = (drawing.width + 7) / columns, drawing.height / rows
    for place, (name, value) in enumerate(cells.items()):
        cell = QRectF(1 + pitch * (place % columns), 1 + depth * (place // columns), pitch - 9, depth - 4)
        drawing.plate(cell, theme.PLATE if place else theme.ACCENT)
        drawing.text(cell.adjusted(6, 3, -6, -22), value, 29, theme.INK if place else theme.BRASS, CENTRE, bold=True)
        under = cell.adjusted(6, cell.height() - 26, -6, -4)
        drawing.text(under, name, 15, theme.INK_SOFT if place else theme.PLATE, CENTRE, italic=True)
    return ". ".join(f"{name}: {value}" for name, value in cells.items())
