"""The kinds of figure in the rulebook."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

from PySide6.QtCore import QLineF, QMargins, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QWidget

from desktop.game.common.drawing import Drawing
from desktop.game.common.pieces import space, square
from desktop.game.common.showing import Spot
from desktop.game.screen import GameScreen
from desktop.ui import art, language, theme
from desktop.ui.atlas import atlas_for
from desktop.ui.layouts import STRETCH, hbox
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import Picture, label, paragraph
from engine import Edition, Game
from engine.formats.edition import space_of

_ROUTE_HEIGHT = 56
_CHART_HEIGHT = 220
_SPACE_HEIGHT = 42
_WIDEST_CUTOUT = 320  # A wider one may be shrunk to its page.


def figure_panel() -> tuple[QWidget, QGridLayout]:
    panel = QFrame()
    panel.setProperty("role", "figure")
    grid = QGridLayout(panel)
    grid.setContentsMargins(14, 12, 14, 12)
    grid.setHorizontalSpacing(16)
    return panel, grid


def _pictures(names: str, height: int) -> QHBoxLayout:
    """Returns a row of the pictures whose names are given with spaces between."""
    pictures = []
    for name in names.split():
        shape = art.natural_size(name)
        tint = theme.PLAYER_COLOURS["blue"] if name == "post" else theme.INK
        pictures.append(Picture(name, round(height * shape.width() / shape.height()), height, tint))
    return hbox(STRETCH, *pictures, STRETCH, spacing=3)


def captioned(*cells: tuple[QHBoxLayout, str], above: QWidget | None = None) -> QWidget:
    """Returns a row of figures of equal width, each over its caption."""
    panel, grid = figure_panel()
    if above is not None:
        grid.addWidget(above, 0, 0, 1, len(cells))
    for column, (figure, text) in enumerate(cells):
        caption = paragraph(text, rich=True)
        caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        caption.setMinimumWidth(80)
        grid.addLayout(figure, 1, column)
        grid.addWidget(caption, 2, column)
        grid.setColumnStretch(column, 1)
    return panel


def gallery(height: int, *cells: tuple[str, str], above: QWidget | None = None) -> QWidget:
    """Returns a row of the game's pictures, each over its caption."""
    return captioned(*((_pictures(names, height), text) for names, text in cells), above=above)


def beside(*rows: tuple[QWidget, QWidget]) -> QWidget:
    """Returns a column of things, each beside the text that explains it."""
    panel, grid = figure_panel()
    for row, (thing, text) in enumerate(rows):
        grid.addWidget(thing, row, 0)
        grid.addWidget(text, row, 1)
    grid.setColumnStretch(1, 1)
    return panel


def legend(*rows: tuple[str, str]) -> QWidget:
    """Returns a column of the game's pictures, each beside its meaning."""
    return beside(*((Picture(name, 52, 36), paragraph(text, 17, rich=True)) for name, text in rows))


def table(headings: Sequence[str], *rows: tuple[str, Sequence[int]]) -> QWidget:
    """Returns named rows of numbers, with a heading over each column."""
    panel, grid = figure_panel()
    for column, heading in enumerate(headings, 1):
        grid.addWidget(label(heading, 17, bold=True), 0, column, Qt.AlignmentFlag.AlignCenter)
    for row, (name, numbers) in enumerate(rows, 1):
        grid.addWidget(paragraph(name, 17), row, 0)
        for column, number in enumerate(numbers, 1):
            grid.addWidget(label(str(number), 17), row, column, Qt.AlignmentFlag.AlignCenter)
    grid.setColumnStretch(0, 2)
    for column in range(len(headings)):
        grid.setColumnStretch(column + 1, 1)
    return panel


class Painted(QWidget):
    """A figure of a fixed height, which a function paints into its area."""

    def __init__(self, height: int, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._paint = paint
        self.setFixedHeight(height)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter, QRectF(self.rect()))


def spaces(*cells: tuple[Sequence[int | str], str]) -> QWidget:
    """Returns a key to the tracks: groups of spaces, named as in an edition, each over its caption."""
    return captioned(*((hbox(Painted(_SPACE_HEIGHT, partial(_paint_spaces, words))), text) for words, text in cells))


def _paint_spaces(words: Sequence[int | str], painter: QPainter, area: QRectF) -> None:
    drawing, pitch = Drawing(), min(area.height(), area.width() / len(words))
    for place, word in enumerate(words):
        x = area.center().x() + pitch * (place - (len(words) - 1) / 2)
        space(drawing, square(x, area.center().y(), pitch - 3), space_of(word))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    drawing.paint(painter)


def chart(edition: Edition) -> QWidget:
    """Returns a whole map in small: its land, links, towns and ports."""
    return Painted(_CHART_HEIGHT, partial(_paint_chart, edition))


def _paint_chart(edition: Edition, painter: QPainter, area: QRectF) -> None:
    atlas = atlas_for(edition)
    whole, places = atlas.rect, atlas.positions
    scale = min(area.width() / whole.width(), area.height() / whole.height())
    frame = QRectF(QPointF(), whole.size() * scale)
    frame.moveCenter(area.center())
    painter.setClipRect(frame)
    painter.translate(frame.topLeft())
    painter.scale(scale, scale)
    painter.translate(-whole.topLeft())
    atlas.paint(painter, whole, language.current())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.INK_SOFT, 5))
    painter.drawLines([QLineF(places[one], places[other]) for one, other in edition.board.links])
    painter.setBrush(theme.PLATE)
    for city, place in zip(edition.cities, places, strict=True):
        painter.drawEllipse(place, 11, 11)
        if city.port:
            art.draw(painter, "port", QRectF(-23, -23, 46, 46).translated(place))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(whole)


def route(*sailed: bool) -> QWidget:
    """Returns a chain of towns, given whether each leg is sailed."""
    return Painted(_ROUTE_HEIGHT, partial(_paint_route, sailed))


def _paint_route(legs: Sequence[bool], painter: QPainter, area: QRectF) -> None:
    zoom = area.height() / _ROUTE_HEIGHT
    stride = (area.width() / zoom - 100) / len(legs)
    stops = [QPointF(50 + stride * index, 42) for index in range(len(legs) + 1)]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(zoom, zoom)
    for start, end, sailed in zip(stops, stops[1:], legs, strict=False):
        if not sailed:
            painter.setPen(QPen(theme.INK_SOFT, 5))
            painter.drawLine(start, end)
        painter.setPen(QPen(theme.SEA_INK if sailed else theme.PLATE, 2.4, Qt.PenStyle.DashLine))
        painter.drawLine(start, end)
        if sailed:
            art.draw(painter, "ship", QRectF(-28, -34, 56, 40).translated((start + end) / 2))
    for index, stop in enumerate(stops):
        town = "town-2" if stop in (stops[0], stops[-1]) else "town-1"
        art.draw(painter, town, QRectF(-50, -38, 100, 46).translated(stop))
        if any(legs[max(0, index - 1) : index + 1]):
            art.draw(painter, "port", QRectF(-10, -40, 20, 20).translated(stop))


class Cutout(QWidget):
    """A part of the real screen, as it shows a game."""

    def __init__(self, game: Game, spots: Sequence[Spot], margin: int, zoom: float) -> None:
        super().__init__()
        self.game, self._spots, self._margin, self._zoom = game, spots, margin, zoom
        self._picture = QPixmap()

    def take(self, zoom: float) -> None:
        """Takes the picture from an enlarged screen, so that it is never stretched. Other cities are left off."""
        zoom *= self._zoom
        cities = {spot.key for spot in self._spots if spot.part == "city"}
        screen = GameScreen(None)
        screen.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        screen.widgets.pin_scale(1 if cities else zoom)
        screen.show()
        screen.open(self.game)
        screen.grab(QRect(0, 0, 1, 1))  # Settles the layout.
        board = screen.widgets.board
        if cities:
            for item, city in zip(board.cities, screen.controller.view.board.cities, strict=True):
                item.setVisible(city in cities)
            board.zoom_by(zoom / board.zoom, QPointF(self._area(screen).center() - board.pos()))
        margin = round(self._margin * zoom)
        self._picture = screen.grab(self._area(screen).marginsAdded(QMargins(margin, margin, margin, margin)))
        screen.close_game()
        screen.close()
        screen.deleteLater()
        size = self._picture.deviceIndependentSize().toSize()
        self.setFixedHeight(size.height() + 2)
        self.setMinimumWidth(min(size.width() + 4, round(_WIDEST_CUTOUT * zoom / self._zoom)))

    def _area(self, screen: GameScreen) -> QRect:
        return reduce(QRect.united, map(screen.locate, self._spots))

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._picture.deviceIndependentSize().toSize()
        size *= min(1, (self.width() - 4) / max(1, size.width()))
        area = QRect(QPoint((self.width() - size.width()) // 2, (self.height() - size.height()) // 2), size)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(area, self._picture)
            painter.setPen(theme.INK_FAINT)
            painter.drawRect(area.adjusted(-1, -1, 0, 0))
