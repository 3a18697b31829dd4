"""Describes a position as one seat's features. It reads the seat's missions only if the state marks them as known."""

from typing import Final

from ai.core import layout
from ai.core.layout import OWN_CITIES, OWN_MISSIONS, POINT, ROUTE_CLASSES
from ai.core.rows import Rows, Scales, row_of
from engine.core.c_types import Few, Ints, ints
from engine.core.missions import MissionTable
from engine.core.moves import NOTHING, Holdings
from engine.core.seat import Seat
from engine.core.state import ASKS_START, IN_DISPLAY, LAST_LEVEL, LAST_ROUND, NOBODY, CoreState
from engine.core.tables import GOOD_COUNT, KIND_COUNT, NO_ROUTE, SLOT_COUNT, Tables, pairs_of, route_number, singles_of

BONUSES: Final = 4
"""A delivery earns from 0 to 3 bonus steps."""
_LAND_CLASSES: Final = ROUTE_CLASSES // 2
_FAR: Final = ROUTE_CLASSES
"""A route that is longer than all classes, or that does not exist, has this class."""
_UNSUPPLIED: Final = ROUTE_CLASSES + 1
_MOST_MISSIONS: Final = 12
_MOST_TARGETS: Final = 16
# More cards than these afford no further class of route.
_MOST_ROADS: Final = 8
_MOST_RAILS: Final = 5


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
    _left_in_round: int
    _upkeep_ahead: bool
    _wanted: Ints
    """The part of each city's gain that is for a mission which names the city."""
    _upgrade_gain: int
    _rival_goods: int
    _wanting: Ints
    """The cities that want a good are listed from good * cities on."""
    _nearest: Ints
    """The cheapest class of route by which the seat could supply each city."""
    _offer_count: int
    _classes: Ints
    """The class of the route by land is at 2 * (origin * cities + destination), and that by sea follows it."""

    def __init__(self, tables: Tables, scales: Scales) -> None:
        count = tables.cities
        self.tables, self.scales, self.missions = tables, scales, MissionTable(tables)
        self.gains, self._wanted, self._nearest = ints(count), ints(count), ints(count)
        self._wanting, self._classes = ints(GOOD_COUNT * count), ints(2 * count * count)
        self.due_points: Few = [0] * (SLOT_COUNT + 1)
        """Entry n is what the best n cards of the display are worth to the seat."""
        self.good_gains: Few = [0] * GOOD_COUNT
        self._place_needs: Few = [0] * KIND_COUNT
        self._cubes: Few = [0] * GOOD_COUNT
        """The cubes of each good at the seat's posts."""
        self._wanting_counts: Few = [0] * GOOD_COUNT
        self._best_gains: Few = [0] * (BONUSES * (ROUTE_CLASSES + 1))
        """The most that an offer gains, or -1, indexed by class of route * BONUSES + bonus steps."""
        self._offers: Few = [0] * (BONUSES * ROUTE_CLASSES)
        """The indices into `_best_gains` of the offers that no other of their class betters."""
        self._offer_grades: Few = [0] * (BONUSES * ROUTE_CLASSES)
        self._class_costs: Few = [0] * (ROUTE_CLASSES + 2)
        for pair in range(count * count):
            self._classes[2 * pair] = _route_class(tables.land_routes[pair])
            self._classes[2 * pair + 1] = _route_class(tables.sea_routes[pair])
        self._afforded = ints(_hand_number(_MOST_ROADS, _MOST_RAILS, 1) + 1)
        """For each `_hand_number`, a bit is set for each class of route that the hand can pay for."""
        self._class_costs[_FAR], self._class_costs[_UNSUPPLIED] = 98, 99  # Both are dearer than any class.
        for number in range(ROUTE_CLASSES):
            route = route_number(number + 1, 0, 0) if number < _LAND_CLASSES else 2 * (number - _LAND_CLASSES) + 1
            self._class_costs[number] = 4 * pairs_of(route) + 3 * singles_of(route) + 4 * (route & 1)
            for hand in range(len(self._afforded)):
                roads, rails = hand // 2 // (_MOST_RAILS + 1), hand // 2 % (_MOST_RAILS + 1)
                self._afforded[hand] |= tables.affords(route, roads, rails, hand % 2) << number

    def of_map(self, state: CoreState, number: int, rows: Rows) -> None:
        """Adds the features that do not depend on the seat's holdings."""
        seat = state.seats[number]
        self._add_time(state, number, rows)
        self._survey(state, number)
        self._add_missions(state, number, seat, rows)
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
        if self._upkeep_ahead:
            place = 0
            while place < KIND_COUNT and holdings.nodes[place] // 2 < self._place_needs[place]:
                place += 1
            rows.add(row_of(layout.F_PLACE, place, self._left_in_round))
        afforded = self._afforded[_hand_number(road, rail, sea)]
        best: Few = [0] * (BONUSES + 1)
        by_land = by_sea = 0
        for index in range(self._offer_count):
            route, bonus = self._offers[index] // BONUSES, self._offers[index] % BONUSES
            if afforded >> route & 1:
                best[bonus] = max(best[bonus], 1 + self._offer_grades[index])
                if route < _LAND_CLASSES:
                    by_land = route + 1
                else:
                    by_sea = route - _LAND_CLASSES + 1
        for bonus in range(BONUSES - 1, -1, -1):
            best[bonus] = max(best[bonus], best[bonus + 1])
            if best[bonus] or not bonus:
                rows.add(row_of(layout.F_AFFORDED, bonus, best[bonus]))
        rows.add(row_of(layout.F_REACH, by_land, by_sea))

    def _add_time(self, state: CoreState, number: int, rows: Rows) -> None:
        seats, begun = state.seat_count, state.turns_begun()
        self.left, self._left_in_round = state.turns_left(number), state.turns_left_in_round(number)
        self._upkeep_ahead = 0 < state.round < LAST_ROUND
        rows.add(row_of(layout.F_TURNS, self.left, seats - 2))
        if self.scales.own_rows:
            rows.add(self.scales.own_rows + row_of(layout.F_OWN_EDITION, self.left))
        if state.round == 0:
            to_start = max(state.place - number + 1, 0) if state.asks == ASKS_START else 0
            rows.add(row_of(layout.F_SET_UP, state.asks, to_start))
            rows.add(row_of(layout.F_WAIT, 4, number))  # In set-up, the longest possible round lies ahead.
        elif self._left_in_round:
            rows.add(row_of(layout.F_WAIT, self._left_in_round, (state.place_of(number) - begun) % seats))
        else:
            rows.add(row_of(layout.F_WAIT, 0, seats * state.turns_per_round - begun))
        rows.add(row_of(layout.F_PILE, (state.pile_size + 1) // 2, (state.deck_size + 1) // 2))
        for place in range(KIND_COUNT if self._upkeep_ahead else 0):
            self._place_needs[place] = state.position_for_place(number, place)
        coming = state.order[begun % seats]
        if coming != number:
            rival = state.seats[coming].holdings
            rows.add(row_of(layout.F_RIVAL_HAND, rival.hand[0] + 2 * rival.hand[1], rival.hand[2]))
        hidden = 0
        for other in range(seats):
            if other != number and not state.known >> other & 1:
                hidden += max(state.seats[other].mission_count, 1)
        rows.add(row_of(layout.F_RIVALS_UNKNOWN, (hidden + seats - 2) // (seats - 1)))

    def _survey(self, state: CoreState, number: int) -> None:
        """Notes which goods the seat and its rivals hold, and which cities want them."""
        count = self.tables.cities
        self._rival_goods = 0
        for good in range(GOOD_COUNT):
            self._cubes[good] = self._wanting_counts[good] = self.good_gains[good] = 0
        for city in range(count):
            cubes, present, wants = state.cubes[city], state.present[city], state.wants[city]
            self._cubes[state.supply[city]] += cubes * (present >> number & 1)
            self._rival_goods |= ((cubes > 0) & (present & ~(1 << number) != 0)) << state.supply[city]
            self.gains[city] = self._wanted[city] = 0
            self._nearest[city] = _UNSUPPLIED
            for good in range(GOOD_COUNT):
                self._wanting[good * count + self._wanting_counts[good]] = city
                self._wanting_counts[good] += wants >> good & 1

    def _add_missions(self, state: CoreState, number: int, seat: Seat, rows: Rows) -> None:
        self.mission_points = self._upgrade_gain = 0
        known = state.known >> number & 1
        self.unknown = max(seat.mission_count, 1) - known * seat.mission_count
        rows.add(row_of(layout.F_MISSION_COUNT, self.unknown == 0, seat.mission_count, self.left))
        if self.unknown:
            most_delivered = max(seat.delivered[0], seat.delivered[1], seat.delivered[2], seat.delivered[3])
            rows.add(row_of(layout.F_UNKNOWN, self.unknown - 1, 0, seat.post_city_count))
            rows.add(row_of(layout.F_UNKNOWN, self.unknown - 1, 1, most_delivered))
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
            self._wanted[missions.raising_cities[index]] += gain * named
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
        tables, count = self.tables, self.tables.cities
        for city in range(count):
            gain = POINT * tables.city_card_post * (state.card_holders[city] == number)
            if state.nearly_upgraded(city):
                level3_posts = (seat.posts[city] + 1) * (state.levels[city] - 1)
                gain += self._upgrade_gain + POINT * tables.level3_post * level3_posts
            self.gains[city] += gain
        for index in range(BONUSES * ROUTE_CLASSES):
            self._best_gains[index] = -1
        for index in range(seat.post_city_count if self.left else 0):
            origin = seat.post_cities[index]
            cubes, good = state.cubes[origin], state.supply[origin]
            if not cubes:
                continue
            first_bonus: int = state.gives_bonus(number, origin)
            for entry in range(good * count, good * count + self._wanting_counts[good]):
                city = self._wanting[entry]
                bonus = first_bonus + state.gives_bonus(number, city) + ((cubes == 1) & state.nearly_upgraded(city))
                gain = max(self.gains[city] + self.good_gains[good], 0)
                for way in range(2):
                    route, nearest = self._classes[2 * (origin * count + city) + way], self._nearest[city]
                    self._best_gains[BONUSES * route + bonus] = max(self._best_gains[BONUSES * route + bonus], gain)
                    self._nearest[city] = route if self._class_costs[route] < self._class_costs[nearest] else nearest

    def _add_offers(self, rows: Rows) -> None:
        self._offer_count = goods = cubes = 0
        for route in range(ROUTE_CLASSES):
            bettered = -1
            for bonus in range(BONUSES - 1, -1, -1):
                offer = BONUSES * route + bonus
                if self._best_gains[offer] > bettered:
                    bettered = self._best_gains[offer]
                    grade = self.scales.grade(bettered)
                    rows.add(row_of(layout.F_OFFER, route, bonus, grade))
                    self._offers[self._offer_count], self._offer_grades[self._offer_count] = offer, grade
                    self._offer_count += 1
        for good in range(GOOD_COUNT):
            goods += self._cubes[good] > 0
            cubes += self._cubes[good]
        rows.add(row_of(layout.F_SUPPLY, goods, cubes))

    def _add_cities(self, state: CoreState, number: int, seat: Seat, rows: Rows) -> None:
        """Adds the cities with a post or a card of the seat's, those on display, and those that its missions want."""
        targets = 0
        for city in range(self.tables.cities):
            posts, card, wanted = seat.posts[city], state.card_holders[city], self._wanted[city] > 0
            holder = 0 if card == NOBODY else 1 if card == IN_DISPLAY else 2 if card == number else 3
            bonus = state.gives_bonus(number, city)
            if not (posts or bonus or (wanted and targets < _MOST_TARGETS)):
                continue
            level, cubes = state.levels[city], state.cubes[city]
            stage = 2 * level - 2 + state.nearly_upgraded(city)
            rival = state.present[city] & ~(1 << number) != 0
            rows.add(row_of(layout.F_CITY, stage, posts, holder, cubes, wanted, rival))
            if self.scales.own_rows and city < OWN_CITIES:
                role = (1 if cubes else 0) + 2 * bonus if posts else 4 + (level < LAST_LEVEL and bonus)
                rows.add(self.scales.own_rows + row_of(layout.F_OWN_CITY, city, role))
            if level == LAST_LEVEL or not (bonus or wanted or level == 2):
                continue
            targets += wanted
            nearest = self._nearest[city]
            rows.add(row_of(layout.F_TARGET, holder, wanted, nearest, state.wants[city] & self._rival_goods != 0))
            if self.gains[city] > 0:
                rows.add(row_of(layout.F_TARGET_GAIN, stage, self.scales.grade(self.gains[city]), nearest < _FAR))
            if level == 1 and bonus:
                supplied = 0
                for good in range(GOOD_COUNT):
                    supplied += state.next_wants[city] >> good & (self._cubes[good] > 0)
                rows.add(row_of(layout.F_NEXT_FACE, holder, posts, supplied, stage))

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


def _hand_number(roads: int, rails: int, seas: int) -> int:
    return (min(roads, _MOST_ROADS) * (_MOST_RAILS + 1) + min(rails, _MOST_RAILS)) * 2 + min(seas, 1)


def _route_class(route: int) -> int:
    if route == NO_ROUTE:
        return _FAR
    if route & 1:
        return min(_LAND_CLASSES + route // 2, _FAR)
    links = 2 * pairs_of(route) + singles_of(route)
    return links - 1 if links <= _LAND_CLASSES else _FAR
