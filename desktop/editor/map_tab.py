"""The editor's first page: the map, its tools, the selected city and the background."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from desktop.atlas import photo, title
from desktop.atlas.titles import listed_editions, one_line
from desktop.editor import edits
from desktop.editor.canvas import MapCanvas, Tool
from desktop.editor.draft import Draft
from desktop.editor.edits import Json
from desktop.editor.wording import name_of
from desktop.game.board.camera import ZOOM_STEP
from desktop.screens.file_dialogs import choose_file
from desktop.ui import language
from desktop.ui.widgets import Notice, button, label, paragraph
from engine.formats.edition import BACKDROP_WIDTHS
from engine.formats.files import EDITION_BYTES, write_edition

LONGEST_NAME = 40
_ROOM_TO_GROW = 200_000  # The bytes that a picture leaves for the rest of the work.
_PICTURE_STEP = 1.05
_NARROW = 840


class MapTab(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.canvas = MapCanvas(self, draft)
        self._tools = QButtonGroup(self)
        self._advice = paragraph("", 15, role="soft")
        self.side = QWidget()
        """For the screen to show beside this page."""
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self._port = QCheckBox(self.tr("Port"))
        self.coasts = QComboBox()
        self._delete = button("", self.canvas.delete_selected, icon="close", tip=self.tr("Delete the city"))
        self._picture_buttons: list[QPushButton] = []
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 8, 0, 0)
        column.addLayout(self._tool_row())
        column.addWidget(self.canvas, 1)
        column.addWidget(self._advice)
        self._fill_side()
        self.canvas.selected.connect(self._show)
        self.canvas.naming.connect(self._ask_name)
        self._tools.button(Tool.CITIES.value).click()

    def set_picture(self, path: Path) -> None:
        """It covers all that is drawn so far."""
        image = photo.load(path)
        rest = len(write_edition(self._draft.edition().model_copy(update={"backdrop": None})))
        text = None if image.isNull() else photo.encode(image, EDITION_BYTES - _ROOM_TO_GROW - rest)
        if text is None:
            reason = self.tr("Choose a PNG or JPEG picture of up to 64 million pixels.")
            if not image.isNull():
                reason = self.tr("The map leaves no room for a picture within the limit of 2 MB.")
            Notice(self, self.tr("This picture can't be used"), reason, one_line(str(path))).open()
            return
        old = self.canvas.photo
        room: QRectF = old.area if old else self.canvas.whole
        size = QSizeF(image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        centre = [round(room.center().x()), round(room.center().y())]
        self._draft.edit(
            lambda data: data.update(backdrop={"image": text, "centre": centre, "width": _width(size.width())})
        )
        self.canvas.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A narrow page has room only for the tools' icons."""
        for choice in self._tools.buttons():
            choice.setText("" if self.width() < _NARROW else f" {choice.accessibleName()}")

    def _tool_row(self) -> QHBoxLayout:
        row = QHBoxLayout()
        for tool, icon, text, advice in (
            (
                Tool.CITIES,
                "city",
                self.tr("Cities"),
                self.tr("Click a free place to found a city, and type its name. Drag a city to move it."),
            ),
            (
                Tool.LINKS,
                "link",
                self.tr("Links"),
                self.tr("Click one city and then another to link them, or to remove their link."),
            ),
            (Tool.PORTS, "anchor", self.tr("Ports"), self.tr("Click a city to give it a port, or to take that away.")),
            (Tool.ERASE, "close", self.tr("Erase"), self.tr("Click a city or a link to delete it.")),
            (Tool.PICTURE, "picture", self.tr("Move picture"), self.tr("Drag the picture to move it.")),
        ):
            choice = button(text, partial(self._use, tool, advice), icon=icon, tip=advice)
            choice.setCheckable(True)
            self._tools.addButton(choice, tool.value)
            row.addWidget(choice)
        self._picture_buttons.append(choice)
        row.addStretch()
        row.addWidget(button("", partial(self.canvas.zoom_by, ZOOM_STEP), icon="zoom-in", tip=self.tr("Zoom in")))
        row.addWidget(button("", partial(self.canvas.zoom_by, 1 / ZOOM_STEP), icon="zoom-out", tip=self.tr("Zoom out")))
        row.addWidget(button("", self.canvas.fit, icon="fit", tip=self.tr("Show the whole map")))
        return row

    def _fill_side(self) -> None:
        self.name.setAccessibleName(self.tr("Name of the city"))
        self.name.setPlaceholderText(self.tr("No city is selected"))
        self.name.textEdited.connect(self.canvas.show_typed)
        self.name.editingFinished.connect(self._rename)
        self.name.returnPressed.connect(self.canvas.setFocus)
        self._port.clicked.connect(self._set_port)
        self._list_coasts()
        tip = self.tr("Lay a picture under the cities, such as a photo of your own board")
        picture = [
            button(self.tr("Picture…"), self._choose_picture, icon="picture", tip=tip),
            button("", partial(self._scale, _PICTURE_STEP), icon="zoom-in", tip=self.tr("Enlarge the picture")),
            button("", partial(self._scale, 1 / _PICTURE_STEP), icon="zoom-out", tip=self.tr("Shrink the picture")),
            button("", self._remove_picture, icon="close", tip=self.tr("Remove the picture")),
        ]
        self._picture_buttons += picture[1:]
        column = QVBoxLayout(self.side)
        column.setContentsMargins(0, 0, 0, 6)
        city = [self.name, self._port, self._delete]
        for heading, widgets in ((self.tr("City"), city), (self.tr("Background"), picture)):
            column.addWidget(label(heading, 18, bold=True))
            row = QHBoxLayout()
            column.addLayout(row)
            for widget in widgets:
                row.addWidget(widget, int(widget is widgets[0]))
        column.addWidget(self.coasts)

    def _list_coasts(self) -> None:
        self.coasts.setAccessibleName(self.tr("Coasts"))
        self.coasts.setToolTip(self.tr("The land and sea under the cities"))
        self.coasts.addItem(self.tr("Land round my cities"))
        for edition in listed_editions():
            name = title(edition, "edition", edition.id, language.current())
            self.coasts.addItem(self.tr("Coasts: {map}").format(map=name), edition.atlas)
        self.coasts.activated.connect(
            lambda: self._draft.edit(lambda data: data.update(atlas=self.coasts.currentData()))
        )

    def _use(self, tool: Tool, advice: str) -> None:
        self._advice.setText(advice)
        self.canvas.use(tool)

    def _show(self) -> None:
        data, index = self._draft.data, self.canvas.city
        city = None if index is None else data["cities"][index]
        self.name.setText(name_of(city) if city else "")
        self._port.setChecked(bool(city and city["port"]))
        for widget in (self.name, self._port, self._delete):
            widget.setEnabled(city is not None)
        for widget in self._picture_buttons:
            widget.setEnabled("backdrop" in data)
        self.coasts.setCurrentIndex(max(0, self.coasts.findData(data.get("atlas"))))
        if self.canvas.tool is Tool.PICTURE and "backdrop" not in data:
            self._tools.button(Tool.CITIES.value).click()

    def _ask_name(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def _rename(self) -> None:
        if self.canvas.city is not None and self.name.isModified():
            self._draft.edit(partial(edits.rename_city, index=self.canvas.city, name=one_line(self.name.text())))
            self.canvas.show_typed("")
            self._show()

    def _set_port(self, port: bool) -> None:
        self._draft.edit(lambda data: data["cities"][self.canvas.city].update(port=port))

    def _choose_picture(self) -> None:
        kinds = self.tr("Pictures (*.png *.jpg *.jpeg);;All files (*)")
        choose_file(self, self.tr("Choose a picture"), Path.home(), kinds, self.set_picture)

    def _scale(self, factor: float) -> None:
        def scale(data: Json) -> None:
            data["backdrop"]["width"] = _width(data["backdrop"]["width"] * factor)

        self._draft.edit(scale)

    def _remove_picture(self) -> None:
        self._draft.edit(lambda data: data.pop("backdrop"))


def _width(wanted: float) -> int:
    return min(max(round(wanted), BACKDROP_WIDTHS[0]), BACKDROP_WIDTHS[1])
