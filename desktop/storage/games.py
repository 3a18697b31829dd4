"""Autosaves: one `.tegame` file for each game, so that starting a game never costs another."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import islice
from pathlib import Path

from desktop.storage import dates
from desktop.storage.dates import Dates
from desktop.storage.files import contents, set_aside
from desktop.storage.index import IndexEntry, Stamp, digest_of, read_index, write_index
from desktop.storage.summary import GameSummary, was_resigned
from engine import BadFileError, Game, Record, load_record, read_record, write_record
from engine.formats.files import write_atomically
from engine.formats.problems import BadDataError, Cause

SUFFIX = ".tegame"
_NOT_DAMAGE = (Cause.TOO_NEW, Cause.NO_FILE, Cause.UNREADABLE)
_RATED = re.compile(rb'"rated"\s*:\s*true')
_CLOCK_DRIFT = timedelta(minutes=1)


@dataclass(frozen=True)
class SavedGame:
    path: Path
    game: Game
    played: datetime

    @property
    def goes_on(self) -> bool:
        return self.game.to_move is not None and not was_resigned(self.game)


class Autosave:
    """The file that one game is kept in."""

    def __init__(self, folder: Path, path: Path | None = None) -> None:
        self._folder = folder
        self._path = path
        self._held = contents(path)
        self._dates: dict[str, object] | None = None
        """Those of the file that stay as they are, once it has been written from here."""

    def write(self, record: Record) -> Record:
        """Returns the record with its dates. Raises `OSError`.

        If another window has written the file meanwhile, this game moves to a new one.
        """
        now, path = dates.now(), self._path
        if path is None or self._held is None or contents(path) != self._held:
            path = self._folder / f"{now.astimezone():{dates.IN_NAME}}-{secrets.token_hex(3)}{SUFFIX}"
            kept: dict[str, object] = {"resumed": None, "started": dates.written(now)}
        elif write_record(record) == self._held:
            return record
        else:
            kept = self._dates or _resumed(path.name, read_record(self._held), now)
        record = record.model_copy(update=kept | {"played": dates.written(now)})
        data = write_record(record)
        self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        self._path, self._held, self._dates = path, data, kept
        return record


def _resumed(name: str, held: Record, now: datetime) -> dict[str, object]:
    """The dates of a file that is played on for the first time since it was opened."""
    marks = [*dates.resumptions(held.resumed), (now, len(held.actions), len(held.aids or ()))]
    return {
        "resumed": [[dates.written(at), actions, aids] for at, actions, aids in marks],
        "started": dates.written(min(Dates.of(name, held.started, held.played).started, now)),
    }


class GameFolder:
    """All the games that the player has begun."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self.folder = home / "games"
        self.set_aside: list[Path] = []
        """Damaged files that were moved away, of which the player has yet to be told."""
        self._index_file = home / "games.index"
        self._index_changed = False
        self._peeked: dict[tuple[str, Stamp], datetime] = {}

    def holds(self, path: Path) -> bool:
        return os.path.realpath(path.absolute().parent) == os.path.realpath(self.folder)

    def autosave(self, path: Path | None = None) -> Autosave:
        """The autosave of a game opened from `path`: that file if it is in this folder, and a new one otherwise."""
        return Autosave(self.folder, path if path and self.holds(path) else None)

    def recent(self, most: int) -> list[SavedGame]:
        """The games last played, newest first."""
        return list(islice(filter(None, (self.load(name) for name in self.newest_first())), most))

    def files(self) -> dict[str, Stamp]:
        """By name. Reading a pipe would never end, so only real files count."""
        found = {}
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.endswith(SUFFIX) and entry.is_file():
                        found[entry.name] = (status := entry.stat()).st_size, status.st_mtime_ns
        return found

    def newest_first(self) -> dict[str, Stamp]:
        """As `files`. A game that is dated in the future, by a wrong clock, comes after all others."""
        files, latest = self.files(), dates.now() + _CLOCK_DRIFT
        dated = [(self._played(name, stamp), name) for name, stamp in files.items()]
        order = sorted(((played <= latest, played, name) for played, name in dated), reverse=True)
        return {name: files[name] for _, _, name in order}

    def load(self, name: str) -> SavedGame | None:
        """A damaged file is set aside."""
        path = self.folder / name
        try:
            record = load_record(path)
            return SavedGame(path, Game(record), Dates.of(name, record.started, record.played).played)
        except BadFileError as error:
            if not isinstance(error, BadDataError) or error.problems[0].cause not in _NOT_DAMAGE:
                with suppress(OSError):
                    self.set_aside.append(set_aside(path, self._home))
            return None

    def summaries(self, files: dict[str, Stamp]) -> Iterator[GameSummary | None]:
        """One for each file, and None if it can't be read. Only a game that the index lacks is replayed."""
        for name, stamp in files.items():
            entry = self._index.get(name)
            if entry is None or entry.stamp != stamp:
                entry = self._enter(name, stamp, entry)
            yield entry.summary if entry else None

    def rated(self) -> list[GameSummary]:
        """Those that were begun as rated games. No other is replayed for this."""
        files = {
            name: stamp
            for name, stamp in self.files().items()
            if name in self._index or _RATED.search(contents(self.folder / name) or b"")
        }
        return [summary for summary in self.summaries(files) if summary and summary.rated]

    def naming(self, keys: str) -> Path | None:
        """The latest autosave of the network game whose keys have this name."""
        field = re.compile(rb'"network"\s*:\s*"%s"' % re.escape(keys).encode())
        paths = (self.folder / name for name in self.newest_first())
        return next((path for path in paths if field.search(contents(path) or b"")), None)

    def save_index(self) -> None:
        if self._index_changed:
            self._index_changed = False
            write_index(self._index_file, {name: self._index[name] for name in self.files().keys() & self._index})

    @cached_property
    def _index(self) -> dict[str, IndexEntry]:
        return read_index(self._index_file)

    def _enter(self, name: str, stamp: Stamp, old: IndexEntry | None) -> IndexEntry | None:
        digest = digest_of(contents(self.folder / name) or b"")
        if old is not None and old.digest == digest:
            summary = old.summary
        elif saved := self.load(name):
            summary = GameSummary.of(saved.path, saved.game)
        else:
            return None
        self._index[name], self._index_changed = IndexEntry(stamp, digest, summary), True
        return self._index[name]

    def _played(self, name: str, stamp: Stamp) -> datetime:
        entry = self._index.get(name)
        if entry is not None and entry.stamp == stamp:
            return entry.summary.played
        if (name, stamp) not in self._peeked:
            self._peeked[name, stamp] = dates.peek(self.folder / name).played
        return self._peeked[name, stamp]
