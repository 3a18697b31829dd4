"""The root moves of a search: the ways to answer one question, each with its trees."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from ai.compiled import Breadth, CoreState, Holdings, LaterTurn, Option, SearchTrees, TreeSearch, WholeMove, load_whole
from ai.core.layout import POINT
from ai.core.win_model import CERTAIN
from ai.search.effort import Effort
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

_OWN = Breadth(walks=4, endings=2, deliveries=8, alike=2, moves=5)
_REPLY = Breadth(walks=4, endings=1, deliveries=5, alike=1, moves=3)
_REPLY_OF_MANY = Breadth(walks=4, endings=1, deliveries=4, alike=1, moves=2)
"""Every line has to be answered by every rival, so with more of them each gets fewer replies."""
_FINISHES = Breadth(walks=MOST_WALKS**3, endings=3, deliveries=1, alike=3, moves=3)
_CITY_CARDS_TRIED = 2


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

    def sequences(self) -> list[tuple[tuple[int, int], ...]]:
        """Returns the mover's deliveries along the principal variation of each tree, as pairs of cities."""
        found = []
        for root in self.trees.roots:
            line = [root]
            while line[-1].children:
                line.append(max(line[-1].children, key=lambda child: child.visits))
            moves = [node.option.move for node in line if node.mover == root.mover]
            found.append(tuple((move.origin, move.destination) for move in moves if move.does == DELIVERS))
        return found


class RootSearch:
    """The search of one view. It sees nothing else, and the rivals play for the missions that it deals them."""

    def __init__(self, network: Network, view: View, effort: Effort, appeal: Appealing | None = None) -> None:
        self.network, self.view, self.perspective = network, view, perspective_of(view)
        self.effort, self._known, self._appeal = effort, known_to(view), appeal
        self._likely = likely_states(view, effort.determinisations)
        self.determinisations = [CoreState(network.tables) for _ in self._likely]
        for state, likely in zip(self.determinisations, self._likely, strict=True):
            load_whole(state, likely, known=(1 << view.seats) - 1)
        replies = _REPLY if view.seats == 2 else _REPLY_OF_MANY
        self._trees = TreeSearch(network.chooser, network.wins, self.determinisations, _OWN, replies)

    def root_moves(self) -> list[RootMove]:
        """Returns the network's favourite moves. On a last turn, the best of all ways to play come before them."""
        view, count = self.view, self.effort.root_moves
        exact = best_last_turns(self.perspective, self._likely, (count + 1) // 2) if _is_last_turn(view) else ()
        found = {turn: move_of(self.perspective.state, turn) for turn in exact}
        breadth = Breadth(walks=64, endings=6, deliveries=40, alike=3, moves=count + count // 3)
        options = self._with_city_cards(self.network.options_in(view, breadth))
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
        self._trees.iterate(root_move.trees, rounds)

    def _with_trees(self, turn: tuple[Action, ...], move: WholeMove, later: Turns) -> RootMove:
        trees = self._trees.new_trees(move, self._later_turns(turn, later) if later else ())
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


def _is_last_turn(position: Position) -> bool:
    return position.turns_left(position.mover) <= (position.phase is TURN)


def copied(option: Option) -> Option:
    twin = Option()
    twin.copy_from(option)
    twin.worth = option.worth
    return twin
