"""One turn on the map, in the solver's model.

The turn does exactly one of four things: it delivers, restocks, draws, or is not played because the plan has ended. A
delivery takes a cube from one face and fills one demand space for the same good. The face must be up, in a city with a
post. No boolean stands for a pair of cities. Instead the turn picks a tariff, which is all the payments for one route,
and each origin names the destinations that it reaches at that tariff, and the other way round. A turn is lost only if
no city with a post and a cube has a free demand space at a tariff that the hand affords.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from ortools.sat.python.cp_model import CpSolver

from ai.goals.city import CityState, FaceState, FaceUse
from ai.goals.tariffs import TariffTable
from ai.solver.cards import CardModel
from ai.solver.formula import Condition, Formula
from engine import Action
from engine.actions import Deliver, Restock
from engine.legality import DRAW
from engine.pieces import GOODS, Cards, members
from engine.position import Position


class MapTurn:
    def __init__(
        self, formula: Formula, start: Position, cities: dict[int, CityState], tariffs: TariffTable, cards: CardModel
    ) -> None:
        """Adds the turn's payment to `cards`. The map beyond `cities` stays as it is at the `start`."""
        self._formula, self._start, self._tariffs, self._cards = formula, start, tariffs, cards
        self._number = len(cards.payments)
        self._before = cities
        self._offers = {city: [self._offer(state, face) for face in state.faces] for city, state in cities.items()}
        self._find_demands()
        self._affordable: dict[int, bool] = {}

        self._uses = self._add_uses()
        uses = self._uses.items()
        self.origins = self._possible((city, formula.one_of(use.sends for use in each)) for city, each in uses)
        self.destinations = self._possible(
            (city, formula.one_of(fills for use in each for fills in use.fills)) for city, each in uses
        )
        self.restocks = self._possible((city, formula.one_of(use.restocks for use in each)) for city, each in uses)
        self.goods = self._add_goods()
        """Whether the turn delivers each `Good`."""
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
        """Whether the turn puts the mover's first post in a city."""
        self.after = {
            city: state.after(formula, self._uses[city], self.destinations.get(city, formula.false))
            for city, state in cities.items()
        }

    def action(self, solution: CpSolver) -> Action:
        def chosen(options: dict[int, Condition]) -> str:
            return next(self._start.board.cities[city] for city in options if solution.boolean_value(options[city]))

        if solution.boolean_value(self.delivers):
            return Deliver(chosen(self.origins), chosen(self.destinations), self._cards.payment(solution, self._number))
        return DRAW if solution.boolean_value(self.draws) else Restock(chosen(self.restocks))

    def _possible(self, conditions: Iterable[tuple[int, Condition]]) -> dict[int, Condition]:
        return {city: holds for city, holds in conditions if holds is not self._formula.false}

    def _offer(self, city: CityState, face: FaceState) -> Condition:
        return self._formula.all_of([city.present, face.shown, ~face.upgraded, face.cubes[0]])

    def _find_demands(self) -> None:
        formula = self._formula
        self._free: dict[int, list[list[Condition]]] = {}
        """For each city, face and demand space."""
        spaces: list[dict[int, list[Condition]]] = [defaultdict(list) for _ in GOODS]
        for city, state in self._before.items():
            self._free[city] = [[formula.all_of([face.shown, ~full]) for full in face.filled] for face in state.faces]
            for face, free in zip(state.faces, self._free[city], strict=True):
                for good, space in zip(face.face.demands, free, strict=True):
                    spaces[good][city].append(space)
        self._wants = [self._possible((city, formula.one_of(free)) for city, free in each.items()) for each in spaces]
        """For each good, the cities that may have a free demand space for it."""
        self._maybe_wanted = [_as_bits(cities) for cities in self._wants]
        self._surely_wanted = [
            wanted & ~_as_bits(self._before) | _as_bits(city for city, free in cities.items() if free is formula.true)
            for wanted, cities in zip(self._start.wanted, self._wants, strict=True)
        ]

    def _rings(self, origin: int) -> list[tuple[int, int]]:
        """The tariffs from a city that the hand may afford, each with its destinations."""
        for tariff in self._tariffs.rings(origin).keys() - self._affordable.keys():
            self._affordable[tariff] = any(map(self._cards.may_afford, self._tariffs.payments[tariff]))
        return [ring for ring in self._tariffs.rings(origin).items() if self._affordable[ring[0]]]

    def _add_uses(self) -> dict[int, list[FaceUse]]:
        formula = self._formula
        wanted = self._maybe_wanted
        served = [0] * len(GOODS)
        sends: dict[tuple[int, int], Condition] = {}
        for city, offers in self._offers.items():
            for level, (face, offer) in enumerate(zip(self._before[city].faces, offers, strict=True)):
                for _, ring in self._rings(city) if offer is not formula.false else ():
                    served[face.face.supply] |= ring
                    if ring & wanted[face.face.supply] and (city, level) not in sends:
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
        onward: dict[tuple[int, int], list[Condition]] = {}
        back: dict[tuple[int, int], list[Condition]] = defaultdict(list)
        for origin, sends in self.origins.items():
            for tariff, ring in self._rings(origin):
                if ends := members(ring & possible):
                    onward[origin, tariff] = [self.destinations[city] for city in ends]
                    for city in ends:
                        back[city, tariff].append(sends)
        chosen = {tariff: formula.flag() for tariff in sorted({tariff for _, tariff in onward})}
        formula.model.add_exactly_one([~self.delivers, *chosen.values()])
        for tariff, applies in chosen.items():
            for cities, other_ends in ((self.origins, onward), (self.destinations, back)):
                for city, used in cities.items():
                    formula.model.add_bool_or([~applies, ~used, *other_ends.get((city, tariff), ())])

        serving: dict[Cards, list[Condition]] = defaultdict(list, {Cards(): [~self.delivers]})
        for tariff, applies in chosen.items():
            for cards in self._tariffs.payments[tariff]:
                serving[cards].append(applies)
        paid = self._cards.pay(serving)
        for cards, pays in paid.items():
            formula.require(~pays, *serving[cards])
        for tariff, applies in chosen.items():
            formula.require(~applies, *(paid[cards] for cards in self._tariffs.payments[tariff] if cards in paid))

    def _add_must_deliver(self, lost: Condition) -> None:
        formula = self._formula
        wanted = self._maybe_wanted
        declined: dict[int, Condition] = {}
        for city, offers in self._offers.items():
            for face, offer in zip(self._before[city].faces, offers, strict=True):
                good = face.face.supply
                for tariff, ring in self._rings(city) if offer is not formula.false else ():
                    if tariff not in declined:
                        declined[tariff] = formula.flag()
                        for cards in filter(self._cards.may_afford, self._tariffs.payments[tariff]):
                            formula.require(declined[tariff], ~lost, *self._cards.shortages(self._number, cards))
                    if ring & self._surely_wanted[good]:
                        formula.require(~declined[tariff], ~offer)
                    elif ring & wanted[good]:
                        taken = [~self._wants[good][other] for other in members(ring & wanted[good])]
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


def _as_bits(cities: Iterable[int]) -> int:
    return sum(1 << city for city in cities)
