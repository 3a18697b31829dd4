"""Runs the network on one board, for the plain engine's positions."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ai.compiled import Breadth, Chooser, CoreState, Evaluator, Option, Tables, WinModel, load_open
from ai.core.layout import POINT
from ai.search.edition_scales import edition_scales, fingerprint
from ai.search.weights import Weights, bundled_weights
from engine import View
from engine.board import Board
from engine.pieces import BLANK
from engine.position import Position

Known = Sequence[tuple[int, ...] | None]
"""It holds each seat's missions, or None where they are not known."""

WIDE = Breadth(walks=32, endings=5, deliveries=28, alike=2, moves=10)
"""Keeping many more `moves` gains about a point a game, since what each gives the rivals is then weighed."""


class Prediction(NamedTuple):
    """Each seat's expected final score, and its chance to win."""

    totals: tuple[float, ...]
    chances: tuple[float, ...]


class Network:
    """Only one thread may use a network, as it works in place. What `options` returns lasts until the next call."""

    def __init__(self, board: Board, weights: Weights) -> None:
        self.board, self.chooser = board, new_chooser(board, weights.own_rows(fingerprint(board)))
        self.evaluator, self.tables = self.chooser.evaluator, self.chooser.evaluator.tables
        self.evaluator.use(weights)
        self.wins = WinModel(self.evaluator.scales.unit)
        self.state = CoreState(self.tables)

    def load(self, position: Position, known: Known, offer: tuple[int, ...] = ()) -> CoreState:
        """Loads a position into `state`, and returns that."""
        load_open(self.state, position, known, offer, len(getattr(position, "pile", ())))
        if BLANK in position.display:  # In looking ahead, a blank stands for a card that is still to be turned up.
            seen = set(position.display).union(*position.city_cards) - {BLANK}
            self.state.deck_size = max(len(self.board.cities) - len(seen) - position.display.count(BLANK), 0)
        self.evaluator.forget_final_missions()
        return self.state

    def options(self, position: Position, known: Known, offer: tuple[int, ...], breadth: Breadth) -> list[Option]:
        """Returns the mover's best moves, one turn deep."""
        self.evaluator.fix_final_missions(self.load(position, known, offer))
        self.chooser.choose(self.state, breadth)
        return self.chooser.best.options[: self.chooser.best.count]

    def options_in(self, view: View, breadth: Breadth) -> list[Option]:
        """Returns the mover's best moves by all that a view knows."""
        return self.options(view, known_to(view), view.offer, breadth)

    def total(self, position: Position, known: Known, seat: int) -> float:
        return self.evaluator.total_of(self.load(position, known), seat) / POINT

    def forecast(self, position: Position, known: Known) -> Prediction:
        """Predicts the end of the game from a position between turns."""
        state, seats, option = self.load(position, known), position.seats, Option()
        totals = option.totals
        for seat in range(seats):
            totals[seat] = self.evaluator.total_of(state, seat)
            option.certainty += self.evaluator.certainty()
        option.totals, option.certainty = totals, option.certainty // seats
        self.wins.apply(option, seats)
        chances = self.wins.chances[:seats]
        return Prediction(tuple(one / POINT for one in totals[:seats]), tuple(one / sum(chances) for one in chances))


def new_chooser(board: Board, own_rows: int) -> Chooser:
    return Chooser(Evaluator(Tables(board), edition_scales(board, own_rows)))


@lru_cache(maxsize=4)
def network_for(board: Board, weights: Weights | None = None) -> Network:
    """Returns a board's network, with the game's own weights unless others are given."""
    return Network(board, weights or bundled_weights())


def known_to(view: View) -> Known:
    return [view.known_missions(seat) if view.revealed or seat == view.seat else None for seat in range(view.seats)]
