"""Turns a searched move into a plan to show. The search expects replies, but a plan holds if the rivals pass."""

from ai.search.moves import play_move
from ai.search.network import WIDE, Network
from ai.search.root_moves import Turns
from engine import Action
from engine.lookahead.turns import Perspective, answered, pass_others, replayed
from engine.position import TURN

TURNS = 3


def outline(network: Network, start: Perspective, first: tuple[Action, ...], later: Turns) -> tuple[Action, ...]:
    """Returns the first turn and two more: the `later` ones where they can be played, or else the network's choice."""
    state, seat, missions = answered(start, first[0])
    for action in first[1:]:
        state.apply(action)
    now = Perspective(state, seat, missions)
    actions, script = list(first), list(later)
    for _ in range(TURNS - 1):
        pass_others(now.state, seat)
        while not now.state.over and now.state.phase is not TURN:
            actions += _best_turn(network, now)
            pass_others(now.state, seat)
        if now.state.over:
            break
        turn = script.pop(0) if script else ()
        if after := turn and replayed(now, turn):
            now = after
        else:
            turn = _best_turn(network, now)
        actions += turn
    return tuple(actions)


def _best_turn(network: Network, perspective: Perspective) -> tuple[Action, ...]:
    """Plays the network's favourite turn in place, and returns its actions."""
    return play_move(perspective.state, network.options(perspective.state, perspective.known, (), WIDE)[0].move)
