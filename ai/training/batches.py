"""Plays a batch of self-play games. Its seed decides its editions, table rules, numbers of players and deals."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.compiled import Breadth, Chooser, CoreState, SelfPlay, load_whole
from ai.core.layout import POINT
from ai.core.selfplay import EXAMPLE_NUMBERS, EXAMPLE_ROWS, EXAMPLES_A_DECISION, MOST_DECISIONS
from ai.search.edition_scales import fingerprint
from ai.search.network import new_chooser
from ai.search.weights import Weights
from engine import load_edition
from engine.board import Board
from engine.generate import generate_edition
from engine.setup import set_up, shuffle
from engine.table_rules import BY_THE_SUMMARY, STANDARD, TableRule, TableRules

GAMES = 64
_GENERATED_GAMES = 12
"""So many of a batch's games are played on an edition that is generated for it."""
_SERIES, _SPECIALIST_SERIES = 4, 8
"""So many games in a row are played on one of the named editions, with the same rules."""
_CITY_COUNTS = {(9, 16): 30, (17, 45): 58, (46, 110): 11, (111, 300): 1}
"""So many generated editions in a hundred have a number of cities in each range."""
_STANDARD_SHARE, _STANDARD_OR_SUMMARY_SHARE = 0.85, 0.93
_BREADTH = Breadth(walks=4, endings=2, deliveries=7, alike=1, moves=3)
_SPECIALIST_BREADTH = Breadth(walks=8, endings=1, deliveries=14, alike=1, moves=12)
"""Weighing what so many moves take from the rival makes the games two points stronger, and teaches blocking."""
_SPECIALIST_BREADTH_OF_MANY = Breadth(walks=8, endings=1, deliveries=10, alike=1, moves=4)
_SEATS = (2,) * 11 + (3, 4, 4, 5)
_WITHOUT_OWN_ROWS = 0.08
"""This share of the games does without own rows, so that the shared ones serve a changed copy of an edition."""
_LAMBDA = 0.65
"""This is the λ of TD(λ), from one decision of a seat to its next. Both 0.4 and 0.85 learn more slowly."""
_MOST_EXAMPLES = 200 * GAMES
_FIRST_DEAL = 10**15
"""It is far from any deal of a match."""
_FIRST_EDITION = 10**9


class Batch(NamedTuple):
    rows: NDArray[np.int16]
    numbers: NDArray[np.float32]
    scores: list[float]
    """The mean scores of the two-player games on the first edition, by the standard rules."""


def play_batch(weights: Weights, editions: tuple[str, ...], seed: int) -> Batch:
    if weights.is_specialist:
        return play_specialist_batch(weights, [named_board(name) for name in editions], seed)
    rng = Random(f"lesson {seed}")  # Another text would give every seed other games.
    (cities,) = rng.choices([rng.randint(*bounds) for bounds in _CITY_COUNTS], list(_CITY_COUNTS.values()))
    generated = generate_edition(_FIRST_EDITION + seed, cities).board.under(_rules(rng))
    series = [(new_chooser(generated, 0), _GENERATED_GAMES, False)]
    for _ in range((GAMES - _GENERATED_GAMES) // _SERIES):
        name, rules = rng.choice(editions), _rules(rng)
        own_rows = weights.own_rows(named_fingerprint(name)) if rng.random() >= _WITHOUT_OWN_ROWS else 0
        chooser = _chooser(named_board(name), rules, own_rows)
        series.append((chooser, _SERIES, name == editions[0] and rules == STANDARD))
    return _play(weights, series, rng)


def play_specialist_batch(weights: Weights, boards: Sequence[Board], seed: int) -> Batch:
    rng, series = Random(f"specialist {seed}"), []
    for number in range(GAMES // _SPECIALIST_SERIES):
        board, rules = boards[(seed + number) % len(boards)], _rules(rng)
        chooser = _chooser(board, rules, weights.own_rows(fingerprint(board)))
        series.append((chooser, _SPECIALIST_SERIES, board is boards[0] and rules == STANDARD))
    return _play(weights, series, rng)


def _play(weights: Weights, series: Sequence[tuple[Chooser, int, bool]], rng: Random) -> Batch:
    """Plays so many games with each chooser, and reports the scores of those that are marked."""
    for_two, for_many = (_SPECIALIST_BREADTH, _SPECIALIST_BREADTH_OF_MANY) if weights.is_specialist else (_BREADTH,) * 2
    rows, numbers = _scratch()
    count, scores = 0, []
    for chooser, games, reported in series:
        chooser.evaluator.use(weights)
        tables = chooser.evaluator.tables
        state = CoreState(tables)
        play = SelfPlay(chooser, _LAMBDA, rng.getrandbits(31), rows[count:].ravel(), numbers[count:].ravel())
        for _ in range(games):
            if count + play.count > _MOST_EXAMPLES:
                break
            seats, before = rng.choice(_SEATS), play.score
            load_whole(state, set_up(tables.board, seats, shuffle(tables.board, _FIRST_DEAL + rng.getrandbits(40))), 0)
            play.play(state, for_two if seats == 2 else for_many)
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
    if draw < _STANDARD_SHARE:
        return STANDARD
    if draw < _STANDARD_OR_SUMMARY_SHARE:
        return BY_THE_SUMMARY
    return frozenset(rule for rule in TableRule if rng.random() < 0.5)


@lru_cache(maxsize=32)
def _chooser(board: Board, rules: TableRules, own_rows: int) -> Chooser:
    return new_chooser(board.under(rules), own_rows)


@lru_cache
def named_board(name: str) -> Board:
    return load_edition(name).board


@lru_cache
def named_fingerprint(name: str) -> str:
    return fingerprint(named_board(name))
