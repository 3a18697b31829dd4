"""Users' text that runs from right to left must not turn the sentence round that it is put in."""

import unicodedata

ISOLATE = "\N{FIRST STRONG ISOLATE}"
END_ISOLATE = "\N{POP DIRECTIONAL ISOLATE}"


def isolated(text: str) -> str:
    """Returns the text between isolating marks if it has such letters. That is for showing, never for storing."""
    turns = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)
    return f"{ISOLATE}{text}{END_ISOLATE}" if turns else text
