"""A goal's plan as a trial board plays it: what each turn brings, and how much of it can be played now."""

from dataclasses import dataclass

from ai.goals.answer import HIDDEN_CITY, GoalPlan, GoalTurn
from engine import Action, View
from engine.actions import Keep, TakeCard, TakeCity
from engine.events import Delivery, Event
from engine.lookahead.outcome import Outcome, outcome
from engine.lookahead.plan import IntendedTurn, tried_turns
from engine.lookahead.targets import Target
from engine.lookahead.trial import Trial
from engine.pieces import BLANK_ID, KINDS, Kind


@dataclass(frozen=True, slots=True)
class PreviewedTurn:
    intended: IntendedTurn
    outcome: Outcome
    upkeep_card: Kind | None
    """An upkeep gives this card between this turn and the plan's next."""
    spaces: tuple[Target, ...]
    """The turn enters these."""

    @property
    def cities(self) -> tuple[int, ...]:
        """Returns the ends of its delivery, or the city that it restocks."""
        opening = self.intended.opening
        if isinstance(opening, Delivery):
            return opening.origin, opening.destination
        return () if opening.restocked is None else (opening.restocked,)


@dataclass(frozen=True, slots=True)
class PlanPreview:
    plan: GoalPlan
    turns: tuple[PreviewedTurn, ...] = ()
    first_move: tuple[Action, ...] = ()
    """This is the first turn, as far as the first card that it turns up."""
    later_spaces: tuple[Target, ...] = ()
    """If such a card cuts it short, these tell where that turn takes each marker, in each section."""


def preview_plan(view: View, plan: GoalPlan) -> PlanPreview:
    """Plays a plan that was made from this view."""
    if not plan.turns:
        return PlanPreview(plan)
    trial = Trial(view, view.mover)
    outcomes = [_try(trial, turn) for turn in plan.turns]
    turns = tuple(
        PreviewedTurn(intended, brings, None if turn is plan.turns[-1] else _upkeep_card(turn, brings), _spaces(turn))
        for turn, intended, brings in zip(plan.turns, tried_turns(trial), outcomes, strict=True)
    )
    actions = [action for action in plan.turns[0].actions if not isinstance(action, TakeCard)]
    cuts = (at + isinstance(one, TakeCity) for at, one in enumerate(actions) if isinstance(one, (Keep, TakeCity)))
    playable = next(cuts, len(actions))
    ends = {(one.kind, view.tracks[one.kind].section[one.space]): one for one in turns[0].spaces}
    return PlanPreview(plan, turns, tuple(actions[:playable]), tuple(ends.values()) if actions[playable:] else ())


def _try(trial: Trial, turn: GoalTurn) -> Outcome:
    """Plays a turn. A trial board asks nothing about a mission, and takes a hidden city card as a blank."""
    before = trial.view()
    events: list[Event] = []
    for action in turn.actions:
        if isinstance(action, TakeCard):
            trial.play(action)
        elif not isinstance(action, Keep):
            events += trial.play(TakeCity(BLANK_ID) if action == HIDDEN_CITY else action).events
    return outcome(before, trial.view(), events)


def _upkeep_card(turn: GoalTurn, brings: Outcome) -> Kind | None:
    return next((kind for kind in KINDS if turn.hand[kind] > brings.hand[kind]), None)


def _spaces(turn: GoalTurn) -> tuple[Target, ...]:
    return tuple(Target(one.kind, one.lane, one.position - 1) for one in turn.entered)
