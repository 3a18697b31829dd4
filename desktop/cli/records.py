"""Answers a question about each of some records, from files or from standard input."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator, Sequence

from desktop.cli.terminal import BAD_INPUT, BadInputError, as_bad_input, complain, emit, plain
from desktop.storage.migration import mark_old_copy
from engine import BadFileError, Game, load_record, read_record
from engine.companion.layout import is_being_set_up
from engine.formats.files import RECORD_BYTES
from engine.game import BadActionError
from engine.position import Phase

_LONGEST_LINE = RECORD_BYTES + len(b"\r\n")
Answer = Callable[[str, Game], None]
"""Prints what is asked about a game, given its source's name. It may raise `BadInputError`."""


def load_game(file: str) -> Game:
    """Reads and replays a record's file, or raises `BadInputError`."""
    with as_bad_input(BadFileError), as_bad_input(BadActionError, source=file):
        return _checked(plain(file), Game(load_record(file)))


def _checked(source: str, game: Game) -> Game:
    """Refuses an unfinished set-up, and warns of a record that is not the whole true game."""
    if is_being_set_up(game):
        raise BadInputError(f"{source}: its set-up at a real table is not finished; open it in the window to go on")
    if game.is_open and game.header.pending:
        complain(f"{source}: later entries wait for a correction, and are left out; open it in the window to mend it")
    mark_old_copy(game)
    if game.header.masked and game.to_move is not None:
        complain(f"{source}: this is a masked copy; the missions and city cards that its seat had not seen are made up")
    return game


def due(game: Game) -> str | None:
    """Returns what an open record must name next, if anything, as the end of a sentence."""
    if (unnamed := game.unnamed) is None:
        return None
    missions = " MISSION" * unnamed.count
    return {
        Phase.TURN_UP: "the city card that refills the display ('turn-up CITY')",
        Phase.KEEP: f"the missions that seat {game.to_move} has drawn ('offer{missions}')",
        Phase.SHOW: f"the unknown missions of seat {game.to_move} ('show{missions}')",
    }[game.view(None).phase]


def check_named(source: str, game: Game) -> None:
    """Raises `BadInputError` if advice must wait for a card's name, and warns if it leaves the mover's missions out."""
    if cards := due(game):
        raise BadInputError(f"{source}: the record must first name {cards}")
    view = game.view(game.to_move)
    if view.seat is not None and len(view.missions) < view.mission_counts[view.seat]:
        complain(f"{source}: the record does not know all missions of seat {view.seat}; only the named ones count")


def answer_each(files: Sequence[str], answer: Answer) -> int:
    """Answers for each record, and returns the exit status. A bad record does not stop the others."""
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
            answer(source, _checked(source, Game(read_record(line))))
        except (BadFileError, BadInputError) as error:
            bad.append(f"{source}: {error}" if isinstance(error, BadFileError) else str(error))
            emit({"error": bad[-1]})
    if bad:
        raise BadInputError(bad[0] + (f"\n{len(bad) - 1} more of the lines were bad too." if bad[1:] else ""))


def _lines() -> Iterator[bytes]:
    """Yields each line of standard input as soon as it is whole. One that is too long is cut short."""
    if sys.stdin is None:
        return
    stream = sys.stdin.buffer
    head = stream.peek(2)[:2] if isinstance(stream, io.BufferedReader) else b""
    is_utf16 = head in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(stream, "utf-16", errors="replace") if is_utf16 else None

    def read() -> bytes:
        return text.readline(_LONGEST_LINE).encode() if text else stream.readline(_LONGEST_LINE)

    while line := read():
        yield line.removesuffix(b"\n").removesuffix(b"\r")
        while line and not line.endswith(b"\n"):
            line = read()
