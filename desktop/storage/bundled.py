"""The editions that come with the game, as the window offers them."""

from functools import cache

from engine import Edition, load_edition

SECOND_EDITIONS = {"europe": "europe-2", "dyorle": "dyorle-2"}
"""By the id of the first, which stays as it was released."""

_bundled = cache(load_edition)


def current_editions() -> list[Edition]:
    """Europe and Dyorle."""
    return [_bundled(key) for key in SECOND_EDITIONS.values()]


def offered_editions() -> list[Edition]:
    """The current ones, and then the first editions."""
    return current_editions() + [_bundled(key) for key in SECOND_EDITIONS]


def model_edition() -> Edition:
    """The one from which the editor takes values for a new map."""
    return _bundled(SECOND_EDITIONS["europe"])


def is_first_edition(edition: Edition) -> bool:
    """A player's map may have the same id, and a save of 0.1.0 holds its edition in full."""
    return edition.id in SECOND_EDITIONS and edition == _bundled(edition.id)
