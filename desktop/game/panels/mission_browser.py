"""Every mission of the edition, page by page, with its count for the player who is followed."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QWheelEvent

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.intents import Command, Scroll
from desktop.game.common.lights import mission_lights
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import MISSION_PAPER, arrow_button, close_button, heading, mission_card
from desktop.game.common.showing import Showing, Spot
from desktop.game.panels.missions import card_grid, card_places
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from desktop.wording.tips import mission_lines

_HEADING = 50
_NOTCH = 120


class MissionBrowser(Panel):
    opened = False
    _turned = 0

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        if not self.opened:
            self.page = 0
            return
        view, names, seat = showing.view, showing.names, showing.followed
        area = QRectF(6, _HEADING, drawing.width - 12, drawing.height - _HEADING - 2)
        columns, pitch = card_grid(drawing.width)
        room = columns * max(1, int(area.height() // pitch))
        missions = sorted(range(len(view.board.missions)), key=lambda mission: mission not in showing.seals)
        pages = math.ceil(len(missions) / room)
        self.page = max(0, min(pages - 1, self.page))
        self._heading(drawing, showing, pages)
        shown = missions[self.page * room :][:room]
        for mission, rect in zip(shown, card_places(area, room, columns, pitch + 7), strict=False):
            drawing.plate(rect, MISSION_PAPER if mission in showing.seals else theme.PLATE)
            mission_card(drawing, rect, view, names, seat, mission, showing.seals.get(mission, ""))
            lines = mission_lines(view, seat, mission, names)
            if mission in view.pile:
                drawing.box(rect, theme.faded(theme.PAPER, 0.55))
                lines.append(self.tr("You put this one under the pile."))
            drawing.part(Spot("browsed", mission), rect, lines, stop=True, lights=mission_lights(view, seat, mission))

    def _heading(self, drawing: Drawing, showing: Showing, pages: int) -> None:
        close = QRectF(drawing.width - 34, 4, 27, 22)
        close_button(drawing, close, Command.BROWSE, self.tr("Close (Esc)"))
        title = QRectF(8, 6, close.left() - 16, 18)
        if pages > 1:
            title.setRight(close.left() - 122)
            drawing.text(QRectF(close.left() - 87, 4, 48, 22), f"{self.page + 1} / {pages}", 14, align=CENTRE)
            for by, left, tip in ((-1, 114, self.tr("The page before")), (1, 39, self.tr("The next page"))):
                rect, enabled = close.translated(-left, 0), 0 <= self.page + by < pages
                arrow_button(drawing, Spot("missions page", by), rect, by, tip, enabled=enabled, size=11)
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
