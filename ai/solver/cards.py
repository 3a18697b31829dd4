"""One seat's transport cards and markers, turn by turn.

A turn makes one payment, or none. The hand must hold it. Each marker then moves by the icons of the cards paid and by
its share of the bonus steps. Paid steps are lost only at the end of their track, and bonus steps only when all three
markers are at theirs. The next hand is the first one, less all that was paid, plus the cards of all spaces entered and
those given in other ways.

It follows that all steps so far are at most the bonus steps plus the icons of all cards that have left the hand. That
is stated too: without a linear relaxation, which is too slow here, the solver would not see it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from ortools.sat.python.cp_model import CHOOSE_FIRST, SELECT_MAX_VALUE, CpSolver, IntVar, LinearExpr

from ai.solver.formula import Condition, Formula, weighted
from ai.solver.marker import MarkerModel
from engine.lookahead.advances import Walk, standing
from engine.pieces import KINDS, Cards, Kind, Space, Triple
from engine.position import Position

MOST_BONUS_STEPS = 3


class CardModel:
    """Call `pay`, `advance` and `collect` for each turn, in this order."""

    def __init__(self, formula: Formula, position: Position, seat: int) -> None:
        self._formula = formula
        self._icons = position.board.steps
        self._first_hand = position.hands[seat]
        self.markers = [MarkerModel(formula, position.tracks[kind], standing(position, seat, kind)) for kind in KINDS]
        self.payments: list[dict[Cards, Condition]] = []
        self.spent: list[list[IntVar]] = []
        self.hands = [[formula.number(held, held) for held in self._first_hand]]
        """Before each turn, and after the last."""
        self.most_held = list(self._first_hand)
        """No more cards of each kind can have been in the hand, over all turns so far together."""
        self._paid = [formula.number(0, 0) for _ in KINDS]
        self._most_paid = [0, 0, 0]
        self._given = [LinearExpr.constant(0) for _ in KINDS]
        self._most_given = [0, 0, 0]
        self._bonus = LinearExpr.constant(0)
        self._most_bonus = 0
        self._holds: dict[tuple[int, int, int], Condition] = {}

    def may_afford(self, cards: Cards) -> bool:
        """False only if no play can afford these cards in the coming turn."""
        road, rail, sea = self.most_held
        return cards[0] <= road and cards[1] <= rail and cards[2] <= sea

    def shortages(self, turn: int, cards: Cards) -> list[Condition]:
        """One of these holds exactly if the hand does not afford the cards."""
        return [~self._holding(turn, kind, cards[kind]) for kind in KINDS if cards[kind]]

    def pay(self, options: Iterable[Cards]) -> dict[Cards, Condition]:
        """The turn makes exactly one of these payments. A turn without a delivery pays `Cards()`."""
        formula, model, turn = self._formula, self._formula.model, len(self.payments)
        chosen: dict[Cards, Condition] = {cards: formula.flag() for cards in options if self.may_afford(cards)}
        model.add_exactly_one(chosen.values())
        spent = []
        for kind in KINDS:
            amounts = sorted({cards[kind] for cards in chosen})
            number = formula.number(amounts[0], amounts[-1])
            for amount in amounts[1:]:
                more = formula.one_of(holds for cards, holds in chosen.items() if cards[kind] >= amount)
                model.add(number >= amount).only_enforce_if(more)
                model.add(number < amount).only_enforce_if(~more)
            model.add(number == weighted((holds, cards[kind]) for cards, holds in chosen.items()))
            model.add(number <= self.hands[turn][kind])
            self._most_paid[kind] = min(self._most_paid[kind] + amounts[-1], self.most_held[kind])
            paid = formula.number(0, self._most_paid[kind])
            model.add(paid == self._paid[kind] + number)
            self._paid[kind] = paid
            spent.append(number)
        self.payments.append(chosen)
        self.spent.append(spent)
        return chosen

    def advance(self, bonus: LinearExpr | int) -> None:
        formula, model, turns = self._formula, self._formula.model, len(self.payments)
        most = bonus if isinstance(bonus, int) else MOST_BONUS_STEPS
        self._bonus += bonus
        self._most_bonus += most
        shares = [formula.number(0, most) for _ in KINDS]
        ended = []
        for kind, marker in zip(KINDS, self.markers, strict=True):
            marker.add_turn(self._most_paid[kind] * self._icons[kind] + self._most_bonus)
            ended.append(marker.reached(turns, marker.track.length))
            moved = marker.position(turns) - marker.position(turns - 1)
            lost = formula.number(0, 0 if ended[-1] is formula.false else self._most_paid[kind] * self._icons[kind])
            model.add(moved + lost == self.spent[-1][kind] * self._icons[kind] + shares[kind])
            if ended[-1] is not formula.false:
                overshoots = formula.at_least(lost, 1)
                model.add_implication(overshoots, ended[-1])
                model.add(shares[kind] == 0).only_enforce_if(overshoots)
        all_ended = formula.all_of(ended)
        unused = formula.number(0, 0 if all_ended is formula.false else most)
        model.add(unused == 0).only_enforce_if(~all_ended)
        model.add(LinearExpr.sum(shares) + unused == bonus)

    def collect(self, given: Sequence[LinearExpr | int], most: Triple) -> None:
        """End the turn. `given` are the cards that come from no track before the next one, and `most` bounds them."""
        formula, turns = self._formula, len(self.payments)
        hand = []
        for kind in KINDS:
            self._given[kind] += given[kind]
            self._most_given[kind] += most[kind]
            most_won = sum(
                len({index for index, _, space in marker.spaces(turns) if space.card is kind})
                for marker in self.markers
            )
            won = formula.number(0, most_won)
            formula.model.add(won == self.total(turns, _card_of(kind)))
            self.most_held[kind] = self._first_hand[kind] + self._most_given[kind] + most_won
            hand.append(formula.number(0, self.most_held[kind]))
            formula.model.add(hand[-1] == self._first_hand[kind] + won + self._given[kind] - self._paid[kind])
        self.hands.append(hand)
        self._bound_steps()

    def total(self, turns: int, amount: Callable[[Space], int]) -> LinearExpr:
        """The sum over the spaces entered on all three tracks in so many turns."""
        return LinearExpr.sum([marker.total(turns, amount) for marker in self.markers])

    def decide_lanes_first(self) -> None:
        """Once the lanes are known, so are the spaces, and the rest is quickly settled."""
        crossings = [crossing for marker in self.markers for crossing in marker.crossings(len(self.payments))]
        lanes = [taken for _, taken in sorted(crossings, key=lambda crossing: crossing[0])]
        self._formula.model.add_decision_strategy(lanes, CHOOSE_FIRST, SELECT_MAX_VALUE)

    def payment(self, solution: CpSolver, turn: int) -> Cards:
        return Cards(*(solution.value(number) for number in self.spent[turn]))

    def walks(self, solution: CpSolver, turn: int) -> list[Walk]:
        """Where a solution has the markers after a turn."""
        return [marker.walk(solution, turn + 1) for marker in self.markers]

    def _bound_steps(self) -> None:
        model, turns, icons = self._formula.model, len(self.payments), self._icons
        steps = LinearExpr.sum([marker.position(turns) - marker.position(0) for marker in self.markers])
        model.add(steps <= self._bonus + LinearExpr.weighted_sum(self._paid, icons))
        gone = [self._first_hand[kind] + self._given[kind] - self.hands[turns][kind] for kind in KINDS]
        won = self.total(turns, lambda space: 0 if space.card is None else icons[space.card])
        model.add(steps <= self._bonus + LinearExpr.weighted_sum(gone, icons) + won)

    def _holding(self, turn: int, kind: int, least: int) -> Condition:
        if (turn, kind, least) not in self._holds:
            self._holds[turn, kind, least] = self._formula.at_least(self.hands[turn][kind], least)
        return self._holds[turn, kind, least]


def cheapest(payments: Iterable[Cards]) -> list[Cards]:
    """Those that contain no other. A hand that affords none of them affords none at all."""
    kept: list[Cards] = []
    for cards in sorted(set(payments)):
        if not any(other[0] <= cards[0] and other[1] <= cards[1] and other[2] <= cards[2] for other in kept):
            kept.append(cards)
    return kept


def _card_of(kind: Kind) -> Callable[[Space], int]:
    return lambda space: space.card is kind
