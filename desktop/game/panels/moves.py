"""The move list. Choosing a move shows the position after it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from desktop.game.common.drawing import Drawing
from desktop.game.common.intents import Command, Look
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import button, button_width, heading
from desktop.game.common.showing import Mode, Showing, Spot
from desktop.ui import art, theme
from desktop.wording.moves import Entry
from desktop.wording.names import Names
from desktop.wording.tips import tooltip

HEADING = 25


class MovesHeading(Panel):
    unfolded = False

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        label = self.tr("Less") if self.unfolded else self.tr("More")
        rect = QRectF(drawing.width - 7 - button_width(label, 12), 3, button_width(label, 12), 18)
        heading(drawing, QRectF(8, 3, rect.left() - 14, 18), self.tr("Moves"))
        tip = [self.tr("Show the move list in place of the tracks, or the tracks again (L)")]
        button(drawing, Spot("command", Command.MOVES), rect, label, Command.MOVES, tip=tip, icon="moves", size=12)


class MoveList(QListWidget):
    intended = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._entries: Sequence[Entry] = ()
        self._names: Names | None = None
        self._scale = 0.0
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerItem)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setStyleSheet("QListView::item { padding: 1px 3px; }")
        self.itemSelectionChanged.connect(self._choose)
        self.verticalScrollBar().rangeChanged.connect(self._follow)

    def set_scale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            self.setFont(theme.font(round(14 * scale)))
            self.setIconSize(QSize(round(16 * scale), round(18 * scale)))

    def present(self, showing: Showing) -> None:
        entries, names = showing.entries, showing.names
        same = 0
        if names is self._names:
            while same < min(len(entries), len(self._entries)) and entries[same] == self._entries[same]:
                same += 1
        self._entries, self._names = entries, names
        self.setAccessibleName(self.tr("Moves"))
        self.blockSignals(True)
        while self.count() > same:
            self.takeItem(self.count() - 1)
        for entry in entries[same:]:
            self.addItem(self._item(entry, names))
        if showing.mode is not Mode.HISTORY:
            self.clearSelection()
        elif not self.selectedItems() or entries[self.currentRow()].end != showing.count:
            self.setCurrentRow(next(row for row, entry in enumerate(entries) if entry.end >= showing.count))
        self.blockSignals(False)
        if same < len(entries):
            self._follow()

    def _item(self, entry: Entry, names: Names) -> QListWidgetItem:
        item = QListWidgetItem(f"{entry.headline} {entry.outcome}".strip())
        item.setToolTip(tooltip([entry.headline, entry.outcome, self.tr("Click to look at the position after this.")]))
        if entry.seat is None:
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            item.setBackground(theme.PAPER_DARK)
            item.setText(f"— {entry.headline} —")
            return item
        picture = QPixmap(48, 56)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            art.draw_post(painter, QRectF(picture.rect()), names.colours[entry.seat], names.letters[entry.seat])
        item.setIcon(QIcon(picture))
        return item

    def _follow(self) -> None:
        if not self.selectedItems():
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _choose(self) -> None:
        for item in self.selectedItems():
            self.intended.emit(Look(self._entries[self.row(item)].end))
