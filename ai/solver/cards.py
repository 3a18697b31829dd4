"""One seat's transport cards and markers, turn by turn, while the others pass.

A turn makes one payment, or none, and the hand must hold it. Each marker then moves by the icons of the cards paid and
by its share of the bonus steps. Paid steps are lost only at the end of their track, and bonus steps only when all three
markers are at theirs. The next hand gains the cards of the spaces entered, and those given in other ways.

Which of two equal plans a level plays depends on the exact form and order of these constraints, so any change to them
calls for new proofs of the campaign. What only the goals and the card spending need belongs in `ai.solver.bounds`.
"""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from ortools.sat.python.cp_model import IntVar, LinearExpr

from ai.solver.formula import Condition, Formula, literal, weighted
from ai.solver.marker import MarkerModel
from engine.lookahead.advances import standing
from engine.pieces import KINDS, Cards, Kind, Space, plus
from engine.position import Position

MOST_BONUS_STEPS = 3
_LAST = -1
Amount = LinearExpr | int
Marker = TypeVar("Marker", bound=MarkerModel)


class CardModel(Generic[Marker]):
    """For each turn, call `pay`, `advance`, any `upkeep` and `collect`. The markers must have the turn by `advance`."""

    def __init__(self, formula: Formula, start: Position, marker: type[Marker]) -> None:
        """Models the mover, which is about to begin a turn or in the middle of one."""
        self._formula, self._start, self.seat = formula, start, start.mover
        self.markers = [marker(formula, start.tracks[kind], standing(start, self.seat, kind)) for kind in KINDS]
        self.payments: list[dict[Cards, Condition]] = []
        self.spent: list[Sequence[Amount]] = []
        self.hands: list[Sequence[Amount]] = [start.hands[self.seat]]
        """These are the hands before each turn, and after the last."""
        self.upkeep_cards: dict[int, Sequence[IntVar]] = {}
        """After these turns comes an upkeep, which gives the card of one kind."""
        self._lacks: dict[tuple[int, int, int], Condition] = {}
        self._orders: list[tuple[tuple[int, ...], list[Condition]]] = [(start.order, [])]
        """The order of play is each of these, unless one of its conditions holds."""

    def shortages(self, turn: int, cards: Cards) -> list[Condition]:
        """Returns conditions of which one can hold exactly if a turn's hand does not afford the cards."""
        needs = [(turn, kind, least) for kind, least in enumerate(cards) if least]
        for _, kind, least in (need for need in needs if need not in self._lacks):
            lacks = self._lacks[turn, kind, least] = self._formula.flag()
            self._formula.model.add(self.hands[turn][kind] < least).only_enforce_if(lacks)
        return [self._lacks[need] for need in needs]

    def pay(self, payments: dict[Cards, Condition]) -> None:
        """Begins a turn, which makes the payment whose condition holds. No two may."""
        self.payments.append(payments)
        self.spent.append([self._spending(kind) for kind in KINDS])
        for spent, held in zip(self.spent[-1], self.hands[-1], strict=True):
            self._formula.model.add(spent <= held)

    def advance(self, bonus: Amount) -> None:
        """Moves the markers by the paid steps, and by so many bonus steps."""
        formula, model, start, turns = self._formula, self._formula.model, self._start, len(self.payments)
        under_way = start.steps_due if start.mid_turn and turns == 1 else (0, 0, 0)
        shares = [formula.number(0, MOST_BONUS_STEPS) for _ in KINDS]
        ends = [marker.reached(turns, marker.track.length) for marker in self.markers]
        for kind, marker, share, ended in zip(KINDS, self.markers, shares, ends, strict=True):
            moved = marker.position(turns) - marker.position(turns - 1)
            due = self.spent[-1][kind] * start.board.steps[kind] + under_way[kind] + share
            if ended is formula.false:
                model.add(moved == due)
                continue
            overshoots = formula.flag()
            model.add(moved <= due)
            model.add(moved >= due).only_enforce_if(~overshoots)
            model.add(share == 0).only_enforce_if(overshoots)
            model.add_implication(overshoots, literal(ended))
        model.add(sum(shares) <= bonus)
        if any(ended is formula.false for ended in ends):
            model.add(sum(shares) >= bonus)
        for ended in ends:
            if ended is not formula.false and ended is not formula.true:
                model.add(sum(shares) >= bonus).only_enforce_if(~ended)

    def upkeep(self, cards: Sequence[IntVar]) -> None:
        """Makes these flags tell which kind of card an upkeep after this turn gives.

        The others' markers stand still. So the seat takes the first place whose track it is far enough on, and that
        place settles the whole order. Ties hang on the order before, so the engine is asked for each that may hold.
        """
        turns, orders, self._orders = len(self.payments), self._orders, []
        self.upkeep_cards[turns - 1] = cards
        self._formula.model.add_exactly_one(cards)
        for before, unless in orders:
            for kind, marker in enumerate(self.markers[: self._start.seats]):
                never = marker.track.length + 1
                least = next((at for at in range(never) if self._order(before, kind, at)[kind] == self.seat), never)
                leads = marker.reached(turns, least)
                self._formula.model.add_bool_or(map(literal, [*unless, ~leads, cards[kind]]))
                self._orders.append((self._order(before, kind, least), [*unless, ~leads]))
                unless = [*unless, leads]
            self._orders.append((self._order(before, Kind.ROAD, _LAST), unless))

    def collect(self, given: Sequence[Amount], most_held: Sequence[int]) -> None:
        """Ends the turn, after which the seat is given these cards besides those of the tracks and of `upkeep`."""
        turns, hand = len(self.payments), [self._formula.number(0, most) for most in most_held]
        upkeep = self.upkeep_cards.get(turns - 1, (0, 0, 0))
        for kind in KINDS:
            won = self.total(turns, gives(kind)) - self.total(turns - 1, gives(kind))
            left = self.hands[-1][kind] - self.spent[-1][kind]
            self._formula.model.add(hand[kind] == left + won + given[kind] + upkeep[kind])
        self.hands.append(hand)

    def total(self, turns: int, amount: Callable[[Space], int]) -> LinearExpr:
        """Returns the sum of an amount over the spaces entered on all three tracks in so many turns."""
        return LinearExpr.sum([marker.total(turns, amount) for marker in self.markers])

    def most(self, counts: Callable[[Space], bool]) -> int:
        """Returns a bound on how many spaces of some sort the markers can have entered in all turns so far."""
        return sum(len({arc.end.position for arc, _ in each.arcs[-1] if counts(arc.space)}) for each in self.markers)

    def _spending(self, kind: Kind) -> LinearExpr:
        return weighted((holds, cards[kind]) for cards, holds in self.payments[-1].items())

    def _order(self, before: tuple[int, ...], kind: int, position: int) -> tuple[int, ...]:
        """Returns the next order if the seat is so far on one track, and behind everyone on the others."""
        twin = Position()
        twin.copy_from(self._start)
        twin.order, twin.markers[self.seat] = before, plus((_LAST, _LAST, _LAST), kind, position - _LAST)
        return twin.next_order()


def gives(kind: Kind) -> Callable[[Space], bool]:
    """Returns the test whether a space gives a card of this kind."""
    return lambda space: space.card is kind
