"""A table as the text that spreadsheets put on the clipboard, and take from it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from string import ascii_uppercase
from unicodedata import normalize

from desktop.editor.columns import Column, columns
from desktop.editor.edits import EntryError
from desktop.editor.vocabulary import bare
from desktop.ui.language import in_every_language, translator
from desktop.ui.titles import one_line
from desktop.wording.names import plain
from engine.formats.files import EDITION_BYTES

tr = translator("Editor")
_SEPARATORS = "\t;,"
_ROWS_TRIED = 20
"""So many rows are searched for the headings, and decide on the separator."""
_TITLE_CELLS = 2
_MOST_COLUMNS = len(ascii_uppercase) * (len(ascii_uppercase) + 1)
_FORMULA = r"[=@]|[-+](?![0-9]+$)"
_Line = tuple[int, list[str]]
"""A row's number, in which empty rows count too, and its cells."""


@dataclass(frozen=True)
class PastedRow:
    number: int
    texts: dict[Column, str]
    positions: dict[Column, int]
    """Where each column is in the pasted text."""

    def refusal(self, column: Column, cause: str) -> EntryError:
        return _refusal(self.number, self.positions[column], cause, column.heading)


def write_text(rows: Iterable[Sequence[str]]) -> str:
    """Returns cells with tabs between them. One that a spreadsheet would take for a formula gets an apostrophe."""
    text = io.StringIO()
    cells = (["'" * bool(re.match(_FORMULA, cell)) + cell for cell in row] for row in rows)
    csv.writer(text, csv.excel_tab, lineterminator="\n").writerows(cells)
    return text.getvalue()


def read_text(text: str, part: str, wanted: list[Column], most: int) -> tuple[list[PastedRow], list[str]]:
    """Returns a table's rows, and the headings of the columns that it has no use for. Raises `EntryError`.

    With a row of headings, the columns may come in any order, and under a title.
    """
    if len(text) > EDITION_BYTES:
        raise EntryError(tr("The clipboard holds more than a map can: over 2 MB."))
    text, headings = normalize("NFC", text.lstrip("\ufeff")), _headings(part)
    separator = max(_SEPARATORS, key=lambda one: _likelihood(_lines(text, one, _ROWS_TRIED), headings))
    lines = _lines(text, separator, most + _ROWS_TRIED + 1)
    if sum(len(cells) for _, cells in lines[:2]) < 2:
        raise EntryError(tr("The clipboard holds no table. Copy its cells in the spreadsheet first."))
    top = max(lines[:_ROWS_TRIED], key=lambda line: len(_found(line[1], headings)))
    found = _found(top[1], headings)
    if len(found) > 1 or (found and len(top[1]) == 1):
        lines = [line for line in lines if line[0] > top[0] or (line is not top and _filled(line[1]) > _TITLE_CELLS)]
        positions = {wanted[column]: at for column, at in sorted(found.items())}
        unused = {at: cell for at, cell in enumerate(top[1]) if cell and at not in found.values()}
    else:
        positions, unused = _by_order(lines, wanted), {}
    for column in wanted:
        if column not in positions and not column.optional:
            text = tr("Row {number} has the headings, but “{heading}” is not among them.")
            raise EntryError(text.format(number=top[0], heading=one_line(column.heading)))
    if lines and _is_total(lines[-1][1]):
        at = next(at for at, cell in enumerate(lines[-1][1]) if cell)
        heading = next((column.heading for column in positions if positions[column] == at), "")
        raise _refusal(lines[-1][0], at, tr("This looks like a row of totals. Leave it out."), heading)
    if not 0 < len(lines) <= most:
        raise EntryError(tr("The table must have 1 to {number} rows, besides its headings.").format(number=most))
    return [_row(line, positions, unused) for line in lines], list(unused.values())


def _lines(text: str, separator: str, most: int) -> list[_Line]:
    """Returns the first rows that hold a word or a number, without the empty cells at their ends."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    filled = ((number, row) for number, row in enumerate(reader, 1) if row and re.search(r"\w", "".join(row)))
    try:
        return [(number, _tidied(number, row)) for number, row in islice(filled, most)]
    except csv.Error:
        text = tr("Row {number} has a cell that is far too long. A closing quote may be missing.")
        raise EntryError(text.format(number=reader.line_num)) from None


def _tidied(number: int, row: list[str]) -> list[str]:
    while not row[-1].strip():
        row.pop()
    if len(row) > _MOST_COLUMNS:
        raise _refusal(number, _MOST_COLUMNS - 1, tr("The row has too many cells."))
    return [re.sub(f"^'(?={_FORMULA})", "", cell.strip()) for cell in row]


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _is_total(cells: list[str]) -> bool:
    """Tells whether a row is a spreadsheet's word for a sum, and then numbers alone."""
    label, *rest = filter(None, cells)
    totals = {bare(word) for words in in_every_language(lambda: (tr("Total"), tr("Sum"))) for word in words}
    return bare(label) in totals and not any(map(str.isalpha, "".join(rest)))


def _headings(part: str) -> list[set[str]]:
    """Returns the names of each column, in every language. A level and a number may be left out of a heading."""
    worded = zip(*in_every_language(lambda: [column.heading for column in columns(part)]), strict=True)
    return [
        {bare(name).rstrip(end) for whole in names for name in (whole, whole.split("\n")[-1]) for end in ("", " 12")}
        for names in worded
    ]


def _found(cells: list[str], headings: list[set[str]]) -> dict[int, int]:
    """Returns where each column stands in a row of headings. Columns of one name come in their usual order."""
    found: dict[int, int] = {}
    for at, cell in enumerate(cells):
        free = (column for column, names in enumerate(headings) if bare(cell) in names and column not in found)
        if (column := next(free, None)) is not None:
            found[column] = at
    return found


def _likelihood(lines: list[_Line], headings: list[set[str]]) -> tuple[float, ...]:
    """Rates a separator: by the headings that it finds, the rows that it splits, and those that it splits rightly."""
    named = max((len(_found(cells, headings)) for _, cells in lines), default=0)
    widths = [len(cells) for _, cells in lines]
    return named * (named > 1), sum(width > 1 for width in widths), widths.count(len(headings))


def _by_order(lines: list[_Line], wanted: list[Column]) -> dict[Column, int]:
    """Places the columns of a table without headings. Empty ones may come first, but so may an empty name."""
    start = min(next(at for at, cell in enumerate(cells) if cell) for _, cells in lines)
    width = max(len(cells) for _, cells in lines)
    start -= bool(start and wanted[0].optional and width - start < len(wanted))
    return {column: at for at, column in enumerate(wanted, start) if at < width or not column.optional}


def _row(line: _Line, positions: dict[Column, int], unused: dict[int, str]) -> PastedRow:
    """Shares out a row's cells. Cities may each have a cell, under no heading of their own."""
    number, cells = line
    begun = {at: column for column, at in positions.items()} | dict.fromkeys(unused)
    texts, column = dict.fromkeys(positions, ""), None
    for at, cell in enumerate(cells):
        column = begun.get(at, column)
        if not cell or column is None:
            continue
        if at not in begun and not column.lists_cities:
            raise _refusal(number, at, tr("“{found}” belongs to no column.").format(found=plain(cell)))
        texts[column] = f"{texts[column]}\n{cell}".strip()
    return PastedRow(number, texts, positions)


def _refusal(row: int, at: int, cause: str, heading: str = "") -> EntryError:
    tens, ones = divmod(at, len(ascii_uppercase))
    column = ascii_uppercase[tens - 1] * bool(tens) + ascii_uppercase[ones] + f" ({one_line(heading)})" * bool(heading)
    return EntryError(tr("Row {row}, column {column}: {cause}").format(row=row, column=column, cause=cause))
