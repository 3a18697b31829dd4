"""Plays games to their end within the core, which takes a few milliseconds each."""

from collections.abc import Sequence

from ai.compiled import Breadth, CoreState, WholeMove
from ai.core.evaluator import MISSIONS_SOURCE
from ai.core.layout import POINT
from ai.search.network import Network
from engine.core.state import ASKS_NOTHING

NARROW = Breadth(walks=4, endings=2, deliveries=8, alike=1, moves=3)


def play_out(network: Network, start: CoreState, move: WholeMove, breadth: Breadth = NARROW) -> CoreState:
    """Returns the end of the game after a move. Each seat plays the network's favourite by what it may know."""
    state, everyone = CoreState(network.tables), start.all_seats()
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
    network: Network, starts: Sequence[CoreState], move: WholeMove, missions: Sequence[int]
) -> dict[int, float]:
    """Returns what each of the mover's missions scores after a move, as the mean over a play-out of each start."""
    points = dict.fromkeys(missions, 0.0)
    for start in starts:
        end = play_out(network, start, move)
        seat = end.seats[start.mover]
        for mission in missions:
            seat.missions[0], seat.mission_count = mission, 1
            network.evaluator.total_of(end, start.mover)
            points[mission] += network.evaluator.score[MISSIONS_SOURCE] / POINT / len(starts)
    return points
