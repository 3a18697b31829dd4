"""The strip above the map that shows the tutorial or a lesson."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton

from desktop.game.common.showing import Spot
from desktop.game.widgets import LessonStrip
from desktop.ui import art, theme
from desktop.ui.announcing import announce
from desktop.ui.layouts import hbox
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import Picture, button, label, paragraph

_USUAL_HEIGHT = 104
_WIDE = 1050
"""A strip of more units than this needs a line less."""


class Passage(NamedTuple):
    """What the strip says, and the spots that it points at. The text may have bold parts."""

    picture: str
    heading: str
    text: str
    spots: tuple[Spot, ...] = ()


class BarButton(NamedTuple):
    caption: str
    tip: str
    press: Callable[[], object] | None = None
    """Without it, the button is disabled."""


class LessonBar(LessonStrip):
    def __init__(self, back_icon: str) -> None:
        super().__init__()
        self._progress = 0.0
        self._scale = 0.0
        self._offered: dict[QPushButton, BarButton] = {}
        self._picture = Picture("icon", 66, 66)
        self.heading = label()
        self.text = paragraph(rich=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._count = label(role="soft")
        self.links = [self._button("link"), self._button("link")]
        self.leave, self.back, self.next = self._button("link"), self._button(""), self._button("primary")
        self.back.setIcon(art.icon(back_icon))
        grid = self._grid = QGridLayout(self)
        grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        grid.setContentsMargins(12, 6, 12, 8)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(0)
        grid.addWidget(self._picture, 0, 0, 2, 1)
        grid.addLayout(hbox((self.heading, 1), 10, self.links[0], 10, self.links[1]), 0, 1)
        grid.addWidget(self._count, 0, 2, Qt.AlignmentFlag.AlignCenter)
        grid.addWidget(self.leave, 0, 3)
        grid.addWidget(self.text, 1, 1)
        grid.addWidget(self.back, 1, 2)
        grid.addWidget(self.next, 1, 3)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(1, 1)

    def _button(self, role: str) -> QPushButton:
        made: QPushButton = button("", lambda: self._press(made), role=role)
        made.setParent(self)
        made.setAutoDefault(True)
        return made

    def _press(self, pressed: QPushButton) -> None:
        if (press := self._offered[pressed].press) is not None:
            press()

    def show_passage(self, passage: Passage, number: int, count: int) -> None:
        """Shows a passage as the `number`th of `count`."""
        self._picture.show_art(passage.picture)
        self.heading.setText(passage.heading)
        self.text.setText(passage.text.replace("<b>", f'<b style="color: {theme.ACCENT.name()}">'))
        self._count.setText(f"{number}/{count}")
        self._progress = number / count
        self.next.setProperty("stands_for", number)  # So that a double click skips nothing.
        spoken = f"{passage.heading}. {passage.text.replace('<b>', '').replace('</b>', '')}"
        if spoken != self.next.accessibleDescription():
            announce(self, spoken)
        self.next.setAccessibleDescription(spoken)
        self.update()

    def offer(self, main: BarButton, back: BarButton, leave: BarButton, *links: BarButton) -> None:
        """Sets the buttons. `back` shows only its icon, and the `links` stand beside the heading."""
        buttons = self.next, self.back, self.leave, *reversed(self.links)
        self._offered = dict(zip(buttons, (main, back, leave, *reversed(links)), strict=False))
        for each in buttons:
            offered = self._offered.get(each)
            if each.hasFocus() and (offered is None or offered.press is None) and (screen := self.parentWidget()):
                screen.setFocus()  # Else the focus would pass to the button that leaves.
            each.setVisible(offered is not None)
            if offered is not None:
                each.setText(offered.caption)
                each.setToolTip(offered.tip)
                each.setAccessibleName(offered.caption or offered.tip)
                each.setEnabled(offered.press is not None)

    def fit(self, width: int, scale: float) -> int:
        if scale != self._scale:
            self._scale = scale
            self._enlarge(scale)
        usual = round((_USUAL_HEIGHT - 16 * (width > _WIDE * scale)) * scale)
        return max(usual, self._grid.totalHeightForWidth(width))

    def _enlarge(self, zoom: float) -> None:
        for part, size, bold in (
            (self.heading, 20, True),
            (self.text, 16, False),
            (self._count, 14, False),
            *((link, 14, True) for link in (*self.links, self.leave)),
            (self.next, 17, True),
        ):
            part.setFont(theme.font(round(size * zoom), bold=bold))
        self._picture.setFixedSize(QSize(62, 62) * zoom)
        self.back.setIconSize(QSize(20, 20) * zoom)
        self.back.setFixedSize(QSize(42, 38) * zoom)
        self.next.setFixedSize(QSize(140, 38) * zoom)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PLATE)
            bar = QRectF(0, self.height() - 5, self.width(), 5)
            painter.fillRect(bar, theme.PAPER_DARK)
            bar.setWidth(self.width() * self._progress)
            painter.fillRect(bar, theme.BRASS)
