"""Reading and writing editions and records. What is wrong with one is raised as a `BadDataError`."""

from __future__ import annotations

import errno
import gc
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from secrets import token_hex
from time import sleep
from traceback import clear_frames
from typing import Final, NamedTuple, TypeVar

from pydantic import ValidationError

import resources
from engine.formats import jsontext
from engine.formats.cautions import caution
from engine.formats.checks import Node, check_edition, check_record
from engine.formats.edition import Edition
from engine.formats.fields import MOST_PROBLEMS, Model, problems_of, tidy, unquoted
from engine.formats.jsontext import Parsed
from engine.formats.problems import BadDataError, Cause, Problem, quoted
from engine.formats.problems import BadFileError as BadFileError
from engine.formats.record import FORMAT, VERSION, Record

_MB: Final = 1 << 20
RECORD_BYTES: Final = 5 * _MB
EDITION_BYTES: Final = 2 * _MB
DRAFT_SUFFIX: Final = ".part"
_PAUSES: Final = (0.01, 0.03, 0.1, 0.3)
_DEPTH: Final = 32
_BUNDLED: Final = resources.ROOT / "editions"

_M = TypeVar("_M", bound=Model)
_T = TypeVar("_T")


class Findings(NamedTuple):
    problems: list[Problem]
    warnings: list[Problem]


@contextmanager
def _uncollected() -> Iterator[None]:
    """JSON holds no cycles, and looking for them would take most of the time that a large file needs."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    except BadDataError as error:
        clear_frames(error.__traceback__)  # They hold all that was read.
        raise
    finally:
        if enabled:
            gc.enable()


def bundled_editions() -> list[str]:
    return sorted(path.stem for path in _BUNDLED.glob("*.json"))


def load_edition(source: str | Path) -> Edition:
    """A bundled edition by its id, or an edition file. A `Path` is always a file."""
    return _load(_edition_file(source), EDITION_BYTES, read_edition)


@_uncollected()
def load_draft(path: Path) -> Edition:
    """An edition that may be unfinished: each value is sound, but they need not fit together, so it has no `board`."""
    return _load(path, EDITION_BYTES, lambda data: _validate(Edition, lambda _: (), _parse_edition(data)))


@_uncollected()
def examine_edition(source: str | Path) -> Findings:
    """All that is wrong with an edition, and all that is allowed but looks like a slip. Raises nothing."""
    try:
        parsed = _load(_edition_file(source), EDITION_BYTES, _parse_edition)
    except BadDataError as error:
        return Findings(list(error.problems), [])
    warnings = _locate([*parsed.slips, *islice(caution(Node(parsed.value)), MOST_PROBLEMS)], parsed.text)
    try:
        _validate(Edition, check_edition, parsed)
    except BadDataError as error:
        return Findings(list(error.problems), warnings)
    return Findings([], warnings)


def _edition_file(source: str | Path) -> str | Path:
    if isinstance(source, Path):
        return source
    bundled = bundled_editions()
    if tidy(source) in bundled:
        return _BUNDLED / f"{tidy(source)}.json"
    if not os.path.lexists(source):
        raise BadDataError([Problem(Cause.NO_EDITION, found=quoted(source), choices=bundled)], source)
    return source


def load_record(path: str | Path) -> Record:
    """Its actions are only text so far: `Game` plays them."""
    return _load(path, RECORD_BYTES, read_record)


@_uncollected()
def read_edition(data: bytes) -> Edition:
    return _validate(Edition, check_edition, _parse_edition(data))


def _parse_edition(data: bytes) -> Parsed:
    parsed = _parse(data, EDITION_BYTES)
    top = Node(parsed.value)
    if top["format"].word == FORMAT and top["cities"].value is None:
        raise BadDataError([Problem(Cause.NOT_AN_EDITION)])
    _limit_depth(top.value)
    return parsed


@_uncollected()
def read_record(data: bytes) -> Record:
    parsed = _parse(data, RECORD_BYTES)
    top = Node(parsed.value)
    if top["format"].word != FORMAT and top["deal"].value is None:
        raise BadDataError([Problem(Cause.NOT_A_RECORD)])
    version = unquoted(top["version"].value)
    if isinstance(version, int | float) and version > VERSION:
        raise BadDataError([Problem(Cause.TOO_NEW, found=quoted(version), high=VERSION)])
    # The edition's depth counts from its own top, so that every edition that can be read can be saved in a record.
    edition = top["edition"].value
    _limit_depth(edition)
    if isinstance(top.value, dict):
        _limit_depth([entry for entry in top.value.values() if entry is not edition])
    return _validate(Record, check_record, parsed)


def write_record(record: Record) -> bytes:
    """UTF-8 that `read_record` reads back: laid out for editing, or tightly if it would otherwise be too large."""
    return _write(record, RECORD_BYTES)


def write_edition(edition: Edition) -> bytes:
    """As `write_record`. Equal editions give the same bytes."""
    return _write(edition, EDITION_BYTES)


def _write(model: Model, limit: int) -> bytes:
    for readable in (True, False):
        data = jsontext.write(model, _unfold, readable)
        if len(data) <= limit:
            return data
    raise BadDataError([Problem(Cause.TOO_LARGE, high=limit // _MB)])


def save_record(path: str | Path, record: Record) -> None:
    """Raises `OSError`, and then leaves the old file as it was."""
    write_atomically(path, write_record(record))


def write_atomically(path: str | Path, data: bytes, *, private: bool = False) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one. Raises `OSError`.

    A `private` one can at no moment be read by anyone but its owner.
    """
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    draft = target.parent / f".{token_hex(8)}{DRAFT_SUFFIX}"
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if not private:
            with suppress(OSError):
                shutil.copymode(target, draft)
        _replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while a virus scanner, an indexer or another window has either file open, which soon passes."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        sleep(pause)
    draft.replace(target)


def _load(path: str | Path, limit: int, read: Callable[[bytes], _T]) -> _T:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadDataError([Problem(Cause.NO_FILE)], str(path)) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise BadDataError([Problem(Cause.UNREADABLE, found=reason)], str(path)) from None
    try:
        return read(data)
    except BadDataError as error:
        raise BadDataError(error.problems, str(path)) from None


def _parse(data: bytes, limit: int) -> Parsed:
    if len(data) > limit:
        raise BadDataError([Problem(Cause.TOO_LARGE, high=limit // _MB)])
    try:
        return jsontext.parse(jsontext.decode(data))
    except jsontext.TooDeepError:
        raise BadDataError([Problem(Cause.TOO_DEEP, high=_DEPTH)]) from None


def _limit_depth(value: object) -> None:
    if jsontext.deeper_than(value, _DEPTH):
        raise BadDataError([Problem(Cause.TOO_DEEP, high=_DEPTH)])


def _validate(model: type[_M], check: Callable[[Node], Iterable[Problem]], parsed: Parsed) -> _M:
    """The error lists every problem, in the order of the file."""
    problems = list(islice(check(Node(parsed.value)), MOST_PROBLEMS))
    try:
        valid = model.model_validate(parsed.value)
        if not problems:
            return valid
    except ValidationError as error:
        problems = problems_of(error, MOST_PROBLEMS) + problems
    raise BadDataError(_locate(problems, parsed.text))


def _locate(problems: list[Problem], text: str) -> list[Problem]:
    lines = jsontext.Lines(text)
    located = [replace(problem, line=problem.line or lines.line(problem.place)) for problem in problems]
    return sorted(located, key=lambda problem: problem.line or 0)


def _unfold(model: object) -> object:
    if not isinstance(model, Model):
        raise TypeError(f"{type(model).__name__} cannot be written as JSON")
    return model.entries()
