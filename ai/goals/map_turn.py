"""One turn on the map, in the solver's model.

The turn does exactly one of four things: it delivers, restocks, draws, or is not played because the plan has ended. A
delivery takes a cube from one face and fills one demand space for the same good. The face must be up, in a city with a
post. No boolean stands for a pair of cities. Instead the turn picks a tariff, which is all the payments for one route,
and each origin names the destinations that it reaches at that tariff, and the other way round. A turn is lost only if
no city with a post and a cube has a free demand space at a tariff that the hand affords.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import groupby
from operator import or_

from ortools.sat.python.cp_model import CpSolver

from ai.goals.city import CityState, FaceState, FaceUse
from ai.solver.bounds import BoundedCards
from ai.solver.formula import Condition, Formula
from engine import Action
from engine.actions import Deliver, Restock
from engine.legality import DRAW
from engine.pieces import GOODS, Cards, members
from engine.position import Position
from engine.routes import Routes

Tariff = tuple[Cards, ...]


class MapTurn:
    def __init__(self, formula: Formula, start: Position, cities: dict[int, CityState], cards: BoundedCards) -> None:
        """Adds the turn's payment to `cards`. The map beyond `cities` stays as it is at the `start`."""
        self._formula, self._start, self._cards = formula, start, cards
        self._number = len(cards.payments)
        self._before = cities
        offers = (
            (city, level, face.face.supply, formula.all_of([state.present, face.shown, ~face.upgraded, face.cubes[0]]))
            for city, state in cities.items()
            for level, face in enumerate(state.faces)
        )
        self._offers = [offer for offer in offers if offer[-1] is not formula.false]
        """These faces may have a cube for the mover to send."""
        self._rings = {
            city: [each for each in _rings(start.board.routes, city).items() if any(map(cards.may_afford, each[0]))]
            for city, *_ in self._offers
        }
        """From each of their cities, the hand may afford these tariffs, each of which reaches a ring of cities."""
        self._find_demands()

        self._uses = self._add_uses()
        uses = self._uses.items()
        self.origins = self._possible((city, formula.one_of(use.sends for use in each)) for city, each in uses)
        self.destinations = self._possible(
            (city, formula.one_of(fills for use in each for fills in use.fills)) for city, each in uses
        )
        self.restocks = self._possible((city, formula.one_of(use.restocks for use in each)) for city, each in uses)
        self.goods = self._add_goods()
        """For each `Good`, this tells whether the turn delivers it."""
        self.delivers = formula.one_of(self.goods)
        self.draws, self.unplayed = formula.flag(), formula.flag()
        lost = formula.one_of([self.draws, *self.restocks.values()])
        formula.model.add_exactly_one([self.delivers, lost, self.unplayed])
        self._add_route()
        self._add_must_deliver(lost)
        self.upgrades, self.flawless = self._add_upgrade()
        self.new_posts = {
            city: formula.all_of([receives, ~cities[city].present]) for city, receives in self.destinations.items()
        }
        """For each city, this tells whether the turn puts the mover's first post there."""
        self.after = {
            city: state.after(formula, self._uses[city], self.destinations.get(city, formula.false))
            for city, state in cities.items()
        }

    def opening(self, solution: CpSolver) -> Action:
        """Returns the turn's first action. A delivery names no cards."""

        def chosen(options: dict[int, Condition]) -> str:
            return next(self._start.board.cities[city] for city in options if solution.boolean_value(options[city]))

        if solution.boolean_value(self.delivers):
            return Deliver(chosen(self.origins), chosen(self.destinations), Cards())
        return DRAW if solution.boolean_value(self.draws) else Restock(chosen(self.restocks))

    def _possible(self, conditions: Iterable[tuple[int, Condition]]) -> dict[int, Condition]:
        return {city: holds for city, holds in conditions if holds is not self._formula.false}

    def _find_demands(self) -> None:
        formula = self._formula
        self._free: dict[int, list[list[Condition]]] = {}
        """For each city, face and demand space, this tells whether it is free."""
        spaces: list[dict[int, list[Condition]]] = [defaultdict(list) for _ in GOODS]
        for city, state in self._before.items():
            self._free[city] = [[formula.all_of([face.shown, ~full]) for full in face.filled] for face in state.faces]
            for face, free in zip(state.faces, self._free[city], strict=True):
                for good, space in zip(face.face.demands, free, strict=True):
                    spaces[good][city].append(space)
        self._wants = [self._possible((city, formula.one_of(free)) for city, free in each.items()) for each in spaces]
        """For each good, these cities may have a free demand space for it."""
        self._maybe_wanted = [_as_bits(cities) for cities in self._wants]
        self._surely_wanted = [
            wanted & ~_as_bits(self._before) | _as_bits(city for city, free in cities.items() if free is formula.true)
            for wanted, cities in zip(self._start.wanted, self._wants, strict=True)
        ]

    def _add_uses(self) -> dict[int, list[FaceUse]]:
        formula = self._formula
        served = [0] * len(GOODS)
        sends: dict[tuple[int, int], Condition] = {}
        for city, level, good, offer in self._offers:
            reach = reduce(or_, (ring for _, ring in self._rings[city]), 0)
            served[good] |= reach
            if reach & self._maybe_wanted[good]:
                sends[city, level] = formula.option(offer)
        return {
            city: [
                FaceUse(
                    sends.get((city, level), formula.false),
                    formula.option(state.present, face.shown, ~face.upgraded, ~face.cubes[-1]),
                    tuple(
                        formula.option(free) if served[good] >> city & 1 else formula.false
                        for good, free in zip(face.face.demands, self._free[city][level], strict=True)
                    ),
                )
                for level, face in enumerate(state.faces)
            ]
            for city, state in self._before.items()
        }

    def _faces(self) -> Iterable[tuple[FaceState, FaceUse]]:
        return (pair for city, uses in self._uses.items() for pair in zip(self._before[city].faces, uses, strict=True))

    def _add_goods(self) -> list[Condition]:
        sent: list[list[Condition]] = [[] for _ in GOODS]
        received: list[list[Condition]] = [[] for _ in GOODS]
        for state, use in self._faces():
            sent[state.face.supply].append(use.sends)
            for good, fills in zip(state.face.demands, use.fills, strict=True):
                received[good].append(fills)
        goods = [self._formula.one_of(each) for each in sent]
        for delivered, each in zip(goods, received, strict=True):
            self._formula.equate(delivered, self._formula.one_of(each))
        return goods

    def _add_route(self) -> None:
        formula = self._formula
        possible = _as_bits(self.destinations)
        onward: dict[tuple[int, Tariff], list[Condition]] = {}
        back: dict[tuple[int, Tariff], list[Condition]] = defaultdict(list)
        for origin, sends in self.origins.items():
            for tariff, ring in self._rings[origin]:
                if ends := members(ring & possible):
                    onward[origin, tariff] = [self.destinations[city] for city in ends]
                    for city in ends:
                        back[city, tariff].append(sends)
        chosen = {tariff: formula.flag() for tariff in dict.fromkeys(tariff for _, tariff in onward)}
        formula.model.add_exactly_one([~self.delivers, *chosen.values()])
        for tariff, applies in chosen.items():
            for cities, other_ends in ((self.origins, onward), (self.destinations, back)):
                for city, used in cities.items():
                    formula.model.add_bool_or([~applies, ~used, *other_ends.get((city, tariff), ())])

        serving: dict[Cards, list[Condition]] = defaultdict(list, {Cards(): [~self.delivers]})
        for tariff, applies in chosen.items():
            for cards in tariff:
                serving[cards].append(applies)
        paid = self._cards.choose_payment(serving)
        for cards, pays in paid.items():
            formula.require(~pays, *serving[cards])
        for tariff, applies in chosen.items():
            formula.require(~applies, *(paid[cards] for cards in tariff if cards in paid))

    def _add_must_deliver(self, lost: Condition) -> None:
        formula = self._formula
        declined: dict[Tariff, Condition] = {}
        for city, _, good, offer in self._offers:
            for tariff, ring in self._rings[city]:
                if tariff not in declined:
                    declined[tariff] = formula.flag()
                    for cards in filter(self._cards.may_afford, tariff):
                        formula.require(declined[tariff], ~lost, *self._cards.shortages(self._number, cards))
                if ring & self._surely_wanted[good]:
                    formula.require(~declined[tariff], ~offer)
                elif taken := [~self._wants[good][other] for other in members(ring & self._maybe_wanted[good])]:
                    formula.model.add_bool_and(taken).only_enforce_if([declined[tariff], offer])

    def _add_upgrade(self) -> tuple[Condition, Condition]:
        formula = self._formula
        upgrades, last_cube = formula.option(self.delivers), formula.option(self.delivers)
        for state, use in self._faces():
            if use.sends is not formula.false:
                spare = state.cubes[1] if state.cubes[1:] else formula.false
                formula.require(~use.sends, spare, last_cube)
                formula.require(~use.sends, ~spare, ~last_cube)
            for fills, other in zip(use.fills, reversed(state.filled), strict=True):
                formula.require(~fills, ~other, upgrades)
                formula.require(~fills, other, ~upgrades)
        return upgrades, formula.all_of([upgrades, last_cube])


@lru_cache(maxsize=1024)
def _rings(routes: Routes, origin: int) -> dict[Tariff, int]:
    """Returns, for each tariff by land or by sea, the cities that it reaches from an origin."""
    rings: dict[Tariff, int] = defaultdict(int)
    for city in range(len(routes.neighbours)):
        for _, tariff in groupby(routes.payments(origin, city) if city != origin else (), lambda cards: cards.sea):
            rings[tuple(tariff)] |= 1 << city
    return rings


def _as_bits(cities: Iterable[int]) -> int:
    return sum(1 << city for city in cities)
