"""Where the player's data lives, how its small files are kept, and where the damaged ones go."""

import json
import os
import secrets
from contextlib import suppress
from pathlib import Path
from stat import S_ISREG
from time import time
from typing import Generic, TypeVar

from platformdirs import user_data_path
from pydantic import BaseModel

from engine.formats.files import DRAFT_SUFFIX, RECORD_BYTES, write_atomically
from engine.formats.jsontext import deeper_than

_LARGEST = 1_000_000
_DEPTH = 32
_DAY = 24 * 60 * 60
_Model = TypeVar("_Model", bound=BaseModel)


def home() -> Path:
    """The folder of the player's data. TRANSPORT_EMPIRE_HOME overrides the system's usual place."""
    chosen = os.environ.get("TRANSPORT_EMPIRE_HOME")
    return Path(chosen).absolute() if chosen else user_data_path("transport-empire", appauthor=False)


def set_aside(path: Path, home_folder: Path) -> Path:
    """Move a damaged file to the folder `damaged`, under a name of its own. Raises `OSError`."""
    folder = home_folder / "damaged"
    folder.mkdir(exist_ok=True)
    return path.rename(folder / f"{path.stem}-{secrets.token_hex(4)}{path.suffix}")


def newest_first(folder: Path, suffix: str) -> list[tuple[float, Path]]:
    """A folder's files of one kind, each with the time that it was written. Reading a pipe would never end."""
    dated = []
    with suppress(OSError):
        for path in folder.glob(f"*{suffix}"):
            with suppress(OSError):
                if S_ISREG((status := path.stat()).st_mode):
                    dated.append((status.st_mtime, path))
    return sorted(dated, reverse=True)


def contents(path: Path | None) -> bytes | None:
    """For telling whether anyone else has written a file. None if it can't be read."""
    with suppress(OSError):
        if path is not None and path.is_file():
            with path.open("rb") as file:
                return file.read(RECORD_BYTES + 1)
    return None


def sweep(folder: Path) -> None:
    """Delete the half-written files that a killed run left. A recent one may be another window's."""
    for written, path in newest_first(folder, DRAFT_SUFFIX):
        if path.name.startswith(".") and written < time() - _DAY:
            with suppress(OSError):
                path.unlink()


class JsonFile(Generic[_Model]):
    """A small file of the player's folder, which other windows may write too."""

    def __init__(self, path: Path, model: type[_Model], home_folder: Path | None = None) -> None:
        """A damaged file is set aside, and the defaults are used. The player's folder is its own, unless given."""
        self._path, self._model, self._home = path, model, home_folder or path.parent
        self.values = model()
        self.set_aside: Path | None = None
        with suppress(OSError):
            self.values = self._read() or self.values
        self._before = self.values.model_copy(deep=True)

    def save(self) -> None:
        """Write what has changed here since the last time, and keep the rest of the file. Raises `OSError`."""
        stored = self._read()
        data = _dump(self.values) if stored is None else self._merge(stored)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._path, json.dumps(data, indent=1).encode())
        self._before = self.values.model_copy(deep=True)

    def _merge(self, stored: _Model) -> dict[str, object]:
        before = _dump(self._before)
        return _dump(stored) | {key: value for key, value in _dump(self.values).items() if value != before.get(key)}

    def _read(self) -> _Model | None:
        """Raises `OSError` for a file that can be neither read nor set aside, and so must not be overwritten."""
        try:
            if self._path.is_file():
                with self._path.open("rb") as file:
                    data = json.loads(file.read(_LARGEST))
                if not deeper_than(data, _DEPTH):
                    return self._model.model_validate(data)
        except (ValueError, RecursionError):
            pass
        if self._path.exists():
            self.set_aside = set_aside(self._path, self._home)
        return None


def _dump(values: BaseModel) -> dict[str, object]:
    return values.model_dump(exclude_none=True)
