"""A batch is a batch of self-play games. Its seed decides its editions, table rules, numbers of players and deals."""

from __future__ import annotations

from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.compiled import Breadth, Chooser, CoreState, Evaluator, Scales, SelfPlay, Tables, load_whole
from ai.core.layout import POINT
from ai.core.selfplay import EXAMPLE_NUMBERS, EXAMPLE_ROWS, EXAMPLES_A_DECISION, MOST_DECISIONS
from ai.search.edition_scales import edition_scales, fingerprint
from ai.search.weights import Weights
from engine import load_edition
from engine.board import Board
from engine.generate import generate_edition
from engine.setup import set_up, shuffle
from engine.table_rules import BY_THE_SUMMARY, STANDARD, TableRule, TableRules

GAMES = 64
_GENERATED_GAMES = 12
"""Of a batch. They are played on one edition, made for it."""
_SITTING = 4
"""Games in a row on one of the named editions, with the same rules."""
_SEATS = (2,) * 11 + (3, 4, 4, 5)
_WITHOUT_OWN_ROWS = 0.08
"""So that the shared rows also serve a map that was made from a bundled one."""
_TRACE = 0.65
"""The λ of TD(λ), from one decision of a seat to its next. Both 0.4 and 0.85 learn more slowly."""
_MOST_EXAMPLES = 200 * GAMES
_FIRST_DEAL = 10**15
"""Far from any deal of a match."""
_FIRST_EDITION = 10**9


class Batch(NamedTuple):
    rows: NDArray[np.int16]
    numbers: NDArray[np.float32]
    scores: list[float]
    """The mean scores of the two-player games on the first edition, by the standard rules."""


def play_batch(weights: Weights, editions: tuple[str, ...], seed: int) -> Batch:
    rng = Random(f"lesson {seed}")
    cities = rng.choices(
        (rng.randint(9, 16), rng.randint(17, 45), rng.randint(46, 110), rng.randint(111, 300)), (30, 58, 11, 1)
    )
    generated = generate_edition(_FIRST_EDITION + seed, cities[0]).board.under(_rules(rng))
    sittings = [(_new_chooser(generated, 0), _GENERATED_GAMES, False)]
    for _ in range((GAMES - _GENERATED_GAMES) // _SITTING):
        name, rules = rng.choice(editions), _rules(rng)
        own_rows = weights.own_rows(named_fingerprint(name)) if rng.random() >= _WITHOUT_OWN_ROWS else 0
        chooser = _named_chooser(name, rules, own_rows)
        sittings.append((chooser, _SITTING, name == editions[0] and rules == STANDARD))

    rows, numbers = _scratch()
    breadth, count, scores = Breadth(walks=4, endings=2, deliveries=7, alike=1, moves=3), 0, []
    for chooser, games, reported in sittings:
        chooser.evaluator.use(weights)
        tables = chooser.evaluator.tables
        state = CoreState(tables)
        play = SelfPlay(chooser, breadth, _TRACE, rng.getrandbits(31), rows[count:].ravel(), numbers[count:].ravel())
        for _ in range(games):
            if count + play.count > _MOST_EXAMPLES:
                break
            seats, before = rng.choice(_SEATS), play.score
            load_whole(state, set_up(tables.board, seats, shuffle(tables.board, _FIRST_DEAL + rng.getrandbits(40))), 0)
            play.play(state)
            if reported and seats == 2:
                scores.append((play.score - before) / POINT / seats)
        count += play.count
    return Batch(rows[:count].copy(), numbers[:count].copy(), scores)


@cache
def _scratch() -> tuple[NDArray[np.int16], NDArray[np.float32]]:
    room = _MOST_EXAMPLES + EXAMPLES_A_DECISION * MOST_DECISIONS
    return np.zeros((room, EXAMPLE_ROWS), np.int16), np.zeros((room, EXAMPLE_NUMBERS), np.float32)


def _rules(rng: Random) -> TableRules:
    draw = rng.random()
    if draw < 0.85:
        return STANDARD
    return BY_THE_SUMMARY if draw < 0.93 else frozenset(rule for rule in TableRule if rng.random() < 0.5)


@lru_cache(maxsize=32)
def _named_chooser(name: str, rules: TableRules, own_rows: int) -> Chooser:
    return _new_chooser(named_board(name).under(rules), own_rows)


@lru_cache
def named_board(name: str) -> Board:
    return load_edition(name).board


@lru_cache
def named_fingerprint(name: str) -> str:
    return fingerprint(named_board(name))


def _new_chooser(board: Board, own_rows: int) -> Chooser:
    return Chooser(Evaluator(Tables(board), Scales(edition_scales(board), own_rows)))
