"""What some actions of the mover's turn are sure to bring, worked out from a view before they are played."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from engine.actions import Action, TakeCity
from engine.events import CardGained, Event, MissionsDrawn, SpaceEntered
from engine.lookahead.advances import onward, standing
from engine.lookahead.outcome import Outcome, outcome
from engine.lookahead.turns import known_state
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
    """These are the least and the most that the tracks add to that, by the lanes and bonus steps still to be chosen."""
    lane_follows: bool
    bonus_left: int
    draws_missions: bool
    """This tells whether missions are drawn before the mover is asked again."""
    turns_up_city: bool
    ends_game: bool

    @property
    def reveals(self) -> bool:
        """Tells whether a hidden card will show."""
        return self.draws_missions or self.turns_up_city or self.ends_game


def forecast(view: View, actions: Sequence[Action]) -> Forecast:
    """Returns what the actions bring, which must end where missions are drawn. Raises `IllegalActionError`."""
    state, seat = known_state(view), view.mover
    events: list[Event] = []
    for action in actions:
        state.play(action, events)
    draws = any(isinstance(event, MissionsDrawn) for event in events)
    waiting, lane_follows = _waiting_steps(state) if state.mid_turn else ([], False)
    sure = sum(event.space.points for event in waiting if isinstance(event, SpaceEntered))
    least, most = _track_points_to_come(state) if state.mid_turn else (0, 0)
    state.track_points[seat] += sure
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


def _waiting_steps(state: State) -> tuple[list[Event], bool]:
    """Returns the events of the paid steps as far as each marker's next crossing, and whether any is stopped there."""
    seat, stopped = state.mover, False
    pile = len(state.pile) + (len(state.offers[seat]) - 1 if state.phase is Phase.KEEP else 0)
    events: list[Event] = []
    for kind in KINDS:
        track, start = state.tracks[kind], state.markers[seat][kind]
        for index in range(start, min(track.length, start + state.steps_due[kind])):
            if track.opens[index]:
                stopped = True
                break
            lane = state.lane_at(seat, kind, index)
            space = track.lanes[lane][index]
            events.append(SpaceEntered(seat, kind, index + 1, lane, space))
            if space.card is not None:
                events.append(CardGained(seat, space.card))
            elif space.mission and pile:
                events.append(MissionsDrawn(seat, min(2, pile)))
                pile -= 1
    return events, stopped


def _track_points_to_come(state: State) -> tuple[int, int]:
    """Returns the least and the most points, over every way to take the steps that are due."""
    tracks = [_points_by_bonus(state, kind) for kind in KINDS]
    bonus = min(state.bonus_due, sum(max(points) for points in tracks))
    totals = [
        sum(extreme(points[steps]) for points, steps in zip(tracks, share, strict=True))
        for share in product(*tracks)
        if sum(share) == bonus
        for extreme in (min, max)
    ]
    return min(totals), max(totals)


def _points_by_bonus(state: State, kind: int) -> dict[int, list[int]]:
    """Returns, for each number of bonus steps that a track has room for, totals that include its least and its most."""
    track, start = state.tracks[kind], standing(state, state.mover, kind)
    room = track.length - start.position
    due, ends, found = min(room, state.steps_due[kind]), {start: [0]}, {}
    for steps in range(min(room, due + state.bonus_due) + 1):
        if steps >= due:
            found[steps - due] = [total for totals in ends.values() for total in totals]
        before, ends = ends, defaultdict(list)
        for node, totals in before.items():
            for arc in onward(track, node):
                ends[arc.end] += min(totals) + arc.space.points, max(totals) + arc.space.points
    return found
