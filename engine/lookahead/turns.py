"""Playing ahead in the engine without knowing any hidden card."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine import Action, IllegalActionError, View
from engine.actions import Keep
from engine.legality import LANE_CHOICES, STEPS
from engine.lookahead.advances import Walk
from engine.pieces import BLANK
from engine.position import CITY, KEEP, LANE, STEP, TURN, Position
from engine.scale import unit
from engine.scoring import city_card_points
from engine.setup import imagine
from engine.state import State


class Perspective(NamedTuple):
    """A seat in a state, with those of its missions that the one who asks may know."""

    state: State
    seat: int
    missions: tuple[int, ...]

    @property
    def known(self) -> list[tuple[int, ...] | None]:
        """For each seat, its missions or None."""
        return [self.missions if seat == self.seat else None for seat in range(self.state.seats)]


def perspective_of(view: View) -> Perspective:
    """The mover in a state to look ahead in, made from the view alone.

    Cards that are yet to be turned up show as blanks, so that no plan leans on a lucky one. Hidden missions are
    stand-ins: whoever scores this state must count only the missions that it knows.
    """
    state = imagine(view, Random(0))
    state.deck = ()
    return Perspective(state, view.mover, view.missions)


def answered(perspective: Perspective, action: Action) -> Perspective:
    """The perspective after one action. The next city card stays unknown."""
    twin = perspective.state.copy()
    twin.deck = ()
    twin.apply(action)
    kept = (twin.board.mission_index[action.mission],) if isinstance(action, Keep) else ()
    return Perspective(twin, perspective.seat, perspective.missions + kept)


def replayed(perspective: Perspective, turn: Sequence[Action]) -> Perspective | None:
    """The perspective after a whole turn that was planned in another position, or None if it can't be played here."""
    state = perspective.state.copy()
    try:
        for number, action in enumerate(turn):
            if number and not state.mid_turn:
                return None
            state.play(state.legal_actions()[0] if state.phase is KEEP else action)
    except IllegalActionError:
        return None
    return None if state.mid_turn else perspective._replace(state=state)


def pass_others(state: State, seat: int) -> None:
    """Go on to the seat's next choice, or to the end. The others pass their turns and take their first options."""
    while not state.over and state.mover != seat:
        if state.phase is TURN:
            state.pass_turn()
        else:
            state.apply(state.legal_actions()[0])


def to_next_turn(state: State, seat: int) -> None:
    """As `pass_others`, but the seat too takes its first options until it is about to begin a turn."""
    pass_others(state, seat)
    while not state.over and state.phase is not TURN:
        state.apply(state.legal_actions()[0])
        pass_others(state, seat)


def promising_card(position: Position) -> int:
    """The card of the display that looks best for the mover. On its last turn, it is the best."""
    seat = position.mover
    future = min(position.turns_left(seat) / 4, 1.0) * unit(position.board)
    best, most = BLANK, -1.0
    nearly = position.nearly_upgraded()
    for city in position.display:
        worth = float(city_card_points(position, seat, city))
        if city != BLANK and not position.finished >> city & 1:
            demands = 6 - 2 * position.levels[city] - (nearly >> city & 1)
            cubes = min(position.cubes[city], 2) if position.present[seat] >> city & 1 else 0
            worth += future * (1.0 + 0.5 * demands + 0.3 * cubes)
        if worth > most:
            best, most = city, worth
    return best


def settle(state: State, walks: Sequence[Walk], cards: list[int] | None = None) -> list[Action]:
    """Play the rest of a turn so that the markers take these walks, and tell the actions.

    City cards are taken from the front of `cards`, or else by promise. Of missions drawn, the first is kept.
    """
    actions: list[Action] = []
    while state.mid_turn:
        if state.phase is CITY:
            action: Action = state.board.city_takes[cards.pop(0) if cards else promising_card(state)]
        else:
            action = towards(state, walks) or state.legal_actions()[0]
        state.apply(action)
        actions.append(action)
    return actions


def towards(position: Position, walks: Sequence[Walk]) -> Action | None:
    """The lane or the bonus step that these walks call for now, if that is the question."""
    markers = position.markers[position.mover]
    if position.phase is LANE:
        kind = position.moving
        return LANE_CHOICES[walks[kind].lower >> position.tracks[kind].section[markers[kind]] & 1]
    if position.phase is STEP:
        return next(STEPS[kind] for kind, walk in enumerate(walks) if markers[kind] < walk.position)
    return None
