"""What an root_move's trees hold besides its value: where the points come from, and what the rivals answer."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from ai.compiled import CoreState
from ai.core.layout import POINT, SOURCES
from ai.search.root_moves import RootMove, RootSearch
from engine.core.moves import DELIVERS

if TYPE_CHECKING:
    from ai.core.search import TreeNode


class Leaves:
    """It follows every visit of the search again, to the position at which that visit was judged."""

    def __init__(self, search: RootSearch, root_move: RootMove, seat: int) -> None:
        self._search, self._seat, self._visits = search, seat, root_move.trees.visits
        self._states: list[CoreState] = []
        self._grains = [0] * SOURCES
        self._replies: Counter[tuple[int, int, int]] = Counter()
        search.network.evaluator.fix_final_missions(search.determinisations[0])
        for guess, tree in zip(search.determinisations, root_move.trees.roots, strict=True):
            self._follow(tree, tree.visits, guess, 0, replying=True)

    @property
    def sources(self) -> tuple[float, ...]:
        """The seat's final points from each source, as the mean over the visits."""
        return tuple(grains / POINT / self._visits for grains in self._grains)

    def replies(self, share: float) -> tuple[tuple[int, int, int], ...]:
        """The seat, origin and destination of the deliveries that so many visits make before the seat's next."""
        return tuple(reply for reply, visits in self._replies.most_common() if visits >= share * self._visits)

    def _follow(self, node: TreeNode, visits: int, before: CoreState, depth: int, *, replying: bool) -> None:
        network, move = self._search.network, node.option.move
        if depth == len(self._states):
            self._states.append(CoreState(network.tables))
        state = self._states[depth]
        state.copy_from(before)
        state.play(move)
        if depth and move.does == DELIVERS:
            replying = replying and node.mover != self._seat
            self._replies[node.mover, move.origin, move.destination] += visits * replying

        # Each child is counted once when it is added, and only the best of them is really visited then.
        best = max(node.children, key=lambda child: self._search.utility_of(child.option, child.mover), default=None)
        onward = [(child, child.visits - (child is not best)) for child in node.children]
        if ending := visits - sum(count for _, count in onward):
            network.evaluator.total_of(state, self._seat)
            for source in range(SOURCES):
                self._grains[source] += ending * network.evaluator.source(source, state.seats[self._seat].holdings)
        state.go_on()
        for child, count in onward:
            if count:
                self._follow(child, count, state, depth + 1, replying=replying)
