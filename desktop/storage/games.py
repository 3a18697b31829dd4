"""Autosaves: one `.tegame` file for each game, so that starting a game never costs another."""

import os
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import islice
from pathlib import Path

from desktop.storage import dates
from desktop.storage.aids import Aid
from desktop.storage.files import LOCK_NAME, contents, digest_of, set_aside
from desktop.storage.index import IndexEntry, Stamp, read_index, write_index
from desktop.storage.migration import migrated, start_in_name
from desktop.storage.summary import GameSummary, was_resigned
from engine import BadFileError, Game, Record, load_record, read_record, write_record
from engine.formats.files import write_atomically
from engine.formats.notes import Resumption, Sequencing, read_moment
from engine.formats.problems import BadDataError, Cause

SUFFIX = ".tegame"
_NOT_DAMAGE = (Cause.TOO_NEW, Cause.NO_FILE, Cause.UNREADABLE)
_RATED = re.compile(rb'"rated"\s*:\s*true')
_DATE = re.compile(rb'"(started|played|last_write)"\s*:\s*"([ -!#-~]{10,40})"')
_TAIL_BYTES = 2048
_CLOCK_DRIFT = timedelta(minutes=1)


@dataclass(frozen=True)
class SavedGame:
    path: Path
    game: Game
    played: datetime

    @property
    def goes_on(self) -> bool:
        return self.game.to_move is not None and not was_resigned(self.game)

    def leads_to(self, copy: Record) -> bool:
        """Tells whether a save of this game lacks nothing that happened here, so that it may take this file's place."""
        own, aids = self.game.record(), set(self.game.aids)
        return (
            (own.deal, own.network, own.rated) == (copy.deal, copy.network, copy.rated)
            and own.actions == copy.actions[: len(own.actions)]
            and own.forfeited in (None, copy.forfeited)
            and aids <= set(copy.aids or ())
            and Aid.REPLAY not in set(copy.aids or ()) - aids
        )


class Autosave:
    """The file that one game is kept in."""

    def __init__(self, folder: Path, tick: Callable[[datetime], datetime], path: Path | None = None) -> None:
        """`tick` gives the folder's logical time for a time of the computer's clock."""
        self._folder, self._tick, self._path = folder, tick, path
        self._held = contents(path)
        self._written: Record | None = None

    def write(self, record: Record) -> Record:
        """Writes the record, and returns it with its dates. Raises `OSError`.

        If another program has written the file meanwhile, this game moves to a new one.
        """
        now, path, before = dates.now(), self._path, self._written
        if path is None or self._held is None or contents(path) != self._held:
            path = self._folder / f"{now.astimezone():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"
            before, tick = None, self._tick(now)
        else:
            before = before or migrated(read_record(self._held), path.name)
            if record == before:
                return record
            tick = self._tick(now)
            before = before if self._written else _resumed(before, now, tick)
        order = (before and before.sequence) or Sequencing((), None, tick, tick)
        order = order._replace(forfeited=(order.forfeited or tick) if record.forfeited else None, last_write=tick)
        started, resumed = (before.started, before.resumed) if before else (now, None)
        record = record.model_copy(update={"resumed": resumed, "started": started, "played": now, "sequence": order})
        data = write_record(record)
        self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        self._path, self._held, self._written = path, data, record
        return record


def _resumed(held: Record, now: datetime, tick: datetime) -> Record:
    """Returns an autosave's record with a note that it is played on from now."""
    assert held.sequence is not None
    return held.model_copy(
        update={
            "resumed": (*(held.resumed or ()), Resumption(now, len(held.actions), len(held.aids or ()))),
            "started": held.started or held.sequence.first_write,
            "sequence": held.sequence._replace(resumed=(*held.sequence.resumed, tick)),
        }
    )


def _peek(path: Path) -> dict[bytes, datetime]:
    """Returns a record's dates by their fields' names, without parsing it: the game writes them last."""
    found = {}
    with suppress(OSError), path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
        for name, text in _DATE.findall(file.read(_TAIL_BYTES)):
            with suppress(ValueError):
                found[name] = read_moment(text.decode())
    return found


class GameFolder:
    """All the games that the player has begun.

    They are ordered by a hybrid logical clock: it follows the computer's, but each write is later than all before it.
    """

    def __init__(self, home: Path, *, beside_window: bool = False) -> None:
        """A command opens the folder `beside_window`, and then changes nothing while a window has it."""
        self._home, self._beside_window = home, beside_window
        self.folder = home / "games"
        self.set_aside: list[Path] = []
        """The damaged files that were moved away, of which the player has yet to be told."""
        self._index_file = home / "games.index"
        self._index_changed = False
        self._peeked: dict[tuple[str, Stamp], dict[bytes, datetime]] = {}
        self._last_tick: datetime | None = None

    @property
    def read_only(self) -> bool:
        return self._beside_window and (self._home / LOCK_NAME).exists()

    def holds(self, path: Path) -> bool:
        return os.path.realpath(path.absolute().parent) == os.path.realpath(self.folder)

    def autosave(self, path: Path | None = None) -> Autosave:
        """Returns the autosave of a game opened from `path`: that file if it is in this folder, or else a new one."""
        self._catch_up()
        return Autosave(self.folder, self._tick, path if path and self.holds(path) else None)

    def recent(self, most: int) -> list[SavedGame]:
        """Returns the games that were played last, newest first."""
        return list(islice(filter(None, (self.load(name) for name in self.newest_first())), most))

    def files(self) -> dict[str, Stamp]:
        """Returns the autosaves by name. Reading a pipe would never end, so only real files count."""
        found = {}
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.endswith(SUFFIX) and entry.is_file():
                        found[entry.name] = (status := entry.stat()).st_size, status.st_mtime_ns
        return found

    def newest_first(self) -> dict[str, Stamp]:
        """Returns the `files`, beginning with the one that was played last.

        One that has only the computer's date, and lies in the future by that, had a wrong clock. It comes last.
        """
        files, latest = self.files(), dates.now() + _CLOCK_DRIFT
        order = []
        for name, stamp in files.items():
            played = self._played(name, stamp)
            order.append((played <= latest or b"last_write" in self._dates(name, stamp), played, name))
        return {name: files[name] for _, _, name in sorted(order, reverse=True)}

    def read(self, path: Path) -> Record:
        """Returns the record in any file, in today's shape. Raises `BadFileError`."""
        return migrated(load_record(path), path.name if self.holds(path) else "")

    def load(self, name: str) -> SavedGame | None:
        """Replays an autosave. A damaged one is set aside."""
        path = self.folder / name
        try:
            record = migrated(load_record(path), name)
            assert record.sequence is not None
            return SavedGame(path, Game(record), record.played or record.sequence.last_write)
        except BadFileError as error:
            if not isinstance(error, BadDataError) or error.problems[0].cause not in _NOT_DAMAGE:
                with suppress(OSError):
                    self.set_aside.append(path if self.read_only else set_aside(path, self._home))
            return None

    def summaries(self, files: dict[str, Stamp]) -> Iterator[GameSummary | None]:
        """Yields each file's summary, or None if it can't be read. Only a game that the index lacks is replayed."""
        for name, stamp in files.items():
            entry = self._index.get(name)
            if entry is None or entry.stamp != stamp:
                entry = self._enter(name, stamp, entry)
            yield entry.summary if entry else None

    def rated(self) -> list[GameSummary]:
        """Returns the games that were begun as rated. No other is replayed for this."""
        files = {
            name: stamp
            for name, stamp in self.files().items()
            if name in self._index or _RATED.search(contents(self.folder / name) or b"")
        }
        return [summary for summary in self.summaries(files) if summary and summary.rated]

    def naming(self, field: str, value: str) -> Path | None:
        """Returns the latest autosave in which a field has this id for its value."""
        return next(self._matching(rf'"{field}"\s*:\s*"{re.escape(value)}"'), None)

    def original_of(self, copy: Record) -> SavedGame | None:
        """Returns the autosave that a file from outside the folder is a save of, if that game was played here."""
        if copy.started is not None:
            for path in self._matching(rf'"started"\s*:\s*"{copy.started:%Y-%m-%dT%H:%M:%S.%f}'):
                own = self.load(path.name)
                if own and own.game.header.deal.tiles == copy.deal.tiles and len(own.game.players) == len(copy.players):
                    return own
        return None

    def with_own_profiles(self, copy: Record) -> Record:
        """Returns a record from outside the folder with its original's profiles, or with none if it has no original.

        An id from another computer means nothing here, where someone else may have the same.
        """
        own = self.original_of(copy)
        profiles = [player.profile for player in own.game.players] if own else [None] * len(copy.players)
        players = [one.model_copy(update={"profile": key}) for one, key in zip(copy.players, profiles, strict=True)]
        return copy.model_copy(update={"players": players})

    def people(self) -> Iterator[tuple[str, str]]:
        """Yields the profile and the name of each person in each game, the latest game first. None is replayed."""
        for name, stamp in self.newest_first().items():
            entry = self._index.get(name)
            with suppress(BadFileError):
                game = entry.summary if entry and entry.stamp == stamp else load_record(self.folder / name)
                yield from ((player.profile, player.name) for player in game.players if player.profile)

    def save_index(self) -> None:
        if self._index_changed and not self.read_only:
            self._index_changed = False
            write_index(self._index_file, [self._index[name] for name in self.files().keys() & self._index])

    def _matching(self, pattern: str) -> Iterator[Path]:
        wanted = re.compile(pattern.encode(errors="replace"))
        return (path for name in self.newest_first() if wanted.search(contents(path := self.folder / name) or b""))

    def _catch_up(self) -> None:
        """Sets the logical clock, once, to the time of the last write in the folder."""
        if self._last_tick is None:
            self._last_tick = max((self._played(*file) for file in self.files().items()), default=dates.UNKNOWN)

    def _tick(self, now: datetime) -> datetime:
        self._last_tick = max(now, (self._last_tick or now) + timedelta.resolution)
        return self._last_tick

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
        found = self._dates(name, stamp)
        written = found.get(b"last_write") or found.get(b"played") or found.get(b"started")
        return written or start_in_name(name) or dates.UNKNOWN

    def _dates(self, name: str, stamp: Stamp) -> dict[bytes, datetime]:
        if (name, stamp) not in self._peeked:
            self._peeked[name, stamp] = _peek(self.folder / name)
        return self._peeked[name, stamp]
