"""Keeps a match's games as record files."""

import tempfile
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from secrets import token_hex

from ai.arena.referee import Failure, GameOutcome, ranks
from ai.arena.schedule import ArenaError, Match
from engine import Action, BadFileError, Game, Player, Record, load_record, write_record
from engine.formats.files import DRAFT_SUFFIX, save_record


class RecordFolder:
    """Files are named after the edition, rules, players and seed, so that many matches can share a folder."""

    def __init__(self, match: Match, folder: Path) -> None:
        self._match = match
        self._folder = folder
        self._stem = f"match-{blake2b(write_record(self._record(0, ())), digest_size=4).hexdigest()}"

    def prepare(self) -> None:
        """Finds out before the first game whether the folder can be written to.

        It does not use `tempfile`, which tries two billion other names where Windows denies it a file.
        """
        probe = self._folder / f".{token_hex(8)}{DRAFT_SUFFIX}"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            probe.touch(exist_ok=False)
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise ArenaError(f"{self._folder}: the records cannot be kept there: {cause}") from error
        with suppress(OSError):
            probe.unlink()

    def keep(self, game: int, actions: Sequence[Action], suffix: str = "") -> Path:
        path = self._path(game, suffix)
        try:
            save_record(path, self._record(game, actions))
        except OSError as error:
            raise ArenaError(f"{path}: cannot be written: {error.strerror}") from error
        return path

    def keep_failed(self, failure: Failure) -> Path:
        """Keeps a game that was broken off, if need be in the system's temporary folder, as it is the only evidence."""
        try:
            return self.keep(failure.game, failure.actions, "-failed")
        except ArenaError:
            spare = RecordFolder(self._match, Path(tempfile.mkdtemp(prefix="transport-empire-")))
            return spare.keep(failure.game, failure.actions, "-failed")

    def recall(self, game: int) -> GameOutcome | None:
        """Returns a game that an earlier run finished, if its record is there and sound."""
        try:
            record = load_record(self._path(game))
            played = Game(record)
        except BadFileError:
            return None
        expected = self._record(game, ())
        if played.to_move is not None or (record.deal, record.players) != (expected.deal, expected.players):
            return None
        return GameOutcome(game, len(record.actions), ranks(played.view(None), self._match.seating(game)))

    def _path(self, game: int, suffix: str = "") -> Path:
        return self._folder / f"{self._stem}-{game + 1:05}{suffix}.tegame"

    def _record(self, game: int, actions: Sequence[Action]) -> Record:
        names = self._match.players
        players = [Player(name=f"{names[each]} {each + 1}", control=names[each]) for each in self._match.seating(game)]
        start = Game.new(self._match.edition, players, self._match.deal(game), self._match.rules).record()
        return start.model_copy(update={"actions": [str(action) for action in actions]})
