"""The parts of the rulebook's strategy chapter that are not plain text."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from desktop.modes.learn.figure_kinds import figure_panel
from desktop.modes.learn.lessons import lessons
from desktop.modes.learn.strategy import StrategyAdvice, strategy_advice
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import Picture, button, label, paragraph
from desktop.wording.names import points_name

tr = translator("Strategy")


class AdviceHeading(QWidget):
    """With a link to the lesson that goes with the advice."""

    def __init__(self, advice: StrategyAdvice) -> None:
        super().__init__()
        self.lesson = advice.lesson
        title = next(lesson.title for lesson in lessons() if lesson.key == advice.lesson)
        tip = self.tr("Lesson: {title}").format(title=title)
        self.link: QPushButton = button(self.tr("Try it"), lambda: None, icon="learn", tip=tip)
        self.link.setAccessibleDescription(tip)
        self.link.setAutoDefault(True)
        heading = paragraph(advice.heading)
        heading.setFont(theme.font(22, bold=True))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 12, 0, 0)
        row.addWidget(heading, 1)
        row.addWidget(self.link)


class _LossBar(QWidget):
    def __init__(self, share: float) -> None:
        super().__init__()
        self._share = share
        self.setFixedHeight(16)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PAPER_DARK)
            painter.fillRect(QRectF(0, 0, self.width() * self._share, self.height()), theme.DANGER)


def losses(advice: StrategyAdvice) -> QWidget:
    """What it costs to ignore the advice, on one scale for the whole chapter."""
    panel, grid = figure_panel()
    most = max(habit.loss for one in strategy_advice() for habit in one.habits)
    caption = paragraph(tr("What a bad habit costs in a game"), role="soft")
    caption.setFont(theme.font(15, italic=True))
    grid.addWidget(caption, 0, 0, 1, 4)
    for row, habit in enumerate(advice.habits, 1):
        loss = label(points_name(habit.loss), 17, bold=True)
        loss.setMinimumWidth(90)
        loss.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(Picture(habit.picture, 44, 32), row, 0)
        grid.addWidget(paragraph(habit.text, 17), row, 1)
        grid.addWidget(_LossBar(habit.loss / most), row, 2)
        grid.addWidget(loss, row, 3)
    grid.setColumnStretch(1, 5)
    grid.setColumnStretch(2, 2)
    return panel
