"""Draws a city: its town, the cubes and demand spaces that lie before it, and the label with its name."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from desktop.game.board.city_look import CityLook
from desktop.game.board.items import Height, MapItem
from desktop.game.common.coach_marks import goal_badge
from desktop.game.common.drawing import CENTRE, GLOW, LIT, Drawing, text_width
from desktop.game.common.panel import draw_focus
from desktop.game.common.pieces import bulb, inset, seal, square
from desktop.ui import art, theme
from desktop.ui.overrides import qt_override
from engine.pieces import Face, Good

BODY = QRectF(-51, -19, 102, 49)
"""The part of a city that no other overlaps. Its roofs rise above it."""
GROUND = QRectF(-52, -13, 104, 38)
_BOUNDS = QRectF(-67, -59, 134, 103)
_NORTH_ON_TOP = 1e-5
"""A city lies over those below it on the map, so that no roof covers a name or a cube."""
_LABEL_TOP = 15
_LABEL_HEIGHT = 16
_CUBE = 19
_CUBES_IN_A_ROW = 3
_POST = 14.6
_TOWNS = {1: QRectF(-36, -38, 72, 34), 2: QRectF(-54, -53, 108, 50), 3: QRectF(-64, -59, 128, 71)}
"""Where the town of each level stands. At level 3 it takes the room of the goods as well."""
GROUNDS = {1: QColor("#b9c784"), 2: QColor("#bdb6a6"), 3: QColor("#ecc960")}
_LABELS = {1: theme.PLATE, 2: QColor("#3f5f66"), 3: QColor("#7a5712")}
_AWAITING = QColor("#ffd84a")


def post_places(count: int, level: int = 1) -> list[QRectF]:
    """Returns the places of the posts that fill no demand space. They get smaller when they are many."""
    width = min(_POST * (1.25 if level == 3 else 1), (BODY.width() - 2) / max(1, count))
    height = width * 7 / 6
    left, foot = (-width * count / 2, _LABEL_TOP + 1) if level == 3 else (BODY.left(), -5)
    return [QRectF(left + width * place, foot - height, width, height) for place in range(count)]


def cube_places(count: int) -> list[QRectF]:
    """Returns the places of a city's cubes, which lie in a row. More than fit in it are small, and piled up."""
    side, across = (_CUBE, _CUBES_IN_A_ROW) if count <= _CUBES_IN_A_ROW else (_CUBE * 0.62, 5)
    pitch = side * 0.8
    return [
        QRectF(-48 + pitch * (place % across), _LABEL_TOP - side - pitch * (place // across), side, side)
        for place in range(count)
    ]


def demand_place(face: Face, good: Good) -> QRectF:
    return QRectF(4 + 23 * face.demands.index(good), _LABEL_TOP - 25, 22, 25.5)


def good_places(look: CityLook | None) -> list[tuple[Good, QRectF]]:
    """Returns the goods that a city still offers or asks for, each with its place."""
    if look is None or look.face is None:
        return []
    pile = QRectF()
    for place in cube_places(look.cubes):
        pile |= place
    wanted = [(good, demand_place(look.face, good)) for good in look.face.demands if good in look.free]
    return [(look.face.supply, pile)] * bool(look.cubes) + wanted


def _label_place(look: CityLook) -> QRectF:
    width = min(BODY.width() - 12, max(48, text_width(look.name, 14, True, look.coming) + 14))
    return QRectF(-width / 2, _LABEL_TOP, width, _LABEL_HEIGHT)


def _ground(look: CityLook) -> Drawing:
    drawing, label, fill = Drawing(), _label_place(look), GROUNDS[look.level]
    rings: list[tuple[float, QColor]] = []
    if look.chosen:
        rings = [(9.5, theme.PLATE), (8, theme.INK), (7, look.chosen)]
    elif look.lit:
        reach = 13 if look.hovered else 11
        rings = [(reach, theme.faded(GLOW, 0.45)), (reach - 3, theme.INK), (reach - 4, GLOW), (2, LIT)]
    for by, colour in rings:
        drawing.oval(inset(GROUND, -by), colour)
        drawing.box(inset(label, 1 - by), colour, radius=by + 2)
    drawing.oval(GROUND.translated(0, 2), fill.darker(150), theme.INK_SOFT, 0.7)
    drawing.oval(GROUND, fill, theme.INK_SOFT, 0.7)
    return drawing


def _pieces(look: CityLook) -> Drawing:
    drawing, label = Drawing(), _label_place(look)
    for rect, post in zip(post_places(len(look.posts), look.level), look.posts, strict=True):
        drawing.post(rect, *post)
    if look.face is not None:
        _supply(drawing, look, look.face)
        _demands(drawing, look, look.face)
    drawing.box(label.translated(0.4, 1.2), theme.faded(theme.INK, 0.3), radius=3)
    drawing.box(label, _LABELS[look.level], theme.INK, 3, 0.8)
    accented = any(letter.isupper() and not letter.isascii() for letter in look.name)  # Ř needs headroom.
    headroom, size = (3.5, 13) if accented else (0.5, 14)
    ink = theme.INK if look.level == 1 else LIT
    drawing.text(label.adjusted(4, headroom, -4, 0), look.name, size, ink, CENTRE, bold=True, italic=look.coming)
    if look.port:
        drawing.art("port", square(label.left() - 5, label.center().y(), 17))
    if look.bonus:
        drawing.art("star", square(label.right() + 5, label.center().y() - 0.5, 19))
    for place, mark in enumerate(look.seals[:5]):
        seal(drawing, square(-56 if place % 2 else 57, 7 - 14 * (place // 2), 16), mark)
    if look.goal:
        goal_badge(drawing, square(BODY.left() + 2, BODY.top() - 16, 24))
    elif look.hinted:
        bulb(drawing, square(BODY.left() + 2, BODY.top() - 16, 24))
    return drawing


def _supply(drawing: Drawing, look: CityLook, face: Face) -> None:
    """Draws the cubes, or else the shadow of one. A last cube that can make a flawless upgrade shines."""
    places = cube_places(max(1, look.cubes))
    if look.flawless_from:
        drawing.art("rays", inset(places[0], -9))
    for place in places:
        drawing.cube(place, face.supply, 1 if look.cubes else 0.22)


def _demands(drawing: Drawing, look: CityLook, face: Face) -> None:
    """Draws the two spaces, and over the last free one an arrow, since the next delivery raises the city."""
    if look.rising:
        space = demand_place(face, look.free[0])
        arrow = square(space.center().x(), space.top() - 10, 25)
        if look.flawless_to:
            drawing.art("rays", inset(arrow, -8))
        drawing.art("rising", arrow)
    for good, post in zip(face.demands, look.filled, strict=True):
        space = demand_place(face, good)
        if post is not None:
            drawing.post(space, *post)
        elif good in look.free:
            drawing.art("demand", space, _AWAITING if good is look.awaited else LIT)
            drawing.art(good.word, square(space.center().x(), space.center().y() + 2.6, 16.5))


class CityItem(MapItem):
    def __init__(self, city: int, position: QPointF) -> None:
        super().__init__(_BOUNDS, Height.CITY, position=position)
        self.setZValue(Height.CITY - position.y() * _NORTH_ON_TOP)
        self.city = city
        self.look: CityLook | None = None
        self._ground = Drawing()
        self._built = 1.0
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)

    def show_look(self, look: CityLook) -> None:
        if look != self.look:
            self.look, self._ground, self.drawing = look, _ground(look), _pieces(look)
            self.setCursor(Qt.CursorShape.PointingHandCursor if look.lit else Qt.CursorShape.ArrowCursor)
            self.update()

    def build(self, share: float) -> None:
        """Shows the town at a share of its height."""
        self._built = share
        self.update()

    @qt_override
    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.addRect(BODY.adjusted(-4, -14, 4, 2))
        return path

    def draw(self, painter: QPainter) -> None:
        if (look := self.look) is None:
            return
        self._ground.paint(painter)
        town = _TOWNS[look.level]
        painter.save()
        painter.translate(0, town.bottom() * (1 - self._built))
        painter.scale(1, max(0.01, self._built))
        art.draw(painter, look.town, town)
        painter.restore()
        self.drawing.paint(painter)
        if look.dimmed:  # The item is painted into a cache of its own, so this covers only what it has drawn.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(self.bounds, theme.faded(theme.LAND, 0.55))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        if look.focused:
            draw_focus(painter, inset(BODY, -8))
