"""Shows a part of the draft as the cells of a table, and edits them."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import QAbstractItemModel, QAbstractTableModel, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QIcon, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QLineEdit, QStyledItemDelegate, QWidget

from desktop.editor.columns import Column, rows
from desktop.editor.draft import Draft
from desktop.editor.vocabulary import Vocabulary
from desktop.ui import art
from desktop.ui.overrides import qt_override
from desktop.ui.zoom import fit_list
from desktop.wording.tips import tooltip

Index = QtCore.QModelIndex | QtCore.QPersistentModelIndex
Role = Qt.ItemDataRole
_TOP = QtCore.QModelIndex()
_MOST_LETTERS = 26
_ENTERING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)


@cache
def _icon(name: str) -> QIcon:
    return art.icon(name) if name else QIcon()


def claims_table(event: QEvent) -> bool:
    """Tells whether a field is about to take the key that pastes, while the clipboard holds more than one cell."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    pasting = event.matches(QKeySequence.StandardKey.Paste)
    return pasting and any(separator in QGuiApplication.clipboard().text().strip() for separator in "\t\r\n")


class CellModel(QAbstractTableModel):
    def __init__(self, parent: QWidget, draft: Draft, part: str, columns: Sequence[Column]) -> None:
        super().__init__(parent)
        self._draft, self._part, self._columns = draft, part, columns
        self._entries = rows(draft.data, part)
        self._words = Vocabulary(draft.data, typed=True)

    def refresh(self) -> None:
        entries, self._words = rows(self._draft.data, self._part), Vocabulary(self._draft.data, typed=True)
        if len(entries) != len(self._entries):
            self.beginResetModel()
            self._entries = entries
            self.endResetModel()
        elif entries:
            self._entries = entries
            self.dataChanged.emit(self.index(0, 0), self.index(len(entries) - 1, len(self._columns) - 1))

    @qt_override
    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._entries)

    @qt_override
    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._columns)

    @qt_override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole:
            return None
        return self._columns[section].heading if orientation == Qt.Orientation.Horizontal else str(section + 1)

    @qt_override
    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.isValid() and self._columns[index.column()].write else flags

    @qt_override
    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in (Role.DisplayRole, Role.EditRole, Role.DecorationRole, Role.ToolTipRole):
            return None
        column = self._columns[index.column()]
        text = column.read(self._words, self._entries[index.row()])
        if role == Role.DecorationRole:
            return _icon(picture) if (picture := column.choices.get(text)) else None
        if role == Role.ToolTipRole:
            return tooltip([column.heading, text]) if column.wide else None
        return text

    @qt_override
    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        write, row = self._columns[index.column()].write, index.row()
        if write is None or value == self.data(index):
            return write is not None
        return self._draft.edit(lambda data: write(Vocabulary(data, typed=True), rows(data, self._part)[row], value))


class CellEditors(QStyledItemDelegate):
    entered = Signal()
    """A cell's text was taken after Enter, Tab or a choice."""

    def __init__(self, parent: QWidget, columns: Sequence[Column]) -> None:
        super().__init__(parent)
        self._columns = columns
        self._refused = False

    @qt_override
    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _ENTERING
        if not pressed:
            return claims_table(event) or super().eventFilter(editor, event)
        self._enter(editor)
        return True

    def _enter(self, editor: QObject) -> None:
        """A text that is refused stays in its cell to be corrected."""
        self.commitData.emit(editor)
        if not self._refused:
            self.closeEditor.emit(editor, self.EndEditHint.NoHint)
            self.entered.emit()

    @qt_override
    def createEditor(self, parent: QWidget, option: QtWidgets.QStyleOptionViewItem, index: Index) -> QWidget:
        column = self._columns[index.column()]
        editor = self._choices(parent, column) if column.choices else QLineEdit(parent)
        editor.setFont(parent.font())
        editor.setAccessibleName(column.heading)
        return editor

    def _choices(self, parent: QWidget, column: Column) -> QComboBox:
        box = QComboBox(parent, editable=column.lists_cities, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        for text, picture in column.choices.items():
            box.addItem(_icon(picture), text)
        if line := box.lineEdit():
            line.setCompleter(None)  # type: ignore[arg-type]
            line.setFont(parent.font())
        else:
            QTimer.singleShot(0, box, box.showPopup)  # However the cell was opened.
        box.activated.connect(lambda: self._enter(box))
        box.view().setFont(parent.font())
        fit_list(box)
        return box

    @qt_override
    def sizeHint(self, option: QtWidgets.QStyleOptionViewItem, index: Index) -> QtCore.QSize:
        """A long name or list of points must not push the other columns out."""
        size = super().sizeHint(option, index)
        most = _MOST_LETTERS * option.fontMetrics.horizontalAdvance("0")
        return size.boundedTo(QtCore.QSize(most, size.height())) if self._columns[index.column()].write else size

    @qt_override
    def updateEditorGeometry(self, editor: QWidget, option: QtWidgets.QStyleOptionViewItem, index: Index) -> None:
        least = editor.sizeHint().width() if isinstance(editor, QComboBox) else 0
        editor.setGeometry(option.rect.adjusted(0, 0, max(0, least - option.rect.width()), 0))

    @qt_override
    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QComboBox):
            editor.setCurrentIndex(editor.findText(index.data()))
        line = editor.lineEdit() if isinstance(editor, QComboBox) else editor
        if isinstance(line, QLineEdit):
            line.setText(index.data())
            line.selectAll()

    @qt_override
    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QComboBox | QLineEdit)
        text = editor.currentText() if isinstance(editor, QComboBox) else editor.text()
        self._refused = not model.setData(index, text)
