"""The map editor, with one map."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from desktop.editor.edits import Json
from desktop.editor.screen import EditorScreen
from desktop.editor.sources import SourceDialog
from desktop.shell.pages.page import Call, Page

if TYPE_CHECKING:
    from desktop.shell.window import Window


def ask_map_to_edit(window: Window) -> None:
    dialog = SourceDialog(window, window.files.maps)
    dialog.chosen.connect(lambda data, path: window.go_to(EditorPage(window, data, path)))
    dialog.open()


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
        self.window.screens.discard(self.screen)

    def may_leave(self, leave_anyway: Call) -> bool:
        return not self.screen.would_lose_work(leave_anyway)

    def rescue(self) -> bool:
        """As a copy, since the player has not asked for the changes to be kept."""
        return self.screen.draft.history.isClean() or self.window.files.rescue_map(self.screen.draft.edition())

    def commands(self) -> Mapping[str, Call]:
        return {"save": self.screen.save, "save_as": self.screen.export}

    def takes_file(self, path: Path) -> bool:
        is_picture = path.suffix.lower() in (".png", ".jpg", ".jpeg")
        if is_picture:
            self.screen.body.map.set_picture(path)
        return is_picture
