"""Reads from a root move's trees where its points come from."""

from ai.compiled import CoreState, TreeNode
from ai.core.layout import POINT, SOURCES
from ai.core.search import NO_OUTCOME
from ai.search.root_moves import RootMove, RootSearch


class Leaves:
    """Follows every visit of the search again, to the position at which that visit was judged."""

    def __init__(self, search: RootSearch, root_move: RootMove, seat: int) -> None:
        self._search, self._seat, self._visits = search, seat, root_move.trees.visits
        self._states: list[CoreState] = []
        self._sums = [0] * SOURCES
        search.network.evaluator.forget_final_missions()
        for state, tree in zip(search.determinisations, root_move.trees.roots, strict=False):
            self._follow(tree, state, 0)

    @property
    def sources(self) -> tuple[float, ...]:
        """Returns the seat's final points from each source, as the mean over the visits."""
        return tuple(total / POINT / self._visits for total in self._sums)

    def _follow(self, node: TreeNode, before: CoreState, depth: int) -> None:
        """Adds up the visits that have ended at a node or below it."""
        network = self._search.network
        if depth == len(self._states):
            self._states.append(CoreState(network.tables))
        state = self._states[depth]
        for outcome, each in [(NO_OUTCOME, node), *enumerate(node.outcomes)]:
            state.copy_from(before)
            state.play(node.option.move)
            if each.ends:
                network.evaluator.total_of(state, self._seat)
                for source in range(SOURCES):
                    self._sums[source] += each.ends * network.evaluator.source(source, state.seats[self._seat].holdings)
            self._search.tree_search.go_on(state, outcome)
            for child in each.children:
                if child.ends or child.children or child.outcomes:
                    self._follow(child, state, depth + 1)
