"""The map editor's screen: it holds a draft, saves it, and guards what is unsaved."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QTableView, QWidget

from desktop.dialogs.file_dialogs import choose_file, map_kinds, try_to_write
from desktop.editor.body import EditorBody
from desktop.editor.draft import Draft
from desktop.editor.edits import Json
from desktop.editor.training import MapTraining
from desktop.storage.maps import SUFFIX, MapFile, file_name
from desktop.ui import theme
from desktop.ui.layouts import vbox
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import Notice, toast
from desktop.ui.zoom import enlarge, zoom_for
from engine.formats.files import write_atomically, write_edition
from engine.formats.problems import BadDataError

_ROW_HEIGHT = 34
_ICON = QSize(22, 22)
_LEAST_ROOM = QSize(675, 360)
_COMPACT_BELOW = QSize(1100, 560)


def _fitting(size: QSize) -> tuple[float, bool]:
    """Returns the zoom, and whether the body must be compact."""
    zoom = zoom_for(size, _LEAST_ROOM)
    return zoom, (size / zoom).boundedTo(_COMPACT_BELOW) != _COMPACT_BELOW


class EditorScreen(QWidget):
    play_requested = Signal(object)
    """It carries the `Edition`, which is valid and saved."""

    def __init__(self, pages: QWidget, menu: QMenu, data: Json, file: MapFile, training: MapTraining) -> None:
        super().__init__(pages)
        self._menu, self._file, self._training = menu, file, training
        self.draft = Draft(self, data)
        if file.recovered:
            self.draft.history.resetClean()
        self._complained = False
        self.draft.history.indexChanged.connect(self._keep_change)
        self._zoom, self._compact = _fitting(pages.size())
        self._column = vbox(on=self)
        self.body = self._build()
        theme.text_size.changed.connect(self._refit)

    def save(self) -> bool:
        self._finish_typing()
        saved = try_to_write(self, self._file.folder, lambda: self._file.write(self.draft.edition()))
        if saved:
            self.draft.history.setClean()
            toast(self.window(), self.tr("The map is saved"))
        return saved

    def keep_draft(self) -> bool:
        """Writes the unsaved changes as a draft, and tells whether all the work is on the disk."""
        self._finish_typing()
        return self._write_draft()

    def _write_draft(self) -> bool:
        try:
            if self.draft.history.isClean():
                self._file.drop_draft()
            else:
                self._file.write_draft(self.draft.edition())
        except (OSError, BadDataError):
            return False
        return True

    def _keep_change(self) -> None:
        """Writes the draft. The player hears of a failure once, and again only after a success."""
        complained, self._complained = self._complained, not self._write_draft()
        if self._complained and not complained:
            toast(self.window(), self.tr("The changes can't be kept automatically"))

    def close_map(self) -> None:
        """Stops keeping drafts, since destroying the history would report one more change."""
        self.draft.history.indexChanged.disconnect(self._keep_change)

    def export(self) -> None:
        self._finish_typing()
        start = Path.home() / file_name(self.draft.data["id"])
        choose_file(self, self.tr("Export the map"), start, map_kinds(), self._export_to, SUFFIX)

    def would_lose_work(self, go: Callable[[], object]) -> bool:
        """Tells whether changes are unsaved. If so, it asks about them, and calls `go` unless that is cancelled."""
        self._finish_typing()
        if self.draft.history.isClean():
            return False
        text = self.tr("The map has changes that are not saved. An unfinished map can be saved too.")
        question = Notice(self, self.tr("Save the map?"), text, offer=self.tr("Save"))

        def discard() -> None:
            question.reject()
            self.draft.history.setClean()
            self._file.drop_draft()
            go()

        question.buttons.insertWidget(0, question.add_button(self.tr("Don't save"), discard))
        question.accepted.connect(lambda: self.save() and go())
        question.open()
        return True

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._rebuild()
        super().changeEvent(event)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def _refit(self) -> None:
        if (fitting := _fitting(self.size())) != (self._zoom, self._compact):
            self._zoom, self._compact = fitting
            self._rebuild()

    @qt_override
    def minimumSizeHint(self) -> QSize:
        """An enlarged body must not keep the window from shrinking."""
        return QSize(0, 0)

    def _build(self) -> EditorBody:
        handlers = {"save": self.save, "export": self.export, "train": self._train, "play": self._play}
        body = EditorBody(self.draft, self._training, self._menu, handlers, self._compact)
        self._column.addWidget(body)  # A new parent would undo the enlarged fonts.
        for table in body.findChildren(QTableView):
            table.setIconSize(_ICON)
            columns = table.horizontalHeader()
            columns.setMinimumSectionSize(round(columns.minimumSectionSize() * self._zoom))
            table.verticalHeader().setDefaultSectionSize(round((_ROW_HEIGHT - 5 * self._compact) * self._zoom))
        enlarge(body, self._zoom)
        return body

    def _rebuild(self) -> None:
        self._finish_typing()
        old, self.body = self.body, self._build()
        self.body.tabs.setCurrentIndex(old.tabs.currentIndex())
        old.hide()
        self.body.show()
        old.deleteLater()

    def _finish_typing(self) -> None:
        """Takes the focus, so that a field gives up its text."""
        self.setFocus()

    def _export_to(self, path: Path) -> None:
        if try_to_write(self, path, lambda: write_atomically(path, write_edition(self.draft.edition()))):
            toast(self.window(), self.tr("The map is exported"))

    def _train(self) -> None:
        if self.save() and not self.draft.findings().problems:
            self._training.start(self.draft.edition())

    def _play(self) -> None:
        if self.save() and not self.draft.findings().problems:
            self.play_requested.emit(self.draft.edition())
