"""The editor's buttons for the picture under the cities."""

from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QImage, QTransform
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.dialogs.file_dialogs import choose_file
from desktop.editor import edits
from desktop.editor.canvas import MapCanvas
from desktop.editor.draft import Draft, plain_data
from desktop.editor.edits import Json
from desktop.ui.atlas import photo
from desktop.ui.atlas.layout import usable
from desktop.ui.layouts import hbox, vbox
from desktop.ui.titles import one_line
from desktop.ui.widgets import Notice, button
from engine.formats.files import EDITION_BYTES, write_edition

_ROOM_TO_GROW = 200_000  # The bytes that a picture leaves for the rest of the work.
_STEP = 1.05


class PictureTools(QWidget):
    def __init__(self, draft: Draft, canvas: MapCanvas) -> None:
        super().__init__()
        self._draft, self._canvas = draft, canvas
        self.with_cities = QCheckBox(self.tr("The cities follow the picture"))
        self.with_cities.setChecked(True)
        self.with_cities.setToolTip(self.tr("They keep their places on it when it is enlarged, shrunk or turned"))
        self._changers = [
            button("", partial(self._scale, _STEP), icon="zoom-in", tip=self.tr("Enlarge the picture")),
            button("", partial(self._scale, 1 / _STEP), icon="zoom-out", tip=self.tr("Shrink the picture")),
            button("", self._turn, icon="redo", tip=self.tr("Turn the picture to the right")),
            button("", self._remove, icon="close", tip=self.tr("Remove the picture")),
        ]
        tip = self.tr("Lay a picture under the cities, such as a photo of your own board")
        row = hbox((button(self.tr("Picture…"), self._choose, tip=tip), 1), *self._changers, spacing=3)
        vbox(row, self.with_cities, on=self)
        draft.changed.connect(self._show)
        self._show()

    def load(self, path: Path) -> None:
        """Lays the picture in a file under the cities, so that it covers all that is drawn so far."""
        image = photo.load(path)
        text = None if image.isNull() else self._encoded(image)
        if text is None:
            reason = self.tr("Choose a PNG or JPEG of up to 64 MB. A PNG may have 67 million pixels, a JPEG 256.")
            reason = reason if image.isNull() else self._no_room()
            Notice(self, self.tr("This picture can't be used"), reason, one_line(str(path))).open()
            return
        room = self._canvas.photo.area if self._canvas.photo else self._canvas.whole
        size = QSizeF(image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        centre = [round(room.center().x()), round(room.center().y())]
        backdrop = {"image": text, "centre": centre, "width": edits.picture_width(size.width())}
        self._draft.edit(lambda data: data.update(backdrop=backdrop))
        self._canvas.fit()

    def _encoded(self, image: QImage) -> str | None:
        rest = len(write_edition(self._draft.edition().model_copy(update={"backdrop": None})))
        return photo.encode(image, EDITION_BYTES - _ROOM_TO_GROW - rest)

    def _no_room(self) -> str:
        return self.tr("The map leaves no room for a picture within the limit of 2 MB.")

    def _show(self) -> None:
        for one in self._changers:
            one.setEnabled("backdrop" in self._draft.data)
        self.with_cities.setVisible("backdrop" in self._draft.data)

    def _choose(self) -> None:
        kinds = self.tr("Pictures (*.png *.jpg *.jpeg);;All files (*)")
        choose_file(self, self.tr("Choose a picture"), Path.home(), kinds, self.load)

    def _scale(self, factor: float) -> None:
        old = self._draft.data["backdrop"]["width"]
        width = edits.picture_width(old * factor)
        self._change({"width": width}, width / old)

    def _turn(self) -> None:
        old = self._canvas.photo
        if old is None or old.image.isNull():
            return
        text = self._encoded(old.image.transformed(QTransform().rotate(90)))
        if text is None:
            self._draft.refused.emit(self._no_room())
            return
        width = edits.picture_width(old.area.height())
        self._change({"image": text, "width": width}, 1j * width / old.area.height())

    def _change(self, backdrop: Json, factor: complex) -> None:
        changed = plain_data(self._draft.data)
        changed["backdrop"] |= backdrop
        if self.with_cities.isChecked() and changed["cities"]:
            edits.move_cities(changed, factor)
            if not usable(np.array([city["position"] for city in changed["cities"]], dtype=float)):
                text = self.tr("The cities would have no room. Change the picture's size first, or untick “{choice}”.")
                self._draft.refused.emit(text.format(choice=self.with_cities.text()))
                return
        self._draft.edit(lambda data: data.update(changed))
        self._canvas.fit()

    def _remove(self) -> None:
        self._draft.edit(lambda data: data.pop("backdrop"))
