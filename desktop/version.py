"""The game's own release."""

from importlib import metadata


def installed_version() -> str:
    """Returns the release's number, or nothing in a checkout that is not installed."""
    return next((one.version for one in metadata.distributions(name="transport-empire")), "")
