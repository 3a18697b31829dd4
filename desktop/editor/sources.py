"""What a map starts from: nothing, a copy of another, or one of the player's own."""

from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from desktop.dialogs.file_dialogs import report_unwritable
from desktop.editor import edits
from desktop.editor.draft import plain_data
from desktop.editor.edits import Json
from desktop.editor.wording import name_of
from desktop.storage.bundled import model_edition, offered_editions
from desktop.storage.maps import MapFolder
from desktop.ui import art, language
from desktop.ui.atlas import atlas_for
from desktop.ui.atlas.layout import lay_out, usable
from desktop.ui.titles import edition_title
from desktop.ui.widgets import FramedDialog, ask, paragraph
from desktop.wording.names import plain
from engine import Edition
from engine.board import Board
from engine.formats.checks import Node, check_edition

tr = language.translator("Editor")


def blank() -> Json:
    model = plain_data(model_edition())
    data = {"id": "map", "cities": [], "links": [], "tiles": [], "tracks": [], "missions": []}
    data |= {"steps": model["steps"], "points": model["points"]}
    edits.rename(data, tr("My map"))
    return data


def bare_board(data: Json) -> Board:
    """Returns the cities, ports and sound links of a map that may be unfinished, which suffice to draw its land."""
    cities = data["cities"]
    index = {city["id"]: number for number, city in enumerate(cities)}
    links = {(index[a], index[b]) for a, b in data["links"] if a != b and a in index and b in index}
    ports = sum(1 << number for number, city in enumerate(cities) if city["port"])
    return Board(tuple(map(str, range(len(cities)))), ports, tuple(sorted(links)), (), (1, 1, 1), (), (), (0, 0, 0))


def laid_out(data: Json) -> list[list[int]]:
    """Returns a position for each city, by its links alone."""
    return lay_out(bare_board(data)).round().astype(int).tolist() if data["cities"][1:] else [[0, 0]]


def editable(edition: Edition) -> Json:
    """Returns an edition's raw data, with each city where the game would draw it."""
    data: Json = plain_data(edition)
    places = [city.position for city in edition.cities]
    if places and (None in places or not usable(np.array(places, dtype=float))):
        if _finished(data):
            atlas = atlas_for(edition)
            points, data["atlas"] = [[round(at.x()), round(at.y())] for at in atlas.positions], atlas.bundled
        else:
            points = laid_out(data)
        for city, point in zip(data["cities"], points, strict=True):
            city["position"] = point
    return {key: value for key, value in data.items() if key != "atlas" or value}


def _finished(data: Json) -> bool:
    return next(check_edition(Node(data)), None) is None


def _title(edition: Edition) -> str:
    return plain(edition_title(edition, language.current()))


class SourceDialog(FramedDialog):
    chosen = Signal(object, object)
    """It carries the map's data, and the file that it is kept in, if any."""
    deleted = Signal()

    def __init__(self, parent: QWidget, maps: MapFolder) -> None:
        super().__init__(parent, tr("Map editor"), 780)
        self._folder = maps
        self._sources: list[tuple[Path | None, Edition]] = []
        self.body.addWidget(paragraph(self.tr("Draw a map of your own, or enter the board from your box."), 18))
        self.maps = QListWidget()
        self.maps.setAccessibleName(self.tr("Maps"))
        self.let_shrink(self.maps, 220, 70)
        self.maps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.body.addWidget(self.maps)
        self._delete = self.add_button(self.tr("Delete…"), self._ask_to_delete)
        self.buttons.insertWidget(0, self._delete)
        self.add_button(self.tr("Cancel"), self.reject)
        self.add_button(self.tr("Start from nothing"), lambda: self._choose(blank(), None))
        self._edit_copy = self.add_button(self.tr("Edit a copy"), self._copy)
        self._edit = self.add_button(self.tr("Edit"), self._open, primary=True)
        self.maps.currentRowChanged.connect(self._enable)
        self.maps.itemActivated.connect(self._open)
        self._list()

    def _list(self) -> None:
        self.maps.clear()
        unsaved = self._folder.unsaved()
        self._sources = [*unsaved.items(), *self._folder.drafts().items()]
        self._sources += [(None, edition) for edition in offered_editions()]
        for path, edition in self._sources:
            notes = [_title(edition), self.tr("%n city(ies)", None, len(edition.cities))]
            notes += [self.tr("comes with the game")] * (path is None)
            notes += [self.tr("unfinished")] * (not _finished(plain_data(edition)))
            notes += [self.tr("changes not saved")] * (path in unsaved)
            self.maps.addItem(QListWidgetItem(art.icon("map" if path else "lock"), " · ".join(notes)))
        self.maps.setCurrentRow(0)
        self.maps.setFocus()

    def _enable(self, row: int) -> None:
        """Of a map that comes with the game, only a copy can be edited."""
        own = row >= 0 and self._sources[row][0] is not None
        self._delete.setEnabled(own)
        self._edit_copy.setVisible(own)
        self._edit.setText(self.tr("Edit") if own else self.tr("Edit a copy"))

    def _ask_to_delete(self) -> None:
        path, edition = self._sources[self.maps.currentRow()]
        if path is None:
            return
        text = self.tr("{map} will be gone for good. The games played on it are kept.")
        if path.parent == self._folder.unsaved_folder:
            text = self.tr("The unsaved changes to {map} will be gone for good.")
        heading = self.tr("Delete this map?")
        ask(self, heading, text.format(map=_title(edition)), self.tr("Delete"), lambda: self._unlink(path))

    def _unlink(self, path: Path) -> None:
        try:
            self._folder.delete(path)
        except OSError as error:
            report_unwritable(self, self.tr("The map can't be deleted"), path, error, self.tr("It is still there."))
        self.deleted.emit()
        self._list()

    def _open(self) -> None:
        path, edition = self._sources[self.maps.currentRow()]
        if path is None:
            self._copy()
        else:
            self._choose(editable(edition), path)

    def _copy(self) -> None:
        data = editable(self._sources[self.maps.currentRow()][1])
        edits.rename(data, self.tr("{name} (copy)").format(name=name_of(data)))
        self._choose(data, None)

    def _choose(self, data: Json, path: Path | None) -> None:
        if self.isVisible():
            self.accept()
            self.chosen.emit(data, path)
