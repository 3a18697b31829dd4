"""The reader's test: does a reason help someone who knows only the rules to tell the better of two moves?

    python -m tests.benchmarks.ideas --export QUESTIONS KEY
    python -m tests.benchmarks.readers KEY/key.json ANSWERS_1 ANSWERS_2 ANSWERS_3 ANSWERS_4 ANSWERS_5

Five files ask the same 40 questions, drawn from the poor turns that got an idea. Each is for a reader of its own, who
gets the rules, all that the mover could see, and the two moves in random order. Answers are lines such as "7 B".

1. There is no remark.
2. The remark is the coach's sentence. Only its facts tell which move it is about.
3. The remark is the weightiest true thing that the same detectors and wording can say for the worse move.
4. The remark is the coach's sentence, and is said to be about the better move, as it is in the window.
5. The remark is the very same sentence, but is said to be about the worse move, of which it is false.

The third is the control of the second, and the fifth that of the fourth. No reader is told that a remark may mislead.
A remark loses the words that name either move: the cities of its delivery, its lane, or whatever else it chooses.
"""

import json
import re
import sys
from math import inf
from pathlib import Path
from random import Random

from ai.coach.facts import Source
from ai.coach.ideas import Amount, Argument, Claim, Comparison, Quantity
from ai.coach.reasons.comparing import arguments, explained_by
from ai.coach.reasons.pair import LinePair, Shares
from desktop.wording.ideas import reason
from engine.actions import Deliver, Keep, Step
from tests.benchmarks.grades import share
from tests.support.examples import ROOT
from tests.support.position_text import MARKERS, map_text, move_text, position_text

QUESTIONS, VERSIONS = 40, 5
TASK = """# Which move is better?

Below are the rules of a board game, its maps, and {count} positions. In each, one of two moves is clearly better for
the player to move, who is called "you". Decide by reading and thinking alone. Answer with one line for each position,
such as `7 B`, and never leave one out.
"""
REMARKS = """
Each position comes with a remark in favour of one of the two moves. Words that would simply name a move are blanked:
[its destination] is the destination of the move that the remark favours, and so on. Hold each remark against the
position and both moves, and answer with the move that you yourself then think is better.
"""


def control(found):
    """Takes the `LinePair` of a verdict, and returns the best case for its worse move, or None."""
    hand, markers, *others = found.shares
    shares = Shares(-hand, tuple(-each for each in markers), *(-each for each in others))
    pair = LinePair(found.worse, found.better, [inf for _ in Source], shares)
    pair.gap = found.gap  # The remark promises as much in the end as the coach's does.
    if why := next(filter(None, (explained_by(pair, each, contrasted=True) for each in arguments(pair))), None):
        return why
    if not (sent := pair.ours[0].delivery):
        return None
    steps = Amount(Quantity.STEPS, len(pair.ours[0].spaces))
    told = Argument(Claim.SPENDS, 0, city=sent.destination, count=sum(sent.cards), amount=steps)
    return Comparison(pair.better, pair.worse, told, about_equal=False, contrasted=False)


def blanked(why, names):
    """Returns the coach's sentence with roles in place of the names by which the two moves differ."""
    own, other = (_names_in(line.turns[0], names) for line in (why.better, why.worse))
    blanks = {name: f"[the other move's {role}]" for role, name in other.items() if own.get(role) != name}
    blanks |= {name: f"[its {role}]" for role, name in own.items() if other.get(role) != name}
    words = re.sub(r"[Tt]he (?:upper|lower) (\w+) lane", r"[its \1 lane]", reason(why, names))
    if why.temptation and why.temptation.city is not None:
        words = re.sub(rf"^{re.escape(names.city(why.temptation.city))}\b", "[The other move]", words)
    for name, blank in blanks.items():
        words = re.sub(rf"\b{re.escape(name)}\b", blank, words, flags=re.IGNORECASE)
    return words


def _names_in(turn, names):
    """Returns the words that name a move, by their roles."""
    board = turn.before.board
    match turn.actions[0]:
        case Deliver():
            return {"origin": names.city(turn.delivery.origin), "destination": names.city(turn.delivery.destination)}
        case Keep(mission=mission):
            return {"mission": names.mission(board.mission_index[mission])}
        case Step(kind=kind):
            return {"marker": f"the {MARKERS[kind]}"}
        case action if getattr(action, "city", None) in board.city_index:
            return {"city": names.city(board.city_index[action.city])}
    return {}


def export(turns, folder, key_folder):
    """Writes the five files and the key. Each turn is its game's names, the coach's comparison and the control."""
    rng = Random(0)
    chosen = rng.sample([each for each in turns if each[2]], QUESTIONS)
    better = rng.sample("AB" * (QUESTIONS // 2), QUESTIONS)
    maps = dict.fromkeys(map_text(why.better.start, names) for names, why, _ in chosen)
    rules = re.sub(r"!\[.*?\]\(.*?\)", "", (ROOT / "docs" / "guide" / "rules.md").read_text(encoding="utf-8"))
    titles = {text: f"Map {number}" for number, text in enumerate(maps, 1)}
    for each in (folder, key_folder):
        each.mkdir(parents=True, exist_ok=True)
    for version in range(1, VERSIONS + 1):
        parts = [TASK.format(count=QUESTIONS) + REMARKS * (version > 1), rules]
        parts += [f"# {title}\n\n{text}" for text, title in titles.items()]
        for number, ((names, why, against), letter) in enumerate(zip(chosen, better, strict=True), 1):
            view, moves = why.better.start, [move_text(line.turns[0], names) for line in (why.better, why.worse)]
            first, second = moves if letter == "A" else moves[::-1]
            parts.append(f"# Position {number}, on {titles[map_text(view, names)]}\n\n{position_text(view, names)}")
            parts.append(f"- Move A: {first}\n- Move B: {second}")
            about = {4: f" in favour of move {letter}", 5: f" in favour of move {'AB'.replace(letter, '')}"}
            remark = blanked(against if version == 3 else why, names)
            parts += [f"Remark{about.get(version, '')}: {remark}"] * (version > 1)
        (folder / f"questions-{version}.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8")
    key = [
        {"better": letter, "reason": reason(why, names), "control": reason(against, names)}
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
    alone, unnamed, countered, named, misnamed = right
    share("picks the better move without a remark", alone)
    for kind, told, misled in (("tied by its facts", unnamed, countered), ("said of a move", named, misnamed)):
        share(f"follows the coach's sentence, {kind}", told)
        share("follows its control to the worse move", [not each for each in misled])
        pairs = list(zip(alone, told, strict=True))
        print(f"the sentence turns {pairs.count((False, True))} answers right, and {pairs.count((True, False))} wrong")


if __name__ == "__main__":
    if len(sys.argv) != VERSIONS + 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
