"""The further features of a specialist: who can fill which demand, who may take which card, and who goes first."""

from typing import Final

from ai.core import layout
from ai.core.features import Features, two_bits
from ai.core.layout import GRADES
from ai.core.route_classes import CARD_COST, BitsByClass
from ai.core.rows import Rows, row_of
from engine.core.c_types import Few, ints
from engine.core.moves import Holdings
from engine.core.seat import MOST_POSTS
from engine.core.state import IN_DISPLAY, LAST_LEVEL, MOST_SEATS, CoreState
from engine.core.tables import GIVES_CITY, GOOD_COUNT, KIND_COUNT

_MOST_ORIGINS: Final = MOST_SEATS * MOST_POSTS
_GREATEST_GAP: Final = 4
_FAR_STEPS: Final = 5


class Origins:
    """The cities from which some seats can send each good. Those of a good are listed from good * _MOST_ORIGINS on."""

    def __init__(self) -> None:
        self.counts: Few = [0] * GOOD_COUNT
        self.cities: Few = [0] * (GOOD_COUNT * _MOST_ORIGINS)
        self.seats: Few = [0] * (GOOD_COUNT * _MOST_ORIGINS)

    def clear(self) -> None:
        for good in range(GOOD_COUNT):
            self.counts[good] = 0

    def add(self, state: CoreState, number: int) -> None:
        seat = state.seats[number]
        for index in range(seat.post_city_count):
            city = seat.post_cities[index]
            good = state.supply[city]
            at = good * _MOST_ORIGINS + self.counts[good]
            self.cities[at], self.seats[at] = city, number
            self.counts[good] += state.cubes[city] > 0

    def goods(self) -> int:
        """Returns a bit for each good that can be sent."""
        found = 0
        for good in range(GOOD_COUNT):
            found |= (self.counts[good] > 0) << good
        return found


class Details:
    """Each method goes on from its namesake in `Features`.

    A *target* is a city to which the seat has a reason to deliver: a bonus step, a mission, or a post at level 2.
    """

    _own_goods: int
    _rival_goods: int
    _rival_steps: int
    """A rival needs so many steps to win a city card."""
    _best_card: int
    """It grades the best card on display by the posts that the seat has in its city, and those that it may get."""

    def __init__(self, features: Features) -> None:
        self._features, self._routes = features, features.routes
        self._own, self._rivals = Origins(), Origins()
        self._safe = BitsByClass()
        """The grade, plus one, of the best offer to a target that no rival can afford to fill."""
        self._afforded: Few = [0] * MOST_SEATS
        self._outlets: Few = [0] * GOOD_COUNT
        """So many targets want each good."""
        self._tracks_from: Few = [0] * KIND_COUNT
        self._many_seats = False
        tables = features.tables
        self._card_distances = ints(2 * (len(tables.opens) + len(tables.track_length)))
        """The fewest steps to a city card, indexed by 2 * (track_from[track] + track) + node."""
        for track in range(len(tables.track_length)):
            first = 2 * (tables.track_from[track] + track)
            for node in range(2 * tables.track_length[track] + 1, -1, -1):
                space, steps = tables.track_from[track] + node // 2, _FAR_STEPS
                for lane in range(2 * (node // 2 < tables.track_length[track])):
                    if tables.opens[space] or lane == node & 1:
                        later = self._card_distances[first + node // 2 * 2 + 2 + lane]
                        steps = min(steps, 1 + later * (tables.gives[2 * space + lane] != GIVES_CITY))
                self._card_distances[first + node] = steps

    def of_map(self, state: CoreState, number: int, rows: Rows) -> None:
        features, seat = self._features, state.seats[number]
        self._survey(state, number)
        in_reach = out_of_reach = card_demands = 0
        for index in range(features.city_count):
            city = features.cities[index]
            supplied = state.wants[city] & self._own_goods != 0
            worth = 3 * seat.posts[city] + supplied + (5 - state.stage(city)) // 2 + (features.wanted[city] > 0)
            self._best_card = max(self._best_card, worth * (state.card_holders[city] == IN_DISPLAY))
            if state.levels[city] == LAST_LEVEL:
                continue
            self._add_city(state, number, city, rows)
            in_reach += (features.wanted[city] > 0) & supplied
            out_of_reach += (features.wanted[city] > 0) & (not supplied)
            card_demands += (state.card_holders[city] == number) * (4 - state.stage(city))
        rows.add(row_of(layout.F_WANTED, in_reach, out_of_reach, features.left))
        rows.add(row_of(layout.F_CARD_DEMANDS, card_demands, features.left))
        rows.add(row_of(layout.F_RIVAL_PICK, self._rival_steps, self._best_card, features.moves_next))
        rows.add(row_of(layout.F_TALLIES, seat.most_delivered(), seat.upgrades))

    def of_holdings(self, holdings: Holdings, rows: Rows) -> None:
        features = self._features
        if not features.left:
            return
        safe = features.bit_lengths[self._safe.union(self._routes.afforded(holdings))]
        rows.add(row_of(layout.F_SAFE_OFFER, safe, features.moves_next, features.left))
        steps = 0 if holdings.cities_due else self._steps_to_card(holdings)
        rows.add(row_of(layout.F_OWN_PICK, steps, self._best_card, (features.left + 1) // 3))
        for kind in range(features.upkeep_ahead * (KIND_COUNT if self._many_seats else 1)):
            gap = max(holdings.nodes[kind] // 2 - features.place_needs[kind] + _GREATEST_GAP, 0)
            rows.add(row_of(layout.F_GAP, kind + self._many_seats, gap, features.left_in_round))

    def _steps_to_card(self, holdings: Holdings) -> int:
        steps = _FAR_STEPS
        for kind in range(KIND_COUNT):
            steps = min(steps, self._card_distances[self._tracks_from[kind] + holdings.nodes[kind]])
        return steps

    def _survey(self, state: CoreState, number: int) -> None:
        features = self._features
        self._own.clear()
        self._rivals.clear()
        self._safe.clear()
        self._best_card, self._rival_steps = 0, _FAR_STEPS
        for kind in range(KIND_COUNT):
            self._tracks_from[kind] = 2 * (state.tables.track_from[state.tracks[kind]] + state.tracks[kind])
        if features.left:
            self._own.add(state, number)
        for seat in range(state.seat_count):
            if seat != number and (features.left > 1 or state.turns_left(seat)):
                self._rivals.add(state, seat)
                self._afforded[seat] = self._routes.afforded(state.seats[seat].holdings)
                self._rival_steps = min(self._rival_steps, self._steps_to_card(state.seats[seat].holdings))
        self._own_goods, self._rival_goods = self._own.goods(), self._rivals.goods()
        self._many_seats = state.seat_count > 2
        for good in range(GOOD_COUNT):
            self._outlets[good] = 0
        for index in range(features.city_count):
            city = features.cities[index]
            wants = state.wants[city] * (state.gives_bonus(number, city) | (features.wanted[city] > 0))
            for good in range(GOOD_COUNT):
                self._outlets[good] += wants >> good & 1

    def _add_city(self, state: CoreState, number: int, city: int, rows: Rows) -> None:
        features, posts = self._features, state.seats[number].posts_in(city)
        stage, wants, wanted = state.stage(city), state.wants[city], features.wanted[city] > 0
        card = (state.card_holders[city] == IN_DISPLAY) + 2 * (state.card_holders[city] == number)
        own, theirs = two_bits(wants & self._own_goods), two_bits(wants & self._rival_goods)
        rival_posts = -posts
        for seat in range(state.seat_count):
            rival_posts += state.seats[seat].posts_in(city)
        if posts and state.cubes[city]:
            outlets = self._outlets[state.supply[city]]
            rows.add(row_of(layout.F_ORIGIN, card, state.cubes[city] - 1, stage, rival_posts, outlets, theirs))
        if not (card or wanted or stage >= 2):
            return
        if posts or card == 2:
            holder = card + 3 * (state.card_holders[city] >= 0) * (card == 0)
            rows.add(row_of(layout.F_RACE, stage, posts, rival_posts, holder, own, theirs))
        if own and (stage == 1 or not (posts or stage == 3)):
            good = state.next_supply[city] if stage == 1 else state.supply[city]
            cubes = state.next_cubes[city] if stage == 1 else state.cubes[city]
            held = self._own_goods >> good & 1
            rows.add(row_of(layout.F_NEW_ORIGIN, card, stage, cubes, self._outlets[good], held, posts))
        if stage == 1 and card:
            demands = state.next_wants[city]
            own_next, their_next = two_bits(demands & self._own_goods), two_bits(demands & self._rival_goods)
            rows.add(row_of(layout.F_NEXT_RACE, card - 1, own, theirs, own_next, their_next))
        while wants:
            good = features.bit_lengths[wants] - 1
            wants ^= 1 << good
            threat = self._threat(state, city, good)
            access = self._access(state, number, city, good, threat < 2)
            rows.add(row_of(layout.F_DEMAND, card, wanted, stage, access, threat, features.moves_next))

    def _threat(self, state: CoreState, city: int, good: int) -> int:
        """Returns 0 if no rival has the good, 1 if none can pay to bring it, or else 2 plus the most bonus steps."""
        routes, rivals, threat = self._routes, self._rivals, 0
        for at in range(good * _MOST_ORIGINS, good * _MOST_ORIGINS + rivals.counts[good]):
            origin, seat = rivals.cities[at], rivals.seats[at]
            pair, afforded = origin * state.tables.cities + city, self._afforded[seat]
            can_pay = (afforded >> routes.by_land[pair] | afforded >> routes.by_sea[pair]) & 1
            bonus = state.gives_bonus(seat, origin) + state.gives_bonus(seat, city) + state.is_flawless(origin, city)
            threat = max(threat, 1 + can_pay * (1 + bonus))
        return threat

    def _access(self, state: CoreState, number: int, city: int, good: int, is_safe: bool) -> int:
        """Returns 0 if the seat lacks the good, or else grades its best origin by bonus steps and then by nearness."""
        features, routes, access = self._features, self._routes, 0
        gain = features.gains[city] + features.good_gains[good]
        for at in range(good * _MOST_ORIGINS, good * _MOST_ORIGINS + self._own.counts[good]):
            origin = self._own.cities[at]
            pair = origin * state.tables.cities + city
            bonus = state.gives_bonus(number, origin) + state.is_flawless(origin, city)
            cost = routes.costs[routes.cheapest[pair]]
            access = max(access, 1 + 3 * bonus + (cost <= CARD_COST) + (cost <= 2 * CARD_COST))
            # A bonus step counts as a unit and a half.
            worth = gain + 3 * features.scales.unit * (bonus + state.gives_bonus(number, city)) // 2
            unary = is_safe * ((2 << min(features.scales.grade(worth), GRADES - 1)) - 1)
            self._safe.bits[routes.by_land[pair]] |= unary
            self._safe.bits[routes.by_sea[pair]] |= unary
        return access
