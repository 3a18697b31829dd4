"""Lets the player choose between a casual and a rated game."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from desktop.storage.rated import Obstacle
from desktop.ui.announcing import announce
from desktop.ui.layouts import hbox
from desktop.ui.widgets import paragraph
from desktop.wording.rated import obstacle_line, stake_line


class StakeChoice(QWidget):
    """It shows what the choice means. Its `buttons` may be placed apart from that."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.buttons = QWidget(self)
        choices = hbox(on=self.buttons)
        self._choices = QButtonGroup(self)
        for rated, text in ((False, self.tr("Casual")), (True, self.tr("Rated"))):
            choice = QPushButton(text)
            choice.setCheckable(True)
            choice.setAutoDefault(False)
            choice.setToolTip(stake_line(rated=rated))
            self._choices.addButton(choice, int(rated))
            choices.addWidget(choice)
        self.note, self.problem = paragraph("", 14, role="soft"), paragraph("", 14, role="error")
        hbox((self.note, 1), (self.problem, 1), on=self)
        self.choose(rated=False)
        self._choices.button(1).toggled.connect(self.changed)

    @property
    def rated(self) -> bool:
        return self._choices.checkedId() == 1

    def choose(self, *, rated: bool) -> None:
        self._choices.button(int(rated)).setChecked(True)

    def explain(self, obstacle: Obstacle | None) -> None:
        """Says what the choice means, or why it is not possible."""
        problem = "" if obstacle is None else obstacle_line(obstacle)
        if problem != self.problem.text():
            announce(self, problem, urgent=True)
        self.note.setText(stake_line(rated=self.rated))
        self.problem.setText(problem)
        self.note.setVisible(not problem)
        self.problem.setVisible(bool(problem))
