"""The screen that asks for what lies on the table, one slot after another."""

from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from desktop.game.common.panel import CONFIRM_KEYS, set_by_keyboard
from desktop.modes.set_up.map_view import SetUpMap
from desktop.modes.set_up.side import LEAST_ROOM, SetUpSide
from desktop.modes.set_up.slots import SlotStrip
from desktop.modes.set_up.words import SetUpWords
from desktop.ui import theme
from desktop.ui.announcing import announce
from desktop.ui.language import translator
from desktop.ui.layouts import hbox, vbox
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import button, label
from desktop.ui.zoom import enlarge, zoom_for
from desktop.wording.keys import native_keys
from engine import Game
from engine.companion.layout import Asked, Component, Slot, SlotQuestion, TableLayout

tr = translator("SetUp")
_SIDE = (360, 0.31)
"""The side panel has this width in units, or this share of a wider window."""


class SetUpScreen(QWidget):
    changed = Signal()
    """There is another `table`."""
    finished = Signal()
    cancelled = Signal()

    def __init__(self, parent: QWidget, game: Game, menu: QMenu | None = None) -> None:
        """Without the window's menu, it corrects the set-up of a game in play, and can be cancelled."""
        super().__init__(parent)
        self._game, self._menu = game, menu
        self.table = TableLayout.of(game)
        self.question = self._next_question()
        self._earlier: list[tuple[TableLayout, SlotQuestion | None]] = []
        self._body = QWidget()
        self._frame = vbox(self._body, on=self)
        self._build()
        theme.text_size.changed.connect(self._fit)

    def _build(self) -> None:
        """Makes all the widgets anew, in the present language."""
        self._body.hide()
        self._body.deleteLater()
        self._frame.addWidget(body := QWidget())
        self._body, words = body, SetUpWords(self._game.edition, list(self._game.players))
        self.side = SetUpSide(body, words)
        self.map = SetUpMap(body, self._game.edition, words)
        self.strip = SlotStrip(self.table, words)
        rule = QFrame()
        rule.setProperty("role", "bar")
        rule.setFixedWidth(2)
        table = hbox((vbox((self.map, 1), self.strip, spacing=0), 1), rule, self.side, spacing=0)
        vbox(self._bar(), (table, 1), on=body, spacing=0)
        self.map.picked.connect(self._pick_city)
        self.side.answered.connect(self._answer)
        for part in (self.strip, self.side):
            part.picked.connect(self._pick_slot)
        body.show()
        self._present()

    def _bar(self) -> QFrame:
        bar = QFrame()
        bar.setProperty("role", "bar")
        if self._menu is None:
            title, done = tr("Correct the set-up"), tr("Use this set-up")
            self._first = button(tr("Cancel"), self.cancelled.emit, role="bar", icon="close")
        else:
            title, done = tr("At a real table"), tr("Start the game")
            self._first = button("", self._show_menu, role="bar", icon="menu", tip=tr("Menu"))
        tip = native_keys(tr("Take back the last entry (Ctrl+Z)"))
        self._undo = button(tr("Undo"), self.undo, role="bar", icon="undo", tip=tip)
        tip = tr("The program deals all that is not entered yet, and shows how to lay it out")
        self._deal = button(tr("Deal for me"), self._deal_rest, role="bar", icon="dice", tip=tip)
        self._done = button(done, self.finished.emit, role="brass", icon="check")
        self._progress = label("", 15)
        parts = self._first, label(title, 18, bold=True), 6, (self._progress, 1), self._undo, self._deal, self._done
        hbox(*parts, on=bar, margins=(8, 3, 8, 3), spacing=6)
        for one in (self._first, self._undo, self._deal, self._done):
            one.setAutoDefault(True)
        return bar

    def undo(self) -> None:
        if self.question is not None and self.question.asked is not Asked.PIECE:
            self._go_to(self.table, SlotQuestion(self.question.slot))
        elif self._earlier:
            self._go_to(*self._earlier.pop())

    def _next_question(self) -> SlotQuestion | None:
        return next(map(SlotQuestion, self.table.gaps()), None)

    def _answer(self, pieces: tuple[int, ...]) -> None:
        assert self.question is not None
        result = self.table.answered(self.question, pieces)
        if isinstance(result, SlotQuestion):
            self._go_to(self.table, result)
        else:
            self._enter(result, SlotQuestion(self.question.slot))

    def _deal_rest(self) -> None:
        self._enter(self.table.dealt(Random()), self._next_question())

    def _enter(self, table: TableLayout, asked: SlotQuestion | None) -> None:
        """Goes on to the first gap of a new layout. An undo leads back to what was `asked`."""
        if table != self.table:
            self._earlier.append((self.table, asked))
        self._go_to(table, next(map(SlotQuestion, table.gaps()), None))

    def _pick_slot(self, slot: Slot) -> None:
        self._go_to(self.table, SlotQuestion(slot))

    def _pick_city(self, city: int) -> None:
        """Answers with a city if that is what is asked for, and else asks for its tile."""
        if pieces := self._by_city().get(city):
            self._answer(pieces)
        else:
            self._pick_slot(Slot(Component.TILE, city))

    def _by_city(self) -> dict[int, tuple[int, ...]]:
        """Returns the answers that a click on the map gives."""
        question, holders = self.question, self.table.holders(Component.TILE)
        if question is not None and question.asked is Asked.HOLDER:
            return {holders[tile].number: (tile,) for tile in question.among}
        if question is not None and question.slot.component is Component.CARD:
            return {pieces[0]: pieces for pieces in self.table.answers(question) if pieces}
        return {}

    def _go_to(self, table: TableLayout, question: SlotQuestion | None) -> None:
        changed, self.table, self.question = table != self.table, table, question
        if changed:
            self.changed.emit()
        self._present()

    def _present(self) -> None:
        table, question, gaps = self.table, self.question, self.table.gaps()
        slot = question and question.slot
        lit = frozenset(self._by_city() if question and question.asked is Asked.HOLDER else ())
        self.map.present(table, slot.number if slot and slot.component is Component.TILE else None, lit)
        self.strip.present(table, slot)
        self.side.show_all(table) if question is None else self.side.ask(table, question)
        total = len(table.slots())
        self._progress.setText(
            tr("Entered: {count} of {total}").format(count=total - len(gaps), total=total) * bool(gaps)
        )
        self._undo.setEnabled(bool(self._earlier) or (question is not None and question.asked is not Asked.PIECE))
        self._deal.setVisible(bool(gaps))
        self._done.setVisible(not gaps)
        self._fit()
        self.take_focus()
        announce(self, f"{self.side.heading.text()} {self.side.advice.text() if question is None else ''}".strip())

    def take_focus(self) -> None:
        self._done.setFocus() if self.question is None else self.side.take_focus()

    def _fit(self) -> None:
        zoom = zoom_for(self.size(), LEAST_ROOM)
        enlarge(self._body, zoom)
        self.side.setFixedWidth(round(max(_SIDE[0] * zoom, _SIDE[1] * self.width())))

    def _show_menu(self) -> None:
        assert self._menu is not None
        self._menu.popup(self._first.mapToGlobal(QPoint(0, self._first.height())))

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        letter = "" if event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier else event.text().upper()
        if event.isAutoRepeat() or event.key() in CONFIRM_KEYS:  # In a dialog, Enter would go on to its default button.
            return
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif event.key() == Qt.Key.Key_Escape and self.question != self._next_question():
            self._go_to(self.table, self._next_question())
        elif letter in self.side.keys:
            set_by_keyboard(self, True)
            self.side.keys[letter].click()
        else:
            event.ignore()

    @qt_override
    def focusNextPrevChild(self, forward: bool) -> bool:
        set_by_keyboard(self, True)
        return super().focusNextPrevChild(forward)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._build()
        super().changeEvent(event)
