"""The editor's pages of tables: tiles, tracks, missions, and steps and points."""

import re
from collections.abc import Callable
from copy import deepcopy
from functools import partial, reduce
from operator import getitem
from typing import Any

from desktop.editor import edits
from desktop.editor.draft import Draft, plain_data
from desktop.editor.edits import Json
from desktop.editor.table import Column, DraftTable
from desktop.editor.track_picker import TrackPicker
from desktop.editor.wording import goods, name_of, part_names, space_meant, space_words
from desktop.storage.bundled import model_edition
from desktop.ui.language import translator
from desktop.ui.layouts import hbox
from desktop.ui.scrolling import ScrollingColumn
from desktop.ui.titles import one_line
from desktop.ui.widgets import paragraph
from desktop.wording.missions import mission_words
from engine.missions import Counts

tr = translator("Editor")
_TILE_COLUMN = 96


class TableTab(ScrollingColumn):
    def __init__(
        self,
        advice: str,
        table: DraftTable,
        detail: DraftTable | None = None,
        shares: tuple[int, int] = (1, 1),
        picker: TrackPicker | None = None,
    ) -> None:
        """The `detail` table and the `picker` show more of the first one's current row."""
        super().__init__()
        self.table, self.detail, self.picker = table, detail, picker
        row = hbox((table, shares[0]))
        if detail is not None:
            row.addWidget(detail, shares[1])
            table.moved.connect(detail.refresh)
        self.column.setContentsMargins(0, 8, 0, 0)
        if picker is not None:
            self.column.addWidget(picker)
            table.moved.connect(picker.refresh)
        self.column.addLayout(row, 1)
        self.column.addWidget(paragraph(advice, 15, role="soft"))


def table_tabs(draft: Draft) -> dict[str, TableTab]:
    return {"tiles": _tiles(draft), "tracks": _tracks(draft), "missions": _missions(draft), "points": _points(draft)}


def _number(text: str) -> int | str:
    """Returns the number in a text. What is no number is left for the edition's checks to refuse."""
    return int(text) if re.fullmatch(r"\s*-?[0-9]{1,9}\s*", text) else text


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def _cell(heading: str, *way: str | int, parse: Callable[[str], object] = str, **looks: Any) -> Column:
    """Returns a column for the value that `way` leads to from each entry."""

    def write(_: Json, entry: Any, text: str) -> None:
        reduce(getitem, way[:-1], entry)[way[-1]] = parse(text)

    def read(entry: Any) -> object:
        value = reduce(getitem, way, entry)
        return ", ".join(space_words().get(one, str(one)) for one in value) if isinstance(value, list) else value

    return Column(heading, read, write, **looks)


def _name(part: str) -> Column:
    return Column(tr("Name"), name_of, lambda data, entry, text: edits.rename(entry, one_line(text), data[part]))


def _table(draft: Draft, part: str, columns: list[Column]) -> DraftTable:
    return DraftTable(draft, part_names()[part], lambda data: data[part], columns)


def _current(table: DraftTable, data: Json, part: str) -> Json:
    entry: Json = data[part][table.row] if 0 <= table.row < len(data[part]) else {}
    return entry


def _add_named(data: Json, part: str, name: str, entry: Json) -> None:
    entry["id"] = part
    edits.rename(entry, name.format(number=len(data[part]) + 1), data[part])
    data[part].append(entry)


def _tiles(draft: Draft) -> TableTab:
    columns = []
    good = partial(_cell, choices=goods(), pictured=True)
    for number, level in ((1, "level1"), (2, "level2")):
        above = tr("Level {number}").format(number=number) + "\n"
        columns.append(good(above + tr("Supply"), level, "supply"))
        columns.append(_cell(above + tr("Cubes"), level, "cubes", parse=_number, narrow=True))
        columns += [good(above + tr("Demand"), level, "demands", at) for at in (0, 1)]
    table = _table(draft, "tiles", columns)
    table.view.horizontalHeader().setMinimumSectionSize(_TILE_COLUMN)
    add = partial(edits.add_tiles, model=plain_data(model_edition()), number=1)
    table.allow_rows(tr("Add a tile"), tr("Remove the tile"), add)
    advice = tr("Each city is dealt one tile. Each face names three different goods.")
    return TableTab(advice, table)


def _spaces(text: str) -> list[int | str]:
    return [space_meant(word) or _number(word) for word in _words(text)]


def _tracks(draft: Draft) -> TableTab:
    section = plain_data(model_edition().tracks[0].sections[0])

    def add_track(data: Json) -> None:
        _add_named(data, "tracks", tr("Track {number}"), {"sections": [deepcopy(section)]})

    def sections(data: Json) -> list[Json]:
        return _current(tracks, data, "tracks").get("sections", [])  # type: ignore[no-any-return]

    tracks = _table(draft, "tracks", [_name("tracks")])
    tracks.allow_rows(tr("Add"), tr("Remove"), add_track)
    lanes = [_cell(tr("Upper lane"), "upper", parse=_spaces), _cell(tr("Lower lane"), "lower", parse=_spaces)]
    detail = DraftTable(draft, tr("Sections"), sections, lanes)
    detail.allow_rows(
        tr("Add a section"),
        tr("Remove the section"),
        lambda data: sections(data).append(deepcopy((sections(data) or [section])[-1])),
    )
    advice = tr(
        "Click a space, and then what it gives. Or type a lane, with commas: points, 0 for nothing, or {words}."
    )
    picker = TrackPicker(draft, sections)
    picker.view.picked.connect(detail.go_to)
    return TableTab(advice.format(words=", ".join(space_words().values())), tracks, detail, (1, 3), picker)


def _missions(draft: Draft) -> TableTab:
    goals: dict[str, str] = {}
    for kind in Counts:
        label = mission_words(kind).label
        if kind.needs == "good":
            goals |= {f"{kind.value} {good}": label.format(good=name) for good, name in goods().items()}
        else:
            goals[kind.value] = label
    needs = {kind.value: kind.needs for kind in Counts}

    def goal(mission: Json) -> object:
        kind = mission["counts"]
        return f"{kind} {mission.get('good')}" if needs.get(kind) == "good" else kind

    def set_goal(_: Json, mission: Json, chosen: str) -> None:
        kind, _space, good = chosen.partition(" ")
        mission |= {"counts": kind, "good": good or None}

    def add(data: Json) -> None:
        entry = {"counts": "cities", "cities": [], "points": list(edits.REGION_POINTS)}
        _add_named(data, "missions", tr("Mission {number}"), entry)

    def cities(data: Json) -> list[tuple[Json, Json]]:
        mission = _current(missions, data, "missions")
        return [(mission, city) for city in data["cities"]] if needs.get(mission.get("counts", "")) == "cities" else []

    def tick(_: Json, row: tuple[Json, Json], ticked: bool) -> None:
        mission, city = row
        mission["cities"] = [one for one in mission.get("cities", []) if one != city["id"]] + [city["id"]] * ticked

    points = _cell(tr("Points"), "points", parse=lambda text: list(map(_number, _words(text))))
    counts = Column(tr("Counts"), goal, set_goal, goals, narrow=True)
    missions = _table(draft, "missions", [_name("missions"), counts, points])
    missions.allow_rows(tr("Add a mission"), tr("Remove the mission"), add)
    columns = [
        Column("", lambda row: row[1]["id"] in row[0].get("cities", ()), tick, narrow=True),
        Column(part_names()["cities"], lambda row: name_of(row[1])),
    ]
    detail = DraftTable(draft, part_names()["cities"], cities, columns)
    detail.view.verticalHeader().hide()
    advice = tr("Points are for a count of 0, 1, 2 and so on. The last holds for any higher count.")
    return TableTab(advice, missions, detail, (3, 1))


def _points(draft: Draft) -> TableTab:
    values = [
        (tr("Steps on a road card"), "steps", "road"),
        (tr("Steps on a rail card"), "steps", "rail"),
        (tr("Steps on a sea card"), "steps", "sea"),
        (tr("Points for a post in a city of level 3"), "points", "level3_post"),
        (tr("Points for a post in the city of a city card"), "points", "city_card_post"),
        (tr("Points for a blank city card"), "points", "blank_card"),
    ]

    def write(_: Json, row: tuple[str, Json, str], text: str) -> None:
        row[1][row[2]] = _number(text)

    columns = [Column("", lambda row: row[0], narrow=True), Column(tr("Value"), lambda row: row[1][row[2]], write)]
    name = part_names()["points"]
    table = DraftTable(draft, name, lambda data: [(text, data[part], key) for text, part, key in values], columns)
    table.view.verticalHeader().hide()
    return TableTab(tr("A card has 1 to 3 steps. Points run from 0 to 999."), table)
