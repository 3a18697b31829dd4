"""Finds the network's best moves, one turn deep, by a beam search.

A turn can be played in hundreds of ways, and on odd editions in millions, so they are narrowed in three passes:

1. On the map as it is, it finds the best endings of each payment and number of bonus steps, which deliveries share.
2. For the deliveries that promise most, it judges those endings on the map as it would be.
3. For the best of those, it judges what the rivals would then score.
"""

from typing import Final

from ai.core.evaluator import Evaluator
from ai.core.features import BONUSES
from ai.core.layout import POINT
from ai.core.options import Breadth, Lehmer, Option, Ranking
from engine.core.c_types import Ints, exposed, ints
from engine.core.endings import Endings
from engine.core.legality import answer_count, begin_answer, begin_payment, holds_payment, payment_count
from engine.core.moves import DELIVERS, NOTHING, WholeMove
from engine.core.state import ASKS_STEPS, ASKS_TURN, CoreState
from engine.core.tables import GIVES_CARD, NO_ROUTE, REWARD_COUNT, roads_for

WORST: Final = -(1 << 50)
_UNPAID: Final = -1
_UNTRIED: Final = -2
_MOST_PAYMENTS: Final = 400
"""Only a hand of dozens of cards has more payments than this. The rest are not tried."""


class Chooser:
    best: Ranking
    """The moves that `choose` has found."""
    noise: int
    """For exploration in self-play, a random amount below this is added to each worth."""
    _breadth: Breadth
    _payments: list[Ranking]
    """The best endings of each payment that has been tried."""
    _payment_count: int
    _needs_certainty: bool
    """The first pass does without it."""
    _best_payments: Ints
    """The best payment, `_UNPAID` or `_UNTRIED`, indexed by route * BONUSES + bonus steps."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, self._tables = evaluator, evaluator.tables
        self.best, self._deliveries, self._alike, self._kept = Ranking(), Ranking(), Ranking(), Ranking()
        self.noise, self.random = 0, Lehmer(0)
        self._endings, self._after, self._move = Endings(self._tables), CoreState(self._tables), WholeMove()
        self._payments, self._payment_keys, self._best_payments = (
            [],
            ints(_MOST_PAYMENTS),
            ints(BONUSES * self._tables.routes),
        )

    @exposed
    def choose(self, state: CoreState, breadth: Breadth) -> None:
        """Fills `best` with the mover's best moves. The game must not be over."""
        self._breadth, self._needs_certainty = breadth, True
        self._kept.clear(breadth.moves)
        self._endings.begin(state)
        self._price_walks(state)
        if state.asks == ASKS_TURN:
            self._try_deliveries(state)
        if not self._kept.count:
            self._try_answers(state)
        self._rank_with_rivals(state)

    @exposed
    def judge(self, state: CoreState, option: Option) -> None:
        """Fills in the totals and the worth of an option that holds only its move."""
        self._after.copy_open(state)
        self._after.play(option.move)
        option.totals[state.mover] = self.evaluator.total_of(self._after, state.mover)
        option.certainty = self.evaluator.certainty()
        self._judge_rivals(state, option)
        option.worth = _lead_over_mean(state, option)

    def _price_walks(self, state: CoreState) -> None:
        endings, last = self._endings, state.turns_left(state.mover) <= (state.asks == ASKS_TURN)
        for gives in range(REWARD_COUNT):
            endings.prices[gives] = self.evaluator.scales.prices[gives]
        if last:
            endings.prices[GIVES_CARD] = 1

    def _try_deliveries(self, state: CoreState) -> None:
        self._needs_certainty = False
        self._shortlist(state)
        self._needs_certainty = True
        tables, move = self._tables, self._move
        for index in range(self._deliveries.count):
            listed = self._deliveries.options[index].move
            origin, destination = listed.origin, listed.destination
            move.reset(DELIVERS, origin)
            move.destination = destination
            self._prepare(state, move)
            bonus, pair = state.bonus_steps(origin, destination), origin * tables.cities + destination
            self._try_route(state, tables.land_routes[pair], bonus)
            self._try_route(state, tables.sea_routes[pair], bonus)
            self._keep_alike(state, origin, destination)

    def _shortlist(self, state: CoreState) -> None:
        """Makes the first pass, which ranks the deliveries by their best payment and a rule of thumb."""
        tables, features, seat = self._tables, self.evaluator.features, state.seats[state.mover]
        self._after.copy_open(state)
        self._after.asks = ASKS_STEPS
        self.evaluator.prepare(self._after, state.mover)
        self._payment_count = 0
        for index in range(len(self._best_payments)):
            self._best_payments[index] = _UNTRIED
        self._deliveries.clear(self._breadth.deliveries)
        # A new origin is worth something, and more if it gives bonus steps.
        new_origin = self.evaluator.scales.unit * min(features.left, 3) // 4
        for index in range(seat.post_city_count):
            origin = seat.post_cities[index]
            good = state.supply[origin]
            for entry in range(features.wanting_counts[good] if state.cubes[origin] else 0):
                city = features.wanting[good * tables.cities + entry]
                bonus, pair = state.bonus_steps(origin, city), origin * tables.cities + city
                worth = self._route_worth(state, tables.land_routes[pair], bonus)
                worth = max(worth, self._route_worth(state, tables.sea_routes[pair], bonus))
                if worth == WORST:
                    continue
                worth += (
                    features.gains[city] + features.good_gains[good] + seat.leanings.of(good, city, seat.posts[city])
                )
                if state.nearly_upgraded(city):
                    opens = state.levels[city] == 1
                else:
                    opens = not seat.posts[city] and state.cubes[city] > 0
                worth += new_origin * opens * (1 + state.gives_bonus(state.mover, city)) + self._random_noise()
                if self._deliveries.admits(worth):
                    move = self._deliveries.add(worth).move
                    move.origin, move.destination = origin, city

    def _route_worth(self, state: CoreState, route: int, bonus: int) -> int:
        if route == NO_ROUTE:
            return WORST
        best: int = self._best_payments[BONUSES * route + bonus]
        if best == _UNTRIED:
            best = _UNPAID
            for rails in range(payment_count(state, route)):
                payment = self._payment(state, route, rails, bonus, True)
                if payment != _UNPAID and self._worth_of(payment) > self._worth_of(best):
                    best = payment
            self._best_payments[BONUSES * route + bonus] = best
        return self._worth_of(best)

    def _worth_of(self, payment: int) -> int:
        return WORST if payment == _UNPAID else self._payments[payment].options[0].worth

    def _payment(self, state: CoreState, route: int, rails: int, bonus: int, may_add: bool) -> int:
        """Returns a payment's index in `_payments`, where it is added if that is allowed, or else `_UNPAID`."""
        if not holds_payment(state, route, rails):
            return _UNPAID
        key = ((roads_for(route, rails) * 1024 + rails) * 2 + (route & 1)) * BONUSES + bonus
        for payment in range(self._payment_count):
            if self._payment_keys[payment] == key:
                return payment
        if self._payment_count == _MOST_PAYMENTS or not may_add:
            return _UNPAID
        if self._payment_count == len(self._payments):
            self._payments.append(Ranking())
        self._payment_keys[self._payment_count] = key
        self._payments[self._payment_count].clear(self._breadth.endings)
        begin_payment(state, route, rails, self._move)
        self._rank_endings(self._move, bonus, self._payments[self._payment_count])
        self._payment_count += 1
        return self._payment_count - 1

    def _try_route(self, state: CoreState, route: int, bonus: int) -> None:
        for rails in range(payment_count(state, route)):
            payment = self._payment(state, route, rails, bonus, False)
            for index in range(self._payments[payment].count if payment != _UNPAID else 0):
                self._rank(self._payments[payment].options[index].move, self._alike)

    def _try_answers(self, state: CoreState) -> None:
        for number in range(answer_count(state)):
            if not begin_answer(state, number, self._move):
                continue
            if state.mid_turn():
                self._prepare(state, self._move)
                self._rank_endings(self._move, state.bonus_due, self._alike)
                self._keep_alike(state, NOTHING, NOTHING)
            else:
                self._try_whole(state)

    def _try_whole(self, state: CoreState) -> None:
        self._after.copy_open(state)
        self._after.play(self._move)
        total = self.evaluator.total_of(self._after, state.mover)
        worth = total + self._random_noise()
        if self._kept.admits(worth):
            self._fill(self._kept.add(worth), self._move, total)

    def _prepare(self, state: CoreState, move: WholeMove) -> None:
        self._after.copy_open(state)
        self._after.play_on_map(move)
        self.evaluator.prepare(self._after, state.mover)
        self._alike.clear(self._breadth.alike)

    def _rank_endings(self, start: WholeMove, bonus: int, ranking: Ranking) -> None:
        self._endings.list_for(start, bonus, self._breadth.walks)
        for index in range(self._endings.count):
            self._rank(self._endings.found[index], ranking)

    def _rank(self, move: WholeMove, ranking: Ranking) -> None:
        total = self.evaluator.total(move.after)
        worth = total + (0 if self.evaluator.features.left else move.after.tie_break()) + self._random_noise()
        if ranking.admits(worth):
            self._fill(ranking.add(worth), move, total)

    def _fill(self, option: Option, move: WholeMove, total: int) -> None:
        option.move.copy_from(move)
        option.totals[0] = total
        if self._needs_certainty:
            option.certainty = self.evaluator.certainty()

    def _keep_alike(self, state: CoreState, origin: int, destination: int) -> None:
        """Keeps the best endings of one delivery or answer, less the level 3 points that it gives the rivals."""
        gifts = 0
        for seat in range(state.seat_count):
            if seat != state.mover:
                gifts += self._after.level3_points(seat) - state.level3_points(seat)
        # The gifts count in full against the rivals' mean near the end, and by half before.
        penalty = POINT * gifts * (2 if self.evaluator.features.left < 2 else 1) // (2 * (state.seat_count - 1))
        for index in range(self._alike.count):
            option = self._alike.options[index]
            worth = option.worth - penalty
            if self._kept.admits(worth):
                kept = self._kept.add(worth)
                kept.copy_from(option)
                kept.move.origin, kept.move.destination = origin, destination

    def _rank_with_rivals(self, state: CoreState) -> None:
        """Makes the third pass. Until now, each option has held the mover's total in `totals[0]`."""
        self.best.clear(self._breadth.moves)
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
            self.best.add(_lead_over_mean(state, option) + self._random_noise()).copy_from(option)

    def _judge_rivals(self, state: CoreState, option: Option) -> None:
        for seat in range(state.seat_count):
            if seat != state.mover:
                option.totals[seat] = self.evaluator.total_of(self._after, seat)

    def _random_noise(self) -> int:
        return self.random.below(self.noise) if self.noise else 0


def _same_on_map(one: WholeMove, other: WholeMove) -> bool:
    cards = one.city == other.city and one.mission == other.mission
    return cards and one.does == other.does and one.origin == other.origin and one.destination == other.destination


def _lead_over_mean(state: CoreState, option: Option) -> int:
    rivals = 0
    for seat in range(state.seat_count):
        if seat != state.mover:
            rivals += option.totals[seat]
    return option.totals[state.mover] - rivals // (state.seat_count - 1)
