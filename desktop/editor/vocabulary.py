"""Finds the goods, spaces, cities and kinds of mission that a player's words stand for, in any language."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from unicodedata import category, normalize

from desktop.editor.edits import EntryError, Json
from desktop.editor.wording import goods, name_of, space_words
from desktop.ui.language import in_every_language, translator
from desktop.wording.missions import mission_words
from desktop.wording.names import good_after_amount, good_as_object, plain, track_name, vehicle_name
from engine.actions import nearest
from engine.missions import Counts
from engine.pieces import GOODS, KINDS

tr = translator("Editor")
Spellings = Iterable[tuple[str, str]]
"""Each pair is a value and one of its names."""
ALL_PORTS = "ports"
_BETWEEN_NAMES = re.compile(r"[,;/|+\n]")
_LONGEST_NAME = 200
_MOST_NAMED = 4


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """Returns a text without capitals, accents and punctuation."""
    letters = (letter for letter in normalize("NFKD", text[:_LONGEST_NAME].casefold()) if category(letter) != "Mn")
    return " ".join("".join(" " if category(letter)[0] in "PC" else letter for letter in letters).split())


class Words:
    """The names of some values. With `shortened`, the first letters of a name in the window's language will do."""

    def __init__(self, own: Spellings, other: Spellings, unknown: str, *, shortened: bool) -> None:
        """`unknown` is the refusal, with a place for what was `{found}`. A value's first `own` name is shown."""
        self._unknown, self._shortened = unknown, shortened
        self._shown: dict[str, str] = {}
        self._own: dict[str, set[str]] = {}
        self._other: dict[str, set[str]] = {}
        for value, name in own:
            self._shown.setdefault(value, name)
            self._own.setdefault(bare(name), set()).add(value)
        for value, name in other:
            self._other.setdefault(bare(name), set()).add(value)
        self._most_words = 1 + max((name.count(" ") for name in (*self._own, *self._other)), default=0)

    def named(self, text: str) -> set[str]:
        """Returns the values that have this whole name. Where two share it, the one whose id it is wins."""
        key = bare(text)
        found = self._own.get(key) or self._other.get(key, set())
        return {value for value in found if bare(value) == key} or found

    def matches(self, text: str) -> set[str]:
        """Returns the values that a text may stand for."""
        found, key = self.named(text), bare(text)
        if found or not (key and self._shortened):
            return found
        begun = {value for name, values in self._own.items() if name.startswith(key) for value in values}
        return begun or {value for name, values in self._own.items() if f" {key}" in name for value in values}

    def meant(self, text: str) -> str:
        """Returns the one value that a text stands for, or raises `EntryError`."""
        found = self.matches(text)
        if len(found) == 1:
            return next(iter(found))
        if found:
            raise EntryError(ambiguity(text, self.names(found)))
        refusal = self._unknown.format(found=plain(text))
        if close := nearest(bare(text), [*self._own, *self._other]):
            refusal += " " + tr("Did you mean {name}?").format(name=self.names(self.named(close))[0])
        raise EntryError(refusal)

    def all_meant(self, text: str) -> list[str]:
        """Reads a list of names, each of which counts once. Spaces will do in place of commas."""
        return list(dict.fromkeys(value for part in _BETWEEN_NAMES.split(text) for value in self._in_turn(part)))

    def _in_turn(self, text: str) -> Iterator[str]:
        """Reads the longest name that the words begin with, and then the rest."""
        words, at = [word for word in text.split() if bare(word)], 0
        while at < len(words):
            phrases = [" ".join(words[at : at + size]) for size in range(self._most_words, 1, -1)]
            phrase = next(filter(self.matches, phrases), words[at])
            yield self.meant(phrase if at or any(map(self.matches, (phrase, *words))) else text.strip())
            at += 1 + phrase.count(" ")

    def names(self, values: set[str]) -> list[str]:
        return [plain(name) for value, name in self._shown.items() if value in values]

    def spelt(self, value: str) -> str:
        """Returns a value's name, or else its id if that name in a list would not lead back to it."""
        name = self._shown.get(value, value)
        return name if bare(name) and self.named(name) == {value} and not _BETWEEN_NAMES.search(name) else value


def ambiguity(text: str, names: list[str]) -> str:
    shown = ", ".join(names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED))
    return tr("“{found}” could be more than one of these: {names}.").format(found=plain(text), names=shown)


def mission_kinds() -> dict[str, str]:
    """Returns the names of all that a mission may count, but for a list of cities. A good follows its kind's word."""
    kinds: dict[str, str] = {}
    for kind in Counts:
        label = mission_words(kind).label
        if kind.needs == "good":
            kinds |= {f"{kind.value} {good}": label.format(good=name) for good, name in goods().items()}
        elif kind.needs is None:
            kinds[kind.value] = label
    return kinds | {ALL_PORTS: tr("All ports")}


def _kind_names() -> Spellings:
    kinds = mission_kinds()
    with_goods = [(kind, name) for kind in kinds for good, name in _good_names() if kind.endswith(f" {good}")]
    return [*kinds.items(), *with_goods, *((kind, kind) for kind in kinds)]


def _good_names() -> Spellings:
    return [
        *goods().items(),
        *((good.word, name(good)) for good in GOODS for name in (good_as_object, good_after_amount)),
    ]


def _space_names() -> Spellings:
    others = [(kind.word, name(kind).split()[0]) for kind in KINDS for name in (vehicle_name, track_name)]
    return [*space_words().items(), *others]


def _truth_names() -> Spellings:
    yes, no = (tr("yes"), tr("true"), tr("Port"), "1", "x", "✓"), (tr("no"), tr("false"), "0", "")
    return [*(("yes", name) for name in yes), *(("no", name) for name in no)]


def names_of(entry: Json) -> list[str]:
    """Returns all that a city, track or mission is called: its names in every language, and its id."""
    name = entry.get("name")
    return [*(name.values() if isinstance(name, dict) else [name_of(entry)]), entry["id"]]


class Vocabulary:
    """The words of one map. What is `typed` may be shortened, but a paste must mean the same in every language."""

    def __init__(self, data: Json, *, typed: bool) -> None:
        self.data, self.typed = data, typed

    def of(self, names: Callable[[], Spellings], unknown: str) -> Words:
        other = [pair for pairs in in_every_language(names) for pair in pairs]
        return Words(names(), other, unknown, shortened=self.typed)

    @cached_property
    def goods(self) -> Words:
        text = tr("“{found}” is none of the goods: {words}.")
        return self.of(_good_names, text.replace("{words}", ", ".join(goods().values())))

    @cached_property
    def spaces(self) -> Words:
        text = tr("“{found}” is no space. A space is a number of points, or one of: {words}.")
        return self.of(_space_names, text.replace("{words}", ", ".join(space_words().values())))

    @cached_property
    def truths(self) -> Words:
        return self.of(_truth_names, tr("Write yes or no, not “{found}”."))

    @cached_property
    def kinds(self) -> Words:
        """The kinds of mission need no refusal, since other text is read as cities."""
        return self.of(_kind_names, "")

    @cached_property
    def cities(self) -> Words:
        own = [(city["id"], name_of(city)) for city in self.data["cities"]]
        other = [(city["id"], name) for city in self.data["cities"] for name in names_of(city)]
        return Words(own, other, tr("The map has no city “{found}”."), shortened=self.typed)
