"""The CP-SAT model of one seat's whole game, with its deliveries fixed.

Cards and markers move as `ai.solver.cards` says, and each turn may make any legal payment for its delivery. The rest
of the game stays legal, and every other score stays the same, under four conditions:

- each turn enters as many city spaces as it did, and as many mission spaces, or more once the pile is empty;
- at a lost turn, the hand affords no delivery;
- at upkeep, each marker stands where it leaves the turn order as it was;
- within a turn, city and mission spaces come in the order of its `city` and `keep` actions.

The last seldom binds, and is added only by `keep_order_of_choices`. Only the points on the tracks can differ.
"""

from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from ortools.sat.python.cp_model import CHOOSE_FIRST, SELECT_MAX_VALUE, LinearExpr

from ai.solver.bounds import BoundedCards
from ai.solver.formula import Condition, Formula, count
from ai.spending.answer import SpentTurn
from ai.spending.played import TurnTerms
from engine import View
from engine.actions import Deliver, Keep
from engine.pieces import KINDS

_LANE_WEIGHT = 2
"""When ways are compared for likeness, another lane counts as much as this many other changes."""


class _ChoiceSpace(NamedTuple):
    """This is a city or mission space in one turn."""

    kind: int
    at: int
    mission: bool
    entered: Condition
    by_bonus: Condition


class SpendingModel:
    def __init__(self, start: View, terms: Sequence[TurnTerms]) -> None:
        """Models the game from the position before the seat's first turn."""
        self.formula = formula = Formula()
        self.cards = cards = BoundedCards(formula, start)
        self._terms = terms
        self._icons = start.board.steps
        model = formula.model
        for turn, each in enumerate(terms):
            for payment in each.unaffordable:
                formula.require(*cards.shortages(turn, payment))
            cards.choose_payment(each.payments)
            cards.move(each.bonus)
            cards.end_turn(each.given, each.given)
            for marker, positions in zip(cards.markers, each.keeps_order, strict=False):
                model.add_linear_constraint(marker.position(turn + 1), positions[0], positions[-1])
        self._keep_numbers_of_choices()
        self.points = LinearExpr.sum(
            [marker.bounded_total(len(terms), lambda space: space.points) for marker in cards.markers]
        )
        # Once the lanes are known, so are the spaces, and the rest is quickly settled.
        lanes = [way for each in cards.markers for way in each.arcs[-1] if each.track.opens[way[0].start.position]]
        lanes.sort(key=lambda way: way[0].start.position)
        model.add_decision_strategy([taken for _, taken in lanes], CHOOSE_FIRST, SELECT_MAX_VALUE)

    def likeness(self, played: Sequence[SpentTurn]) -> LinearExpr:
        """Returns how many payments, positions and lanes are those that were played."""
        same: list[Condition] = []
        for turn, each in enumerate(played):
            if isinstance(first := each.actions[0], Deliver):
                same.append(self.cards.payments[turn][first.cards])
            for marker, position in zip(self.cards.markers, each.markers, strict=True):
                same.append(
                    self.formula.all_of([marker.reached(turn + 1, position), ~marker.reached(turn + 1, position + 1)])
                )
            for step in each.entered:
                marker = self.cards.markers[step.kind]
                if marker.track.opens[step.position - 1]:
                    same += [~marker.entered(len(played), step.position, 1 - step.lane)] * _LANE_WEIGHT
        return count(same)

    def keep_order_of_choices(self) -> None:
        """Matches each choice of a turn with a space of its kind, and has the matched spaces entered in order."""
        formula = self.formula
        for turn, terms in enumerate(self._terms):
            keeps = [isinstance(choice, Keep) for choice in terms.choices]
            if len(set(keeps)) < 2:
                continue
            spaces = self._choice_spaces(turn)
            matches = [[(space, formula.flag()) for space in spaces if space.mission == keep] for keep in keeps]
            for options in matches:
                formula.model.add_exactly_one(matched for _, matched in options)
                for space, matched in options:
                    formula.require(~matched, space.entered)
            for earlier, later in combinations(matches, 2):
                for (one, first), (other, second) in product(earlier, later):
                    self._precede(one, other, unless=[~first, ~second])
            # Once the pile is empty, a mission space may go unmatched, but only after the last `keep`.
            missions = [options for options, keep in zip(matches, keeps, strict=True) if keep]
            for (one, last), alike in product(missions[-1], zip(*missions, strict=True)):
                other = alike[0][0]
                self._precede(one, other, unless=[~last, ~other.entered, *(matched for _, matched in alike)])

    def _keep_numbers_of_choices(self) -> None:
        model, cards = self.formula.model, self.cards
        cities = missions = 0
        pile_empty = False
        for turns, terms in enumerate(self._terms, 1):
            keeps = sum(isinstance(choice, Keep) for choice in terms.choices)
            cities, missions = cities + len(terms.choices) - keeps, missions + keeps
            model.add(cards.total(turns, lambda space: space.city) == cities)
            if not pile_empty:
                drawn = cards.total(turns, lambda space: space.mission)
                model.add(drawn >= missions if terms.pile_empty else drawn == missions)
            pile_empty = terms.pile_empty

    def _choice_spaces(self, turn: int) -> list[_ChoiceSpace]:
        formula, spaces = self.formula, []
        for kind, marker in zip(KINDS, self.cards.markers, strict=True):
            paid_to = marker.position(turn) + self.cards.spent[turn][kind] * self._icons[kind]
            for (_, (at, _), lane, space), now in marker.arcs[turn + 1]:
                if space.city or space.mission:
                    entered = formula.all_of([now, ~marker.entered(turn, at, lane)])
                    spaces.append(_ChoiceSpace(kind, at, space.mission, entered, ~formula.at_least(paid_to, at)))
        return spaces

    def _precede(self, one: _ChoiceSpace, other: _ChoiceSpace, unless: list[Condition]) -> None:
        """Has one space entered before the other. Paid steps go track by track, and bonus steps follow in any order."""
        if one.kind == other.kind:
            if one.at >= other.at:
                self.formula.require(*unless)
        elif one.kind < other.kind:
            self.formula.require(*unless, other.by_bonus, ~one.by_bonus)
        else:
            self.formula.require(*unless, other.by_bonus)
