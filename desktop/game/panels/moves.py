"""The move list, which opens when it is asked for. Choosing a move shows the position after it."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from desktop.game.common.drawing import CENTRE, Drawing, text_height
from desktop.game.common.intents import Command, Look
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import heading, heading_button, post
from desktop.game.common.showing import Mode, Showing
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from desktop.wording.moves import Entry
from desktop.wording.names import Names
from desktop.wording.tips import tooltip

HEADING = 25
_INDENT = 25
_PADDING = 5


class MovesHeading(Panel):
    unfolded = False

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        label = self.tr("Close") if self.unfolded else self.tr("More")
        tip = showing.keyed(self.tr("Show the move list in place of the tracks, or the tracks again (L)"))
        title = QRectF(8, 3, drawing.width - 15, 18)
        heading_button(drawing, title, Command.MOVES, label, tip, "moves")
        heading(drawing, title, self.tr("Moves") if showing.trial is None else self.tr("Tried moves"))


class MoveList(QListWidget):
    intended = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._entries: Sequence[Entry] = ()
        self._names: Names | None = None
        self._scale = 0.0
        self.setItemDelegate(_EntryRow(self))
        self.setWordWrap(True)  # So that the rows are measured anew when the width changes.
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.itemSelectionChanged.connect(self._choose)
        self.verticalScrollBar().rangeChanged.connect(self._follow)

    def set_scale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            self.setFont(theme.font(round(14 * scale)))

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
            self.addItem(self._item(entry, showing.trial is None))
        if showing.mode is not Mode.HISTORY:
            self.clearSelection()
        elif not self.selectedItems() or entries[self.currentRow()].end != showing.count:
            self.setCurrentRow(next(row for row, entry in enumerate(entries) if entry.end >= showing.count))
        self.blockSignals(False)
        if same < len(entries):
            self._follow()

    def _item(self, entry: Entry, played: bool) -> QListWidgetItem:
        item = QListWidgetItem(f"{entry.headline} {entry.outcome}".strip())
        advice = self.tr("Click to look at the position after this.") * played
        item.setToolTip(tooltip([entry.headline, entry.outcome, advice]))
        item.setFlags(item.flags() if played else Qt.ItemFlag.ItemIsEnabled)
        return item

    def entry_size(self, row: int) -> QSize:
        scale, width = self._scale or 1, self.viewport().width()
        heights = _heights(self._entries[row], max(100, width / scale)) if row < len(self._entries) else (0,)
        return QSize(width, round((sum(heights) + _PADDING) * scale))

    def entry_drawing(self, row: int, fill: QColor | None = None) -> tuple[Drawing, float]:
        """Returns an entry as wide as the list, and the scale at which to paint it."""
        scale = self._scale or 1
        drawing = Drawing(max(100, self.viewport().width() / scale), 1)
        if row >= len(self._entries) or self._names is None:
            return drawing, scale
        entry = self._entries[row]
        upper, lower = _heights(entry, drawing.width)
        head = QRectF(_INDENT, 2, drawing.width - _INDENT - 4, upper)
        rest = QRectF(_INDENT, head.bottom(), head.width(), lower)
        drawing.height = upper + lower + _PADDING
        if fill is not None or entry.seat is None:
            drawing.box(QRectF(0, 0, drawing.width, drawing.height), fill or theme.PAPER_DARK, radius=0)
        if entry.seat is None:
            drawing.text(head.adjusted(4 - _INDENT, 0, 0, 0), f"— {entry.headline} —", 14, align=CENTRE, bold=True)
        else:
            drawing.line([(0, 0), (drawing.width, 0)], theme.PAPER_DARK)
            post(drawing, QRectF(5, 2, 15, 17), self._names, entry.seat)
            drawing.text(head, entry.headline, 14, bold=True, wrap=True)
        if entry.outcome:
            drawing.text(rest, entry.outcome, 13, wrap=True)
        return drawing, scale

    def _follow(self) -> None:
        if not self.selectedItems():
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _choose(self) -> None:
        for item in self.selectedItems():
            self.intended.emit(Look(self._entries[self.row(item)].end))


def _heights(entry: Entry, width: float) -> tuple[float, float]:
    """Returns the heights of an entry's headline and of the rest."""
    width -= _INDENT + 4
    return text_height(entry.headline, width, 14, True), text_height(entry.outcome, width, 13) * bool(entry.outcome)


class _EntryRow(QStyledItemDelegate):
    def __init__(self, moves: MoveList) -> None:
        super().__init__(moves)
        self._moves = moves

    @qt_override
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._moves.entry_size(index.row())

    @qt_override
    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        fill = theme.PAPER if option.state & QStyle.StateFlag.State_MouseOver else None
        fill = theme.BRASS if option.state & QStyle.StateFlag.State_Selected else fill
        drawing, scale = self._moves.entry_drawing(index.row(), fill)
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.scale(scale, scale)
        drawing.paint(painter)
        painter.restore()
