"""Draws a city's plate: its town and posts on top, then its name, what it supplies and what it wants."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from desktop.game.board.items import Height, MapItem
from desktop.game.common.coach_marks import goal_badge
from desktop.game.common.drawing import CENTRE, LIT, Drawing
from desktop.game.common.panel import draw_focus
from desktop.game.common.pieces import bulb, inset, seal, square
from desktop.game.common.showing import Showing
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.ui.overrides import qt_override
from desktop.wording.names import points_name
from engine.actions import TakeCity
from engine.pieces import Face, Good

tr = translator("City")

BODY = QRectF(-51, -19, 102, 49)
_BOUNDS = QRectF(-63, -46, 126, 88)
_GOODS_ROW = BODY.top() + 37.6
_POST = 14.6
_SUPPLY = QColor("#ead9ae")
_GOLD = QColor("#f6dd92")
_NUMERALS = ("I", "II", "III")
_BANDS = (theme.PLATE, QColor("#4d6a70"), QColor("#7a5712"))


@dataclass(frozen=True)
class CityLook:
    name: str
    level: int
    face: Face | None
    cubes: int
    free: tuple[Good, ...]
    posts: tuple[tuple[QColor, str], ...]
    port: bool
    bonus: bool
    seals: tuple[str, ...]
    captions: tuple[str, str]
    lit: bool = False
    chosen: QColor | None = None
    dimmed: bool = False
    hinted: bool = False
    goal: bool = False
    """Whether the planner is asked about it."""
    coming: bool = False
    """Whether the face is the one to come."""
    hovered: bool = False
    focused: bool = False
    tagged: bool = False
    """Whether a tag hangs under it, which the seals keep clear of."""


def city_look(showing: Showing, city: int, peek: bool) -> CityLook:
    view, names, selection = showing.view, showing.names, showing.selection
    chosen = city in ((selection.origin, selection.destination) if showing.asked is None else (showing.asked,))
    lit = city in showing.lit_cities
    dimmed = selection.origin is not None and not lit and not chosen and showing.advised is None
    if showing.asked is not None:
        dimmed = not chosen and not lit and not any(city in one[:2] for one in showing.mapped_connections)
    elif showing.inquiry is not None and showing.inquiry.turns:
        dimmed = not any(city in turn.cities for turn in showing.inquiry.turns) and city != showing.inquiry.city
    elif showing.unconfirmed is not None:
        chosen |= TakeCity(view.board.cities[city]) in showing.unconfirmed.forecast.actions
    goal = showing.inquiry is not None and city == showing.inquiry.city
    face = view.face(city)
    captions = tr("supplies"), tr("wants")
    if face is None:
        captions = tr("each post"), points_name(view.board.level3_post)
    look = CityLook(
        name=names.city(city),
        level=view.levels[city],
        face=face,
        cubes=view.cubes[city],
        free=tuple(view.free_demands(city)),
        posts=tuple(
            (names.colours[seat], names.letters[seat])
            for seat, posts in enumerate(view.posts)
            for _ in range(posts.count(city))
        ),
        port=view.board.is_port(city),
        bonus=city in view.display or city in view.city_cards[showing.followed],
        seals=tuple(mark for one, mark in showing.seals.items() if view.board.missions[one].cities >> city & 1),
        captions=captions,
        lit=lit and selection.destination is None,
        chosen=(showing.colour if chosen and showing.asked is None else theme.ACCENT) if chosen or goal else None,
        dimmed=dimmed,
        hinted=getattr(showing.hint, "city", None) == view.board.cities[city],
        goal=goal,
    )
    if peek and look.level == 1:
        coming = view.tiles[city][1]
        return replace(look, level=2, face=coming, cubes=coming.cubes, free=coming.demands, coming=True)
    return replace(look, dimmed=True) if peek else look


def _compose(look: CityLook) -> Drawing:
    drawing = Drawing()
    if look.chosen:
        drawing.box(inset(BODY, -9), theme.faded(theme.PLATE, 0.9), radius=13)
        drawing.box(inset(BODY, -7), look.chosen, theme.INK, 11)
    elif look.lit:
        drawing.glow(BODY, 5, 10 if look.hovered else 8)
    left, height = (-62, -56, -52)[look.level - 1], (25, 26, 27)[look.level - 1]
    drawing.art(f"town-{look.level}", QRectF(left, BODY.top() - height + 2, height * 2.4, height))
    for rect, (colour, letter) in zip(post_places(len(look.posts)), look.posts, strict=True):
        drawing.post(rect, colour, letter)
    drawing.box(BODY.translated(0.6, 1.8), theme.faded(theme.INK, 0.3), radius=5)
    drawing.box(BODY, _GOLD if look.face is None else LIT if look.lit or look.chosen else theme.PLATE, radius=5)
    band = QRectF(BODY.left(), BODY.top(), BODY.width(), 18)
    if look.level > 1:
        drawing.box(band, _BANDS[look.level - 1], radius=5)
        drawing.box(band.adjusted(0, 8, 0, 0), _BANDS[look.level - 1], radius=0)
    ink = theme.INK if look.level == 1 else LIT
    accented = any(letter.isupper() and not letter.isascii() for letter in look.name)  # Ř needs headroom.
    headroom, size = (4.5, 14) if accented else (0.5, 15)
    drawing.text(band.adjusted(9, headroom, -9, 0), look.name, size, ink, CENTRE, bold=True, italic=look.coming)
    if look.face is None:
        lower = BODY.adjusted(0, 18, 0, 0)
        drawing.text(QRectF(lower.left() + 3, lower.top(), 32, 31), _NUMERALS[2], 19, _BANDS[2], CENTRE, bold=True)
        drawing.text(QRectF(-17, lower.top() + 3, 65, 11), look.captions[0], 11, theme.INK, CENTRE)
        drawing.text(QRectF(-17, lower.top() + 14, 65, 14), look.captions[1], 14, theme.INK, CENTRE, bold=True)
    else:
        _trade(drawing, look, look.face)
    drawing.box(BODY, None, theme.INK if look.lit else theme.INK_SOFT, 5, 2 if look.lit else 1)
    if look.dimmed:
        drawing.box(inset(BODY, -0.6), theme.faded(theme.LAND, 0.42), radius=5)
    _badges(drawing, look)
    return drawing


def post_places(count: int) -> list[QRectF]:
    """Returns the posts' places, side by side from the right. They get smaller when the plate is too narrow."""
    width = min(_POST, (BODY.width() - 10) / max(1, count))
    height, right = 17 * width / _POST, BODY.right() - 7
    return [QRectF(right - width * (count - place), BODY.top() + 1 - height, width, height) for place in range(count)]


def _socket(demand: int | None) -> QRectF:
    """Returns the place of a demand's good, or for None that of the supply."""
    return square(BODY.left() + (16 if demand is None else 62 + 24 * demand), _GOODS_ROW, 20)


def good_places(look: CityLook | None) -> list[tuple[Good, QRectF]]:
    """Returns the goods that a plate still offers or asks for, each with its place."""
    if look is None or look.face is None:
        return []
    wanted = [(good, _socket(place)) for place, good in enumerate(look.face.demands) if good in look.free]
    return [(look.face.supply, _socket(None))] * bool(look.cubes) + wanted


def _trade(drawing: Drawing, look: CityLook, face: Face) -> None:
    top = BODY.top() + 18
    supply = QRectF(BODY.left(), top, 46, BODY.bottom() - top)
    drawing.box(supply, _SUPPLY, radius=5)
    drawing.box(supply.adjusted(8, 0, 0, 0), _SUPPLY, radius=0)
    drawing.box(supply.adjusted(0, 0, 0, -8), _SUPPLY, radius=0)
    drawing.line([(BODY.left() + 1, top), (BODY.right() - 1, top)], theme.LINE, 0.7)
    drawing.text(QRectF(supply.left() + 1, top, 44, 9), look.captions[0], 9, theme.INK_SOFT, CENTRE, bold=True)
    drawing.text(QRectF(supply.right() + 1, top, 54, 9), look.captions[1], 9, theme.INK_SOFT, CENTRE, bold=True)
    y = _GOODS_ROW
    drawing.art(face.supply.word, _socket(None), opacity=1 if look.cubes else 0.3)
    ink = theme.INK if look.cubes else theme.INK_FAINT
    drawing.text(square(supply.left() + 35, y, 16), str(look.cubes), 18, ink, CENTRE, bold=True)
    for place, good in enumerate(face.demands):
        socket = _socket(place)
        if good in look.free:
            drawing.art(good.word, inset(socket, 0.5))
        else:
            drawing.box(inset(socket, 2), theme.PAPER_DARK, theme.LINE, 8, 0.7)
            drawing.art("check", inset(socket, 5), theme.INK_SOFT)


def _badges(drawing: Drawing, look: CityLook) -> None:
    if look.level == 2:
        tab = QRectF(-13, BODY.bottom() - 4, 16, 11)
        drawing.box(tab, _BANDS[1], theme.PLATE, 3, 0.8)
        drawing.text(tab, _NUMERALS[1], 10, LIT, CENTRE, bold=True)
    if look.port:
        drawing.art("port", square(BODY.left() - 1, BODY.top() + 8, 19))
    if look.bonus:
        drawing.art("star", square(BODY.right(), BODY.top() + 7, 20))
    for place, mark in enumerate(look.seals[:5]):
        x, y = ((BODY.right() + 2, BODY.bottom() - 2), (BODY.left() - 2, BODY.bottom() - 2))[place % 2]
        if look.tagged:
            seal(drawing, square(x + (-2 if place % 2 else 2), y - 9 - 13 * (place // 2), 17), mark)
        else:
            seal(drawing, square(x + (place // 2) * (15 if place % 2 else -15), y + 5 * (place > 1), 17), mark)
    if look.goal:
        goal_badge(drawing, square(BODY.left() + 2, BODY.top() - 10, 24))
    elif look.hinted:
        bulb(drawing, square(BODY.left() + 2, BODY.top() - 10, 24))


class CityItem(MapItem):
    def __init__(self, city: int, position: QPointF) -> None:
        super().__init__(_BOUNDS, Height.CITY, position=position)
        self.city = city
        self.look: CityLook | None = None
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)

    def show_look(self, look: CityLook) -> None:
        if look != self.look:
            self.look, self.drawing, chosen = look, _compose(look), look.focused or look.chosen
            self.setZValue(Height.CHOSEN_CITY if chosen else Height.LIT_CITY if look.lit else Height.CITY)
            self.setCursor(Qt.CursorShape.PointingHandCursor if look.lit else Qt.CursorShape.ArrowCursor)
            self.update()

    def turn_over(self, width: float, lift: float) -> None:
        """Shows the plate part of the way through a flip."""
        self.setTransform(QTransform.fromScale(max(0.02, width) * lift, lift))

    @qt_override
    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.addRect(BODY.adjusted(-4, -14, 4, 2))
        return path

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        if self.look is not None and self.look.focused:
            draw_focus(painter, inset(BODY, -8))
