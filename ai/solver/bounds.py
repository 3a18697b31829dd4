"""The model of cards and tracks over a whole game, with redundant constraints that rule out no legal play.

A linear relaxation is too slow for so many turns, so the bounds that it would find are stated instead.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from ortools.sat.python.cp_model import IntVar, LinearExpr

from ai.solver.cards import MOST_BONUS_STEPS, Amount, CardModel, gives
from ai.solver.formula import Condition, Formula
from ai.solver.marker import MarkerModel
from engine.lookahead.advances import TrackNode
from engine.pieces import KINDS, Cards, Kind, Space, Track, affords
from engine.position import Position


class BoundedMarker(MarkerModel):
    """Its position is a variable too, with a boolean for each value that it may reach (the order encoding)."""

    def __init__(self, formula: Formula, track: Track, start: TrackNode) -> None:
        super().__init__(formula, track, start)
        self.positions = [formula.number(start.position, start.position)]
        self._reached: dict[tuple[int, int], Condition] = {}

    def add_turn(self, most_steps: int) -> None:
        super().add_turn(most_steps)
        formula, turns = self._formula, len(self.positions)
        self.positions.append(formula.number(self._start.position, self.nodes[-1].position))
        for position, ways in groupby(self.arcs[turns], lambda way: way[0].end.position):
            reached = self._reached[turns, position] = formula.at_least(self.positions[turns], position)
            formula.model.add_exactly_one([~reached, *(taken for _, taken in ways)])

    def position(self, turns: int) -> IntVar:
        return self.positions[turns]

    def reached(self, turns: int, position: int) -> Condition:
        return self._reached.get((turns, position), self._formula.known(position <= self._start.position))

    def bounded_total(self, turns: int, amount: Callable[[Space], int]) -> IntVar:
        """Returns `total`, of which the solver also knows the most at each position, whichever the lanes."""
        formula, at_node, most = self._formula, {self._start: 0}, {self._start.position: 0}
        for arc, _ in self.arcs[turns]:
            at_node[arc.end] = max(at_node.get(arc.end, 0), at_node[arc.start] + amount(arc.space))
            most[arc.end.position] = max(most.get(arc.end.position, 0), at_node[arc.end])
        total = formula.number(0, max(most.values()))
        formula.model.add(total == self.total(turns, amount))
        for position, bound in most.items():
            formula.model.add(total <= bound).only_enforce_if(~self.reached(turns, position + 1))
        return total


class BoundedCards(CardModel[BoundedMarker]):
    """It grows by a turn with `choose_payment`, `move`, any `upkeep` and `end_turn`."""

    def __init__(self, formula: Formula, start: Position) -> None:
        super().__init__(formula, start, BoundedMarker)
        self._most_held = Cards(*start.hands[self.seat])
        """No more cards can have been in the hand, over all turns so far together."""
        self._most_given = list(self._most_held)
        """The same holds of those that no track gave, which `_given` counts."""
        self._given: list[Amount] = list(self._most_held)
        self._most_paid = [0, 0, 0]
        self._paid: list[Amount] = [0, 0, 0]
        self._most_bonus = 0
        self._bonus: Amount = 0

    def may_afford(self, cards: Cards) -> bool:
        """Returns False only if no play can afford these cards in the coming turn."""
        return affords(self._most_held, cards)

    def choose_payment(self, options: Iterable[Cards]) -> dict[Cards, Condition]:
        """Begins a turn that makes exactly one of these payments. A turn without a delivery pays `Cards()`."""
        self.pay({cards: self._formula.flag() for cards in options if self.may_afford(cards)})
        self._formula.model.add_exactly_one(self.payments[-1].values())
        return self.payments[-1]

    def move(self, bonus: Amount) -> None:
        """Gives the markers the turn, as far as all the cards so far could take them, and advances them."""
        self._bonus += bonus
        self._most_bonus += bonus if isinstance(bonus, int) else MOST_BONUS_STEPS
        for marker, paid, icons in zip(self.markers, self._most_paid, self._start.board.steps, strict=True):
            marker.add_turn(paid * icons + self._most_bonus)
        self.advance(bonus)

    def end_turn(self, given: Sequence[Amount], most_given: Sequence[int]) -> None:
        """Collects the cards, and states that all steps are at most the bonus steps and the icons of the cards gone."""
        model, turns, icons = self._formula.model, len(self.payments), self._start.board.steps
        upkeep = self.upkeep_cards.get(turns - 1)
        for kind in KINDS:
            self._given[kind] += given[kind] + (upkeep[kind] if upkeep else 0)
            self._most_given[kind] += most_given[kind] + bool(upkeep)
        self._most_held = Cards(*(self._most_given[kind] + self.most(gives(kind)) for kind in KINDS))
        self.collect(given, self._most_held)
        for kind in KINDS:
            won = self._formula.number(0, self.most(gives(kind)))
            model.add(won == self.total(turns, gives(kind)))
            model.add(self.hands[turns][kind] == self._given[kind] + won - self._paid[kind])

        steps = LinearExpr.sum([marker.position(turns) - marker.position(0) for marker in self.markers])
        model.add(steps <= self._bonus + LinearExpr.weighted_sum(self._paid, icons))
        gone = [self._given[kind] - self.hands[turns][kind] for kind in KINDS]
        icons_won = self.total(turns, lambda space: 0 if space.card is None else icons[space.card])
        model.add(steps <= self._bonus + LinearExpr.weighted_sum(gone, icons) + icons_won)

    def _spending(self, kind: Kind) -> IntVar:
        formula, model, payments = self._formula, self._formula.model, self.payments[-1]
        amounts = sorted({cards[kind] for cards in payments})
        spent = formula.number(amounts[0], amounts[-1])
        for amount in amounts[1:]:
            formula.at_least(spent, amount, formula.one_of(payments[each] for each in payments if each[kind] >= amount))
        model.add(spent == super()._spending(kind))
        self._most_paid[kind] = min(self._most_paid[kind] + amounts[-1], self._most_held[kind])
        before, self._paid[kind] = self._paid[kind], formula.number(0, self._most_paid[kind])
        model.add(self._paid[kind] == before + spent)
        return spent
