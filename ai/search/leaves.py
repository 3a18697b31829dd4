"""Reads from a root move's trees where its points come from, and how the rivals reply."""

from collections import Counter

from ai.compiled import CoreState, TreeNode
from ai.core.layout import POINT, SOURCES
from ai.core.search import NO_OUTCOME
from ai.search.root_moves import RootMove, RootSearch
from engine.core.moves import DELIVERS


class Leaves:
    """Follows every visit of the search again, to the position at which that visit was judged."""

    def __init__(self, search: RootSearch, root_move: RootMove, seat: int) -> None:
        self._search, self._seat, self._visits = search, seat, root_move.trees.visits
        self._states: list[CoreState] = []
        self._sums = [0] * SOURCES
        self._replies: Counter[tuple[int, int, int]] = Counter()
        search.network.evaluator.forget_final_missions()
        for state, tree in zip(search.determinisations, root_move.trees.roots, strict=False):
            self._follow(tree, state, 0, replying=True)

    @property
    def sources(self) -> tuple[float, ...]:
        """Returns the seat's final points from each source, as the mean over the visits."""
        return tuple(total / POINT / self._visits for total in self._sums)

    def replies(self, share: float) -> tuple[tuple[int, int, int], ...]:
        """Returns each delivery, as a seat and two cities, that this share of visits makes before the seat's next."""
        return tuple(reply for reply, visits in self._replies.most_common() if visits >= share * self._visits)

    def _follow(self, node: TreeNode, before: CoreState, depth: int, *, replying: bool) -> int:
        """Adds up the visits that have ended at a node or below it, and returns their number."""
        network, move, visits = self._search.network, node.option.move, 0
        if depth == len(self._states):
            self._states.append(CoreState(network.tables))
        state, delivers = self._states[depth], depth > 0 and move.does == DELIVERS
        replying = replying and not (delivers and node.mover == self._seat)
        for outcome, each in [(NO_OUTCOME, node), *enumerate(node.outcomes)]:
            state.copy_from(before)
            state.play(move)
            if each.ends:
                network.evaluator.total_of(state, self._seat)
                for source in range(SOURCES):
                    self._sums[source] += each.ends * network.evaluator.source(source, state.seats[self._seat].holdings)
            self._search.tree_search.go_on(state, outcome)
            visited = [child for child in each.children if child.ends or child.children or child.outcomes]
            visits += each.ends + sum(self._follow(child, state, depth + 1, replying=replying) for child in visited)
        if delivers and replying:
            self._replies[node.mover, move.origin, move.destination] += visits
        return visits
