"""The card that the mover gets at upkeep, in the solver's model.

The opponents' markers stand still. So the mover takes the first place whose track it is far enough on, and that place
settles the whole order. Ties hang on the order before, so a second upkeep has its thresholds for each outcome of the
first. The engine is asked for all of them.
"""

from __future__ import annotations

from ai.solver.formula import Condition, Formula
from ai.solver.marker import MarkerModel
from engine.pieces import KINDS, plus
from engine.position import Position

Order = tuple[int, ...]
_BEHIND_ALL = (-1, -1, -1)


class UpkeepModel:
    def __init__(self, formula: Formula, start: Position) -> None:
        self._formula = formula
        self._trial = Position()
        self._trial.copy_from(start)
        self._orders: list[tuple[Order, Condition]] = [(start.order, formula.true)]

    def add(self, markers: list[MarkerModel], turns: int) -> list[Condition]:
        """Whether the mover gets each kind of card, in an upkeep after so many turns."""
        formula, seat = self._formula, self._trial.mover
        cards: list[Condition] = [formula.flag() for _ in KINDS]
        formula.model.add_exactly_one(cards)
        outcomes: dict[Order, list[Condition]] = {}
        for before, holds in self._orders:
            unplaced = holds
            for kind in KINDS[: self._trial.seats]:
                for position in range(markers[kind].track.length + 1):
                    order = self._next_order(before, plus(_BEHIND_ALL, kind, position + 1))
                    if order[kind] == seat:
                        leads = markers[kind].reached(turns, position)
                        outcomes.setdefault(order, []).append(formula.all_of([unplaced, leads]))
                        unplaced = formula.all_of([unplaced, ~leads])
                        break
            outcomes.setdefault(self._next_order(before, _BEHIND_ALL), []).append(unplaced)
        self._orders = [(order, formula.any_of(ways)) for order, ways in outcomes.items()]
        for order, holds in self._orders:
            if order.index(seat) < len(KINDS):
                formula.require(~holds, cards[order.index(seat)])
        return cards

    def _next_order(self, before: Order, markers: tuple[int, int, int]) -> Order:
        self._trial.order, self._trial.markers[self._trial.mover] = before, markers
        return self._trial.next_order()
