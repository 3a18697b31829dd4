"""How many poor turns does the coach explain by an idea, are its sentences true, and how soon do its hints come?

    python -m tests.benchmarks.ideas [--turns 200] [--keep build/ideas] [--export QUESTIONS KEY]

It judges random turns and choices of weak players, on both second editions with two to five players, until it has
enough that are graded inaccuracy or worse. It also asks for a hint at each, and times that in processor seconds.
Every sentence is read back by `tests/support/claims/`. With --keep, a run that was stopped goes on from its last
whole game, so empty that folder when the coach changes. --export writes the reader's test, which `readers.py`
describes and scores.
"""

import argparse
import os
import pickle
import sys
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from statistics import quantiles
from time import process_time
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from ai import make_bot
from ai.coach.analysis import analysis_of
from ai.coach.hints import hints
from ai.coach.ideas import Idea
from ai.coach.question import question_at
from ai.coach.review import review_turn
from ai.coach.why import line_pair
from ai.search.effort import FULL, QUICK
from desktop.cli.naming import EnglishNames
from desktop.wording.ideas import reason
from engine import Game, Player, load_edition
from tests.benchmarks import readers
from tests.benchmarks.grades import LEVELS, share
from tests.support.claims import check_reason

PLAYERS = "Blue", "Red", "Green", "Yellow", "Purple"
TURNS_OF_A_GAME = 10
LEAST_EXPLAINED, MOST_OF_ONE = 0.85, 0.3
MOST_SECONDS = {"nudge": 0.3, "final hint": 1.5}


def weak_game(deal):
    """Every 24 deals have each number of players, edition and level together once."""
    seats, edition, level = 2 + deal % 4, ("europe-2", "dyorle-2")[deal // 4 % 2], LEVELS[deal % 3]
    players = [Player(name=name, control=level) for name in PLAYERS[:seats]]
    game, bot = Game.new(load_edition(edition), players, deal), make_bot(level)
    while game.to_move is not None:
        game.play(bot.decide(game.view(game.to_move)))
    return game


def judged_turns(deal):
    """Returns for some turns of a game its names, the hints' seconds and reasons, the review and any control."""
    game, found = weak_game(deal), []
    for span in Random(deal).sample(game.turn_spans(), TURNS_OF_A_GAME):
        seconds, whys = [], []
        for effort in (QUICK, FULL):
            began = process_time()
            whys.append(hints(question_at(game, span.start), effort)[0].why)
            seconds.append(process_time() - began)
        turn = review_turn(game, span)
        control = control_of(game, turn) if turn.grade.is_poor else None
        found.append((EnglishNames(game), seconds, whys, turn, control))
    return found


def control_of(game, turn):
    analysis = analysis_of(question_at(game, turn.shown_from).view, FULL)
    return readers.control(line_pair(analysis, (), analysis.value(()), analysis.value(turn.verdict.played.turn)))


class Judged(NamedTuple):
    names: object
    seconds: list
    hinted: list
    turn: object
    control: object


def all_turns(first_deal, folder):
    for deal in count(first_deal):
        file = folder and folder / f"{deal}.pickle"
        found = pickle.loads(file.read_bytes()) if file and file.exists() else judged_turns(deal)
        if file:
            folder.mkdir(parents=True, exist_ok=True)
            file.write_bytes(pickle.dumps(found))
        yield from (Judged(*each) for each in found)


def is_true(why, names):
    sentence = reason(why, names)
    try:
        check_reason(why, sentence, names)
    except (AssertionError, StopIteration):
        print(f"FALSE: {sentence}")
        return False
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=200)
    parser.add_argument("--first-deal", type=int, default=7_295_000_016)
    parser.add_argument("--keep", type=Path, help="a folder for the games that are judged")
    parser.add_argument("--export", nargs=2, type=Path, metavar=("QUESTIONS", "KEY"), help="two folders")
    given = parser.parse_args()
    judged, poor = [], []
    for each in all_turns(given.first_deal, given.keep):
        judged.append(each)
        if each.turn.grade.is_poor:
            poor.append(each)
            print(f"{each.turn.lost_points:5.1f}  {reason(each.turn.why, each.names)}", flush=True)
        if len(poor) == given.turns:
            break

    explained = [each for each in poor if each.turn.why.idea]
    ideas = Counter(each.turn.why.idea.value for each in explained)
    print(f"\n{len(poor)} of {len(judged)} turns were poor. By idea: {dict(ideas.most_common())}")
    with_idea = share("with an idea", [bool(each.turn.why.idea) for each in poor])
    halves = (each.turn.why.idea and each.turn.why.argument.worth >= each.turn.verdict.lost_points / 2 for each in poor)
    share("with an idea that is credited with half of the loss or more", list(map(bool, halves)))
    commonest = Idea(max(ideas, key=ideas.get))
    largest = share("with the commonest idea", [each.turn.why.idea is commonest for each in poor])
    quick, final = zip(*(each.hinted for each in judged if all(each.hinted)), strict=True)
    share("final hints with an idea", [bool(why.idea) for why in final])
    share(
        "nudges with the final hint's idea", [one.idea is other.idea for one, other in zip(quick, final, strict=True)]
    )
    pointing = [(one, other) for one, other in zip(quick, final, strict=True) if one.idea]
    share("the same, of those that point to an idea", [one.idea is other.idea for one, other in pointing])
    said = [(why, each.names) for each in judged for why in (each.turn.why, each.hinted[1]) if why and why.idea]
    true = share("sentences of verdicts and hints that hold in the engine", [is_true(*each) for each in said])
    late = False
    for (name, most), seconds in zip(
        MOST_SECONDS.items(), zip(*(each.seconds for each in judged), strict=True), strict=True
    ):
        cuts = quantiles(seconds, n=20)
        print(f"{name}: median {cuts[9]:.2f} s, p95 {cuts[18]:.2f} s")
        late |= cuts[18] > most
    if given.export:
        readers.export([(each.names, each.turn.why, each.control) for each in explained], *given.export)
    return late or with_idea < LEAST_EXPLAINED or largest > MOST_OF_ONE or true < 1


if __name__ == "__main__":
    sys.exit(main())
