"""How the values of an edition or a record must fit together.

This works on the data as it was read, so that one malformed value hides no other problem. What is malformed is
passed over here, since the models report it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Final

from engine.formats.edition import CITIES, MISSIONS, POSITIONS, TILES, TRACKS
from engine.formats.fields import FAULTS_PER_LIST, FaultError, read_id, tidy, unquoted, worth_reading
from engine.formats.problems import Cause, Place, Problem, quoted
from engine.missions import Counts
from engine.pieces import BLANK_ID, DISPLAY_SIZE, GOODS, KINDS, MAX_PLAYERS, MIN_PLAYERS

Problems = Iterator[Problem]
OPEN_VERSION: Final = 3
"""Records with an open deal have this version."""


@dataclass(slots=True)
class Node:
    """A value with its place. Asking for a part that it doesn't have gives a node whose value is None."""

    value: object
    place: Place = ()

    def __getitem__(self, key: str) -> Node:
        entries = self.value if isinstance(self.value, dict) else {}
        if key in entries:
            return Node(entries[key], (*self.place, key))
        return Node(next((entry for name, entry in entries.items() if tidy(name) == key), None), (*self.place, key))

    def each(self, most: int | None = None) -> Iterator[Node]:
        """Yields a list's entries. It yields none if there are too many, and no repeats if the list is very long."""
        if isinstance(self.value, list | tuple) and (most is None or len(self.value) <= most):
            for index in worth_reading(self.value):
                yield Node(self.value[index], (*self.place, index))

    @property
    def size(self) -> int | None:
        return len(self.value) if isinstance(self.value, list | tuple) else None

    @property
    def word(self) -> str | None:
        return tidy(self.value) if isinstance(self.value, str) else None

    @property
    def id(self) -> str | None:
        try:
            return read_id(self.value)
        except FaultError:
            return None

    def fault(self, cause: Cause, choices: Sequence[str] = ()) -> Problem:
        return Problem(cause, self.place, quoted(self.value), choices=choices)


def check_edition(edition: Node) -> Problems:
    cities = _ids(edition["cities"], CITIES[1])
    for name, (low, high) in (("cities", CITIES), ("tracks", TRACKS), ("missions", MISSIONS)):
        yield from _too_few(edition[name], low, high)
        yield from _repeats(entry["id"] for entry in edition[name].each(high))
    for city in edition["cities"].each(CITIES[1]):
        if city["id"].id == BLANK_ID:
            yield city["id"].fault(Cause.RESERVED_ID)
    yield from _check_map(edition, cities)

    tiles, needed = edition["tiles"], edition["cities"].size or 0
    if tiles.size is not None and tiles.size < needed <= CITIES[1]:
        yield Problem(Cause.TOO_FEW_TILES, tiles.place, str(tiles.size), low=needed)
    for tile in tiles.each(TILES[1]):
        yield from _check_face(tile["level1"])
        yield from _check_face(tile["level2"])
    for track in edition["tracks"].each(TRACKS[1]):
        yield from _check_sections(track["sections"])
    for mission in edition["missions"].each(MISSIONS[1]):
        yield from _check_mission(mission, cities)


def check_record(record: Node) -> Problems:
    edition, deal = record["edition"], record["deal"]
    yield from check_edition(edition)
    yield from _too_few(record["players"], MIN_PLAYERS, MAX_PLAYERS)
    cities, missions = _ids(edition["cities"], CITIES[1]), _ids(edition["missions"], MISSIONS[1])
    yield from _check_dealt_tiles(deal["tiles"], cities, edition["tiles"].size)

    tracks = [deal["tracks"][kind.word] for kind in KINDS]
    yield from _unknown(tracks, _ids(edition["tracks"], TRACKS[1]), Cause.UNKNOWN_TRACK)
    yield from _repeats(tracks)
    is_neither = isinstance(deal.value, dict) and deal["open"].value is None and deal["missions"].value is None
    if unmarked := is_neither and unquoted(record["version"].value) == OPEN_VERSION:
        yield Problem(Cause.MISSING, deal["open"].place)
    if is_open(deal) or unmarked:
        yield from _check_open_cards(deal, cities, record["players"].size or 0)
        return
    for deck, known, most, cause in (
        (deal["cities"], cities, CITIES[1], Cause.UNKNOWN_CITY),
        (deal["missions"], missions, MISSIONS[1], Cause.UNKNOWN_MISSION),
    ):
        if deck.size is not None and deck.size <= most:
            yield from _check_whole(deck, list(deck.each()), known, cause)


def is_open(deal: Node) -> bool:
    """Tells whether a deal is meant to be open, even if its field `open` is malformed."""
    return deal["open"].value not in (None, False)


def _check_open_cards(deal: Node, cities: tuple[str, ...], seats: int) -> Problems:
    deck = deal["cities"]
    cards = list(deck.each(CITIES[1]))
    yield from _unknown(cards, cities, Cause.UNKNOWN_CITY)
    yield from _repeats(cards)
    if deck.size is not None and MIN_PLAYERS <= seats <= MAX_PLAYERS and deck.size != DISPLAY_SIZE + seats:
        yield Problem(Cause.OPEN_CITIES, deck.place, str(deck.size), low=DISPLAY_SIZE + seats)
    for hidden in (deal["missions"], deal["number"]):
        if hidden.value not in (None, []):
            yield Problem(Cause.NOT_IN_OPEN_DEAL, hidden.place)


def _ids(entries: Node, most: int) -> tuple[str, ...]:
    """Returns the ids in a list, or none if one is unreadable, since nothing can then be called unknown."""
    ids = [entry["id"].id for entry in entries.each(most)]
    return () if None in ids else tuple(dict.fromkeys(filter(None, ids)))


def _too_few(entries: Node, low: int, high: int) -> Problems:
    if entries.size is not None and entries.size < low:
        yield Problem(Cause.WRONG_COUNT, entries.place, str(entries.size), low, high)


def _repeats(words: Iterable[Node]) -> Problems:
    seen = set()
    for node in words:
        if node.word is not None and node.word in seen:
            yield node.fault(Cause.REPEATED)
        seen.add(node.word)


def _unknown(words: Iterable[Node], known: tuple[str, ...], cause: Cause) -> Problems:
    valid = set(known)
    strange = (node for node in words if node.word not in valid)
    for node in islice(strange, FAULTS_PER_LIST if known else 0):
        if node.id:
            yield node.fault(cause, known)


def _check_map(edition: Node, cities: tuple[str, ...]) -> Problems:
    neighbours: dict[str | None, set[str | None]] = {city: set() for city in cities}
    faults = 0
    for link in edition["links"].each():
        if faults > FAULTS_PER_LIST:
            return
        if link.size != 2:
            faults += 1
            continue
        ends = list(link.each())
        one, other = ends[0].word, ends[1].word
        if one == other and ends[0].id:
            yield Problem(Cause.LINK_TO_ITSELF, link.place, quoted(one))
        if one in neighbours and other in neighbours:
            neighbours[one].add(other)
            neighbours[other].add(one)
        else:
            faults += 1
            yield from _unknown(ends, cities, Cause.UNKNOWN_CITY)
    if faults or not cities or edition["links"].size is None:
        return
    ports = {city["id"].id for city in edition["cities"].each() if city["port"].value is not False}
    seen: set[str | None] = set()
    for city in edition["cities"].each():
        island = edge = {city["id"].id} - seen
        while edge:
            edge = {near for each in edge for near in neighbours[each]} - island
            island = island | edge
        seen |= island
        if 0 < len(island) < len(cities) and not island & ports:
            yield Problem(Cause.ISLAND_WITHOUT_PORT, city.place, quoted(city["id"].id))


def _check_face(face: Node) -> Problems:
    demands = [demand for demand in face["demands"].each(2) if demand.word in [good.word for good in GOODS]]
    yield from _repeats(demands)
    yield from (demand.fault(Cause.DEMANDS_SUPPLY) for demand in demands if demand.word == face["supply"].word)


def _check_sections(sections: Node) -> Problems:
    if sections.size == 0:
        yield Problem(Cause.TRACK_LENGTH, sections.place, "0", *POSITIONS)
    for section in sections.each(POSITIONS[1]):
        upper, lower = section["upper"].size, section["lower"].size
        if upper is not None and lower is not None and upper != lower:
            yield Problem(Cause.UNEQUAL_LANES, section.place, low=lower, high=upper)
        elif upper == 0:
            yield section["upper"].fault(Cause.EMPTY_LIST)


def _check_mission(mission: Node, cities: tuple[str, ...]) -> Problems:
    if mission["points"].size == 0:
        yield mission["points"].fault(Cause.EMPTY_LIST)
    needed = next((counts.needs for counts in Counts if counts.value == mission["counts"].word), None)
    if needed and mission[needed].value is None:
        yield Problem(Cause.MISSING, mission[needed].place)
    elif needed == "cities":
        if mission["cities"].size == 0:
            yield mission["cities"].fault(Cause.EMPTY_LIST)
        yield from _unknown(mission["cities"].each(), cities, Cause.UNKNOWN_CITY)


def _check_whole(deck: Node, cards: list[Node], known: tuple[str, ...], cause: Cause) -> Problems:
    """Checks that a deck has each known id once. One that is mistyped is not also called left out."""
    unknown = list(_unknown(cards, known, cause))
    yield from unknown
    yield from _repeats(cards)
    named = {card.id for card in cards}
    left_out = [name for name in known if name not in named]
    if len(left_out) > len(unknown) + sum(card.id is None for card in cards):
        yield from (Problem(Cause.LEFT_OUT, deck.place, quoted(name)) for name in left_out)


def _check_dealt_tiles(dealt: Node, cities: tuple[str, ...], tiles: int | None) -> Problems:
    if not isinstance(dealt.value, dict) or len(dealt.value) > CITIES[1]:
        return
    keys = [Node(city, (*dealt.place, city)) for city in dealt.value]
    yield from _check_whole(dealt, keys, cities, Cause.UNKNOWN_CITY)
    seen = set()
    for city, written in dealt.value.items():
        tile = unquoted(written)
        if isinstance(tile, int | float) and not isinstance(tile, bool):
            if tiles and tiles <= tile < TILES[1]:
                yield Problem(Cause.NOT_WHOLE, (*dealt.place, city), quoted(tile), high=tiles - 1)
            elif tile in seen:
                yield Problem(Cause.REPEATED, (*dealt.place, city), quoted(tile))
            seen.add(tile)
