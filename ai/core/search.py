"""Testing one move by a tree search, with a tree for each guess at the hidden cards.

Below the move, every seat chooses among the network's best few by UCB, for its own good: its lead in points, and its
chance to win. The network judges the leaves. The trees depend on the move and the guesses alone, so a move has the same
value after so many rounds, whatever else is searched.
"""

from __future__ import annotations

from math import isqrt
from typing import Any, Final

from ai.core.chooser import WORST, Chooser
from ai.core.evaluator import Evaluator
from ai.core.odds import CERTAIN, Odds
from ai.core.options import Breadth, Option
from engine.core.c_types import Few, Ints, exposed, ints
from engine.core.moves import DELIVERS, Holdings, WholeMove
from engine.core.state import ASKS_NOTHING, ASKS_TURN, MOST_SEATS, CoreState

_MOST_VISITS: Final = 4096
"""Square roots are looked up to this many visits."""


class TreeNode:
    option: Option
    mover: int
    children: list[TreeNode]
    visits: int
    utility: int
    """The sum over its visits, for its mover."""
    planned: int
    """How many of its root's later turns have led here, or -1 if the way has left them."""

    def __init__(self, option: Option, mover: int, planned: int) -> None:
        self.option = Option()
        self.option.copy_from(option)
        self.mover, self.planned = mover, planned
        self.children, self.visits, self.utility = [], 0, 0


class LaterTurn:
    """A delivery of the solver's plan, which is tried wherever the seat comes to it as the plan foresaw."""

    before: Holdings
    bonus: int
    move: WholeMove

    def __init__(self, before: Holdings, bonus: int, move: WholeMove) -> None:
        self.before, self.bonus, self.move = before, bonus, move

    def fits(self, state: CoreState) -> bool:
        move = self.move
        if not (
            self.before.equals(state.seats[state.mover].holdings) and state.may_send(move.origin, move.destination)
        ):
            return False
        return (
            self.bonus == state.bonus_steps(move.origin, move.destination)
            and move.after.missions_due <= state.pile_size
        )


class Root:
    """The sums are over all visits of all trees."""

    roots: list[TreeNode]
    later: list[LaterTurn]
    iterations: int
    visits: int
    utility: int
    lead: int
    chance: int

    def __init__(self, later: Any) -> None:
        self.roots, self.later = [], list(later)
        self.iterations = self.visits = self.utility = self.lead = self.chance = 0


class Search:
    _chooser: Chooser
    _evaluator: Evaluator
    _odds: Odds
    _guesses: list[CoreState]
    _own: Breadth
    _reply: Breadth
    _curiosity: int
    _win: int
    _state: CoreState
    _leaf: Option
    _utilities: Few
    _square_roots: Ints
    """Of each number of visits, times 256."""

    def __init__(self, chooser: Chooser, odds: Odds, guesses: Any, own: Breadth, reply: Breadth) -> None:
        """The guesses differ in hidden cards alone. `own` is for the mover's choices, and `reply` for its rivals'."""
        self._chooser, self._evaluator, self._odds, self._guesses = chooser, chooser.evaluator, odds, list(guesses)
        self._own, self._reply = own, reply
        self._state, self._leaf = CoreState(chooser.evaluator.tables), Option()
        self._utilities = [0] * MOST_SEATS
        self._square_roots = ints(_MOST_VISITS)
        for visits in range(_MOST_VISITS):
            self._square_roots[visits] = isqrt(visits << 16)

    @exposed
    def tune(self, curiosity: int, win: int) -> None:
        """In grains: the weight of UCB's term, and what a certain win is worth beside the lead."""
        self._curiosity, self._win = curiosity, win

    @exposed
    def plant(self, move: WholeMove, later: Any) -> Root:
        """It is judged at once, which counts as its first round."""
        root, first = Root(later), self._guesses[0]
        self._evaluator.fix_final_missions(first)
        self._leaf.move.copy_from(move)
        self._chooser.judge(first, self._leaf)
        root.roots = [TreeNode(self._leaf, first.mover, 0) for _ in self._guesses]
        self.iterate(root, 1)
        return root

    @exposed
    def iterate(self, root: Root, rounds: int) -> None:
        """Up to so many rounds in all. A round visits each tree once."""
        self._evaluator.fix_final_missions(self._guesses[0])
        while root.iterations < rounds:
            root.iterations += 1
            for guess in range(len(self._guesses)):
                self._state.copy_from(self._guesses[guess])
                seat = self._state.mover
                self._visit(root, root.roots[guess], seat)
                root.visits += 1
                root.utility += self._utilities[seat]
                root.lead += self._odds.leads[seat]
                root.chance += self._odds.chances[seat]

    def _visit(self, root: Root, node: TreeNode, seat: int) -> None:
        """Play its move and go on to a leaf, whose utilities are left in `_utilities`."""
        state = self._state
        state.play(node.option.move)
        state.go_on()
        self._evaluator.work += 3
        if state.asks == ASKS_NOTHING:
            self._weigh_end(node.option)
        elif not node.visits:
            self._weigh(node.option)
        else:
            if not len(node.children):
                self._expand(root, node, seat)
            self._visit(root, self._most_urgent(node), seat)
        node.visits += 1
        node.utility += self._utilities[node.mover]

    def _expand(self, root: Root, node: TreeNode, seat: int) -> None:
        state, chooser = self._state, self._chooser
        chooser.choose(state, self._own if state.mover == seat else self._reply)
        turn = state.mover == seat and state.asks == ASKS_TURN
        if turn and 0 <= node.planned < len(root.later) and root.later[node.planned].fits(state):
            self._leaf.move.copy_from(root.later[node.planned].move)
            chooser.judge(state, self._leaf)
            node.children.append(TreeNode(self._leaf, seat, node.planned + 1))
        for index in range(chooser.best.count):
            node.children.append(TreeNode(chooser.best.options[index], state.mover, -1 if turn else node.planned))
        first = node.children[0]
        for child in node.children:
            self._weigh(child.option)
            child.visits, child.utility = 1, self._utilities[child.mover]
            if child.utility > first.utility:
                first = child
        first.visits = 0  # The visit that is under way ends there.

    def _most_urgent(self, node: TreeNode) -> TreeNode:
        spread = self._curiosity * self._square_roots[self._square_roots[min(node.visits, _MOST_VISITS - 1)] >> 4] // 4
        best = node.children[0]
        most = WORST
        for child in node.children:
            if not child.visits:
                child.utility = 0
                return child
            urgency = child.utility // child.visits + spread // self._square_roots[min(child.visits, _MOST_VISITS - 1)]
            if urgency > most:
                best, most = child, urgency
        return best

    def _weigh(self, option: Option) -> None:
        self._odds.weigh(option, self._state.seat_count)
        self._set_utilities()

    def _weigh_end(self, option: Option) -> None:
        """The tie-break counts in grains, so that it is worth less than a point."""
        state, leaf, odds = self._state, self._leaf, self._odds
        leaf.copy_from(option)
        best = WORST
        for seat in range(state.seat_count):
            leaf.totals[seat] += state.seats[seat].holdings.tie_break()
            best = max(best, leaf.totals[seat])
        odds.weigh(leaf, state.seat_count)
        if state.known == (1 << state.seat_count) - 1:
            winners = 0
            for seat in range(state.seat_count):
                winners += leaf.totals[seat] == best
            for seat in range(state.seat_count):
                odds.chances[seat] = CERTAIN // winners * (leaf.totals[seat] == best)
        self._set_utilities()

    def _set_utilities(self) -> None:
        for seat in range(self._state.seat_count):
            self._utilities[seat] = self._odds.leads[seat] + self._win * self._odds.chances[seat] // CERTAIN


@exposed
def likely_deliveries(tree: TreeNode) -> Any:
    """Those of the tree's mover along its most visited line, as pairs of cities."""
    found = []
    node = tree
    while True:
        if node.mover == tree.mover and node.option.move.does == DELIVERS:
            found.append((node.option.move.origin, node.option.move.destination))
        if not len(node.children):
            return tuple(found)
        best = node.children[0]
        for child in node.children:
            if child.visits > best.visits:
                best = child
        node = best
