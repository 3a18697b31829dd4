"""The tokens that a step of the count lays on the cities that pay."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from desktop.game.board.items import Height, MapItem
from desktop.game.board.view import BoardView
from desktop.game.common.drawing import CENTRE, LIT
from desktop.game.common.pieces import MISSION_PAPER, inset, post
from desktop.ui import theme
from desktop.wording.names import Names
from engine.ending.count import CountStep
from engine.pieces import members

_WIDTH = 74
_HEIGHT = 38
_ABREAST = 3


def step_tokens(board: BoardView, step: CountStep, names: Names) -> Iterator[MapItem]:
    """Yields an item for each city: its players' posts with their points, or with the mission that counts it."""
    for city in members(step.cities):
        awards = [award for award in step.awards if award.city in (city, None)]
        item = MapItem(QRectF(), Height.VEHICLE, position=board.cities[city].pos())
        for place, award in enumerate(awards):
            row, column = divmod(place, _ABREAST)
            left = (_WIDTH + 3) * (column - min(_ABREAST, len(awards) - _ABREAST * row) / 2)
            token = QRectF(left, -_HEIGHT - 14 - (_HEIGHT + 3) * row, _WIDTH, _HEIGHT)
            item.drawing.box(token.translated(0, 3), theme.faded(theme.INK, 0.35), None, _HEIGHT / 2)
            fill = LIT if step.mission is None else MISSION_PAPER
            item.drawing.box(token, fill, names.colours[award.seat].darker(115), _HEIGHT / 2, 3)
            post(item.drawing, QRectF(token.left() + 9, token.top() + 6, 21, 24), names, award.seat)
            if step.mission is None:
                item.drawing.text(token.adjusted(30, 0, -6, 0), f"+{award.points}", 24, align=CENTRE, bold=True)
            else:
                item.drawing.art("mission", token.adjusted(32, 4, -8, -4))
            item.bounds |= inset(token, -5)
        yield item
