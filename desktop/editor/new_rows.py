"""Adds tiles, tracks and missions: each begins as a copy of another, and is then varied."""

import re
from copy import deepcopy

from desktop.editor import edits
from desktop.editor.columns import columns, number_in
from desktop.editor.draft import plain_data
from desktop.editor.edits import EntryError, Json
from desktop.editor.vocabulary import Vocabulary
from desktop.editor.wording import misfit_text, name_of
from desktop.storage.bundled import model_edition
from desktop.ui.language import translator
from desktop.ui.titles import one_line
from engine.formats.checks import Node, check_edition

tr = translator("Editor")
_GOODS_ON_A_TILE = 6


def starter(part: str) -> Json:
    """Returns an entry whose values are sound, and are there to be replaced."""
    entries: dict[str, Json] = {
        "cities": {"id": "city", "port": False},
        "tiles": plain_data(model_edition().tiles[0]),
        "tracks": {"id": "track", "sections": []},
        "missions": {"id": "mission", "counts": "cities", "cities": [], "points": list(edits.REGION_POINTS)},
    }
    return entries[part]


def numbered_name(part: str, number: int) -> str:
    return (tr("Track {number}") if part == "tracks" else tr("Mission {number}")).format(number=number)


def add_typed(data: Json, part: str, row: int, text: str) -> None:
    """Adds a last row from a typed line, which is a whole tile or else a name.

    Cubes that are not typed, and a mission's points, are as in the current `row`.
    """
    entries, entry = data[part], starter(part)
    current = deepcopy(entries[row]) if row >= 0 else entry
    if part == "tiles":
        entry = _typed_tile(Vocabulary(data, typed=True), current, text)
    else:
        entry |= {"points": current["points"]} if part == "missions" else {}
        edits.rename(entry, one_line(text) or numbered_name(part, len(entries) + 1), entries)
    entries.append(entry)


def duplicate(data: Json, part: str, row: int) -> None:
    entry = deepcopy(data[part][row])
    if part != "tiles":
        edits.rename(entry, tr("{name} (copy)").format(name=name_of(entry)), data[part])
    data[part].insert(row + 1, entry)


def _typed_tile(words: Vocabulary, tile: Json, text: str) -> Json:
    typed = re.findall(r"[-0-9.]*[0-9]|[^\s\d,;/|:×-]+", text)
    if (count := sum(isinstance(number_in(word), str) for word in typed)) != _GOODS_ON_A_TILE:
        text = tr("A tile names six goods, a supply and two demands on each face. This line has {number}.")
        raise EntryError(text.format(number=count))
    for column in columns("tiles"):
        if column.write and (column.choices or not isinstance(number_in(typed[0]), str)):
            column.write(words, tile, typed.pop(0))
    if typed:
        raise EntryError(tr("The number of cubes comes straight after the supply."))
    for problem in check_edition(Node({"tiles": [tile]})):
        raise EntryError(misfit_text(problem))
    return tile
