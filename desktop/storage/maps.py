"""The player's own maps: one edition file for each, finished or not, and any weights that were trained on it."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from desktop.storage.files import contents, digest_of, newest_first
from engine import BadFileError, Edition, load_edition
from engine.formats.files import load_draft, write_atomically, write_edition

SUFFIX = ".json"
_WEIGHTS = re.compile(r"[0-9a-f]{16}\.npz")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def file_name(edition_id: str) -> str:
    """Returns the name to offer for a map's file. Windows keeps some names for its devices, whatever their suffix."""
    return f"{edition_id}-map{SUFFIX}" if _DEVICES.fullmatch(edition_id) else f"{edition_id[:40]}{SUFFIX}"


class MapFile:
    """The file that the editor keeps one map in, and the draft that holds its changes until they are saved."""

    def __init__(self, maps: "MapFolder", path: Path | None = None, draft: Path | None = None) -> None:
        self.folder, self._drafts = maps.folder, maps.unsaved_folder
        self.recovered = draft is not None
        """Whether the editing goes on from a draft."""
        self._draft, self._draft_held = draft, contents(draft)
        self._path = path
        self._held = contents(path)

    def write(self, edition: Edition) -> None:
        """Writes the map, to a new file if another program has written its own. Raises `OSError` or `BadDataError`."""
        data = write_edition(edition)
        path = self._path
        if path is None or contents(path) != self._held:
            # An id has only letters, digits and hyphens, so it can't lead out of the folder.
            path = self.folder / f"{edition.id[:40]}-{secrets.token_hex(4)}{SUFFIX}"
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        self._path, self._held = path, data
        self.drop_draft()

    def write_draft(self, edition: Edition) -> None:
        """Writes the draft, whose name begins with the digest of the saved map. It raises as `write` does."""
        data, path = write_edition(edition), self._draft
        if path is None or contents(path) != self._draft_held:
            path = self._drafts / f"{digest_of(self._held or b'')}-{secrets.token_hex(4)}{SUFFIX}"
        self._drafts.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        self._draft, self._draft_held = path, data

    def drop_draft(self) -> None:
        """Deletes the draft, unless another program has written it."""
        draft, self._draft = self._draft, None
        with suppress(OSError):
            if draft is not None and contents(draft) == self._draft_held:
                draft.unlink()


class MapFolder:
    """A file that can't be read is left alone: it may be in the middle of being edited by hand."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "maps"
        self.unsaved_folder = home / "drafts"

    def playable(self) -> list[Edition]:
        return list(self._load(self.folder, load_edition).values())

    def drafts(self) -> dict[Path, Edition]:
        """Returns all the maps that the editor can open, newest first."""
        return self._load(self.folder, load_draft)

    def unsaved(self) -> dict[Path, Edition]:
        """Returns the maps that an editor has changed, and neither saved nor discarded, newest first."""
        return self._load(self.unsaved_folder, load_draft)

    def has_unsaved(self) -> bool:
        return bool(newest_first(self.unsaved_folder, SUFFIX))

    def file(self, path: Path | None = None) -> MapFile:
        """Returns the file of one of `drafts` or `unsaved`, or of a new map. One that has changed is not replaced."""
        if path is None or path.parent != self.unsaved_folder:
            return MapFile(self, path)
        saved = (one for _, one in newest_first(self.folder, SUFFIX))
        origin = next((one for one in saved if (data := contents(one)) and path.name.startswith(digest_of(data))), None)
        return MapFile(self, origin, draft=path)

    def keep(self, edition: Edition) -> None:
        """Adds a map, unless the very same is here already. It raises as `MapFile.write` does."""
        if edition not in self.drafts().values():
            self.file().write(edition)

    def delete(self, path: Path) -> None:
        """Deletes one of `drafts` or `unsaved`, with the weights that no other map uses. Raises `OSError`."""
        before = self.wanted_weights()
        path.unlink(missing_ok=True)
        for weights in before - self.wanted_weights():
            with suppress(OSError):
                weights.unlink()
        if path.parent == self.folder:
            self.sweep_weights()

    def wanted_weights(self) -> set[Path]:
        """Returns where the finished maps have their weights, or would have. Maps of equal values share them."""
        from ai.search.specialists import weights_file

        return {weights_file(edition.board, self.folder) for edition in self.playable()}

    def sweep_weights(self) -> None:
        """Deletes the weights of maps that have changed since. Any may belong to a map that can't be read."""
        found = {path for _, path in newest_first(self.folder, ".npz") if _WEIGHTS.fullmatch(path.name)}
        if found and len(self.drafts()) == len(newest_first(self.folder, SUFFIX)):
            for path in found - self.wanted_weights():
                with suppress(OSError):
                    path.unlink()

    def _load(self, folder: Path, load: Callable[[Path], Edition]) -> dict[Path, Edition]:
        editions = {}
        for _, path in newest_first(folder, SUFFIX):
            with suppress(BadFileError):
                editions[path] = load(path)
        return editions
