"""The computer's clock. A file's own date never counts, since copying changes it."""

from datetime import UTC, date, datetime

UNKNOWN = datetime.fromtimestamp(0, UTC)
"""This date stands for one that is missing, and is earlier than any game."""


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    """Returns the date where the player is."""
    return now().astimezone().date()
