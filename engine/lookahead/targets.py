"""The spaces that the mover's markers can reach in this turn, and the steps and lanes that lead to chosen ones."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.actions import Action, ChooseLane, Step
from engine.events import Delivery
from engine.lookahead.turns import known_state
from engine.pieces import KINDS, LANES, Kind, Lane
from engine.position import Phase, Position
from engine.view import View


class Target(NamedTuple):
    """A target is a space of a track, counted from 0, that a click leads to."""

    kind: Kind
    lane: Lane
    space: int


def reachable(position: Position, delivery: Delivery | None = None, chosen: Collection[Target] = ()) -> list[Target]:
    """Returns the spaces within reach of the steps that are due, or of those of a delivery that is yet to be played.

    The bonus steps that the targets `chosen` on other tracks need are set aside.
    """
    seat, markers = position.mover, position.markers[position.mover]
    due, bonus = (delivery.steps, delivery.bonus_steps) if delivery else (position.steps_due, position.bonus_due)
    found = []
    for kind in KINDS:
        track, start = position.tracks[kind], markers[kind]
        spoken_for = sum(
            max(0, one.space + 1 - markers[one.kind] - due[one.kind]) for one in chosen if one.kind != kind
        )
        for space in range(start, min(track.length, start + due[kind] + bonus - spoken_for)):
            held = start > 0 and track.section[space] == track.section[start - 1]
            found += [Target(kind, lane, space) for lane in ([position.lane_at(seat, kind, space)] if held else LANES)]
    return found


def still_ahead(position: Position, targets: Collection[Target]) -> tuple[Target, ...]:
    """Returns the targets that the mover has yet to reach, and still can."""
    kept: list[Target] = []
    for target in targets if position.mid_turn else ():
        if target in reachable(position, None, kept):
            kept.append(target)
    return tuple(kept)


def actions_towards(view: View, first: Sequence[Action], targets: Collection[Target]) -> tuple[Action, ...]:
    """Returns the legal actions `first`, and then each step and lane that the targets decide or that is forced.

    They end at the first question that is left open, such as a city card, or a lane that no target lies in.
    """
    state, actions = known_state(view), list(first)
    for action in first:
        state.play(action)
    while state.mid_turn and (following := _decided(state, still_ahead(state, targets))) is not None:
        state.play(following)
        actions.append(following)
    return tuple(actions)


def _decided(position: Position, targets: Sequence[Target]) -> Action | None:
    if position.phase is Phase.STEP:
        kinds = position.open_tracks(position.mover)
        return Step(targets[0].kind) if targets else Step(kinds[0]) if len(kinds) == 1 else None
    if position.phase is Phase.LANE:
        kind = position.moving
        section = position.tracks[kind].section
        for target in targets:
            if target.kind == kind and section[target.space] == section[position.markers[position.mover][kind]]:
                return ChooseLane(target.lane)
    return None
