"""Answers the game's question by a few typed letters. A letter goes to the field wherever the focus is."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from desktop.game import focus
from desktop.game.common.intents import Intent, PickCity, PickMission
from desktop.game.common.panel import set_by_keyboard
from desktop.game.common.showing import Showing
from desktop.game.companion.mission_picker import MissionPicker
from desktop.game.widgets import GameWidgets
from desktop.ui.overrides import qt_override
from desktop.wording.moves import action_name
from desktop.wording.typed_names import folded, matches
from engine.actions import ChooseLane, Draw, Keep, Step, TakeCard, TakeCity
from engine.pieces import BLANK_ID

_MOST_SHOWN = 8
_HELD = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def meanings(text: str, showing: Showing) -> list[tuple[str, Intent]]:
    """Returns the answers that a text may mean, with their names. Failing those, any city, which is then refused."""
    view, names = showing.view, showing.names
    cities: list[tuple[str, Intent]] = [(names.city(city), PickCity(city)) for city in range(len(view.board.cities))]
    answers = [one for city, one in enumerate(cities) if city in showing.lit_cities or city == showing.selection.origin]
    for action in showing.options:
        if isinstance(action, (ChooseLane, Step, TakeCard, Draw, Keep)) or action == TakeCity(BLANK_ID):
            answers.append((action_name(view, action, names), action))
    in_full = [one for one in cities if folded(one[0]) == folded(text)]
    for pool in (in_full, answers, cities):
        if found := matches(text, [name for name, _ in pool]):
            return [pool[index] for index in found]
    return []


def missions_meant(text: str, picker: MissionPicker, showing: Showing) -> list[tuple[str, Intent]]:
    names = [showing.names.mission(mission) for mission in picker.missions]
    return [(names[index], PickMission(picker.missions[index])) for index in matches(text, names)]


class TypedInput(QObject):
    """Space or Enter takes the one answer that is left. With Alt, a letter does what it does in any other game."""

    changed = Signal()

    def __init__(self, widgets: GameWidgets, field: QLineEdit, handle: Callable[[Intent], None]) -> None:
        super().__init__(field)
        self._widgets, self._field, self._handle = widgets, field, handle
        field.textEdited.connect(self._follow)
        widgets.screen.installEventFilter(self)

    def stop(self) -> None:
        self._widgets.screen.removeEventFilter(self)

    def clear(self) -> None:
        self._field.clear()

    @property
    def _picker(self) -> MissionPicker | None:
        """The only card that takes letters. It covers the field."""
        content = self._widgets.overlay.content
        return content if isinstance(content, MissionPicker) else None

    @property
    def letters(self) -> str:
        return self._field.text().strip()

    @property
    def words(self) -> str:
        """What the typed letters may mean."""
        if not folded(self._field.text()):
            return ""
        found = [name for name, _ in self._meanings()]
        if len(found) == 1:
            return self.tr("{name} (Space)").format(name=found[0])
        return ", ".join(found[:_MOST_SHOWN]) + "…" * (len(found) > _MOST_SHOWN) or self.tr("Nothing has that name")

    def _meanings(self) -> list[tuple[str, Intent]]:
        showing, picker = self._widgets.showing, self._picker
        if showing is None:
            return []
        return missions_meant(self.letters, picker, showing) if picker else meanings(self.letters, showing)

    def _follow(self, text: str) -> None:
        if text.endswith(" ") and not self._take():
            goes_on = any(f"{folded(text)} " in folded(name) for name, _ in self._meanings())
            self._field.setText(text.strip() + " " * goes_on)
        self.changed.emit()

    def _take(self) -> bool:
        found = self._meanings()
        if len(found) == 1:
            self.clear()
            self._handle(found[0][1])
            showing = self._widgets.showing  # The arrows then change the payment. Elsewhere a cursor would mislead.
            set_by_keyboard(self._field, showing is not None and showing.selection.delivery is not None)
            focus.focus_question(self._widgets)
        return len(found) == 1

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        pressed, held, field = event.type() == QEvent.Type.KeyPress, event.modifiers() & _HELD, self._field
        if pressed and held == Qt.KeyboardModifier.AltModifier and Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z:
            focus.focus_question(self._widgets)  # The field would keep the key from the shortcuts.
            plain = QKeyEvent(event.type(), event.key(), Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(self._widgets.screen, plain)
        elif event.text().isalpha() and not held and (self._widgets.overlay.content is None or self._picker):
            event.accept()  # This keeps it from the shortcuts, also while the computer thinks.
            if pressed and field.isEnabled() and not event.isAutoRepeat():  # M may be held from the hand-over.
                field.setFocus()
                field.insert(event.text())
        elif pressed and field.text() and event.key() == Qt.Key.Key_Escape:
            self.clear()
            self.changed.emit()
            focus.focus_question(self._widgets)
        elif pressed and field.text() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take()
        else:
            return False
        return True
