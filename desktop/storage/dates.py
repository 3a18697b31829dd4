"""When a game was begun and last played. A file's own date never counts, since copying changes it."""

import os
import re
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

UNKNOWN = datetime.fromtimestamp(0, UTC)
"""Earlier than any game."""
IN_NAME = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(\d{4})-(\d\d)-(\d\d)-(\d\d)(\d\d)(\d\d)")
_FIELD = re.compile(rb'"(started|played)"\s*:\s*"([ -!#-~]{10,40})"')
_YEARS = range(1971, 2999)  # Windows has no local time beyond them.
_TAIL = 2048


class Dates(NamedTuple):
    started: datetime
    played: datetime

    @classmethod
    def of(cls, name: str, started: object, played: object) -> "Dates":
        """From a record's fields. Release 0.1.0 wrote neither, but put the start in the file's name."""
        begun, last = _read(started) or _in_name(name), _read(played)
        return cls(begun or last or UNKNOWN, last or begun or UNKNOWN)


class Resumption(NamedTuple):
    """How far a game had got before it was opened and played on."""

    at: datetime
    actions: int
    aids: int


def resumptions(value: object) -> tuple[Resumption, ...]:
    """From a record's field. What is malformed is left out."""
    found = []
    for entry in value if isinstance(value, list) else ():
        match entry:
            case [at, int(actions), int(aids)] if moment := _read(at):
                found.append(Resumption(moment, actions, aids))
    return tuple(found)


class Forfeiture(NamedTuple):
    at: datetime
    actions: int


def forfeiture(value: object) -> Forfeiture | None:
    """From a record's field."""
    match value:
        case [at, int(actions)] if moment := _read(at):
            return Forfeiture(moment, actions)
    return None


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    """Where the player is."""
    return now().astimezone().date()


def written(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


def peek(path: Path) -> Dates:
    """Without parsing the record: the game writes its dates last."""
    fields: dict[bytes, str] = {}
    with suppress(OSError), path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
        fields = {name: text.decode() for name, text in _FIELD.findall(file.read(_TAIL))}
    return Dates.of(path.name, fields.get(b"started"), fields.get(b"played"))


def _read(value: object) -> datetime | None:
    with suppress(ValueError, OverflowError, OSError):
        if isinstance(value, str) and (moment := datetime.fromisoformat(value)).year in _YEARS:
            return moment.astimezone(UTC)
    return None


def _in_name(name: str) -> datetime | None:
    found = _NAME.search(name)
    return _read("{}-{}-{}T{}:{}:{}".format(*found.groups())) if found else None
