"""What lies on the map for a moment: the tags under cities, and the lights of whatever is pointed at."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from desktop.game.board.city import BODY, CityItem, CityLook, good_places
from desktop.game.common.drawing import Drawing
from desktop.game.common.lights import Lights
from desktop.game.common.pieces import inset
from desktop.game.common.tags import Tag, draw_tag
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from engine.pieces import Good, members

_LIGHT = QColor("#7b4a9e")


class CityMarks:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.tags: dict[int, Tag] = {}
        self.lights: Lights | None = None
        self._tag_items: dict[int, MarkItem] = {}
        self._light_items: list[MarkItem] = []

    def hang(self, tags: dict[int, Tag], cities: Sequence[CityItem]) -> None:
        if tags != self.tags:
            for item in self._tag_items.values():
                self._scene.removeItem(item)
            self.tags = tags
            self._tag_items = {city: _tag_item(cities[city].pos(), tag) for city, tag in tags.items()}
            for item in self._tag_items.values():
                self._scene.addItem(item)

    def light(self, lights: Lights | None, cities: Sequence[CityItem]) -> None:
        if lights != self.lights:
            for item in self._light_items:
                self._scene.removeItem(item)
            self.lights, self._light_items = lights, []
            for city in members(lights.cities) if lights else ():
                if lights and (look := cities[city].look) is not None:
                    self._light_items += _light_items(cities[city].pos(), look, lights.good)
            for item in self._light_items:
                self._scene.addItem(item)

    def tagged(self, items: Sequence[QGraphicsItem]) -> list[int]:
        """The cities whose tags are among these items."""
        return [city for city, tag in self._tag_items.items() if tag in items]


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


def _tag_item(position: QPointF, tag: Tag) -> MarkItem:
    drawing = Drawing()
    return MarkItem(position, drawing, inset(draw_tag(drawing, 0, BODY.bottom() - 1, tag), -2), 5.5)


def _light_items(position: QPointF, look: CityLook, good: Good | None) -> list[MarkItem]:
    """A halo behind the plate, and a ring round the good on it."""
    halo, rings = Drawing(), Drawing()
    halo.box(inset(BODY, -12), theme.faded(theme.CARD_COLOURS["mission"], 0.9), _LIGHT, 15, 3)
    for shown, rect in good_places(look):
        if shown is good:
            rings.box(inset(rect, -1.5), None, _LIGHT, 11.5, 2.4)
    return [MarkItem(position, halo, inset(BODY, -14), 0.5), MarkItem(position, rings, inset(BODY, -3), 4)]
