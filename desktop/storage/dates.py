"""The computer's clock. A file's own date never counts, since copying changes it."""

from datetime import UTC, date, datetime

UNKNOWN = datetime(1971, 1, 1, tzinfo=UTC)
"""This date stands for one that is missing. It is the earliest that a record can hold."""


def now() -> datetime:
    """Returns the time, or `UNKNOWN` if the clock has been reset to an earlier one."""
    return max(datetime.now(UTC), UNKNOWN)


def today() -> date:
    """Returns the date where the player is."""
    return now().astimezone().date()
