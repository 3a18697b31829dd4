"""The names on the screen of an edition and its cities, tracks and missions. No Qt."""

from collections.abc import Sequence
from functools import cache
from typing import Literal
from unicodedata import category

from desktop.storage.bundled import is_first_edition
from desktop.ui.translation import translator
from engine.formats.edition import CityData, Edition, MissionData, Name, TrackData
from engine.formats.files import load_edition

tr = translator("Editions")
What = Literal["city", "track", "mission", "edition"]
_JOINERS = "\u200c\u200d"  # Persian and some emoji are spelt with them.


@cache
def europe() -> Edition:
    return load_edition("europe")


def _written(edition: Edition, what: What, key: str) -> Name | None:
    if what == "edition":
        return edition.name if edition.id == key else None
    parts: dict[str, Sequence[CityData | TrackData | MissionData]] = {
        "city": edition.cities,
        "track": edition.tracks,
        "mission": edition.missions,
    }
    return next((part.name for part in parts[what] if part.id == key), None)


def one_line(text: str) -> str:
    """Returns text from a file or a player without control characters and runs of spaces."""
    kept = (" " if category(letter) in ("Cc", "Cf", "Cs") and letter not in _JOINERS else letter for letter in text)
    return " ".join(filter(None, (word.strip(_JOINERS) for word in "".join(kept).split())))


def title(edition: Edition, what: What, key: str, language: str) -> str:
    """Returns the edition's own name for a part, else Europe's for the same id, else one made of the id."""
    return worded(_written(edition, what, key) or _written(europe(), what, key), key, language)


def edition_title(edition: Edition, language: str) -> str:
    """Returns an edition's `title`, which marks a first edition as one."""
    return marked(title(edition, "edition", edition.id, language), is_first_edition(edition))


def marked(name: str, first_edition: bool) -> str:
    return tr("{map}, first edition").format(map=name) if first_edition else name


def worded(name: Name | None, key: str, language: str) -> str:
    """Returns a name in one language, or one made of the id."""
    name = name or ""
    if isinstance(name, dict):
        name = name.get(language) or name.get("en") or next(iter(name.values()))
    return one_line(name) or key.replace("-", " ").strip().title() or key
