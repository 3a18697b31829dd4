"""Values one root move by a Monte Carlo tree search.

It is UCT (Kocsis and Szepesvári, 2006) with the network at the leaves in place of play-outs. Every seat chooses among
the network's best moves for its own utility. Both a node's moves and its chance outcomes grow in number with its visits
(progressive widening: Coulom, 2007), since a short list misses the replies that block a plan. The trees depend on the
root move and the determinisations alone, so a move has the same value after so many iterations, whatever else is
searched.
"""

from __future__ import annotations

from math import isqrt
from typing import Any, Final

from ai.core.chooser import WORST, Chooser
from ai.core.options import Breadth, Option
from ai.core.win_model import CERTAIN, WinModel
from engine.core.c_types import Few, Ints, exposed, ints
from engine.core.moves import NOTHING, Holdings, WholeMove
from engine.core.state import ASKS_NOTHING, ASKS_STEPS, ASKS_TURN, MOST_SEATS, CoreState
from engine.core.tables import flattened

_EXPLORATION: Final = 2
"""The exploration constant, in units."""
_MOST_VISITS: Final = 4096
"""Square roots are looked up to this many visits."""
_ROOT_BITS: Final = 8
"""Square roots are fixed-point numbers with so many bits of fraction."""
_WORK_OF_A_MOVE: Final = 3
_OFF_PLAN: Final = -1
NO_OUTCOME: Final = -1
_MOST_CARDS: Final = 1024


class Tally:
    """Some visits, and the sum of their utility."""

    def __init__(self) -> None:
        self.visits: int = 0
        self.utility: int = 0


class TreeNode:
    children: list[TreeNode]
    outcomes: list[TreeNode]
    """For the first move of a line that turns up a card, these hold the children, each for one determinisation."""
    visits: int
    utility: int
    """The sum of its mover's utility over its visits."""
    ends: int
    """So many visits have ended here, and backed up the value of its option."""
    expansions: int
    """It has the moves of so many breadths."""
    planned: int
    """How many of the root move's later turns have led here, or `_OFF_PLAN` if the line has left them."""

    def __init__(self, option: Option, mover: int, planned: int, none: list[TreeNode]) -> None:
        """`none` is an empty list that leaves share, since a list for each would keep the garbage collector busy."""
        self.option = Option()
        self.option.copy_from(option)
        self.mover, self.planned = mover, planned
        self.children = self.outcomes = none
        self.visits = self.utility = self.ends = self.expansions = 0


class LaterTurn:
    """A delivery of the turn solver's plan, which is tried wherever the seat comes to it as the plan foresaw."""

    def __init__(self, before: Holdings, bonus: int, move: WholeMove) -> None:
        self.before, self.bonus, self.move = before, bonus, move

    def fits(self, state: CoreState) -> bool:
        origin, destination = self.move.origin, self.move.destination
        if not (self.before.equals(state.seats[state.mover].holdings) and state.may_send(origin, destination)):
            return False
        return self.bonus == state.bonus_steps(origin, destination) and self.move.after.missions_due <= state.pile_size


class SearchTrees:
    """The trees of one root move. The utility, the lead and the chance are its mover's, summed over all visits."""

    roots: list[TreeNode]
    later: list[LaterTurn]
    tallies: list[Tally]
    """The determinisations take turns at the visits, and each has its tally."""
    iterations: int
    visits: int
    utility: int
    lead: int
    chance: int

    def __init__(self, later: Any, determinisations: int) -> None:
        self.roots, self.later, self.tallies = [], list(later), [Tally() for _ in range(determinisations)]
        self.iterations = self.visits = self.utility = self.lead = self.chance = 0


class TreeSearch:
    _determinisations: list[CoreState]
    _own: list[Breadth]
    _reply: list[Breadth]
    _no_nodes: list[TreeNode]

    def __init__(self, chooser: Chooser, wins: WinModel, determinisations: Any, shared: bool, widenings: Any) -> None:
        """Each of the `widenings` has a number of visits, and the breadths that a node then gets: `own` and `reply`.

        If `shared` is set, the determinisations differ in nothing that is known to the network, and have one tree
        together. Otherwise each has its own.
        """
        self._chooser, self._evaluator, self._wins, self._shared = chooser, chooser.evaluator, wins, shared
        self._determinisations = list(determinisations)
        self._widenings: Ints = flattened([[each.visits for each in widenings]])
        self._own, self._reply = [each.own for each in widenings], [each.reply for each in widenings]
        self._state, self._leaf, self._no_nodes = CoreState(chooser.evaluator.tables), Option(), []
        self._square_roots = ints(_MOST_VISITS)
        for visits in range(_MOST_VISITS):
            self._square_roots[visits] = isqrt(visits << 2 * _ROOT_BITS)

    @exposed
    def new_trees(self, move: WholeMove, later: Any) -> SearchTrees:
        """Returns the trees of a root move after their first iteration, which judges the move itself."""
        trees = SearchTrees(later, len(self._determinisations))
        self._evaluator.forget_final_missions()
        self._leaf.move.copy_from(move)
        for index in range(1 if self._shared else len(self._determinisations)):
            state = self._determinisations[index]
            self._chooser.judge(state, self._leaf)
            trees.roots.append(TreeNode(self._leaf, state.mover, 0, self._no_nodes))
        self.iterate(trees, 1)
        return trees

    @exposed
    def iterate(self, trees: SearchTrees, iterations: int) -> None:
        """Searches until the trees have had so many iterations in all. An iteration visits each tree once."""
        self._evaluator.forget_final_missions()
        while trees.iterations < iterations:
            trees.iterations += 1
            for index in range(len(trees.roots)):
                self._state.copy_from(self._determinisations[index])
                seat = self._state.mover
                self._visit(trees, trees.roots[index], seat, self._shared)
                tally = trees.tallies[trees.visits % len(trees.tallies)]
                tally.visits += 1
                tally.utility += self._wins.utility(seat)
                trees.visits += 1
                trees.utility += self._wins.utility(seat)
                trees.lead += self._wins.leads[seat]
                trees.chance += self._wins.chances[seat]

    @exposed
    def go_on(self, state: CoreState, outcome: int) -> None:
        """Comes to the question after a move, with the deck and the pile of the outcome's determinisation.

        A seat whose missions are not known keeps its new ones without a question, since every answer looks the same.
        """
        seat = state.seats[state.mover]
        if state.asks == ASKS_STEPS and not state.known >> state.mover & 1:
            seat.mission_count += seat.holdings.missions_due
            state.pile_size -= seat.holdings.missions_due
            seat.holdings.missions_due = 0
        if outcome != NO_OUTCOME:
            dealt = self._determinisations[outcome]
            for index in range(dealt.deck_size):
                state.deck[index] = dealt.deck[index]
            for index in range(dealt.pile_size):
                state.pile[index] = dealt.pile[index]
        state.go_on()

    def _visit(self, trees: SearchTrees, node: TreeNode, seat: int, shared: bool) -> None:
        """Plays the node's move, descends to a leaf, and backs up the leaf's value, which stays in `_wins`."""
        state = self._state
        state.play(node.option.move)
        self._evaluator.work += _WORK_OF_A_MOVE
        if not (node.visits or state.all_turns_begun()):
            self._wins.apply(node.option, state.seat_count)
            node.ends += 1
        elif shared and _turns_up_card(state, node.option.move):
            outcome = self._outcome(node, trees.visits)
            self.go_on(state, outcome)
            self._descend(trees, node.outcomes[outcome], seat, False)
            node.outcomes[outcome].visits += 1
        else:
            self.go_on(state, NO_OUTCOME)
            self._descend(trees, node, seat, shared)
        node.visits += 1
        node.utility += self._wins.utility(node.mover)

    def _outcome(self, node: TreeNode, visit: int) -> int:
        """Returns a visit's outcome. Their number doubles whenever the node's visits have grown fourfold."""
        count, most = 1, len(self._determinisations)
        while count < most and 4 * count * count <= node.visits:
            count *= 2
        if not len(node.outcomes):
            node.outcomes = []
        while len(node.outcomes) < min(count, most):
            node.outcomes.append(TreeNode(node.option, node.mover, node.planned, self._no_nodes))
        return visit % most % count

    def _descend(self, trees: SearchTrees, node: TreeNode, seat: int, shared: bool) -> None:
        """Answers the question after a node's move, with more moves to choose from if it has had enough visits."""
        if self._state.asks == ASKS_NOTHING:
            self._judge_end(node.option)
            node.ends += 1
            return
        if node.expansions < len(self._own) and node.visits >= self._widenings[node.expansions]:
            self._expand(trees, node, seat)
        self._visit(trees, self._select(node), seat, shared)

    def _expand(self, trees: SearchTrees, node: TreeNode, seat: int) -> None:
        """Adds the moves of the node's next breadth as its children."""
        state, chooser = self._state, self._chooser
        chooser.choose(state, self._own[node.expansions] if state.mover == seat else self._reply[node.expansions])
        if not node.expansions:
            node.children = []
        turn = state.mover == seat and state.asks == ASKS_TURN
        if turn and 0 <= node.planned < len(trees.later) and trees.later[node.planned].fits(state):
            self._leaf.move.copy_from(trees.later[node.planned].move)
            chooser.judge(state, self._leaf)
            self._add_child(node, self._leaf, node.planned + 1)
        for index in range(chooser.best.count):
            self._add_child(node, chooser.best.options[index], _OFF_PLAN if turn else node.planned)
        if not node.expansions:
            best = self._select(node)
            best.visits = best.utility = 0  # The visit that is under way ends there.
        node.expansions += 1

    def _add_child(self, node: TreeNode, option: Option, planned: int) -> None:
        """Adds a move that the node does not have yet, with one visit at the network's value."""
        for child in node.children:
            if child.option.move.equals(option.move):
                return
        child = TreeNode(option, self._state.mover, planned, self._no_nodes)
        self._wins.apply(option, self._state.seat_count)
        child.visits, child.utility = 1, self._wins.utility(child.mover)
        node.children.append(child)

    def _select(self, node: TreeNode) -> TreeNode:
        """Returns the child with the highest upper confidence bound: mean utility + c * N^(1/4) / n^(1/2).

        c is the exploration constant, N the node's visits and n the child's. This polynomial bonus, in place of UCB1's
        logarithm, is that of Shah, Xie and Xu, "Non-Asymptotic Analysis of Monte Carlo Tree Search" (2020).
        The game's last turn gets no bonus, since its values are all but exact.
        """
        # The inner root is shifted to 16 √N so that it fits the table. The root of that is 4 times too great.
        root_of_root = self._square_root(self._square_root(node.visits) >> _ROOT_BITS // 2)
        bonus = _EXPLORATION * self._evaluator.scales.unit * root_of_root >> _ROOT_BITS // 4
        if self._state.is_last_turn():
            bonus = 0
        best, highest = node.children[0], WORST
        for child in node.children:
            if not child.visits:
                return child
            bound = child.utility // child.visits + bonus // self._square_root(child.visits)
            if bound > highest:
                best, highest = child, bound
        return best

    def _square_root(self, number: int) -> int:
        return self._square_roots[min(number, _MOST_VISITS - 1)]

    def _judge_end(self, option: Option) -> None:
        """Values a finished game, in which the cards in hand break a tie. Unknown missions leave the winner open."""
        state = self._state
        self._wins.apply(option, state.seat_count)
        if state.known != state.all_seats():
            return
        ranks: Few = [0] * MOST_SEATS
        best = winners = 0
        for seat in range(state.seat_count):
            ranks[seat] = option.totals[seat] * _MOST_CARDS + state.seats[seat].holdings.tie_break()
            best = max(best, ranks[seat])
        for seat in range(state.seat_count):
            winners += ranks[seat] == best
        for seat in range(state.seat_count):
            self._wins.chances[seat] = CERTAIN // winners * (ranks[seat] == best)


def _turns_up_card(state: CoreState, move: WholeMove) -> bool:
    """Tells whether a move that has just been played shows a new city card, or missions that the search may see."""
    holdings = state.seats[state.mover].holdings
    sees_missions = holdings.missions_due > 0 and not holdings.cities_due and state.known >> state.mover & 1 != 0
    return move.city != NOTHING or sees_missions
