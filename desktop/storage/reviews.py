"""`reviews/`: the accuracy, missed ideas and mistakes of each reviewed game of a profile, with a copy of it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from desktop.storage.files import JsonFile, digest_of, newest_first, set_aside
from desktop.storage.games import SUFFIX
from engine import BadFileError, Game, load_record
from engine.formats.files import save_record

_WAITS = (1, 2, 4, 8, 16, 32)
"""A mistake waits so many days after each time that it was not mended."""
_Turns = Annotated[int, Field(ge=0, le=40)]


class Mistake(BaseModel, extra="allow"):
    position: str
    """The `position_code` before the mistake. It tells that two reviews of one game found the same mistake."""
    at: int = Field(ge=0)
    """The number of actions before it."""
    actions: int = Field(ge=1)
    """So many of the actions that follow were judged."""
    idea: str = ""
    """The id of the coach's idea that it missed, if one explains it."""
    misses: int = Field(default=0, ge=0)
    due: str = ""
    """The date from which it is set again, in ISO 8601."""
    solved: bool = False

    def is_due(self, today: date) -> bool:
        return not self.solved and self.due <= today.isoformat()

    def note(self, solved: bool, today: date) -> None:
        self.solved = solved
        if not solved:
            self.due = (today + timedelta(days=_WAITS[min(self.misses, len(_WAITS) - 1)])).isoformat()
            self.misses += 1


class StoredReview(BaseModel, extra="allow"):
    version: int = 1
    profile: str = ""
    seat: int = 0
    played: str = ""
    """When the game was played, by the folder's logical clock, in ISO 8601."""
    accuracy: int | None = Field(default=None, ge=0, le=100)
    """Only a finished game has one."""
    by_points: bool = False
    """Whether the turns were graded by the points that they lost. Release 0.2.0 graded them by win chance."""
    turns: _Turns = 0
    """The player's turns with a choice. It is 0 for an unfinished game, and in releases that knew no ideas."""
    missed: dict[str, _Turns] = {}
    """By the id of an idea, how many of those turns were marked down for missing it."""
    mistakes: list[Mistake] = []

    def take_ideas(self, later: "StoredReview") -> None:
        """Takes the ideas from a later review of the same game. How each mistake has fared stays as it is."""
        self.turns, self.missed = later.turns, later.missed
        ideas = {mistake.position: mistake.idea for mistake in later.mistakes}
        for mistake in self.mistakes:
            mistake.idea = ideas.get(mistake.position, mistake.idea)


class ReviewFile(JsonFile[StoredReview]):
    def __init__(self, path: Path, home: Path) -> None:
        super().__init__(path, StoredReview, home)


class FiledMistake(NamedTuple):
    file: ReviewFile
    mistake: Mistake


class ReviewFolder:
    def __init__(self, home: Path) -> None:
        self._home = home
        self.folder = home / "reviews"
        self.set_aside: list[Path] = []
        """Damaged files that were moved away, of which the player has yet to be told."""

    def add(self, game: Game, review: StoredReview) -> None:
        """Stores a review. One that the same game has already only gets the ideas that it lacks. Raises `OSError`."""
        file = self._open(self.folder / f"{position_code(game, len(game.moves))}-{review.seat}.json")
        if file.values.profile:
            if review.turns and not file.values.turns:
                file.values.take_ideas(review)
                file.save()
            return
        known = {filed.mistake.position for filed in self.mistakes(review.profile)}
        file.values = review.model_copy(update={"mistakes": [m for m in review.mistakes if m.position not in known]})
        self.folder.mkdir(parents=True, exist_ok=True)
        if file.values.mistakes:
            save_record(file.path.with_suffix(SUFFIX), game.record())
        file.save()

    def follow_profiles(self, game: Game, before: Sequence[str | None]) -> None:
        """Gives a game's reviews to the profiles that its seats have now, in place of those `before`.

        One that is nobody's stays in the folder, until its seat is claimed again. Raises `OSError`.
        """
        codes = {position_code(game, count) for count in range(len(game.moves) + 1)}
        for _, path in newest_first(self.folder, ".json"):
            if path.stem.partition("-")[0] in codes and 0 <= (file := self._open(path)).values.seat < len(before):
                review = file.values
                if review.profile in ("", before[review.seat]) and not file.set_aside:
                    review.profile = game.players[review.seat].profile or ""
                    file.save()

    def of_profile(self, profile: str) -> list[ReviewFile]:
        """Returns a profile's reviews, beginning with that of the oldest game."""
        files = (self._open(path) for _, path in newest_first(self.folder, ".json"))
        return sorted((file for file in files if file.values.profile == profile), key=lambda file: file.values.played)

    def mistakes(self, profile: str) -> list[FiledMistake]:
        return [FiledMistake(file, one) for file in self.of_profile(profile) for one in file.values.mistakes]

    def game_of(self, file: ReviewFile) -> Game | None:
        """Returns the reviewed game. If its copy is lost, or does not hold the mistakes, the review is set aside."""
        with suppress(BadFileError):
            game = Game(load_record(file.path.with_suffix(SUFFIX)))
            mistakes = file.values.mistakes
            if all(m.at + m.actions <= len(game.moves) and position_code(game, m.at) == m.position for m in mistakes):
                return game
        with suppress(OSError):
            self.set_aside.append(set_aside(file.path, self._home))
        return None

    def _open(self, path: Path) -> ReviewFile:
        file = ReviewFile(path, self._home)
        self.set_aside += file.set_aside
        return file


def position_code(game: Game, count: int) -> str:
    """Returns a code for the cards and the first so many actions. Files hold it, so it never changes."""
    record = game.record()
    parts = [record.edition.id, *record.deal.cities, *record.deal.missions, *(record.rules or ())]
    return digest_of("\n".join([*parts, str(len(record.players)), *record.actions[:count]]).encode())
