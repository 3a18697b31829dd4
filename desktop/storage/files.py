"""Where the player's data lives, how its small files are kept, and where the damaged ones go."""

import json
import os
import secrets
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from stat import S_ISREG
from time import time
from typing import Generic, TypeVar

from platformdirs import user_data_path
from pydantic import BaseModel

from engine.formats.files import DRAFT_SUFFIX, RECORD_BYTES, write_atomically
from engine.formats.jsontext import deeper_than

LOCK_NAME = "window.lock"
"""This file lies in the player's folder while a window has the folder open."""
_LARGEST = 1_000_000
_DEPTH = 32
_DAY = 24 * 60 * 60
_Model = TypeVar("_Model", bound=BaseModel)


def home() -> Path:
    """Returns the folder of the player's data. TRANSPORT_EMPIRE_HOME overrides the system's usual place."""
    chosen = os.environ.get("TRANSPORT_EMPIRE_HOME")
    return Path(chosen).absolute() if chosen else user_data_path("transport-empire", appauthor=False)


def set_aside(path: Path, home_folder: Path) -> Path:
    """Moves a file to the folder `damaged`, under a name of its own. Raises `OSError`."""
    folder = home_folder / "damaged"
    folder.mkdir(exist_ok=True)
    return path.rename(folder / f"{path.stem}-{secrets.token_hex(4)}{path.suffix}")


def damaged_copies(path: Path) -> list[str]:
    """Returns the names under which a file at the top of the player's folder has been set aside."""
    copies = newest_first(path.with_name("damaged"), path.suffix)
    return sorted(copy.name for _, copy in copies if copy.name.startswith(f"{path.stem}-"))


def digest_of(data: bytes) -> str:
    """Returns a short code for the data. The names of drafts and reviews hold it, so it never changes."""
    return blake2b(data, digest_size=12, person=b"games-1").hexdigest()


def newest_first(folder: Path, suffix: str) -> list[tuple[float, Path]]:
    """Returns a folder's real files of one kind, each with its time of writing. Reading a pipe would never end."""
    dated = []
    with suppress(OSError):
        for path in folder.glob(f"*{suffix}"):
            with suppress(OSError):
                if S_ISREG((status := path.stat()).st_mode):
                    dated.append((status.st_mtime, path))
    return sorted(dated, reverse=True)


def contents(path: Path | None) -> bytes | None:
    """Returns a file's bytes, to tell later whether another program has written it, or None if it can't be read."""
    with suppress(OSError):
        if path is not None and path.is_file():
            with path.open("rb") as file:
                return file.read(RECORD_BYTES + 1)
    return None


def sweep(folder: Path) -> None:
    """Deletes the half-written files that a killed run left. A recent one may be another program's."""
    for written, path in newest_first(folder, DRAFT_SUFFIX):
        if path.name.startswith(".") and written < time() - _DAY:
            with suppress(OSError):
                path.unlink()


class JsonFile(Generic[_Model]):
    """A small file of the player's folder. If it is damaged, it is set aside, and the defaults are used."""

    def __init__(self, path: Path, model: type[_Model], folder: Path | None = None, *, read_only: bool = False) -> None:
        """`folder` is the player's, if the file does not lie at its top. A `read_only` file is never moved."""
        self.path, self._home = path, folder or path.parent
        self.values = model()
        self.set_aside: list[Path] = []
        """The copies that were moved away, of which the player has yet to be told."""
        self._held: bytes | None = None
        self._failure: OSError | None = None
        try:
            if path.exists():
                self._read(model, read_only)
        except OSError as error:
            self._failure = error

    @property
    def changed_elsewhere(self) -> bool:
        """Whether another program has written the file since it was read or saved here."""
        return self.path.exists() and (self._held is None or contents(self.path) != self._held)

    def save(self) -> None:
        """Writes the values. What another program has written meanwhile is set aside first.

        Raises `OSError`, also if the file could not be read at first, since the values are then only the defaults.
        """
        if self.changed_elsewhere:
            if self._failure is not None:
                raise self._failure
            self.set_aside.append(set_aside(self.path, self._home))
        data = json.dumps(self.values.model_dump(exclude_none=True), indent=1).encode()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, data)
        self._held, self._failure = data, None

    def _read(self, model: type[_Model], read_only: bool) -> None:
        with suppress(ValueError, RecursionError):
            if self.path.is_file():
                with self.path.open("rb") as file:
                    held = file.read(_LARGEST)
                if not deeper_than(data := json.loads(held), _DEPTH):
                    self.values, self._held = model.model_validate(data), held
                    return
        self.set_aside.append(self.path if read_only else set_aside(self.path, self._home))
