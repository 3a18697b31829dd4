"""Lets the player choose files, and says why one can't be read or written."""

import errno
import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.storage.bundled import offered_editions
from desktop.storage.maps import MapFolder
from desktop.ui import theme
from desktop.ui.direction import isolated
from desktop.ui.language import translator
from desktop.ui.titles import one_line
from desktop.ui.widgets import Notice
from desktop.ui.zoom import main_window, zoom_for
from desktop.wording.names import Names
from desktop.wording.refusals import refusal_text
from engine import BadFileError, Edition, IllegalActionError, Record, load_edition
from engine.formats.problems import BadDataError, Problem
from engine.game import BadActionError
from engine.table_rules import read_rules

tr = translator("Files")
_PROBLEMS_SHOWN = 3
_LEAST_ROOM = QSize(720, 384)


def choose_file(
    parent: QWidget, heading: str, start: Path, kinds: str, chosen: Callable[[Path], object], suffix: str = ""
) -> None:
    """Asks for a file to open or, given the `suffix` that it should have, for one to write."""
    dialog = QFileDialog(parent, heading, str(start.parent if suffix else start), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Where Qt draws the dialog itself, its own catalogue lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Show:"))
    window = main_window(parent).size()
    if dialog.findChild(QWidget) is not None:  # The system's own dialog has no widgets, and its own text size.
        dialog.setStyleSheet(f"* {{ font-size: {round(theme.BODY_SIZE * zoom_for(window, _LEAST_ROOM))}px; }}")
    dialog.resize((QSize(820, 500) * zoom_for(window)).boundedTo(window - QSize(8, 8)))
    if suffix:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(start.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    # `fileSelected` comes while the dialog is still up, and macOS shows one sheet at a time.
    dialog.accepted.connect(lambda: _complete(parent, Path(dialog.selectedFiles()[0]), suffix, chosen))
    dialog.open()


def _complete(parent: QWidget, path: Path, suffix: str, chosen: Callable[[Path], object]) -> None:
    """Adds the suffix, and asks before replacing that file. The system's dialog knows only the name as typed."""
    whole = path if path.name.lower().endswith(suffix) or os.path.lexists(path) else Path(f"{path}{suffix}")
    if whole == path or not os.path.lexists(whole):
        chosen(whole)
        return
    heading, text = tr("Replace the file?"), tr("A file of this name is there already.")
    question = Notice(parent, heading, text, one_line(str(whole)), tr("Replace"))
    question.accepted.connect(lambda: chosen(whole))
    question.cancel.setFocus()
    question.open()


def problem_text(problem: Problem) -> str:
    """Words a problem with its place. packaging/translate.py puts every `Cause` into the catalogues."""
    where = [tr("line {number}").format(number=problem.line)] if problem.line else []
    where += [isolated(problem.field)] if problem.place else []
    text = QCoreApplication.translate("Causes", problem.cause.value).format(
        found=isolated(problem.found), low=problem.low, high=problem.high
    )
    if problem.suggestion:
        text += "; " + tr("did you mean “{word}”?").format(word=problem.suggestion)
    text = f"{', '.join(where)}: {text}" if where else text
    return text[0].upper() + text[1:] if problem.line or not where else text


def report_unreadable(parent: QWidget, heading: str, path: Path, error: BadFileError) -> None:
    lines = [str(error)]
    if isinstance(error, BadDataError):
        lines = [problem_text(problem) for problem in error.problems[:_PROBLEMS_SHOWN]]
    Notice(parent, heading, "\n".join(lines), one_line(str(path))).open()


def report_unwritable(
    parent: QWidget, heading: str, path: Path, error: OSError | BadDataError, advice: str = ""
) -> None:
    if isinstance(error, BadDataError):
        report_unreadable(parent, heading, path, error)
        return
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        cause = tr("The disk is full.")
    elif error.errno in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST, errno.ENODEV, errno.ENXIO) or _is_gone(path.parent):
        cause = tr("The folder is not there.")
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        cause = tr("Writing to this place is not allowed.")
    else:
        cause = tr("The system says: {reason}.").format(reason=error.strerror or error)
    advice = advice or tr("Any earlier file is unharmed. You can play on, and save the game somewhere else.")
    Notice(parent, heading, f"{cause} {advice}", one_line(str(path))).open()


def _is_gone(folder: Path) -> bool:
    """Tells whether a folder is missing. For a drive that was pulled out, the error only says "not allowed"."""
    try:
        folder.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


def map_kinds() -> str:
    return tr("Maps (*.json);;All files (*)")


def try_to_write(parent: QWidget, path: Path, write: Callable[[], object]) -> bool:
    """Writes a map, or tells the player why it can't be done."""
    heading = tr("The map can't be saved")
    try:
        write()
    except (OSError, BadDataError) as error:
        report_unwritable(parent, heading, path, error, tr("Any earlier file is unharmed."))
        return False
    return True


def open_map(parent: QWidget, path: Path, games: MapFolder, offer: Callable[[Edition], object]) -> None:
    """Reads a map, offers it and keeps it among the player's own, or says what is wrong with it."""
    try:
        edition = load_edition(path)
    except BadFileError as error:
        report_unreadable(parent, tr("This map can't be used"), path, error)
        return
    offer(edition)
    if edition not in offered_editions():
        try_to_write(parent, games.folder, lambda: games.keep(edition))


def ask_to_cut(parent: QWidget, record: Record, error: BadActionError) -> Notice:
    """Returns the question whether to open a record as far as its bad action."""
    if isinstance(error.cause, IllegalActionError):
        reason = refusal_text(
            error.cause.refusal, Names(record.edition, record.players), read_rules(record.rules or ())
        )
    else:
        reason = tr("It is not written as an action.")
    text = tr("Action {number}, “{action}”, can't be played.")
    return Notice(
        parent,
        tr("This game breaks off"),
        f"{text.format(number=error.index + 1, action=isolated(one_line(error.text)[:80]))} {reason}",
        tr("You can open the game as it stood before that action. The file stays as it is."),
        offer=tr("Open up to there"),
    )
