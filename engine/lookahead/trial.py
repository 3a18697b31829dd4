"""A trial board: one seat's own next turns, played from its view. The others pass, and nothing hidden is turned up."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from engine.actions import Action, Keep, TakeCard, TakeCity
from engine.events import CityCardTaken, Event, GameEnded, MissionKept, MissionsDrawn, SpaceEntered
from engine.game import Move
from engine.lookahead.forecast import known_state
from engine.pieces import BLANK, BLANK_ID, HIDDEN, Kind, plus
from engine.position import Phase
from engine.refusals import IllegalActionError, Refusal, Rule
from engine.state import State
from engine.view import View


class _Moment(NamedTuple):
    state: State
    """Its pile is empty, so that no mission is ever drawn."""
    pile: int
    """The missions that would be left in the pile."""
    face_down: frozenset[int]


class Trial:
    """A mission that is won stays unknown, and scores nothing. A city card is replaced by one that lies face down."""

    def __init__(self, view: View, seat: int) -> None:
        """The set-up must be over."""
        self.seat = seat
        self.moves: list[Move] = []
        self._viewer, self._public = view.seat, view.missions_public
        state = known_state(view)
        state.pile = ()
        self._pass_others(state)
        self._moments = [_Moment(state, len(view.pile), frozenset())]

    @property
    def finished(self) -> bool:
        """Whether the seat has no turn left."""
        return self._moments[-1].state.over

    @property
    def face_down(self) -> frozenset[int]:
        """The slots of the display whose card is not known. The view has blanks there."""
        return self._moments[-1].face_down

    def view(self, after: int | None = None) -> View:
        """It never shows the game as over, which would claim to know everyone's missions."""
        state, pile, _ = self._moments[-1 if after is None else after]
        view = state.view(self._viewer)
        view.pile = (HIDDEN,) * pile
        if state.over:
            view.phase, view.mover = Phase.TURN, self.seat
            view.revealed = view.revealed if self._public else ()
        return view

    def legal_actions(self) -> Sequence[Action]:
        return [action for action in self._moments[-1].state.legal_actions() if not self._is_unknown(action)]

    def play(self, action: Action) -> Move:
        """Raises `IllegalActionError`, and then changes nothing."""
        before, pile, face_down = self._moments[-1]
        if self._is_unknown(action):
            raise IllegalActionError(Refusal(Rule.NOT_IN_DISPLAY, BLANK_ID))
        state = before.copy()
        if isinstance(action, Keep) and action in state.legal_actions():
            pile += len(state.offers[self.seat]) - 1  # The one put back is counted, and never drawn.
            kept = (state.board.mission_index[action.mission],)
            state.offers = tuple(kept if one == self.seat else () for one in range(state.seats))
        log: list[Event] = []
        state.play(action, log)
        state.deck_size = max(0, before.deck_size - isinstance(action, TakeCity))
        events: list[Event] = []
        for event in log:
            if not isinstance(event, GameEnded):
                events.append(event)
            if isinstance(event, SpaceEntered) and event.space.mission and pile:
                events += [MissionsDrawn(self.seat, min(2, pile)), MissionKept(self.seat)]
                pile -= 1
            elif isinstance(event, CityCardTaken) and before.deck_size:
                face_down |= {event.slot}
        won = sum(isinstance(event, MissionKept) for event in events)
        state.mission_counts = tuple(held + won * (one == self.seat) for one, held in enumerate(before.mission_counts))
        self.moves.append(Move(self.seat, action, tuple(events), not state.mid_turn))
        self._pass_others(state)
        self._moments.append(_Moment(state, pile, face_down))
        return self.moves[-1]

    def undo(self) -> None:
        """Raises `IndexError` if nothing has been played."""
        self.moves.pop()
        self._moments.pop()

    def _is_unknown(self, action: Action) -> bool:
        """A card that lies face down is taken, as a blank, only if there is no other."""
        state, _, face_down = self._moments[-1]
        known = [city for slot, city in enumerate(state.display) if slot not in face_down]
        return action == TakeCity(BLANK_ID) and bool(known) and BLANK not in known

    def _pass_others(self, state: State) -> None:
        while not state.over and state.mover != self.seat:
            other = state.mover
            if state.phase is Phase.CARD:
                state.apply(TakeCard(Kind.ROAD))
                state.hands[other] = plus(state.hands[other], Kind.ROAD, -1)
            else:
                state.steps_due, state.bonus_due = (0, 0, 0), 0
                state.pass_turn()
