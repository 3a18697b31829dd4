"""The links between cities, the routes along them, and the vehicles that travel those."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from desktop.game.board.city import BODY
from desktop.game.board.items import Height, MapItem
from desktop.game.common.drawing import GLOW
from desktop.game.common.pieces import square
from desktop.ui import art, theme
from desktop.ui.atlas import Atlas
from desktop.ui.atlas.itinerary import as_drawn
from engine.board import Board
from engine.events import Delivery
from engine.pieces import Good, Kind, members

_CENTRE = QPointF(0, BODY.center().y())
_LOAD = QPointF(0, -30)
_LONGEST_RAILWAY = 300_000  # In scene units: about 2,000 links between neighbours.


@dataclass(frozen=True)
class Leg:
    kind: Kind
    path: QPainterPath


def legs(atlas: Atlas, delivery: Delivery) -> list[Leg]:
    """Returns a delivery's way, link by link. Trains take what the rail cards can cover, and lorries the rest."""
    found, route = [], as_drawn(atlas, delivery.route)
    by_rail = delivery.route.links - delivery.cards.road
    for number, stretch in enumerate(route.stretches):
        if number:
            voyage = atlas.sea_route(route.stretches[0][-1], stretch[0])
            found.append(Leg(Kind.SEA, voyage))
        for start, end in pairwise(stretch):
            path = QPainterPath(atlas.positions[start] + _CENTRE)
            path.lineTo(atlas.positions[end] + _CENTRE)
            found.append(Leg(Kind.RAIL if by_rail > 0 else Kind.ROAD, path))
            by_rail -= 1
    return found


def pen(colour: QColor, width: float, dashes: tuple[float, ...] | None = None, *, flat: bool = False) -> QPen:
    cap = Qt.PenCapStyle.FlatCap if flat else Qt.PenCapStyle.RoundCap
    made = QPen(colour, width, Qt.PenStyle.SolidLine, cap, Qt.PenJoinStyle.RoundJoin)
    if dashes:
        made.setDashPattern(dashes)
    return made


class Links:
    """Draws the links as an old map draws railways."""

    def __init__(self, atlas: Atlas, board: Board) -> None:
        places = [position + _CENTRE for position in atlas.positions]
        lines = [QLineF(places[one], places[other]) for one, other in board.links]
        self._web = is_web(lines)
        self._lines = [(line, QRectF(line.p1(), line.p2()).normalized().adjusted(-5, -5, 5, 5)) for line in lines]

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        draw_links(painter, [line for line, bounds in self._lines if bounds.intersects(exposed)], self._web)


class LinksOf(MapItem):
    """One city's links again, over the roofs that may cover them."""

    def __init__(self, atlas: Atlas, city: int) -> None:
        super().__init__(QRectF(), Height.RING)
        here = atlas.positions[city]
        others = [atlas.positions[other] for other in members(atlas.board.routes.neighbours[city])]
        self._lines = [QLineF(here + _CENTRE, other + _CENTRE) for other in others]
        self._clip = QPainterPath()
        for place in (here, *others):
            self._clip.addRect(BODY.adjusted(0, 8, 0, 0).translated(place))
        self.bounds = self._clip.boundingRect().adjusted(-1, -1, 1, 1)
        self._clip.addRect(self.bounds)

    def draw(self, painter: QPainter) -> None:
        painter.setClipPath(self._clip, Qt.ClipOperation.IntersectClip)
        painter.setPen(pen(GLOW, 9))
        painter.drawLines(self._lines)
        draw_links(painter, self._lines, web=False)


def is_web(lines: list[QLineF]) -> bool:
    """Returns whether the links are too many to tell apart as railways, which would also take seconds to draw."""
    return sum(line.length() for line in lines) > _LONGEST_RAILWAY


def draw_links(painter: QPainter, lines: list[QLineF], web: bool) -> None:
    if web:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(QPen(theme.LINE, 0))
        painter.drawLines(lines)
        painter.restore()
        return
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for stroke in (
        pen(theme.faded(theme.PLATE, 0.55), 7),
        pen(QColor("#4a3b28"), 4.2),
        pen(theme.PLATE, 2.2, (2.8, 2.8), flat=True),
    ):
        painter.setPen(stroke)
        painter.drawLines(lines)


def route_items(atlas: Atlas, delivery: Delivery, colour: QColor, *, faint: bool) -> list[MapItem]:
    """Returns a delivery's route and its arrowheads. A faint one shows a move that is past, or a later turn."""
    way = legs(atlas, delivery)
    return [_Route(way, colour, faint), _Arrows(way, colour, faint, atlas)]


def arrow_item(atlas: Atlas, way: list[Leg], colour: QColor) -> MapItem:
    """Returns the arrowheads alone, for a line that is there already. Like it, they lie under the cities."""
    arrows = _Arrows(way, colour, True, atlas)
    arrows.setZValue(Height.FAINT_ROUTE)
    return arrows


class _Route(MapItem):
    def __init__(self, way: list[Leg], colour: QColor, faint: bool) -> None:
        super().__init__(QRectF(), Height.FAINT_ROUTE if faint else Height.ROUTE)
        self._way, self._colour, self._faint = way, colour, faint
        self._edge = theme.text_on(colour)
        for leg in way:
            self.bounds |= leg.path.boundingRect().adjusted(-14, -14, 14, 14)
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)

    def draw(self, painter: QPainter) -> None:
        width = 3.4 if self._faint else 6
        for leg in self._way:
            for colour, thickness in ((self._edge, width + (1.6 if self._faint else 3)), (self._colour, width)):
                dashes = (width * 1.2 / thickness, width * 2.2 / thickness) if leg.kind is Kind.SEA else None
                painter.strokePath(leg.path, pen(colour, thickness, dashes))


class _Arrows(_Route):
    """A route's arrowheads. They lie above the cities, which leave little of a short link to see."""

    def __init__(self, way: list[Leg], colour: QColor, faint: bool, atlas: Atlas) -> None:
        super().__init__(way, colour, faint)
        self.setZValue(Height.ARROW)
        self._heads = []
        plates = [BODY.translated(position) for position in atlas.positions]
        for leg in way:
            for share in (0.2, 0.4, 0.6, 0.8) if leg.path.length() > 300 else (0.5,):
                at = leg.path.percentAtLength(leg.path.length() * share)
                point = leg.path.pointAtPercent(at)
                if not any(plate.contains(point) for plate in plates):
                    self._heads.append((point, leg.path.angleAtPercent(at)))

    def draw(self, painter: QPainter) -> None:
        painter.setPen(pen(self._edge, 1.4))
        painter.setBrush(self._colour)
        size = 7.5 if self._faint else 10
        head = QPolygonF([QPointF(x, y) * size for x, y in ((1, 0), (-0.8, 1), (-0.35, 0), (-0.8, -1))])
        for point, angle in self._heads:
            painter.save()
            painter.translate(point)
            painter.rotate(-angle)
            painter.drawPolygon(head)
            painter.restore()


def cube_item(good: Good) -> MapItem:
    """Returns a cube that is on its way."""
    cube = MapItem(square(0, 0, 30), Height.CUBE)
    cube.drawing.cube(square(0, 0, 27), good)
    return cube


class VehicleItem(MapItem):
    """A lorry, train or ship. It draws a cube of the `good`, if given one."""

    def __init__(self, colour: QColor, good: Good | None = None) -> None:
        super().__init__(QRectF(-36, -48, 72, 84), Height.VEHICLE)
        self._colour, self._good = colour, good
        self._kind, self._westward = Kind.ROAD, False

    @property
    def load(self) -> QPointF:
        """Where on the map its cube rides."""
        return self.pos() + _LOAD

    def travel(self, leg: Leg, share: float) -> None:
        at = leg.path.percentAtLength(leg.path.length() * share)
        ahead = leg.path.pointAtPercent(min(1, at + 0.1)).x() - leg.path.pointAtPercent(max(0, at - 0.1)).x()
        self._kind, self._westward = leg.kind, ahead < 0
        self.setPos(leg.path.pointAtPercent(at))
        self.update()

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(self._colour.darker(120), 3))
        painter.setBrush(theme.PLATE)
        painter.drawEllipse(QPointF(0, 0), 31, 31)
        if self._good is not None:
            art.draw(painter, f"cube-{self._good.word}", square(_LOAD.x(), _LOAD.y(), 27))
        if self._westward:
            painter.scale(-1, 1)
        art.draw(painter, art.VEHICLES[self._kind.word], QRectF(-26, -17, 52, 37), self._colour)
