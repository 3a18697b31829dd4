"""What the editor calls the parts of a map, and what is wrong with them. All of it is plain text."""

from dataclasses import replace

from pydantic import ValidationError
from PySide6.QtCore import QCoreApplication

from desktop.dialogs.file_dialogs import problem_text
from desktop.editor.edits import EntryError, Json
from desktop.ui import language
from desktop.ui.direction import isolated
from desktop.ui.titles import worded
from desktop.wording.names import good_name, plain
from engine.formats.fields import problems_of
from engine.formats.problems import BadDataError, Cause, Problem
from engine.pieces import GOODS

tr = language.translator("Editor")


def name_of(entry: Json) -> str:
    return worded(entry.get("name"), entry["id"], language.current())


def part_names() -> dict[str, str]:
    """Returns the names of an edition's fields, in the order of the editor's pages."""
    return {
        "cities": tr("Cities"),
        "tiles": tr("Tiles"),
        "tracks": tr("Tracks"),
        "missions": tr("Missions"),
        "points": tr("Steps and points"),
    }


def goods() -> dict[str, str]:
    return {good.word: good_name(good) for good in GOODS}


def space_words() -> dict[str, str]:
    """Returns the one word that is typed for each kind of space."""
    return {
        "road": tr("road"),
        "rail": tr("rail"),
        "sea": tr("sea"),
        "city": tr("city"),
        "mission": tr("mission"),
    }


def refusal_of(error: EntryError | ValidationError | BadDataError) -> str:
    """Says why a change is refused."""
    if isinstance(error, EntryError):
        return str(error)
    problem = problems_of(error, 1)[0] if isinstance(error, ValidationError) else error.problems[0]
    return problem_text(replace(problem, place=()))


def misfit_text(problem: Problem) -> str:
    """Words a problem of one city, tile, track or mission, without saying which one it is."""
    part, last = problem.place[0], problem.place[-1]
    if problem.cause in (Cause.WRONG_COUNT, Cause.TOO_FEW_TILES):
        return tr("{found} so far, of at least {low}").format(found=problem.found, low=problem.low)
    if problem.cause is Cause.ISLAND_WITHOUT_PORT:
        return tr("link it to the rest, or give its island a port")
    if part == "missions" and last == "cities":
        return tr("type its cities")
    found = goods().get(problem.found.strip('"'), problem.found) if part == "tiles" else problem.found
    text = QCoreApplication.translate("Causes", problem.cause.value)
    text = text.format(found=isolated(found), low=problem.low, high=problem.high)
    if problem.cause is Cause.UNEQUAL_LANES:
        return tr("in section {number}, {cause}").format(number=int(last) + 1, cause=text)
    return text


def finding_text(problem: Problem, data: Json) -> str:
    """Words a problem by the names on the screen, where `problem_text` speaks of a file's fields."""
    part, index = (*problem.place, None, None)[:2]
    if part not in part_names() or problem.cause is Cause.UNKNOWN_FIELD:
        return problem_text(problem)
    if not isinstance(index, int):
        where = part_names()[part]
    elif part == "tiles":
        where = tr("Tile {number}").format(number=index + 1)
    else:
        where = plain(name_of(data[part][index]))
    return f"{where}: {misfit_text(problem)}"
