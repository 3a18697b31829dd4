"""The editor's first page: the map, its tools, the selected city and the background."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QHBoxLayout, QLineEdit, QWidget

from desktop.editor import edits
from desktop.editor.canvas import MapCanvas, Tool
from desktop.editor.draft import Draft
from desktop.editor.picture_tools import PictureTools
from desktop.editor.wording import name_of
from desktop.game.board.camera import ZOOM_STEP
from desktop.storage.bundled import current_editions
from desktop.ui import language
from desktop.ui.layouts import STRETCH, add, hbox, vbox
from desktop.ui.overrides import qt_override
from desktop.ui.scrolling import ScrollingColumn
from desktop.ui.titles import one_line, title
from desktop.ui.widgets import button, label
from desktop.ui.zoom import zoom_of

LONGEST_NAME = 40
_NARROW = 840


class MapTab(QWidget):
    advised = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.canvas = MapCanvas(self, draft)
        self._tools = QButtonGroup(self)
        self.advice = ""
        """How the chosen tool is used."""
        self._side_width = 0
        self.side = QWidget()
        """The panel that the screen shows beside this page."""
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self._port = QCheckBox(self.tr("Port"))
        self.coasts = QComboBox()
        self._delete = button("", self.canvas.delete_selected, icon="close", tip=self.tr("Delete the city"))
        self.picture = PictureTools(draft, self.canvas)
        self._row = hbox((vbox(self._tool_row(), (self.canvas, 1)), 1), on=self, margins=(0, 8, 0, 0))
        self._fill_side()
        self.canvas.selected.connect(self._show)
        self.canvas.naming.connect(self._ask_name)
        self._tools.button(Tool.CITIES.value).click()

    def take_side(self, width: int) -> None:
        """Shows the `side` on this page itself."""
        beside = ScrollingColumn()
        beside.setFixedWidth(width)
        add(beside.column, self.side, STRETCH)
        self._side_width = width
        self._row.addWidget(beside)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        """A narrow page has room only for the tools' icons."""
        narrow = self.width() / zoom_of(self) - self._side_width < _NARROW
        for choice in self._tools.buttons():
            choice.setText("" if narrow else f" {choice.accessibleName()}")

    def _tool_row(self) -> QHBoxLayout:
        found = self.tr("Click a free place to found a city, and type its name. Drag a city to move it.")
        link = self.tr("Click city after city to link them in a chain. To end the chain, click a free place.")
        for tool, icon, text, advice in (
            (Tool.CITIES, "city", self.tr("Cities"), found),
            (Tool.LINKS, "link", self.tr("Links"), link),
            (Tool.PORTS, "anchor", self.tr("Ports"), self.tr("Click a city to give it a port, or to take that away.")),
            (Tool.ERASE, "close", self.tr("Erase"), self.tr("Click a city or a link to delete it.")),
            (Tool.PICTURE, "picture", self.tr("Move picture"), self.tr("Drag the picture to move it.")),
        ):
            choice = button(text, partial(self._use, tool, advice), icon=icon, tip=advice)
            choice.setCheckable(True)
            self._tools.addButton(choice, tool.value)
        zoom_in = button("", partial(self.canvas.zoom_by, ZOOM_STEP), icon="zoom-in", tip=self.tr("Zoom in"))
        zoom_out = button("", partial(self.canvas.zoom_by, 1 / ZOOM_STEP), icon="zoom-out", tip=self.tr("Zoom out"))
        fit = button("", self.canvas.fit, icon="fit", tip=self.tr("Show the whole map"))
        return hbox(*self._tools.buttons(), STRETCH, zoom_in, zoom_out, fit, spacing=5)

    def _fill_side(self) -> None:
        self.name.setAccessibleName(self.tr("Name of the city"))
        self.name.setPlaceholderText(self.tr("No city is selected"))
        self.name.textEdited.connect(self.canvas.show_typed)
        self.name.editingFinished.connect(self._rename)
        self.name.returnPressed.connect(self.canvas.setFocus)
        self._port.clicked.connect(self._set_port)
        city, background = (label(text, 18, bold=True) for text in (self.tr("City"), self.tr("Background")))
        row = hbox((self.name, 1), self._port, self._delete)
        vbox(city, row, background, self.picture, self.coasts, on=self.side, margins=(0, 0, 0, 6))
        self.coasts.setAccessibleName(self.tr("Coasts"))
        self.coasts.setToolTip(self.tr("The land and sea under the cities"))
        self.coasts.addItem(self.tr("Land round my cities"))
        for edition in current_editions():
            name = title(edition, "edition", edition.id, language.current())
            self.coasts.addItem(self.tr("Coasts: {map}").format(map=name), edition.atlas)
        self.coasts.activated.connect(
            lambda: self._draft.edit(lambda data: data.update(atlas=self.coasts.currentData()))
        )

    def _use(self, tool: Tool, advice: str) -> None:
        self.advice = advice
        self.advised.emit()
        self.canvas.use(tool)

    def _show(self) -> None:
        data, index = self._draft.data, self.canvas.city
        city = None if index is None else data["cities"][index]
        self.name.setText(name_of(city) if city else "")
        self._port.setChecked(bool(city and city["port"]))
        for widget in (self.name, self._port, self._delete):
            widget.setEnabled(city is not None)
        self._tools.button(Tool.PICTURE.value).setEnabled("backdrop" in data)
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
