"""The map editor, with one map."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from desktop.editor.edits import Json
from desktop.editor.screen import EditorScreen
from desktop.editor.sources import editable
from desktop.editor.training import MapTraining
from desktop.editor.wording import name_of
from desktop.shell.navigation import Call, Navigator, Page
from desktop.storage.maps import MapFile, MapFolder
from desktop.ui.language import translator
from desktop.ui.widgets import Notice
from desktop.wording.names import plain

tr = translator("Editor")


class EditorPage(Page):
    def __init__(self, navigator: Navigator, menu: QMenu, data: Json, file: MapFile, training: MapTraining) -> None:
        super().__init__(navigator)
        self.screen = EditorScreen(navigator, menu, data, file, training)

    def enter(self) -> None:
        self.navigator.switch_to(self.screen)
        self.screen.body.map.canvas.setFocus()

    def leave(self) -> None:
        super().leave()
        self.screen.close_map()
        self.navigator.removeWidget(self.screen)
        self.screen.deleteLater()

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


def offer_unsaved_map(parent: QWidget, maps: MapFolder, edit: Callable[[Json, Path], object]) -> None:
    """Asks about the newest of the maps that were being edited when the program ended."""
    for path, edition in list(maps.unsaved().items())[:1]:
        data = editable(edition)
        text = tr("The changes to {map} were kept, but not saved. You can also find them under Maps.")
        heading, offer = tr("Go on with your map?"), tr("Open the editor")
        question = Notice(parent, heading, text.format(map=plain(name_of(data))), offer=offer)
        question.accepted.connect(partial(edit, data, path))
        question.open()
