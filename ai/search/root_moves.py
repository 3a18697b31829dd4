"""The root moves of a search: the ways to answer one question, each with its trees."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from ai.compiled import (
    Breadth,
    CoreState,
    Holdings,
    LaterTurn,
    Option,
    SearchTrees,
    TreeNode,
    TreeSearch,
    WholeMove,
    load_whole,
)
from ai.core.layout import POINT
from ai.core.win_model import CERTAIN
from ai.search.effort import Effort
from ai.search.hidden_missions import hide_missions
from ai.search.moves import move_of, play_move
from ai.search.network import Network, known_to
from engine import Action, View
from engine.actions import Deliver, TakeCity
from engine.core.endings import MOST_WALKS
from engine.core.moves import DELIVERS, NOTHING
from engine.lookahead.estimates import likely_states
from engine.lookahead.last_turn import best_last_turns
from engine.lookahead.turns import Perspective, answered, pass_others, perspective_of
from engine.position import KEEP, TURN, Position

Turns = tuple[tuple[Action, ...], ...]
Appealing = Callable[[Option], int]


class Widening(NamedTuple):
    """After so many visits, a node gets the moves of one of these breadths."""

    visits: int
    own: Breadth
    reply: Breadth


_FOR_TWO = (
    Widening(
        visits=0,
        own=Breadth(walks=8, endings=1, deliveries=12, alike=1, moves=12),
        reply=Breadth(walks=8, endings=1, deliveries=12, alike=1, moves=12),
    ),
    Widening(
        visits=6,
        own=Breadth(walks=12, endings=3, deliveries=24, alike=2, moves=24),
        reply=Breadth(walks=8, endings=2, deliveries=26, alike=1, moves=26),
    ),
    Widening(
        visits=32,
        own=Breadth(walks=16, endings=5, deliveries=48, alike=1, moves=48),
        reply=Breadth(walks=12, endings=3, deliveries=60, alike=1, moves=48),
    ),
    Widening(
        visits=100,
        own=Breadth(walks=16, endings=5, deliveries=24, alike=4, moves=40),
        reply=Breadth(walks=12, endings=3, deliveries=24, alike=2, moves=24),
    ),
)
"""Every delivery comes before more endings, since the best block is often a poor move for its own seat."""
_FOR_MANY = (
    Widening(
        visits=0,
        own=Breadth(walks=8, endings=2, deliveries=10, alike=1, moves=4),
        reply=Breadth(walks=4, endings=1, deliveries=8, alike=1, moves=2),
    ),
    Widening(4, _FOR_TWO[1].own, reply=Breadth(walks=8, endings=1, deliveries=12, alike=1, moves=4)),
    Widening(24, _FOR_TWO[3].own, reply=Breadth(walks=8, endings=2, deliveries=24, alike=1, moves=8)),
)
"""Every line has to be answered by every rival, so with more of them each gets fewer replies."""
_FINISHES = Breadth(walks=MOST_WALKS**3, endings=3, deliveries=1, alike=3, moves=3)
_CITY_CARDS_TRIED = 2
_DELIVERIES = 60
"""At the root, so many are weighed by what they take from the rivals too."""


@dataclass(eq=False, slots=True)
class RootMove:
    actions: tuple[Action, ...]
    """The whole turn, or what is left of it, with stand-ins for the cards that it turns up."""
    trees: SearchTrees
    later: Turns = ()
    """The turns that the turn solver would play next."""
    appeal: int = 0
    """The amount that a style adds to the move's utility."""

    @property
    def utility(self) -> int:
        return self.trees.utility // self.trees.visits + self.appeal

    @property
    def worth(self) -> float:
        """Returns the utility in points."""
        return self.utility / POINT

    @property
    def lead(self) -> float:
        """Returns the points by which the mover can expect to end ahead of its likeliest rival."""
        return self.trees.lead / self.trees.visits / POINT

    @property
    def chance(self) -> float:
        return self.trees.chance / self.trees.visits / CERTAIN

    @property
    def by_determinisation(self) -> tuple[float, ...]:
        """Returns the worth in the visits of each determinisation that has had one."""
        return tuple(tally.utility / tally.visits / POINT for tally in self.trees.tallies if tally.visits)

    def principal_line(self) -> list[WholeMove]:
        """Returns the moves of all seats that the search expects after this one: the most visited at each node."""
        node, line = self.trees.roots[0], []
        while children := _children(node):
            node = max(children, key=lambda child: (child.visits, child.utility))
            line.append(node.option.move)
        return line

    def sequences(self) -> Counter[tuple[tuple[int, int], ...]]:
        """Counts the visits by the mover's deliveries, as pairs of cities, along the best line after each reply."""
        found: Counter[tuple[tuple[int, int], ...]] = Counter()
        for root in self.trees.roots:
            for line in [[root, reply] for reply in _children(root)] or [[root]]:
                visits = line[-1].visits
                while _children(line[-1]):
                    line.append(max(_children(line[-1]), key=lambda child: child.visits))
                moves = [node.option.move for node in line if node.mover == root.mover]
                found[tuple((move.origin, move.destination) for move in moves if move.does == DELIVERS)] += visits
        return found


class RootSearch:
    """The search of one view. It sees nothing else, and deals the hidden cards from what the view makes likely.

    On the mover's last turn, each determinisation has its own tree, in which the rivals play for the missions that it
    deals them. Before that, one tree for all goes much deeper, and its rivals lean to their likely missions.
    """

    def __init__(self, network: Network, view: View, effort: Effort, appeal: Appealing | None = None) -> None:
        self.network, self.view, self.perspective = network, view, perspective_of(view)
        self.effort, self._known, self._appeal = effort, known_to(view), appeal
        self._likely = likely_states(view, effort.determinisations)
        self.determinisations = [CoreState(network.tables) for _ in self._likely]
        for state, likely in zip(self.determinisations, self._likely, strict=True):
            load_whole(state, likely, known=(1 << view.seats) - 1)
        shared, widenings = not _is_last_turn(view), _FOR_TWO if view.seats == 2 else _FOR_MANY
        if shared:
            hide_missions(
                network, self.determinisations, [seat for seat, each in enumerate(self._known) if each is None]
            )
        self.tree_search = TreeSearch(network.chooser, network.wins, self.determinisations, shared, widenings)

    def root_moves(self) -> list[RootMove]:
        """Returns the network's favourite moves. On a last turn, the best of all ways to play come before them."""
        view, count = self.view, self.effort.root_moves
        exact = best_last_turns(self.perspective, self._likely, (count + 1) // 2) if _is_last_turn(view) else ()
        found = {turn: move_of(self.perspective.state, turn) for turn in exact}
        alike = max(count // 8, 3)
        breadth = Breadth(walks=64, endings=10, deliveries=_DELIVERIES, alike=alike, moves=_DELIVERIES * alike)
        options = self._with_city_cards(self.network.options_in(view, breadth)[:count])
        found |= {play_move(self.perspective.state.copy(), option.move): option.move for option in options[:count]}
        moves = [self._with_trees(actions, move, ()) for actions, move in found.items()]
        if view.phase is not TURN:  # Few enough answers to search each.
            begun = {actions[0] for actions in found}
            moves += [
                self.root_move(self.finishes([action])[0]) for action in view.legal_actions() if action not in begun
            ]
        return moves

    def finishes(self, actions: Sequence[Action]) -> list[tuple[Action, ...]]:
        """Returns the network's best ways to finish a turn after some legal actions, none of them after a new card."""
        state, seat, missions = reduce(answered, actions, self.perspective)
        begun = list(actions)
        while state.mid_turn and state.phase is KEEP:
            begun.append(state.legal_actions()[0])
            state.apply(begun[-1])
        if not state.mid_turn:
            return [tuple(begun)]
        if _is_last_turn(state):
            rests = best_last_turns(Perspective(state, seat, missions), self._likely, _FINISHES.moves)
            return [(*begun, *rest) for rest in rests]
        known = [missions if other == seat else each for other, each in enumerate(self._known)]
        options = self.network.options(state, known, (), _FINISHES)
        if not any(isinstance(action, TakeCity) for action in begun):
            options = self._with_city_cards(options)
        return [(*begun, *play_move(state.copy(), option.move)) for option in options]

    def root_move(self, turn: tuple[Action, ...], later: Turns = ()) -> RootMove:
        """Returns any whole turn as a root move. `later` holds the turns that could follow if the rivals passed."""
        return self._with_trees(turn, move_of(self.perspective.state, turn), later)

    def iterate(self, root_move: RootMove, rounds: int) -> None:
        self.tree_search.iterate(root_move.trees, rounds)

    def _with_trees(self, turn: tuple[Action, ...], move: WholeMove, later: Turns) -> RootMove:
        trees = self.tree_search.new_trees(move, self._later_turns(turn, later) if later else ())
        return RootMove(turn, trees, later, self._appeal(trees.roots[0].option) if self._appeal else 0)

    def _with_city_cards(self, options: Sequence[Option]) -> list[Option]:
        """Returns the options best first, with each that wins a city card split into its best choices of that card."""
        found = []
        for option in options:
            if not option.move.after.cities_due or option.move.city != NOTHING:
                found.append(copied(option))
                continue
            choices = {city: copied(option) for city in self.view.display}
            for city, choice in choices.items():
                choice.move.city = city
                choice.move.after.cities_due -= 1
                self.network.chooser.judge(self.network.state, choice)
            found += sorted(choices.values(), key=lambda each: -each.worth)[:_CITY_CARDS_TRIED]
        return sorted(found, key=lambda each: -each.worth)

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


def _children(node: TreeNode) -> list[TreeNode]:
    """Returns the moves after a node. Where it turns up a card, they are those of the first determinisation."""
    return (node.outcomes[0] if node.outcomes else node).children


def _is_last_turn(position: Position) -> bool:
    return position.turns_left(position.mover) <= (position.phase is TURN)


def copied(option: Option) -> Option:
    twin = Option()
    twin.copy_from(option)
    twin.worth = option.worth
    return twin
