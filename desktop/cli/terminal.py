"""Writes to a terminal or a pipe, whatever its encoding and whatever users have put in their names."""

import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

PROGRAM = "transport-empire"
FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130
"""The exit statuses."""


class BadInputError(Exception):
    """The command can't be carried out. The message says where and why."""


@contextmanager
def as_bad_input(*kinds: type[Exception], source: object = None) -> Iterator[None]:
    """Turns errors of these kinds into a `BadInputError`, whose message begins with the source, if there is one."""
    try:
        yield
    except kinds as error:
        raise BadInputError(f"{plain(str(source))}: {error}" if source else str(error)) from error


def prepare() -> None:
    """Has the streams write escapes for letters that they lack. A windowed program has no streams, and gets sinks."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def plain(text: str, limit: int | None = None) -> str:
    """Returns the text on one line, with nothing that a terminal would obey."""
    if limit is not None and len(text) > limit:
        text = text[: limit - 3] + "..."
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def complain(message: str) -> None:
    print(f"{PROGRAM}:", "\n".join(plain(line) for line in message.split("\n")), file=sys.stderr, flush=True)


def give_up(error: ImportError | MemoryError | OSError) -> None:
    """Says what the system lacks. A broken pipe needs no word: its reader has seen enough, as with `| head`."""
    if isinstance(error, ImportError):
        complain(f"a library can't be loaded, so the installation may be damaged: {error}")
    elif isinstance(error, MemoryError):
        complain("there is not enough memory")
    elif not isinstance(error, BrokenPipeError):
        complain(f"stopped by the system: {error}")
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python would try again at exit.


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def emit(answer: object) -> None:
    """Prints one line of JSON, in ASCII."""
    print(json.dumps(answer), flush=True)


def table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """Returns rows as aligned columns. The first `left` columns are flush left, and the others flush right."""
    widths = [max(_width(cell) for cell in column) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [row[at] + gap if at < left else gap + row[at] for at, gap in enumerate(gaps)]
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(bool(unicodedata.combining(letter)) for letter in text)
