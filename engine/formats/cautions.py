"""What an edition may hold, but probably does not mean to. Like `checks`, this works on the data as read."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Final, get_args

import resources
from engine.formats.checks import Node, Problems
from engine.formats.edition import CITIES, MISSIONS, POSITIONS, TILES, TRACKS, Edition, PointsData, StepsData
from engine.formats.fields import Model, tidy, unquoted
from engine.formats.problems import Cause, Problem, quoted

_FOR_TEXT_EDITORS: Final = ("$schema",)
_MISTAKEN_CODES: Final = {
    **dict.fromkeys(("cz", "cze", "ces", "czech", "cs-cz", "cs_cz", "česky", "čeština"), Cause.NOT_CZECH),
    **dict.fromkeys(("eng", "english", "gb", "us", "en-gb", "en_gb", "en-us", "en_us"), Cause.NOT_ENGLISH),
}


def caution(edition: Node) -> Problems:
    cities = list(edition["cities"].each(CITIES[1]))
    if len(cities) >= CITIES[0] and sum(city["port"].value is not False for city in cities) < 2:
        yield Problem(Cause.NO_VOYAGE, ("cities",))
    unplaced = [city for city in cities if city["position"].value is None]
    if len(unplaced) < len(cities):
        yield from (Problem(Cause.NO_POSITION, city.place, quoted(city["id"].value)) for city in unplaced)
    atlases = sorted(path.stem for path in (resources.ROOT / "atlas").glob("*.svg"))
    if edition["atlas"].id not in (None, *atlases):
        yield edition["atlas"].fault(Cause.UNKNOWN_ATLAS, atlases)
    yield from _unknown_fields(edition, Edition)
    yield from _mistaken_codes(edition)
    in_quotes = (node for node in _numbers(edition) if unquoted(node.value) is not node.value)
    yield from (node.fault(Cause.QUOTED_NUMBER) for node in islice(in_quotes, 1))
    seen = set()
    for link in edition["links"].each():
        ends = frozenset(end.word for end in link.each(2))
        if ends in seen and len(ends - {None}) == 2:
            yield link.fault(Cause.REPEATED_LINK)
        seen.add(ends)


def _mistaken_codes(edition: Node) -> Problems:
    """Yields each mistaken code of a language once, at its first place."""
    parts = (entry for part in ("cities", "tracks", "missions") for entry in edition[part].each(MISSIONS[1]))
    unseen = dict(_MISTAKEN_CODES)
    for name in (entry["name"] for entry in (edition, *parts)):
        for code in name.value if isinstance(name.value, dict) else ():
            if cause := unseen.pop(tidy(code), None):
                yield Problem(cause, (*name.place, code), quoted(code))


def _numbers(edition: Node) -> Iterator[Node]:
    """Yields every place where a number may stand."""
    for city in edition["cities"].each(CITIES[1]):
        yield from city["position"].each(2)
    for tile in edition["tiles"].each(TILES[1]):
        yield from (tile["level1"]["cubes"], tile["level2"]["cubes"])
    yield from (edition["steps"][name] for name in StepsData.model_fields)
    for track in edition["tracks"].each(TRACKS[1]):
        for section in track["sections"].each(POSITIONS[1]):
            yield from (*section["upper"].each(POSITIONS[1]), *section["lower"].each(POSITIONS[1]))
    for mission in edition["missions"].each(MISSIONS[1]):
        yield from mission["points"].each()
    yield from (edition["points"][name] for name in PointsData.model_fields)
    yield from (edition["backdrop"]["width"], *edition["backdrop"]["centre"].each(2))


def _unknown_fields(node: Node, model: type[Model]) -> Problems:
    if not isinstance(node.value, dict):
        return
    known = _fields(model)
    for key, value in node.value.items():
        entry = Node(value, (*node.place, key))
        if tidy(key) not in known and key not in _FOR_TEXT_EDITORS:
            yield Problem(Cause.UNKNOWN_FIELD, entry.place, quoted(key), choices=tuple(known))
        elif inner := known.get(tidy(key)):
            for part in (entry, *entry.each(TILES[1])):
                yield from _unknown_fields(part, inner)


@cache
def _fields(model: type[Model]) -> dict[str, type[Model] | None]:
    """Returns a model's fields, each with the model that it holds, alone or in a list."""
    return {name: _model_in(field.annotation) for name, field in model.model_fields.items()}


def _model_in(annotation: object) -> type[Model] | None:
    kinds = (annotation, *get_args(annotation))
    return next((model for model in Model.__subclasses__() if model in kinds), None)
