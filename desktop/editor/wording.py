"""What the editor calls the parts of a map, and what is wrong with them. All of it is plain text."""

from dataclasses import replace
from unicodedata import combining, normalize

from PySide6.QtCore import QCoreApplication

from desktop.dialogs.file_dialogs import problem_text
from desktop.editor.edits import Json
from desktop.ui import language
from desktop.ui.direction import isolated
from desktop.ui.titles import worded
from desktop.wording.names import good_name, plain, track_name, vehicle_name
from engine.formats.edition import SPACE_WORDS
from engine.formats.problems import Cause, Problem
from engine.pieces import GOODS, KINDS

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


def space_meant(typed: str) -> str | None:
    """Returns the kind of space whose own, track's or vehicle's name a word is, with or without accents."""
    names = [(word, word) for word in SPACE_WORDS] + list(space_words().items())
    names += [(kind.word, name(kind)) for kind in KINDS for name in (vehicle_name, track_name)]
    known = {_bare(name.split()[0]): word for word, name in names}
    return known.get(_bare(typed))


def _bare(word: str) -> str:
    return "".join(letter for letter in normalize("NFKD", word.casefold()) if not combining(letter))


def cause_text(problem: Problem) -> str:
    """Words a problem as a sentence, without its place."""
    if problem.cause is Cause.NOT_SPACE:
        text = tr("“{found}” is no space. Type points from {low} to {high}, or one of: {words}.")
        words = ", ".join(space_words().values())
        return text.format(found=plain(problem.found.strip('"')), low=problem.low, high=problem.high, words=words)
    return problem_text(replace(problem, place=()))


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
    if problem.cause in (Cause.WRONG_COUNT, Cause.TOO_FEW_TILES):
        text = tr("{found} so far, of at least {low}").format(found=problem.found, low=problem.low)
    elif problem.cause is Cause.ISLAND_WITHOUT_PORT:
        text = tr("link it to the rest, or give its island a port")
    elif part == "missions" and problem.place[-1] == "cities":
        text = tr("choose its cities")
    else:
        found = goods().get(problem.found.strip('"'), problem.found) if part == "tiles" else problem.found
        text = QCoreApplication.translate("Causes", problem.cause.value).format(
            found=isolated(found), low=problem.low, high=problem.high
        )
    return f"{where}: {text}"
