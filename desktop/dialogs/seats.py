"""Lets the player choose who plays a seat: a person, or one of the computer's levels, plain or as a rival."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QStyle, QStyleOptionComboBox, QStylePainter, QWidget

from ai.bots.styles.style import PlayStyle
from desktop.storage.seating import GUEST
from desktop.ui import art
from desktop.ui.overrides import qt_override
from desktop.ui.titles import one_line
from desktop.ui.widgets import FramedDialog, label, paragraph
from desktop.ui.zoom import fit_list
from desktop.wording.levels import level_words
from desktop.wording.rivals import portrait_of, rival_words
from engine import Player
from engine.formats.record import HUMAN

DEFAULT_LEVEL = "clerk"
_DASH = " – "
_PORTRAIT_SIDES = (48, 96)


def known_controls() -> tuple[str, ...]:
    from ai.levels import BASELINES, LEVELS  # The bots are slow to load, and the start screen needs none.

    return (HUMAN, *LEVELS, *BASELINES)


class ControlBox(QComboBox):
    def __init__(self, control: str, *, people: bool = True, guests: bool = False) -> None:
        from ai.levels import LEVELS

        super().__init__()
        if people:
            self.addItem(art.icon("person"), self.tr("Person"), HUMAN)
        if guests:
            self.addItem(art.icon("guest"), _DASH.join((self.tr("Guest"), self.tr("at another computer"))), GUEST)
        for level in LEVELS:
            self.addItem(art.icon("computer"), _DASH.join(level_words()[level]), level)
        self.setMinimumWidth(150)
        self.setToolTip(self.tr("A person at this screen, or the computer at one of its levels"))
        self.setCurrentIndex(self.findData(control if self.findData(control) >= 0 else DEFAULT_LEVEL))

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        if self.width() < self.sizeHint().width():
            option.currentText = option.currentText.partition(_DASH)[0]
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    @property
    def control(self) -> str:
        return str(self.currentData())


class RivalBox(QComboBox):
    """Closed, it shows a portrait alone. Its list has the names and habits."""

    def __init__(self, style: PlayStyle | None) -> None:
        super().__init__()
        self.addItem(art.icon("rival-none", sides=_PORTRAIT_SIDES), self.tr("No rival: the plain level"), "")
        for each in PlayStyle:
            self.addItem(art.icon(portrait_of(each), sides=_PORTRAIT_SIDES), _DASH.join(rival_words(each)), each.value)
        self.setFixedWidth(68)
        self.setToolTip(self.tr("A rival: the same level, with a face and a style"))
        self.choose(style)

    @property
    def chosen(self) -> PlayStyle | None:
        return PlayStyle(self.currentData()) if self.currentIndex() > 0 else None

    def choose(self, style: PlayStyle | None) -> None:
        self.setCurrentIndex(self.findData(style.value if style else ""))

    @qt_override
    def showPopup(self) -> None:
        side = min(3 * self.font().pixelSize(), self.screen().availableSize().height() // (self.count() + 2))
        self.view().setIconSize(QSize(side, side))
        fit_list(self)
        super().showPopup()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            picture = portrait_of(self.chosen) if self.chosen else "rival-none"
            art.draw(painter, picture, QRectF(4, 2, 0.6 * self.width(), self.height() - 4))


class TakeOverDialog(FramedDialog):
    """Asks who plays the seats of bots that the game does not have."""

    def __init__(self, parent: QWidget, players: Sequence[Player]) -> None:
        super().__init__(parent, "", 640)
        self.set_heading(self.tr("Who takes over?"))
        text = self.tr("This game was played with a bot that is not part of Transport Empire. Choose who goes on.")
        self.body.addWidget(paragraph(text, 17))
        self._players = players
        self._boxes: dict[int, ControlBox] = {}
        form = QFormLayout()
        self.body.addLayout(form)
        for seat, player in enumerate(players):
            if player.control not in known_controls():
                box = self._boxes[seat] = ControlBox(DEFAULT_LEVEL)
                name = label(bold=True)
                whole = f"{one_line(player.name)[:24]} ({one_line(player.control)[:60]})"
                name.setText(name.fontMetrics().elidedText(whole, Qt.TextElideMode.ElideRight, 270))
                box.setAccessibleName(name.text())
                form.addRow(name, box)
        self.add_button(self.tr("Cancel"), self.reject)
        self.add_button(self.tr("Open the game"), self.accept, primary=True)

    def players(self) -> list[Player]:
        return [
            player.model_copy(update={"control": self._boxes[seat].control}) if seat in self._boxes else player
            for seat, player in enumerate(self._players)
        ]
