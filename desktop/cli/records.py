"""Answering a question about each of some records, from files or from standard input."""

from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Callable, Iterator, Sequence

from desktop.cli.terminal import BAD_INPUT, BadInputError, complain, emit, plain
from engine import BadFileError, Game, load_record, read_record
from engine.formats.files import RECORD_BYTES
from engine.game import BadActionError
from engine.masking import mark_old_copy

Answer = Callable[[str, Game], None]
"""Prints what is asked about a game, given its source's name. It may raise `BadInputError`."""


def load_game(file: str) -> Game:
    """Raises `BadInputError`."""
    try:
        return _tell_if_masked(plain(file), Game(load_record(file)))
    except BadActionError as error:
        raise BadInputError(f"{plain(file)}: {error}") from error
    except BadFileError as error:
        raise BadInputError(str(error)) from error


def _tell_if_masked(source: str, game: Game) -> Game:
    mark_old_copy(game)
    if game.header.masked and game.to_move is not None:
        complain(f"{source}: this is a masked copy; the missions and city cards that its seat had not seen are made up")
    return game


def answer_each(files: Sequence[str], answer: Answer) -> int:
    """A bad record does not stop the others. Returns the exit status."""
    status = 0
    for file in files:
        try:
            if file == "-":
                _answer_lines(answer)
            else:
                answer(plain(file), load_game(file))
        except BadInputError as error:
            complain(str(error))
            status = BAD_INPUT
    return status


def _answer_lines(answer: Answer) -> None:
    bad = []
    for number, line in enumerate(_lines(), 1):
        if len(line) <= RECORD_BYTES and not line.removeprefix(codecs.BOM_UTF8).strip():
            continue
        source = f"standard input, line {number}"
        try:
            answer(source, _tell_if_masked(source, Game(read_record(line))))
        except (BadFileError, BadInputError) as error:
            bad.append(f"{source}: {error}" if isinstance(error, BadFileError) else str(error))
            emit({"error": bad[-1]})
    if bad:
        raise BadInputError(bad[0] + (f"\n{len(bad) - 1} more of the lines were bad too." if bad[1:] else ""))


def _lines() -> Iterator[bytes]:
    """Standard input's lines, each as soon as it is whole. Of one that is too long, only enough to refuse it."""
    if sys.stdin is None:
        return
    stream = sys.stdin.buffer
    head = stream.peek(2)[:2] if isinstance(stream, io.BufferedReader) else b""
    if head in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        text = io.TextIOWrapper(stream, "utf-16", errors="replace")

        def read(size: int) -> bytes:
            return text.readline(size).encode()

    else:

        def read(size: int) -> bytes:
            return stream.readline(size)

    enough = RECORD_BYTES + len(b"\r\n")
    while line := read(enough):
        yield line.removesuffix(b"\n").removesuffix(b"\r")
        while line and not line.endswith(b"\n"):
            line = read(enough)
