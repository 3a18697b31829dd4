"""Reads one of the coach's English sentences back, and checks each claim in it by playing both lines in the engine.

It shares no code with the coach, and never sees its facts: only the words, the position and the lines' actions. A
sentence that it can't read to the last word fails. Every rule also checks that its claim does not hold for the other
move, or holds less.
"""

from tests.support.claims import cities, later_turns, missions, rivals, tracks
from tests.support.claims.reading import check_sentence

RULES = [each for module in (cities, later_turns, missions, rivals, tracks) for each in module.rule.rules]


def check_reason(why, sentence, names):
    """Checks the words for a comparison, of which it takes only the position, the actions and the search's gap."""
    lines = ([(turn.seat, turn.actions) for turn in line.turns] for line in (why.better, why.worse))
    check_sentence(RULES, why.better.start, sentence, *lines, why.gap, names)
