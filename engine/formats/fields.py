"""The kinds of value in files, as pydantic types that forgive letter case, stray spaces and quoted numbers."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import compress, islice
from typing import Annotated, Any, Final, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    PlainValidator,
    ValidationError,
    WrapValidator,
    model_validator,
)

from engine.actions import nearest
from engine.formats.problems import Cause, Problem, quoted

MOST_POINTS: Final = 999
_ID: Final = re.compile(r"[a-z0-9-]+")
_NUMBER: Final = re.compile(r"-?[0-9]{1,40}(\.[0-9]{1,40})?")
FAULTS_PER_LIST: Final = 20
MOST_PROBLEMS: Final = 1000
_LONG: Final = 2000
"""In a list with more entries, those that are equal are read only once."""
_CAUSES: Final = {
    "model_type": Cause.NOT_OBJECT,
    "dict_type": Cause.NOT_OBJECT,
    "list_type": Cause.NOT_LIST,
}


class FaultError(ValueError):
    """A field's check has refused its value. pydantic adds the place."""

    def __init__(self, cause: Cause, value: object = None, **details: Any) -> None:
        self.problem = Problem(cause, found=quoted(value), **details)

    def __str__(self) -> str:
        return str(self.problem)


class _FaultsError(ValueError):
    """The checks of a list's entries have refused some. Each problem has its place in the list."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems

    def __str__(self) -> str:
        return str(self.problems[0])


@dataclass(frozen=True, eq=False)
class Described:
    """A check, with what a JSON Schema says of it."""

    check: PlainValidator | WrapValidator
    schema: dict[str, Any]

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        return self.check.__get_pydantic_core_schema__(source, handler)

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return (handler(core) if isinstance(self.check, WrapValidator) else {}) | self.schema


def read_by(read: Callable[[Any], object], **schema: Any) -> Described:
    return Described(PlainValidator(read), schema)


class Model(BaseModel):
    """A part of a file. It keeps unknown fields, so that saving loses nothing."""

    model_config = ConfigDict(extra="allow", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        """Gives each missing field the first key that differs from its name only in letter case and stray spaces."""
        known = _field_names(cls)
        if not isinstance(data, dict) or data.keys() <= known:
            return data
        missing, tidied = {name for name in known if name not in data}, dict(data)
        words = map(str.lower, map(str.strip, data))  # This is `tidy`, fast enough for half a million keys.
        for key in compress(data, map(missing.__contains__, words)):
            if tidy(key) not in tidied:
                tidied[tidy(key)] = tidied.pop(key)
        return tidied

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Returns a copy without what the original has cached, which the update may have made untrue."""
        twin = super().model_copy(update=dict(update or {}), deep=deep)
        if update:
            for cached in vars(twin).keys() - _field_names(type(self)):
                del vars(twin)[cached]
        return twin

    def entries(self) -> dict[str, Any]:
        """Returns what is written to a file: the fields that have a value, then the unknown ones as they came."""
        known = {name: getattr(self, name) for name in type(self).model_fields}
        return {name: value for name, value in known.items() if value is not None} | (self.model_extra or {})


@cache
def _field_names(model: type[BaseModel]) -> frozenset[str]:
    return frozenset(model.model_fields)


def _models_under(base: type[Model]) -> list[type[Model]]:
    return [base, *(model for direct in base.__subclasses__() for model in _models_under(direct))]


def tidy(word: str) -> str:
    return word.strip().lower()


def unquoted(value: object) -> object:
    """Returns the number that a text such as `"3"` holds. Anything else is returned as it is."""
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):
        return float(value) if "." in value else int(value)
    return value


def read_whole(value: object, low: int, high: int) -> int:
    number = unquoted(value)
    if type(number) is not bool and isinstance(number, int | float) and low <= number <= high and number % 1 == 0:
        return int(number)
    raise FaultError(Cause.NOT_WHOLE, value, low=low, high=high)


def read_points(value: object) -> int:
    return value if type(value) is int and 0 <= value <= MOST_POINTS else read_whole(value, 0, MOST_POINTS)


def read_text(value: object) -> str:
    if not isinstance(value, str):
        raise FaultError(Cause.NOT_TEXT, value)
    return value


def read_id(value: object) -> str:
    word = tidy(read_text(value))
    if not _ID.fullmatch(word):
        raise FaultError(Cause.NOT_ID, value)
    return word


def read_pair(value: object) -> tuple[object, object]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise FaultError(Cause.NOT_PAIR, value)
    return value[0], value[1]


def _read_truth(value: object) -> bool:
    if not isinstance(value, bool):
        raise FaultError(Cause.NOT_TRUTH, value)
    return value


def _read_name(value: object) -> object:
    if isinstance(value, dict) and all(isinstance(name, str) for name in value.values()):
        return {tidy(language): name for language, name in value.items()}
    if not isinstance(value, str):
        raise FaultError(Cause.NOT_NAME, value)
    return value


def whole(low: int, high: int) -> Described:
    return read_by(lambda value: read_whole(value, low, high), type="integer", minimum=low, maximum=high)


def one_of(choices: Iterable[str]) -> Described:
    words = tuple(choices)

    def read(value: object) -> str:
        if isinstance(value, str) and tidy(value) in words:
            return tidy(value)
        raise FaultError(Cause.UNKNOWN_WORD, value, choices=words)

    return read_by(read, enum=list(words))


def at_most(low: int, high: int) -> Described:
    """Returns a check that refuses too many entries unread. Too few are left to `checks`, so that they are read."""

    def check(value: object, read: Callable[[Any], Any]) -> object:
        if isinstance(value, list | dict) and len(value) > high:
            raise FaultError(Cause.WRONG_COUNT, len(value), low=low, high=high)
        if not isinstance(value, list) or not value:
            return read(value)
        return _read_in_batches(value, range(len(value)), read, size=8, faults=MOST_PROBLEMS)

    return Described(WrapValidator(check), {"minItems": low, "maxItems": high})


def _read_unbounded(value: object, read: Callable[[Any], Any]) -> object:
    """Reads a list that may have a million entries. Equal ones are read once, and it stops after a few faults."""
    if not isinstance(value, list) or len(value) <= FAULTS_PER_LIST:
        return read(value)
    if len(value) <= _LONG:
        return _read_in_batches(value, range(len(value)), read, size=FAULTS_PER_LIST, faults=FAULTS_PER_LIST)
    keys = list(map(repr, value))
    firsts = _firsts(keys)
    entries = _read_in_batches(value, firsts, read, size=FAULTS_PER_LIST, faults=FAULTS_PER_LIST)
    return list(map(dict(zip(map(keys.__getitem__, firsts), entries, strict=True)).__getitem__, keys))


def worth_reading(entries: Sequence[object]) -> Sequence[int]:
    """Returns a list's indices. For a very long list it leaves out those of entries that have come before."""
    return range(len(entries)) if len(entries) <= _LONG else _firsts(list(map(repr, entries)))


def _firsts(keys: list[str]) -> list[int]:
    return sorted(dict(zip(reversed(keys), reversed(range(len(keys))), strict=True)).values())


def _read_in_batches(
    entries: list[Any], indices: Sequence[int], read: Callable[[Any], Any], size: int, faults: int
) -> list[Any]:
    """Reads the entries at these indices, `size` at a time, and stops once it has met so many faults."""
    done: list[Any] = []
    problems: list[Problem] = []
    for start in range(0, len(indices), size):
        batch = indices[start : start + size]
        try:
            done += read([entries[index] for index in batch])
        except ValidationError as error:
            found = problems_of(error, faults)
            if not found[0].place:  # The field takes no list at all.
                raise
            problems += [replace(one, place=(batch[int(one.place[0])], *one.place[1:])) for one in found]
            if len(problems) >= faults:
                break
    if problems:
        raise _FaultsError(problems[:faults])
    return done


def problems_of(error: ValidationError, most: int) -> list[Problem]:
    known = {name for model in _models_under(Model) for name in _field_names(model)}
    problems = []
    for detail in error.errors(include_url=False)[:most]:
        place = tuple(step for step in detail["loc"] if step != "[key]")
        fault = detail.get("ctx", {}).get("error")
        if isinstance(fault, FaultError):
            problems.append(replace(fault.problem, place=place + fault.problem.place))
        elif isinstance(fault, _FaultsError):
            problems += [replace(problem, place=place + problem.place) for problem in fault.problems]
        elif detail["type"] == "missing":
            name = str(place[-1])
            unknown = [key[:60] for key in islice(detail["input"], 30) if key not in known]
            typo = nearest(name, unknown)
            meant = Problem(Cause.MISSPELT, place, quoted(typo), choices=(name,))
            problems.append(meant if typo else Problem(Cause.MISSING, place))
        else:
            problems.append(Problem(_CAUSES.get(detail["type"], Cause.NOT_TEXT), place, quoted(detail["input"])))
    return problems[:most]


Id = Annotated[str, read_by(read_id, type="string", pattern=f"^{_ID.pattern}$")]
Text = Annotated[str, PlainValidator(read_text)]
Truth = Annotated[bool, read_by(_read_truth, type="boolean")]
Points = Annotated[int, read_by(read_points, type="integer", minimum=0, maximum=MOST_POINTS)]
Name = Annotated[
    str | dict[str, str], read_by(_read_name, type=["string", "object"], additionalProperties={"type": "string"})
]
"""A name for the screen: one for all languages, or one for each language code."""
PAIR: Final = BeforeValidator(read_pair)
UNBOUNDED: Final = WrapValidator(_read_unbounded)
