"""A drawing with its clickable parts. One piece of code lays out both, so they can't drift apart."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QPen, QPixmap, QPolygonF

from desktop.game.common.intents import Intent
from desktop.game.common.lights import Lights
from desktop.game.common.showing import Spot
from desktop.ui import art, theme
from desktop.ui.direction import END_ISOLATE, ISOLATE
from engine.pieces import Good

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight
GLOW = QColor("#ffc928")
LIT = QColor("#fffdf2")
_LEADING = 1.12
_NUMBER = re.compile(r"[-+–×:\s\d.,%]+")
_LEAST_FOR_NUMBERS = 5
"""A number that is cut short is another number, so it may get much smaller than a word."""


@dataclass(frozen=True)
class Part:
    """An area with a description, whose first line is its name. One with an intent is a button."""

    spot: Spot
    rect: QRectF
    lines: Sequence[str]
    intent: Intent | None = None
    lit: bool = False
    """Whether it answers the present question."""
    stop: bool = False
    """Whether Tab stops here."""
    lights: Lights | None = None
    """The cities that light up while it is pointed at."""
    exact: bool = False
    """Whether its button ends at its edge, since the next one begins there."""


@lru_cache(maxsize=256)
def _font(size: int, bold: bool, italic: bool) -> QFont:
    return theme.font(size, bold=bold, italic=italic)


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, bold: bool = False, italic: bool = False) -> float:
    return QFontMetricsF(_font(size, bold, italic)).horizontalAdvance(text)


@lru_cache(maxsize=2048)
def _fit(
    text: str, width: float, rows: float, sizes: range, bold: bool, italic: bool
) -> tuple[int, tuple[str, ...], bool]:
    """Returns the largest size at which a text fits, its lines, and whether it was cut. `rows` is a height, or 0."""
    if width <= 0:
        return sizes[0], ("",), bool(text)
    for size in sizes:
        most = max(1, int(rows / (size * _LEADING)))
        lines = [""]
        for word in text.split(" "):
            longer = f"{lines[-1]} {word}".lstrip()
            if lines[-1] and len(lines) < most and text_width(longer, size, bold, italic) > width:
                lines.append(word)
            else:
                lines[-1] = longer
        if all(text_width(line, size, bold, italic) <= width for line in lines):
            return size, _isolates_closed(lines), False
    metrics = QFontMetricsF(_font(size, bold, italic))
    shortened = [metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in _isolates_closed(lines)]
    return size, tuple(shortened), True


def text_height(text: str, width: float, size: int, bold: bool = False) -> float:
    """Returns the height in which a text wraps without being made smaller."""
    return len(_fit(text, width, 1e6, range(size, size - 1, -1), bold, False)[1]) * size * _LEADING + 0.01


def _isolates_closed(lines: Sequence[str]) -> tuple[str, ...]:
    """Each line is drawn alone, so a name that is wrapped must be isolated on both."""
    closed, unclosed = [], 0
    for line in lines:
        line = ISOLATE * unclosed + line
        unclosed = line.count(ISOLATE) - line.count(END_ISOLATE)
        closed.append(line + END_ISOLATE * unclosed)
    return tuple(closed)


class Drawing:
    def __init__(self, width: float = 0, height: float = 0) -> None:
        self.width = width
        self.height = height
        self.strokes: list[tuple[Callable[..., None], tuple[Any, ...]]] = []
        self.parts: list[Part] = []
        self.cut: list[str] = []
        """The texts that did not fit, and end in an ellipsis."""
        self.bands: dict[tuple[float, float], Drawing] = {}
        """If it is made of bands, each by its top and its bottom."""

    def band(self, top: float, bottom: float, content: "Drawing") -> None:
        """Adds a drawing that stays between two heights, and so can be painted anew without the other bands."""
        self.bands[top, bottom] = content
        self.strokes += content.strokes
        self.parts += content.parts
        self.cut += content.cut

    def retouch(self, picture: QPixmap, scale: float, before: "Drawing") -> None:
        """Turns the picture of a drawing with the same bands into one of this drawing."""
        for (top, bottom), content in self.bands.items():
            if content.strokes != before.bands[top, bottom].strokes:
                with QPainter(picture) as painter:
                    painter.scale(scale, scale)
                    area = QRectF(0, top, self.width, bottom - top)
                    painter.setClipRect(area)
                    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
                    painter.fillRect(area, Qt.GlobalColor.black)
                    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                    content.paint(painter)

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        for stroke, arguments in self.strokes:
            stroke(painter, *arguments)

    def picture(self, pixels: QSize, scale: float, ratio: float, ground: QColor) -> QPixmap:
        """Returns it painted at a scale, for a screen with this ratio of device pixels."""
        picture = QPixmap(pixels)
        picture.setDevicePixelRatio(ratio)
        picture.fill(ground)
        with QPainter(picture) as painter:
            painter.scale(scale, scale)
            self.paint(painter)
        return picture

    def part(
        self,
        spot: Spot,
        rect: QRectF,
        lines: Sequence[str] = (),
        intent: Intent | None = None,
        *,
        lit: bool = False,
        stop: bool = False,
        lights: Lights | None = None,
        exact: bool = False,
    ) -> None:
        self.parts.append(Part(spot, QRectF(rect), lines, intent, lit, stop or lit, lights, exact))

    def box(
        self,
        rect: QRectF,
        fill: QColor | None,
        line: QColor | None = None,
        radius: float = 5,
        width: float = 1,
        *,
        shaded: bool = False,
    ) -> None:
        self.strokes.append((_box, (QRectF(rect), fill, line, radius, width, shaded)))

    def oval(self, rect: QRectF, fill: QColor | None, line: QColor | None = None, width: float = 1) -> None:
        self.strokes.append((_oval, (QRectF(rect), fill, line, width)))

    def plate(self, rect: QRectF, fill: QColor = theme.PLATE, radius: float = 5) -> None:
        """Draws a card that lies on the table."""
        self.box(rect.translated(0, 1.2), theme.faded(theme.INK, 0.16), None, radius)
        self.box(rect, fill, theme.LINE, radius)

    def glow(self, rect: QRectF, radius: float = 5, reach: float = 5) -> None:
        """Draws the light behind something that can be chosen."""
        for share, opacity in ((1, 0.3), (0.75, 0.5), (0.5, 1)):
            by = reach * share
            self.box(rect.adjusted(-by, -by, by, by), theme.faded(GLOW, opacity), None, radius + by)

    def line(self, points: Sequence[tuple[float, float]], colour: QColor, width: float = 1) -> None:
        self.strokes.append((_line, (tuple(points), colour, width)))

    def area(self, points: Sequence[tuple[float, float]], colour: QColor) -> None:
        self.strokes.append((_area, (tuple(points), colour)))

    def art(self, name: str, rect: QRectF, tint: QColor = theme.INK, opacity: float = 1) -> None:
        self.strokes.append((_art, (name, QRectF(rect), tint, opacity)))

    def cube(self, rect: QRectF, good: Good, opacity: float = 1) -> None:
        self.art(f"cube-{good.word}", rect, opacity=opacity)

    def post(self, rect: QRectF, colour: QColor, letter: str = "") -> None:
        self.strokes.append((art.draw_post, (QRectF(rect), colour, letter)))

    def text(
        self,
        rect: QRectF,
        text: str,
        size: int,
        colour: QColor = theme.INK,
        align: Qt.AlignmentFlag = LEFT,
        *,
        bold: bool = False,
        italic: bool = False,
        wrap: bool = False,
        upright: bool = True,
    ) -> float:
        """Draws plain text in the middle of a rectangle's height, made smaller if need be. Returns its width."""
        if not upright:
            rect = rect.transposed().translated(rect.center() - rect.transposed().center())
        size = max(1, size)
        least = _LEAST_FOR_NUMBERS if _NUMBER.fullmatch(text) else max(8, round(size * 0.75))
        sizes = range(size, min(size, least) - 1, -1)
        size, lines, cut = _fit(text, rect.width(), rect.height() if wrap else 0, sizes, bold, italic)
        if cut:
            self.cut.append(text)
        self.strokes.append((_text, (QRectF(rect), lines, (size, bold, italic), colour, align, upright)))
        return max(text_width(line, size, bold, italic) for line in lines)


def _box(
    painter: QPainter, rect: QRectF, fill: QColor | None, line: QColor | None, radius: float, width: float, shaded: bool
) -> None:
    brush = QBrush() if fill is None else QBrush(fill)
    if fill is not None and shaded:
        gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        gradient.setStops([(0, fill.lighter(112)), (1, fill.darker(104))])
        brush = QBrush(gradient)
    painter.setBrush(brush)
    painter.setPen(QPen(Qt.PenStyle.NoPen) if line is None else QPen(line, width))
    painter.drawRoundedRect(rect, radius, radius)


def _oval(painter: QPainter, rect: QRectF, fill: QColor | None, line: QColor | None, width: float) -> None:
    painter.setBrush(QBrush() if fill is None else QBrush(fill))
    painter.setPen(QPen(Qt.PenStyle.NoPen) if line is None else QPen(line, width))
    painter.drawEllipse(rect)


def _line(painter: QPainter, points: Sequence[tuple[float, float]], colour: QColor, width: float) -> None:
    painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(QPolygonF([QPointF(*point) for point in points]))


def _area(painter: QPainter, points: Sequence[tuple[float, float]], colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([QPointF(*point) for point in points]))


def _art(painter: QPainter, name: str, rect: QRectF, tint: QColor, opacity: float) -> None:
    before = painter.opacity()
    painter.setOpacity(before * opacity)
    art.draw(painter, name, rect, tint)
    painter.setOpacity(before)


def _text(
    painter: QPainter,
    rect: QRectF,
    lines: Sequence[str],
    style: tuple[int, bool, bool],
    colour: QColor,
    align: Qt.AlignmentFlag,
    upright: bool,
) -> None:
    painter.save()
    painter.translate(rect.center())
    if not upright:
        painter.rotate(-90)
    painter.setFont(_font(*style))
    painter.setPen(colour)
    size = style[0]
    for row, line in enumerate(lines):
        spare = rect.width() - text_width(line, *style)
        x = -rect.width() / 2 + (0 if align == LEFT else spare / 2 if align == CENTRE else spare)
        painter.drawText(QPointF(x, (row - (len(lines) - 1) / 2) * size * _LEADING + size * 0.33), line)
    painter.restore()
