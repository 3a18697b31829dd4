"""The columns of a map's tables: how each value is shown, and how it is read when it is typed or pasted."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial, reduce
from math import isfinite
from operator import getitem
from typing import Any

from desktop.editor import edits
from desktop.editor.edits import EntryError, Json
from desktop.editor.lanes import lane_text, set_lane
from desktop.editor.vocabulary import ALL_PORTS, Vocabulary, ambiguity, mission_kinds
from desktop.editor.wording import goods, name_of
from desktop.ui.language import translator
from desktop.ui.titles import one_line
from desktop.wording.missions import mission_words
from desktop.wording.names import lane_name
from engine.formats.fields import unquoted
from engine.formats.problems import Place
from engine.missions import Counts
from engine.pieces import LANES

tr = translator("Editor")
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}")


@dataclass(frozen=True, eq=False)
class Column:
    heading: str
    read: Callable[[Vocabulary, Any], str]
    """Returns the text of a row's entry."""
    write: Callable[[Vocabulary, Any, str], object] | None = None
    """Stores a text in a row's entry, or raises `EntryError`. Numbers are left for the edition's models to check."""
    place: Place = ()
    """The way from the entry to the value."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """The texts to choose from, each with the name of its picture if it has one."""
    lists_cities: bool = False
    optional: bool = False
    """Whether a pasted table may lack it."""
    wide: bool = False
    """Whether its texts are so long that they may be cut short."""


def columns(part: str) -> list[Column]:
    return {"cities": _cities, "tiles": _tiles, "tracks": _tracks, "missions": _missions, "points": _points}[part]()


def rows(data: Json, part: str) -> list[Any]:
    """Returns a table's entries. Those of the steps and points are a name, and the object and key of a value."""
    if part != "points":
        return list(data[part])
    return [
        (tr("Steps on a road card"), data["steps"], "road"),
        (tr("Steps on a rail card"), data["steps"], "rail"),
        (tr("Steps on a sea card"), data["steps"], "sea"),
        (tr("Points for a post in a city of level 3"), data["points"], "level3_post"),
        (tr("Points for a post in the city of a city card"), data["points"], "city_card_post"),
        (tr("Points for a blank city card"), data["points"], "blank_card"),
    ]


def number_in(text: str) -> object:
    """Returns the number in a text, with a decimal point or comma. An unclear one, such as `1,000`, stays a text."""
    with suppress(ValueError):
        if isfinite(number := float(text.replace(",", "."))) and not _THOUSANDS.fullmatch(text.strip()):
            return int(number) if number.is_integer() else number
    return text


def _put(entry: Any, place: Place, value: object) -> None:
    reduce(getitem, place[:-1], entry)[place[-1]] = value


def _good(heading: str, *place: str | int) -> Column:
    return Column(
        heading,
        lambda _, entry: goods()[reduce(getitem, place, entry)],
        lambda words, entry, text: _put(entry, place, words.goods.meant(text)),
        place,
        {name: good for good, name in goods().items()},
    )


def _number(heading: str, *place: str | int, optional: bool = False) -> Column:
    return Column(
        heading,
        lambda _, entry: f"{reduce(getitem, place, entry):.0f}",
        lambda _, entry, text: _put(entry, place, number_in(text)),
        place,
        optional=optional,
    )


def _name(part: str) -> Column:
    return Column(
        tr("Name"),
        lambda _, entry: name_of(entry),
        lambda words, entry, text: edits.rename(entry, one_line(text), words.data[part]),
        optional=True,
    )


def _cities() -> list[Column]:
    def set_port(words: Vocabulary, city: Json, text: str) -> None:
        city["port"] = words.truths.meant(text) == "yes"

    def links(words: Vocabulary, city: Json) -> str:
        return ", ".join(words.cities.spelt(other) for one, other in words.data["links"] if one == city["id"])

    def add_links(words: Vocabulary, city: Json, text: str) -> None:
        others = words.cities.all_meant(text)
        if city["id"] in others:
            raise EntryError(tr("A city can't be linked to itself."))
        words.data["links"] += [[city["id"], other] for other in others]

    def name(words: Vocabulary, city: Json) -> str:
        return name_of(city) if words.cities.named(name_of(city)) == {city["id"]} else str(city["id"])

    return [
        Column(tr("Name"), name),
        Column(tr("Port"), lambda _, city: tr("yes") if city["port"] else tr("no"), set_port, optional=True),
        Column(tr("Links"), links, add_links, lists_cities=True, optional=True),
        _number("X", "position", 0, optional=True),
        _number("Y", "position", 1, optional=True),
    ]


def _tiles() -> list[Column]:
    found = []
    for number, level in ((1, "level1"), (2, "level2")):
        above = tr("Level {number}").format(number=number) + "\n"
        found += [_good(above + tr("Supply"), level, "supply"), _number(above + tr("Cubes"), level, "cubes")]
        found += [_good(above + tr("Demand") + f" {at + 1}", level, "demands", at) for at in (0, 1)]
    return found


def _tracks() -> list[Column]:
    lanes = [
        Column(lane_name(lane), partial(lane_text, lane=lane), partial(set_lane, lane=lane), ("sections",), wide=True)
        for lane in LANES
    ]
    return [_name("tracks"), *lanes]


def _missions() -> list[Column]:
    def points(_: Vocabulary, mission: Json) -> str:
        return ", ".join(map(str, mission["points"]))

    def set_points(_: Vocabulary, mission: Json, text: str) -> None:
        mission["points"] = list(map(unquoted, re.findall(r"[^\s,;/|]+", text)))

    choices = dict.fromkeys(mission_kinds().values(), "")
    return [
        _name("missions"),
        Column(tr("Counts"), _counted, _set_counted, ("cities",), choices, lists_cities=True, wide=True),
        Column(tr("Points"), points, set_points, ("points",)),
    ]


def _counted(words: Vocabulary, mission: Json) -> str:
    cities = ", ".join(map(words.cities.spelt, mission.get("cities", ())))
    return mission_words(Counts(mission["counts"])).label.format(
        cities=cities, good=goods().get(mission.get("good", ""), "?")
    )


def _set_counted(words: Vocabulary, mission: Json, text: str) -> None:
    """Reads a kind of mission, or a list of cities. A whole name comes before the first letters of another."""
    kinds, cities = words.kinds.named(text), words.cities.named(text)
    if not kinds and not cities:
        kinds, cities = words.kinds.matches(text), words.cities.matches(text)
        if kinds and cities:
            raise EntryError(ambiguity(text, words.kinds.names(kinds) + words.cities.names(cities)))
    for key in ("cities", "good"):
        mission.pop(key, None)
    if cities or not kinds:
        mission |= {"counts": Counts.CITIES.value, "cities": _listed_cities(words, text)}
    elif (kind := words.kinds.meant(text)) == ALL_PORTS:
        mission |= {"counts": Counts.CITIES.value, "cities": [one["id"] for one in words.data["cities"] if one["port"]]}
    else:
        mission |= dict(zip(("counts", "good"), kind.split(), strict=False))


def _listed_cities(words: Vocabulary, text: str) -> list[str]:
    """Reads a mission's cities. A text that names none at all may have been meant as a kind of mission."""
    try:
        return words.cities.all_meant(text)
    except EntryError as error:
        if not any(map(words.cities.matches, re.findall(r"\w+", text))):
            raise EntryError(f"{error} {_kinds_advice()}") from None
        raise


def _kinds_advice() -> str:
    others = [name for kind, name in mission_kinds().items() if " " not in kind]
    return tr("A mission counts its cities, the deliveries of a good, or one of: {kinds}.").format(
        kinds=", ".join(others)
    )


def _points() -> list[Column]:
    def write(_: Vocabulary, row: tuple[str, Json, str], text: str) -> None:
        row[1][row[2]] = number_in(text)

    return [Column(tr("Name"), lambda _, row: row[0]), Column(tr("Value"), lambda _, row: str(row[1][row[2]]), write)]
