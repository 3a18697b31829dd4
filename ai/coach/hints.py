"""The best moves of a position, and a verdict on any other. Both depend on the seat's view alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from ai.bots.tycoon import FULL, Effort, Tycoon, finishes
from ai.coach.explain import explain
from ai.coach.facts import MISTAKE, Hint, Verdict
from ai.lookahead.outline import outline
from ai.lookahead.rollout import play_out
from ai.lookahead.scale import unit
from ai.lookahead.turns import Perspective, answered, perspective_of
from ai.search import Opening, Stage, doubt_of
from ai.value.judge import Judge
from ai.value.network import bundled_network
from ai.value.odds import chance_of, lead_of
from engine import Action, IllegalActionError, View
from engine.actions import Deliver, TakeCity
from engine.position import KEEP

QUICK = Effort(turn=(Stage(8, 1),), other=(Stage(5, 1),), plans=0)
"""For a first answer, and for a tutor that must not hold the player up."""
_HINTS = 3
_DECIDED = 0.04
_PLAYOUT_SEATS = 32
"""Play-outs times players, for each of the two moves."""
_PLAYOUT_MARGIN = 1.5
"""A play-out won or lost by about this many units counts as partly both, which steadies a small sample."""
_SEARCH_SHARE, _GLANCE_SHARE = 0.4, 0.45
"""A move is charged with these shares of what it loses by the search, and at first sight. They add up to less than
one, because the move that came first is likely to have been overrated."""


def hints(view: View) -> Iterator[tuple[Hint, ...]]:
    """Up to three different moves, best first: at a glance, and then as tycoon finds them.

    Reasons that hold for all of them come last, since they do not help to choose.
    """
    perspective = perspective_of(view)
    for effort in (QUICK, FULL):
        different: dict[object, Opening] = {}
        for opening in Tycoon(effort=effort).openings(perspective):
            first = opening.start.turns[0][0]
            different.setdefault((first.origin, first.destination) if isinstance(first, Deliver) else first, opening)
        shown = list(different.values())[:_HINTS]
        found = sorted((_hint(perspective, opening, shown[0]) for opening in shown), key=lambda hint: -hint.lead)
        shared = set(found[0].reasons).intersection(*(hint.reasons for hint in found))
        yield tuple(replace(hint, reasons=tuple(sorted(hint.reasons, key=shared.__contains__))) for hint in found)


def verdict(view: View, actions: Sequence[Action], effort: Effort = FULL) -> Verdict:
    """Judge the first actions of a turn, or of what is left of it, as if the rest were played well.

    Actions after the first card that they turn up are not judged, since that card is not in the view.
    Raises `IllegalActionError`.
    """
    perspective = perspective_of(view)
    actions = foreseen(perspective, actions)
    pinned = [
        replace(line, pinned=True) for line in finishes(Judge(bundled_network(), view.board), perspective, actions)
    ]
    openings = Tycoon(effort=effort).openings(perspective, pinned)
    own = next(opening for opening in openings if opening.start.turns[0][: len(actions)] == actions)
    top = openings[0]
    played, best = _hint(perspective, own, top), _hint(perspective, top, top)
    still_open = best.win_chance > _DECIDED and played.win_chance < 1 - _DECIDED
    if own is not top and effort is not QUICK and still_open:
        played = _second_opinion(view, best, played)
    loss, lost = round(max(best.win_chance - played.win_chance, 0.0), 6), best.lead - played.lead
    return Verdict(played, best, loss, lost, lost / unit(view.board))


def _second_opinion(view: View, best: Hint, played: Hint) -> Hint:
    """Average a move's loss with what play-outs make of it. Both err, so only together do they call it a mistake."""
    judge, seeds = Judge(bundled_network(), view.board), range(_PLAYOUT_SEATS // view.seats)
    margin = unit(view.board) * _PLAYOUT_MARGIN

    def outcome(hint: Hint) -> tuple[float, float]:
        ends = play_out(judge, view, hint.actions, seeds)
        leads = [lead_of([end.score(seat).total for seat in range(view.seats)], view.mover, margin) for end in ends]
        return fmean(chance_of(lead, margin) for lead in leads), fmean(leads)

    (best_wins, best_lead), (wins, lead) = outcome(best), outcome(played)
    losses = best.win_chance - played.win_chance, best_wins - wins
    loss = min(max(fmean(losses), 0.0), best.win_chance, 1.0 if min(losses) >= MISTAKE else 0.9 * MISTAKE)
    lost = max(fmean((best.lead - played.lead, best_lead - lead)), 0.0)
    return replace(played, win_chance=best.win_chance - loss, lead=best.lead - lost)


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


def _hint(perspective: Perspective, opening: Opening, top: Opening) -> Hint:
    lost = top.lead - opening.lead
    if lost and opening.start.stand.state.turns_left(perspective.seat) > 1:
        lost = max(_SEARCH_SHARE * lost + _GLANCE_SHARE * (top.start.lead - opening.start.lead), 0.0)
    plan = outline(Judge(bundled_network(), perspective.state.board), opening.start, opening.later)
    turns, reasons = explain(perspective, plan)
    chance = chance_of(top.lead - lost, doubt_of(opening.start.stand))
    return Hint(foreseen(perspective, plan), turns, reasons, chance, top.lead - lost, opening.start.turns[0])
