"""The card that opens a round: its order, the reason for each place, and the card that the place gives."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.pieces import post
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.names import Names
from desktop.wording.upkeep import placing_card, placing_reason
from engine.lookahead.upkeep import Placing

tr = translator("Moves")
_ROW = 52


def round_card(number: int, placings: Sequence[Placing], names: Names) -> Drawing:
    """Returns the card. The first round has no upkeep, and so no placings."""
    width = 560 if placings else 360
    drawing = Drawing(width, 104 + _ROW * len(placings) + 4 * bool(placings))
    drawing.box(QRectF(2, 2, width - 4, drawing.height - 4), theme.NIGHT, theme.BRASS, 8, 3)
    title = tr("Round {round}").format(round=number)
    drawing.text(QRectF(20, 14, width - 40, 54), title, 42, theme.PLATE, CENTRE, bold=True)
    drawing.art("flourish", QRectF(width / 2 - 120, 72, 240, 16), theme.BRASS)
    for place, placing in enumerate(placings):
        row = QRectF(14, 98 + _ROW * place, width - 28, _ROW - 5)
        drawing.box(row, theme.PLATE, radius=5)
        drawing.text(QRectF(row.left() + 4, row.top(), 28, row.height()), f"{place + 1}.", 22, align=CENTRE, bold=True)
        post(drawing, QRectF(row.left() + 34, row.top() + 8, 27, 31), names, placing.seat)
        words = QRectF(row.left() + 70, row.top() + 2, row.width() - 196, 19)
        drawing.text(words, names.players[placing.seat], 17, bold=True)
        reason = placing_reason(placing, last=placing is placings[-1])
        drawing.text(words.translated(0, 18).adjusted(0, 0, 0, 7), reason, 15, wrap=True)
        card = QRectF(row.right() - 34, row.top() + 4, 28, 39)
        drawing.art("card-blank" if placing.card is None else f"card-{placing.card.word}", card)
        gift = QRectF(words.right() + 4, row.top(), card.left() - words.right() - 8, row.height())
        drawing.text(gift, placing_card(placing), 14, theme.INK_SOFT, CENTRE, italic=True, wrap=True)
    return drawing
