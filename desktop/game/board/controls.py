"""The buttons in the corner of the map."""

from PySide6.QtCore import QRectF

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.intents import Command
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import Style, button
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme

WIDTH = 142
WIDTH_WHILE_PEEKING = 420
HEIGHT = 40


class MapControls(Panel):
    peeking = False

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        for place, (command, icon, tip) in enumerate(
            (
                (Command.ZOOM_IN, "zoom-in", self.tr("Zoom in (+)")),
                (Command.ZOOM_OUT, "zoom-out", self.tr("Zoom out (–)")),
                (Command.FIT, "fit", self.tr("Show the whole map (0)")),
                (Command.PEEK, "upgrade", self.tr("Show what the level 1 cities become at level 2 (N)")),
            )
        ):
            style = Style.BRASS if command is Command.PEEK and self.peeking else Style.PLAIN
            rect = QRectF(8 + 33 * place, 8, 28, 28)
            button(drawing, Spot("command", command), rect, "", command, tip=[tip], icon=icon, style=style)
        if self.peeking:
            label = QRectF(WIDTH, 8, WIDTH_WHILE_PEEKING - WIDTH - 2, 28)
            drawing.box(label, theme.NIGHT, theme.BRASS)
            text = self.tr("Showing the level 2 faces to come")
            drawing.text(label.adjusted(8, 0, -8, 0), text, 15, theme.PLATE, CENTRE, bold=True)
