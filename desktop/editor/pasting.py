"""Copies a part of a map as a table, and replaces it with a pasted one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
from pydantic import ValidationError

from desktop.editor import edits, new_rows
from desktop.editor.columns import Column, columns, rows
from desktop.editor.draft import plain_data
from desktop.editor.edits import EntryError, Json
from desktop.editor.sheet_text import PastedRow, read_text, write_text
from desktop.editor.sources import laid_out
from desktop.editor.vocabulary import Vocabulary, names_of
from desktop.editor.wording import misfit_text, name_of, refusal_of
from desktop.storage.bundled import model_edition
from desktop.ui.atlas.layout import PLATE, usable
from desktop.ui.language import translator
from desktop.ui.titles import one_line
from desktop.wording.names import plain
from engine.formats import edition
from engine.formats.checks import Node, check_edition
from engine.formats.fields import Model
from engine.formats.problems import BadDataError

tr = translator("Editor")
_EXAMPLES = 3
_NEW_CITIES_TO_A_ROW = 8
_PARTS: dict[str, tuple[type[Model], int]] = {
    "cities": (edition.CityData, edition.CITIES[1]),
    "tiles": (edition.TileData, edition.TILES[1]),
    "tracks": (edition.TrackData, edition.TRACKS[1]),
    "missions": (edition.MissionData, edition.MISSIONS[1]),
}


class Pasted(NamedTuple):
    rows: int
    unused: list[str]
    """The headings of the columns that were left out."""


def table_text(data: Json, part: str) -> str:
    """Returns a table with its headings. An empty one gets a few of Europe's rows, to show its shape.

    No list is written with commas, so that the cells need no quotes whichever separator they are given.
    """
    entries = rows(data, part)
    if not entries:
        data = plain_data(model_edition())
        entries = rows(data, part)[:_EXAMPLES]
        data["links"] = list(filter({city["id"] for city in data["cities"][:_EXAMPLES]}.issuperset, data["links"]))
    words, wanted = Vocabulary(data, typed=False), columns(part)

    def cell(column: Column, entry: object) -> str:
        text = column.read(words, entry)
        return (
            text.replace(", ", " / " if column.lists_cities else " ") if column.place or column.lists_cities else text
        )

    cells = [[cell(column, entry) for column in wanted] for entry in entries]
    return write_text([[one_line(column.heading) for column in wanted], *cells])


def paste(data: Json, part: str, text: str) -> Pasted:
    """Replaces a part of the data. If it raises `EntryError`, which names the cell, the data is half changed."""
    wanted = columns(part)
    pasted, unused = read_text(text, part, wanted, _PARTS[part][1] if part in _PARTS else len(rows(data, part)))
    if part == "points":
        _paste_points(data, pasted, *wanted)
    elif part == "cities":
        _paste_cities(data, pasted, wanted)
    else:
        data[part] = (
            [new_rows.starter(part) for _ in pasted] if part == "tiles" else _named(data, part, pasted, wanted[0])
        )
        _fill(data, part, pasted, wanted[part != "tiles" :])
    return Pasted(len(pasted), unused)


@contextmanager
def _blamed(row: PastedRow, column: Column) -> Iterator[str]:
    """Gives a cell's text, and adds its place to any refusal."""
    try:
        if not one_line(row.texts[column]) and not column.optional:
            raise EntryError(tr("The cell is empty."))
        yield row.texts[column]
    except (EntryError, ValidationError, BadDataError) as error:
        raise row.refusal(column, refusal_of(error)) from None


def _folded(name: str) -> str:
    return normalize("NFC", one_line(name)).casefold()


def _named(data: Json, part: str, pasted: list[PastedRow], column: Column) -> list[Json]:
    """Returns an entry for each row. One that the map has already keeps its id, and its names in other languages."""
    known: dict[str, list[Json]] = {}
    for entry in data[part]:
        known.setdefault(_folded(name_of(entry)), []).append(entry)
    for entry in data[part]:
        for name in names_of(entry):
            known.setdefault(_folded(name), []).append(entry)
    names = [one_line(row.texts.get(column, "")) for row in pasted]
    kept: dict[int, tuple[int, Json]] = {}
    for number, name in enumerate(names):
        if entry := next((one for one in known.get(_folded(name), ()) if id(one) not in kept), None):
            kept[id(entry)] = number, entry
    entries = dict(kept.values())
    for number, name in enumerate(names):
        if number not in entries:
            entry = new_rows.starter(part)
            edits.rename(entry, name or new_rows.numbered_name(part, number + 1), entries.values())
            entries[number] = entry
    return [entries[number] | ({"sections": []} if part == "tracks" else {}) for number in range(len(names))]


def _fill(data: Json, part: str, pasted: list[PastedRow], wanted: list[Column]) -> None:
    """Writes the cells into the entries, and checks each value and then how they fit together."""
    words = Vocabulary(data, typed=False)
    for row, entry in zip(pasted, data[part], strict=True):
        for column in wanted:
            if column in row.texts and column.write:
                with _blamed(row, column) as text:
                    column.write(words, entry, text)
                    _PARTS[part][0].model_validate(entry)
        for problem in check_edition(Node({part: [entry]})):
            for column in wanted:
                if column.place and problem.place[2:][: len(column.place)] == column.place:
                    raise row.refusal(column, misfit_text(problem))


def _paste_points(data: Json, pasted: list[PastedRow], name: Column, value: Column) -> None:
    """Sets the values that are named, and leaves the others."""
    words = Vocabulary(data, typed=False)
    names = words.of(
        lambda: [(key, text) for text, _, key in rows(data, "points")], tr("“{found}” is no row of this table.")
    )
    left = {entry[2]: entry for entry in rows(data, "points")}
    for row in pasted:
        with _blamed(row, name) as text:
            if (entry := left.pop(names.meant(text), None)) is None:
                raise _repeated(text)
        with _blamed(row, value) as text:
            assert value.write is not None
            value.write(words, entry, text)
            edition.StepsData.model_validate(data["steps"])
            edition.PointsData.model_validate(data["points"])


def _repeated(text: str) -> EntryError:
    return EntryError(tr("“{found}” is in an earlier row too.").format(found=plain(text)))


def _paste_cities(data: Json, pasted: list[PastedRow], wanted: list[Column]) -> None:
    """Replaces the cities. A column that the table lacks stays as it is, and so do the missions."""
    name, port, links, *axes = wanted
    _check_names(pasted, name)
    cities = data["cities"] = _named(data, "cities", pasted, name)
    ids, old = {city["id"] for city in cities}, data["links"]
    data["links"] = [] if links in pasted[0].texts else [link for link in old if ids.issuperset(link)]
    _fill(data, "cities", pasted, [port, links])
    new = {frozenset(link): link for link in reversed(data["links"])}
    ordered = (new.pop(frozenset(link), None) for link in (*old, *data["links"]))
    data["links"] = list(filter(None, ordered))
    for row, city in zip(pasted, cities, strict=True):
        given = [axis for axis in axes if row.texts.get(axis)]
        if len(given) == 1:
            raise row.refusal(given[0], tr("A position needs both X and Y."))
        if given:
            city["position"] = [0, 0]
            _fill({"cities": [city]}, "cities", [row], axes)
    _place(data, pasted, axes[0] if axes[0] in pasted[0].texts else name)


def _check_names(pasted: list[PastedRow], name: Column) -> None:
    """Refuses names that links could not tell apart."""
    seen: set[str] = set()
    for row in pasted:
        with _blamed(row, name) as text:
            if _folded(text) in seen:
                raise _repeated(text)
            seen.add(_folded(text))


def _place(data: Json, pasted: list[PastedRow], column: Column) -> None:
    """Lays the cities out if none has a position. Otherwise, those without one wait in rows under the rest."""
    placed = [(row, city["position"]) for row, city in zip(pasted, data["cities"], strict=True) if "position" in city]
    points = np.array([position for _, position in placed], dtype=float)
    if not placed:
        for city, point in zip(data["cities"], laid_out(data), strict=True):
            city["position"] = point
        return
    if not usable(points):
        row = next(row for count, (row, _) in enumerate(placed, 1) if not usable(points[:count]))
        text = tr("There is no room for a city there. Cities stand at least {x} apart in X, or {y} in Y.")
        raise row.refusal(column, text.format(x=round(PLATE.width()), y=round(PLATE.height())))
    for number, city in enumerate(city for city in data["cities"] if "position" not in city):
        down, across = divmod(number, _NEW_CITIES_TO_A_ROW)
        x, y = points[:, 0].min() + 1.2 * PLATE.width() * across, points[:, 1].max() + 1.5 * PLATE.height() * (down + 1)
        city["position"] = [round(x), round(y)]
