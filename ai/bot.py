"""What a bot is, and what it answers when it is asked for advice."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, Protocol, Self

from engine import Action, View
from engine.actions import Keep, TakeCity
from engine.pieces import BLANK_ID
from engine.position import KEEP, OVER


class Bot(Protocol):
    def decide(self, view: View) -> Action:
        """Answers the choice that `view.seat` has now."""


@dataclass(frozen=True, slots=True)
class Candidate:
    action: Action
    value: float
    """The value is in points, and higher is better. Values compare only within one piece of advice."""
    plan: tuple[Action, ...]
    """These are the seat's own actions, from `action` on, if the opponents do not interfere."""


@dataclass(frozen=True, slots=True)
class Advice:
    candidates: tuple[Candidate, ...]
    """The best comes first, and there is at least one."""

    @classmethod
    def of(cls, candidates: Iterable[Candidate]) -> Self:
        """Sorts candidates, and ends each plan before a card that nobody has seen yet."""
        ranked = sorted(candidates, key=lambda candidate: -candidate.value)
        return cls(tuple(replace(each, value=round(each.value, 3), plan=_foreseeable(each.plan)) for each in ranked))

    @property
    def action(self) -> Action:
        return self.candidates[0].action


class Adviser:
    """Our bots derive from this. Their advice depends on the view alone, never on what they were asked before.

    `advise` and `decide` raise `ValueError` for a view that has no choice, in every subclass.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name in ("advise", "decide"):
            if name in vars(cls):
                setattr(cls, name, _needing_a_choice(vars(cls)[name]))

    def advise(self, view: View) -> Advice:
        raise NotImplementedError

    def decide(self, view: View) -> Action:
        return self.advise(view).action


def _needing_a_choice(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def checked(self: Adviser, view: View, *more: Any, **named: Any) -> Any:
        if view.phase is OVER:
            raise ValueError("the game is over, so there is nothing to decide")
        if view.phase is KEEP and view.seat != view.mover:
            raise ValueError(f"seat {view.mover} is choosing a mission, which only its own view shows")
        return method(self, view, *more, **named)

    return checked


def _foreseeable(plan: tuple[Action, ...]) -> tuple[Action, ...]:
    for index, action in enumerate(plan):
        if index and (isinstance(action, Keep) or action == TakeCity(BLANK_ID)):
            return plan[:index]
    return plan
