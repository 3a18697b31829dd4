"""Reads and writes editions and records. What is wrong with one is raised as a `BadDataError`."""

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
from engine.formats.record import FORMAT, VERSION, Record

_MB: Final = 1 << 20
RECORD_BYTES: Final = 5 * _MB
EDITION_BYTES: Final = 2 * _MB
DRAFT_SUFFIX: Final = ".part"
_RETRY_SECONDS: Final = (0.01, 0.03, 0.1, 0.3)
_BUNDLED: Final = resources.ROOT / "editions"

_M = TypeVar("_M", bound=Model)
_T = TypeVar("_T")


class Findings(NamedTuple):
    """All that an examination has found in an edition."""

    problems: list[Problem]
    warnings: list[Problem]


@contextmanager
def _uncollected() -> Iterator[None]:
    """Pauses the garbage collector. JSON holds no cycles, and looking for them would take most of a file's time."""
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
    """Reads a bundled edition by its id, or an edition file. A `Path` is always a file."""
    return _load(_edition_file(source), EDITION_BYTES, read_edition)


@_uncollected()
def load_draft(path: Path) -> Edition:
    """Reads an unfinished edition. Each value is sound, but they need not fit together, so it has no `board`."""
    return _load(path, EDITION_BYTES, lambda data: _validate(Edition, lambda _: (), _parse_edition(data)))


@_uncollected()
def examine_edition(source: str | Path) -> Findings:
    """Returns all that is wrong with an edition, and all that is allowed but looks like a slip. Raises nothing."""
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
    """Reads a record's file. Its actions are not checked until `Game` plays them."""
    return _load(path, RECORD_BYTES, read_record)


@_uncollected()
def read_edition(data: bytes) -> Edition:
    return _validate(Edition, check_edition, _parse_edition(data))


def _parse_edition(data: bytes) -> Parsed:
    parsed = _parse(data, EDITION_BYTES)
    top = Node(parsed.value)
    if top["format"].word == FORMAT and top["cities"].value is None:
        raise BadDataError([Problem(Cause.NOT_AN_EDITION)])
    jsontext.limit_depth(top.value)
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
    jsontext.limit_depth(edition)
    if isinstance(top.value, dict):
        jsontext.limit_depth([entry for entry in top.value.values() if entry is not edition])
    return _validate(Record, check_record, parsed)


def write_record(record: Record) -> bytes:
    """Returns UTF-8 that `read_record` reads back: laid out for editing, or tightly if that would be too large."""
    return _write(record, RECORD_BYTES)


def write_edition(edition: Edition) -> bytes:
    """Returns an edition's file, laid out as a record's is. Equal editions give the same bytes."""
    return _write(edition, EDITION_BYTES)


def _write(model: Model, limit: int) -> bytes:
    for readable in (True, False):
        data = jsontext.write(model, readable)
        if len(data) <= limit:
            return data
    raise BadDataError([Problem(Cause.TOO_LARGE, high=limit // _MB)])


def save_record(path: str | Path, record: Record) -> None:
    """Writes a record's file. If it raises `OSError`, the old file is as it was."""
    write_atomically(path, write_record(record))


def write_atomically(path: str | Path, data: bytes, *, private: bool = False) -> None:
    """Replaces a file in one step, so that a crash or a full disk leaves the old one. Raises `OSError`.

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
    """Renames a file, and retries, since Windows refuses while a virus scanner or an indexer has either open."""
    for pause in _RETRY_SECONDS:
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
    return jsontext.parse(jsontext.decode(data))


def _validate(model: type[_M], check: Callable[[Node], Iterable[Problem]], parsed: Parsed) -> _M:
    """Returns the model of a parsed file, or raises an error that lists every problem in the file's order."""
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
