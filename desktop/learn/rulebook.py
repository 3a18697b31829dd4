"""The rulebook's window. It stays open beside the game."""

import re

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QListWidget, QListWidgetItem, QScrollArea, QVBoxLayout, QWidget

from desktop.learn.chapters import chapters
from desktop.learn.figure_kinds import Cutout
from desktop.ui import art, theme
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import Picture, button, label, paragraph
from desktop.ui.zoom import enlarge, zoom_in
from engine import Edition
from engine.table_rules import TableRules

_USUAL_SIZE = QSize(1060, 780)


class Rulebook(QDialog):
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
        self._legend = paragraph(size=14, role="soft")
        self._next = button("", lambda: self.contents.setCurrentRow(self.contents.currentRow() + 1))
        self._close = button("", self.close, role="primary")
        grid = QGridLayout(self)
        grid.setContentsMargins(14, 14, 14, 12)
        grid.setSpacing(10)
        grid.addWidget(self.contents, 0, 0, 2, 1)
        grid.addWidget(self.page, 0, 1, 1, 3)
        grid.addWidget(self._legend, 1, 1)
        grid.addWidget(self._next, 1, 2)
        grid.addWidget(self._close, 1, 3)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(0, 1)
        self._zoom = zoom_in(parent)
        self.setMinimumSize(QSize(960, 540) * self._zoom)
        self.resize((_USUAL_SIZE * self._zoom).boundedTo(parent.size() - QSize(60, 50)))
        self._word()

    def follow(self, rules: TableRules, edition: Edition | None) -> None:
        """Give the rules as they are with these in force, and with this map's values."""
        if rules != self._rules or edition is not self._edition:
            self._rules, self._edition = rules, edition
            self._word()

    def show_table_rules(self) -> None:
        self.contents.setCurrentRow([chapter.topic for chapter in chapters(self._rules)].index("table rules"))

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._word()
        super().changeEvent(event)

    def _word(self) -> None:
        self.setWindowTitle(self.tr("Rules"))
        self.contents.setAccessibleName(self.tr("Chapters"))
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
        column = QVBoxLayout(page)
        column.setContentsMargins(30, 16, 30, 16)
        column.setSpacing(11)
        column.addWidget(label(chapter.heading, 30, bold=True), alignment=Qt.AlignmentFlag.AlignCenter)
        column.addWidget(Picture("flourish", 0, 16))
        for block in chapter.blocks:
            column.addWidget(paragraph(_marked(block), 18, rich=True) if isinstance(block, str) else block())
        column.addStretch()
        self.page.setWidget(page)
        enlarge(self, self._zoom)
        for cutout in page.findChildren(Cutout):
            cutout.take(self._zoom)
        self.page.setAccessibleName(chapter.heading)
        self._next.setEnabled(row + 1 < self.contents.count())


def _marked(text: str) -> str:
    return re.sub("[†‡]", rf'<span style="color: {theme.DANGER.name()}">\g<0></span>', text)
