"""JSON as it is typed by hand: the slips that have one meaning are mended, and the others are named.

Mending keeps every character's place, so the strict parser's limits hold, and its lines are the file's.
"""

import json
import re
from typing import Final

from engine.formats.problems import Cause, Problem, quoted

# Each possessive group ends in a branch that fails, `(?!)`. Without it, Python 3.11.2 loses its place in the text.
_STRING: Final = r'"(?:[^"\\]++|\\.|(?!))*+"'
_ODD_SPACES: Final = "\x0b\x0c\x85\xa0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u2060\u3000\ufeff"
_FENCE: Final = re.compile(r"\s*+(```+|~~~+)[ \t]*+\w*+")
_SLIP: Final = re.compile(
    rf"""(?:{_STRING}|[^"/#A-Za-z{_ODD_SPACES}]++|(?:true|false|null)\b|[eE](?=[-+0-9])|(?!))*+
    (?:(?P<comment>(?://|\#)[^\r\n]*+|/\*.*?\*/)|(?P<space>[{_ODD_SPACES}]++)|(?P<word>(?i:true|false|null|none)\b))""",
    re.VERBOSE | re.DOTALL,
)
_LAST_COMMA: Final = re.compile(
    rf'(?:{_STRING}|[\[{{:]\s*+,?|[^",\[{{:]++|,(?!\s*+[\]}}])(?:\s*+,)?|(?!))*+(?P<comma>,)', re.DOTALL
)
_MOST_SLIPS: Final = 100_000
"""Further slips are refused and not mended: no hand has typed them, and mending them would take seconds."""
_CAUSES: Final = {
    "comment": Cause.COMMENT,
    "space": Cause.ODD_SPACE,
    "word": Cause.SPELT_CONSTANT,
    "comma": Cause.TRAILING_COMMA,
}


def mend(text: str) -> tuple[str, list[Problem]]:
    """Returns the text without its slips, and a warning for the first of each kind."""
    warnings: dict[Cause, Problem] = {}
    if (fence := _FENCE.match(text)) and (body := text.rstrip()).endswith(fence[1], fence.end()):
        warnings[Cause.FENCE] = Problem(Cause.FENCE, line=_line(text, fence.start(1)))
        end = len(body) - len(fence[1])
        text = _blank(fence[0]) + text[fence.end() : end] + _blank(text[end:])
    for pattern in (_SLIP, _LAST_COMMA):
        parts: list[str] = []
        done = 0
        while len(parts) < 2 * _MOST_SLIPS and (found := pattern.match(text, done)):
            kind = str(found.lastgroup)
            slip, start, cause = found[kind], found.start(kind), _CAUSES[kind]
            if cause not in warnings:
                warnings[cause] = Problem(cause, found=slip if kind == "word" else "", line=_line(text, start))
            parts += [text[done:start], slip.lower().replace("none", "null") if kind == "word" else _blank(slip)]
            done = found.end()
        text = "".join([*parts, text[done:]])
    return text, list(warnings.values())


def syntax_problem(text: str, error: json.JSONDecodeError) -> Problem:
    """Returns why the strict parser stopped."""
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    if not rest.strip() or error.msg.startswith("Unterminated"):
        return Problem(Cause.CUT_SHORT, line=text.rstrip().count("\n") + 1)
    excerpt = "".join(letter if letter.isprintable() else " " for letter in rest[:24].partition("\n")[0]).strip()
    found = f"'{excerpt}'" if excerpt else quoted(rest[0])
    cause = _syntax_cause(error.msg, before, rest, touching=len(before) == error.pos)
    return Problem(cause, found=found, line=error.lineno, column=error.colno)


def _syntax_cause(message: str, before: str, rest: str, *, touching: bool) -> Cause:
    last, first = before[-1:], rest[0]
    wants_comma, wants_key = message.startswith("Expecting ','"), message.startswith("Expecting property")
    if message.startswith("Invalid control"):
        return Cause.OPEN_QUOTE if first in "\r\n" else Cause.CONTROL_CHARACTER
    if message.startswith("Invalid \\"):
        return Cause.BAD_ESCAPE
    if message.startswith("Extra"):
        return Cause.TEXT_AFTER
    if not before:
        return Cause.TEXT_BEFORE
    if first in "'`´‘’‚“”„«»":
        return Cause.WRONG_QUOTES
    if rest.startswith("/*"):
        return Cause.OPEN_COMMENT
    if touching and last == '"' and first.isalpha():
        return Cause.STRAY_QUOTE
    if message.startswith("Expecting ':'"):
        return Cause.NO_COLON
    if wants_key and first.isdigit() and re.fullmatch("[0-9],", before[-2:]):
        return Cause.BAD_DIGITS
    if wants_comma and touching and last.isdigit() and (first.isalnum() or first in "._"):
        return Cause.BAD_DIGITS
    if (wants_comma and first in "]}:") or (wants_key and first in "{[]"):
        return Cause.WRONG_BRACKET
    if wants_comma and (first.isalnum() or first in '"{[-;'):
        return Cause.NO_COMMA
    if first in ",]}":
        return Cause.NO_VALUE
    if first.isalpha():
        return Cause.NO_QUOTES
    return Cause.BAD_DIGITS if re.match(r"[-+.]+[0-9]", rest[:9]) else Cause.BROKEN_JSON


def _blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _line(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
