"""The map under the editor's tools."""

from enum import Enum, auto
from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QApplication, QWidget

from desktop.editor import edits
from desktop.editor.draft import Draft
from desktop.editor.sources import bare_board
from desktop.editor.wording import name_of
from desktop.game.board.camera import Camera
from desktop.game.board.city import BODY
from desktop.game.board.routes import draw_links, is_web
from desktop.game.common.panel import ARROWS
from desktop.ui import art, language, theme
from desktop.ui.atlas import Atlas
from desktop.ui.atlas.atlas import bundled_atlases
from desktop.ui.atlas.engraving import SEA
from desktop.ui.atlas.layout import usable
from desktop.ui.atlas.photo import Photo
from desktop.ui.overrides import qt_override
from desktop.wording.names import plain
from engine.formats.edition import BackdropData

_LEAST_ROOM = QRectF(0, 0, 900, 620)
_MARGIN = 90
_CENTRE = QPointF(0, BODY.center().y())
_NUDGE = 8
_REACH = 9  # How near to a link a click must be, in pixels.
_LAND_DELAY_MS = 250


class Tool(Enum):
    CITIES = auto()
    LINKS = auto()
    PORTS = auto()
    ERASE = auto()
    PICTURE = auto()


class MapCanvas(Camera):
    selected = Signal()
    naming = Signal()
    """The player will want to type the selected city's name."""

    def __init__(self, parent: QWidget, draft: Draft) -> None:
        super().__init__(parent)
        self._draft = draft
        self.tool = Tool.CITIES
        self.city: int | None = None
        """The index of the selected city."""
        self._typed = ""
        self.photo: Photo | None = None
        self._places: list[QPointF] = []
        self._links: tuple[tuple[int, int], ...] = ()
        self._land: Atlas | None = None
        self._land_drawn_for: object = None
        self._held: QPointF | None = None
        """Where the drag of a city, a link or the picture began."""
        self._ends_chain = False
        self._pointer = self._shift = QPointF()
        self._land_timer = QTimer(self, singleShot=True, interval=_LAND_DELAY_MS)
        self._land_timer.timeout.connect(self._draw_land)
        self.setAccessibleName(self.tr("Map"))
        self.clicked.connect(self._click_beside)
        self.right_clicked.connect(lambda: self.select(None))
        draft.changed.connect(self._read)
        self._read()
        self._draw_land()
        self.frame(self.whole)

    def use(self, tool: Tool) -> None:
        self.tool = tool
        self.select(None)

    def select(self, city: int | None) -> None:
        self.city, self._held, self._shift, self._typed = city, None, QPointF(), ""
        self.viewport().update()
        self.selected.emit()

    def show_typed(self, name: str) -> None:
        """Shows a name on the selected city's plate before it is entered."""
        self._typed = name
        self.viewport().update()

    def show_city(self, city: int) -> None:
        self.select(city)
        self.bring([self._places[city]])

    def locate(self, city: int) -> QPoint:
        return self.mapFromScene(self._places[city])

    def delete_selected(self) -> None:
        if self.city is not None:
            self._draft.edit(partial(edits.delete_city, index=self.city))

    def _read(self) -> None:
        data, before, photo = self._draft.data, len(self._places), self.photo
        self._places = [QPointF(*city["position"]) for city in data["cities"]]
        self._links = bare_board(data).links
        self.photo = Photo.of(BackdropData.model_validate(data["backdrop"])) if "backdrop" in data else None
        whole = _LEAST_ROOM | self.photo.area if self.photo else QRectF(_LEAST_ROOM)
        for place in self._places:
            whole |= QRectF(place, place).adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        self.widen(whole)
        if photo != self.photo:
            self.resetCachedContent()
        self._land_timer.start()
        # An undo ends a chain of links, which would otherwise go on from a city that it no longer reaches.
        self.select(self.city if len(self._places) == before and self.tool is not Tool.LINKS else None)

    def _draw_land(self) -> None:
        """Draws the land that the game will show. Inventing it takes a moment, so it waits for a pause in the work."""
        data = self._draft.data
        atlas = data.get("atlas") if data.get("atlas") in bundled_atlases() else None
        points = tuple((place.x(), place.y()) for place in self._places)
        wanted = atlas or (points, self._links, [city["port"] for city in data["cities"]])
        if wanted != self._land_drawn_for:
            self._land_drawn_for = wanted
            # Bundled coasts do not depend on the cities, and are shown before there are any.
            self._land = Atlas(bare_board(data), points or ((0, 0),), atlas) if points or atlas else None
            self.resetCachedContent()
            self.viewport().update()

    def _city_at(self, point: QPointF) -> int | None:
        return next((city for city, place in enumerate(self._places) if BODY.contains(point - place)), None)

    def _has_room(self, city: int | None, point: QPointF) -> bool:
        places = [place for other, place in enumerate(self._places) if other != city] + [point]
        return usable(np.array([[round(place.x()), round(place.y())] for place in places], dtype=float))

    def _put(self, city: int | None, point: QPointF) -> bool:
        """Moves a city, or founds one."""
        position: list[float] = [round(point.x()), round(point.y())]
        if not self._has_room(city, point):
            self._draft.refused.emit(self.tr("There is no room for a city there."))
            return False
        if city is not None:
            return self._draft.edit(lambda data: data["cities"][city].update(position=position))
        taken = set(map(name_of, self._draft.data["cities"]))
        names = (self.tr("City {number}").format(number=number + 1) for number in range(len(taken), 2 * len(taken) + 1))
        name = next(name for name in names if name not in taken)
        return self._draft.edit(partial(edits.add_city, name=name, position=position))

    def _link(self, one: int, other: int) -> None:
        self._draft.edit(partial(edits.set_link, one=one, other=other, linked=True))

    def _chain(self, city: int, point: QPointF) -> None:
        """Links a city to the last one of the chain, which then goes on from it. The last one itself ends the chain."""
        last = self.city
        if last is not None and last != city:
            self._link(last, city)
        self.select(city)
        self._held, self._ends_chain = point, last == city

    def _click_beside(self, pixel: QPoint) -> None:
        point = self.mapToScene(pixel)
        self.select(None)
        if self.tool is Tool.CITIES and self._put(None, point):
            self.select(len(self._places) - 1)
            self.naming.emit()
        elif self.tool is Tool.ERASE and self._links:
            gap, link = min((_gap(self._line(*link), point), link) for link in self._links)
            if gap * self.zoom <= _REACH:
                self._draft.edit(partial(edits.set_link, one=link[0], other=link[1], linked=False))

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._pointer = self.mapToScene(event.position().toPoint())
        city = self._city_at(point)
        on_picture = self.photo is not None and self.photo.area.contains(point)
        if event.button() != Qt.MouseButton.LeftButton or not (
            on_picture if self.tool is Tool.PICTURE else city is not None
        ):
            super().mousePressEvent(event)
        elif self.tool is Tool.PICTURE or city is None:
            self._held = point
        elif self.tool is Tool.LINKS:
            self._chain(city, point)
        elif self.tool is Tool.PORTS:
            self.select(city)
            self._draft.edit(lambda data: data["cities"][city].update(port=not data["cities"][city]["port"]))
        elif self.tool is Tool.ERASE:
            self._draft.edit(partial(edits.delete_city, index=city))
        else:
            self.select(city)
            self._held = point

    @qt_override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.tool is Tool.CITIES and self.city is not None:
            self.naming.emit()
        elif self.tool is Tool.LINKS:
            self.mousePressEvent(event)

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = self.mapToScene(event.position().toPoint())
        if self._held is None:
            super().mouseMoveEvent(event)
        elif self.tool is not Tool.LINKS:
            moved = self._pointer - self._held
            if not self._shift.isNull() or moved.manhattanLength() * self.zoom > QApplication.startDragDistance():
                self._shift = moved
            if self.tool is Tool.PICTURE:
                self.resetCachedContent()
        if self._held is not None or (self.tool is Tool.LINKS and self.city is not None):
            self.viewport().update()

    @qt_override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, shift, self._held, self._shift = self._held, self._shift, None, QPointF()
        if held is None:
            super().mouseReleaseEvent(event)
        elif self.tool is Tool.PICTURE and self.photo:
            centre = (QPointF(*self.photo.centre) + shift).toPoint()
            self._draft.edit(lambda data: data["backdrop"].update(centre=[centre.x(), centre.y()]))
        elif self.city is not None and self.tool is Tool.LINKS:
            other = self._city_at(self.mapToScene(event.position().toPoint()))
            if other is not None and other != self.city:
                self._link(self.city, other)
            if other != self.city or self._ends_chain:
                self.select(None)
        elif self.city is not None and not shift.isNull():
            self._put(self.city, self._places[self.city] + shift)
        self.viewport().update()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.delete_selected()
        elif key == Qt.Key.Key_Escape:
            self.select(None)
        elif key in ARROWS and self.city is not None:
            self._put(self.city, self._places[self.city] + QPointF(*ARROWS[key]) * _NUDGE)
        else:
            event.ignore()

    @qt_override
    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, QColor(SEA))
        if self._land:
            self._land.paint(painter, QRectF(rect), language.current())
        if self.photo:
            painter.save()
            painter.translate(self._shift if self.tool is Tool.PICTURE else QPointF())
            self.photo.paint(painter)
            painter.restore()

    @qt_override
    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        lines = [self._line(*link) for link in self._links]
        if self.tool is Tool.LINKS and self.city is not None:
            lines.append(QLineF(self._place(self.city) + _CENTRE, self._pointer))
        draw_links(painter, lines, is_web(lines))
        for city in sorted(range(len(self._places)), key=lambda city: city == self.city):
            if BODY.translated(self._place(city)).adjusted(-20, -20, 20, 20).intersects(QRectF(rect)):
                self._draw_city(painter, city)

    def _place(self, city: int) -> QPointF:
        return self._places[city] + (self._shift if city == self.city and self.tool is Tool.CITIES else QPointF())

    def _line(self, one: int, other: int) -> QLineF:
        return QLineF(self._place(one) + _CENTRE, self._place(other) + _CENTRE)

    def _draw_city(self, painter: QPainter, city: int) -> None:
        entry, plate = self._draft.data["cities"][city], BODY.translated(self._place(city))
        pen = QPen(theme.INK_SOFT, 1.4)
        if city == self.city:
            pen = QPen(theme.FOCUS if self._has_room(city, self._place(city)) else theme.DANGER, 3)
        painter.setPen(pen)
        painter.setBrush(theme.faded(theme.PLATE, 0.55 if self.tool is Tool.PICTURE else 1))
        painter.drawRoundedRect(plate, 5, 5)
        town = QRectF(plate.center().x() - (38 if entry["port"] else 26), plate.top() + 2, 52, 25)
        art.draw(painter, "town-1", town)
        if entry["port"]:
            art.draw(painter, "port", QRectF(town.right() + 2, plate.top() + 4, 22, 22))
        painter.setPen(theme.INK)
        painter.setFont(theme.font(15, bold=True))
        name = self._typed if city == self.city and self._typed else name_of(entry)
        name = painter.fontMetrics().elidedText(plain(name), Qt.TextElideMode.ElideRight, 96)
        painter.drawText(plate.adjusted(0, 25, 0, 0), Qt.AlignmentFlag.AlignCenter, name)


def _gap(line: QLineF, point: QPointF) -> float:
    share = QPointF.dotProduct(point - line.p1(), line.p2() - line.p1()) / max(line.length() ** 2, 1)
    return QLineF(line.pointAt(min(1, max(0, share))), point).length()
