"""The CP-SAT model of one seat's next turns: deliveries, payments, lanes, bonus steps and the cards won back."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr

from ai.search.shortlist import Branch, Shortlist, delivery_tree
from ai.solver.turns.prices import Pricer, Prices, final_prices
from ai.solver.turns.track_flow import Arc, TrackFlow
from engine.actions import Action, TakeCard
from engine.legality import CARD_CHOICES, DRAW
from engine.lookahead.advances import standing
from engine.lookahead.turns import Perspective, pass_others, settle
from engine.pieces import BLANK, KINDS, ROUNDS, Cards, Triple
from engine.position import CARD, CITY, TURN
from engine.scale import unit
from engine.scoring import city_card_points, score
from engine.state import State

_MOST_BONUS = 3
_MANY = 10_000


@dataclass(frozen=True, slots=True)
class SolvedPlan:
    turns: tuple[tuple[Action, ...], ...]
    """The seat's actions, turn by turn. A card chosen in upkeep ends the turn before it."""
    hands: tuple[Triple, ...]
    """What the model says that the seat holds after each turn, and after an upkeep that follows it."""
    value: float
    """The score at the horizon, plus the prices of what is left then."""
    proved: bool
    """Whether no plan on the shortlist is worth more."""
    end: State
    """Where the plan leads in the engine, with the opponents passing."""

    @property
    def script(self) -> tuple[tuple[Action, ...], ...]:
        """The turns alone, without any card chosen in upkeep."""
        return tuple(tuple(action for action in turn if not isinstance(action, TakeCard)) for turn in self.turns)

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(action for turn in self.turns for action in turn)


class Planner:
    """A seat's problem. It must be about to begin a turn, or in the middle of one and not choosing a mission."""

    def __init__(self, perspective: Perspective, shortlist: Shortlist, pricer: Pricer) -> None:
        self._perspective = perspective
        state, seat, _ = perspective
        self._model = model = CpModel()
        self._levels = delivery_tree(perspective, shortlist)
        self._turns = len(self._levels) - 1
        self._chosen = {branch: model.new_bool_var("") for level in self._levels for branch in level}
        model.add(self._chosen[self._levels[0][0]] == 1)
        for level in self._levels[:-1]:
            for parent in level:
                model.add_exactly_one(~self._chosen[parent], *(self._chosen[child] for child in parent.children))

        self._flows = [
            TrackFlow(model, state.tracks[kind], standing(state, seat, kind), self._reaches(kind, shortlist.steps))
            for kind in KINDS
        ]
        self._paid: list[dict[Cards, IntVar]] = []
        self._hands: list[list[IntVar]] = []
        """After each turn."""
        self._picked = [model.new_bool_var("") for _ in KINDS]
        """The card that the place in the order gives, if an upkeep falls within the horizon."""
        for turn in range(self._turns):
            self._add_turn(turn)

        end = perspective._replace(state=self._levels[0][0].state)
        prices = (pricer if end.state.turns_left(seat) else final_prices)(
            end, [leaf.state for leaf in self._levels[-1]], [flow.places for flow in self._flows], self._turns
        )
        self._grain = max(1, round(20 / unit(state.board)))
        """The objective counts in this fraction of a point."""
        self._base = min(prices.maps)
        self._base += sum(worth[flow.places[0]] for worth, flow in zip(prices.markers, self._flows, strict=True))
        model.maximize(self._worth(prices) + self._city_cards(prices) + self._missions(prices))

    def solve(self, work: float) -> SolvedPlan | None:
        """The best plan found within so much of the solver's deterministic time, if any."""
        solver = CpSolver()
        parameters = solver.parameters
        parameters.num_workers = 1
        parameters.random_seed = 0
        parameters.max_deterministic_time = work
        parameters.catch_sigint_signal = False
        # The model is small and its relaxation tight: presolve and cuts made solving eight times slower.
        parameters.cp_model_presolve = parameters.use_sat_inprocessing = parameters.add_lp_constraints_lazily = False
        parameters.cp_model_probing_level = parameters.symmetry_level = 0
        parameters.max_num_cuts = parameters.cut_level = 0
        parameters.linearization_level = 2
        status = solver.solve(self._model)
        if status == cp_model.MODEL_INVALID:
            # A bad parameter gives this status too, and then only the solver can tell why.
            raise RuntimeError(f"the planner's model is invalid: {self._model.validate() or solver.solution_info()}")
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return None
        return self._played(solver, proved=status == cp_model.OPTIMAL)

    def forbid(self, action: Action) -> None:
        """Let no later plan open with this delivery, whatever its payment, or with this way to lose the turn."""
        for branch in self._levels[1]:
            if action == branch.lost or action in branch.fares.values():
                self._model.add(self._chosen[branch] == 0)

    def _reaches(self, kind: int, later: int) -> list[int]:
        state = self._perspective.state
        icons = state.board.steps[kind]
        due = state.steps_due[kind] if state.mid_turn else 0
        first = max(
            branch.bonus + max((cards[kind] * icons for cards in branch.fares), default=due)
            for branch in self._levels[1]
        )
        return [first + turn * (later + 2 * (icons - 1)) for turn in range(self._turns)]

    def _add_turn(self, turn: int) -> None:
        model, (state, seat, _) = self._model, self._perspective
        level = self._levels[turn + 1]
        before = self._hands[-1] if turn else state.hands[seat]
        paid = self._add_payment(level)
        self._paid.append(paid)
        spent = [LinearExpr.weighted_sum(list(paid.values()), [cards[kind] for cards in paid]) for kind in KINDS]
        for kind in KINDS:
            model.add(spent[kind] <= before[kind])
        if turn:
            self._add_must_deliver(turn)

        under_way = state.steps_due if state.mid_turn and not turn else (0, 0, 0)
        due = [spent[kind] * state.board.steps[kind] + under_way[kind] for kind in KINDS]
        self._add_steps(turn, due, self._sum((branch, branch.bonus) for branch in level))

        drawn = self._sum((branch, branch.lost == DRAW) for branch in level)
        upkeep = state.round < ROUNDS and turn + (not state.mid_turn) == state.turns_left_in_round(seat)
        if upkeep:
            self._add_upkeep(turn)
        after = [model.new_int_var(0, _MANY, "") for _ in KINDS]
        for kind in KINDS:
            cards = partial(_cards_of, kind)
            won = sum(flow.total(turn, cards) - flow.total(turn - 1, cards) for flow in self._flows)
            model.add(after[kind] == before[kind] - spent[kind] + won + drawn + (self._picked[kind] if upkeep else 0))
        self._hands.append(after)

    def _add_payment(self, level: list[Branch]) -> dict[Cards, IntVar]:
        """A boolean for each payment. Deliveries that take the same payments are tied to them together."""
        model = self._model
        alike: dict[tuple[Cards, ...], list[IntVar]] = {}
        for branch in level:
            alike.setdefault(tuple(branch.fares), []).append(self._chosen[branch])
        ways: dict[Cards, list[IntVar]] = {}
        for payments, branches in alike.items():
            if payments:
                each = [model.new_bool_var("") for _ in payments]
                model.add(LinearExpr.sum(each) == LinearExpr.sum(branches))
                for cards, variable in zip(payments, each, strict=True):
                    ways.setdefault(cards, []).append(variable)
        paid = {}
        for cards, variables in ways.items():
            paid[cards] = variables[0] if len(variables) == 1 else model.new_bool_var("")
            model.add(paid[cards] == LinearExpr.sum(variables))
        model.add_at_most_one(paid.values())
        return paid

    def _add_must_deliver(self, turn: int) -> None:
        """A turn is lost only with a hand that pays for no delivery."""
        model = self._model
        lacks: dict[tuple[int, int], IntVar] = {}
        for parent in self._levels[turn]:
            for cards in parent.cheapest:
                needs = [(kind, count) for kind, count in enumerate(cards) if count]
                for kind, count in needs:
                    if (kind, count) not in lacks:
                        lacks[kind, count] = model.new_bool_var("")
                        model.add(self._hands[-1][kind] < count).only_enforce_if(lacks[kind, count])
                for child in parent.children:
                    if child.lost:
                        model.add_bool_or(~self._chosen[child], *(lacks[need] for need in needs))

    def _add_steps(self, turn: int, due: list[LinearExpr], bonus: LinearExpr) -> None:
        """Markers take the paid steps and share the bonus steps. Only the end of a track loses any."""
        model = self._model
        shares = [model.new_int_var(0, _MOST_BONUS, "") for _ in KINDS]
        ends = [flow.ended(turn) for flow in self._flows]
        for flow, paid, share, ended in zip(self._flows, due, shares, ends, strict=True):
            if ended is False:
                model.add(flow.steps(turn) == paid + share)
                continue
            overshoots = model.new_bool_var("")
            model.add(flow.steps(turn) <= paid + share)
            model.add(flow.steps(turn) >= paid + share).only_enforce_if(~overshoots)
            model.add(share == 0).only_enforce_if(overshoots)
            model.add_implication(overshoots, ended)
        model.add(sum(shares) <= bonus)
        if any(ended is False for ended in ends):
            model.add(sum(shares) >= bonus)
        for ended in ends:
            if not isinstance(ended, bool):
                model.add(sum(shares) >= bonus).only_enforce_if(~ended)

    def _add_upkeep(self, turn: int) -> None:
        model, (state, seat, _) = self._model, self._perspective
        model.add_exactly_one(self._picked)
        earlier: list[IntVar | bool] = []
        for kind, flow in enumerate(self._flows[: state.seats]):
            leads = flow.reached(turn, _position_for_place(state, seat, kind))
            behind = not leads if isinstance(leads, bool) else ~leads
            model.add_bool_or(*earlier, behind, self._picked[kind])
            earlier.append(leads)

    def _worth(self, prices: Prices) -> LinearExpr:
        lowest = min(prices.maps)
        terms = [self._sum(zip(self._levels[-1], (self._whole(worth - lowest) for worth in prices.maps), strict=True))]
        for kind, flow in enumerate(self._flows):
            places = {place: self._whole(worth) for place, worth in prices.markers[kind].items()}
            gain = partial(_arc_worth, places, self._grain)
            terms.append(flow.total(self._turns - 1, gain))
            held = [self._model.new_bool_var("") for _ in prices.cards[kind]]
            self._model.add(LinearExpr.sum(held) <= self._hands[-1][kind])
            for more, fewer in zip(held[1:], held, strict=False):
                self._model.add_implication(more, fewer)
            terms.append(LinearExpr.weighted_sum(held, [self._whole(price) for price in prices.cards[kind]]))
        return LinearExpr.sum(terms)

    def _missions(self, prices: Prices) -> LinearExpr:
        """Each mission space gives one, while the pile lasts."""
        drawn = self._model.new_int_var(0, len(self._perspective.state.pile), "")
        spaces = sum(flow.total(self._turns - 1, lambda arc: arc.step.missions) for flow in self._flows)
        self._model.add(drawn <= spaces)
        return drawn * max(self._whole(prices.mission), 0)

    def _city_cards(self, prices: Prices) -> LinearExpr:
        """Choose the cards that the city spaces give, and tell their worth."""
        model, (state, seat, missions) = self._model, self._perspective
        pending = int(state.phase is CITY)
        most = pending + sum(flow.cities for flow in self._flows)
        self._taken = {city: model.new_bool_var("") for city in state.display if city != BLANK and most}
        if not most:
            return LinearExpr.constant(0)
        count = pending + sum(flow.total(self._turns - 1, lambda arc: arc.step.cities) for flow in self._flows)
        # A card that is not turned up yet counts as a blank, and shows only once another is taken.
        blanks = model.new_int_var(0, most, "")
        model.add(blanks + sum(self._taken.values()) == count)
        if BLANK not in state.display:
            model.add(blanks <= most * sum(self._taken.values()))
        terms = [blanks * (self._grain * city_card_points(state, seat, BLANK))]
        for city, taken in self._taken.items():
            now = city_card_points(state, seat, city)
            terms.append(taken * self._whole(now + prices.city_cards.get(city, 0.0)))
            for parents in self._levels[:-1]:
                posting = [
                    self._chosen[child]
                    for parent in parents
                    for child in parent.children
                    if child.state.posts[seat][len(parent.state.posts[seat]) :] == (city,)
                ]
                if posting:
                    both = model.new_bool_var("")
                    model.add(both <= LinearExpr.sum(posting))
                    model.add_implication(both, taken)
                    terms.append(both * (self._grain * state.board.city_card_post))

        collector = state.copy()
        points = []
        for _ in range(most + 1):
            points.append(score(collector, seat, missions).missions)
            collector.city_cards[seat] += (BLANK,)
        if len(set(points)) > 1:
            counts = [model.new_bool_var("") for _ in points]
            model.add_exactly_one(counts)
            model.add(LinearExpr.weighted_sum(counts, list(range(most + 1))) == count)
            terms.append(LinearExpr.weighted_sum(counts, [self._grain * (each - points[0]) for each in points]))
        return LinearExpr.sum(terms)

    def _played(self, solver: CpSolver, proved: bool) -> SolvedPlan:
        """Turn a solution into actions by playing it in the engine."""
        state, seat = self._perspective.state.copy(), self._perspective.seat
        cards = [city for city, taken in self._taken.items() if solver.boolean_value(taken)]
        cards += [BLANK] * sum(flow.cities for flow in self._flows) + [BLANK]
        turns = []
        for turn, level in enumerate(self._levels[1:]):
            branch = next(branch for branch in level if solver.boolean_value(self._chosen[branch]))
            actions: list[Action] = []
            if state.phase is TURN:
                paid = self._paid[turn]
                payments = (action for each, action in branch.fares.items() if solver.boolean_value(paid[each]))
                actions.append(branch.lost or next(payments))
                state.play(actions[0])
            actions += settle(state, [flow.walk(solver, turn) for flow in self._flows], cards)
            pass_others(state, seat)
            if state.phase is CARD:
                actions.append(next(CARD_CHOICES[kind] for kind in KINDS if solver.boolean_value(self._picked[kind])))
                state.play(actions[-1])
                pass_others(state, seat)
            turns.append(tuple(actions))
        hands = tuple(Cards(*(solver.value(held) for held in hand)) for hand in self._hands)
        return SolvedPlan(tuple(turns), hands, self._base + solver.objective_value / self._grain, proved, state)

    def _sum(self, weights: Iterable[tuple[Branch, int]]) -> LinearExpr:
        counted = [(self._chosen[branch], int(weight)) for branch, weight in weights if weight]
        return LinearExpr.weighted_sum([variable for variable, _ in counted], [weight for _, weight in counted])

    def _whole(self, points: float) -> int:
        return round(points * self._grain)


def _cards_of(kind: int, arc: Arc) -> int:
    return arc.step.cards[kind]


def _arc_worth(places: dict[tuple[int, int], int], point: int, arc: Arc) -> int:
    return point * arc.step.points + places[arc.end] - places[arc.start]


def _position_for_place(state: State, seat: int, place: int) -> int:
    """The least position on a track that gives a seat that track's place, if it takes no earlier one."""
    twin = state.copy()
    for position in range(state.tracks[place].length + 1):
        markers = [-1] * len(KINDS)
        markers[place] = position
        twin.markers[seat] = markers[0], markers[1], markers[2]
        if twin.next_order()[place] == seat:
            return position
    return _MANY
