"""The editor's pages of tables: tiles, tracks, missions, and steps and points."""

from desktop.editor.draft import Draft
from desktop.editor.edits import Json
from desktop.editor.table import DraftTable
from desktop.editor.track_picker import TrackPicker
from desktop.editor.wording import space_words
from desktop.ui.language import translator
from desktop.ui.scrolling import ScrollingColumn

tr = translator("Editor")
_TILE_COLUMN = 96
_TEXT_COLUMN = 140


class TableTab(ScrollingColumn):
    def __init__(self, advice: str, table: DraftTable, picker: TrackPicker | None = None) -> None:
        """The `picker` shows more of the table's current row."""
        super().__init__()
        self.advice, self.table, self.picker = advice, table, picker
        self.column.setContentsMargins(0, 8, 0, 0)
        if picker is not None:
            self.column.addWidget(picker)
            table.moved.connect(picker.refresh)
        self.column.addWidget(table, 1)


def table_tabs(draft: Draft) -> dict[str, TableTab]:
    return {"tiles": _tiles(draft), "tracks": _tracks(draft), "missions": _missions(draft), "points": _points(draft)}


def _tiles(draft: Draft) -> TableTab:
    table = DraftTable(draft, "tiles", tr("Type a tile, such as: coal 2 wool copper / timber 3 coal wool"))
    table.view.horizontalHeader().setMinimumSectionSize(_TILE_COLUMN)
    return TableTab(tr("First letters will do. Cubes that you leave out are as in the selected tile."), table)


def _tracks(draft: Draft) -> TableTab:
    def sections(data: Json) -> list[Json]:
        return data["tracks"][table.row]["sections"] if 0 <= table.row < len(data["tracks"]) else []

    table = DraftTable(draft, "tracks", tr("Type a new track's name, and press Enter"))
    table.view.horizontalHeader().setMinimumSectionSize(_TEXT_COLUMN)
    advice = tr(
        "Type a lane like “road 0 city / 1 2 3”, with a slash at each crossing. First letters will do for {words}."
    )
    return TableTab(advice.format(words=", ".join(space_words().values())), table, TrackPicker(draft, sections))


def _missions(draft: Draft) -> TableTab:
    table = DraftTable(draft, "missions", tr("Type a new mission's name, and press Enter"))
    table.view.horizontalHeader().setMinimumSectionSize(_TEXT_COLUMN)
    advice = tr(
        "Type the first letters of each city, or choose from the list. Points are for a count of 0, 1, 2 and so on."
    )
    return TableTab(advice, table)


def _points(draft: Draft) -> TableTab:
    table = DraftTable(draft, "points")
    table.view.verticalHeader().hide()
    return TableTab(tr("A card has 1 to 3 steps. Points run from 0 to 999."), table)
