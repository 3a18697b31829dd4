"""The strip under the map, with a slot for each track and each city card."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.pieces import inset, post
from desktop.game.panels.cards import card_face
from desktop.modes.set_up import pictures
from desktop.modes.set_up.buttons import PieceButton
from desktop.modes.set_up.words import SetUpWords
from desktop.ui import theme
from desktop.ui.art import VEHICLES
from desktop.ui.language import translator
from desktop.ui.layouts import hbox
from desktop.ui.widgets import label
from engine.companion.layout import Component, Slot, TableLayout
from engine.pieces import DISPLAY_SIZE, KINDS

tr = translator("SetUp")
_HEIGHT = 30


class SlotStrip(QWidget):
    picked = Signal(object)
    """Gives the `Slot` that is to be entered."""

    def __init__(self, layout: TableLayout, words: SetUpWords) -> None:
        super().__init__()
        self._words = words
        self.buttons: dict[Slot, PieceButton] = {}
        cards = layout.slots(Component.CARD)
        rows = {
            tr("Tracks"): layout.slots(Component.TRACK),
            tr("Display"): cards[:DISPLAY_SIZE],
            tr("Players"): cards[DISPLAY_SIZE:],
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(10, 3, 6, 3)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        for row, (name, slots) in enumerate(rows.items()):
            self.buttons |= {slot: PieceButton(_HEIGHT, partial(self.picked.emit, slot)) for slot in slots}
            grid.addWidget(label(name, 15, bold=True), row, 0)
            grid.addLayout(hbox(*((self.buttons[slot], 1) for slot in slots), spacing=0), row, 1)

    def present(self, layout: TableLayout, asked: Slot | None) -> None:
        for slot, button in self.buttons.items():
            piece = layout.entered.get(slot)
            button.dress(partial(self._draw, slot, piece, slot == asked), [self._words.content(slot, piece)])

    def _draw(self, slot: Slot, piece: int | None, asked: bool, drawing: Drawing, rect: QRectF) -> None:
        sign, place = QRectF(rect.left(), rect.top(), 0, rect.height()), QRectF(rect)
        if slot.component is Component.TRACK:
            sign.setWidth(38)
            drawing.box(sign, theme.CARD_COLOURS[KINDS[slot.number].word], theme.LINE, 4)
            drawing.art(VEHICLES[KINDS[slot.number].word], inset(sign, 2))
        elif slot.number >= DISPLAY_SIZE:
            sign.setWidth(21)
            post(drawing, sign, self._words.names, slot.number - DISPLAY_SIZE)
        place.setLeft(sign.right() + 2 * bool(sign.width()))
        if piece is None:
            pictures.empty(drawing, place)
        elif slot.component is Component.TRACK:
            drawing.plate(place)
            drawing.text(inset(place, 3), self._words.piece(slot.component, piece), 14, align=CENTRE, bold=True)
        else:
            card_face(drawing, place, self._words.names.city(piece), 1, 14)
        if asked:
            drawing.box(place, None, theme.ACCENT, 4, 3)
