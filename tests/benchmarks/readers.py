"""The reader's test: does a reason help someone who knows only the rules to tell the better of two moves?

    python -m tests.benchmarks.ideas --export QUESTIONS KEY
    python -m tests.benchmarks.readers KEY/key.json ANSWERS_1 ANSWERS_2 ANSWERS_3

Three files ask the same 40 questions, drawn from the poor turns that got an idea. Each file is for a reader of its
own. The first has no remark, the second has the coach's sentence, and the third is the control. The last two are
introduced in the same words, which warn that a remark may speak for the worse move. Answers are lines such as "7 B".

A sentence loses every word that could be matched with a move's description alone: the cities and missions that either
move names, the lanes and the markers. What is left is the reason with its figures, and the reader can tell from the
position which move it fits. That is meant, since a reason that fits both moves or neither is no reason. But a reader
who only follows the remark would then score as well as one who is convinced by it. The control tells the two apart:
it is the weightiest true thing that the same detectors and wording can say for the worse move. Where they find
nothing, it gives the worse move's true steps in the same wording. The position comes with all that the mover could
see.
"""

import json
import re
import sys
from dataclasses import replace
from math import inf
from pathlib import Path
from random import Random

from ai.coach.ablation import shares_of
from ai.coach.analysis import analysis_of
from ai.coach.facts import Source
from ai.coach.ideas import Amount, Argument, Claim, Comparison, Quantity
from ai.coach.reasons.comparing import arguments, shown_lines
from ai.coach.reasons.pair import LinePair
from ai.coach.why import line_pair
from ai.search.effort import FULL
from desktop.wording.ideas import reason
from engine.pieces import BLANK
from tests.benchmarks.grades import share
from tests.support.examples import ROOT
from tests.support.position_text import map_text, move_text, position_text

QUESTIONS = 40
TASK = """# Which move is better?

Below are the rules of a board game, its maps, and {count} positions. In each, one of two moves is clearly better for
the player to move, who is called "you". Decide by reading and thinking alone. Answer with one line for each position,
such as `7 B`, and never leave one out.
"""
REMARKS = """
Each position comes with a remark by a commentator, who prefers one of the two moves. The remark's facts are true, but
the commentator may prefer the worse move. Words that would simply name a move are blanked, as in [city 1]. Answer
with the move that you yourself think is better.
"""


def control(question, verdict):
    """Returns the best case for the worse move of a verdict, or None."""
    analysis = analysis_of(question.view, FULL)
    found = line_pair(analysis, (), analysis.value(()), analysis.value(verdict.played.turn))
    shares = shares_of(analysis.search.network, found.theirs[0].after, found.ours[0].after)
    pair = LinePair(found.worse, found.better, [inf for _ in Source], shares)
    for argument in arguments(pair):
        if lines := shown_lines(pair, argument):
            return Comparison(*lines, argument, about_equal=False, contrasted=True)
    move = pair.ours[0]
    if not move.delivery:
        return None
    told = Argument(Claim.SPENDS, 0, city=move.delivery.destination, count=sum(move.delivery.cards))
    told = replace(told, amount=Amount(Quantity.STEPS, len(move.spaces)))
    return Comparison(pair.better, pair.worse, told, about_equal=False, contrasted=False)


class BlankedNames:
    """Hides the cities and the missions that either of two moves names."""

    def __init__(self, names, why):
        self._names, self.players, self._seen = names, names.players, []
        self._texts = [move_text(line.turns[0], names) for line in (why.better, why.worse)]

    def city(self, city):
        return self._blanked("city", "blank" if city == BLANK else self._names.city(city))

    def mission(self, mission):
        return self._blanked("mission", self._names.mission(mission))

    def _blanked(self, what, name):
        if not any(name in text for text in self._texts):
            return name
        self._seen += [name] * (name not in self._seen)
        return f"[{what} {self._seen.index(name) + 1}]"


def blanked(why, names):
    sentence = reason(why, BlankedNames(names, why))
    sentence = re.sub(r"The (upper|lower) \w+ lane", "[One lane]", sentence)
    return re.sub(r"the (lorry|train|ship)\b", "[one marker]", sentence)


def export(turns, folder, key_folder):
    """Writes the three files and the key. Each turn is its game's names, the coach's comparison and the control."""
    rng = Random(0)
    chosen = rng.sample([each for each in turns if each[2]], QUESTIONS)
    better = rng.sample("AB" * (QUESTIONS // 2), QUESTIONS)
    maps = dict.fromkeys(map_text(why.better.start, names) for names, why, _ in chosen)
    rules = re.sub(r"!\[.*?\]\(.*?\)", "", (ROOT / "docs" / "guide" / "rules.md").read_text(encoding="utf-8"))
    titles = {text: f"Map {number}" for number, text in enumerate(maps, 1)}
    for each in (folder, key_folder):
        each.mkdir(parents=True, exist_ok=True)
    for version in (1, 2, 3):
        parts = [TASK.format(count=QUESTIONS) + REMARKS * (version > 1), rules]
        parts += [f"# {title}\n\n{text}" for text, title in titles.items()]
        for number, ((names, why, against), letter) in enumerate(zip(chosen, better, strict=True), 1):
            view, moves = why.better.start, [move_text(line.turns[0], names) for line in (why.better, why.worse)]
            first, second = moves if letter == "A" else moves[::-1]
            parts.append(f"# Position {number}, on {titles[map_text(view, names)]}\n\n{position_text(view, names)}")
            parts.append(f"- Move A: {first}\n- Move B: {second}")
            parts += [f"Remark: {blanked(why if version == 2 else against, names)}"] * (version > 1)
        (folder / f"questions-{version}.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8")
    key = [
        {
            "better": letter,
            "reason": reason(why, names),
            "control": reason(against, names),
            "control_differs": against.contrasted,
        }
        for (names, why, against), letter in zip(chosen, better, strict=True)
    ]
    (key_folder / "key.json").write_text(json.dumps(key, indent=1), encoding="utf-8")


def main(key_file, *answer_files):
    key = json.loads(Path(key_file).read_text(encoding="utf-8"))
    right = []
    for file in answer_files:
        answers = dict(re.findall(r"^\W*(\d+)\W+([AB])\b", Path(file).read_text(encoding="utf-8"), re.MULTILINE))
        if missing := [number for number in range(1, len(key) + 1) if str(number) not in answers]:
            sys.exit(f"{file} has no answer to {missing}")
        right.append([answers[str(number)] == each["better"] for number, each in enumerate(key, 1)])
    alone, told, misled = right
    without = share("picks the better move without a remark", alone)
    with_reason = share("picks it with the coach's sentence", told)
    persuaded = share("picks the worse move when the control praises that", [not each for each in misled])
    print(f"the sentence adds {with_reason - without:+.0%} to its move, and the control {persuaded - 1 + without:+.0%}")
    pairs = list(zip(alone, told, strict=True))
    print(f"the sentence turns {pairs.count((False, True))} answers right, and {pairs.count((True, False))} wrong")


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    main(*sys.argv[1:])
