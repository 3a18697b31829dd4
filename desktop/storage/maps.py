"""The player's own maps: one edition file for each, finished or not."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from desktop.storage.files import contents, newest_first
from engine import BadFileError, Edition, load_edition
from engine.formats.files import load_draft, write_atomically, write_edition

SUFFIX = ".json"


class MapFile:
    """The file that the editor keeps one map in."""

    def __init__(self, folder: Path, path: Path | None = None) -> None:
        self.folder = folder
        self._path = path
        self._held = contents(path)

    def write(self, edition: Edition) -> None:
        """Raises `OSError` or `BadDataError`. If anyone else has written the file meanwhile, this map moves on."""
        data = write_edition(edition)
        path = self._path
        if path is None or contents(path) != self._held:
            # An id has only letters, digits and hyphens, so it can't lead out of the folder.
            path = self.folder / f"{edition.id[:40]}-{secrets.token_hex(4)}{SUFFIX}"
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        self._path, self._held = path, data


class MapFolder:
    """A file that can't be read is left alone: it may be in the middle of being edited by hand."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "maps"

    def playable(self) -> list[Edition]:
        return list(self._load(load_edition).values())

    def drafts(self) -> dict[Path, Edition]:
        """All that the editor can open, newest first."""
        return self._load(load_draft)

    def file(self, path: Path | None = None) -> MapFile:
        return MapFile(self.folder, path)

    def keep(self, edition: Edition) -> None:
        """Add a map, unless the very same is here already. Raises as `MapFile.write`."""
        if edition not in self.drafts().values():
            self.file().write(edition)

    def _load(self, load: Callable[[Path], Edition]) -> dict[Path, Edition]:
        editions = {}
        for _, path in newest_first(self.folder, SUFFIX):
            with suppress(BadFileError):
                editions[path] = load(path)
        return editions
