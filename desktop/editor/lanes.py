"""A track's lane as one line of text, such as `road 0 city / 1 2 3`."""

import re
from itertools import islice, zip_longest

from desktop.editor.edits import EntryError, Json
from desktop.editor.vocabulary import Vocabulary
from desktop.editor.wording import misfit_text, space_words
from engine.formats.checks import Node, check_edition
from engine.formats.edition import POSITIONS
from engine.formats.fields import unquoted
from engine.formats.problems import BadDataError, Cause, Problem
from engine.pieces import LANES, Lane

_EMPTY_SPACES = ("-", "–", "—", ".", "_")
_Sections = list[list[object]]


def lane_text(_: Vocabulary, track: Json, lane: Lane) -> str:
    words = space_words()
    return " / ".join(" ".join(words.get(one, str(one)) for one in part[lane.word]) for part in track["sections"])


def set_lane(words: Vocabulary, track: Json, text: str, lane: Lane) -> None:
    """Sets a lane. Where both are equally long, the crossings need to be written in only one of them.

    While the other lane is blank, it follows the shape of one that is typed. The second to be filled in must fit the
    first. After that either may change alone, or a section could never grow.
    """
    other = Lane(1 - lane)
    new = _read(words, text)
    old, beside = ([part[one.word] for part in track["sections"] if part[one.word]] for one in (lane, other))
    if words.typed and _is_blank(beside):
        beside = [[0] * len(part) for part in new]
    elif len(new) == 1:
        new = _cut_like(new[0], beside)
    elif len(beside) == 1:
        beside = _cut_like(beside[0], new)
    pairs = zip_longest(new, beside, fillvalue=())
    track["sections"] = [{lane.word: list(mine), other.word: list(theirs)} for mine, theirs in pairs]
    if beside and _is_blank(old):
        _require_equal_lanes(track)


def _require_equal_lanes(track: Json) -> None:
    """Names the first section that is uneven. A lane without crossings is compared as a whole."""
    lanes = {lane.word: [part[lane.word] for part in track["sections"] if part[lane.word]] for lane in LANES}
    for problem in check_edition(Node({"tracks": [track]})):
        if problem.cause is Cause.UNEQUAL_LANES and min(map(len, lanes.values())) == 1:
            upper, lower = (sum(map(len, parts)) for parts in lanes.values())
            raise BadDataError([Problem(problem.cause, low=lower, high=upper)])
        if problem.cause is Cause.UNEQUAL_LANES:
            raise EntryError(misfit_text(problem))


def _read(words: Vocabulary, text: str) -> _Sections:
    parts = [spaces for part in re.split("[/|]", text) if (spaces := re.findall(r"[^\s,;]+", part))]
    if not POSITIONS[0] <= (length := sum(map(len, parts))) <= POSITIONS[1]:
        raise BadDataError([Problem(Cause.TRACK_LENGTH, (), str(length), *POSITIONS)])
    return [[_space(words, word) for word in part] for part in parts]


def _space(words: Vocabulary, word: str) -> object:
    if word in _EMPTY_SPACES:
        return 0
    number = unquoted(word)
    return words.spaces.meant(word) if isinstance(number, str) else number


def _is_blank(sections: _Sections) -> bool:
    return not any(map(any, sections))


def _cut_like(spaces: list[object], model: _Sections) -> _Sections:
    """Returns the spaces in the model's sections, or as one section if they don't fill those exactly."""
    rest = iter(spaces)
    return [list(islice(rest, len(part))) for part in model] if len(spaces) == sum(map(len, model)) else [spaces]
