"""The network's best moves, one turn deep.

A turn can be played in hundreds of ways, and on odd editions in millions, so they are narrowed in three passes:

1. On the map as it is, the best endings of each payment with each number of bonus steps, which deliveries share.
2. For the deliveries that promise most, those endings on the map as it would be.
3. For the best of those, what the rivals would then score.
"""

from __future__ import annotations

from typing import Final

from ai.core.evaluator import Evaluator
from ai.core.layout import POINT
from ai.core.options import Breadth, Dice, Option, Ranking
from engine.core.c_types import Ints, exposed, ints
from engine.core.endings import MOST_WALKS, Endings
from engine.core.legality import answer_count, begin_answer, begin_payment, holds_payment, payment_count
from engine.core.moves import DELIVERS, NOTHING, WholeMove
from engine.core.state import (
    ASKS_STEPS,
    ASKS_TURN,
    CITY_SIZE,
    CUBES,
    LEVEL,
    SUPPLY,
    CoreState,
)
from engine.core.tables import GIVES_CARD, GIVES_CITY, GIVES_MISSION, Tables, roads_for

WORST: Final = -(1 << 50)
EVERY_WALK: Final = MOST_WALKS**3
"""With this breadth of walks, a last turn is played as well as it can be."""
_MOST_FARES: Final = 400
"""Only a hand of dozens of cards has more payments. The rest are not tried."""


class Chooser:
    evaluator: Evaluator
    best: Ranking
    """The answer."""
    noise: int
    """Up to so many grains are added to each worth, for exploring."""
    dice: Dice
    _tables: Tables
    _endings: Endings
    _breadth: Breadth
    _after: CoreState
    _move: WholeMove
    _fares: list[Ranking]
    _fare_keys: Ints
    _fare_count: int
    _route_worths: Ints
    """By 4 * route + bonus, the number of its best fare plus two: 1 if it has none, and 0 if that is not known yet."""
    _deliveries: Ranking
    _alike: Ranking
    _kept: Ranking

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, self._tables = evaluator, evaluator.tables
        self.best, self._deliveries, self._alike, self._kept = Ranking(), Ranking(), Ranking(), Ranking()
        self.noise, self.dice = 0, Dice(0)
        self._endings, self._after, self._move = Endings(self._tables), CoreState(self._tables), WholeMove()
        self._fares, self._fare_keys, self._route_worths = [], ints(_MOST_FARES), ints(4 * self._tables.routes)

    @exposed
    def choose(self, state: CoreState, breadth: Breadth) -> None:
        """The game must not be over."""
        self._breadth = breadth
        self._kept.empty(breadth.moves)
        self._endings.begin(state)
        self._price_walks(state)
        if state.asks == ASKS_TURN:
            self._try_deliveries(state)
        if not self._kept.count:
            self._try_answers(state)
        self._weigh_rivals(state)

    @exposed
    def judge(self, state: CoreState, option: Option) -> None:
        """Fill in an option for its move."""
        self._after.copy_open(state)
        self._after.play(option.move)
        option.totals[state.mover] = self.evaluator.total_of(self._after, state.mover)
        option.certainty = self.evaluator.certainty
        self._judge_rivals(state, option)
        option.worth = _lead_over_mean(state, option)

    def _price_walks(self, state: CoreState) -> None:
        endings, last = self._endings, state.turns_left(state.mover) <= (state.asks == ASKS_TURN)
        for gives in range(4):
            endings.prices[gives] = self.evaluator.scales.prices[gives]
        if last:
            endings.prices[GIVES_CARD] = 1
        endings.final = last and self._breadth.walks >= EVERY_WALK
        if endings.final:
            self.evaluator.prepare(state, state.mover)
            endings.prices[GIVES_CITY] = POINT * self.evaluator.features.due_points[1]
            endings.prices[GIVES_MISSION] *= state.pile_size > 0

    def _try_deliveries(self, state: CoreState) -> None:
        self._shortlist(state)
        tables, move = self._tables, self._move
        for index in range(self._deliveries.count):
            origin, destination = (
                self._deliveries.options[index].move.origin,
                self._deliveries.options[index].move.destination,
            )
            move.reset(DELIVERS, origin)
            move.destination = destination
            self._prepare(state, move)
            self._alike.empty(self._breadth.alike)
            bonus, pair = state.bonus_steps(origin, destination), origin * tables.cities + destination
            self._try_route(state, tables.land_routes[pair], bonus)
            self._try_route(state, tables.sea_routes[pair], bonus)
            self._keep_alike(state, origin, destination)

    def _shortlist(self, state: CoreState) -> None:
        tables, features, seat = self._tables, self.evaluator.features, state.seats[state.mover]
        self._after.copy_open(state)
        self._after.asks = ASKS_STEPS
        self.evaluator.prepare(self._after, state.mover)
        self._fare_count = 0
        for index in range(4 * tables.routes):
            self._route_worths[index] = 0
        self._deliveries.empty(self._breadth.deliveries)
        # A new origin is worth something, and more if it gives bonus steps.
        opening = self.evaluator.scales.unit * min(features.left, 3) // 4
        for index in range(seat.post_city_count):
            origin = seat.post_cities[index]
            for city in range(tables.cities if state.cities[CITY_SIZE * origin + CUBES] else 0):
                if not state.may_send(origin, city):
                    continue
                bonus, pair = state.bonus_steps(origin, city), origin * tables.cities + city
                worth = self._route_worth(state, tables.land_routes[pair], bonus)
                worth = max(worth, self._route_worth(state, tables.sea_routes[pair], bonus))
                if worth == WORST:
                    continue
                worth += features.gains[city] + features.good_gains[state.cities[CITY_SIZE * origin + SUPPLY]]
                if state.nearly_upgraded(city):
                    opens = state.cities[CITY_SIZE * city + LEVEL] == 1
                else:
                    opens = not seat.posts[city] and state.cities[CITY_SIZE * city + CUBES] > 0
                worth += opening * opens * (1 + state.gives_bonus(state.mover, city)) + self._jitter()
                if self._deliveries.admits(worth):
                    move = self._deliveries.add(worth).move
                    move.origin, move.destination = origin, city

    def _route_worth(self, state: CoreState, route: int, bonus: int) -> int:
        if route < 0:
            return WORST
        if not self._route_worths[4 * route + bonus]:
            best = -1
            for rails in range(payment_count(state, route)):
                fare = self._fare(state, route, rails, bonus, True)
                if fare >= 0 and (best < 0 or self._fares[fare].options[0].worth > self._fares[best].options[0].worth):
                    best = fare
            self._route_worths[4 * route + bonus] = best + 2
        best = self._route_worths[4 * route + bonus] - 2
        return WORST if best < 0 else self._fares[best].options[0].worth

    def _fare(self, state: CoreState, route: int, rails: int, bonus: int, may_add: bool) -> int:
        """The number of the ranking of a payment's endings, or -1 if it is not in hand."""
        if not holds_payment(state, route, rails):
            return -1
        key = ((roads_for(route, rails) * 1024 + rails) * 2 + (route & 1)) * 4 + bonus
        for fare in range(self._fare_count):
            if self._fare_keys[fare] == key:
                return fare
        if self._fare_count == _MOST_FARES or not may_add:
            return -1
        if self._fare_count == len(self._fares):
            self._fares.append(Ranking())
        self._fare_keys[self._fare_count] = key
        self._fares[self._fare_count].empty(self._breadth.endings)
        begin_payment(state, route, rails, self._move)
        self._rank_endings(self._move, bonus, self._fares[self._fare_count])
        self._fare_count += 1
        return self._fare_count - 1

    def _try_route(self, state: CoreState, route: int, bonus: int) -> None:
        for rails in range(payment_count(state, route)):
            fare = self._fare(state, route, rails, bonus, False)
            for index in range(self._fares[fare].count if fare >= 0 else 0):
                self._rank(self._fares[fare].options[index].move, self._alike)

    def _try_answers(self, state: CoreState) -> None:
        for number in range(answer_count(state)):
            if not begin_answer(state, number, self._move):
                continue
            if state.mid_turn():
                self._try_with_steps(state)
            else:
                self._try_whole(state)

    def _try_whole(self, state: CoreState) -> None:
        self._after.copy_open(state)
        self._after.play(self._move)
        total = self.evaluator.total_of(self._after, state.mover)
        worth = total + self._jitter()
        if self._kept.admits(worth):
            self._fill(self._kept.add(worth), self._move, total)

    def _try_with_steps(self, state: CoreState) -> None:
        self._prepare(state, self._move)
        self._alike.empty(self._breadth.alike)
        self._rank_endings(self._move, state.bonus_due, self._alike)
        self._keep_alike(state, NOTHING, NOTHING)

    def _prepare(self, state: CoreState, move: WholeMove) -> None:
        self._after.copy_open(state)
        self._after.play_on_map(move)
        self.evaluator.prepare(self._after, state.mover)

    def _rank_endings(self, start: WholeMove, bonus: int, ranking: Ranking) -> None:
        self._endings.list_for(start, bonus, self._breadth.walks)
        for index in range(self._endings.count):
            self._rank(self._endings.found[index], ranking)

    def _rank(self, move: WholeMove, ranking: Ranking) -> None:
        total = self.evaluator.total(move.after)
        worth = total + (0 if self.evaluator.features.left else move.after.tie_break()) + self._jitter()
        if ranking.admits(worth):
            self._fill(ranking.add(worth), move, total)

    def _fill(self, option: Option, move: WholeMove, total: int) -> None:
        option.move.copy_from(move)
        option.totals[0], option.certainty = total, self.evaluator.certainty

    def _keep_alike(self, state: CoreState, origin: int, destination: int) -> None:
        """Less what the rivals have gained for certain."""
        gifts = 0
        for seat in range(state.seat_count):
            if seat != state.mover:
                gifts += self._after.level3_points(seat) - state.level3_points(seat)
        for index in range(self._alike.count):
            option = self._alike.options[index]
            worth = option.worth - POINT * gifts * (2 if self.evaluator.features.left < 2 else 1) // (
                2 * state.seat_count - 2
            )
            if self._kept.admits(worth):
                kept = self._kept.add(worth)
                kept.copy_from(option)
                kept.move.origin, kept.move.destination = origin, destination

    def _weigh_rivals(self, state: CoreState) -> None:
        """Until now each option has held the mover's total in the first place."""
        self.best.empty(self._breadth.moves)
        for index in range(self._kept.count):
            option = self._kept.options[index]
            own, twin = option.totals[0], 0
            while not _same_on_map(self._kept.options[twin].move, option.move):
                twin += 1
            if twin < index:
                for seat in range(state.seat_count):
                    option.totals[seat] = self._kept.options[twin].totals[seat]
            else:
                self._after.copy_open(state)
                self._after.play(option.move)
                self._judge_rivals(state, option)
            option.totals[state.mover] = own
            self.best.add(_lead_over_mean(state, option) + self._jitter()).copy_from(option)

    def _judge_rivals(self, state: CoreState, option: Option) -> None:
        for seat in range(state.seat_count):
            if seat != state.mover:
                option.totals[seat] = self.evaluator.total_of(self._after, seat)

    def _jitter(self) -> int:
        return self.dice.below(self.noise) if self.noise else 0


def _same_on_map(one: WholeMove, other: WholeMove) -> bool:
    cards = one.city == other.city and one.mission == other.mission
    return cards and one.does == other.does and one.origin == other.origin and one.destination == other.destination


def _lead_over_mean(state: CoreState, option: Option) -> int:
    rivals = 0
    for seat in range(state.seat_count):
        if seat != state.mover:
            rivals += option.totals[seat]
    return option.totals[state.mover] - rivals // (state.seat_count - 1)
