"""What a move gives the rivals, and what they may take from its plan. The search picks, and the engine confirms."""

from __future__ import annotations

from collections.abc import Sequence

from ai.coach.facts import PlannedTurn, Reason, Why
from engine.actions import Deliver
from engine.events import Delivery
from engine.lookahead.turns import to_next_turn
from engine.scoring import level3_points
from engine.state import State


def likely_replies(after: State, seat: int, searched: Sequence[tuple[int, int, int]]) -> tuple[Delivery, ...]:
    """Those of the search's replies that their seats can play after the turn, if the others pass."""
    found = []
    for rival, origin, destination in searched:
        state, ends = after.copy(), (after.board.cities[origin], after.board.cities[destination])
        to_next_turn(state, rival)
        ways = [
            one for one in state.legal_actions() if isinstance(one, Deliver) and (one.origin, one.destination) == ends
        ]
        if ways:
            found.append(state.view(seat).preview(ways[0]))
    return tuple(found)


def warnings(
    before: State, after: State, turns: Sequence[PlannedTurn], replies: Sequence[Delivery]
) -> tuple[Reason, ...]:
    own, following = turns[0].delivery, turns[1].delivery if turns[1:] else None
    found = []
    for rival in range(before.seats):
        points = level3_points(after, rival) - level3_points(before, rival)
        if own and rival != own.seat and points > 0:
            found.append(Reason(Why.GIVES_POINTS, own.destination, points=points, seat=rival))
    for reply in replies:
        if following and (reply.destination, reply.good) == (following.destination, following.good):
            found.append(Reason(Why.MAY_BE_FORESTALLED, reply.destination, good=reply.good, seat=reply.seat))
        elif own and reply.destination == own.destination and reply.upgrade:
            found.append(Reason(Why.LEAVES_UPGRADE, reply.destination, count=reply.upgrade, seat=reply.seat))
        elif own and own.upgrade and reply.origin == own.destination:
            found.append(Reason(Why.SUPPLIES_RIVAL, reply.origin, good=reply.good, seat=reply.seat))
    return tuple(dict.fromkeys(found))
