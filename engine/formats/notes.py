"""A record's notes: the optional fields that play no part in the game, such as its dates.

A note never makes a file unreadable. One that has the wrong form reads as None, and is written back as it came.
"""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from functools import cache
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import (
    OnErrorOmit,
    PlainSerializer,
    PlainValidator,
    StrictInt,
    StrictStr,
    TypeAdapter,
    ValidationError,
    WrapValidator,
    model_validator,
)

from engine.formats.fields import Model, tidy

_YEARS = range(1971, 2999)  # Windows has no local time beyond them.
_T = TypeVar("_T")


def read_moment(value: object) -> datetime:
    """Returns the time, in UTC, that an ISO 8601 text names. Raises `ValueError` for any other value."""
    moment = datetime.fromisoformat(value) if isinstance(value, str) else value
    if not isinstance(moment, datetime) or moment.year not in _YEARS:
        raise ValueError("not a date and time")
    return moment.astimezone(UTC)


def _as_json(value: object) -> object:
    match value:
        case datetime():
            return value.astimezone(UTC).isoformat(timespec="microseconds")
        case date():
            return value.isoformat()
        case Sequencing():
            return {name: _as_json(part) for name, part in value._asdict().items()}
        case tuple():
            return [_as_json(part) for part in value]
    return value


def _or_none(value: object, read: Callable[[object], object]) -> object:
    try:
        return read(value)
    except ValidationError:
        return None


_LENIENT = WrapValidator(_or_none)
Note = Annotated[_T | None, _LENIENT]
Moment = Annotated[datetime, PlainValidator(read_moment), PlainSerializer(_as_json)]
Day = Annotated[date, PlainValidator(lambda value: date.fromisoformat(str(value))), PlainSerializer(_as_json)]


class Forfeiture(NamedTuple):
    """When a rated game was given up, and how many actions it had then."""

    at: Moment
    actions: StrictInt


class Resumption(NamedTuple):
    """When a save was opened and played on, and how many actions and aids it had then."""

    at: Moment
    actions: StrictInt
    aids: StrictInt


class WrittenEntry(NamedTuple):
    """A turn, or a choice between turns, as it was entered at a real table."""

    seat: StrictInt
    actions: tuple[StrictStr, ...]


class Correction(NamedTuple):
    """What is being entered again, and how many actions the game had when that was asked for."""

    amendment: StrictStr
    at: StrictInt


class Sequencing(NamedTuple):
    """A save's dates by the logical clock of its folder, which never goes back. Games are sorted by these."""

    resumed: tuple[OnErrorOmit[Moment], ...]
    forfeited: Moment | None
    first_write: Moment
    last_write: Moment


class WithNotes(Model):
    """A note that would not be written as it was read is also kept among the unknown fields, until it is changed."""

    @model_validator(mode="wrap")
    @classmethod
    def _keep_odd_notes(cls, data: Any, read: Callable[[Any], Self]) -> Self:
        model = read(data)
        if isinstance(data, dict) and (unknown := model.model_extra) is not None:
            for key, given in data.items():
                name = tidy(key)
                if name in _notes(cls) and key not in unknown and getattr(model, name) != given:
                    unknown.update({name: given} if _as_json(getattr(model, name)) != given else {})
        return model

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Returns a changed copy. A new note may be given as a file would have it."""
        notes = {name: read(update[name]) for name, read in _notes(type(self)).items() if update and name in update}
        twin = super().model_copy(update={**(update or {}), **notes}, deep=deep)
        for name in notes:
            (twin.model_extra or {}).pop(name, None)
        return twin

    def entries(self) -> dict[str, Any]:
        notes = _notes(type(self))
        return {name: _as_json(value) if name in notes else value for name, value in super().entries().items()}


@cache
def _notes(model: type[Model]) -> dict[str, Callable[[object], object]]:
    """Returns the reader of each of a model's notes, by the note's name."""
    fields = {name: field for name, field in model.model_fields.items() if _LENIENT in field.metadata}
    return {name: TypeAdapter(field.rebuild_annotation()).validate_python for name, field in fields.items()}
