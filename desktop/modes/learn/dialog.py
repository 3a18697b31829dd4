"""Learn to play: the tutorial, the lessons and the rulebook, with a tick beside what is done."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.modes.learn.lessons import lessons
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.ui.layouts import hbox, vbox
from desktop.ui.widgets import FramedDialog, Picture, label

tr = translator("LearnDialog")


class _CourseRow(QPushButton):
    def __init__(self, picture: str, title: str, done: bool, remark: str = "") -> None:
        super().__init__()
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("{title} (done)").format(title=title) if done else title)
        self.setAccessibleDescription(remark)
        self.setFixedHeight(60 if remark else 40)
        words = vbox(label(title, 21 if remark else 17, bold=True), spacing=0)
        if remark:
            words.addWidget(label(remark, 15, role="soft"))
        row = hbox(Picture(picture, 44, 42 if remark else 30), (words, 1), on=self, margins=(12, 4, 14, 4), spacing=12)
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
        super().__init__(parent, tr("Learn to play"), 560)
        tutorial = _CourseRow("icon", tr("Tutorial"), tutorial_done, tr("A guided game of about ten minutes"))
        tutorial.clicked.connect(lambda: self.accept_with(self.tutorial_chosen))
        self.body.addWidget(tutorial)
        heading = label(tr("Lessons in playing well, each one turn to solve"), role="soft")
        heading.setFont(theme.font(16, italic=True))
        rows = vbox(heading, spacing=4)
        self.body.addLayout(rows)
        waiting = [] if tutorial_done or solved else [tutorial]
        for lesson in lessons():
            row = _CourseRow(lesson.picture, lesson.title, lesson.key in solved)
            row.clicked.connect(lambda _=False, key=lesson.key: self.accept_with(self.lesson_chosen, key))
            rows.addWidget(row)
            waiting += [row] * (lesson.key not in solved)
        self.add_button(tr("Rules"), partial(self.accept_with, self.rules_chosen))
        self.add_button(tr("Strategy"), partial(self.accept_with, self.strategy_chosen))
        close = self.add_button(tr("Close"), self.reject)
        if waiting:
            waiting[0].setProperty("role", "brass")
        (waiting[0] if waiting else close).setFocus()
