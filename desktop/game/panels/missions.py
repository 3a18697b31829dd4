"""The missions of the seat whose secrets may be shown, or of any seat while they are public."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from desktop.game.common.drawing import Drawing
from desktop.game.common.intents import Command, Scroll
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import MISSION_PAPER, button, button_width, heading, mission_card
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.wording.tips import mission_lines

HEADING = 24
_CARD = 55
_TIGHT_CARD = 48
_ROOM_FOR_REMARK = 110


def height_for(count: int, plenty: float) -> float:
    """The panel's height with so many missions, whose cards lie close at a `plenty` of 0, and apart at 1."""
    return HEADING + max(1, count) * (_TIGHT_CARD + (_CARD - _TIGHT_CARD) * plenty)


def room_in(height: float) -> int:
    """How many missions a panel of this height can show."""
    return int((height - HEADING + 1) // _TIGHT_CARD)


class Missions(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._first = 0

    def scroll_by(self, scroll: Scroll) -> None:
        self._first += scroll.by

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        view, names, seat, missions = showing.view, showing.names, showing.mission_seat, showing.missions
        drawing.part(Spot("missions"), QRectF(3, 1, drawing.width - 6, drawing.height - 2))
        room = room_in(drawing.height)
        title = QRectF(8, 3, drawing.width - 15, 18)
        if 0 < room < len(missions):
            self._first %= len(missions)
            label = self.tr("{count} more").format(count=len(missions) - room)
            rect = QRectF(title.right() - button_width(label, 12), 3, button_width(label, 12), 18)
            tip = [self.tr("Show the next mission")]
            button(drawing, Spot("page"), rect, label, Scroll(1), tip=tip, icon="down", size=12)
            title.setRight(rect.left() - 6)
        if showing.open_seat is not None and Command.MISSIONS in showing.enabled:
            label = self.tr("Next player")
            rect = QRectF(title.right() - button_width(label, 12), 3, button_width(label, 12), 18)
            tip = [self.tr("Show the next player's missions (M)")]
            button(drawing, Spot("reveal"), rect, label, Command.MISSIONS, tip=tip, icon="next", size=12)
            title.setRight(rect.left() - 6)
        elif showing.shared and view.seat is not None and showing.open_seat is None:
            label = self.tr("Hide")
            rect = QRectF(title.right() - button_width(label, 12), 3, button_width(label, 12), 18)
            tip = [self.tr("Hide your missions (M)")]
            button(drawing, Spot("reveal"), rect, label, Command.MISSIONS, tip=tip, icon="eye-off", size=12)
            title.setRight(rect.left() - 6)
        whose = names.players[view.mover] if Command.MISSIONS in showing.enabled else ""
        if showing.open_seat is not None:
            whose = names.players[showing.open_seat]
        heading(drawing, title, self.tr("Missions"), whose)
        pitch = min(_CARD, (drawing.height - HEADING + 2) / max(1, min(room, len(missions))))
        card = QRectF(6, HEADING, drawing.width - 12, pitch - 3)
        if seat is None or not missions:
            self._sealed(drawing, showing, card)
            return
        marks = showing.seals
        for place in range(min(room, len(missions))):
            mission = missions[(place + self._first * (room < len(missions))) % len(missions)]
            rect = card.translated(0, pitch * place)
            drawing.plate(rect, MISSION_PAPER)
            mission_card(drawing, rect, view, names, seat, mission, marks[mission])
            drawing.part(Spot("mission", place), rect, mission_lines(view, seat, mission, names), stop=True)

    def _sealed(self, drawing: Drawing, showing: Showing, card: QRectF) -> None:
        drawing.plate(card, MISSION_PAPER)
        drawing.art("mission", QRectF(card.left() + 10, card.top() + 7, 38, 38))
        area = card.adjusted(58, 2, -8, -2)
        text = self.tr("Missions stay secret until the game ends.")
        if showing.open_seat is not None:
            text = self.tr("No mission has been kept yet.")
        elif showing.view.seat is not None:
            text = self.tr("The mission that you keep will lie here.")
        elif Command.MISSIONS in showing.enabled:
            label = self.tr("Show missions: {player}").format(player=showing.names.players[showing.view.mover])
            width = min(button_width(label), area.width())
            rect = QRectF(area.right() - width, card.top() + 10, width, 31)
            tip = [self.tr("Show your missions while the others look away (M)")]
            button(drawing, Spot("reveal"), rect, label, Command.MISSIONS, tip=tip, icon="eye")
            area.setRight(rect.left() - 8)
        if area.width() >= _ROOM_FOR_REMARK:
            drawing.text(area, text, 14, theme.INK_SOFT, italic=True, wrap=True)
