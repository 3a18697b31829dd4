"""Autosaves: one `.tegame` file for each game, so that starting a game never costs another."""

import os
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from desktop.storage.files import contents, newest_first, set_aside
from engine import BadFileError, Game, Record, load_record, write_record
from engine.formats.files import write_atomically
from engine.formats.problems import BadDataError, Cause

SUFFIX = ".tegame"
_NOT_DAMAGE = (Cause.TOO_NEW, Cause.NO_FILE, Cause.UNREADABLE)
_DATES = (200_000, 30_000_000_000)


@dataclass(frozen=True)
class SavedGame:
    path: Path
    game: Game
    played: datetime


class Autosave:
    """The file that one game is kept in."""

    def __init__(self, folder: Path, path: Path | None = None) -> None:
        self._folder = folder
        self._path = path
        self._held = contents(path)

    def write(self, record: Record) -> None:
        """Raises `OSError`. If another window has written the file meanwhile, this game moves to a new one."""
        data = write_record(record)
        path = self._path
        if path is None or contents(path) != self._held:
            path = self._folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"
        elif data == self._held:
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        self._path, self._held = path, data


class GameFolder:
    """All the games that the player has begun."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self.folder = home / "games"
        self.set_aside: list[Path] = []
        """Damaged files that were moved away, of which the player has yet to be told."""

    def holds(self, path: Path) -> bool:
        return os.path.realpath(path.absolute().parent) == os.path.realpath(self.folder)

    def autosave(self, path: Path | None = None) -> Autosave:
        """The autosave of a game opened from `path`: that file if it is in this folder, and a new one otherwise."""
        return Autosave(self.folder, path if path and self.holds(path) else None)

    def recent(self, most: int) -> list[SavedGame]:
        """The games last played, newest first."""
        return list(islice(filter(None, (self.load(*file) for file in self.files())), most))

    def files(self) -> list[tuple[float, Path]]:
        """Each with the time that it was written, newest first."""
        return newest_first(self.folder, SUFFIX)

    def load(self, modified: float, path: Path) -> SavedGame | None:
        """A damaged file is set aside."""
        try:
            return SavedGame(path, Game(load_record(path)), _date(modified))
        except BadFileError as error:
            if not isinstance(error, BadDataError) or error.problems[0].cause not in _NOT_DAMAGE:
                with suppress(OSError):
                    self.set_aside.append(set_aside(path, self._home))
            return None


def _date(seconds: float) -> datetime:
    """A copied file may bear any time, and Windows has no date for one near 1970 or far ahead."""
    return datetime.fromtimestamp(min(max(seconds, _DATES[0]), _DATES[1]))
