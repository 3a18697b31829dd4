"""An edition with its table rules, in the indexed form that the rules work on. All positions of a game share one."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from engine.actions import Deliver, Keep, Restock, Start, TakeCity
from engine.deliveries import DeliveryTable, Fare
from engine.missions import Mission
from engine.pieces import BLANK_ID, Face, Track, Triple
from engine.routes import Routes
from engine.table_rules import STANDARD, TableRules

Tile = tuple[Face, Face]


class Board:
    """Cities, tiles, tracks and missions are numbered in the edition's order."""

    def __init__(
        self,
        cities: tuple[str, ...],
        ports: int,
        links: tuple[tuple[int, int], ...],
        tiles: tuple[Tile, ...],
        steps: Triple,
        tracks: tuple[Track, ...],
        missions: tuple[Mission, ...],
        points: tuple[int, int, int],
        rules: TableRules = STANDARD,
    ) -> None:
        self._parts = (cities, ports, links, tiles, steps, tracks, missions, points)
        self._variants = {rules: self}
        self.rules = rules
        self.cities = cities
        self.links = links
        self.tiles = tiles
        self.steps = steps
        self.tracks = tracks
        self.missions = missions
        self.level3_post, self.city_card_post, self.blank_card = points
        self.city_index = {city: index for index, city in enumerate(cities)}
        self.mission_index = {mission.id: index for index, mission in enumerate(missions)}
        self.track_index = {track.id: index for index, track in enumerate(tracks)}
        neighbours = [0] * len(cities)
        for one, other in links:
            neighbours[one] |= 1 << other
            neighbours[other] |= 1 << one
        self.routes = Routes(neighbours, ports, rules)

        # Actions are made once, because search lists millions of them. The blank card is last, at index BLANK.
        self.starts = [Start(city) for city in cities]
        self.restocks = [Restock(city) for city in cities]
        self.city_takes = [TakeCity(city) for city in (*cities, BLANK_ID)]
        self.keeps = [Keep(mission.id) for mission in missions]
        self._fares: list[dict[int, tuple[Fare, ...]]] = [{} for _ in cities]
        self.delivery_table = DeliveryTable(self.routes, self.fares)

    def under(self, rules: TableRules) -> Board:
        """Returns the board of the same edition under these table rules."""
        if rules not in self._variants:
            self._variants[rules] = Board(*self._parts, rules)
        return self._variants[rules]

    def is_port(self, city: int) -> bool:
        return bool(self.routes.ports >> city & 1)

    def fares(self, origin: int, destination: int) -> tuple[Fare, ...]:
        """Returns each legal payment between two cities, with its action."""
        known = self._fares[origin]
        fares = known.get(destination)
        if fares is None:
            ends = self.cities[origin], self.cities[destination]
            fares = known[destination] = tuple(
                (cards.road, cards.rail, cards.sea, Deliver(ends[0], ends[1], cards))
                for cards in self.routes.payments(origin, destination)
            )
        return fares

    def __reduce__(self) -> tuple[Any, ...]:
        """Leaves the tables out of a pickle. All copies that reach another process share one board there."""
        return _shared_board, (*self._parts, self.rules)


@lru_cache(maxsize=4)
def _shared_board(*parts: Any) -> Board:
    return Board(*parts)
