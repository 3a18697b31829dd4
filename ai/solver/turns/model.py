"""The CP-SAT model of one seat's next turns: deliveries, payments, lanes, bonus steps and the cards won back."""

from dataclasses import dataclass, replace
from itertools import pairwise, product

from ortools.sat.python.cp_model import CpSolver, IntVar, LinearExpr

from ai.solver.cards import CardModel
from ai.solver.formula import Condition, Formula, count, weighted
from ai.solver.marker import MarkerModel
from ai.solver.replay import Replay
from ai.solver.turns.prices import Horizon, Pricer, Prices, final_prices
from ai.solver.turns.shortlist import Branch, Shortlist, delivery_tree
from ai.solver.work import WorkAllowance
from engine.actions import Action, Deliver, TakeCard
from engine.legality import DRAW
from engine.lookahead.turns import Perspective, usual_card
from engine.pieces import BLANK, KINDS, ROUNDS, Cards
from engine.position import CITY
from engine.scale import unit
from engine.scoring import city_card_points, score
from engine.state import State

_MOST_HELD = (10_000,) * len(KINDS)
_PARTS_OF_A_UNIT = 20


@dataclass(frozen=True, slots=True)
class SolvedPlan:
    turns: tuple[tuple[Action, ...], ...]
    """These are the seat's actions, turn by turn. A card chosen in upkeep ends the turn before it."""
    value: float
    """This is the score at the horizon, plus the prices of what is left then."""
    proved: bool
    """If so, no plan on the shortlist is worth more."""
    end: State
    """The plan leads here in the engine, while the others pass."""

    @property
    def script(self) -> tuple[tuple[Action, ...], ...]:
        """Returns the turns without any card chosen in upkeep."""
        return tuple(tuple(action for action in turn if not isinstance(action, TakeCard)) for turn in self.turns)

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(action for turn in self.turns for action in turn)


class TurnSolver:
    """It plans for a seat that is about to begin a turn, or is in the middle of one and not choosing a mission."""

    def __init__(self, perspective: Perspective, shortlist: Shortlist, pricer: Pricer) -> None:
        self._perspective = perspective
        state, seat, _ = perspective
        self._formula = formula = Formula()
        self._model = formula.model
        self._levels = delivery_tree(perspective, shortlist)
        self._turns, (root,) = len(self._levels) - 1, self._levels[0]
        self._chosen = {root: formula.true} | {each: formula.flag() for level in self._levels[1:] for each in level}
        for level in self._levels[:-1]:
            for parent in level:
                self._model.add_exactly_one(~self._chosen[parent], *(self._chosen[child] for child in parent.children))

        self._cards = CardModel(formula, state, MarkerModel)
        markers = self._cards.markers
        for kind, marker in enumerate(markers):
            icons, due = state.board.steps[kind], state.steps_due[kind] if state.mid_turn else 0
            first = max(
                branch.bonus + max((cards[kind] * icons for cards in branch.payments), default=due)
                for branch in self._levels[1]
            )
            for turn in range(self._turns):
                marker.add_turn(first + turn * (shortlist.steps + 2 * (icons - 1)))
        upkeep_cards = [formula.flag() for _ in KINDS]
        for turn in range(self._turns):
            self._add_turn(turn, upkeep_cards)

        end, maps = perspective._replace(state=root.state), [leaf.state for leaf in self._levels[-1]]
        horizon = Horizon(end, maps, [marker.nodes for marker in markers], self._turns)
        prices = pricer(horizon) if root.state.turns_left(seat) else final_prices(horizon)
        self._point = max(1, round(_PARTS_OF_A_UNIT / unit(state.board)))
        """The objective counts so much for a point."""
        self._base = min(prices.maps)
        self._base += sum(worth[marker.nodes[0]] for worth, marker in zip(prices.markers, markers, strict=True))
        self._model.maximize(self._worth(prices) + self._city_cards(prices) + self._missions(prices))

    def solve(self, work: float) -> SolvedPlan | None:
        """Returns the best plan found within so much of the solver's deterministic time, if any."""
        solution, complete = WorkAllowance(work).solve(self._formula, work, relaxation=True)
        return self._played(solution, complete) if solution else None

    def forbid(self, action: Action) -> None:
        """Lets no later plan open with this delivery, whatever its payment, or with this way to lose the turn."""
        opening = replace(action, cards=Cards()) if isinstance(action, Deliver) else action
        for branch in self._levels[1]:
            if branch.opening == opening:
                self._model.add(self._chosen[branch] == 0)

    def _add_turn(self, turn: int, upkeep_cards: list[IntVar]) -> None:
        cards, level, (state, seat, _) = self._cards, self._levels[turn + 1], self._perspective
        cards.pay(self._add_payment(level))
        # A turn is lost only with a hand that pays for no delivery. The shortlist knows that of the first turn.
        for parent in self._levels[turn]:
            for payment, child in product(parent.cheapest, parent.children):
                if not child.payments:
                    self._formula.require(~self._chosen[child], *cards.shortages(turn, payment))
        cards.advance(weighted((self._chosen[branch], branch.bonus) for branch in level))
        if state.round < ROUNDS and turn + (not state.mid_turn) == state.turns_left_in_round(seat):
            cards.upkeep(upkeep_cards)
        drawn = count(self._chosen[branch] for branch in level if branch.opening == DRAW)
        cards.collect([drawn] * len(KINDS), _MOST_HELD)

    def _add_payment(self, level: list[Branch]) -> dict[Cards, Condition]:
        """Returns a flag for each payment. Deliveries that take the same payments are tied to them together."""
        alike: dict[tuple[Cards, ...], list[Condition]] = {}
        for branch in level:
            if branch.payments:
                alike.setdefault(branch.payments, []).append(self._chosen[branch])
        ways: dict[Cards, list[IntVar]] = {}
        for payments, branches in alike.items():
            flags = [self._formula.flag() for _ in payments]
            self._model.add(count(flags) == count(branches))
            for cards, flag in zip(payments, flags, strict=True):
                ways.setdefault(cards, []).append(flag)
        paid: dict[Cards, Condition] = {}
        for cards, flags in ways.items():
            paid[cards] = self._formula.flag() if flags[1:] else flags[0]
            self._model.add(paid[cards] == count(flags))
        self._model.add_at_most_one(paid.values())
        return paid

    def _worth(self, prices: Prices) -> LinearExpr:
        """Returns the worth of the map, the tracks and the hand at the horizon."""
        lowest, leaves = min(prices.maps), zip(self._levels[-1], prices.maps, strict=True)
        terms = [weighted((self._chosen[leaf], self._whole(worth - lowest)) for leaf, worth in leaves)]
        for kind, marker in enumerate(self._cards.markers):
            at = {node: self._whole(worth) for node, worth in prices.markers[kind].items()}
            terms.append(marker.total(self._turns, lambda space: space.points) * self._point)
            terms.append(weighted((taken, at[arc.end] - at[arc.start]) for arc, taken in marker.arcs[-1]))
            held = [self._formula.flag() for _ in prices.cards[kind]]
            self._model.add(count(held) <= self._cards.hands[-1][kind])
            for fewer, more in pairwise(held):
                self._model.add_implication(more, fewer)
            terms.append(weighted(zip(held, map(self._whole, prices.cards[kind]), strict=True)))
        return LinearExpr.sum(terms)

    def _missions(self, prices: Prices) -> LinearExpr:
        """Returns the worth of the missions won. Each mission space gives one, while the pile lasts."""
        drawn = self._formula.number(0, len(self._perspective.state.pile))
        self._model.add(drawn <= self._cards.total(self._turns, lambda space: space.mission))
        return drawn * max(self._whole(prices.mission), 0)

    def _city_cards(self, prices: Prices) -> LinearExpr:
        """Chooses the cards that the city spaces give, and returns their worth."""
        formula, model, (state, seat, missions) = self._formula, self._model, self._perspective
        pending = int(state.phase is CITY)
        most = pending + self._cards.most(lambda space: space.city)
        self._taken = {city: formula.flag() for city in state.display if city != BLANK and most}
        if not most:
            return LinearExpr.constant(0)
        won = pending + self._cards.total(self._turns, lambda space: space.city)
        # A card that is not turned up yet counts as a blank, and shows only once another is taken.
        blanks = formula.number(0, most)
        model.add(blanks + count(self._taken.values()) == won)
        if BLANK not in state.display:
            model.add(blanks <= most * count(self._taken.values()))
        terms = [blanks * (self._point * city_card_points(state, seat, BLANK))]
        for city, taken in self._taken.items():
            terms.append(taken * self._whole(city_card_points(state, seat, city) + prices.city_cards.get(city, 0.0)))
            for level in self._levels[1:]:
                if posting := [self._chosen[each] for each in level if each.path and each.path[-1][1] == city]:
                    both = formula.flag()
                    model.add(both <= count(posting))
                    model.add_implication(both, taken)
                    terms.append(both * (self._point * state.board.city_card_post))

        collector = state.copy()
        points = []
        for _ in range(most + 1):
            points.append(score(collector, seat, missions).missions)
            collector.city_cards[seat] += (BLANK,)
        if len(set(points)) > 1:
            numbers = [formula.flag() for _ in points]
            model.add_exactly_one(numbers)
            model.add(LinearExpr.weighted_sum(numbers, range(most + 1)) == won)
            terms.append(LinearExpr.weighted_sum(numbers, [self._point * (each - points[0]) for each in points]))
        return LinearExpr.sum(terms)

    def _played(self, solution: CpSolver, proved: bool) -> SolvedPlan:
        state, replay = self._perspective.state.copy(), Replay(self._cards, solution)
        cities = [state.board.city_takes[city] for city, taken in self._taken.items() if solution.boolean_value(taken)]
        turns = []
        for turn, level in enumerate(self._levels[1:]):
            opening = next(branch.opening for branch in level if solution.boolean_value(self._chosen[branch]))
            actions = replay.turn(state, turn, opening, cities, choose=_blank_or_mission)
            turns.append((*actions, *replay.after_turn(state, turn)))
        return SolvedPlan(tuple(turns), self._base + solution.objective_value / self._point, proved, state)

    def _whole(self, points: float) -> int:
        return round(points * self._point)


def _blank_or_mission(state: State) -> Action:
    return state.board.city_takes[BLANK] if state.phase is CITY else usual_card(state)
