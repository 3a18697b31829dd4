"""Draws the posts on a player's board: a column for each round, from which one post leaves on every turn."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.pieces import inset, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from engine.pieces import ROUNDS

_WOOD = QColor("#c9a36b")
_SOCKET = theme.faded(theme.INK, 0.2)
_NUMERALS = ("I", "II", "III")
_NUMERAL = 11
_LEAST_FOR_NUMERALS = 70
_LEAST_FOR_A_LETTER = 13


def draw_posts(drawing: Drawing, showing: Showing, seat: int, area: QRectF) -> None:
    """Draws the columns. The spot `next post` is where this turn's post stands, or stood."""
    view, names = showing.view, showing.names
    turns, used = view.turns_per_round, ROUNDS * view.turns_per_round - view.turns_left(seat)
    leaving = used - (view.mid_turn and seat == view.mover)
    drawing.box(area, _WOOD, _WOOD.darker(150), 3, 0.8, shaded=True)
    inner = inset(area, 1.5)
    top = _NUMERAL * (area.height() >= _LEAST_FOR_NUMERALS)
    width, pitch = inner.width() / ROUNDS, (inner.height() - top) / turns
    side = min(width - 2, pitch)
    for group, numeral in enumerate(_NUMERALS):
        column = QRectF(inner.left() + width * group, inner.top(), width, inner.height())
        if group + 1 == view.round and not view.over:
            drawing.box(column, theme.faded(theme.PLATE, 0.8), None, 2)
        if top:
            drawing.text(QRectF(column.left(), column.top(), width, top), numeral, 10, theme.INK, CENTRE, bold=True)
        for place in range(turns):
            number = group * turns + place
            socket = square(column.center().x(), column.top() + top + pitch * (place + 0.5), side)
            if number < used:
                drawing.box(inset(socket, side * 0.24), _SOCKET, None, 1.5)
            else:
                drawing.post(socket, names.colours[seat], names.letters[seat] * (side >= _LEAST_FOR_A_LETTER))
            if number == leaving:
                drawing.part(Spot("next post", seat), socket)
    drawing.part(Spot("posts", seat), area)
