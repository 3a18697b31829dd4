"""A table whose rows are a list in the draft, and whose every change can be undone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import QAbstractItemModel, QAbstractTableModel, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QLineEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from desktop.editor.draft import Draft
from desktop.editor.edits import Json
from desktop.ui import art, theme
from desktop.ui.layouts import STRETCH, hbox, vbox
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import button
from desktop.ui.zoom import fit_list

Index = QtCore.QModelIndex | QtCore.QPersistentModelIndex
Role = Qt.ItemDataRole
Rows = Callable[[Json], list[Any]]
_LEAST_HEIGHT = 116
_TOP = QtCore.QModelIndex()
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


@dataclass(frozen=True)
class Column:
    heading: str
    read: Callable[[Any], object]
    """Reads the value from a row's entry. True or False is shown as a tick box."""
    write: Callable[[Json, Any, Any], object] | None = None
    """Stores a text, choice or tick, given the map's data and the entry in it."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """The values to choose from, with their names."""
    pictured: bool = False
    """Whether each value is the name of a picture too."""
    narrow: bool = False


@cache
def _icon(name: str) -> QIcon:
    return art.icon(name)


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget, draft: Draft, rows: Rows, columns: Sequence[Column]) -> None:
        super().__init__(parent)
        self._draft, self._rows, self.columns = draft, rows, columns
        self._entries = rows(draft.data)

    def refresh(self) -> None:
        entries = self._rows(self._draft.data)
        if len(entries) != len(self._entries):
            self.beginResetModel()
            self._entries = entries
            self.endResetModel()
        elif entries:
            self._entries = entries
            self.dataChanged.emit(self.index(0, 0), self.index(len(entries) - 1, len(self.columns) - 1))

    @qt_override
    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._entries)

    @qt_override
    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self.columns)

    @qt_override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole:
            return None
        return self.columns[section].heading if orientation == Qt.Orientation.Horizontal else str(section + 1)

    @qt_override
    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if not index.isValid() or self.columns[index.column()].write is None:
            return flags
        ticked = isinstance(self._value(index), bool)
        return flags | (Qt.ItemFlag.ItemIsUserCheckable if ticked else Qt.ItemFlag.ItemIsEditable)

    @qt_override
    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in (Role.DisplayRole, Role.EditRole, Role.DecorationRole, Role.CheckStateRole):
            return None
        column, value = self.columns[index.column()], self._value(index)
        if isinstance(value, bool):
            state = Qt.CheckState.Checked if value else Qt.CheckState.Unchecked
            return state if role == Role.CheckStateRole else None
        if role == Role.DecorationRole:
            return _icon(str(value)) if column.pictured else None
        if role == Role.DisplayRole:
            return column.choices.get(str(value), str(value))
        return str(value) if role == Role.EditRole else None

    @qt_override
    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        write, row = self.columns[index.column()].write, index.row()
        if role == Role.CheckStateRole:
            value = Qt.CheckState(value) == Qt.CheckState.Checked
        elif value == str(self._value(index)):
            return True
        return write is not None and self._draft.edit(lambda data: write(data, self._rows(data)[row], value))

    def _value(self, index: Index) -> object:
        return self.columns[index.column()].read(self._entries[index.row()])


class _Cells(QStyledItemDelegate):
    def __init__(self, parent: QWidget, columns: Sequence[Column]) -> None:
        super().__init__(parent)
        self._columns = columns
        self._refused = False

    @qt_override
    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """After Enter, a text that is refused stays in its cell to be corrected."""
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _ENTER
        if not (pressed and isinstance(editor, QLineEdit)):
            return super().eventFilter(editor, event)
        self.commitData.emit(editor)
        if not self._refused:
            self.closeEditor.emit(editor, self.EndEditHint.NoHint)
        return True

    @qt_override
    def createEditor(self, parent: QWidget, option: QtWidgets.QStyleOptionViewItem, index: Index) -> QWidget:
        column = self._columns[index.column()]
        if not column.choices:
            editor = super().createEditor(parent, option, index)
        else:
            editor = box = QComboBox(parent)
            for value, name in column.choices.items():
                box.addItem(_icon(value) if column.pictured else QIcon(), name, value)
            box.activated.connect(lambda: self._take(box))
            QTimer.singleShot(0, box, box.showPopup)  # However the cell was opened.
            box.view().setFont(parent.font())
            fit_list(box)
        editor.setFont(parent.font())
        return editor

    def _take(self, box: QComboBox) -> None:
        self.commitData.emit(box)
        self.closeEditor.emit(box, self.EndEditHint.NoHint)

    @qt_override
    def updateEditorGeometry(self, editor: QWidget, option: QtWidgets.QStyleOptionViewItem, index: Index) -> None:
        least = editor.sizeHint().width() if isinstance(editor, QComboBox) else 0
        editor.setGeometry(option.rect.adjusted(0, 0, max(0, least - option.rect.width()), 0))

    @qt_override
    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QComboBox):
            editor.setCurrentIndex(editor.findData(index.data(Role.EditRole)))
        else:
            super().setEditorData(editor, index)

    @qt_override
    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit):
            self._refused = not model.setData(index, editor.text())
        elif isinstance(editor, QComboBox) and editor.currentIndex() >= 0:
            model.setData(index, editor.currentData())


class DraftTable(QWidget):
    moved = Signal()
    """Another row may be the current one."""

    def __init__(self, draft: Draft, name: str, rows: Rows, columns: Sequence[Column]) -> None:
        super().__init__()
        self._draft, self._rows = draft, rows
        self._model = _Model(self, draft, rows, columns)
        self.view = QTableView()
        self.view.setAccessibleName(name)
        self.view.setModel(self._model)
        self.view.setItemDelegate(_Cells(self.view, columns))
        self.view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.view.setEditTriggers(self.view.editTriggers() | QTableView.EditTrigger.SelectedClicked)
        self.view.setTabKeyNavigation(False)
        self.view.setCornerButtonEnabled(False)
        self.view.setWordWrap(False)
        self.view.setMinimumHeight(_LEAST_HEIGHT)
        self.view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for number, column in enumerate(columns):
            mode = QHeaderView.ResizeMode.ResizeToContents if column.narrow else QHeaderView.ResizeMode.Stretch
            self.view.horizontalHeader().setSectionResizeMode(number, mode)
        for header in (self.view.horizontalHeader(), self.view.verticalHeader()):
            header.setFont(theme.font(15, bold=True))
            header.setHighlightSections(False)
        self.view.horizontalHeader().setResizeContentsPrecision(30)
        self.view.selectionModel().currentRowChanged.connect(self.moved)
        self._column = vbox(self.view, on=self)
        draft.changed.connect(self.refresh)
        self.go_to(0)

    @property
    def row(self) -> int:
        """The current row, which is -1 in an empty table."""
        return self.view.currentIndex().row()

    def go_to(self, row: int) -> None:
        row = min(max(row, 0), self._model.rowCount() - 1)
        first = next(number for number, column in enumerate(self._model.columns) if column.write)
        self.view.setCurrentIndex(self._model.index(row, max(first, self.view.currentIndex().column())))

    def refresh(self) -> None:
        row = self.row
        self._model.refresh()
        if self.row < 0:
            self.go_to(row)
        self.moved.emit()

    def allow_rows(self, adding: str, removing: str, add: Callable[[Json], object]) -> None:
        """Adds two buttons with these texts, which `add` a last row and remove the current one."""

        def append() -> None:
            if self._draft.edit(add):
                self.go_to(self._model.rowCount())

        remove = button(removing, lambda: self._draft.edit(lambda data: self._rows(data).pop(self.row)), icon="close")
        self.moved.connect(lambda: remove.setEnabled(self.row >= 0))
        remove.setEnabled(self.row >= 0)
        self._column.addLayout(hbox(button(adding, append, icon="plus"), remove, STRETCH))
