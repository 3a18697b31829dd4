"""An edition as it is written in a file.

These models check each value by itself, and `checks` how the values fit together. `files` does both.
"""

from base64 import b64decode
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Final, Literal, get_args

from pydantic import BeforeValidator

from engine.board import Board
from engine.formats.fields import (
    MOST_POINTS,
    PAIR,
    UNBOUNDED,
    FaultError,
    Id,
    Model,
    Points,
    Truth,
    at_most,
    one_of,
    read_by,
    read_points,
    read_text,
    tidy,
    unquoted,
    whole,
)
from engine.formats.fields import Name as Name
from engine.formats.problems import Cause
from engine.missions import Counts, Mission
from engine.pieces import Face, Good, Kind, Reward, Space, Track

CITIES: Final = (9, 300)
"""This pair and those below are the fewest and the most that an edition may have."""
TILES: Final = (9, 1000)
TRACKS: Final = (3, 100)
POSITIONS: Final = (1, 200)
MISSIONS: Final = (10, 500)
BACKDROP_WIDTHS: Final = (100, 20_000)

_FURTHEST: Final = 1_000_000
SPACE_WORDS: Final = ("road", "rail", "sea", "city", "mission")
_SIGNATURES: Final = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg"}


def picture_format(data: bytes) -> str | None:
    """Returns `png` or `jpeg`, by the first bytes. No other kind of picture is ever decoded."""
    return next((name for signature, name in _SIGNATURES.items() if data.startswith(signature)), None)


def _read_image(value: object) -> object:
    text = read_text(value)
    with suppress(ValueError):
        if picture_format(b64decode(text, validate=True)):
            return text
    raise FaultError(Cause.NOT_PICTURE, value)


def _read_space(value: object) -> object:
    if isinstance(value, str) and tidy(value) in SPACE_WORDS:
        return tidy(value)
    with suppress(FaultError):
        return read_points(value)
    raise FaultError(Cause.NOT_SPACE, value, high=MOST_POINTS, choices=SPACE_WORDS)


def _read_coordinate(value: object) -> object:
    value = unquoted(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not -_FURTHEST <= value <= _FURTHEST:
        raise FaultError(Cause.NOT_NUMBER, value, low=-_FURTHEST, high=_FURTHEST)
    return value


def _limit_positions(sections: object) -> object:
    """Refuses a track that is too long without reading its spaces."""
    if isinstance(sections, list):
        positions = len(sections) if len(sections) > POSITIONS[1] else sum(map(_section_length, sections))
        if positions > POSITIONS[1]:
            raise FaultError(Cause.TRACK_LENGTH, positions, low=POSITIONS[0], high=POSITIONS[1])
    return sections


def _section_length(section: object) -> int:
    if not isinstance(section, dict) or not section:
        return 1
    lanes = [lane for key, lane in section.items() if tidy(key) in ("upper", "lower") and isinstance(lane, list)]
    return max([1, *map(len, lanes)])


_Goods = Literal["coal", "timber", "wool", "copper"]
GoodWord = Annotated[_Goods, one_of(get_args(_Goods))]
SpaceWord = Annotated[
    int | Literal["road", "rail", "sea", "city", "mission"],
    read_by(
        _read_space, anyOf=[{"type": "integer", "minimum": 0, "maximum": MOST_POINTS}, {"enum": list(SPACE_WORDS)}]
    ),
]
Coordinate = Annotated[float, read_by(_read_coordinate, type="number", minimum=-_FURTHEST, maximum=_FURTHEST)]
Icons = Annotated[int, whole(1, 3)]
Link = Annotated[tuple[Id, Id], PAIR]


class CityData(Model):
    id: Id
    port: Truth
    name: Name | None = None
    position: Annotated[tuple[Coordinate, Coordinate], PAIR] | None = None
    """Where it is drawn: x to the right and y downwards."""


class FaceData(Model):
    supply: GoodWord
    cubes: Annotated[int, whole(1, 9)]
    demands: Annotated[tuple[GoodWord, GoodWord], PAIR]

    def build(self) -> Face:
        return Face(
            Good[self.supply.upper()], self.cubes, (Good[self.demands[0].upper()], Good[self.demands[1].upper()])
        )


class TileData(Model):
    level1: FaceData
    level2: FaceData


class StepsData(Model):
    road: Icons
    rail: Icons
    sea: Icons


class SectionData(Model):
    upper: list[SpaceWord]
    lower: list[SpaceWord]


class TrackData(Model):
    id: Id
    sections: Annotated[list[SectionData], BeforeValidator(_limit_positions)]
    name: Name | None = None

    def build(self) -> Track:
        upper = tuple(space_of(word) for section in self.sections for word in section.upper)
        lower = tuple(space_of(word) for section in self.sections for word in section.lower)
        numbers = tuple(number for number, section in enumerate(self.sections) for _ in section.upper)
        opens = tuple(index == 0 for section in self.sections for index in range(len(section.upper)))
        return Track(self.id, (upper, lower), numbers, opens, len(upper))


class MissionData(Model):
    id: Id
    counts: Annotated[str, one_of(counts.value for counts in Counts)]
    points: Annotated[list[Points], UNBOUNDED]
    cities: Annotated[list[Id], UNBOUNDED] | None = None
    good: GoodWord | None = None
    name: Name | None = None

    def build(self, index: dict[str, int]) -> Mission:
        counts = Counts(self.counts)
        listed = set(self.cities or ()) if counts.needs == "cities" else set()
        good = Good[self.good.upper()] if self.good and counts.needs == "good" else None
        return Mission(self.id, counts, tuple(self.points), sum(1 << index[city] for city in listed), good)


class PointsData(Model):
    level3_post: Points
    city_card_post: Points
    blank_card: Points


class BackdropData(Model):
    image: Annotated[str, read_by(_read_image, type="string", contentEncoding="base64")]
    """The picture itself, never its address."""
    centre: Annotated[tuple[Coordinate, Coordinate], PAIR]
    width: Annotated[int, whole(*BACKDROP_WIDTHS)]
    """The width is in the units of the cities' positions. The height follows from the picture's shape."""


class Edition(Model):
    id: Id
    name: Name | None = None
    atlas: Id | None = None
    """The bundled backdrop that the cities' positions refer to."""
    cities: Annotated[list[CityData], at_most(*CITIES)]
    links: Annotated[list[Link], UNBOUNDED]
    tiles: Annotated[list[TileData], at_most(*TILES)]
    steps: StepsData
    tracks: Annotated[list[TrackData], at_most(*TRACKS)]
    missions: Annotated[list[MissionData], at_most(*MISSIONS)]
    points: PointsData
    backdrop: BackdropData | None = None

    @cached_property
    def board(self) -> Board:
        """Returns the same data in the indexed form that the rules work on."""
        index = {city.id: number for number, city in enumerate(self.cities)}
        return Board(
            cities=tuple(index),
            ports=sum(1 << index[city.id] for city in self.cities if city.port),
            links=tuple(sorted({(min(index[a], index[b]), max(index[a], index[b])) for a, b in self.links})),
            tiles=tuple((tile.level1.build(), tile.level2.build()) for tile in self.tiles),
            steps=(self.steps.road, self.steps.rail, self.steps.sea),
            tracks=tuple(track.build() for track in self.tracks),
            missions=tuple(mission.build(index) for mission in self.missions),
            points=(self.points.level3_post, self.points.city_card_post, self.points.blank_card),
        )


def space_of(word: int | str) -> Space:
    """Returns the space that an edition's number or word stands for."""
    if isinstance(word, int):
        return Space(Reward.POINTS, points=word)
    if word.upper() in Kind.__members__:
        return Space(Reward.CARD, card=Kind[word.upper()])
    return Space(Reward(word))
