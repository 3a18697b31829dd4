"""The frame of a card that fills the window, with its title, its buttons and its pages."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.intents import Command, TurnPage
from desktop.game.common.pieces import Style, button, button_width
from desktop.game.common.showing import Spot
from desktop.game.overlay import card
from desktop.ui.language import translator

tr = translator("Companion")
_LEAST = 1060, 510
Buttons = Sequence[tuple[Command, str, str]]
"""Each button's command, label and icon."""


def sheet(drawing: Drawing, lines: Sequence[str]) -> QRectF:
    """Lays the card, and returns the room inside its frame. The lines describe it to a screen reader."""
    width, height = max(_LEAST[0], drawing.width - 16), max(_LEAST[1], drawing.height - 16)
    return card(drawing, width, height, lines, 0.8).adjusted(24, 18, -24, -20)


def title_buttons(drawing: Drawing, title: QRectF, row: Buttons) -> None:
    """Draws buttons at the end of a title, which it narrows. The first lies at the edge."""
    for command, label, icon in row:
        width = button_width(label, 16, bool(icon)) + 8
        rect = QRectF(title.right() - width, title.center().y() - 17, width, 34)
        style = Style.PRIMARY if command in (Command.BACK, Command.KEEP_PICKED) else Style.PLAIN
        button(drawing, command, rect, label, command, icon=icon, style=style, size=16)
        title.setRight(rect.left() - 10)


def paged(
    drawing: Drawing, title: QRectF, area: QRectF, count: int, page: int, least: tuple[int, int]
) -> dict[int, QRectF]:
    """Returns the cells on a page of a list, column by column, by their index. More pages get arrows in the title."""
    columns, rows = max(1, int(area.width() // least[0])), max(1, int(area.height() // least[1]))
    columns = min(columns, math.ceil(count / max(1, rows - 1)))  # Fewer and wider, if they all fit with room to spare.
    pages = math.ceil(count / (columns * rows))
    page, rows = min(page, pages - 1), min(rows, math.ceil(count / columns))
    if pages > 1:
        for by, left, icon, tip in ((-1, 130, "back", tr("The page before")), (1, 36, "next", tr("The next page"))):
            rect = QRectF(title.right() - left, title.center().y() - 17, 36, 34)
            button(drawing, Spot("turn page", by), rect, "", TurnPage((page + by) % pages), tip=[tip], icon=icon)
        number = QRectF(title.right() - 94, title.top(), 58, title.height())
        drawing.text(number, f"{page + 1} / {pages}", 16, align=CENTRE)
        title.setRight(title.right() - 140)
    width, height, first = (
        (area.width() + 6) / columns,
        min(2 * least[1], area.height() / rows),
        page * columns * rows,
    )
    places = {index: divmod(index - first, rows) for index in range(first, min(count, first + columns * rows))}
    return {
        index: QRectF(area.left() + width * column, area.top() + height * row, width - 6, height - 4)
        for index, (column, row) in places.items()
    }
