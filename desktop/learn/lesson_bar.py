"""The strip above the map that shows a lesson."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout

from desktop.game.widgets import LessonStrip
from desktop.ui import theme
from desktop.ui.announcing import announce
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import Picture, button, label, paragraph

_USUAL_HEIGHT = 104
_WIDE = 1050
"""In units. A wider strip needs a line less."""


class LessonBar(LessonStrip):
    went_on = Signal()
    went_back = Signal()
    left = Signal()
    completed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._progress = 0.0
        self._last = False
        self._scale = 0.0
        self._picture = Picture("icon", 66, 66)
        self._heading = label()
        self.text = paragraph(rich=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._count = label(role="soft")
        self.leave = button("", self.left.emit, role="link")
        self.back = button("", self.went_back.emit, icon="back")
        self.next = button("", lambda: (self.completed if self._last else self.went_on).emit(), role="primary")
        for each in (self.leave, self.back, self.next):
            each.setAutoDefault(True)
        grid = self._grid = QGridLayout(self)
        grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        grid.setContentsMargins(12, 6, 12, 8)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(0)
        grid.addWidget(self._picture, 0, 0, 2, 1)
        grid.addWidget(self._heading, 0, 1)
        grid.addWidget(self._count, 0, 2, Qt.AlignmentFlag.AlignCenter)
        grid.addWidget(self.leave, 0, 3)
        grid.addWidget(self.text, 1, 1)
        grid.addWidget(self.back, 1, 2)
        grid.addWidget(self.next, 1, 3)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(1, 1)

    def show_lesson(self, picture: str, heading: str, text: str, number: int, count: int, *, task: bool) -> None:
        """A lesson with a `task` is left by doing it, and any other with the button."""
        self._picture.show_art(picture)
        self._heading.setText(heading)
        self.text.setText(text.replace("<b>", f'<b style="color: {theme.ACCENT.name()}">'))
        self._count.setText(f"{number}/{count}")
        self._progress, self._last = number / count, number == count
        for each, caption, tip in (
            (self.leave, self.tr("Leave the tutorial"), self.tr("Go back to the main menu")),
            (self.back, "", self.tr("Go back one lesson")),
            (self.next, self.tr("Your move"), self.tr("Do what the lesson asks"))
            if task
            else (self.next, self.tr("New game"), self.tr("Set up a game of your own"))
            if self._last
            else (self.next, self.tr("Next"), self.tr("Go on to the next lesson")),
        ):
            each.setText(caption)
            each.setToolTip(tip)
            each.setAccessibleName(caption or tip)
        self.back.setEnabled(number > 1)
        self.next.setEnabled(not task)
        self.next.setProperty("stands_for", number)  # So that a double click skips no lesson.
        spoken = f"{heading}. {text.replace('<b>', '').replace('</b>', '')}"
        if spoken != self.next.accessibleDescription():
            announce(self, spoken)
        self.next.setAccessibleDescription(spoken)
        self.update()

    def fit(self, width: int, scale: float) -> int:
        if scale != self._scale:
            self._scale = scale
            self._enlarge(scale)
        usual = round((_USUAL_HEIGHT - 16 * (width > _WIDE * scale)) * scale)
        return max(usual, self._grid.totalHeightForWidth(width))

    def _enlarge(self, zoom: float) -> None:
        for part, size, bold in (
            (self._heading, 20, True),
            (self.text, 16, False),
            (self._count, 14, False),
            (self.leave, 14, True),
            (self.next, 17, True),
        ):
            part.setFont(theme.font(round(size * zoom), bold=bold))
        self._picture.setFixedSize(QSize(62, 62) * zoom)
        self.back.setFixedSize(QSize(42, 38) * zoom)
        self.next.setFixedSize(QSize(132, 38) * zoom)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PLATE)
            bar = QRectF(0, self.height() - 5, self.width(), 5)
            painter.fillRect(bar, theme.PAPER_DARK)
            bar.setWidth(self.width() * self._progress)
            painter.fillRect(bar, theme.BRASS)
