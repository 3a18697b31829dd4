"""What lies on the map for a moment: the tags under cities, and the lights of whatever is pointed at."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from desktop.game.board.city import BODY, CityLook, good_places
from desktop.game.common.drawing import LIT, Drawing
from desktop.game.common.pieces import inset
from desktop.game.common.tags import Tag, draw_tag
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from engine.pieces import Good

_LIGHT = QColor("#8a35c2")


class MarkItem(QGraphicsItem):
    """A drawing that belongs to a city."""

    def __init__(self, position: QPointF, drawing: Drawing, bounds: QRectF, layer: float) -> None:
        super().__init__()
        self.drawing, self._bounds = drawing, bounds
        self.setPos(position)
        self.setZValue(layer)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    @qt_override
    def boundingRect(self) -> QRectF:
        return self._bounds

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        self.drawing.paint(painter)


def tag_item(position: QPointF, tag: Tag) -> MarkItem:
    drawing = Drawing()
    return MarkItem(position, drawing, inset(draw_tag(drawing, 0, BODY.bottom() - 1, tag), -2), 5.5)


def light_item(position: QPointF, look: CityLook, good: Good | None) -> MarkItem:
    """A ring round the plate, and round the good on it."""
    drawing = Drawing()
    for colour, width in ((theme.faded(_LIGHT, 0.3), 11), (LIT, 6), (_LIGHT, 4)):
        drawing.box(inset(BODY, -3), None, colour, 8, width)
    for shown, rect in good_places(look):
        if shown is good:
            drawing.box(inset(rect, -1.5), None, _LIGHT, 11.5, 2.2)
    return MarkItem(position, drawing, inset(BODY, -10), 4)
