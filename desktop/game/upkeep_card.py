"""The card that opens a round, and the notes that say why each post comes to its place on the order track."""

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing, text_width
from desktop.game.common.pieces import post
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.names import Names
from desktop.wording.upkeep import placing_reason
from engine.lookahead.upkeep import Placing

tr = translator("Moves")
_WIDEST_REASON = 350


def round_card(number: int) -> Drawing:
    drawing = Drawing(360, 104)
    drawing.box(QRectF(2, 2, 356, 100), theme.NIGHT, theme.BRASS, 8, 3)
    drawing.text(QRectF(20, 14, 320, 54), tr("Round {round}").format(round=number), 42, theme.PLATE, CENTRE, bold=True)
    drawing.art("flourish", QRectF(60, 72, 240, 16), theme.BRASS)
    return drawing


def placing_note(placing: Placing, names: Names) -> Drawing:
    reason = placing_reason(placing)
    width = min(_WIDEST_REASON, text_width(reason, 17) + 2)
    drawing = Drawing(width + 58, 46)
    drawing.box(QRectF(1, 1, drawing.width - 2, 44), theme.NIGHT, theme.BRASS, 8, 2)
    post(drawing, QRectF(10, 8, 27, 30), names, placing.seat)
    drawing.text(QRectF(45, 3, width, 40), reason, 17, theme.PLATE, wrap=True)
    return drawing
