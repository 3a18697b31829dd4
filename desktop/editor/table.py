"""A table whose rows are a list in the draft, with the line that adds to it."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QLineEdit, QSizePolicy, QTableView, QWidget

from desktop.editor import new_rows
from desktop.editor.cells import CellEditors, CellModel, claims_table
from desktop.editor.columns import columns
from desktop.editor.draft import Draft
from desktop.editor.wording import part_names
from desktop.ui import theme
from desktop.ui.layouts import hbox, vbox
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import button

_LEAST_HEIGHT = 96
_LONGEST_LINE = 120


class _NewRowLine(QLineEdit):
    @qt_override
    def event(self, event: QEvent) -> bool:
        """Leaves the shortcuts to the editor while the line is empty, and always the pasting of a table."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and not self.text():
            controlled = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if controlled and not event.matches(QKeySequence.StandardKey.Paste):
                return True
        return claims_table(event) or super().event(event)


class DraftTable(QWidget):
    moved = Signal()
    """Another row may be the current one."""

    def __init__(self, draft: Draft, part: str, prompt: str = "") -> None:
        """With a `prompt`, which says what to type for a new row, rows can be added and removed."""
        super().__init__()
        self._draft, self._part, self._columns = draft, part, columns(part)
        self._model = CellModel(self, draft, part, self._columns)
        self._filling: tuple[int, int] | None = None
        """The cell of a new row that was opened last. Each one that is entered opens the next."""
        self.view = QTableView()
        self._dress()
        self.view.selectionModel().currentRowChanged.connect(self.moved)
        column = vbox(self.view, on=self)
        if prompt:
            self.line = _NewRowLine(placeholderText=prompt, maxLength=_LONGEST_LINE)
            self.line.setAccessibleName(prompt)
            self.line.returnPressed.connect(self._add)
            tip = self.tr("Add a copy of the selected row, and vary it")
            duplicate = button(self.tr("Duplicate"), self._duplicate, icon="plus", tip=tip)
            remove = button(self.tr("Remove"), self._remove, icon="close", tip=self.tr("Remove the selected row"))
            self._row_buttons = duplicate, remove
            for one in self._row_buttons:
                one.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # The typing goes on after a click.
            self.moved.connect(self._enable)
            column.addLayout(hbox((self.line, 1), *self._row_buttons))
        draft.changed.connect(self.refresh)
        self.refresh()

    def _dress(self) -> None:
        view, editors = self.view, CellEditors(self.view, self._columns)
        editors.entered.connect(self._go_on)
        view.setAccessibleName(part_names()[self._part])
        view.setModel(self._model)
        view.setItemDelegate(editors)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.setEditTriggers(view.editTriggers() | QTableView.EditTrigger.SelectedClicked)
        view.setTabKeyNavigation(False)
        view.setCornerButtonEnabled(False)
        view.setWordWrap(False)
        view.setMinimumHeight(_LEAST_HEIGHT)
        view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for number, column in enumerate(self._columns):
            stretches = column.wide or column.choices or (self._part == "points" and column.write)
            mode = QHeaderView.ResizeMode.Stretch if stretches else QHeaderView.ResizeMode.ResizeToContents
            view.horizontalHeader().setSectionResizeMode(number, mode)
        for header in (view.horizontalHeader(), view.verticalHeader()):
            header.setFont(theme.font(15, bold=True))
            header.setHighlightSections(False)
        view.horizontalHeader().setResizeContentsPrecision(30)

    @property
    def row(self) -> int:
        """The current row, which is -1 in an empty table."""
        return self.view.currentIndex().row()

    def go_to(self, row: int) -> None:
        row = min(max(row, 0), self._model.rowCount() - 1)
        first = next(number for number, column in enumerate(self._columns) if column.write)
        self.view.setCurrentIndex(self._model.index(row, max(first, self.view.currentIndex().column())))

    def refresh(self) -> None:
        row = self.row
        self._model.refresh()
        if self.row < 0:
            self.go_to(row)
        self.moved.emit()

    def _enable(self) -> None:
        for one in self._row_buttons:
            one.setEnabled(self.row >= 0)

    def _add(self) -> None:
        if self._draft.edit(partial(new_rows.add_typed, part=self._part, row=self.row, text=self.line.text())):
            self.line.clear()
            self._begin(self._model.rowCount() - 1, 1)

    def _duplicate(self) -> None:
        self._finish_typing()
        row = self.row
        if self._draft.edit(partial(new_rows.duplicate, part=self._part, row=row)):
            self._begin(row + 1, 0)

    def _remove(self) -> None:
        self._finish_typing()
        self._draft.edit(lambda data: data[self._part].pop(self.row))

    def _finish_typing(self) -> None:
        if self.view.state() == QTableView.State.EditingState:
            self.view.setFocus()

    def _begin(self, row: int, column: int) -> None:
        """Goes to a new row, and asks for its cells from this column on. A tile is whole already."""
        self.go_to(row)
        if self._part != "tiles":
            self._fill(row, column)

    def _fill(self, row: int, column: int) -> None:
        self._filling = row, column
        self.view.setCurrentIndex(index := self._model.index(row, column))
        self.view.edit(index)

    def _go_on(self) -> None:
        """Moves to the next cell. The last one of a new row leads back to the line."""
        row, column = self.row, self.view.currentIndex().column()
        filling, self._filling = self._filling == (row, column), None
        last = column == len(self._columns) - 1
        if filling and last:
            self.line.setFocus()
        elif filling:
            self._fill(row, column + 1)
        elif self._part == "points":
            self.go_to(row + 1)
        elif not last:
            self.view.setCurrentIndex(self._model.index(row, column + 1))
