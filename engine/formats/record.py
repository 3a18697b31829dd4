"""A game record as it is written in a file. As with an edition, `checks` sees that the values fit together."""

from __future__ import annotations

from collections.abc import Collection
from typing import Annotated, Any, Final, Literal

from pydantic import Field, OnErrorOmit, PlainValidator, StrictBool, StrictInt, StrictStr, model_validator

from engine.board import Board
from engine.formats.checks import OPEN_VERSION, Node, is_open
from engine.formats.edition import CITIES, MISSIONS, TILES, Edition
from engine.formats.fields import UNBOUNDED, Id, Model, Text, Truth, at_most, one_of, read_text, tidy, whole
from engine.formats.notes import (
    Correction,
    Day,
    Forfeiture,
    Moment,
    Note,
    Resumption,
    Sequencing,
    WithNotes,
    WrittenEntry,
)
from engine.pieces import DISPLAY_SIZE, MAX_PLAYERS, MIN_PLAYERS
from engine.setup import Shuffle
from engine.table_rules import TableRule

FORMAT: Final = "transport-empire-game"
VERSION: Final = OPEN_VERSION
"""The newest version that can be read."""
HUMAN: Final = "human"

_KEYWORDS: Final = (HUMAN, "apprentice", "clerk", "merchant", "magnate", "tycoon", "random", "greedy", "instinct")
"""The format lets these controls have any letter case. It is no list of levels, and a new one is not added."""
_Format = Literal["transport-empire-game"]


def _read_control(value: object) -> str:
    """Any name but a keyword keeps its letter case."""
    name = read_text(value)
    return tidy(name) if tidy(name) in _KEYWORDS else name


def version_for(rules: Collection[str] | None, deal: Deal) -> int:
    """Returns the lowest version whose readers understand the game. Version 1 has no table rules."""
    return OPEN_VERSION if deal.open else 2 if rules else 1


class Player(WithNotes):
    name: Text
    control: Annotated[str, PlainValidator(_read_control)]
    colour: Annotated[str, PlainValidator(lambda value: tidy(read_text(value)))] | None = None
    profile: Text | None = None
    """The id of the local profile that the game counts for."""
    rating: Note[Annotated[StrictInt, Field(gt=-10_000, lt=10_000)]] = None
    """A level's rating when the game began."""
    style: Note[StrictStr] = None
    """The style that a level plays in. An unknown one is ignored."""
    played_by: Note[StrictStr] = None
    """The level, or `human`, that plays this seat for now in its player's place."""
    substituted: Note[StrictBool] = None
    """True once anyone has played this seat in its player's place."""


class DealtTracks(Model):
    road: Id
    rail: Id
    sea: Id


class Deal(Model):
    tiles: Annotated[dict[Id, Annotated[int, whole(0, TILES[1] - 1)]], at_most(*CITIES)]
    tracks: DealtTracks
    cities: Annotated[list[Id], at_most(*CITIES)]
    missions: Annotated[list[Id], at_most(*MISSIONS)]
    number: Annotated[int, whole(0, 10**30)] | None = None
    """The number that it was shuffled from, for sharing. The lists above are what counts."""
    open: Truth | None = None
    """An open deal has only the cities that lie face up, and no missions. The actions name the other cards."""

    @model_validator(mode="before")
    @classmethod
    def _do_without_missions(cls, data: Any) -> Any:
        return data | {"missions": []} if is_open(Node(data)) and Node(data)["missions"].value is None else data

    def entries(self) -> dict[str, Any]:
        return {name: value for name, value in super().entries().items() if not (self.open and name == "missions")}

    @classmethod
    def written(cls, board: Board, deal: Shuffle, number: int | None) -> Deal:
        road, rail, sea = (board.tracks[track].id for track in deal.tracks)
        return cls(
            tiles=dict(zip(board.cities, deal.tiles, strict=True)),
            tracks=DealtTracks(road=road, rail=rail, sea=sea),
            cities=[board.cities[city] for city in deal.cities],
            missions=[board.missions[mission].id for mission in deal.missions],
            number=number,
        )

    @classmethod
    def opened(cls, board: Board, deal: Shuffle, seats: int) -> Deal:
        """Returns the open deal that has what lies face up of this one."""
        face_up = Shuffle(deal.tiles, deal.tracks, deal.cities[: DISPLAY_SIZE + seats], ())
        return cls.written(board, face_up, None).model_copy(update={"open": True})

    def indexed(self, board: Board) -> Shuffle:
        tracks = [track.id for track in board.tracks]
        return Shuffle(
            tuple(self.tiles[city] for city in board.cities),
            tuple(tracks.index(track) for track in (self.tracks.road, self.tracks.rail, self.tracks.sea)),
            tuple(board.city_index[city] for city in self.cities),
            tuple(board.mission_index[mission] for mission in self.missions),
        )


class Record(WithNotes):
    format: Annotated[_Format, one_of([FORMAT])]
    version: Annotated[int, whole(1, VERSION)]
    edition: Edition
    players: Annotated[list[Player], at_most(MIN_PLAYERS, MAX_PLAYERS)]
    deal: Deal
    actions: Annotated[list[Text], UNBOUNDED]
    rules: Annotated[list[Annotated[str, one_of(rule.value for rule in TableRule)]], UNBOUNDED] | None = None
    """The table rules in force."""
    aids: Annotated[list[Text], UNBOUNDED] | None = None
    """Words for any help that the players had, such as `hint`."""
    advised: Note[tuple[StrictInt, ...]] = None
    """The turns in which the coach showed a move, each as the number of turns that had ended before it."""
    rated: Note[StrictBool] = None
    """What was chosen for a new game. Without a choice, a game is rated if it is finished without help."""
    forfeited: Note[Forfeiture] = None
    claimed_from: Note[tuple[StrictStr, ...]] = None
    """In a game from another computer that counts for a profile here, the players' names as they came."""
    challenge: Note[StrictStr] = None
    """The id of the campaign's challenge that this is a try at."""
    daily: Note[Day] = None
    """The date whose daily deal this is."""
    network: Note[StrictStr] = None
    """The name of the file, on this computer, that holds a network game's keys. It is no secret."""
    masked: Note[StrictBool] = None
    """True in a copy whose hidden cards are stand-ins, since its seat had not seen them."""
    masked_seat: Note[Annotated[StrictInt, Field(ge=0, lt=MAX_PLAYERS)]] = None
    """The seat whose knowledge a masked copy holds. Without one, the copy is an onlooker's."""
    deal_typed: Note[StrictBool] = None
    """True if the players chose the deal by its number, which is then no secret."""
    setting_up: Note[tuple[StrictStr, ...]] = None
    """Until a real table's set-up is finished, the entries of the deal that are still stand-ins."""
    pending: Note[tuple[WrittenEntry, ...]] = None
    """At a real table, the entries that come after the actions, and wait to be replayed."""
    correction: Note[Correction] = None
    """The correction that those wait for. Without one, the first of them does not fit."""
    carried_out: Note[StrictInt] = None
    """At a real table, the number of actions for which the computer's pieces have been moved."""
    resumed: Note[tuple[OnErrorOmit[Resumption], ...]] = None
    started: Note[Moment] = None
    """When an autosave was begun, by the computer's clock."""
    played: Note[Moment] = None
    """When an autosave last changed, by the computer's clock."""
    sequence: Note[Sequencing] = None

    def entries(self) -> dict[str, Any]:
        return super().entries() | {"version": version_for(self.rules, self.deal)}
