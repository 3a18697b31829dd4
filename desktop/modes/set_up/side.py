"""The panel beside the map: the present question with its answers, or at the end how the table should look."""

from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from desktop.game.common.drawing import Drawing
from desktop.game.common.pieces import inset
from desktop.game.panels.cards import card_face
from desktop.modes.set_up import pictures
from desktop.modes.set_up.buttons import Composer, PieceButton
from desktop.modes.set_up.words import SetUpWords, face_words
from desktop.ui import theme
from desktop.ui.announcing import announce
from desktop.ui.language import translator
from desktop.ui.layouts import STRETCH, add, vbox
from desktop.ui.overrides import qt_override
from desktop.ui.scrolling import ScrollingColumn
from desktop.ui.widgets import paragraph
from desktop.ui.zoom import zoom_for
from desktop.wording.typed_names import folded, matches
from engine.companion.layout import Asked, Component, Slot, SlotQuestion, TableLayout

tr = translator("SetUp")
LEAST_ROOM = QSize(900, 430)
"""The text size counts as far as it leaves the screen so many units."""
_COLUMNS = 3
_HEIGHTS = {Component.TILE: (64, 108), Component.TRACK: (66, 84), Component.CARD: (32, 62)}
"""An answer has the first height in a low window, and the second in one that is `_TALL`."""
_TALL = 680
_ROW = 42


class _CityLine(QLineEdit):
    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.focusNextChild()
        elif event.matches(QKeySequence.StandardKey.Undo) and not self.text():
            event.ignore()  # It takes back the last card.
        else:
            super().keyPressEvent(event)


class SetUpSide(QWidget):
    answered = Signal(object)
    """Gives one of the layout's `answers`."""
    picked = Signal(object)
    """Gives the `Slot` that is to be corrected."""

    def __init__(self, parent: QWidget, words: SetUpWords) -> None:
        super().__init__(parent)
        self.words = words
        self.heading, self.advice = paragraph(), paragraph("", 15, role="soft")
        self.heading.setFont(theme.font(20, bold=True))
        self.typed = _CityLine(maxLength=40, placeholderText=tr("Type a city, and press Space"))
        self.typed.setAccessibleName(self.typed.placeholderText())
        self.typed.textEdited.connect(self._narrow)
        self.typed.returnPressed.connect(self._take_typed)
        self._scrolling, self._list = ScrollingColumn(), QWidget()
        self._grid = QGridLayout(self._list)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        add(self._scrolling.column, self._list, STRETCH)
        self.buttons: list[PieceButton] = []
        self.keys: dict[str, PieceButton] = {}
        """The answers by the letters that pick them."""
        self._shown: object = None
        vbox(self.heading, self.advice, self.typed, (self._scrolling, 1), on=self, margins=(12, 8, 10, 4), spacing=4)

    def ask(self, layout: TableLayout, question: SlotQuestion) -> None:
        slot, answers = question.slot, layout.answers(question)
        self._begin(*self.words.question(question, again=slot in layout.entered), (slot.component, question.asked))
        is_card, is_tile = slot.component is Component.CARD, slot.component is Component.TILE
        if is_card:
            answers = sorted(filter(None, answers), key=lambda one: folded(self.words.names.city(one[0])))
        columns = _COLUMNS if is_card or (is_tile and question.asked is not Asked.HOLDER) else 1
        for number, pieces in enumerate(answers):
            letter = "" if is_card else ascii_uppercase[number : number + 1]
            if not pieces and not is_tile:
                continue
            height = _ROW if question.asked is Asked.HOLDER else self._height(slot.component)
            button = self._add(PieceButton(height, partial(self.answered.emit, pieces)), columns)
            if not pieces:  # A gap stays, so that every other tile keeps its place.
                button.dress(pictures.empty, [tr("Used up")])
                button.setEnabled(False)
                continue
            compose, lines = self._answer(layout, question, pieces[0])
            name = f"{letter}: {lines[0]}" if letter else lines[0]
            chosen = layout.entered.get(slot) in pieces
            button.dress(partial(_marked, compose, letter, chosen), [name, *lines[1:]])
            self.keys |= {letter: button} if letter else {}
        self.typed.setVisible(is_card)

    def show_all(self, layout: TableLayout) -> None:
        """Lists the tracks, and the cities in the order of their tiles, which is how one finds each tile's place."""
        steps = tr(
            "Every tile lies level 1 up, with its cubes. Each player has a post in the city of their card. "
            "Shuffle the other city cards. To correct anything, click it."
        )
        self._begin(tr("The table should look like this"), steps, None)
        self.typed.hide()
        fronts = layout.answers(SlotQuestion(Slot(Component.TILE, 0)))
        holders = layout.holders(Component.TILE)
        for slot in layout.slots(Component.TRACK):
            button = self._add(PieceButton(self._height(slot.component), partial(self.picked.emit, slot)), 1)
            piece = layout.entered[slot]
            name = self.words.content(slot, piece)
            button.dress(partial(self._track, layout, piece, name), [name, self.words.track_start(piece)])
        for front in fronts:
            for slot in sorted(holders[tile] for tile in front if tile in holders):
                button = self._add(PieceButton(_ROW, partial(self.picked.emit, slot)), 1)
                button.dress(partial(self._city, layout, slot), [self.words.content(slot, layout.entered[slot])])

    def take_focus(self) -> None:
        first = next((one for one in self.buttons if one.isEnabled()), self)
        (first if self.typed.isHidden() else self.typed).setFocus(Qt.FocusReason.OtherFocusReason)

    def _height(self, component: Component) -> int:
        size = self.window().size()
        return _HEIGHTS[component][size.height() / zoom_for(size, LEAST_ROOM) >= _TALL]

    def _begin(self, heading: str, advice: str, kind: object) -> None:
        """Empties the list. It stays scrolled for as long as the same `kind` of thing is asked for."""
        self.setFocus()  # Else Qt hands the focus to some other button, which the next key would press.
        self.heading.setText(heading)
        self.advice.setText(advice)
        self.typed.clear()
        for button in self.buttons:
            button.hide()
            button.setEnabled(False)
            button.deleteLater()
            self._grid.removeWidget(button)
        self.buttons, self.keys = [], {}
        if kind != self._shown:
            self._shown = kind
            self._scrolling.verticalScrollBar().setValue(0)

    def _add(self, button: PieceButton, columns: int) -> PieceButton:
        row, column = divmod(len(self.buttons), columns)
        self._grid.addWidget(button, row, column, 1, _COLUMNS // columns)
        self._grid.setColumnStretch(column, 1)
        QWidget.setTabOrder(self.buttons[-1] if self.buttons else self.typed, button)
        self.buttons.append(button)
        button.show()
        return button

    def _answer(self, layout: TableLayout, question: SlotQuestion, piece: int) -> tuple[Composer, list[str]]:
        """Returns the picture and the words of an answer that stands for this piece."""
        component, back = question.slot.component, question.asked is Asked.BACK
        name = self.words.piece(component, piece)
        if component is Component.CARD:
            return lambda drawing, rect: card_face(drawing, rect, name, 1, 14), [name]
        if component is Component.TRACK:
            return partial(self._track, layout, piece, name), [name, self.words.track_start(piece)]
        if question.asked is Asked.HOLDER:
            holder = layout.holders(component)[piece]
            return partial(self._city, layout, holder), [self.words.slot(holder)]
        face = layout.board.tiles[piece][back]
        return partial(pictures.tile, what=face, back=back), [face_words(face)]

    def _track(self, layout: TableLayout, track: int, name: str, drawing: Drawing, rect: QRectF) -> None:
        drawing.plate(rect)
        drawing.text(QRectF(rect.left() + 22, rect.top() + 1, rect.width() - 28, 16), name, 14, bold=True)
        pictures.track(drawing, rect.adjusted(5, 18, -5, -3), layout.board.tracks[track])

    def _city(self, layout: TableLayout, slot: Slot, drawing: Drawing, rect: QRectF) -> None:
        """Draws a city's name beside both sides of its tile."""
        drawing.plate(rect)
        inner = inset(rect, 2)
        name, front, back = (
            inner.adjusted(inner.width() * at / 3, 0, inner.width() * (at - 2) / 3, 0) for at in range(3)
        )
        drawing.text(name.adjusted(14, 0, -4, 0), self.words.slot(slot), 15, bold=True)
        for place, face in zip((front, back), layout.board.tiles[layout.entered[slot]], strict=True):
            pictures.tile(drawing, place.adjusted(1, 0, -1, -1), face, back=place is back)

    def _matching(self) -> list[PieceButton]:
        found = matches(self.typed.text(), [button.accessibleName() for button in self.buttons])
        return [self.buttons[number] for number in found]

    def _narrow(self, text: str) -> None:
        """Leaves only the cards whose names match what is typed. As in play, a space takes the one that is left."""
        shown = self._matching() if text.strip() else self.buttons
        if text.endswith(" ") and text.strip() and len(shown) <= 1:
            self._take_typed()
            if shown:
                return
        for button in self.buttons:
            self._grid.removeWidget(button)
            button.setVisible(button in shown)
            button.setEnabled(button in shown)
        for number, button in enumerate(shown):
            self._grid.addWidget(button, *divmod(number, _COLUMNS))

    def _take_typed(self) -> None:
        if len(found := self._matching()) == 1:
            found[0].click()
        elif found:
            self.advice.setText(tr("Several cities begin like that. Type more of the name."))
        elif self.typed.text().strip():
            self.advice.setText(tr("No card that is left has such a name."))
        announce(self, self.advice.text() * (len(found) != 1))


def _marked(compose: Composer, letter: str, chosen: bool, drawing: Drawing, rect: QRectF) -> None:
    compose(drawing, rect)
    if chosen:
        drawing.box(rect, None, theme.ACCENT, 5, 3)
    if letter:
        pictures.key(drawing, rect, letter)
