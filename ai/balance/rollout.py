"""Playing a game to its end by the network. Both ways work in place, and each seat chooses by what it may see."""

from __future__ import annotations

from collections.abc import Callable

from ai.bots.instinct import Instinct
from ai.compiled import Breadth
from ai.search.moves import MoveActions
from ai.search.network import known_to, network_for
from ai.search.weights import Weights
from engine import Action
from engine.state import State

Watch = Callable[[Action], object]
Rollout = Callable[[State, Watch, Weights | None], State]


def play_to_end(state: State, watch: Watch = lambda _: None, weights: Weights | None = None) -> State:
    """As `instinct` does."""
    bot = Instinct(weights=weights)
    while not state.over:
        action = bot.decide(state.view(state.mover))
        watch(action)
        state.apply(action)
    return state


def play_quickly(state: State, watch: Watch, weights: Weights | None) -> State:
    """Nearly as `instinct` does, in a third of the time: among fewer moves, and thinking again only at a new card."""
    network, breadth = network_for(state.board, weights), Breadth(walks=8, endings=3, deliveries=10, alike=1, moves=4)
    while not state.over:
        view = state.view(state.mover)
        spelt = MoveActions(view, network.options(view, known_to(view), view.offer, breadth)[0].move)
        action = spelt.next_action(state)
        while action is not None:
            watch(action)
            state.apply(action)
            action = spelt.next_action(state) if state.mid_turn else None
    return state
