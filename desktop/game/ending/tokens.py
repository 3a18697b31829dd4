"""What the count lays on the map: a spotlight and tokens on the cities that pay, and at last the winner's crowns."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from desktop.game.board.items import Height, MapItem
from desktop.game.board.view import BoardView
from desktop.game.common.drawing import CENTRE, LIT
from desktop.game.common.pieces import MISSION_PAPER, inset, post, square
from desktop.ui import theme
from desktop.wording.names import Names
from engine.ending.count import CountStep
from engine.pieces import members

_WIDTH = 78
_HEIGHT = 40
_ABREAST = 3
_ABOVE = QPointF(0, -22)
"""Where the foot of a token stands, from the middle of its city."""
_BEAMS = (78, 88)
"""The radii of the light round a city. Between the two it is half dark."""


class Spotlight(MapItem):
    """Dims the map, apart from the cities that it is turned on."""

    def __init__(self, board: BoardView) -> None:
        super().__init__(board.sceneRect(), Height.PIN)
        self._board, self._cities = board, -1
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)
        self.turn_on(0)

    def turn_on(self, cities: int) -> None:
        if cities != self._cities:
            self._cities, self._shades = cities, [self._shade(cities, radius) for radius in _BEAMS]
            self.update()

    def _shade(self, cities: int, radius: float) -> QPainterPath:
        shade = QPainterPath()
        for city in members(cities):
            beam = QPainterPath()
            beam.addEllipse(self._board.cities[city].pos() + _ABOVE / 2, radius, radius * 0.85)
            shade |= beam
        shade.addRect(self.bounds)
        return shade

    def draw(self, painter: QPainter) -> None:
        for shade in self._shades:
            painter.fillPath(shade, theme.faded(theme.NIGHT, 0.2))


def step_tokens(board: BoardView, step: CountStep, names: Names) -> Iterator[MapItem]:
    """Yields an item for each city: its players' posts with their points, or with the mission that counts it."""
    for city in members(step.cities):
        awards = [award for award in step.awards if award.city in (city, None)]
        item = MapItem(QRectF(), Height.VEHICLE, position=board.cities[city].pos() + _ABOVE)
        for place, award in enumerate(awards):
            row, column = divmod(place, _ABREAST)
            left = (_WIDTH + 3) * (column - min(_ABREAST, len(awards) - _ABREAST * row) / 2)
            token = QRectF(left, -_HEIGHT + (_HEIGHT + 46) * row, _WIDTH, _HEIGHT)  # A second row lies under the city.
            item.drawing.box(token.translated(0, 3), theme.faded(theme.INK, 0.35), None, _HEIGHT / 2)
            fill = LIT if step.mission is None else MISSION_PAPER
            item.drawing.box(token, fill, names.colours[award.seat].darker(115), _HEIGHT / 2, 3)
            post(item.drawing, QRectF(token.left() + 9, token.top() + 7, 22, 25), names, award.seat)
            if step.mission is None:
                item.drawing.text(token.adjusted(31, 0, -6, 0), f"+{award.points}", 25, align=CENTRE, bold=True)
            else:
                item.drawing.art("mission", token.adjusted(33, 4, -8, -4))
            item.bounds |= inset(token, -5)
        yield item


def crowns(board: BoardView, cities: int) -> Iterator[MapItem]:
    """Yields a crown for each of these cities, from west to east."""
    for city in sorted((board.cities[one] for one in members(cities)), key=lambda city: city.x()):
        medal = square(0, -26, 52)
        item = MapItem(inset(medal, -3), Height.VEHICLE, position=city.pos() + _ABOVE)
        item.drawing.box(medal, theme.NIGHT, theme.BRASS, 26, 3)
        item.drawing.art("crown", inset(medal, 8))
        yield item
