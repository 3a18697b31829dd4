"""What some actions of the mover's turn are sure to bring, worked out from a view before they are played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.actions import Action, TakeCity
from engine.events import CardGained, Event, MissionsDrawn, SpaceEntered
from engine.outcome import Outcome, outcome
from engine.pieces import KINDS
from engine.position import Phase
from engine.state import State
from engine.view import View


@dataclass(frozen=True, slots=True)
class Forecast:
    actions: tuple[Action, ...]
    outcome: Outcome
    """It includes the paid steps that wait behind a question, as far as each marker's next crossing."""
    lane_follows: bool
    bonus_left: int
    draws_missions: bool
    """Whether missions are drawn before the mover is asked again."""
    turns_up_city: bool
    ends_game: bool

    @property
    def reveals(self) -> bool:
        """Whether a hidden card will show."""
        return self.draws_missions or self.turns_up_city or self.ends_game


def known_state(view: View) -> State:
    """A state with no more in it than the view: blanks for the deck, and no missions but those that it knows."""
    state = State()
    state.copy_from(view)
    seats = range(view.seats)
    state.deck, state.pile = (), view.pile
    state.missions = tuple(view.known_missions(seat) for seat in seats)
    state.offers = tuple(view.offer if seat == view.seat else () for seat in seats)
    state.known_piles = (view.pile,) * view.seats
    return state


def forecast(view: View, actions: Sequence[Action]) -> Forecast:
    """Raises `IllegalActionError`. The actions must end where missions are drawn, if not before."""
    state, seat = known_state(view), view.mover
    events: list[Event] = []
    for action in actions:
        state.play(action, events)
    draws = any(isinstance(event, MissionsDrawn) for event in events)
    waiting = list(_waiting_steps(state)) if state.mid_turn else []
    entered = [event for event in waiting if isinstance(event, SpaceEntered)]
    state.track_points[seat] += sum(event.space.points for event in entered)
    lane_follows = state.mid_turn and any(
        min(state.steps_due[kind], state.tracks[kind].length - state.markers[seat][kind])
        > sum(event.kind is kind for event in entered)
        for kind in KINDS
    )
    return Forecast(
        actions=tuple(actions),
        outcome=outcome(view, state.view(view.seat), events + waiting),
        lane_follows=lane_follows,
        bonus_left=state.bonus_due if state.mid_turn else 0,
        draws_missions=draws,
        turns_up_city=view.deck_size > 0 and any(isinstance(action, TakeCity) for action in actions),
        ends_game=state.over,
    )


def _waiting_steps(state: State) -> Iterator[Event]:
    seat = state.mover
    pile = len(state.pile) + (len(state.offers[seat]) - 1 if state.phase is Phase.KEEP else 0)
    for kind in KINDS:
        track, start = state.tracks[kind], state.markers[seat][kind]
        for index in range(start, min(track.length, start + state.steps_due[kind])):
            if track.opens[index]:
                break
            lane = state.lane_at(seat, kind, index)
            space = track.lanes[lane][index]
            yield SpaceEntered(seat, kind, index + 1, lane, space)
            if space.card is not None:
                yield CardGained(seat, space.card)
            elif space.mission and pile:
                yield MissionsDrawn(seat, min(2, pile))
                pile -= 1
