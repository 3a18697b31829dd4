"""The rulebook's window. It stays open beside the game."""

import re
from functools import partial
from typing import Literal

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QListWidget, QListWidgetItem, QScrollArea, QWidget

from desktop.modes.learn.chapters import chapters
from desktop.modes.learn.figure_kinds import Cutout
from desktop.modes.learn.strategy import AdviceHeading
from desktop.ui import art, theme
from desktop.ui.layouts import hbox, vbox
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import Picture, button, label, paragraph
from desktop.ui.zoom import LEAST_ROOM, enlarge, main_window, zoom_for
from engine import Edition
from engine.table_rules import TableRules

_USUAL_SIZE = QSize(1060, 780)
_NARROW = 880


class Rulebook(QDialog):
    lesson_chosen = Signal(str)

    def __init__(self, parent: QWidget, rules: TableRules, edition: Edition | None = None) -> None:
        super().__init__(parent)
        self._rules, self._edition = rules, edition
        self.contents = QListWidget()
        self.contents.setFixedWidth(240)
        self.contents.setIconSize(QSize(30, 30))
        self.contents.setFont(theme.font(17))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.currentRowChanged.connect(self._turn_to)
        self.page = QScrollArea(widgetResizable=True)
        self.page.setProperty("role", "page")
        self.chooser = QComboBox()
        """It takes the place of the contents in a narrow window."""
        self.chooser.setModel(self.contents.model())
        self.chooser.setMaxVisibleItems(20)
        self.chooser.setMinimumWidth(160)
        self.chooser.activated.connect(self.contents.setCurrentRow)
        self._legend = paragraph(size=14, role="soft")
        self._next = button("", lambda: self.contents.setCurrentRow(self.contents.currentRow() + 1))
        self._close = button("", self.close, role="primary")
        column = vbox((self.page, 1), hbox((self.chooser, 1), (self._legend, 1), self._next, self._close))
        row = hbox(self.contents, (column, 1), on=self, margins=(10, 10, 10, 8), spacing=8)
        row.setSizeConstraint(row.SizeConstraint.SetNoConstraint)
        self._zoom, self._narrow = 1.0, False
        self._take_size()
        self._word()
        theme.text_size.changed.connect(self._rezoom)

    def _take_size(self) -> None:
        room = main_window(self).size()
        self._zoom = zoom_for(room)
        room -= QSize(60, 50) if room.height() > 600 else QSize(8, 8)
        self.setMinimumSize((LEAST_ROOM * self._zoom).boundedTo(room))
        self.resize((_USUAL_SIZE * self._zoom).boundedTo(room))
        self._arrange()

    def _rezoom(self) -> None:
        self._take_size()
        self._word()

    def _arrange(self) -> None:
        self._narrow = self.width() < _NARROW * self._zoom
        self.chooser.setVisible(self._narrow)
        for wide in (self.contents, self._legend):
            wide.setVisible(not self._narrow)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        before = self._narrow
        self._arrange()
        if self._narrow != before:
            self._turn_to(self.contents.currentRow())

    def follow(self, rules: TableRules, edition: Edition | None) -> None:
        """Gives the rules as they are with these in force, and with this map's values."""
        if rules != self._rules or edition is not self._edition:
            self._rules, self._edition = rules, edition
            self._word()

    def show_table_rules(self) -> None:
        self._show_topic("table rules")

    def show_strategy(self, lesson: str = "") -> None:
        """Turns to the advice that goes with a lesson, or else to the beginning of its chapter."""
        self._show_topic("strategy")
        QTimer.singleShot(0, self, partial(self._scroll_to, lesson))  # Once the page is laid out.

    def _show_topic(self, topic: Literal["table rules", "strategy"]) -> None:
        self.contents.setCurrentRow([chapter.topic for chapter in chapters(self._rules)].index(topic))

    def _scroll_to(self, lesson: str) -> None:
        tops = [heading.y() for heading in self.page.findChildren(AdviceHeading) if heading.lesson == lesson]
        self.page.verticalScrollBar().setValue(max(tops, default=0))
        self.page.setFocus()

    def _choose_lesson(self, lesson: str) -> None:
        self.close()
        self.lesson_chosen.emit(lesson)

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._word()
        super().changeEvent(event)

    def _word(self) -> None:
        self.setWindowTitle(self.tr("Rules"))
        self.contents.setAccessibleName(self.tr("Chapters"))
        self.chooser.setAccessibleName(self.contents.accessibleName())
        self._legend.setText(self.tr("† this adaptation's own rule\n‡ as on Board Game Arena's help page"))
        self._next.setText(self.tr("Next chapter"))
        self._close.setText(self.tr("Close"))
        row = max(0, self.contents.currentRow())
        self.contents.clear()
        for chapter in chapters(self._rules):
            self.contents.addItem(QListWidgetItem(art.icon(chapter.picture), chapter.heading))
        self.contents.setCurrentRow(row)

    def _turn_to(self, row: int) -> None:
        if row < 0:
            return
        chapter = chapters(self._rules, self._edition)[row]
        page = QWidget()
        page.setObjectName("page")
        side = 14 if self._narrow else 24
        column = vbox(on=page, margins=(side, 16, side, 16), spacing=11)
        column.addWidget(label(chapter.heading, 30, bold=True), alignment=Qt.AlignmentFlag.AlignCenter)
        column.addWidget(Picture("flourish", 0, 16))
        for block in chapter.blocks:
            column.addWidget(paragraph(_marked(block), 18, rich=True) if isinstance(block, str) else block())
        if self._narrow and any(re.search("[†‡]", one.text()) for one in page.findChildren(QLabel)):
            column.addWidget(paragraph(self._legend.text(), 14, role="soft"))
        column.addStretch()
        self.chooser.setCurrentIndex(row)
        self.page.setWidget(page)
        enlarge(self, self._zoom)
        for cutout in page.findChildren(Cutout):
            cutout.take(self._zoom)
        for heading in page.findChildren(AdviceHeading):
            heading.link.clicked.connect(lambda _=False, lesson=heading.lesson: self._choose_lesson(lesson))
        self.page.setAccessibleName(chapter.heading)
        self._next.setEnabled(row + 1 < self.contents.count())


def _marked(text: str) -> str:
    return re.sub("[†‡]", rf'<span style="color: {theme.DANGER.name()}">\g<0></span>', text)
