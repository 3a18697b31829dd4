"""The strip above the map: the field for typing, what is being corrected, and the buttons that put things right."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QPushButton

from desktop.game.common.intents import Command
from desktop.game.widgets import LessonStrip
from desktop.ui import theme
from desktop.ui.announcing import announce
from desktop.ui.layouts import hbox
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import NameLabel, button

_HEIGHT = 42
_FIELD_WIDTH = 150
_LONGEST_TEXT = 60
_ORDER = (
    Command.NO_DELIVERY,
    Command.OTHER_CARDS,
    Command.NAME_MISSIONS,
    Command.COMPARE,
    Command.CORRECT,
    Command.CANCEL_CORRECTION,
)


class CompanionStrip(LessonStrip):
    commanded = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.field = QLineEdit(maxLength=_LONGEST_TEXT)
        self.message = NameLabel(15)
        self.buttons = {command: self._button(command) for command in _ORDER}
        self._correcting = False
        row = hbox(self.field, 4, (self.message, 1), *self.buttons.values(), on=self, margins=(8, 2, 8, 3), spacing=5)
        row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def _button(self, command: Command) -> QPushButton:
        made = button("", lambda: self.commanded.emit(command))
        made.setProperty("tight", True)
        made.setAutoDefault(True)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return made

    def offer(self, commands: Sequence[Command], *, typing: bool, correcting: bool) -> None:
        words = {
            Command.NO_DELIVERY: (self.tr("No delivery?"), self.tr("See whether this player may do without one")),
            Command.OTHER_CARDS: (self.tr("Other cards?"), self.tr("See why another payment is not offered")),
            Command.NAME_MISSIONS: (self.tr("My missions…"), self.tr("Name your missions, so that hints count them")),
            Command.COMPARE: (self.tr("Compare"), self.tr("Lay out the hands, markers and cubes")),
            Command.CORRECT: (self.tr("Correct…"), self.tr("Change an earlier entry, or the set-up")),
            Command.CANCEL_CORRECTION: (self.tr("Cancel"), self.tr("Leave the entries as they were")),
        }
        for part, shown in (
            (self.field, typing),
            *((one, command in commands) for command, one in self.buttons.items()),
        ):
            if part.hasFocus() and not shown and (screen := self.parentWidget()):
                screen.setFocus()  # Else the focus would pass to another button.
        for command, each in self.buttons.items():
            each.setText(words[command][0])
            each.setToolTip(words[command][1])
            each.setVisible(command in commands)
        self.field.setEnabled(typing)
        self.field.setPlaceholderText(self.tr("Type a city…"))
        self.field.setAccessibleName(self.tr("Type a city…"))
        self.field.setToolTip(self.tr("Just type a few letters of a city, a lane or a marker, and then Space."))
        if correcting != self._correcting:
            self._correcting = correcting
            self.update()

    def say(self, text: str) -> None:
        if text != self.message.text():
            self.message.setText(text)
            announce(self, text)

    def fit(self, width: int, scale: float) -> int:
        font = theme.font(round(15 * scale), bold=True)
        if font != self.message.font() or self.field.maximumWidth() != round(_FIELD_WIDTH * scale):
            for part in (self.field, self.message, *self.buttons.values()):
                part.setFont(font)
            self.field.setFixedWidth(round(_FIELD_WIDTH * scale))
        return max(round(_HEIGHT * scale), self.field.sizeHint().height() + 6)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.BRASS if self._correcting else theme.PAPER)
            painter.fillRect(0, self.height() - 1, self.width(), 1, theme.INK_SOFT)
