"""A position as one seat's features. It reads a seat's missions only if the state says that they are known."""

from __future__ import annotations

from typing import Final

from ai.core.layout import (
    F_AFFORDED,
    F_CARDS,
    F_CITIES_DUE,
    F_CITY,
    F_HAND,
    F_MISSION_COUNT,
    F_MISSION_NEXT,
    F_MISSION_SOON,
    F_MISSIONS_DUE,
    F_NEXT_FACE,
    F_OFFER,
    F_OWN_CITY,
    F_OWN_EDITION,
    F_OWN_MISSION,
    F_PILE,
    F_PLACE,
    F_REACH,
    F_RIVAL_HAND,
    F_RIVALS_UNKNOWN,
    F_SET_UP,
    F_SUPPLY,
    F_TARGET,
    F_TARGET_GAIN,
    F_TURNS,
    F_UNKNOWN,
    F_WAIT,
    GRADES,
    HOLDERS,
    OWN_CITIES,
    OWN_MISSIONS,
    POINT,
    ROUTE_CLASSES,
    TURN_COUNTS,
)
from ai.core.rows import Rows, Scales
from engine.core.c_types import Few, Ints, ints
from engine.core.missions import MissionTable
from engine.core.moves import NOTHING, Holdings
from engine.core.seat import Seat
from engine.core.state import (
    ASKS_START,
    CARD_AT,
    CITY_SIZE,
    CUBES,
    IN_DISPLAY,
    LAST_ROUND,
    LEVEL,
    NEXT_FACE,
    NOBODY,
    PRESENT,
    SUPPLY,
    WANTS,
    CoreState,
)
from engine.core.tables import NO_ROUTE, Tables, route_number

_FAR: Final = ROUTE_CLASSES
"""The class of a longer route, or of none."""
_UNSUPPLIED: Final = ROUTE_CLASSES + 1
_MOST_MISSIONS: Final = 12
_MOST_TARGETS: Final = 16


class Features:
    """`of_map` comes first, and leaves here what `of_holdings` and the choice of moves go on from."""

    tables: Tables
    scales: Scales
    missions: MissionTable
    left: int
    """The seat's turns."""
    mission_points: int
    unknown: int
    """Its missions that are not known."""
    due_points: Few
    """What the best so many cards of the display are worth to it."""
    gains: Ints
    """For each city, what a delivery there brings the seat in grains: points at once, and its missions' promise."""
    good_gains: Few
    _left_in_round: int
    _upkeep_ahead: bool
    _place_needs: Few
    _wanted: Ints
    """For each city, the part of its gain that is for a mission which names it."""
    _upgrade_gain: int
    _cubes: Few
    """At the seat's posts, by good."""
    _rival_goods: int
    _wanting: Ints
    """The cities that want each good, at good * cities."""
    _wanting_counts: Few
    _nearest: Ints
    """For each city, the cheapest class of route by which the seat could supply it."""
    _best_offers: Few
    """By class of route * 4 + bonus: the most gain, or -1."""
    _offers: Few
    """Those that no other of their class betters: (class * 4 + bonus) * 16 + grade."""
    _offer_count: int
    _classes: Ints
    """By 2 * (origin * cities + destination), the class of the route by land, and then that by sea."""
    _class_costs: Few
    _afforded: Ints
    """For each hand, a bit for each class."""

    def __init__(self, tables: Tables, scales: Scales) -> None:
        count = tables.cities
        self.tables, self.scales, self.missions = tables, scales, MissionTable(tables)
        self.gains, self._wanted, self._nearest, self._wanting = ints(count), ints(count), ints(count), ints(4 * count)
        self.due_points = [0] * 5
        self.good_gains = [0] * 4
        self._place_needs = [0] * 3
        self._cubes = [0] * 4
        self._wanting_counts = [0] * 4
        self._best_offers = [0] * (4 * ROUTE_CLASSES + 4)
        self._offers = [0] * (4 * ROUTE_CLASSES)
        self._class_costs = [0] * (ROUTE_CLASSES + 2)
        self._classes = ints(2 * count * count)
        for pair in range(count * count):
            self._classes[2 * pair] = _route_class(tables.land_routes[pair])
            self._classes[2 * pair + 1] = _route_class(tables.sea_routes[pair])
        self._afforded = ints(9 * 6 * 2)
        self._class_costs[_FAR], self._class_costs[_UNSUPPLIED] = 98, 99
        for number in range(ROUTE_CLASSES):
            route = route_number(number + 1, 0, 0) if number < 8 else 2 * (number - 8) + 1
            self._class_costs[number] = 4 * (route // 6) + 3 * (route // 2 % 3) + 4 * (route & 1)
            for hand in range(9 * 6 * 2):
                self._afforded[hand] |= tables.affords(route, hand // 12, hand // 2 % 6, hand % 2) << number

    def of_map(self, state: CoreState, number: int, rows: Rows) -> None:
        """All that does not depend on the seat's holdings."""
        seat = state.seats[number]
        self._add_time(state, number, rows)
        self._survey(state, number)
        self._add_missions(state, number, seat, rows)
        self._find_offers(state, number, seat)
        self._add_offers(rows)
        self._add_cities(state, number, seat, rows)
        self._price_display(state, number)

    def of_holdings(self, holdings: Holdings, rows: Rows) -> None:
        """All the rest, but for what lies ahead of the markers."""
        road, rail, sea = holdings.hand[0], holdings.hand[1], holdings.hand[2]
        if holdings.cities_due:
            rows.add(F_CITIES_DUE + (min(holdings.cities_due, 3) - 1) * TURN_COUNTS + self.left)
        if holdings.missions_due:
            rows.add(F_MISSIONS_DUE + (min(holdings.missions_due, 3) - 1) * TURN_COUNTS + self.left)
        if not self.left:
            return
        rows.add(F_HAND + (min(road, 6) * 6 + min(rail, 5)) * 4 + min(sea, 3))
        rows.add(F_CARDS + min(road + rail + sea, 12) * TURN_COUNTS + self.left)
        if self._upkeep_ahead:
            place = 0
            while place < 3 and holdings.nodes[place] // 2 < self._place_needs[place]:
                place += 1
            rows.add(F_PLACE + place * 5 + self._left_in_round)
        afforded = self._afforded[(min(road, 8) * 6 + min(rail, 5)) * 2 + min(sea, 1)]
        best: Few = [0] * 5
        by_land = by_sea = 0
        for index in range(self._offer_count):
            offer = self._offers[index]
            route = offer >> 6
            if afforded >> route & 1:
                best[offer >> 4 & 3] = max(best[offer >> 4 & 3], 1 + (offer & 15))
                if route < 8:
                    by_land = route + 1
                else:
                    by_sea = route - 7
        for bonus in range(3, -1, -1):
            best[bonus] = max(best[bonus], best[bonus + 1])
            if best[bonus] or not bonus:
                rows.add(F_AFFORDED + bonus * (GRADES + 1) + best[bonus])
        rows.add(F_REACH + by_land * 9 + by_sea)

    def _add_time(self, state: CoreState, number: int, rows: Rows) -> None:
        seats = state.seat_count
        self.left, self._left_in_round = state.turns_left(number), state.turns_left_in_round(number)
        self._upkeep_ahead = 0 < state.round < LAST_ROUND
        rows.add(F_TURNS + self.left * 4 + seats - 2)
        if self.scales.own_rows:
            rows.add(self.scales.own_rows + F_OWN_EDITION + self.left)
        begun = state.turns_begun()
        if state.round == 0:
            rows.add(F_SET_UP + state.asks * 6 + (max(state.place - number + 1, 0) if state.asks == ASKS_START else 0))
            rows.add(F_WAIT + 4 * 9 + number)
        elif self._left_in_round:
            rows.add(F_WAIT + self._left_in_round * 9 + (state.place_of(number) - begun + 20 * seats) % seats)
        else:
            rows.add(F_WAIT + min(seats * state.turns_per_round - begun, 8))
        rows.add(F_PILE + min((state.pile_size + 1) // 2, 3) * 4 + min((state.deck_size + 1) // 2, 3))
        if self._upkeep_ahead:
            for place in range(3):
                self._place_needs[place] = state.position_for_place(number, place)
        coming = state.order[begun % seats]
        if coming != number:
            rival = state.seats[coming].holdings
            rows.add(F_RIVAL_HAND + min(rival.hand[0] + 2 * rival.hand[1], 7) * 2 + min(rival.hand[2], 1))
        hidden = 0
        for other in range(seats):
            if other != number and not state.known >> other & 1:
                hidden += max(state.seats[other].mission_count, 1)
        rows.add(F_RIVALS_UNKNOWN + min((hidden + seats - 2) // (seats - 1), 5))

    def _survey(self, state: CoreState, number: int) -> None:
        """Who holds and wants which goods."""
        count = self.tables.cities
        self._rival_goods = 0
        for good in range(4):
            self._cubes[good] = self._wanting_counts[good] = self.good_gains[good] = 0
        for city in range(count):
            at = CITY_SIZE * city
            cubes, present, wants = state.cities[at + CUBES], state.cities[at + PRESENT], state.cities[at + WANTS]
            self._cubes[state.cities[at + SUPPLY]] += cubes * (present >> number & 1)
            self._rival_goods |= ((cubes > 0) & (present & ~(1 << number) != 0)) << state.cities[at + SUPPLY]
            self.gains[city] = self._wanted[city] = 0
            self._nearest[city] = _UNSUPPLIED
            for good in range(4):
                self._wanting[good * count + self._wanting_counts[good]] = city
                self._wanting_counts[good] += wants >> good & 1

    def _add_missions(self, state: CoreState, number: int, seat: Seat, rows: Rows) -> None:
        self.mission_points = self._upgrade_gain = 0
        known = state.known >> number & 1
        self.unknown = max(seat.mission_count, 1) - known * seat.mission_count
        rows.add(F_MISSION_COUNT + ((self.unknown == 0) * 8 + min(seat.mission_count, 7)) * TURN_COUNTS + self.left)
        if self.unknown:
            block = F_UNKNOWN + (min(self.unknown, 5) - 1) * 4 * 12
            rows.add(block + min(seat.post_city_count, 11))
            rows.add(
                block + 12 + min(max(seat.delivered[0], seat.delivered[1], seat.delivered[2], seat.delivered[3]), 11)
            )
            rows.add(block + 24 + min(seat.upgrades, 11))
            rows.add(block + 36 + min(seat.city_cards, 11))
        for index in range(known * seat.mission_count):
            mission = seat.missions[index]
            count = self.missions.count(mission, seat)
            self.mission_points += self.missions.worth(mission, count)
            if index < _MOST_MISSIONS:
                self._add_mission(state, mission, count, rows)

    def _add_mission(self, state: CoreState, mission: int, count: int, rows: Rows) -> None:
        missions, scales = self.missions, self.scales
        open_cities = 0
        for index in range(missions.raising_city_count):
            open_cities += state.cities[CITY_SIZE * missions.raising_cities[index] + LEVEL] < 3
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
        kind = missions.kinds[mission]
        rows.add(F_MISSION_NEXT + (kind * GRADES + scales.grade(one)) * 5 + min(means, 4))
        rows.add(F_MISSION_SOON + (kind * GRADES + scales.grade(two)) * GRADES + scales.grade(four * 2 // 3))
        if scales.own_rows and mission < OWN_MISSIONS:
            rows.add(scales.own_rows + F_OWN_MISSION + (mission * 8 + min(count, 7)) * 3 + min(open_cities, 2))

    def _find_offers(self, state: CoreState, number: int, seat: Seat) -> None:
        """The best of the deliveries that the map allows, whatever the hand."""
        tables, count = self.tables, self.tables.cities
        for city in range(count):
            gain = POINT * tables.city_card_post * (state.cities[CITY_SIZE * city + CARD_AT] == number)
            if state.nearly_upgraded(city):
                gain += self._upgrade_gain
                gain += (
                    POINT * tables.level3_post * (seat.posts[city] + 1) * (state.cities[CITY_SIZE * city + LEVEL] - 1)
                )
            self.gains[city] += gain
        for index in range(4 * ROUTE_CLASSES):
            self._best_offers[index] = -1
        for index in range(seat.post_city_count if self.left else 0):
            origin = seat.post_cities[index]
            cubes, good = state.cities[CITY_SIZE * origin + CUBES], state.cities[CITY_SIZE * origin + SUPPLY]
            if not cubes:
                continue
            first_bonus: int = state.gives_bonus(number, origin)
            for entry in range(good * count, good * count + self._wanting_counts[good]):
                city = self._wanting[entry]
                bonus = first_bonus + state.gives_bonus(number, city) + ((cubes == 1) & state.nearly_upgraded(city))
                gain = max(self.gains[city] + self.good_gains[good], 0)
                for way in range(2):
                    route = self._classes[2 * (origin * count + city) + way]
                    self._best_offers[4 * route + bonus] = max(self._best_offers[4 * route + bonus], gain)
                    nearest = self._nearest[city]
                    self._nearest[city] = route if self._class_costs[route] < self._class_costs[nearest] else nearest

    def _add_offers(self, rows: Rows) -> None:
        self._offer_count = goods = cubes = 0
        for route in range(ROUTE_CLASSES):
            bettered = -1
            for bonus in range(3, -1, -1):
                gain = self._best_offers[4 * route + bonus]
                if gain > bettered:
                    bettered, grade = gain, self.scales.grade(gain)
                    rows.add(F_OFFER + (4 * route + bonus) * GRADES + grade)
                    self._offers[self._offer_count] = (4 * route + bonus) * 16 + grade
                    self._offer_count += 1
        for good in range(4):
            goods += self._cubes[good] > 0
            cubes += self._cubes[good]
        rows.add(F_SUPPLY + goods * 10 + min(cubes, 9))

    def _add_cities(self, state: CoreState, number: int, seat: Seat, rows: Rows) -> None:
        """Those with a post or a card of the seat's, those of the display, and those that its missions want."""
        own_rows = self.scales.own_rows
        targets = 0
        for city in range(self.tables.cities):
            at = CITY_SIZE * city
            posts, card, wanted = seat.posts[city], state.cities[at + CARD_AT], self._wanted[city] > 0
            holder = 0 if card == NOBODY else 1 if card == IN_DISPLAY else 2 if card == number else 3
            bonus = 1 <= holder <= 2
            if not (posts or bonus or (wanted and targets < _MOST_TARGETS)):
                continue
            level, cubes = state.cities[at + LEVEL], state.cities[at + CUBES]
            stage = 2 * level - 2 + state.nearly_upgraded(city)
            rival = state.cities[at + PRESENT] & ~(1 << number) != 0
            mix = ((stage * 3 + min(posts, 2)) * HOLDERS + holder) * 4 + min(cubes, 3)
            rows.add(F_CITY + (mix * 2 + wanted) * 2 + rival)
            if own_rows and city < OWN_CITIES:
                role = (1 if cubes else 0) + 2 * bonus if posts else 4 + (level < 3 and bonus)
                rows.add(own_rows + F_OWN_CITY + city * 6 + role)
            if level == 3 or not (bonus or wanted or level == 2):
                continue
            targets += wanted
            nearest = self._nearest[city]
            threatened = state.cities[at + WANTS] & self._rival_goods != 0
            rows.add(F_TARGET + ((holder * 2 + wanted) * (ROUTE_CLASSES + 2) + nearest) * 2 + threatened)
            if self.gains[city] > 0:
                rows.add(F_TARGET_GAIN + (stage * GRADES + self.scales.grade(self.gains[city])) * 2 + (nearest < _FAR))
            if level == 1 and bonus:
                supplied = 0
                for good in range(4):
                    supplied += state.cities[at + NEXT_FACE] >> good & (self._cubes[good] > 0)
                rows.add(F_NEXT_FACE + ((holder * 2 + min(posts, 1)) * 3 + supplied) * 2 + stage)

    def _price_display(self, state: CoreState, number: int) -> None:
        worths: Few = [0] * 4
        for slot in range(4):
            worth = 0 if state.display[slot] == NOTHING else state.card_worth(number, state.display[slot])
            index = slot
            while index and worths[index - 1] < worth:
                worths[index] = worths[index - 1]
                index -= 1
            worths[index] = worth
        for slot in range(4):
            self.due_points[slot + 1] = self.due_points[slot] + worths[slot]


def _route_class(route: int) -> int:
    if route == NO_ROUTE:
        return _FAR
    if route & 1:
        return 8 + route // 2 if route // 2 < 8 else _FAR
    links = 2 * (route // 6) + route // 2 % 3
    return links - 1 if links <= 8 else _FAR
