"""Sequential halving: the same work for each stage, on half as many first moves as the stage before."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from ai.search.effort import SMALL_QUESTIONS
from ai.search.root_moves import RootMove, RootSearch
from engine import Action
from engine.actions import Deliver
from engine.position import CARD, TURN

SHOWN = 3
"""The different choices that are followed to the end, if there are so many."""
_FINALISTS = 3
_MOST_ROUNDS, _LAST_ROUNDS = 1000, 30
"""Near the end of a game the trees are small, and more rounds would tell nothing new."""

Proposer = Callable[[Sequence[RootMove]], list[RootMove]]
"""Adds search of its own, when it is shown the best ones so far."""


def sequential_halving(search: RootSearch, propose: Proposer = lambda _: []) -> list[RootMove]:
    """Best first. One that was dropped early never outranks one that was followed further."""
    view = search.view
    alive, dropped = search.likeliest(), list[RootMove]()
    stages = max((-(-len(alive) // _FINALISTS) - 1).bit_length() + 1, 2)
    work = search.effort.work // (SMALL_QUESTIONS if view.mid_turn or view.phase is CARD else 1) // stages
    ends_game = sum(map(view.turns_left, range(view.seats))) <= (view.phase is TURN)
    for stage in range(stages):
        if stage == stages // 2:
            proposed = propose(alive)
            turns = {each.actions for each in proposed}
            alive = [each for each in alive if each.actions not in turns] + proposed
            dropped = [each for each in dropped if each.actions not in turns]
        _spend(search, alive, work if len(alive) > 1 else work // 8, _LAST_ROUNDS if ends_game else _MOST_ROUNDS)
        alive.sort(key=lambda root_move: -root_move.utility)
        kept = max((len(alive) + (stage < stages // 2)) // 2, _FINALISTS)
        alive, dropped = alive[:kept], alive[kept:] + dropped
    # The next best choices are followed as far, so that each can be shown beside the winner, or take its place.
    ranked, rounds = alive + dropped, alive[0].trees.iterations
    for root_move in dropped:
        choices = {choice_of(each.actions[0]) for each in finalists(ranked)}
        if len(choices) < SHOWN and choice_of(root_move.actions[0]) not in choices:
            search.iterate(root_move, rounds)
    rest = [each for each in ranked if each.trees.iterations != rounds]
    return sorted(finalists(ranked), key=lambda root_move: -root_move.utility) + rest


def finalists(ranked: Sequence[RootMove]) -> list[RootMove]:
    """Those that were followed as far as the first. No other's value compares with theirs."""
    return [each for each in ranked if each.trees.iterations == ranked[0].trees.iterations]


def choice_of(action: Action) -> Hashable:
    """All ways to pay for a delivery are one choice."""
    return (action.origin, action.destination) if isinstance(action, Deliver) else action


def _spend(search: RootSearch, alive: Sequence[RootMove], work: int, most_rounds: int) -> None:
    """All end with the same number of rounds, since a value drifts as its trees grow."""
    evaluator = search.network.evaluator
    end, rounds = evaluator.work + work, max(root_move.trees.iterations for root_move in alive)
    while True:
        for root_move in alive:
            search.iterate(root_move, rounds)
        if evaluator.work >= end or rounds >= most_rounds:
            return
        rounds += 1 + rounds // 32
