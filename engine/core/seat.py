"""All that one seat has in the core."""

from __future__ import annotations

from typing import Final

from engine.core.c_types import Few, ints
from engine.core.moves import NOTHING, Holdings
from engine.core.tables import GOOD_COUNT, Tables

MOST_POSTS: Final = 16


class Leanings:
    """What a delivery adds to a seat's `mission_offset`, for the missions that the seat probably holds."""

    def __init__(self, tables: Tables) -> None:
        self.goods: Few = [0] * GOOD_COUNT
        self.cities = ints(tables.cities)
        """Only the first post in a city adds its amount."""

    def of(self, good: int, city: int, posts: int) -> int:
        return self.goods[good] + self.cities[city] * (posts == 0)


class Seat:
    upgrades: int
    level3_posts: int
    card_posts: int
    """The number of its posts in the cities whose cards it holds."""
    city_cards: int
    """The number of its city cards, the blanks included."""
    blanks: int
    mission_count: int
    mission_offset: int
    """The network adds this to its guess at the seat's unknown missions. The rules never read it."""

    def __init__(self, tables: Tables) -> None:
        self.holdings = Holdings()
        self.leanings = self._no_leanings = Leanings(tables)
        self.posts = ints(tables.cities)
        """The number of its posts in each city."""
        self.missions = ints(len(tables.board.missions))
        self.post_cities: Few = [0] * MOST_POSTS
        """The different cities in which it has a post."""
        self.delivered: Few = [0] * GOOD_COUNT
        """The number of its deliveries of each good."""
        self.offer: Few = [0] * 2
        """The two missions that it must choose between, or `NOTHING`."""
        self.post_city_count: int = 0
        self.clear()

    def clear(self) -> None:
        self._remove_posts()
        self.upgrades = self.level3_posts = self.card_posts = self.city_cards = self.blanks = self.mission_count = 0
        self.offer[0] = self.offer[1] = NOTHING
        self.mission_offset, self.leanings = 0, self._no_leanings
        for good in range(GOOD_COUNT):
            self.delivered[good] = 0

    def copy_from(self, other: Seat) -> None:
        self.holdings.copy_from(other.holdings)
        self._remove_posts()
        self.post_city_count = other.post_city_count
        for index in range(other.post_city_count):
            city = other.post_cities[index]
            self.post_cities[index] = city
            self.posts[city] = other.posts[city]
        for good in range(GOOD_COUNT):
            self.delivered[good] = other.delivered[good]
        self.upgrades, self.level3_posts, self.card_posts = other.upgrades, other.level3_posts, other.card_posts
        self.city_cards, self.blanks, self.mission_count = other.city_cards, other.blanks, other.mission_count
        for index in range(other.mission_count):
            self.missions[index] = other.missions[index]
        self.offer[0], self.offer[1] = other.offer[0], other.offer[1]
        self.mission_offset, self.leanings = other.mission_offset, other.leanings

    def posts_in(self, city: int) -> int:
        """Reads `posts` for a seat that is no variable. Cython would otherwise lock the array, which is slow."""
        return self.posts[city]

    def most_delivered(self) -> int:
        return max(self.delivered[0], self.delivered[1], self.delivered[2], self.delivered[3])

    def _remove_posts(self) -> None:
        for index in range(self.post_city_count):
            self.posts[self.post_cities[index]] = 0
        self.post_city_count = 0
