"""What some actions of the mover's turn are sure to bring, worked out from a view before they are played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from engine.actions import Action, TakeCity
from engine.events import CardGained, Event, MissionsDrawn, SpaceEntered
from engine.lookahead.advances import onward, standing
from engine.lookahead.outcome import Outcome, outcome
from engine.pieces import KINDS
from engine.position import Phase
from engine.state import State
from engine.view import View


@dataclass(frozen=True, slots=True)
class Forecast:
    actions: tuple[Action, ...]
    outcome: Outcome
    """It includes the paid steps that wait behind a question, as far as each marker's next crossing."""
    further: tuple[int, int]
    """The least and the most that the tracks add to that, by the lanes and bonus steps still to be chosen."""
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
    sure = sum(event.space.points for event in entered)
    least, most = _track_points_to_come(state) if state.mid_turn else (0, 0)
    state.track_points[seat] += sure
    lane_follows = state.mid_turn and any(
        min(state.steps_due[kind], state.tracks[kind].length - state.markers[seat][kind])
        > sum(event.kind is kind for event in entered)
        for kind in KINDS
    )
    return Forecast(
        actions=tuple(actions),
        outcome=outcome(view, state.view(view.seat), events + waiting),
        further=(least - sure, most - sure),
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


def _track_points_to_come(state: State) -> tuple[int, int]:
    """The least and the most, over every way to take the steps that are due."""
    spans = [_points_by_bonus(state, kind) for kind in KINDS]
    bonus = min(state.bonus_due, sum(len(span) - 1 for span in spans))
    shares = [share for share in product(*(range(len(span)) for span in spans)) if sum(share) == bonus]
    totals = [[span[steps] for span, steps in zip(spans, share, strict=True)] for share in shares]
    return min(sum(low for low, _ in total) for total in totals), max(
        sum(high for _, high in total) for total in totals
    )


def _points_by_bonus(state: State, kind: int) -> list[tuple[int, int]]:
    """The least and the most points of one track, with none, one or more of the bonus steps, as far as it goes."""
    track, walks = state.tracks[kind], [standing(state, state.mover, kind)]
    room = track.length - walks[0].position
    due, spans = min(room, state.steps_due[kind]), []
    for steps in range(min(room, due + state.bonus_due) + 1):
        if steps:
            longer = sorted((one for walk in walks for one in onward(track, walk)), key=lambda walk: walk.points)
            lanes = ([walk for walk in longer if walk.lane == lane] for lane in (0, 1))
            walks = [walk for lane in lanes for walk in lane[:1] + lane[1:][-1:]]  # Only the extremes can matter.
        if steps >= due:
            spans.append((min(walk.points for walk in walks), max(walk.points for walk in walks)))
    return spans
