"""Sequential halving: the same work for each stage, on half as many first moves as the stage before."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from ai.search.effort import SMALL_QUESTIONS, Effort
from ai.search.openings import Opening, Openings
from engine import Action
from engine.actions import Deliver
from engine.position import CARD, TURN

SHOWN = 3
"""The different choices that are followed to the end, if there are so many."""
_FINALISTS = 3
_MOST_ROUNDS, _LAST_ROUNDS = 1000, 30
"""Near the end of a game the trees are small, and more rounds would tell nothing new."""

Proposer = Callable[[Sequence[Opening]], list[Opening]]
"""Adds openings of its own, when it is shown the best ones so far."""


def search(openings: Openings, effort: Effort, propose: Proposer = lambda _: []) -> list[Opening]:
    """Best first. One that was dropped early never outranks one that was followed further."""
    view = openings.view
    alive, dropped = openings.likeliest(), list[Opening]()
    stages = max((-(-len(alive) // _FINALISTS) - 1).bit_length() + 1, 2)
    work = effort.work // (SMALL_QUESTIONS if view.mid_turn or view.phase is CARD else 1) // stages
    ends_game = sum(map(view.turns_left, range(view.seats))) <= (view.phase is TURN)
    for stage in range(stages):
        if stage == stages // 2:
            proposed = propose(alive)
            turns = {each.actions for each in proposed}
            alive = [each for each in alive if each.actions not in turns] + proposed
            dropped = [each for each in dropped if each.actions not in turns]
        _spend(openings, alive, work if len(alive) > 1 else work // 8, _LAST_ROUNDS if ends_game else _MOST_ROUNDS)
        alive.sort(key=lambda opening: -opening.utility)
        kept = max((len(alive) + (stage < stages // 2)) // 2, _FINALISTS)
        alive, dropped = alive[:kept], alive[kept:] + dropped
    # The next best choices are followed as far, so that each can be shown beside the winner, or take its place.
    ranked, rounds = alive + dropped, alive[0].root.rounds
    for opening in dropped:
        choices = {choice_of(each.actions[0]) for each in finalists(ranked)}
        if len(choices) < SHOWN and choice_of(opening.actions[0]) not in choices:
            openings.deepen(opening, rounds)
    rest = [each for each in ranked if each.root.rounds != rounds]
    return sorted(finalists(ranked), key=lambda opening: -opening.utility) + rest


def finalists(ranked: Sequence[Opening]) -> list[Opening]:
    """Those that were followed as far as the first. No other's value compares with theirs."""
    return [each for each in ranked if each.root.rounds == ranked[0].root.rounds]


def choice_of(action: Action) -> Hashable:
    """All ways to pay for a delivery are one choice."""
    return (action.origin, action.destination) if isinstance(action, Deliver) else action


def _spend(openings: Openings, alive: Sequence[Opening], work: int, most_rounds: int) -> None:
    """All end with the same number of rounds, since a value drifts as its trees grow."""
    evaluator = openings.network.evaluator
    end, rounds = evaluator.work + work, max(opening.root.rounds for opening in alive)
    while True:
        for opening in alive:
            openings.deepen(opening, rounds)
        if evaluator.work >= end or rounds >= most_rounds:
            return
        rounds += 1 + rounds // 32
