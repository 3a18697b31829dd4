"""The CP-SAT model of one seat's whole game, with its deliveries fixed.

Cards and markers move as `ai.solver.cards` says, and each turn may make any legal payment for its delivery. The rest
of the game stays legal, and every other score stays the same, under four conditions:

- each turn enters as many city spaces as it did, and as many mission spaces, or more once the pile is empty;
- at a lost turn, the hand affords no delivery;
- at upkeep, each marker stands where it leaves the turn order as it was;
- within a turn, city and mission spaces come in the order of its `city` and `keep` actions.

The last seldom binds, and is added only by `keep_order_of_choices`. Only the points on the tracks can differ.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

from ortools.sat.python.cp_model import CHOOSE_FIRST, SELECT_MAX_VALUE, LinearExpr

from ai.solver.bounds import BoundedCards
from ai.solver.formula import Condition, Formula, count
from ai.solver.replay import choices_of
from ai.spending.answer import SpentTurn
from engine import Game, View
from engine.actions import Deliver, Keep
from engine.pieces import KINDS, ROUNDS, Cards, members, minimal, plus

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
    def __init__(self, game: Game, seat: int, played: Sequence[SpentTurn]) -> None:
        self._game, self._played, self._icons = game, played, game.edition.board.steps
        views = [*(game.view(seat, turn.index) for turn in played), game.view(seat)]
        self.formula = Formula()
        self.cards = cards = BoundedCards(self.formula, views[0])
        for number, (view, following) in enumerate(pairwise(views)):
            self._add_turn(number, view, following)
        self._keep_numbers_of_choices()
        self.points = LinearExpr.sum(
            [marker.bounded_total(len(played), lambda space: space.points) for marker in cards.markers]
        )
        # Once the lanes are known, so are the spaces, and the rest is quickly settled.
        lanes = [way for each in cards.markers for way in each.arcs[-1] if each.track.opens[way[0].start.position]]
        lanes.sort(key=lambda way: way[0].start.position)
        self.formula.model.add_decision_strategy([taken for _, taken in lanes], CHOOSE_FIRST, SELECT_MAX_VALUE)

    def likeness(self) -> LinearExpr:
        """Returns how many payments, positions and lanes are those that were played."""
        same: list[Condition] = []
        for turn, each in enumerate(self._played):
            if isinstance(first := each.actions[0], Deliver):
                same.append(self.cards.payments[turn][first.cards])
            for marker, position in zip(self.cards.markers, each.markers, strict=True):
                same.append(
                    self.formula.all_of([marker.reached(turn + 1, position), ~marker.reached(turn + 1, position + 1)])
                )
            for step in each.entered:
                marker = self.cards.markers[step.kind]
                if marker.track.opens[step.position - 1]:
                    same += [~marker.entered(len(self._played), step.position, 1 - step.lane)] * _LANE_WEIGHT
        return count(same)

    def keep_order_of_choices(self) -> None:
        """Matches each choice of a turn with a space of its kind, and has the matched spaces entered in order."""
        formula = self.formula
        for turn, played in enumerate(self._played):
            keeps = [isinstance(choice, Keep) for choice in choices_of(played.actions)]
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

    def _add_turn(self, number: int, view: View, following: View) -> None:
        """Adds a turn, given the seat's views before it and before its next one."""
        cards, turn, seat, index = self.cards, self._played[number], view.mover, view.board.city_index
        if isinstance(first := turn.actions[0], Deliver):
            cards.choose_payment(view.board.routes.payments(index[first.origin], index[first.destination]))
            paid, bonus = first.cards, view.preview(first).bonus_steps
        else:
            for payment in _payments_to_deliver(view):
                self.formula.require(*cards.shortages(number, payment))
            cards.choose_payment([Cards()])
            paid, bonus = Cards(), 0
        cards.move(bonus)
        # What no track gave came from `draw` or from upkeep.
        won = [each.space.card for each in turn.entered]
        given = [following.hands[seat][kind] - view.hands[seat][kind] + paid[kind] - won.count(kind) for kind in KINDS]
        cards.end_turn(given, given)
        if view.round < ROUNDS and view.turns_left_in_round(seat) == 1:
            for marker, keeping in zip(cards.markers, _keeping_order(self._game, view, turn.index), strict=True):
                self.formula.model.add_linear_constraint(marker.position(number + 1), keeping[0], keeping[-1])

    def _keep_numbers_of_choices(self) -> None:
        model, cards = self.formula.model, self.cards
        cities = missions = 0
        pile_empty = False
        for turns, turn in enumerate(self._played, 1):
            cities += sum(each.space.city for each in turn.entered)
            missions += sum(isinstance(action, Keep) for action in turn.actions)
            model.add(cards.total(turns, lambda space: space.city) == cities)
            if not pile_empty:
                drawn = cards.total(turns, lambda space: space.mission)
                pile_empty = not self._game.view(None, turn.index + len(turn.actions)).pile
                model.add(drawn >= missions if pile_empty else drawn == missions)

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


def _payments_to_deliver(view: View) -> list[Cards]:
    return minimal(
        cards
        for origin in members(view.present[view.mover] & view.stocked)
        for destination in members(view.wanted[view.supply[origin]])
        for cards in view.board.routes.payments(origin, destination)
    )


def _keeping_order(game: Game, before: View, index: int) -> Iterator[list[int]]:
    """Yields each marker's positions that leave the next order as it was. Each place is won on one track alone."""
    views = (game.view(None, after) for after in range(index + 1, len(game.moves)))
    upkeep = next(view for view in views if view.round > before.round)
    seat, order, upkeep.order = before.mover, upkeep.order, before.order
    markers = upkeep.markers[seat]
    for kind in KINDS:
        keeping = []
        for position in range(upkeep.tracks[kind].length + 1):
            upkeep.markers[seat] = plus(markers, kind, position - markers[kind])
            if upkeep.next_order() == order:
                keeping.append(position)
        yield keeping
