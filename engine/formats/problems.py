"""What is wrong with a file, as data that a window can word in any language."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from engine.actions import nearest

Place = tuple[str | int, ...]
"""The keys and list indices that lead from the top of a file to a value."""

_PROBLEMS_SHOWN = 10
_CHOICES_SHOWN = 6


class Cause(Enum):
    """A kind of problem. Its value is the cause in plain English, with the fields of `Problem` that it fills in."""

    NO_FILE = "there is no such file"
    NO_EDITION = "there is no such file, and no bundled edition of that name"
    UNREADABLE = "cannot be read: {found}"
    TOO_LARGE = "larger than the limit of {high} MB"
    TOO_DEEP = "nested deeper than the limit of {high} levels"
    EMPTY_FILE = "the file is empty"
    BAD_ENCODING = "not text in UTF-8, nor in UTF-16 with a byte-order mark; save it as UTF-8"
    BROKEN_JSON = "broken JSON: {found} does not belong here"
    NO_COMMA = "broken JSON: a comma is missing before {found}"
    NO_COLON = "broken JSON: a colon is missing before {found}, or a list is in curly brackets"
    NO_VALUE = "broken JSON: a value is missing before {found}, or there is a comma too many"
    NO_QUOTES = "broken JSON: the word at {found} needs double quotes"
    WRONG_QUOTES = "broken JSON: only straight double quotes will do, unlike those at {found}"
    OPEN_QUOTE = "broken JSON: a closing double quote is missing on this line"
    STRAY_QUOTE = "broken JSON: a double quote is missing earlier, or the one before {found} needs a backslash"
    CONTROL_CHARACTER = "broken JSON: text in quotes may hold no tab or other control character"
    BAD_ESCAPE = "broken JSON: the backslash at {found} must be doubled"
    BAD_DIGITS = "broken JSON at {found}: a number is written like 7, -7 or 0.5"
    WRONG_BRACKET = "broken JSON: a bracket is missing or of the wrong kind, at or before {found}"
    OPEN_COMMENT = "broken JSON: this comment is never closed"
    TEXT_BEFORE = "not JSON: the file begins with {found} instead of a curly bracket"
    TEXT_AFTER = "broken JSON: {found} follows the last closing bracket"
    CUT_SHORT = "broken JSON: the text ends too early"
    BAD_NUMBER = "broken JSON: {found} is not a usable number"
    REPEATED_KEY = "this key is repeated"
    NOT_A_RECORD = 'not a game record, which has "format": "transport-empire-game"'
    NOT_AN_EDITION = "this is a game record, not an edition"
    TOO_NEW = "version {found} needs a newer release of Transport Empire; this one reads up to version {high}"

    MISSING = "this field is missing"
    MISSPELT = "this field is missing, but {found} is there"
    NOT_OBJECT = "expected an object in curly brackets, not {found}"
    NOT_LIST = "expected a list in square brackets, not {found}"
    NOT_TEXT = "expected text in double quotes, not {found}"
    NOT_TRUTH = "expected true or false, not {found}"
    NOT_NUMBER = "expected a number from {low} to {high}, not {found}"
    NOT_WHOLE = "expected a whole number from {low} to {high}, not {found}"
    NOT_PAIR = "expected a list of exactly two entries, not {found}"
    NOT_NAME = "expected a name in double quotes, or an object with one for each language, not {found}"
    NOT_ID = "{found} is no id, which has only the letters a to z, digits and hyphens"
    UNKNOWN_WORD = "{found} is not allowed here"
    NOT_SPACE = "{found} is no space, which is a whole number from {low} to {high} or a word"
    NOT_PICTURE = "expected a PNG or JPEG picture itself, in base64, not {found}"
    EMPTY_LIST = "this list must not be empty"
    WRONG_COUNT = "has {found} entries, but must have {low} to {high}"

    REPEATED = "{found} is used more than once"
    RESERVED_ID = '"blank" stands for the blank city card, so it is no city\'s id'
    UNKNOWN_CITY = "there is no city {found}"
    UNKNOWN_TRACK = "there is no track {found}"
    UNKNOWN_MISSION = "there is no mission {found}"
    LINK_TO_ITSELF = "a link joins two different cities, not {found} to itself"
    ISLAND_WITHOUT_PORT = "the island of {found} has no port, and no land link joins it to the rest"
    TOO_FEW_TILES = "has {found} tiles, but needs at least one for each of the {low} cities"
    DEMANDS_SUPPLY = "{found} is what this face supplies, so it cannot be a demand"
    UNEQUAL_LANES = "the lanes must be equally long, but the upper has {high} spaces and the lower {low}"
    TRACK_LENGTH = "the track has {found} positions, but must have {low} to {high}"
    LEFT_OUT = "{found} is missing: a deal names every one"
    OPEN_CITIES = "has {found} cards, but an open deal names {low}: the four of the display, and then each seat's own"
    NOT_IN_OPEN_DEAL = "an open deal has no such field, since its hidden cards are named as they come"

    UNKNOWN_FIELD = "this field is unknown, and is ignored"
    UNKNOWN_ATLAS = "there is no atlas {found}, so the land is invented"
    REPEATED_LINK = "the link {found} is there already, and counts once"
    NO_POSITION = "{found} has no position, so the positions of the other cities are not used"
    NO_VOYAGE = "with fewer than two ports, nothing can go by sea"
    COMMENT = "JSON has no comments; they are skipped, and are lost when the game saves the file"
    TRAILING_COMMA = "JSON has no comma after the last entry; it is skipped"
    SPELT_CONSTANT = "JSON has true, false and null in small letters; {found} is read as one of them"
    ODD_SPACE = "JSON has no no-break or other special spaces; they are read as plain ones"
    FENCE = "the Markdown fence round the text is not JSON; it is skipped"
    QUOTED_NUMBER = "a number needs no quotes; {found} is read as a number"
    NOT_CZECH = '{found} is not the code of Czech, which is "cs"'
    NOT_ENGLISH = '{found} is not the code of English, which is "en"'


@dataclass(frozen=True, slots=True)
class Problem:
    cause: Cause
    place: Place = ()
    found: str = ""
    """What the file has, quoted, short and free of control characters: ready to be put into a sentence."""
    low: int = 0
    high: int = 0
    choices: Sequence[str] = ()
    """The words that would be valid here."""
    line: int | None = None
    """The line is counted from 1. It is None where it is unknown or the file has only one."""
    column: int | None = None

    @property
    def field(self) -> str:
        """Returns the place as it is written for people: `cities[3].port`. Lists count from 0."""
        steps = (
            f".{step}" if isinstance(step, str) and re.fullmatch(r"[\w-]{1,60}", step) else f"[{quoted(step)}]"
            for step in self.place
        )
        return "".join(steps).removeprefix(".")

    @property
    def suggestion(self) -> str | None:
        """Returns the valid word that was most likely meant."""
        return nearest(self.found.strip('"').strip().lower(), list(self.choices)) if self.choices else None

    def __str__(self) -> str:
        where = [f"line {self.line}"] * bool(self.line) + [f"column {self.column}"] * bool(self.column)
        where += [self.field] * bool(self.place)
        text = str(self.cause.value).format(found=self.found, low=self.low, high=self.high)
        if suggestion := self.suggestion:
            text += f"; did you mean {quoted(suggestion)}?"
        elif 0 < len(self.choices) <= _CHOICES_SHOWN:
            text += f"; use one of {', '.join(choice[:60] for choice in self.choices)}"
        return f"{', '.join(where)}: {text}" if where else text


class BadFileError(ValueError):
    """A file can't be used. The message names the place and the cause."""


class BadDataError(BadFileError):
    """A file is no valid record or edition. The other kind of `BadFileError` is a record's bad action."""

    def __init__(self, problems: Sequence[Problem], file: str | None = None) -> None:
        super().__init__(problems, file)
        self.problems = tuple(problems)
        """There is always at least one."""
        self.file = file

    def __str__(self) -> str:
        name = "" if self.file is None else f"{_printable(self.file)}: "
        lines = [f"{name}{problem}" for problem in self.problems[:_PROBLEMS_SHOWN]]
        if more := len(self.problems) - len(lines):
            lines.append(f"and at least {more} more")
        return "\n".join(lines)


def quoted(value: object) -> str:
    """Returns a value as JSON, cut short."""
    if isinstance(value, dict):
        return "{...}" if value else "{}"
    if isinstance(value, list | tuple):
        flat = [quoted(entry) if not isinstance(entry, list) else "[...]" for entry in value[:3]]
        return f"[{', '.join(flat + ['...'] * (len(value) > 3))}]"
    if isinstance(value, str):
        return _printable(json.dumps(value if len(value) <= 60 else value[:57] + "...", ensure_ascii=False))
    text = json.dumps(value, default=repr)
    return text if len(text) <= 30 else text[:27] + "..."


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
