"""Lets the player choose between a casual game, a rated one, and one at a real table."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from desktop.storage.rated import Obstacle
from desktop.ui.announcing import announce
from desktop.ui.layouts import hbox
from desktop.ui.widgets import paragraph
from desktop.wording.rated import obstacle_line, real_table_line, stake_line

_CASUAL, _RATED, _AT_TABLE = range(3)


class StakeChoice(QWidget):
    """It shows what the choice means. Its `buttons` may be placed apart from that."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.buttons = QWidget(self)
        choices = hbox(on=self.buttons)
        self._choices = QButtonGroup(self)
        for number, text in enumerate((self.tr("Casual"), self.tr("Rated"), self.tr("At a real table"))):
            choice = QPushButton(text)
            choice.setCheckable(True)
            choice.setAutoDefault(False)
            choice.setToolTip(_meaning(number))
            self._choices.addButton(choice, number)
            choices.addWidget(choice)
        self.note, self.problem = paragraph("", 14, role="soft"), paragraph("", 14, role="error")
        hbox((self.note, 1), (self.problem, 1), on=self)
        self.choose(rated=False)
        self._choices.idToggled.connect(lambda _, chosen: self.changed.emit() if chosen else None)

    @property
    def rated(self) -> bool:
        return self._choices.checkedId() == _RATED

    @property
    def at_table(self) -> bool:
        return self._choices.checkedId() == _AT_TABLE

    def choose(self, *, rated: bool, at_table: bool = False) -> None:
        self._choices.button(_RATED if rated else _AT_TABLE if at_table else _CASUAL).setChecked(True)

    def explain(self, obstacle: Obstacle | None) -> None:
        """Says what the choice means, or why it is not possible."""
        problem = "" if obstacle is None else obstacle_line(obstacle)
        if problem != self.problem.text():
            announce(self, problem, urgent=True)
        self.note.setText(_meaning(self._choices.checkedId()))
        self.problem.setText(problem)
        self.note.setVisible(not problem)
        self.problem.setVisible(bool(problem))


def _meaning(choice: int) -> str:
    return real_table_line() if choice == _AT_TABLE else stake_line(rated=choice == _RATED)
