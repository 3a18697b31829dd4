"""Counts missions. The `match` in `kind_number` is exhaustive, and a kind added there needs a branch in `count`."""

from typing import Final, assert_never

from engine.core.c_types import Few, Ints, exposed, ints
from engine.core.seat import MOST_POSTS, Seat
from engine.core.tables import Tables, flattened, starts_of
from engine.missions import Counts
from engine.pieces import members

COUNTS_CITIES: Final = 0
COUNTS_DELIVERIES: Final = 1
COUNTS_NETWORK: Final = 2
COUNTS_UPGRADES: Final = 3
COUNTS_CITY_CARDS: Final = 4
_MARKS: Final = 1_000_000


@exposed
def kind_number(counts: Counts) -> int:
    match counts:
        case Counts.CITIES:
            return COUNTS_CITIES
        case Counts.DELIVERIES:
            return COUNTS_DELIVERIES
        case Counts.NETWORK:
            return COUNTS_NETWORK
        case Counts.UPGRADES:
            return COUNTS_UPGRADES
        case Counts.CITY_CARDS:
            return COUNTS_CITY_CARDS
        case _:
            assert_never(counts)


class MissionTable:
    """An edition's missions. `count` also notes which cities, which good or whether an upgrade would raise it."""

    points_from: Ints
    points: Ints
    listed_from: Ints
    listed: Ints
    _mark: int

    raising_city_count: int
    raising_good: int
    """A delivery of this good would raise the count, unless it is -1."""
    raised_by_upgrade: bool

    def __init__(self, tables: Tables) -> None:
        missions = tables.board.missions
        self.tables = tables
        self.kinds: Ints = flattened([[kind_number(mission.counts)] for mission in missions])
        self.goods: Ints = flattened([[mission.good or 0] for mission in missions])
        tables_of_points = [mission.points for mission in missions]
        self.points_from, self.points = starts_of(tables_of_points), flattened(tables_of_points)
        listed = [members(mission.cities) for mission in missions]
        self.listed_from, self.listed = starts_of(listed), flattened(listed)
        self._marks, self._mark = ints(tables.cities), 0
        self.raising_cities = ints(tables.cities)
        """A first post in any of the first `raising_city_count` of these would raise the count."""

    def worth(self, mission: int, count: int) -> int:
        return self.points[min(self.points_from[mission] + count, self.points_from[mission + 1] - 1)]

    def points_with(self, mission: int, seat: Seat, city_cards: int) -> int:
        """Returns what a mission would pay a seat that had so many more city cards."""
        count = self.count(mission, seat)
        return self.worth(mission, count + city_cards * (self.kinds[mission] == COUNTS_CITY_CARDS))

    def count(self, mission: int, seat: Seat) -> int:
        kind = self.kinds[mission]
        self.raising_city_count, self.raising_good, self.raised_by_upgrade = 0, -1, False
        if kind == COUNTS_CITIES:
            for index in range(self.listed_from[mission], self.listed_from[mission + 1]):
                if not seat.posts[self.listed[index]]:
                    self._raised_by(self.listed[index])
            return self.listed_from[mission + 1] - self.listed_from[mission] - self.raising_city_count
        if kind == COUNTS_DELIVERIES:
            self.raising_good = self.goods[mission]
            return seat.delivered[self.raising_good]
        if kind == COUNTS_NETWORK:
            return self._largest_group(seat)
        if kind == COUNTS_UPGRADES:
            self.raised_by_upgrade = True
            return seat.upgrades
        return seat.city_cards if kind == COUNTS_CITY_CARDS else 0

    def _raised_by(self, city: int) -> None:
        self.raising_cities[self.raising_city_count] = city
        self.raising_city_count += 1

    def _largest_group(self, seat: Seat) -> int:
        """Finds the seat's largest group of linked cities by breadth-first search, and notes the cities beside it."""
        tables = self.tables
        found: Few = [0] * MOST_POSTS
        size = largest = largest_from = 0
        self._new_mark()
        for index in range(seat.post_city_count):
            first = size
            if self._is_new(seat.post_cities[index]):
                found[size] = seat.post_cities[index]
                size += 1
            done = first
            while done < size:
                for link in range(tables.neighbours_from[found[done]], tables.neighbours_from[found[done] + 1]):
                    if seat.posts[tables.neighbours[link]] and self._is_new(tables.neighbours[link]):
                        found[size] = tables.neighbours[link]
                        size += 1
                done += 1
            if size - first > largest:
                largest, largest_from = size - first, first
        for index in range(largest_from, largest_from + largest):
            for link in range(tables.neighbours_from[found[index]], tables.neighbours_from[found[index] + 1]):
                if self._is_new(tables.neighbours[link]):
                    self._raised_by(tables.neighbours[link])
        return largest

    def _new_mark(self) -> None:
        """Unmarks all cities at once, by changing the number that means "marked"."""
        self._mark = self._mark % _MARKS + 1
        if self._mark == 1:
            for city in range(self.tables.cities):
                self._marks[city] = 0

    def _is_new(self, city: int) -> bool:
        new = self._marks[city] != self._mark
        self._marks[city] = self._mark
        return new
