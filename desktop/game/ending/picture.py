"""Makes a picture of the final map, with the result under it."""

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from desktop.game.board.view import BoardView
from desktop.game.common.drawing import RIGHT, Drawing
from desktop.game.common.pieces import figure
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.ending import verdict
from desktop.wording.names import Names
from engine.ending.count import Count

tr = translator("Results")

_SIDE = 1600
"""The longer side of the map, in pixels."""
_WIDTH = 1100
_CAPTION = 104
"""The caption is laid out at this width and height, and then scaled to the map."""


def final_picture(board: BoardView, count: Count, names: Names) -> bytes:
    """Returns a PNG of the whole map, however the view is zoomed."""
    size = board.whole.size().scaled(_SIDE, _SIDE, Qt.AspectRatioMode.KeepAspectRatio).toSize()
    width = max(size.width(), _WIDTH)
    scale = width / _WIDTH
    image = QImage(width, size.height() + round(_CAPTION * scale), QImage.Format.Format_RGB32)
    image.fill(theme.NIGHT)
    with QPainter(image) as painter:
        painter.setRenderHints(board.renderHints())
        target = QRectF((width - size.width()) / 2, 0, size.width(), size.height())
        board.render(painter, target, board.mapFromScene(board.whole).boundingRect())
        painter.translate(0, size.height())
        painter.scale(scale, scale)
        _caption(count, names).paint(painter)
    encoded = QBuffer()
    image.save(encoded, "PNG")  # type: ignore[call-overload]  # The stub asks for bytes, which PySide refuses.
    return bytes(encoded.data().data())


def _caption(count: Count, names: Names) -> Drawing:
    drawing = Drawing(_WIDTH, _CAPTION)
    drawing.box(QRectF(0, -2, _WIDTH, _CAPTION + 3), theme.NIGHT, radius=0)
    drawing.line([(0, -1), (_WIDTH, -1)], theme.BRASS, 3)
    drawing.art("crown", QRectF(20, 9, 36, 36))
    drawing.text(QRectF(66, 8, 740, 40), verdict(count, names)[0], 30, theme.BRASS, bold=True)
    drawing.text(QRectF(820, 8, 260, 40), tr("Transport Empire"), 22, theme.PAPER, RIGHT, italic=True)
    pitch = (_WIDTH - 34) / len(count.ranks)
    for place, seat in enumerate(sorted(range(len(count.ranks)), key=count.placings.__getitem__)):
        cell = QRectF(20 + pitch * place, 54, pitch - 6, 40)
        drawing.box(cell, theme.CARD_COLOURS["city"] if seat in count.winners else theme.PLATE)
        figure(drawing, QRectF(cell.left() + 9, cell.top() + 6, 24, 28), names, seat)
        drawing.text(cell.adjusted(44, 0, -56, 0), names.players[seat], 18, bold=True, wrap=True)
        drawing.text(
            cell.adjusted(cell.width() - 56, 0, -9, 0), str(count.ranks[seat].points), 25, align=RIGHT, bold=True
        )
    return drawing
