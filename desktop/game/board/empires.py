"""Draws the players' empires: a line beside the way of each delivery, and a tint on the land round each post."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient

from desktop.game.board.city import BODY
from desktop.game.board.routes import Leg, legs, pen
from desktop.game.common.drawing import Drawing
from desktop.game.common.pieces import disc, inset, square
from desktop.game.common.showing import Showing
from desktop.ui import theme
from desktop.ui.atlas import Atlas
from desktop.wording.names import Names
from engine.events import Delivery
from engine.pieces import Kind

_WIDTH = 4.4
_LANE = 5.8
"""The distance between two lines that run side by side."""
_SEA_LANE = 3.8
_SEA_WIDTH = 2.2
_CLEARANCE = 1.2
_PATTERNS = (None, (0.01, 2.8), (4, 4), (1000, 0.01), (5, 2.5, 0.01, 2.5))
"""The dashes that run along the middle of each seat's line: none, dots, dashes, a stripe, and dashes with dots."""
_SEA_STEP = 9
_TINT_REACH = 88
_FORWARD = 1.4
_FAINT = 0.22


@dataclass(frozen=True)
class Line:
    seat: int
    leg: Leg
    bounds: QRectF
    letter: QPointF | None
    """Where a voyage, which is too thin for a pattern, shows its owner's letter."""


def _beside(path: QPainterPath, by: float, steps: int) -> QPainterPath:
    """Returns a path that keeps a distance to the left of another, or to its right if that is negative."""
    points = [path.pointAtPercent(path.percentAtLength(path.length() * step / steps)) for step in range(steps + 1)]
    normals = [QLineF(*ends).normalVector().unitVector() for ends in pairwise(points)]
    moved = (point + QPointF(n.dx(), n.dy()) * by for point, n in zip(points, [*normals, normals[-1]], strict=True))
    beside = QPainterPath()
    beside.addPolygon(QPolygonF(list(moved)))
    return beside


def _lane(number: int) -> float:
    """Returns how far from the middle a lane lies. Lanes take turns on the two sides."""
    return (_CLEARANCE + _LANE * (number // 2 + 1)) * (-1 if number % 2 else 1)


class Empires:
    """Is painted under the links, as part of the map's background, and so costs nothing in an animation's frame."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._names: Names | None = None
        self._history: list[Delivery] = []
        self._ways: dict[Delivery, list[Leg]] = {}
        self._lanes: dict[object, dict[int, Line]] = defaultdict(dict)
        """For each link and each voyage, the line of each seat that has used it."""
        self._tints: dict[int, tuple[tuple[int, ...], int]] = {}
        """For each city with a post, the seats that have the most there, and how many that is."""
        self._strengths: tuple[float, ...] = ()
        self._forward: int | None = None

    @property
    def lines(self) -> list[Line]:
        """The lines that can be seen."""
        return [line for lanes in self._lanes.values() for line in lanes.values() if self._strengths[line.seat]]

    def way(self, delivery: Delivery) -> list[Leg] | None:
        """Returns the line that a delivery has left, if it can be seen."""
        return self._ways.get(delivery) if self._strengths[delivery.seat] else None

    def show(self, showing: Showing, *, wanted: bool, forward: int | None) -> QRectF:
        """Takes on a position, and returns the area that has changed. The empire of `forward` shows in any case."""
        choosing = showing.selection.origin, showing.advised, showing.asked, showing.inquiry, showing.step
        usual = 0 if not wanted else 1 if forward is None and all(one is None for one in choosing) else _FAINT
        strengths = tuple(1 if seat == forward else usual for seat in range(showing.view.seats))
        history = list(showing.history) if any(strengths) else []
        changed, everything = QRectF(), inset(self._atlas.rect, -_TINT_REACH)
        if (showing.names, strengths, forward) != (self._names, self._strengths, self._forward):
            self._names, self._strengths, self._forward, changed = showing.names, strengths, forward, everything
        if history[: len(self._history)] != self._history:
            self._history, changed = [], everything
            self._lanes.clear()
            self._ways.clear()
        for delivery in history[len(self._history) :]:
            lines = [self._line(delivery.seat, leg) for leg in legs(self._atlas, delivery)]
            self._ways[delivery] = [leg for leg, _ in lines]
            for _, added in lines:
                changed |= added
        tints = _majorities(showing.view.posts if forward is None else _only(showing.view.posts, forward))
        for city, _ in tints.items() ^ self._tints.items():
            changed |= self._tint_place(city)
        self._history, self._tints = history, tints
        return changed

    def _line(self, seat: int, leg: Leg) -> tuple[Leg, QRectF]:
        """Gives a seat a lane beside a leg, unless it has one. Returns the leg in that lane, and a new line's area."""
        start, end = (leg.path.pointAtPercent(share).toTuple() for share in (0, 1))
        by_sea = leg.kind is Kind.SEA
        lanes = self._lanes[min(start, end), max(start, end), by_sea]
        if new := seat not in lanes:
            by = _SEA_LANE * (seat - (len(self._strengths) - 1) / 2) if by_sea else _lane(len(lanes))
            steps = max(2, round(leg.path.length() / _SEA_STEP)) if by_sea else 1
            path = _beside(leg.path if start < end else leg.path.toReversed(), by, steps)
            letter = self._open_water(path, seat) if by_sea else None
            lanes[seat] = Line(seat, Leg(leg.kind, path), inset(path.boundingRect(), -10), letter)
        path = lanes[seat].leg.path
        return Leg(leg.kind, path if start < end else path.toReversed()), lanes[seat].bounds if new else QRectF()

    def _open_water(self, path: QPainterPath, seat: int) -> QPointF:
        """Returns a point of a voyage that no city covers: near its middle, and another for each seat."""
        points = [path.pointAtPercent(share + 0.04 * seat) for share in (0.42, 0.3, 0.55, 0.2, 0.7)]
        covered = [inset(BODY, -22).translated(place) for place in self._atlas.positions]
        return next((point for point in points if not any(city.contains(point) for city in covered)), points[0])

    def _tint_place(self, city: int) -> QRectF:
        return square(self._atlas.positions[city].x(), self._atlas.positions[city].y(), 2 * _TINT_REACH)

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        if (names := self._names) is None:
            return
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for city, (seats, posts) in self._tints.items():
            if len(seats) == 1 and (place := self._tint_place(city)).intersects(exposed):
                painter.setOpacity(self._strengths[seats[0]] * min(0.44, 0.16 + 0.08 * posts))
                colour, tint = names.colours[seats[0]], QRadialGradient(place.center(), _TINT_REACH)
                tint.setStops([(0.55, colour), (0.8, theme.faded(colour, 0.4)), (1, theme.faded(colour, 0))])
                painter.fillRect(place, tint)
        seen = [line for line in self.lines if line.bounds.intersects(exposed)]
        for line in sorted(seen, key=lambda line: line.seat == self._forward):
            painter.setOpacity(self._strengths[line.seat])
            _stroke(painter, line, names.colours[line.seat], _FORWARD if line.seat == self._forward else 1)
        for line in seen:
            if line.letter is not None:
                painter.setOpacity(self._strengths[line.seat])
                letter = Drawing()
                disc(letter, square(line.letter.x(), line.letter.y(), 14), names, line.seat)
                letter.paint(painter)
        painter.restore()


def _stroke(painter: QPainter, line: Line, colour: QColor, boldness: float) -> None:
    by_sea = line.leg.kind is Kind.SEA
    width = boldness * (_SEA_WIDTH if by_sea else _WIDTH)
    for ink in (pen(theme.faded(colour.darker(165), 0.4 if by_sea else 1), width + 1.1), pen(colour, width)):
        ink.setJoinStyle(Qt.PenJoinStyle.BevelJoin)  # A voyage has many slight bends, and round ones are slow to draw.
        painter.strokePath(line.leg.path, ink)
    if not by_sea and (dashes := _PATTERNS[line.seat]):
        painter.strokePath(line.leg.path, pen(theme.text_on(colour), width * 0.38, dashes))


def _only(posts: Sequence[tuple[int, ...]], seat: int) -> list[tuple[int, ...]]:
    return [cities if one == seat else () for one, cities in enumerate(posts)]


def _majorities(posts: Sequence[tuple[int, ...]]) -> dict[int, tuple[tuple[int, ...], int]]:
    found = {}
    for city in set().union(*posts):
        counts = [cities.count(city) for cities in posts]
        found[city] = tuple(seat for seat, count in enumerate(counts) if count == max(counts)), max(counts)
    return found
