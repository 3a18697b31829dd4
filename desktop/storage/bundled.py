"""What comes with the game: the editions as the window offers them, the campaign and the puzzles."""

from functools import cache

from pydantic import TypeAdapter

from engine import Edition, load_edition
from engine.scenarios.challenges import Challenge
from engine.scenarios.puzzles import Puzzle
from resources import ROOT

SECOND_EDITIONS = {"europe": "europe-2", "dyorle": "dyorle-2"}
"""These are the second editions' ids, by those of the first, which stay as they were released."""

bundled_edition = cache(load_edition)


def current_editions() -> list[Edition]:
    """Returns today's Europe and Dyorle."""
    return [bundled_edition(key) for key in SECOND_EDITIONS.values()]


def offered_editions() -> list[Edition]:
    """Returns the current editions, and then the first ones."""
    return current_editions() + [bundled_edition(key) for key in SECOND_EDITIONS]


def model_edition() -> Edition:
    """Returns the edition from which the editor takes values for a new map."""
    return bundled_edition(SECOND_EDITIONS["europe"])


def is_first_edition(edition: Edition) -> bool:
    """Compares the whole edition, since a player's map may have the same id."""
    return edition.id in SECOND_EDITIONS and edition == bundled_edition(edition.id)


@cache
def campaign() -> dict[str, Challenge]:
    """Returns the challenges by id, in their order."""
    found = TypeAdapter(list[Challenge]).validate_json((ROOT / "campaign.json").read_bytes())
    return {challenge.id: challenge for challenge in found}


@cache
def bundled_puzzles() -> list[Puzzle]:
    """Returns the puzzles, the easiest first."""
    found = TypeAdapter(list[Puzzle]).validate_json((ROOT / "puzzles.json").read_bytes())
    return sorted(found, key=lambda puzzle: puzzle.difficulty)


@cache
def strong_points() -> dict[str, dict[int, tuple[float, ...]]]:
    """Returns what `instinct` scores from each source, by offered edition and number of players."""
    return TypeAdapter(dict[str, dict[int, tuple[float, ...]]]).validate_json(
        (ROOT / "typical-points.json").read_bytes()
    )
