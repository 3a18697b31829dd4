"""Corrects the set-up of a game in play, on the screen on which it was entered."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from desktop.modes.set_up.screen import SetUpScreen
from desktop.ui.language import translator
from desktop.ui.layouts import vbox
from engine import Game

tr = translator("SetUp")


class SetUpDialog(QDialog):
    """It covers the window, and is deleted when it closes."""

    corrected = Signal(object)
    """Gives the new `Deal`, if it differs from the game's."""

    def __init__(self, window: QWidget, game: Game) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Correct the set-up"))
        self.resize(window.size())
        self.set_up = SetUpScreen(self, game)
        self._before = self.set_up.table
        self.set_up.cancelled.connect(self.reject)
        self.set_up.finished.connect(self._finish)
        vbox(self.set_up, on=self)

    def _finish(self) -> None:
        self.accept()
        if self.set_up.table != self._before:
            self.corrected.emit(self.set_up.table.deal())
