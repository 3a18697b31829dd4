"""Games of the network against itself, played side by side so that it is asked about many positions at once."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from ai.lookahead.turns import Perspective, towards
from ai.value.choices import choices
from ai.value.judge import GLANCE, Judge, Option
from ai.value.network import OUTPUT_UNITS, Floats, Network
from engine import load_edition
from engine.board import Board
from engine.generate import generate_edition
from engine.position import LANE, STEP, TURN
from engine.setup import set_up, shuffle
from engine.state import State

GAMES_AT_ONCE = 16
_SEATS = (2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5)
_SIZES = (9, 12, 16, 20, 22, 24, 26, 30, 36, 50, 80)
_BUNDLED_SHARE = 0.6
_LAMBDA = 0.6
"""Over one turn of each player."""
_EXPLORING = 0.15
_BLINDFOLDED = 0.2
"""The share of positions learnt with the missions unknown, as they are when an opponent is judged."""
FIRST_SEED = 1 << 40
"""Deals and generated editions are numbered from here, far from those of any match."""


class Lesson(NamedTuple):
    inputs: Floats
    targets: Floats
    mean_score: float
    """In units."""
    label: str


@dataclass
class _Moment:
    """A position between turns, and the turn that led to it."""

    state: State
    mover: int = -1
    regret: float = 0.0
    """What the mover gave up to explore."""
    chosen: tuple[Floats, float] | None = None
    """The inputs and the score of the option that it chose."""


@dataclass
class _Table:
    state: State
    moments: list[_Moment] = field(default_factory=list)
    playing: _Moment | None = None

    @property
    def stand(self) -> Perspective:
        return Perspective(self.state, self.state.mover, self.state.missions[self.state.mover])

    def follow(self, option: Option | None) -> None:
        """Take the option's lanes and steps, up to the next card that is turned up."""
        state = self.state
        while option and (state.phase is LANE or state.phase is STEP):
            state.apply(towards(state, option.walks) or state.legal_actions()[0])
        if not state.mid_turn:
            moment = self.playing or _Moment(state)
            moment.state, self.playing = state.copy(), None
            self.moments.append(moment)


@cache
def _bundled(name: str) -> Board:
    return load_edition(name).board


def play_lesson(network: Network, editions: tuple[str, ...], seed: int) -> Lesson:
    rng = Random(FIRST_SEED + seed)
    if rng.random() < _BUNDLED_SHARE:
        label = rng.choice(editions)
        board = _bundled(label)
    else:
        label, board = "generated", generate_edition(FIRST_SEED + seed, rng.choice(_SIZES)).board
    seats = rng.choice(_SEATS)
    judge = Judge(network, board)
    count = GAMES_AT_ONCE * 2 // seats
    tables = [_Table(set_up(board, seats, shuffle(board, FIRST_SEED + rng.getrandbits(40)))) for _ in range(count)]
    while playing := [table for table in tables if not table.state.over]:
        asked = [table for table in playing if table.state.phase is not TURN]
        if asked:
            _answer(judge, asked, rng)
        else:
            _open_turns(judge, playing, rng)

    samples = [_samples(judge, table.moments, seat, rng) for table in tables for seat in range(seats)]
    scores = [table.state.score(seat).total for table in tables for seat in range(seats)]
    inputs, targets = (np.concatenate(part) for part in zip(*samples, strict=True))
    return Lesson(inputs, targets, float(np.mean(scores)) / judge.survey.unit, f"{label}, {seats} players")


def _open_turns(judge: Judge, tables: list[_Table], rng: Random) -> None:
    for table, options in zip(tables, judge.options([table.stand for table in tables], GLANCE, keep=16), strict=True):
        option = rng.choice(options) if rng.random() < _EXPLORING else options[0]
        chosen = judge.rows.inputs[option.row].copy(), float(judge.rows.scores[option.row])
        state = table.state
        unfinished = state.turns_left(state.mover) > 1
        table.playing = _Moment(state, state.mover, options[0].total - option.total, chosen if unfinished else None)
        state.apply(option.first or state.legal_actions()[0])
        table.follow(option)


def _answer(judge: Judge, tables: list[_Table], rng: Random) -> None:
    for table, answers in zip(tables, choices(judge, [table.stand for table in tables], GLANCE), strict=True):
        choice = rng.choice(answers) if rng.random() < _EXPLORING else answers[0]
        table.playing = table.playing or _Moment(table.state, table.state.mover)
        table.playing.regret += answers[0].total - choice.total
        table.state.apply(choice.action)
        table.follow(choice.rest)


def _samples(judge: Judge, moments: list[_Moment], seat: int, rng: Random) -> tuple[Floats, Floats]:
    """One seat's positions, each with its TD(λ) return. What exploring cost is given back, so it teaches no caution."""
    seats = moments[0].state.seats
    share = 1.5 / seats
    kept = [moment for moment in moments[:-1] if moment.mover == seat or rng.random() < share]
    kept = [moment for moment in kept if moment.state.turns_left(seat) or moment.mover == seat]
    blind = [number for number in range(len(kept)) if rng.random() < _BLINDFOLDED]
    stands = [Perspective(moment.state, seat, moment.state.missions[seat]) for moment in kept]
    totals = judge.totals(stands + [stands[number]._replace(missions=()) for number in blind])
    rows = judge.rows

    returns = [0.0] * len(kept)
    ahead = float(moments[-1].state.score(seat).total)
    ahead += moments[-1].regret if moments[-1].mover == seat else 0.0
    for number in reversed(range(len(kept))):
        returns[number] = ahead
        if kept[number].mover == seat and rows.left[number]:
            ahead += (1 - _LAMBDA) * (totals[number] - ahead)
        ahead += kept[number].regret if kept[number].mover == seat else 0.0

    # A mover's own moment is learnt as the option that it chose, which is how the network will be asked about it.
    inputs, scores = rows.inputs, rows.scores
    for number, moment in enumerate(kept):
        if moment.mover == seat and moment.chosen and rng.random() < 0.6:
            inputs[number], scores[number] = moment.chosen
    to_come = np.array(returns + [returns[number] for number in blind]) - scores
    learnt = rows.left > 0
    return inputs[learnt], (to_come[learnt] / judge.survey.unit / OUTPUT_UNITS).astype(np.float32)
