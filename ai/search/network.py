"""The network on one board, for the plain engine's positions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ai.compiled import Breadth, Chooser, CoreState, Evaluator, Odds, Option, Scales, Tables, load_open
from ai.core.layout import POINT, SOURCES
from ai.search.edition_scales import edition_scales, fingerprint
from ai.search.weights import Weights, bundled_weights
from engine import View
from engine.board import Board
from engine.pieces import BLANK
from engine.position import Position

Known = Sequence[tuple[int, ...] | None]
"""Each seat's missions, or None where they are not known."""

WIDE = Breadth(walks=32, endings=5, deliveries=28, alike=2, moves=10)
"""Many more `moves` gain about a point a game, since the gifts of each are then weighed (docs/strategy.md)."""


class Prediction(NamedTuple):
    """Each is by seat."""

    sources: tuple[tuple[float, ...], ...]
    """The final points expected from tracks, level 3 cities, city cards and missions."""
    totals: tuple[float, ...]
    chances: tuple[float, ...]
    """Of winning. They add up to one."""


class Network:
    """It works in place, so one thread uses it at a time, and what `options` answers lasts until it is asked again."""

    def __init__(self, board: Board, weights: Weights) -> None:
        self.board = board
        self.tables = Tables(board)
        self.evaluator = Evaluator(self.tables, Scales(edition_scales(board), weights.own_rows(fingerprint(board))))
        self.evaluator.use(weights)
        self.chooser = Chooser(self.evaluator)
        self.odds = Odds(self.evaluator.scales.unit)
        self.state = CoreState(self.tables)

    def load(self, position: Position, known: Known, offer: tuple[int, ...] = ()) -> CoreState:
        """Into `state`."""
        load_open(self.state, position, known, offer, len(getattr(position, "pile", ())))
        if BLANK in position.display:  # In looking ahead, a blank stands for a card that is still to be turned up.
            seen = set(position.display).union(*position.city_cards) - {BLANK}
            self.state.deck_size = max(len(self.board.cities) - len(seen) - position.display.count(BLANK), 0)
        self.evaluator.forget_final_missions()
        return self.state

    def options(self, position: Position, known: Known, offer: tuple[int, ...], breadth: Breadth) -> list[Option]:
        """The mover's best moves, one turn deep."""
        self.evaluator.fix_final_missions(self.load(position, known, offer))
        self.chooser.choose(self.state, breadth)
        return self.chooser.best.options[: self.chooser.best.count]

    def total(self, position: Position, known: Known, seat: int) -> float:
        return self.evaluator.total_of(self.load(position, known), seat) / POINT

    def forecast(self, position: Position, known: Known) -> Prediction:
        """Between turns."""
        state, evaluator, seats = self.load(position, known), self.evaluator, range(position.seats)
        sources, totals, certainty = [], [0] * len(Option().totals), 0
        for seat in seats:
            totals[seat] = evaluator.total_of(state, seat)
            certainty += evaluator.certainty
            sources.append(tuple(evaluator.source(each, state.seats[seat].holdings) / POINT for each in range(SOURCES)))
        option = Option()
        option.totals, option.certainty = totals, certainty // len(seats)
        self.odds.weigh(option, len(seats))
        weights = self.odds.chances[: len(seats)]
        chances = tuple(weight / sum(weights) for weight in weights)
        return Prediction(tuple(sources), tuple(total / POINT for total in totals[: len(seats)]), chances)


@lru_cache(maxsize=4)
def network_for(board: Board, weights: Weights | None = None) -> Network:
    """With the game's own weights, unless others are given."""
    return Network(board, weights or bundled_weights())


def known_to(view: View) -> Known:
    return [view.known_missions(seat) if view.revealed or seat == view.seat else None for seat in range(view.seats)]
