"""Learn to play: the tutorial, the lessons and the rulebook, with a tick beside what is done."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from desktop.modes.learn.lessons import lessons
from desktop.ui import theme
from desktop.ui.widgets import FramedDialog, Picture, label


class _CourseRow(QPushButton):
    def __init__(self, picture: str, title: str, done: bool, remark: str = "") -> None:
        super().__init__()
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("{title} (done)").format(title=title) if done else title)
        self.setAccessibleDescription(remark)
        self.setFixedHeight(60 if remark else 40)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(label(title, 21 if remark else 17, bold=True))
        if remark:
            words.addWidget(label(remark, 15, role="soft"))
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 14, 4)
        row.setSpacing(12)
        row.addWidget(Picture(picture, 44, 42 if remark else 30))
        row.addLayout(words, 1)
        if done:
            row.addWidget(Picture("check", 24, 24, theme.SUCCESS))
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)


class LearnDialog(FramedDialog):
    tutorial_chosen = Signal()
    lesson_chosen = Signal(str)
    rules_chosen = Signal()
    strategy_chosen = Signal()

    def __init__(self, parent: QWidget, tutorial_done: bool, solved: Collection[str]) -> None:
        """The focus goes to what comes next."""
        super().__init__(parent, "", 560)
        self.set_heading(self.tr("Learn to play"))
        tutorial = _CourseRow("icon", self.tr("Tutorial"), tutorial_done, self.tr("A guided game of about ten minutes"))
        tutorial.clicked.connect(lambda: self._choose(self.tutorial_chosen))
        self.body.addWidget(tutorial)
        heading = label(self.tr("Lessons in playing well, each one turn to solve"), role="soft")
        heading.setFont(theme.font(16, italic=True))
        rows = QVBoxLayout()
        rows.setSpacing(4)
        self.body.addLayout(rows)
        rows.addWidget(heading)
        waiting = [] if tutorial_done or solved else [tutorial]
        for lesson in lessons():
            row = _CourseRow(lesson.picture, lesson.title, lesson.key in solved)
            row.clicked.connect(lambda _=False, key=lesson.key: self._choose(self.lesson_chosen, key))
            rows.addWidget(row)
            waiting += [row] * (lesson.key not in solved)
        self.add_button(self.tr("Rules"), partial(self._choose, self.rules_chosen))
        self.add_button(self.tr("Strategy"), partial(self._choose, self.strategy_chosen))
        close = self.add_button(self.tr("Close"), self.reject)
        if waiting:
            waiting[0].setProperty("role", "brass")
        (waiting[0] if waiting else close).setFocus()

    def _choose(self, signal: SignalInstance, *keys: str) -> None:
        self.accept()
        signal.emit(*keys)
