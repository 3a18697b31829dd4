"""The start screen's background: Europe with its towns and railways, and a little traffic."""

from itertools import groupby

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QHideEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QPixmapCache,
    QPolygonF,
    QRadialGradient,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from desktop.ui import art, language, theme
from desktop.ui.atlas import atlas_for
from desktop.ui.overrides import qt_override
from desktop.ui.titles import europe, title

_TOWNS = {"london": 3, "paris": 3, "vienna": 3, "istanbul": 3, "berlin": 3, "rome": 3, "lyon": 1, "riga": 1, "kyiv": 1}
_JOURNEYS = (
    ("ship", ("london", "lisbon"), 0.3),
    ("ship", ("barcelona", "athens"), 0.45),
    ("train", ("paris", "frankfurt", "prague", "vienna", "belgrade", "istanbul"), 0.72),
    ("lorry", ("amsterdam", "berlin", "warsaw", "kyiv"), 0.8),
)
_PACE = 13  # Scene units a second.
_FRAME_MS = 40
_VEHICLE = QRectF(-24, -26, 48, 32)
_HARBOUR = QRectF(-66, -40, 132, 92)
"""A ship within this area round a town would cover the town."""


class Panorama(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.covered = 0
        """So many pixels of the left side lie under the menu."""
        self._atlas = atlas_for(europe())
        self._still = QPixmap()
        self._still_key: object = None
        self._paths: list[QPainterPath] = []
        self._seconds = 0.0
        self._moving = True
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._advance)

    def set_moving(self, moving: bool) -> None:
        self._moving = moving
        if moving and self.isVisible():
            self._clock.start()
            self._timer.start()
        else:
            self._timer.stop()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self.set_moving(self._moving)

    @qt_override
    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self._still, self._still_key = QPixmap(), None

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        key = (self.size(), self.devicePixelRatioF(), self.covered, language.current())
        if key != self._still_key:
            self._still, self._still_key = self._engrave(), key
        if not self._paths:
            QTimer.singleShot(_FRAME_MS, self, self._find_paths)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for vehicle, place, westward in self._traffic():
                painter.setTransform(self._view())
                painter.translate(place)
                painter.scale(-1 if westward else 1, 1)
                painter.rotate(0.01)  # Keeps the picture off the pixel grid, so that it glides.
                art.draw(painter, vehicle, _VEHICLE)

    def _find_paths(self) -> None:
        """Sets the ships going. The first painting does not wait for this search of the seas."""
        self._paths = self._paths or [self._path(vehicle, stops) for vehicle, stops, _ in _JOURNEYS]
        self.update()

    def _path(self, vehicle: str, stops: tuple[str, ...]) -> QPainterPath:
        first, *rest = (europe().board.city_index[stop] for stop in stops)
        if vehicle == "ship":
            return self._offshore(self._atlas.sea_route(first, rest[0]))
        path = QPainterPath(self._atlas.positions[first])
        for city in rest:
            path.lineTo(self._atlas.positions[city])
        return path

    def _offshore(self, voyage: QPainterPath) -> QPainterPath:
        """Returns the longest part of a voyage that keeps clear of every town and its name."""
        towns = [_HARBOUR.translated(place) for place in self._atlas.positions]
        points = (voyage.pointAtPercent(step / 200) for step in range(201))
        runs = groupby(points, lambda point: any(town.contains(point) for town in towns))
        path = QPainterPath()
        path.addPolygon(QPolygonF(max((list(run) for in_town, run in runs if not in_town), key=len)))
        return path

    def _traffic(self) -> list[tuple[str, QPointF, bool]]:
        """Gives each vehicle, its place on a journey there and back, and whether it faces west."""
        traffic = []
        for (vehicle, _, head_start), path in zip(_JOURNEYS, self._paths, strict=False):
            progress = (head_start + self._seconds * _PACE / path.length()) % 2
            place, ahead = (path.pointAtPercent(1 - abs(1 - at % 2)) for at in (progress, progress + 0.02))
            traffic.append((vehicle, place, ahead.x() < place.x()))
        return traffic

    def _advance(self) -> None:
        self._seconds += min(self._clock.restart(), 2 * _FRAME_MS) / 1000
        for _, place, _ in self._traffic():
            self.update(self._view().mapRect(_VEHICLE.translated(place).adjusted(-4, -4, 4, 4)).toAlignedRect())

    def _view(self) -> QTransform:
        room = QRectF(self.rect()).adjusted(self.covered, 0, 0, 0)
        scene = self._atlas.rect.adjusted(0, -30, 0, 30)
        scale = max(0.3, min(room.width() / scene.width(), room.height() / scene.height()))
        view = QTransform.fromTranslate(room.center().x(), room.center().y()).scale(scale, scale)
        return view.translate(-scene.center().x(), -scene.center().y())

    def _engrave(self) -> QPixmap:
        still = QPixmap(self.size() * self.devicePixelRatioF())
        still.setDevicePixelRatio(self.devicePixelRatioF())
        whole, edition, places = QRectF(self.rect()), europe(), self._atlas.positions
        with QPainter(still) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._view())
            self._atlas.paint(painter, self._view().inverted()[0].mapRect(whole), language.current())
            sleepers = QPen(theme.PLATE, 1.6, c=Qt.PenCapStyle.FlatCap)
            sleepers.setDashPattern([3.5, 3.5])
            for pen in (QPen(theme.INK_SOFT, 3.4), sleepers):
                painter.setPen(pen)
                for one, other in edition.board.links:
                    painter.drawLine(places[one], places[other])
            font = theme.font(15, bold=True)
            for city, place in zip(edition.board.cities, places, strict=True):
                art.draw(painter, f"town-{_TOWNS.get(city, 2)}", QRectF(-46, -36, 92, 42).translated(place))
                name = QPainterPath()
                name.addText(0, 0, font, title(edition, "city", city, language.current()))
                name.translate(place + QPointF(-name.boundingRect().center().x(), 21))
                painter.strokePath(name, QPen(theme.faded(theme.PAPER, 0.9), 4, j=Qt.PenJoinStyle.RoundJoin))
                painter.fillPath(name, theme.INK)
            painter.resetTransform()
            shade = QRadialGradient(whole.center() + QPointF(self.covered / 2, 0), whole.width() * 0.75)
            shade.setColorAt(0.4, theme.faded(theme.NIGHT, 0))
            shade.setColorAt(1, theme.faded(theme.NIGHT, 0.5))
            painter.fillRect(whole, shade)
        QPixmapCache.clear()  # The map's tiles at this size serve no one else.
        return still
