"""The map editor, with one map."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from desktop.editor.edits import Json
from desktop.editor.screen import EditorScreen
from desktop.editor.sources import SourceDialog, editable
from desktop.editor.wording import name_of
from desktop.shell.pages.page import Call, Page
from desktop.ui.widgets import Notice
from desktop.wording.names import plain

if TYPE_CHECKING:
    from desktop.shell.window import Window


def ask_map_to_edit(window: Window) -> None:
    dialog = SourceDialog(window, window.files.maps)
    dialog.chosen.connect(lambda data, path: window.go_to(EditorPage(window, data, path)))
    dialog.open()


def offer_unsaved_map(window: Window) -> None:
    """The newest of those that were being edited when the program ended."""
    translate = QCoreApplication.translate
    for path, edition in list(window.files.maps.unsaved().items())[:1]:
        data = editable(edition)
        text = translate("Editor", "The changes to {map} were kept, but not saved. You can also find them under Maps.")
        heading, offer = translate("Editor", "Go on with your map?"), translate("Editor", "Open the editor")
        question = Notice(window, heading, text.format(map=plain(name_of(data))), offer=offer)
        question.accepted.connect(partial(_edit, window, data, path))
        question.open()


def _edit(window: Window, data: Json, path: Path | None) -> None:
    window.leave_for(lambda: window.go_to(EditorPage(window, data, path)))


class EditorPage(Page):
    def __init__(self, window: Window, data: Json, path: Path | None) -> None:
        super().__init__(window)
        self.screen = EditorScreen(window.screens, window.menu, data, window.files.maps.file(path))

    def enter(self) -> None:
        self.listen(self.screen.play_requested, self.window.offer_map)
        self.window.screens.switch_to(self.screen)
        self.screen.body.map.canvas.setFocus()

    def leave(self) -> None:
        super().leave()
        self.screen.close_map()
        self.window.screens.discard(self.screen)

    def may_leave(self, leave_anyway: Call) -> bool:
        return not self.screen.would_lose_work(leave_anyway)

    def rescue(self) -> bool:
        return self.screen.keep_draft()

    def commands(self) -> Mapping[str, Call]:
        return {"save": self.screen.save, "save_as": self.screen.export}

    def takes_file(self, path: Path) -> bool:
        is_picture = path.suffix.lower() in (".png", ".jpg", ".jpeg")
        if is_picture:
            self.screen.body.map.picture.load(path)
        return is_picture
