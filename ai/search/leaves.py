"""Reads from a root move's trees where its points come from, and how the rivals reply."""

from collections import Counter

from ai.compiled import CoreState, TreeNode
from ai.core.layout import POINT, SOURCES
from ai.search.root_moves import RootMove, RootSearch
from engine.core.moves import DELIVERS


class Leaves:
    """Follows every visit of the search again, to the position at which that visit was judged."""

    def __init__(self, search: RootSearch, root_move: RootMove, seat: int) -> None:
        self._network, self._seat, self._visits = search.network, seat, root_move.trees.visits
        self._states: list[CoreState] = []
        self._sums = [0] * SOURCES
        self._replies: Counter[tuple[int, int, int]] = Counter()
        search.network.evaluator.fix_final_missions(search.determinisations[0])
        for state, tree in zip(search.determinisations, root_move.trees.roots, strict=True):
            self._follow(tree, tree.visits, state, 0, replying=True)

    @property
    def sources(self) -> tuple[float, ...]:
        """Returns the seat's final points from each source, as the mean over the visits."""
        return tuple(total / POINT / self._visits for total in self._sums)

    def replies(self, share: float) -> tuple[tuple[int, int, int], ...]:
        """Returns each delivery, as a seat and two cities, that this share of visits makes before the seat's next."""
        return tuple(reply for reply, visits in self._replies.most_common() if visits >= share * self._visits)

    def _follow(self, node: TreeNode, visits: int, before: CoreState, depth: int, *, replying: bool) -> None:
        network, move = self._network, node.option.move
        if depth == len(self._states):
            self._states.append(CoreState(network.tables))
        state = self._states[depth]
        state.copy_from(before)
        state.play(move)
        if depth and move.does == DELIVERS:
            replying = replying and node.mover != self._seat
            self._replies[node.mover, move.origin, move.destination] += visits * replying

        # Each child is counted once when it is added, and only the best of them is really visited then.
        best = max(node.children, key=lambda child: self._first_utility(child, state.seat_count), default=None)
        onward = [(child, child.visits - (child is not best)) for child in node.children]
        if ending := visits - sum(count for _, count in onward):
            network.evaluator.total_of(state, self._seat)
            for source in range(SOURCES):
                self._sums[source] += ending * network.evaluator.source(source, state.seats[self._seat].holdings)
        state.go_on()
        for child, count in onward:
            if count:
                self._follow(child, count, state, depth + 1, replying=replying)

    def _first_utility(self, node: TreeNode, seats: int) -> int:
        self._network.wins.apply(node.option, seats)
        return self._network.wins.utility(node.mover)
