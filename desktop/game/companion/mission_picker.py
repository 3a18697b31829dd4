"""Draws the card on which a person picks the missions that are in their hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from desktop.game.common import pieces
from desktop.game.common.drawing import Drawing
from desktop.game.common.intents import PickMission
from desktop.game.common.showing import Showing, Spot
from desktop.game.companion.sheet import Buttons, paged, sheet, title_buttons
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.wording.tips import mission_lines
from desktop.wording.typed_names import folded

tr = translator("Companion")
_CELL = 330, 57


@dataclass(frozen=True)
class MissionPicker:
    seat: int
    title: str
    advice: str
    count: int
    """So many are to be picked."""
    missions: Sequence[int]
    buttons: Buttons = ()
    picked: tuple[int, ...] = ()
    page: int = 0
    objection: str = ""
    typed: str = ""
    """The letters that have been typed, and what they may mean."""

    def __call__(self, drawing: Drawing, showing: Showing) -> None:
        view, names = showing.view, showing.names
        usual = " ".join([self.advice, tr("Click a mission, or type a few of its letters.")])
        said = self.typed or self.objection or usual
        room = sheet(drawing, [self.title, said, *map(names.mission, self.picked)])
        title = QRectF(room.left() + 44, room.top(), room.width() - 44, 40)
        advice = QRectF(room.left(), title.bottom(), room.width(), 30)
        room.setTop(advice.bottom() + 4)
        missions = sorted(self.missions, key=lambda mission: folded(names.mission(mission)))
        title_buttons(drawing, title, self.buttons)
        for index, cell in paged(drawing, title, room, len(missions), self.page, _CELL).items():
            mission = missions[index]
            mark = str(self.picked.index(mission) + 1) if mission in self.picked else ""
            drawing.plate(cell, pieces.MISSION_PAPER if mark else theme.PLATE)
            pieces.mission_card(drawing, cell, view, names, self.seat, mission, mark)
            if mark:
                drawing.box(cell, None, pieces.MISSION_INK, 5, 3)
            lines = mission_lines(view, self.seat, mission, names)
            drawing.part(Spot("pick", mission), cell, lines, PickMission(mission), lit=True, exact=True)
        pieces.post(drawing, QRectF(room.left(), title.top() + 1, 33, 38), names, self.seat)
        drawing.text(title, self.title, 27, bold=True)
        ink = theme.INK if self.typed else theme.DANGER if self.objection else theme.INK_SOFT
        drawing.text(advice, said, 18, ink, bold=said != usual)
