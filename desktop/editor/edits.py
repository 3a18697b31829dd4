"""Changes to an edition's plain data that touch more than one value."""

import re
import unicodedata
from collections.abc import Iterable
from copy import deepcopy
from itertools import count, cycle, islice
from math import dist
from typing import Any

from engine.formats.edition import BACKDROP_WIDTHS, MISSIONS, TRACKS
from engine.pieces import BLANK_ID

Json = dict[str, Any]

_LONGEST_ID = 40
REGION_POINTS = (0, 1, 3, 6, 10)
_CITIES_TO_A_REGION = 2


class EntryError(ValueError):
    """What was typed or pasted can't be used. The message says why, in the window's language."""


def fresh_id(name: str, others: Iterable[Json], fallback: str) -> str:
    """Returns an id that reads like the name, and that none of the others has."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", letters))[:_LONGEST_ID] or fallback
    taken = {BLANK_ID, *(other["id"] for other in others)}
    return next(key for number in count(1) if (key := stem if number == 1 else f"{stem}-{number}") not in taken)


def rename(entry: Json, name: str, siblings: Iterable[Json] = ()) -> None:
    """Sets a name, and an id that follows it, so that records are easy to read. An empty name changes nothing."""
    if name:
        others = [other for other in siblings if other is not entry]
        entry |= {"name": name, "id": fresh_id(name, others, entry["id"])}


def add_city(data: Json, name: str, position: list[float]) -> None:
    cities = data["cities"]
    cities.append({"id": fresh_id(name, cities, "city"), "port": False, "name": name, "position": position})


def rename_city(data: Json, index: int, name: str) -> None:
    city = data["cities"][index]
    old = city["id"]
    rename(city, name, data["cities"])
    for cities in (*data["links"], *(mission.get("cities", []) for mission in data["missions"])):
        cities[:] = [city["id"] if one == old else one for one in cities]


def delete_city(data: Json, index: int) -> None:
    """Deletes a city with its links and its place in missions."""
    gone = data["cities"].pop(index)["id"]
    data["links"] = [link for link in data["links"] if gone not in link]
    for mission in data["missions"]:
        if "cities" in mission:
            mission["cities"] = [city for city in mission["cities"] if city != gone]


def set_link(data: Json, one: int, other: int, *, linked: bool) -> None:
    ends = [data["cities"][one]["id"], data["cities"][other]["id"]]
    rest = [link for link in data["links"] if set(link) != set(ends)]
    if not linked:
        data["links"] = rest
    elif rest == data["links"]:
        data["links"].append(ends)


def picture_width(wanted: float) -> int:
    return min(max(round(wanted), BACKDROP_WIDTHS[0]), BACKDROP_WIDTHS[1])


def move_cities(data: Json, factor: complex) -> None:
    """Scales and turns the cities' positions round the picture's centre. `1j` is a quarter turn clockwise."""
    centre = complex(*data["backdrop"]["centre"])
    for city in data["cities"]:
        place = centre + (complex(*city["position"]) - centre) * factor
        city["position"] = [round(place.real), round(place.imag)]


def _add_tiles(data: Json, model: Json, number: int) -> None:
    """Adds so many of the model's tiles, in an order that takes each supply in turn."""
    tiles = model["tiles"]
    supplies = [tile["level1"]["supply"] for tile in tiles]
    order = sorted(range(len(tiles)), key=lambda at: supplies[:at].count(supplies[at]))
    first = len(data["tiles"])
    data["tiles"] += [deepcopy(tiles[at]) for at in islice(cycle(order), first, first + max(0, number))]


def fill_in(data: Json, model: Json, region_name: str, names: list[str]) -> None:
    """Adds what the map lacks of tiles, tracks and missions, after a model edition. Nothing of its own is changed.

    Beside the map's own tracks and missions come only as many as a game needs, so that its own are dealt.
    `region_name` has a place for the name of a `{city}`, from `names`.
    """
    _add_tiles(data, model, len(data["cities"]) - len(data["tiles"]))
    _top_up(data["tracks"], model["tracks"], TRACKS[0])
    general = [mission for mission in model["missions"] if mission["counts"] != "cities"]
    cities, missions = data["cities"], data["missions"]
    wanted = max(MISSIONS[0], 0 if missions else len(general) + len(cities) // _CITIES_TO_A_REGION)
    _top_up(missions, general, wanted)
    size = len(REGION_POINTS) - 1
    centres = list(range(len(cities))) if len(cities) >= size else []
    while centres and len(missions) < wanted:
        regions = [set(mission.get("cities", ())) for mission in missions]
        centre = min(centres, key=lambda city: sum(cities[city]["id"] in region for region in regions))
        centres.remove(centre)
        near = sorted(cities, key=lambda city: dist(city["position"], cities[centre]["position"]))[:size]
        region = [city["id"] for city in near]
        if set(region) not in regions or len(missions) + len(centres) < MISSIONS[0]:
            mission = {"id": "region", "counts": "cities", "cities": region, "points": list(REGION_POINTS)}
            rename(mission, region_name.format(city=names[centre]), missions)
            missions.append(mission)


def _top_up(entries: list[Json], offered: list[Json], wanted: int) -> None:
    taken = {entry["id"] for entry in entries}
    entries += deepcopy([entry for entry in offered if entry["id"] not in taken][: max(0, wanted - len(entries))])
