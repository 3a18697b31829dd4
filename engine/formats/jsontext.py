"""JSON as people edit it: read from whatever an editor saves, and written so that it can be edited."""

import gc
import json
import re
from collections.abc import Iterator
from math import isfinite
from typing import Any, Final, NamedTuple, NoReturn

from engine.formats import slips
from engine.formats.fields import Model, tidy
from engine.formats.problems import BadDataError, Cause, Place, Problem, quoted

_GAP: Final = re.compile(r"[\s,:]*")
_SKIPPED_STRING_OR: Final = r'"(?:[^"\\]|\\.)*+"|'
_CONTAINERS: Final = frozenset((list, dict))
_WIDTH: Final = 120
_CROWD: Final = 200_000
_MOST_SCANNED: Final = 2000
_DEPTH: Final = 32
_TOO_DEEP: Final = Problem(Cause.TOO_DEEP, high=_DEPTH)


class _BadNumberError(Exception):
    """A number can't be written again. The error's argument is the number's text."""


def decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise BadDataError([Problem(Cause.BAD_ENCODING, line=line)]) from None
    if not text.strip():
        raise BadDataError([Problem(Cause.EMPTY_FILE)])
    return text


class Parsed(NamedTuple):
    value: Any
    text: str
    """Strict JSON, with the lines of the file."""
    slips: list[Problem]


def parse(text: str) -> Parsed:
    """Parses JSON. Raises `BadDataError`, also for a repeated key or a number that could not be written again."""
    try:
        return Parsed(_parse_strictly(text), text, [])
    except json.JSONDecodeError as error:
        failure = error
    mended, found = slips.mend(text)
    if found:
        try:
            return Parsed(_parse_strictly(mended), mended, found)
        except json.JSONDecodeError as error:
            failure = error
    raise BadDataError([slips.syntax_problem(mended, failure)])


def _parse_strictly(text: str) -> Any:
    repeats: list[tuple[object, str]] = []

    def build(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if not pairs:
            return {}
        built = dict(pairs)
        if len(built) < len(pairs) and not repeats:
            seen: set[str] = set()
            for key, _ in pairs:
                if key in seen:
                    repeats.append((built, key))
                    break
                seen.add(key)
        return built

    try:
        value = json.loads(text, object_pairs_hook=build, parse_float=_finite, parse_constant=_finite)
        if repeats:
            _refuse_repeat(text, value, *repeats[0])
    except RecursionError:
        raise BadDataError([_TOO_DEEP]) from None
    except _BadNumberError as error:
        _refuse_number(text, re.escape(error.args[0]))
    except (BadDataError, json.JSONDecodeError):
        raise
    except ValueError:
        _refuse_number(text, "(?<![0-9])[0-9]{640,}")  # Python refuses to read an integer of thousands of digits.
    return value


def deeper_than(value: object, levels: int) -> bool:
    """Tells whether lists and objects are nested in a parsed value to more than this many levels."""
    layer = [value]
    for _ in range(levels):
        layer = gc.get_referents(*layer)  # It lists the entries of a million containers with no loop in Python.
    return not _CONTAINERS.isdisjoint(map(type, layer))


def limit_depth(value: object) -> None:
    if deeper_than(value, _DEPTH):
        raise BadDataError([_TOO_DEEP])


class Lines:
    """Finds places in valid JSON text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._lineless = "\n" not in text.strip() or _crowded(text)
        self._decoder = json.JSONDecoder()
        self._entries: dict[int, dict[str | int, tuple[int, int]]] = {}

    def line(self, place: Place) -> int | None:
        """Returns the line of a place, or of its nearest parent. Returns None for a crowded text or a single line."""
        if self._lineless or not place:
            return None
        start = offset = self._after_gap(0)
        for step in place:
            if offset not in self._entries:
                self._entries[offset] = dict(self._scan(offset))
            entries = self._entries[offset]
            found = entries.get(step) or entries.get(tidy(step) if isinstance(step, str) else step)
            if found is None:
                break
            start, offset = found
        return self._text.count("\n", 0, start) + 1

    def _scan(self, offset: int) -> Iterator[tuple[str | int, tuple[int, int]]]:
        """Yields a container's keys or indices, with where each entry and its value begin. It stops in a long one."""
        opening = self._text[offset]
        offset = self._after_gap(offset + 1)
        for index in range(_MOST_SCANNED if opening in "[{" else 0):
            if self._text[offset] in "]}":
                return
            start = offset
            key: str | int = index
            if opening == "{":
                name, offset = self._decoder.raw_decode(self._text, offset)
                key, offset = tidy(name), self._after_gap(offset)
            yield key, (start, offset)
            offset = self._after_gap(self._decoder.raw_decode(self._text, offset)[1])

    def _after_gap(self, offset: int) -> int:
        gap = _GAP.match(self._text, offset)
        return gap.end() if gap else offset


def write(model: Model, readable: bool) -> bytes:
    """Returns a model as JSON in UTF-8. A readable text has a line for each city, action and so on."""
    separators = (", ", ": ") if readable else (",", ":")
    encoder = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_entries, separators=separators)

    def lay_out(part: object, depth: int) -> str:
        part = part.entries() if isinstance(part, Model) else part
        flat = encoder.encode(part) if depth > 0 else ""
        if depth > 2 or 0 < len(flat) <= _WIDTH or not part or not isinstance(part, dict | list):
            return flat or encoder.encode(part)
        indent = "\n" + " " * depth
        if isinstance(part, list):
            return f"[{indent} " + f",{indent} ".join(map(encoder.encode, part)) + f"{indent}]"
        entries = (f"{encoder.encode(key)}: {lay_out(entry, depth + 1)}" for key, entry in part.items())
        return f"{{{indent} " + f",{indent} ".join(entries) + f"{indent}}}"

    text = lay_out(model, 0) if readable else encoder.encode(model)
    # Half of a surrogate pair has no UTF-8, and this writes it as JSON's own escape.
    return f"{text}\n".encode(errors="backslashreplace")


def _entries(model: object) -> object:
    if not isinstance(model, Model):
        raise TypeError(f"{type(model).__name__} cannot be written as JSON")
    return model.entries()


def _crowded(text: str) -> bool:
    """Tells whether a text has far more values than any real file, so that finding a place would take seconds."""
    return text.count(",") + text.count("[") > _CROWD


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise _BadNumberError(text)
    return number


def _refuse_number(text: str, pattern: str) -> NoReturn:
    found = next(match for match in re.finditer(f"{_SKIPPED_STRING_OR}({pattern})", text) if match[1])
    problem = Problem(Cause.BAD_NUMBER, found=quoted(found[1]), line=text.count("\n", 0, found.start()) + 1)
    raise BadDataError([problem]) from None


def _refuse_repeat(text: str, value: object, owner: object, key: str) -> NoReturn:
    def way(part: object) -> Place | None:
        if part is owner:
            return (key,)
        for step, entry in part.items() if isinstance(part, dict) else enumerate(part if type(part) is list else ()):
            if entry and type(entry) in _CONTAINERS and (rest := way(entry)):
                return (step, *rest)
        return None

    # There is no way to an object that was itself the earlier value of a repeated key.
    place = None if _crowded(text) else way(value)
    raise BadDataError([Problem(Cause.REPEATED_KEY, place or (key,), line=Lines(text).line(place or ()))])
