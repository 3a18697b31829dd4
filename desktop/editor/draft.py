"""The map that is being edited, with its history."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from desktop.editor.edits import EntryError, Json
from desktop.editor.wording import refusal_of
from desktop.ui.overrides import qt_override
from engine import Edition
from engine.formats.cautions import caution
from engine.formats.checks import Node, check_edition
from engine.formats.fields import Model
from engine.formats.files import Findings, write_edition
from engine.formats.problems import BadDataError

_HISTORY = 200


def plain_data(value: object) -> Any:
    """Returns a deep copy made of lists and dictionaries."""
    if isinstance(value, Model):
        value = value.entries()
    if isinstance(value, dict):
        return {key: plain_data(entry) for key, entry in value.items()}
    return [plain_data(entry) for entry in value] if isinstance(value, list | tuple) else value


class _Step(QUndoCommand):
    def __init__(self, show: Callable[[Json], None], before: Json, after: Json) -> None:
        super().__init__()
        self._show, self._before, self._after = show, before, after

    @qt_override
    def redo(self) -> None:
        self._show(self._after)

    @qt_override
    def undo(self) -> None:
        self._show(self._before)


class Draft(QObject):
    """A map whose single values are always sound, so that it can be saved and opened. They need not fit together."""

    changed = Signal()
    refused = Signal(str)

    def __init__(self, parent: QObject, data: Json) -> None:
        super().__init__(parent)
        self.data = data
        """The map's raw data, which only `edit` may change."""
        self.history = QUndoStack(self)
        self.history.setUndoLimit(_HISTORY)

    def edition(self) -> Edition:
        return Edition.model_validate(self.data)

    def findings(self) -> Findings:
        return Findings(list(check_edition(Node(self.data))), list(caution(Node(self.data))))

    def edit(self, change: Callable[[Json], object]) -> bool:
        """Makes one step that can be undone. One that leaves an unsound value is `refused`, with the reason."""
        data = plain_data(self.data)
        try:
            change(data)
            edition = Edition.model_validate(data)
            write_edition(edition)
        except (EntryError, ValidationError, BadDataError) as error:
            self.refused.emit(refusal_of(error))
            return False
        if (data := plain_data(edition)) != self.data:
            self.history.push(_Step(self._show, self.data, data))
        return True

    def _show(self, data: Json) -> None:
        self.data = data
        self.changed.emit()
