"""Games played to their end within the core, which takes a few milliseconds each."""

from __future__ import annotations

from collections.abc import Sequence

from ai.compiled import Breadth, CoreState, WholeMove
from ai.core.evaluator import MISSIONS_SOURCE
from ai.core.layout import POINT
from ai.search.network import Network
from engine.core.state import ASKS_NOTHING

NARROW = Breadth(walks=4, endings=2, deliveries=8, alike=1, moves=3)


def play_out(network: Network, start: CoreState, move: WholeMove, breadth: Breadth = NARROW) -> CoreState:
    """The end of the game after a move. Each seat plays the network's favourite, knowing the missions that it may."""
    state, everyone = CoreState(network.tables), (1 << start.seat_count) - 1
    state.copy_from(start)
    network.evaluator.forget_final_missions()
    while True:
        state.play(move)
        state.go_on()
        if state.asks == ASKS_NOTHING:
            state.known = everyone
            return state
        state.known = everyone if network.tables.open_missions else 1 << state.mover
        network.chooser.choose(state, breadth)
        move = network.chooser.best.options[0].move


def mission_prospects(
    network: Network, guesses: Sequence[CoreState], move: WholeMove, missions: Sequence[int]
) -> dict[int, float]:
    """What each of the mover's missions scores after a move, as the mean over a play-out of each guess."""
    points = dict.fromkeys(missions, 0.0)
    for guess in guesses:
        end = play_out(network, guess, move)
        seat = end.seats[guess.mover]
        for mission in missions:
            seat.missions[0], seat.mission_count = mission, 1
            network.evaluator.total_of(end, guess.mover)
            points[mission] += network.evaluator.score[MISSIONS_SOURCE] / POINT / len(guesses)
    return points
