"""Shortcuts, as the player's keyboard has them."""

from sys import platform


def native_keys(text: str) -> str:
    """Renames Ctrl on a Mac, where Qt means the Command key by it, and the key that says Control does nothing."""
    return text.replace("Ctrl+", "Cmd+") if platform == "darwin" else text
