"""Comparisons and graded turns that are made without the search, so that no new network changes them.

`fixtures/reasons.jsonl` has a position from a weak player's game for each claim, with the two lines that a search
expected there and what it made of them. Where `chosen` is false, the claim holds but is not the reason.
A row with a `variant` shows another form of its claim.
"""

import json
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ai.coach.facts import TurnReview, Verdict
from ai.coach.hints import hints
from ai.coach.ideas import Comparison
from ai.coach.question import question_at
from ai.coach.reasons.comparing import arguments, explained_by
from ai.coach.reasons.pair import LinePair, Shares
from engine import Game, Player, load_edition, parse_action
from engine.lookahead.line import LineRecorder
from tests.support.coaching import CASES, SMALL, new_game

PLAYERS = "Ann", "Bo Li", "Cy", "Dee", "Ed"


class Example(NamedTuple):
    game: Game
    pair: LinePair
    why: Comparison
    chosen: bool


def actions_in(text):
    return [parse_action(each) for each in text.split(", ") if each]


def line_of(view, text):
    recorder = LineRecorder(view)
    recorder.play_planned(actions_in(text))
    return recorder.line


@cache
def example_of(claim, variant=None):
    rows = map(json.loads, (CASES.parent / "reasons.jsonl").read_text().splitlines())
    row = next(row for row in rows if (row["claim"], row.get("variant")) == (claim.name, variant))
    players = [Player(name=name, control="human") for name in PLAYERS[: row["seats"]]]
    game = Game.new(load_edition(row["edition"]), players, row["deal"])
    for action in actions_in(row["before"]):
        game.play(action)
    view = game.view(game.to_move)
    pair = LinePair(line_of(view, row["better"]), line_of(view, row["worse"]), row["gaps"], Shares(*row["shares"]))
    why = next(
        filter(None, (explained_by(pair, one, contrasted=True) for one in arguments(pair) if one.claim is claim))
    )
    return Example(game, pair, why, row["chosen"])


@cache
def any_hint():
    return hints(question_at(new_game(2)), SMALL)[0]


def made_turn(index, seat, lost, why, margin=0.0):
    """Returns the review of a turn that loses so many points. Without a reason it is forced."""
    best = replace(any_hint(), lead=0.0, worth=0.0)
    verdict = Verdict(replace(best, lead=-lost, worth=-lost), best, why=why, margin=margin)
    return TurnReview(index, seat, best.actions, ((index, verdict),), (0.5, 0.5), forced=why is None)
