"""Describes a position as one seat's features. It reads the seat's missions only if the state marks them as known."""

from typing import Final

from ai.core import layout
from ai.core.layout import GRADES, OWN_CITIES, OWN_MISSIONS, POINT, ROUTE_CLASSES
from ai.core.route_classes import FAR_CLASS, LAND_CLASSES, BitsByClass, RouteClasses
from ai.core.rows import Rows, Scales, row_of
from engine.core.c_types import Few, Ints, ints
from engine.core.missions import MissionTable
from engine.core.moves import NOTHING, Holdings
from engine.core.seat import Seat
from engine.core.state import ASKS_START, IN_DISPLAY, LAST_LEVEL, LAST_ROUND, CoreState
from engine.core.tables import GOOD_COUNT, KIND_COUNT, SLOT_COUNT, Tables

BONUSES: Final = 4
"""A delivery earns from 0 to 3 bonus steps."""
_UNSUPPLIED: Final = FAR_CLASS + 1
_MOST_MISSIONS: Final = 12
_MOST_TARGETS: Final = 16
_GRADE_BITS: Final = (1 << GRADES) - 1
_LAND_BITS: Final = (1 << LAND_CLASSES) - 1
# The nearest route to a city is the least of the keys cost * _BY_COST + the origin's index * _BY_ORIGIN + class.
_BY_ORIGIN: Final = 1 << 5
_BY_COST: Final = 1 << 10


class Features:
    """Call `of_map` first. It leaves results here that `of_holdings` and the choice of moves go on from.

    An *offer* is a delivery that the map allows the seat, whatever its hand.
    """

    left: int
    """The number of turns that the seat has left."""
    mission_points: int
    unknown: int
    """The number of the seat's missions that are not known."""
    gains: Ints
    """What a delivery to each city brings the seat, in `POINT`s: points at once, and progress in its missions."""
    left_in_round: int
    moves_next: bool
    upkeep_ahead: bool
    wanted: Ints
    """The part of each city's gain that is for a mission which names the city."""
    wanting: Ints
    """The cities that want a good of the seat's are listed from good * cities on."""
    cities: Ints
    """The cities that matter to the seat: those with its post or card, on display, or wanted by its missions."""
    city_count: int
    _upgrade_gain: int
    _rival_goods: int
    _own_goods: int
    _nearest: Ints
    """The key of the cheapest route by which the seat could supply each city."""
    _offered: int
    """A bit is set for each class of route that has an offer."""

    def __init__(self, tables: Tables, scales: Scales) -> None:
        count = tables.cities
        self.tables, self.scales, self.missions = tables, scales, MissionTable(tables)
        self.routes = RouteClasses(tables)
        self.gains, self.wanted, self.cities, self._nearest = ints(count), ints(count), ints(count), ints(count)
        self.wanting = ints(GOOD_COUNT * count)
        self.wanting_counts: Few = [0] * GOOD_COUNT
        self.due_points: Few = [0] * (SLOT_COUNT + 1)
        """Entry n is what the best n cards of the display are worth to the seat."""
        self.good_gains: Few = [0] * GOOD_COUNT
        self.place_needs: Few = [0] * KIND_COUNT
        self._cubes: Few = [0] * GOOD_COUNT
        """The cubes of each good at the seat's posts."""
        self._best_gains: Few = [0] * (BONUSES * (ROUTE_CLASSES + 1))
        """The most that an offer gains, or -1, indexed by class of route * BONUSES + bonus steps."""
        self._grades = BitsByClass()
        """For each number of bonus steps, this has the grade, plus one, of the best offer with at least so many."""
        self.bit_lengths = ints(_GRADE_BITS + 1)
        for bits in range(1, len(self.bit_lengths)):
            self.bit_lengths[bits] = self.bit_lengths[bits // 2] + 1

    def of_map(self, state: CoreState, number: int, rows: Rows) -> None:
        """Adds the features that do not depend on the seat's holdings."""
        seat = state.seats[number]
        self._add_time(state, number, rows)
        self._count_cubes(state, seat)
        self._add_missions(state, number, seat, rows)
        self._survey(state, number, seat)
        self._find_offers(state, number, seat)
        self._add_offers(rows)
        self._add_cities(state, number, seat, rows)
        self._price_display(state, number)

    def of_holdings(self, holdings: Holdings, rows: Rows) -> None:
        """Adds the features of the holdings, except for what lies ahead of the markers."""
        road, rail, sea = holdings.hand[0], holdings.hand[1], holdings.hand[2]
        if holdings.cities_due:
            rows.add(row_of(layout.F_CITIES_DUE, holdings.cities_due - 1, self.left))
        if holdings.missions_due:
            rows.add(row_of(layout.F_MISSIONS_DUE, holdings.missions_due - 1, self.left))
        if not self.left:
            return
        rows.add(row_of(layout.F_HAND, road, rail, sea))
        rows.add(row_of(layout.F_CARDS, road + rail + sea, self.left))
        if self.upkeep_ahead:
            place = 0
            while place < KIND_COUNT and holdings.nodes[place] // 2 < self.place_needs[place]:
                place += 1
            rows.add(row_of(layout.F_PLACE, place, self.left_in_round))
        afforded = self.routes.afforded(holdings) & self._offered
        grades = self._grades.union(afforded)
        for bonus in range(BONUSES):
            best = self.bit_lengths[grades >> GRADES * bonus & _GRADE_BITS]
            rows.add_if((best > 0) | (bonus == 0), row_of(layout.F_AFFORDED, bonus, best))
        by_land, by_sea = self.bit_lengths[afforded & _LAND_BITS], self.bit_lengths[afforded >> LAND_CLASSES]
        rows.add(row_of(layout.F_REACH, by_land, by_sea))

    def _add_time(self, state: CoreState, number: int, rows: Rows) -> None:
        seats, begun = state.seat_count, state.turns_begun()
        self.left_in_round = state.turns_left_in_round(number)
        self.left = self.left_in_round + (LAST_ROUND - state.round) * state.turns_per_round
        self.upkeep_ahead = 0 < state.round < LAST_ROUND
        self.moves_next = False
        rows.add(row_of(layout.F_TURNS, self.left, seats - 2))
        if self.scales.own_rows:
            rows.add(self.scales.own_rows + row_of(layout.F_OWN_EDITION, self.left))
        if state.round == 0:
            to_start = max(state.place - number + 1, 0) if state.asks == ASKS_START else 0
            rows.add(row_of(layout.F_SET_UP, state.asks, to_start))
            rows.add(row_of(layout.F_WAIT, 4, number))  # In set-up, the longest possible round lies ahead.
        elif self.left_in_round:
            wait = (state.place_of(number) - begun) % seats
            self.moves_next = wait == 0
            rows.add(row_of(layout.F_WAIT, self.left_in_round, wait))
        else:
            rows.add(row_of(layout.F_WAIT, 0, seats * state.turns_per_round - begun))
        rows.add(row_of(layout.F_PILE, (state.pile_size + 1) // 2, (state.deck_size + 1) // 2))
        for place in range(KIND_COUNT if self.upkeep_ahead else 0):
            self.place_needs[place] = state.position_for_place(number, place)
        coming = state.order[begun % seats]
        if coming != number:
            rival = state.seats[coming].holdings
            rows.add(row_of(layout.F_RIVAL_HAND, rival.hand[0] + 2 * rival.hand[1], rival.hand[2]))
        hidden = 0
        for other in range(seats):
            if other != number and not state.known >> other & 1:
                hidden += max(state.seats[other].mission_count, 1)
        rows.add(row_of(layout.F_RIVALS_UNKNOWN, (hidden + seats - 2) // (seats - 1)))

    def _count_cubes(self, state: CoreState, seat: Seat) -> None:
        for good in range(GOOD_COUNT):
            self._cubes[good] = self.good_gains[good] = 0
        for index in range(seat.post_city_count):
            self._cubes[state.supply[seat.post_cities[index]]] += state.cubes[seat.post_cities[index]]
        self._own_goods = 0
        for good in range(GOOD_COUNT):
            self._own_goods |= (self._cubes[good] > 0) << good
        for city in range(self.tables.cities):
            self.gains[city] = self.wanted[city] = 0

    def _survey(self, state: CoreState, number: int, seat: Seat) -> None:
        """Adds the points of each city to its gain, and lists those that matter and those that want each good."""
        tables, count = self.tables, self.tables.cities
        card_gain, level3_gain = POINT * tables.city_card_post, POINT * tables.level3_post
        for city in range(count):
            upgrade = self._upgrade_gain + level3_gain * (seat.posts[city] + 1) * (state.levels[city] - 1)
            self.gains[city] += card_gain * (state.card_holders[city] == number) + upgrade * state.nearly_upgraded(city)
        rival_goods = listed = 0
        for city in range(count):
            rival_goods |= ((state.cubes[city] > 0) & (state.present[city] & ~(1 << number) != 0)) << state.supply[city]
            self._nearest[city] = (self.routes.costs[FAR_CLASS] + 1) * _BY_COST + _UNSUPPLIED
            self.cities[listed] = city
            listed += (seat.posts[city] > 0) | state.gives_bonus(number, city) | (self.wanted[city] > 0)
        self._rival_goods, self.city_count = rival_goods, listed
        for good in range(GOOD_COUNT):
            listed = 0
            for city in range(count if self._cubes[good] else 0):
                self.wanting[good * count + listed] = city
                listed += state.wants[city] >> good & 1
            self.wanting_counts[good] = listed

    def _add_missions(self, state: CoreState, number: int, seat: Seat, rows: Rows) -> None:
        self.mission_points = self._upgrade_gain = 0
        known = state.known >> number & 1
        self.unknown = max(seat.mission_count, 1) - known * seat.mission_count
        rows.add(row_of(layout.F_MISSION_COUNT, self.unknown == 0, seat.mission_count, self.left))
        if self.unknown:
            rows.add(row_of(layout.F_UNKNOWN, self.unknown - 1, 0, seat.post_city_count))
            rows.add(row_of(layout.F_UNKNOWN, self.unknown - 1, 1, seat.most_delivered()))
            rows.add(row_of(layout.F_UNKNOWN, self.unknown - 1, 2, seat.upgrades))
            rows.add(row_of(layout.F_UNKNOWN, self.unknown - 1, 3, seat.city_cards))
        for index in range(known * seat.mission_count):
            mission = seat.missions[index]
            count = self.missions.count(mission, seat)
            self.mission_points += self.missions.worth(mission, count)
            if index < _MOST_MISSIONS:
                self._add_mission(state, mission, count, rows)

    def _add_mission(self, state: CoreState, mission: int, count: int, rows: Rows) -> None:
        """Adds what one, two and four more would gain for a mission, and credits the deliveries that raise it."""
        missions, scales = self.missions, self.scales
        open_cities = 0
        for index in range(missions.raising_city_count):
            open_cities += state.levels[missions.raising_cities[index]] < LAST_LEVEL
        named = missions.listed_from[mission] < missions.listed_from[mission + 1]
        most = open_cities if named else 4
        now = missions.worth(mission, count)
        one = POINT * (missions.worth(mission, count + min(1, most)) - now)
        two = POINT * (missions.worth(mission, count + min(2, most)) - now)
        four = POINT * (missions.worth(mission, count + min(4, most)) - now)
        gain = max(one, (one + two) // 3) if self.left > 1 else one
        means = open_cities
        for index in range(missions.raising_city_count):
            self.gains[missions.raising_cities[index]] += gain
            self.wanted[missions.raising_cities[index]] += gain * named
        if missions.raising_good >= 0:
            self.good_gains[missions.raising_good] += gain
            means = self._cubes[missions.raising_good]
        self._upgrade_gain += gain * missions.raised_by_upgrade
        rows.add(row_of(layout.F_MISSION_NEXT, missions.kinds[mission], scales.grade(one), means))
        rows.add(row_of(layout.F_MISSION_SOON, missions.kinds[mission], scales.grade(two), scales.grade(four * 2 // 3)))
        if scales.own_rows and mission < OWN_MISSIONS:
            rows.add(scales.own_rows + row_of(layout.F_OWN_MISSION, mission, count, open_cities))

    def _find_offers(self, state: CoreState, number: int, seat: Seat) -> None:
        """Finds the best offer for each class of route and each number of bonus steps."""
        routes, count, offered = self.routes, self.tables.cities, 0
        for index in range(BONUSES * ROUTE_CLASSES):
            self._best_gains[index] = -1
        for index in range(seat.post_city_count if self.left else 0):
            origin = seat.post_cities[index]
            good = state.supply[origin]
            first_bonus: int = state.gives_bonus(number, origin)
            for entry in range(good * count, good * count + self.wanting_counts[good] * (state.cubes[origin] > 0)):
                city = self.wanting[entry]
                bonus = first_bonus + state.gives_bonus(number, city) + state.is_flawless(origin, city)
                gain, pair = max(self.gains[city] + self.good_gains[good], 0), origin * count + city
                land, sea, cheapest = routes.by_land[pair], routes.by_sea[pair], routes.cheapest[pair]
                self._best_gains[BONUSES * land + bonus] = max(self._best_gains[BONUSES * land + bonus], gain)
                self._best_gains[BONUSES * sea + bonus] = max(self._best_gains[BONUSES * sea + bonus], gain)
                offered |= 1 << land | 1 << sea
                key = routes.costs[cheapest] * _BY_COST + index * _BY_ORIGIN + cheapest
                self._nearest[city] = min(self._nearest[city], key)
        self._offered = offered

    def _add_offers(self, rows: Rows) -> None:
        """Adds the offers that no other of their class betters in both gain and bonus steps."""
        for route in range(ROUTE_CLASSES):
            if not self._offered >> route & 1:
                continue
            bettered, grades = -1, 0
            for bonus in range(BONUSES - 1, -1, -1):
                gain = max(self._best_gains[BONUSES * route + bonus], bettered)
                grade = self.scales.grade(gain)
                rows.add_if(gain > bettered, row_of(layout.F_OFFER, route, bonus, grade))
                bettered, grades = gain, grades << GRADES | (gain >= 0) * ((2 << grade) - 1)
            self._grades.bits[route] = grades
        goods = cubes = 0
        for good in range(GOOD_COUNT):
            goods += self._cubes[good] > 0
            cubes += self._cubes[good]
        rows.add(row_of(layout.F_SUPPLY, goods, cubes))

    def _add_cities(self, state: CoreState, number: int, seat: Seat, rows: Rows) -> None:
        """Adds the cities that matter. Of those that only a mission wants, it keeps the first few in `cities`."""
        targets = kept = 0
        for index in range(self.city_count):
            city = self.cities[index]
            posts, card, wanted = seat.posts[city], state.card_holders[city], self.wanted[city] > 0
            bonus = state.gives_bonus(number, city)
            if targets >= _MOST_TARGETS and not (posts or bonus):
                continue
            self.cities[kept] = city
            kept += 1
            holder = (card == IN_DISPLAY) + 3 * (card >= 0) - (card == number)
            level, cubes, stage = state.levels[city], state.cubes[city], state.stage(city)
            rival = state.present[city] & ~(1 << number) != 0
            rows.add(row_of(layout.F_CITY, stage, posts, holder, cubes, wanted, rival))
            if self.scales.own_rows and city < OWN_CITIES:
                role = (cubes > 0) + 2 * bonus if posts else 4 + ((level < LAST_LEVEL) & bonus)
                rows.add(self.scales.own_rows + row_of(layout.F_OWN_CITY, city, role))
            target = (level < LAST_LEVEL) & (bonus | wanted | (level == 2))
            targets += target & wanted
            nearest, contested = self._nearest[city] % _BY_ORIGIN, state.wants[city] & self._rival_goods != 0
            rows.add_if(target, row_of(layout.F_TARGET, holder, wanted, nearest, contested))
            row = row_of(layout.F_TARGET_GAIN, stage, self.scales.grade(self.gains[city]), nearest < FAR_CLASS)
            rows.add_if(target & (self.gains[city] > 0), row)
            supplied = state.next_wants[city] & self._own_goods
            rows.add_if((level == 1) & bonus, row_of(layout.F_NEXT_FACE, holder, posts, two_bits(supplied), stage))
        self.city_count = kept

    def _price_display(self, state: CoreState, number: int) -> None:
        """Fills in `due_points`, by an insertion sort of the cards' worths."""
        worths: Few = [0] * SLOT_COUNT
        for slot in range(SLOT_COUNT):
            worth = 0 if state.display[slot] == NOTHING else state.card_worth(number, state.display[slot])
            index = slot
            while index and worths[index - 1] < worth:
                worths[index] = worths[index - 1]
                index -= 1
            worths[index] = worth
        for slot in range(SLOT_COUNT):
            self.due_points[slot + 1] = self.due_points[slot] + worths[slot]


def two_bits(goods: int) -> int:
    """Counts the set bits of a number that has at most two."""
    return (goods != 0) + (goods & (goods - 1) != 0)
