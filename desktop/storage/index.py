"""The summaries of all autosaves in one file, so that no game is replayed twice. It can always be made again."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from desktop.storage.files import digest_of
from desktop.storage.summary import GameSummary
from engine.formats.files import write_atomically

_REVISION = b"games-6"
"""This goes into the checksum. Change it whenever a summary has other fields, or is worked out in another way."""

Stamp = tuple[int, int]
"""A file's size and time of writing only tell whether it must be looked at again."""


class IndexEntry(NamedTuple):
    stamp: Stamp
    digest: str
    """The file's digest saves a replay where copying has changed the stamp alone."""
    summary: GameSummary


_ENTRIES = TypeAdapter(list[IndexEntry])


def read_index(path: Path) -> dict[str, IndexEntry]:
    """Returns the entries by their games' file names: none, if the index is missing, damaged or of another release."""
    with suppress(OSError):
        checksum, _, body = (path.read_bytes() if path.is_file() else b"").partition(b"\n")
        if checksum == digest_of(_REVISION + body).encode():
            return {entry.summary.name: entry for entry in _ENTRIES.validate_python(json.loads(body))}
    return {}


def write_index(path: Path, entries: list[IndexEntry]) -> None:
    """Writes the index. A failure costs only time, so nobody is told."""
    body = json.dumps(_ENTRIES.dump_python(entries, mode="json", exclude_defaults=True)).encode()
    with suppress(OSError):
        write_atomically(path, digest_of(_REVISION + body).encode() + b"\n" + body)
