"""Gives the best moves of a position, and a verdict on any other. Both depend on the seat's view alone."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from ai.bots.tycoon import CANDIDATES
from ai.coach.analysis import Actions, Analysis, MoveValue, analysis_of
from ai.coach.facts import Grade, Hint, Verdict, rounded_together
from ai.coach.ideas import Idea
from ai.coach.question import CoachQuestion
from ai.coach.why import why_best, why_better
from ai.search.edition_scales import point_scale
from ai.search.effort import FULL, QUICK, Effort
from ai.search.halving import SHOWN, choice_of
from ai.search.outline import outline
from engine import Action, IllegalActionError
from engine.actions import ChooseLane, Deliver, TakeCity
from engine.lookahead.turns import Perspective, answered
from engine.pieces import KINDS, Kind
from engine.position import KEEP
from engine.scale import unit
from engine.view import preview


def hints(question: CoachQuestion, effort: Effort = FULL) -> tuple[Hint, ...]:
    """Returns up to three different moves, best first."""
    nudged, analysis = _nudged(question, effort), analysis_of(question.view, effort)
    begun, choices = question.begun, _different(analysis, question.begun)
    best, *others = choices
    whys = [
        why_best(analysis, begun, best, others, nudged),
        *(why_better(analysis, begun, best, each) for each in others[: SHOWN - 1]),
    ]
    return tuple(replace(_hint(analysis, begun, each), why=why) for each, why in zip(choices, whys, strict=False))


def candidates(question: CoachQuestion, effort: Effort = FULL) -> tuple[Hint, ...]:
    """Returns hints for every next action that has a value, however like another it is. The first has its reason."""
    analysis, begun = analysis_of(question.view, effort), question.begun
    first, *others = (_hint(analysis, begun, each) for each in analysis.choices(begun)[:CANDIDATES])
    best, *different = _different(analysis, begun)
    return replace(first, why=why_best(analysis, begun, best, different, _nudged(question, effort))), *others


def _nudged(question: CoachQuestion, effort: Effort) -> Idea | None:
    """Returns the idea of the first nudge, which comes from the short search, if this search is a longer one."""
    if effort.work <= QUICK.work:
        return None
    analysis = analysis_of(question.view, QUICK)
    best, *others = _different(analysis, question.begun)
    why = why_best(analysis, question.begun, best, others)
    return why.idea if why else None


def verdict(question: CoachQuestion, actions: Sequence[Action], effort: Effort = FULL) -> Verdict:
    """Judges the next actions as if the rest of the turn were played well, beside what tycoon would play.

    Actions after the first card that they turn up are not judged, since that card is not in the view.
    Raises `IllegalActionError`.
    """
    analysis, begun = analysis_of(question.view, effort), question.begun
    own, top = analysis.value(begun + _foreseen(analysis.after(begun), actions)), analysis.value(begun)
    played, outcome = _hint(analysis, begun, own), analysis.outcome(own.actions)
    others = [each for each in _different(analysis, begun) if analysis.outcome(each.actions) != outcome]
    if outcome != analysis.outcome(top.actions):
        judged = Verdict(played, _hint(analysis, begun, top))
    else:
        judged = Verdict(played, played, _hint(analysis, begun, others[0]) if others else None)
    if not judged.found_best:
        return replace(judged, why=why_better(analysis, begun, top, own))
    others = [each for each in others if choice_of(each.actions[len(begun)]) != choice_of(played.actions[0])] or others
    margin = round(own.lead - max((each.lead for each in others), default=own.lead), 1)
    why = why_best(analysis, begun, own, others)
    # Praise names no other move, since the player did not choose one.
    return replace(judged, why=why and replace(why, contrasted=False, temptation=None, outcome=None), margin=margin)


def blunder(question: CoachQuestion, actions: Sequence[Action], effort: Effort = FULL) -> Verdict | None:
    """Returns the verdict if it is a blunder. A move with which a short search finds no fault passes at once."""
    if not verdict(question, actions, QUICK).grade.is_poor:
        return None
    judged = verdict(question, actions, effort)
    return judged if judged.grade is Grade.BLUNDER else None


def _foreseen(perspective: Perspective, actions: Sequence[Action]) -> tuple[Action, ...]:
    """Returns the actions up to the end of the turn, or up to the first card that they turn up."""
    for number, action in enumerate(actions, 1):
        refusal = perspective.state.view(perspective.seat).refusal(action)
        if refusal:
            raise IllegalActionError(refusal)
        perspective = answered(perspective, action)
        if isinstance(action, TakeCity) or perspective.state.phase is KEEP or not perspective.state.mid_turn:
            return tuple(actions[:number])
    return tuple(actions)


def _different(analysis: Analysis, begun: Actions) -> list[MoveValue]:
    """Returns the choices without a second way to pay for a delivery, or the same steps in another order."""
    by_choice: dict[Hashable, MoveValue] = {}
    for each in analysis.choices(begun):
        by_choice.setdefault(choice_of(each.actions[len(begun)]), each)
    by_outcome: dict[Hashable, MoveValue] = {}
    for each in by_choice.values():
        by_outcome.setdefault(analysis.outcome(each.actions), each)
    return list(by_outcome.values())


def _hint(analysis: Analysis, begun: Actions, value: MoveValue) -> Hint:
    now, turn = analysis.after(begun), value.actions[len(begun) :]
    return Hint(
        actions=_foreseen(now, turn),
        turn=turn,
        plan=outline(analysis.search.network, now, turn, value.later),
        delivery=preview(now.state, turn[0]) if isinstance(turn[0], Deliver) else None,
        lanes=_lanes(now, turn),
        win_chance=round(value.chance, 2),
        lead=round(value.lead, 1),
        sources=rounded_together((*value.sources, value.lead - sum(value.sources)), 1, value.lead),
        worth=value.worth,
        by_determinisation=value.by_determinisation,
        unit=unit(now.state.board),
        point_scale=point_scale(now.state.board),
    )


def _lanes(perspective: Perspective, turn: Actions) -> tuple[Kind, ...]:
    """Returns the track of each choice of a lane."""
    state, found = perspective.state.copy(), []
    for action in turn:
        if isinstance(action, ChooseLane):
            found.append(KINDS[state.moving])
        state.apply(state.legal_actions()[0] if state.phase is KEEP else action)
    return tuple(found)
