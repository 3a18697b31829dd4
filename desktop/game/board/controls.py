"""The buttons in the corner of the map."""

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.intents import Command
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import Style, button
from desktop.game.common.showing import Showing
from desktop.ui import theme

HEIGHT = 40
_PITCH = 33
_LABEL = 276


class MapControls(Panel):
    peeking = False

    @property
    def units(self) -> float:
        """The width that it needs."""
        return 10 + _PITCH * len(self._row()) + (_LABEL + 2) * self.peeking

    def _row(self) -> list[tuple[Command, str, str]]:
        peek = self.tr("Show what the level 1 cities become at level 2 (N)")
        row = [
            (Command.ZOOM_IN, "zoom-in", self.tr("Zoom in (+)")),
            (Command.ZOOM_OUT, "zoom-out", self.tr("Zoom out (–)")),
            (Command.FIT, "fit", self.tr("Show the whole map (0)")),
            (Command.PEEK, "upgrade", peek if self.showing is None else self.showing.keyed(peek)),
        ]
        planned = self.showing is not None and self.showing.trial is None and bool(self.showing.plan.turns)
        return row + [(Command.DROP_PLAN, "plan-off", self.tr("Take your plan off the map"))] * planned

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        row = self._row()
        for place, (command, icon, tip) in enumerate(row):
            style = Style.BRASS if command is Command.PEEK and self.peeking else Style.PLAIN
            rect = QRectF(8 + _PITCH * place, 8, 28, 28)
            button(drawing, command, rect, "", command, tip=[tip], icon=icon, style=style)
        if self.peeking:
            label = QRectF(10 + _PITCH * len(row), 8, _LABEL, 28)
            drawing.box(label, theme.NIGHT, theme.BRASS)
            text = self.tr("Showing the level 2 faces to come")
            drawing.text(label.adjusted(8, 0, -8, 0), text, 15, theme.PLATE, CENTRE, bold=True)
