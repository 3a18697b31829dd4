"""Takes a reason apart into its opening, its facts and its ending, and hands each to the rule that checks it."""

import re

from engine.pieces import GOODS, KINDS, LANES
from tests.support.claims import contrast
from tests.support.claims.replay import Played
from tests.support.claims.rules import TALLIES

NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "none": 0, "no": 0}
NOUNS = "points?|steps?|bonus steps?|cards?|transport cards?|city cards?|missions?|posts?"
ONE = rf"(?:\d+|a|no) (?:{NOUNS})"
WHEN = {"next turn": 1, "two turns from now": 2, "in your first turn": 1, "in your second turn": 2}
MARKERS = "lorry", "train", "ship"
ADVICE = r"[A-Z][a-z', ]+[.:] "
"""General advice claims nothing."""


def check_sentence(rules, view, sentence, better, worse, gap, names):
    """Raises `AssertionError` unless all is true. Each line is a list of a seat with its turn's actions."""
    assert len(sentence.split()) <= 30 and not re.search(r"\d[.,]\d", sentence) and sentence.endswith("."), sentence
    known = _names(view.board, names)
    groups, lines = _groups(known), (Played(view, better), Played(view, worse))

    def read(rules, text, before="", after="", **given):
        """Checks a part of the text by the first rule that fits, and returns the rest. None means that none fits."""
        for pattern, function in rules:
            if match := re.fullmatch(f"{before}(?i:{pattern.format(**groups)}){after}", text):
                said = {name: words for name, words in match.groupdict().items() if words is not None}
                rest = said.pop("unread", "")
                function(*lines, view.mover, **{name: _read(name, said[name], known) for name in said}, **given)
                return rest
        return None

    text = sentence.removesuffix(".")
    text = read(contrast.ending.rules, text, before=r"(?P<unread>.+)\. ", gap=gap) or text
    text = read(contrast.opening.rules, text, after="(?P<unread>.+)") or text
    text = read(contrast.warning.rules, text, after=r"\. (?P<unread>.+)") or text
    assert read([*rules, *contrast.rule.rules], text, before=f"(?:{ADVICE})?") is not None, f"no rule reads {text!r}"


def _names(board, names):
    known = {
        "city": [names.city(city) for city in range(len(board.cities))],
        "mission": [names.mission(mission) for mission in range(len(board.missions))],
        "player": list(names.players),
        "good": [good.word for good in GOODS],
        "kind": [kind.word for kind in KINDS],
        "lane": [lane.word for lane in LANES],
        "marker": MARKERS,
    }
    known["origin"] = known["city"]
    return known


def _groups(known):
    parts = {name: "|".join(map(re.escape, words)) for name, words in known.items()}
    parts |= {"n": r"\d+|one|two|three|four", "other": r"\d+", "when": "|".join(WHEN)}
    parts |= {"amount": rf"{ONE}(?: instead of (?:\d+|none))?", "prize": rf"{ONE}(?: and {ONE})?", "cards": ONE}
    parts |= {"steps": parts["amount"], "rest": parts["prize"], "things": "|".join(TALLIES.values())}
    return {name: f"(?P<{name}>{words})" for name, words in parts.items()}


class Figure:
    def __init__(self, text):
        own, noun, other = re.fullmatch(r"(\S+) (.+?)s?(?: instead of (\S+))?", text).groups()
        self.own, self.noun, self.other = _number(own), noun, other and _number(other)

    def fits(self, own, other):
        return self.own == own > other and self.other in (None, other)

    def must_be(self, noun, own, other=None):
        """Checks the figures. If the other move's is given, it must be the smaller, whether it is told or not."""
        assert (self.noun, self.own) == (noun, own) and self.other in (None, other)
        assert other is None or own > other


def _number(text):
    return int(text) if text.isdigit() else NUMBERS[text.lower()]


def _read(name, text, known):
    if name in known:
        return known[name].index(text)
    if name in ("amount", "cards", "steps"):
        return Figure(text)
    if name in ("prize", "rest"):
        return [Figure(each) for each in text.split(" and ")]
    if name == "things":
        return text
    return WHEN[text] if name == "when" else _number(text) if name in ("n", "other") else True
