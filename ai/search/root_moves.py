"""The ways to answer one question, each with its trees."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from ai.compiled import (
    Breadth,
    CoreState,
    Holdings,
    LaterTurn,
    Option,
    Root,
    Search,
    WholeMove,
    likely_deliveries,
    load_whole,
)
from ai.core.chooser import EVERY_WALK
from ai.core.layout import POINT
from ai.core.odds import CERTAIN
from ai.search.effort import Effort
from ai.search.moves import move_of, play_move
from ai.search.network import Network, known_to
from engine import Action, View
from engine.actions import Deliver, TakeCity
from engine.core.moves import NOTHING
from engine.lookahead.turns import answered, pass_others, perspective_of
from engine.position import KEEP, TURN
from engine.setup import imagine

Turns = tuple[tuple[Action, ...], ...]
Appealing = Callable[[Option], int]

_CURIOSITY = 2
"""In units, the weight of UCB's term."""
_WIN = 10
"""In units, what a certain win is worth beside the lead."""
_OWN = Breadth(walks=4, endings=2, deliveries=8, alike=2, moves=5)
_REPLY = Breadth(walks=4, endings=1, deliveries=5, alike=1, moves=3)
_REPLY_OF_MANY = Breadth(walks=4, endings=1, deliveries=4, alike=1, moves=2)
"""Every line has to be answered by every rival, so with more of them each gets fewer replies."""
_FINISHES = 3


@dataclass(eq=False, slots=True)
class RootMove:
    actions: tuple[Action, ...]
    """The whole turn, or what is left of it, with stand-ins for the cards that it turns up."""
    trees: Root
    later: Turns = ()
    """What the solver would do next."""
    appeal: int = 0
    """What a style adds to its utility."""

    @property
    def utility(self) -> int:
        return self.trees.utility // self.trees.visits + self.appeal

    @property
    def worth(self) -> float:
        """The utility in points."""
        return self.utility / POINT

    @property
    def lead(self) -> float:
        """The points by which the mover can expect to end ahead of its best rival."""
        return self.trees.lead / self.trees.visits / POINT

    @property
    def chance(self) -> float:
        return self.trees.chance / self.trees.visits / CERTAIN

    def sequences(self) -> list[tuple[tuple[int, int], ...]]:
        """The mover's likeliest deliveries, in each tree."""
        return [likely_deliveries(tree) for tree in self.trees.roots]


class RootSearch:
    """It is given a view and nothing else, and guesses at the rest with fixed seeds."""

    def __init__(self, network: Network, view: View, effort: Effort, appeal: Appealing | None = None) -> None:
        self.network, self.view, self.perspective = network, view, perspective_of(view)
        self.effort, self._known, self._appeal = effort, known_to(view), appeal
        known = sum(1 << seat for seat, missions in enumerate(self._known) if missions is not None)
        guesses = self.determinisations = [CoreState(network.tables) for _ in range(effort.determinisations)]
        for seed, guess in enumerate(guesses):
            load_whole(guess, imagine(view, Random(seed)), known)
        self._search = Search(
            network.chooser, network.odds, guesses, _OWN, _REPLY if view.seats == 2 else _REPLY_OF_MANY
        )
        unit = network.evaluator.scales.unit
        self._search.tune(round(_CURIOSITY * unit), _WIN * unit)

    def likeliest(self) -> list[RootMove]:
        """The network's favourites. On the last turn it looks at every way to play."""
        view, count = self.view, self.effort.root_moves
        breadths = [Breadth(64, 6, 40, 3, count + count // 3)]
        if view.turns_left(view.mover) <= (view.phase is TURN):
            # The network only guesses at what cards that are still due will give, so many endings of the best
            # deliveries are scored too, beside a few of many.
            breadths = [Breadth(EVERY_WALK, 12, 400, 3, 2 * count), Breadth(EVERY_WALK, count, 400, count, count)]
        found: dict[tuple[Action, ...], WholeMove] = {}
        for breadth in breadths:
            options = [copied(option) for option in self.network.options(view, self._known, view.offer, breadth)]
            options = sorted((each for one in options for each in self._with_cities(one)), key=lambda one: -one.worth)
            found |= {play_move(self.perspective.state.copy(), option.move): option.move for option in options[:count]}
        moves = [self._planted(actions, move, ()) for actions, move in found.items()]
        if view.phase is not TURN:  # Few enough answers to search each.
            begun = {actions[0] for actions in found}
            moves += [
                self.root_move(self.finishes([action])[0]) for action in view.legal_actions() if action not in begun
            ]
        return moves

    def finishes(self, actions: Sequence[Action]) -> list[tuple[Action, ...]]:
        """The network's best few ways to finish the turn after some legal actions, none of which follows a new card."""
        state, seat, missions = self.perspective
        begun = list(actions)
        for action in actions:
            state, seat, missions = answered(self.perspective._replace(state=state, missions=missions), action)
        while state.mid_turn and state.phase is KEEP:
            begun.append(state.legal_actions()[0])
            state.apply(begun[-1])
        if not state.mid_turn:
            return [tuple(begun)]
        known = [missions if other == seat else each for other, each in enumerate(self._known)]
        options = self.network.options(state, known, (), Breadth(EVERY_WALK, _FINISHES, 1, _FINISHES, _FINISHES))
        if not any(isinstance(action, TakeCity) for action in begun):
            options = [each for one in [copied(option) for option in options] for each in self._with_cities(one)]
            options.sort(key=lambda one: -one.worth)
        return [(*begun, *play_move(state.copy(), option.move)) for option in options]

    def root_move(self, turn: tuple[Action, ...], later: Turns = ()) -> RootMove:
        """A whole turn, and the turns that could follow if the opponents passed."""
        return self._planted(turn, move_of(self.perspective.state, turn), later)

    def iterate(self, root_move: RootMove, rounds: int) -> None:
        self._search.iterate(root_move.trees, rounds)

    def utility_of(self, option: Option, seat: int) -> int:
        """What the search makes of a position at first sight."""
        odds = self.network.odds
        odds.weigh(option, self.view.seats)
        return odds.leads[seat] + _WIN * self.network.evaluator.scales.unit * odds.chances[seat] // CERTAIN

    def _planted(self, turn: tuple[Action, ...], move: WholeMove, later: Turns) -> RootMove:
        root = self._search.plant(move, self._later_turns(turn, later) if later else ())
        return RootMove(turn, root, later, self._appeal(root.roots[0].option) if self._appeal else 0)

    def _with_cities(self, option: Option) -> list[Option]:
        """A turn that wins a city card can choose it now, from the display that it sees: the best two."""
        if not option.move.after.cities_due or option.move.city != NOTHING:
            return [option]
        found = []
        for city in dict.fromkeys(self.view.display):
            found.append(copied(option))
            found[-1].move.city = city
            found[-1].move.after.cities_due -= 1
            self.network.chooser.judge(self.network.state, found[-1])
        return sorted(found, key=lambda each: -each.worth)[:2]

    def _later_turns(self, first: tuple[Action, ...], later: Turns) -> list[LaterTurn]:
        state, seat = self.perspective.state.copy(), self.perspective.seat
        found = []
        for before, turn in zip((first, *later), later, strict=False):
            for action in before:
                state.apply(state.legal_actions()[0] if state.phase is KEEP else action)
            pass_others(state, seat)
            if state.phase is not TURN or not isinstance(turn[0], Deliver):
                break
            holdings, move = Holdings(), move_of(state, turn)
            holdings.copy_from(self.network.load(state, self._known).seats[seat].holdings)
            move.after.cities_due += move.city != NOTHING
            move.city = NOTHING
            found.append(LaterTurn(holdings, state.bonus_steps(seat, move.origin, move.destination), move))
        return found


def copied(option: Option) -> Option:
    twin = Option()
    twin.copy_from(option)
    twin.worth = option.worth
    return twin
