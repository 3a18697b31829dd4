"""Plays the network against itself, and turns the games into examples to learn from.

An example is a position as the network is asked to judge it, for one seat. Its targets are that seat's λ-returns for
each source, as in TD(λ) (Sutton, 1988). Going backwards over the seat's decisions:

    return before = value of the best move + λ * (return after - value of the move played)

So what an exploring move gives up is given back, and the network learns what its best play is worth.

An example that does not know the seat's missions takes a second return, over values that do not know them either. The
luck of the missions then reaches it only from the game's end, which makes it much less noisy.
"""

from typing import Any, Final

from ai.core.chooser import Chooser
from ai.core.layout import MOST_ROWS, SOURCES
from ai.core.options import Breadth, Lehmer
from ai.core.rows import Rows
from engine.core.c_types import Few, FewFloats, Floats, Shorts, exposed, floats, ints
from engine.core.moves import WholeMove
from engine.core.state import ASKS_NOTHING, ASKS_TURN, MOST_SEATS, CoreState

# An example's whole numbers: how many rows it has, the seat's turns left, and the rows.
EXAMPLE_ROWS: Final = MOST_ROWS + 2
# Its real numbers, all in units.
TARGETS: Final = 0
SOURCE_SCALES: Final = 4
SEAT_TOTALS: Final = 8
"""The seats' totals are those that the network saw in the game. A seat that is not there has `ABSENT`."""
WINNERS_TOTAL: Final = 13
"""This repeats the total of the seat that went on to win."""
EXAMPLE_NUMBERS: Final = 14
ABSENT: Final = -100_000

MOST_DECISIONS: Final = 400
"""A game with more decisions than this is not learnt from. Only odd editions have such games."""
EXAMPLES_A_DECISION: Final = 3
_EXPLORING_PERCENT: Final = 10
# An exploring move adds noise of up to so many units to each worth. One in four adds the greater.
_NOISE: Final = 4
_GREAT_NOISE: Final = 14
# A decision has three values, each by source: of the move played, of the best move, and of the first with no missions.
_PLAYED: Final = 0
_BEST: Final = SOURCES
_BLIND: Final = 2 * SOURCES
_VALUES: Final = 3 * SOURCES


class SelfPlay:
    count: int
    """The number of examples so far."""
    score: int
    """The sum of the players' final scores, in `POINT`s."""
    _rows: Shorts
    _numbers: Floats
    _breadth: Breadth
    _decisions: int
    _first_example: int

    def __init__(self, chooser: Chooser, decay: float, seed: int, rows: Any, numbers: Any) -> None:
        """`decay` is λ. The examples are written to the flat arrays `rows` and `numbers`."""
        self._chooser, self._evaluator, self._trace_decay = chooser, chooser.evaluator, decay
        self._random = chooser.random = Lehmer(seed)
        self._rows, self._numbers = memoryview(rows), memoryview(numbers)
        self.count = self.score = 0
        self._example_returns = ints(EXAMPLES_A_DECISION * MOST_DECISIONS)
        """Each example of the game takes the return numbered 2 * seat + whether the seat's missions are unknown."""
        self._movers, self._examples_from = ints(MOST_DECISIONS), ints(MOST_DECISIONS + 1)
        self._values = floats(_VALUES * MOST_DECISIONS)
        self._listed, self._after, self._move = Rows(), CoreState(self._evaluator.tables), WholeMove()

    @exposed
    def play(self, state: CoreState, breadth: Breadth) -> None:
        """Plays a game to its end. The arrays need room for `EXAMPLES_A_DECISION * MOST_DECISIONS` more examples."""
        self._first_example, self._decisions, self._breadth = self.count, 0, breadth
        self._evaluator.forget_final_missions()
        while state.asks != ASKS_NOTHING:
            if self._decisions == MOST_DECISIONS:
                self.count = self._first_example
                return
            self._decide(state)
        self._examples_from[self._decisions] = self.count
        self._set_targets(state)

    def _decide(self, state: CoreState) -> None:
        chooser, mover, everyone = self._chooser, state.mover, state.all_seats()
        own = everyone if self._evaluator.tables.open_missions else 1 << mover
        at = _VALUES * self._decisions
        self._movers[self._decisions], self._examples_from[self._decisions] = mover, self.count
        self._decisions += 1
        state.known = own
        chooser.choose(state, self._breadth)
        self._move.copy_from(chooser.best.options[0].move)
        exploring = self._random.below(100) < _EXPLORING_PERCENT
        if exploring:
            self._after.copy_open(state)
            self._after.play(self._move)
            self._note_values(self._after, mover, at + _BEST)
            chooser.noise = self._evaluator.scales.unit * (_NOISE if self._random.below(4) else _GREAT_NOISE)
            chooser.choose(state, self._breadth)
            chooser.noise = 0
            self._move.copy_from(chooser.best.options[0].move)
        state.play(self._move)

        # Of ten examples, five know the mover's missions, three know all as a review does, and two know a rival's.
        rival = (mover + 1 + self._random.below(state.seat_count - 1)) % state.seat_count
        draw = self._random.below(10)
        known = own if draw < 5 else everyone if draw < 8 or own == everyone else 1 << rival
        blind = known >> mover & 1 == 0
        state.known = own if blind or own == everyone else 1 << rival
        self._note_values(state, mover, at + (_PLAYED if blind else _BLIND))
        state.known = known
        self._add_examples(state, mover, rival)
        self._copy_values(state, mover, at + (_BLIND if blind else _PLAYED))
        if exploring and known != own:  # The two moves are compared on the same knowledge.
            state.known = own
            self._note_values(state, mover, at + _PLAYED)
            state.known = known
        for source in range(0 if exploring else SOURCES):
            self._values[at + _BEST + source] = self._values[at + _PLAYED + source]
        state.go_on()
        if state.turn == 0 and state.round > 1 and state.asks == ASKS_TURN:
            self._add_examples(state, rival, -1)

    def _note_values(self, state: CoreState, seat: int, at: int) -> None:
        self._evaluator.total_of(state, seat)
        self._copy_values(state, seat, at)

    def _copy_values(self, state: CoreState, seat: int, at: int) -> None:
        for source in range(SOURCES):
            self._values[at + source] = self._evaluator.source(source, state.seats[seat].holdings)

    def _add_examples(self, state: CoreState, one: int, other: int) -> None:
        """Adds an example for each of two seats, or for one. It judges the seat `one` last."""
        evaluator = self._evaluator
        unit: float = evaluator.scales.unit
        totals: FewFloats = [ABSENT] * MOST_SEATS
        first = self.count
        for later in range(one + 1, one + 1 + state.seat_count):
            seat = later % state.seat_count
            totals[seat] = evaluator.total_of(state, seat) / unit
            if seat != one and seat != other:
                continue
            at = self.count * EXAMPLE_NUMBERS
            for source in range(SOURCES):
                self._numbers[at + TARGETS + source] = -evaluator.score[source] / unit
                self._numbers[at + SOURCE_SCALES + source] = evaluator.scales.sources[source] / unit
            evaluator.list_rows(self._listed)
            at = self.count * EXAMPLE_ROWS
            self._rows[at], self._rows[at + 1] = self._listed.count, evaluator.features.left
            for index in range(self._listed.count):
                self._rows[at + 2 + index] = self._listed.numbers[index]
            self._example_returns[self.count - self._first_example] = 2 * seat + (state.known >> seat & 1 == 0)
            self.count += 1
        for example in range(first, self.count):
            for seat in range(MOST_SEATS):
                self._numbers[example * EXAMPLE_NUMBERS + SEAT_TOTALS + seat] = totals[seat]

    def _set_targets(self, end: CoreState) -> None:
        evaluator = self._evaluator
        unit: float = evaluator.scales.unit
        returns: FewFloats = [0.0] * (2 * MOST_SEATS * SOURCES)
        finals: FewFloats = [0.0] * MOST_SEATS
        cards: Few = [0] * MOST_SEATS
        end.known = end.all_seats()
        for seat in range(end.seat_count):
            total = evaluator.total_of(end, seat)
            self.score += total
            finals[seat], cards[seat] = total, end.seats[seat].holdings.tie_break()
            for source in range(SOURCES):
                returns[2 * seat * SOURCES + source] = returns[(2 * seat + 1) * SOURCES + source] = evaluator.score[
                    source
                ]
        for decision in range(self._decisions - 1, -1, -1):
            winner = 0
            for seat in range(1, end.seat_count):
                if finals[seat] + cards[seat] > finals[winner] + cards[winner]:
                    winner = seat
            for example in range(self._examples_from[decision], self._examples_from[decision + 1]):
                at, own = example * EXAMPLE_NUMBERS, self._example_returns[example - self._first_example] * SOURCES
                for source in range(SOURCES):
                    self._numbers[at + TARGETS + source] += returns[own + source] / unit
                self._numbers[at + WINNERS_TOTAL] = self._numbers[at + SEAT_TOTALS + winner]
            mover = self._movers[decision]
            for source in range(SOURCES):
                at, own = _VALUES * decision + source, 2 * mover * SOURCES + source
                played, blind = self._values[at + _PLAYED], self._values[at + _BLIND]
                given_up = self._values[at + _BEST] - played
                returns[own] = played + given_up + self._trace_decay * (returns[own] - played)
                returns[own + SOURCES] = blind + given_up + self._trace_decay * (returns[own + SOURCES] - blind)
                finals[mover] += given_up
