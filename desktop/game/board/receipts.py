"""Draws the others' last turns under their cities: what each paid, and a stop sign on what the person has lost."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF

from desktop.game.board.city import BODY
from desktop.game.board.items import Height, MapItem
from desktop.game.common.drawing import LIT, Drawing
from desktop.game.common.pieces import counters, counters_width, disc, inset, post, square
from desktop.ui import theme
from desktop.wording.names import Names
from engine.events import Delivery
from engine.lookahead.losses import Loss, Taken

_HEIGHT = 20
_CARD = 14
_SIGN = 30


def receipt_items(
    places: Sequence[QPointF], deliveries: Sequence[Delivery], losses: Sequence[Loss], names: Names, person: int
) -> Iterator[MapItem]:
    rows: dict[int, list[Delivery | Loss]] = defaultdict(list)
    for delivery in deliveries:
        rows[delivery.destination].append(delivery)
    for loss in losses:
        rows[loss.city].append(loss)
    for city, row in rows.items():
        widths = [_SIGN if isinstance(one, Loss) else 41 + counters_width(one.cards, _CARD) for one in row]
        rect = QRectF(-sum(widths) / 2, BODY.bottom() + 2, sum(widths), _HEIGHT)
        item = MapItem(inset(rect, -8), Height.TAG, position=places[city])
        item.setCacheMode(item.CacheMode.DeviceCoordinateCache)
        for one, width in zip(row, widths, strict=True):
            rect.setWidth(width)
            if isinstance(one, Loss):
                _stop_sign(
                    item.drawing, square(rect.center().x(), rect.center().y() + 2, _SIGN - 2), one, names, person
                )
            else:
                _receipt(item.drawing, rect, one, names)
            rect.translate(width, 0)
        yield item


def _receipt(drawing: Drawing, rect: QRectF, delivery: Delivery, names: Names) -> None:
    middle = rect.center().y()
    drawing.box(rect, LIT, names.colours[delivery.seat].darker(115), 5, 1.8)
    disc(drawing, square(rect.left() + 10, middle, 15), names, delivery.seat)
    drawing.cube(square(rect.left() + 27, middle, 15), delivery.good)
    counters(drawing, rect.left() + 37, middle, _CARD, delivery.cards)


def _stop_sign(drawing: Drawing, rect: QRectF, loss: Loss, names: Names, person: int) -> None:
    drawing.oval(rect, LIT)
    if loss.taken is Taken.DEMAND:
        post(drawing, inset(rect, 4.5), names, person)
    elif loss.good is not None:
        drawing.cube(inset(rect, 5), loss.good)
    else:
        drawing.art("card-city", inset(rect, 4))
    drawing.oval(rect, None, theme.DANGER, 2.8)
    bar = inset(rect, 4)
    drawing.line([(bar.left(), bar.bottom()), (bar.right(), bar.top())], theme.DANGER, 2)
