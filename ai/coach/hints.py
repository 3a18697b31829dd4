"""The best moves of a position, and a verdict on any other. Both depend on the seat's view alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ai.bots.tycoon import Tycoon
from ai.coach.explain import explain
from ai.coach.facts import Hint, Verdict
from ai.lookahead.scale import unit
from ai.lookahead.turns import Perspective, answered, perspective_of
from ai.search.effort import FULL, Effort
from ai.search.effort import QUICK as QUICK
from ai.search.halving import best_of
from ai.search.openings import Opening, Openings
from ai.search.outline import outline
from engine import Action, IllegalActionError, View
from engine.actions import Deliver, TakeCity
from engine.position import KEEP

_HINTS = 3


def hints(view: View) -> Iterator[tuple[Hint, ...]]:
    """Up to three different moves, best first: at a glance, and then as tycoon finds them.

    Reasons that hold for all of them come last, since they do not help to choose.
    """
    for effort in (QUICK, FULL):
        openings, ranked = Tycoon(effort=effort).think(view)
        different: dict[object, Opening] = {}
        for opening in ranked:
            first = opening.actions[0]
            different.setdefault((first.origin, first.destination) if isinstance(first, Deliver) else first, opening)
        top, *others = list(different.values())[:_HINTS]
        for opening in others:
            openings.deepen(opening, top.root.rounds)
        found = [_hint(openings, each, top) for each in (top, *sorted(others, key=lambda each: -each.chance))]
        shared = set(found[0].reasons).intersection(*(hint.reasons for hint in found))
        yield tuple(replace(hint, reasons=tuple(sorted(hint.reasons, key=shared.__contains__))) for hint in found)


def verdict(view: View, actions: Sequence[Action], effort: Effort = FULL) -> Verdict:
    """Judge the first actions of a turn, or of what is left of it, as if the rest were played well.

    Actions after the first card that they turn up are not judged, since that card is not in the view.
    Raises `IllegalActionError`.
    """
    actions = foreseen(perspective_of(view), actions)
    openings, ranked = Tycoon(effort=effort).think(view)
    top = own = ranked[0]
    if top.actions[: len(actions)] != actions:
        found = [each for each in ranked if each.actions[: len(actions)] == actions]
        own = best_of(openings, found[:3] or openings.beginning_with(actions), top.root.rounds)
    played, best = _hint(openings, own, top), _hint(openings, top, top)
    lost = best.lead - played.lead
    return Verdict(played, best, round(best.win_chance - played.win_chance, 6), lost, lost / unit(view.board))


def foreseen(perspective: Perspective, actions: Sequence[Action]) -> tuple[Action, ...]:
    """The actions up to the end of the turn, or up to the first card that they turn up."""
    for number, action in enumerate(actions, 1):
        refusal = perspective.state.view(perspective.seat).refusal(action)
        if refusal:
            raise IllegalActionError(refusal)
        perspective = answered(perspective, action)
        if isinstance(action, TakeCity) or perspective.state.phase is KEEP or not perspective.state.mid_turn:
            return tuple(actions[:number])
    return tuple(actions)


def _hint(openings: Openings, opening: Opening, top: Opening) -> Hint:
    """A move that the search set aside early, and that proves better when it is followed as far, ties with the best."""
    perspective = openings.perspective
    plan = outline(openings.network, perspective, opening.actions, opening.later)
    turns, reasons = explain(perspective, plan)
    chance, lead = min(opening.chance, top.chance), min(opening.lead, top.lead)
    return Hint(foreseen(perspective, plan), turns, reasons, chance, lead, opening.actions)
