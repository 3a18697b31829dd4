"""Every mission of the edition, page by page, with its count for the player who is followed."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QWidget

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.intents import Command, Scroll
from desktop.game.common.lights import mission_lights
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import MISSION_PAPER, button, heading, mission_card
from desktop.game.common.showing import Showing, Spot
from desktop.game.panels.missions import card_grid, card_places
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from desktop.wording.tips import mission_lines

_HEADING = 50
_NOTCH = 120


class MissionBrowser(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.opened = False
        self._page = 0
        self._turned = 0

    def scroll_by(self, scroll: Scroll) -> None:
        self._page += scroll.by

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        if not self.opened:
            self._page = 0
            return
        view, names, seat = showing.view, showing.names, showing.followed
        area = QRectF(6, _HEADING, drawing.width - 12, drawing.height - _HEADING - 2)
        columns, pitch = card_grid(drawing.width)
        room = columns * max(1, int(area.height() // pitch))
        missions = sorted(range(len(view.board.missions)), key=lambda mission: mission not in showing.seals)
        pages = math.ceil(len(missions) / room)
        self._page = max(0, min(pages - 1, self._page))
        self._heading(drawing, showing, pages)
        shown = missions[self._page * room :][:room]
        for mission, rect in zip(shown, card_places(area, room, columns, pitch + 7), strict=False):
            drawing.plate(rect, MISSION_PAPER if mission in showing.seals else theme.PLATE)
            mission_card(drawing, rect, view, names, seat, mission, showing.seals.get(mission, ""))
            lines = mission_lines(view, seat, mission, names)
            if mission in view.pile:
                drawing.box(rect, theme.faded(theme.PAPER, 0.55))
                lines.append(self.tr("You put this one under the pile."))
            drawing.part(Spot("browsed", mission), rect, lines, stop=True, lights=mission_lights(view, seat, mission))

    def _heading(self, drawing: Drawing, showing: Showing, pages: int) -> None:
        close, tip = QRectF(drawing.width - 34, 4, 27, 22), [self.tr("Close (Esc)")]
        button(drawing, Spot("command", Command.BROWSE), close, "", Command.BROWSE, tip=tip, icon="close", size=11)
        title = QRectF(8, 6, close.left() - 16, 18)
        if pages > 1:
            title.setRight(close.left() - 122)
            drawing.text(QRectF(close.left() - 87, 4, 48, 22), f"{self._page + 1} / {pages}", 14, align=CENTRE)
            for by, x, icon, tip in (
                (-1, close.left() - 114, "back", [self.tr("The page before")]),
                (1, close.left() - 39, "next", [self.tr("The next page")]),
            ):
                intent = Scroll(by) if 0 <= self._page + by < pages else None
                button(
                    drawing, Spot("missions page", by), QRectF(x, 4, 27, 22), "", intent, tip=tip, icon=icon, size=11
                )
        heading(drawing, title, self.tr("All missions"))
        text = self.tr("Counted for: {player}. Click a player above to count for them.")
        remark = text.format(player=showing.names.players[showing.followed])
        drawing.text(QRectF(8, 28, drawing.width - 16, 18), remark, 14, theme.INK_SOFT, italic=True)

    @qt_override
    def wheelEvent(self, event: QWheelEvent) -> None:
        self._turned -= event.angleDelta().y()
        if abs(self._turned) >= _NOTCH:
            self.activate(Scroll(1 if self._turned > 0 else -1))
            self._turned = 0
