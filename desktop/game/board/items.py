"""The base of all that lies on the map, and groups of it that are replaced together."""

from collections.abc import Callable, Iterable
from enum import IntEnum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from desktop.game.common.drawing import Drawing
from desktop.ui.overrides import qt_override


class Height(IntEnum):
    """The order in which the items lie on the map, from the bottom up."""

    FAINT_ROUTE = auto()
    ROUTE = auto()
    HALO = auto()
    CITY = auto()
    RING = auto()
    ARROW = auto()
    TAG = auto()
    PIN = auto()
    RAYS = auto()
    RISING_CITY = auto()
    VEHICLE = auto()
    CUBE = auto()


class MapItem(QGraphicsItem):
    """Paints its `drawing`, unless a subclass overrides `draw`."""

    def __init__(self, bounds: QRectF, height: Height, position: QPointF | None = None) -> None:
        super().__init__()
        self.drawing, self.bounds = Drawing(), bounds
        self.setZValue(height)
        self.setPos(position or QPointF())

    def draw(self, painter: QPainter) -> None:
        self.drawing.paint(painter)

    @qt_override
    def boundingRect(self) -> QRectF:
        return self.bounds

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.draw(painter)


class Layer:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._shown: object = None
        self.items: list[MapItem] = []

    def show(self, shown: object, make: Callable[[], Iterable[MapItem]]) -> None:
        """Puts new items in place of its own, unless those show the same."""
        if shown != self._shown:
            for item in self.items:
                self._scene.removeItem(item)
            self._shown, self.items = shown, list(make())
            for item in self.items:
                self._scene.addItem(item)
