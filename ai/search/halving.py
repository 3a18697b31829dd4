"""Shares the search's work among the root moves by sequential halving (Karnin, Koren and Somekh, 2013).

Each stage gets the same work, and spends it on the better half of the moves of the stage before.
"""

from collections.abc import Callable, Hashable, Sequence
from math import ceil, log2

from ai.search.root_moves import RootMove, RootSearch
from engine import Action
from engine.actions import Deliver
from engine.position import CARD, TURN

SHOWN = 3
"""At least so many different choices are searched to the end, if there are so many."""
_FINALISTS = 3
_MOST_VISITS, _VISITS_AT_END = 4000, 480
"""On the game's last turn the trees are small, and more visits would tell nothing new."""
_LESS_WORK = 8
"""The work is divided by this for a choice within a turn or in upkeep, and again if there is only one move."""

Proposer = Callable[[Sequence[RootMove]], list[RootMove]]
"""It is shown the root moves that were searched to the end, best first, and may add some of its own."""


def sequential_halving(search: RootSearch, propose: Proposer = lambda _: []) -> list[RootMove]:
    """Returns the root moves, best first. One that was dropped early never outranks one that was searched longer."""
    view = search.view
    alive, dropped = search.root_moves(), list[RootMove]()
    stages = max(ceil(log2(len(alive) / _FINALISTS)) + 1, 2)
    work = search.effort.work // (_LESS_WORK if view.mid_turn or view.phase is CARD else 1) // stages
    ends_game = sum(map(view.turns_left, range(view.seats))) <= (view.phase is TURN)
    most_iterations = (_VISITS_AT_END if ends_game else _MOST_VISITS) // len(alive[0].trees.roots)
    for _ in range(stages):
        _spend(search, alive, work if len(alive) > 1 else work // _LESS_WORK, most_iterations)
        alive.sort(key=lambda move: -move.utility)
        kept = max((len(alive) + 1) // 2, _FINALISTS)
        alive, dropped = alive[:kept], alive[kept:] + dropped
    iterations = alive[0].trees.iterations
    for move in propose(finalists(alive + dropped)):
        search.iterate(move, iterations)
        alive.append(move)
    # The next best choices are searched as long, so that each can be shown beside the winner, or take its place.
    ranked = alive + dropped
    for move in dropped:
        choices = {choice_of(each.actions[0]) for each in finalists(ranked)}
        if len(choices) < SHOWN and choice_of(move.actions[0]) not in choices:
            search.iterate(move, iterations)
    rest = [each for each in ranked if each.trees.iterations != iterations]
    return sorted(finalists(ranked), key=lambda move: -move.utility) + rest


def finalists(ranked: Sequence[RootMove]) -> list[RootMove]:
    """Returns the moves that were searched as long as the first. No other move's value compares with theirs."""
    return [each for each in ranked if each.trees.iterations == ranked[0].trees.iterations]


def choice_of(action: Action) -> Hashable:
    """Returns a key under which all ways to pay for a delivery are one choice."""
    return (action.origin, action.destination) if isinstance(action, Deliver) else action


def _spend(search: RootSearch, alive: Sequence[RootMove], work: int, most_iterations: int) -> None:
    """Searches until the work is spent. All moves end with as many iterations, since a value drifts as trees grow."""
    evaluator = search.network.evaluator
    end, iterations = evaluator.work + work, max(move.trees.iterations for move in alive)
    while True:
        for move in alive:
            search.iterate(move, iterations)
        if evaluator.work >= end or iterations >= most_iterations:
            return
        iterations += 1 + iterations // 32  # The work is overspent by about 3% at most.
