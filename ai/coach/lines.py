"""Plays out the line that the search expects after a move, with the rivals' replies, in the plain engine."""

from collections import deque
from collections.abc import Sequence

from ai.compiled import Breadth, WholeMove
from ai.search.moves import MoveActions
from ai.search.network import Known, Network
from engine import Action, IllegalActionError, View
from engine.core.moves import GOES_ON
from engine.lookahead.line import ExpectedLine, LineRecorder
from engine.lookahead.turns import usual_card
from engine.position import TURN
from engine.state import State

USUAL_TURNS, MOST_TURNS = 3, 4
"""A line has so many of the seat's turns, or one more if that is the seat's last."""
_BREADTH = Breadth(walks=8, endings=3, deliveries=24, alike=1, moves=10)
_CARDS = Breadth(walks=4, endings=1, deliveries=1, alike=1, moves=4)


def expected_line(
    network: Network, view: View, turn: Sequence[Action], searched: Sequence[WholeMove], own_turns: int
) -> ExpectedLine:
    """Returns a turn and what follows it, up to the seat's next turn after the last that the line has.

    It follows the `searched` moves until they end or lean on a hidden card, and then the network's favourites.
    """
    recorder, script, seat = LineRecorder(view), deque(searched), view.mover
    later = view.turns_left(seat) - own_turns + view.mid_turn
    later = later if later > 1 else 0
    recorder.play_planned(turn)
    while not (state := recorder.state).over:
        if state.mover == seat and state.phase is TURN and state.turns_left(seat) <= later:
            break
        while script and script[0].does == GOES_ON:
            script.popleft()
        if not (script and _can_follow(state, script[0])):
            script = deque([network.options(state, _known(recorder), (), _BREADTH)[0].move])
        _follow(network, recorder, script)
    return recorder.line


def _known(recorder: LineRecorder) -> Known:
    return [recorder.missions if seat == recorder.seat else None for seat in range(recorder.state.seats)]


def _can_follow(state: State, move: WholeMove) -> bool:
    """Tells whether a move of the tree takes its markers to the same spaces here, where no new card has come up."""
    seat, state, translated = state.mover, state.copy(), MoveActions(state, move)
    try:
        state.play(translated.next_action(state) or usual_card(state))
        while state.mid_turn:
            state.play(translated.next_action(state) or usual_card(state))
    except (IllegalActionError, StopIteration):  # The second means a bonus step too many.
        return False
    return list(state.markers[seat]) == [node // 2 for node in move.after.nodes]


def _follow(network: Network, recorder: LineRecorder, script: deque[WholeMove]) -> None:
    """Plays the script's first move as a whole turn. The tree chooses its city cards by the moves after it."""
    state = recorder.state
    translated = MoveActions(state, script.popleft())
    while True:
        recorder.play(translated.next_action(state) or state.board.city_takes[_city_card(network, recorder, script)])
        if not state.mid_turn:
            return


def _city_card(network: Network, recorder: LineRecorder, script: deque[WholeMove]) -> int:
    face_up = recorder.known_cards()
    if script and script[0].does == GOES_ON and script[0].city in face_up:
        return script.popleft().city
    liked = (option.move.city for option in network.options(recorder.state, _known(recorder), (), _CARDS))
    return next((city for city in liked if city in face_up), face_up[0])
