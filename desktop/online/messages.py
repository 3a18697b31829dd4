"""All that a host and a guest say to each other. Each message is one JSON object, and is checked before it is used.

A guest says `Hello`, and is `Refused` or gets a `Welcome`. From then on it sends requests, and the host sends the whole
`TableState` whenever that changes. So no message depends on an earlier one having arrived.
"""

from enum import StrEnum
from typing import Annotated, Final, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from desktop.version import installed_version
from engine.formats.edition import CITIES, MISSIONS
from engine.pieces import MAX_PLAYERS, MIN_PLAYERS

PROTOCOL: Final = 2
"""Raise it with any change to a message, or to the rules. `Hello` and `Refused` must stay as they are."""
LONGEST_NAME: Final = 40
MOST_ACTIONS: Final = 10_000

_Name = Annotated[str, Field(max_length=LONGEST_NAME)]
_Seat = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
_Count = Annotated[int, Field(ge=0, le=MOST_ACTIONS)]
_Number = Annotated[int, Field(ge=0, lt=2**53)]
_Release = Annotated[str, Field(pattern=r"^[0-9A-Za-z.+?-]{1,40}$")]
_Hex = Annotated[str, Field(pattern=r"^[0-9a-f]{28,64}$")]
_T = TypeVar("_T")


class NonsenseError(ValueError):
    """The other side sent what it may not."""


class Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")


class Hello(Message):
    model_config = ConfigDict(extra="ignore")

    protocol: _Number
    release: _Release
    secret: _Hex = Field(repr=False)
    token: _Hex = Field(repr=False)
    """The guest makes it up and stores it first, so that no crash can leave a seat taken by nobody."""
    name: _Name


class Refused(Message):
    model_config = ConfigDict(extra="ignore")

    kind: Literal["refused"] = "refused"
    reason: Literal["invitation", "full", "elsewhere", "protocol"]
    protocol: _Number | None = None
    release: _Release | None = None
    """The release, like the protocol, is told only to one who is invited."""


class Welcome(Message):
    kind: Literal["welcome"] = "welcome"
    seat: _Seat
    record: str
    """The game before its first action, as an onlooker may have it."""


class Presence(StrEnum):
    CONNECTED = "connected"
    ABSENT = "absent"
    VACANT = "vacant"
    """No guest has taken the seat yet."""


class SeatState(Message):
    name: _Name
    control: _Name
    played_by: _Name | None
    substituted: bool | None
    colour: _Name | None
    style: _Name | None
    presence: Presence
    is_guest: bool


class Vote(Message):
    """A vote on an undo, for whose outcome the game waits."""

    asker: _Seat
    to: _Count
    """The number of actions that would be left."""
    waiting: Annotated[tuple[_Seat, ...], Field(max_length=MAX_PLAYERS)]


class TableState(Message):
    kind: Literal["state"] = "state"
    seats: Annotated[tuple[SeatState, ...], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    cities: Annotated[list[str], Field(max_length=CITIES[1])]
    missions: Annotated[list[str], Field(max_length=MISSIONS[1])]
    actions: Annotated[list[str], Field(max_length=MOST_ACTIONS)]
    aids: Annotated[list[_Name], Field(max_length=20)]
    hints: bool
    vote: Vote | None
    may_ask_undo: bool
    """True if the host would consider a request to go back to the receiver's last choice."""
    answered: _Number
    """The number of the receiver's last request that has been dealt with, whether or not it was granted."""


class TableRequest(Message):
    number: _Number = 0


class PlayRequest(TableRequest):
    kind: Literal["play"] = "play"
    after: _Count
    """The number of actions played so far. It keeps a move that arrives twice or late from being played."""
    actions: Annotated[list[str], Field(min_length=1, max_length=200)]


class UndoRequest(TableRequest):
    kind: Literal["undo"] = "undo"
    after: _Count
    to: _Count


class VoteRequest(TableRequest):
    kind: Literal["vote"] = "vote"
    to: _Count
    agree: bool


class HandSeatRequest(TableRequest):
    kind: Literal["hand-seat"] = "hand-seat"
    seat: _Seat
    control: _Name


class AidRequest(TableRequest):
    kind: Literal["aid"] = "aid"
    aid: _Name


class Receipt(TableRequest):
    """The guest has stored the finished game."""

    kind: Literal["receipt"] = "receipt"


class FreeSeatRequest(TableRequest):
    """Only the host may free a seat."""

    seat: _Seat


class SettingsRequest(TableRequest):
    """Only the host may change the settings. One that is None stays as it is."""

    address: str | None = None
    hints: bool | None = None


FromGuest = PlayRequest | UndoRequest | VoteRequest | HandSeatRequest | AidRequest | Receipt
FromHost = Refused | Welcome | TableState
HELLO: Final = TypeAdapter(Hello)
FROM_GUEST: Final[TypeAdapter[FromGuest]] = TypeAdapter(Annotated[FromGuest, Field(discriminator="kind")])
FROM_HOST: Final[TypeAdapter[FromHost]] = TypeAdapter(Annotated[FromHost, Field(discriminator="kind")])


def read(expected: TypeAdapter[_T], data: bytes) -> _T:
    """Checks a message against one of the three kinds above. Raises `NonsenseError`."""
    try:
        return expected.validate_json(data)
    except ValidationError as error:
        raise NonsenseError(f"{error.error_count()} faults in a message") from None


def own_release() -> str:
    return installed_version() or "?"
