"""Shortcuts, as the player's keyboard has them."""

import re
from sys import platform


def native_keys(text: str) -> str:
    """Renames Ctrl on a Mac, where Qt means the Command key by it, and the key that says Control does nothing."""
    return text.replace("Ctrl+", "Cmd+") if platform == "darwin" else text


def with_alt(text: str) -> str:
    """Adds Alt, which a Mac calls Option, to the letter in brackets that ends a text."""
    return re.sub(r"\(([A-Z])\)$", r"(Option+\1)" if platform == "darwin" else r"(Alt+\1)", text)
