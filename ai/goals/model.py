"""The CP-SAT model of all the mover's legal play, with the opponents passing. It grows a turn at a time.

Each turn is a `MapTurn`, whose payment moves the markers as `ai.solver.cards` says. The plan may end after any turn,
so a model that has no solution for a number of turns has none for fewer.

A card taken from the display still gives its bonus step, so the known bonus cities never change. The card that replaces
it is hidden, and gives none. With `luck`, each card taken may instead turn up any unseen city. That covers every order
of the deck, and serves for proofs only.
"""

from ai.goals.city import CityState
from ai.goals.map_turn import MapTurn
from ai.solver.bounds import BoundedCards
from ai.solver.formula import Condition, Formula, count
from engine import View
from engine.pieces import KINDS, members


class PlayModel:
    def __init__(self, start: View, area: int) -> None:
        """Keeps the deliveries within the cities of `area`, which must include those with a post of the mover's."""
        self.start = start
        self.formula = formula = Formula()
        self.cards = BoundedCards(formula, start)
        self.turns: list[MapTurn] = []
        self.luck = formula.flag()
        self._first_cities = {city: CityState.at_start(formula, start, city) for city in members(area)}
        self._known_bonus = start.bonus_cities(start.mover)
        seen = set(start.display).union(*start.city_cards)
        self._turned_up: dict[int, Condition] = {city: formula.false for city in members(area) if city not in seen}

    def add_turn(self) -> None:
        formula, start, number = self.formula, self.start, len(self.turns)
        turn = MapTurn(formula, start, self.turns[-1].after if number else self._first_cities, self.cards)
        if number:
            formula.require(~self.turns[-1].unplayed, turn.unplayed)
        self.turns.append(turn)

        self._turn_up_cards(number)
        self.cards.move(count([self._bonus(turn.origins), self._bonus(turn.destinations), turn.flawless]))
        left = start.turns_left(start.mover) - number - 1
        if left and not left % start.turns_per_round:
            self.cards.upkeep([formula.flag() for _ in KINDS])
        self.cards.end_turn([turn.draws] * len(KINDS), most_given=(1, 1, 1))

    def _turn_up_cards(self, turns: int) -> None:
        formula = self.formula
        if self.cards.most(lambda space: space.city):
            for city, before in self._turned_up.items():
                now = self._turned_up[city] = formula.flag()
                formula.require(~now, self.luck)
                formula.require(~before, now)
            formula.model.add(count(self._turned_up.values()) <= self.cards.total(turns, lambda space: space.city))

    def _bonus(self, ends: dict[int, Condition]) -> Condition:
        """Returns the condition that the origin or the destination, whichever these are, gives a bonus step."""
        formula = self.formula
        return formula.one_of(
            used if self._known_bonus >> city & 1 else formula.all_of([used, self._turned_up.get(city, formula.false)])
            for city, used in ends.items()
        )
