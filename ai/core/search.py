"""Values one root move by a Monte Carlo tree search, with a tree for each determinisation of the hidden cards.

It is UCT (Kocsis and Szepesvári, 2006) with the network at the leaves in place of play-outs. Every seat chooses among
the network's best few moves for its own utility. The trees depend on the root move and the determinisations alone, so a
move has the same value after so many iterations, whatever else is searched.
"""

from __future__ import annotations

from math import isqrt
from typing import Any, Final

from ai.core.chooser import WORST, Chooser
from ai.core.options import Breadth, Option
from ai.core.win_model import CERTAIN, WinModel
from engine.core.c_types import Few, exposed, ints
from engine.core.moves import Holdings, WholeMove
from engine.core.state import ASKS_NOTHING, ASKS_TURN, MOST_SEATS, CoreState

_EXPLORATION: Final = 2
"""The exploration constant, in units."""
_MOST_VISITS: Final = 4096
"""Square roots are looked up to this many visits."""
_ROOT_BITS: Final = 8
"""Square roots are fixed-point numbers with so many bits of fraction."""
_WORK_OF_A_MOVE: Final = 3
_OFF_PLAN: Final = -1
_MOST_CARDS: Final = 1024


class TreeNode:
    children: list[TreeNode]
    visits: int
    utility: int
    """The sum of its mover's utility over its visits."""
    planned: int
    """How many of the root move's later turns have led here, or `_OFF_PLAN` if the line has left them."""

    def __init__(self, option: Option, mover: int, planned: int) -> None:
        self.option = Option()
        self.option.copy_from(option)
        self.mover, self.planned = mover, planned
        self.children, self.visits, self.utility = [], 0, 0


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
    iterations: int
    visits: int
    utility: int
    lead: int
    chance: int

    def __init__(self, roots: Any, later: Any) -> None:
        self.roots, self.later = list(roots), list(later)
        self.iterations = self.visits = self.utility = self.lead = self.chance = 0


class TreeSearch:
    _determinisations: list[CoreState]

    def __init__(self, chooser: Chooser, wins: WinModel, determinisations: Any, own: Breadth, reply: Breadth) -> None:
        """`own` is the breadth of the root mover's choices in the trees, and `reply` that of its rivals'."""
        self._chooser, self._evaluator, self._wins = chooser, chooser.evaluator, wins
        self._determinisations, self._own, self._reply = list(determinisations), own, reply
        self._state, self._leaf = CoreState(chooser.evaluator.tables), Option()
        self._square_roots = ints(_MOST_VISITS)
        for visits in range(_MOST_VISITS):
            self._square_roots[visits] = isqrt(visits << 2 * _ROOT_BITS)

    @exposed
    def new_trees(self, move: WholeMove, later: Any) -> SearchTrees:
        """Returns the trees of a root move after their first iteration, which judges the move itself."""
        trees = SearchTrees((), later)
        self._evaluator.forget_final_missions()
        self._leaf.move.copy_from(move)
        for state in self._determinisations:
            self._chooser.judge(state, self._leaf)
            trees.roots.append(TreeNode(self._leaf, state.mover, 0))
        self.iterate(trees, 1)
        return trees

    @exposed
    def iterate(self, trees: SearchTrees, iterations: int) -> None:
        """Searches until the trees have had so many iterations in all. An iteration visits each tree once."""
        self._evaluator.fix_final_missions(self._determinisations[0])
        while trees.iterations < iterations:
            trees.iterations += 1
            for index in range(len(self._determinisations)):
                self._state.copy_from(self._determinisations[index])
                seat = self._state.mover
                self._visit(trees, trees.roots[index], seat)
                trees.visits += 1
                trees.utility += self._wins.utility(seat)
                trees.lead += self._wins.leads[seat]
                trees.chance += self._wins.chances[seat]

    def _visit(self, trees: SearchTrees, node: TreeNode, seat: int) -> None:
        """Plays the node's move, descends to a leaf, and backs up the leaf's value, which stays in `_wins`."""
        state = self._state
        state.play(node.option.move)
        state.go_on()
        self._evaluator.work += _WORK_OF_A_MOVE
        if state.asks == ASKS_NOTHING:
            self._judge_end(node.option)
        elif not node.visits:
            self._wins.apply(node.option, state.seat_count)
        else:
            if not len(node.children):
                self._expand(trees, node, seat)
            self._visit(trees, self._select(node), seat)
        node.visits += 1
        node.utility += self._wins.utility(node.mover)

    def _expand(self, trees: SearchTrees, node: TreeNode, seat: int) -> None:
        """Adds the node's children, each with one visit at the network's value."""
        state, chooser = self._state, self._chooser
        chooser.choose(state, self._own if state.mover == seat else self._reply)
        turn = state.mover == seat and state.asks == ASKS_TURN
        if turn and 0 <= node.planned < len(trees.later) and trees.later[node.planned].fits(state):
            self._leaf.move.copy_from(trees.later[node.planned].move)
            chooser.judge(state, self._leaf)
            node.children.append(TreeNode(self._leaf, seat, node.planned + 1))
        planned = _OFF_PLAN if turn else node.planned
        for index in range(chooser.best.count):
            node.children.append(TreeNode(chooser.best.options[index], state.mover, planned))
        best = node.children[0]
        for child in node.children:
            self._wins.apply(child.option, state.seat_count)
            child.visits, child.utility = 1, self._wins.utility(child.mover)
            if child.utility > best.utility:
                best = child
        best.visits = best.utility = 0  # The visit that is under way ends there.

    def _select(self, node: TreeNode) -> TreeNode:
        """Returns the child with the highest upper confidence bound: mean utility + c * N^(1/4) / n^(1/2).

        c is the exploration constant, N the node's visits and n the child's. This polynomial bonus, in place of UCB1's
        logarithm, is that of Shah, Xie and Xu, "Non-Asymptotic Analysis of Monte Carlo Tree Search" (2020).
        """
        # The inner root is shifted to 16 √N so that it fits the table. The root of that is 4 times too great.
        root_of_root = self._square_root(self._square_root(node.visits) >> _ROOT_BITS // 2)
        bonus = _EXPLORATION * self._evaluator.scales.unit * root_of_root >> _ROOT_BITS // 4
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
        """Values a finished game, in which the cards in hand break a tie."""
        state = self._state
        self._wins.apply(option, state.seat_count)
        ranks: Few = [0] * MOST_SEATS
        best = winners = 0
        for seat in range(state.seat_count):
            ranks[seat] = option.totals[seat] * _MOST_CARDS + state.seats[seat].holdings.tie_break()
            best = max(best, ranks[seat])
        for seat in range(state.seat_count):
            winners += ranks[seat] == best
        for seat in range(state.seat_count):
            self._wins.chances[seat] = CERTAIN // winners * (ranks[seat] == best)
