"""Finds what a few typed letters mean, whatever their case and their accents."""

import re
from collections.abc import Sequence
from unicodedata import combining, normalize

_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})
"""These letters have no accent that Unicode could take off."""


def folded(text: str) -> str:
    """Returns a text's words in small letters without accents, with one space between them."""
    letters = "".join(letter for letter in normalize("NFKD", text.casefold()) if not combining(letter))
    return " ".join(re.findall(r"\w+", letters.translate(_STROKED)))


def matches(text: str, names: Sequence[str]) -> list[int]:
    """Returns the indices of the names that equal the text, or else begin with it, or else have a word that does."""
    typed, known = folded(text), [folded(name) for name in names]
    if not typed:
        return []
    return (
        [index for index, name in enumerate(known) if name == typed]
        or [index for index, name in enumerate(known) if name.startswith(typed)]
        or [index for index, name in enumerate(known) if f" {typed}" in name]
    )
