"""The trial board while it is open, and the plan that each person has kept from it."""

from dataclasses import dataclass

from engine import Action, View
from engine.lookahead.plan import IntendedTurn, Plan, Spoilt, replay, still_due, tried_turns
from engine.lookahead.trial import Trial
from engine.position import Phase
from engine.refusals import Refusal


@dataclass
class _Kept:
    turns: tuple[IntendedTurn, ...]
    failure: tuple[IntendedTurn, Refusal] | None = None


class Plans:
    """It is given views, never the game."""

    def __init__(self) -> None:
        self.trial: Trial | None = None
        self._kept: dict[int, _Kept] = {}
        self._choices: list[int] = []
        """How many actions the trial board held before each choice made on it."""

    def open(self, view: View, seat: int) -> None:
        """The board starts with as much of the seat's plan as can still be played."""
        trial = self.trial = Trial(view, seat)
        if seat in self._kept and not trial.view().mid_turn:
            replay(still_due(self._kept[seat].turns, view, seat), trial)
        self._choices = [index for index in range(len(trial.moves)) if not index or trial.moves[index - 1].ends_turn]

    def close(self, *, keep: bool) -> None:
        trial, self.trial = self.trial, None
        if trial is None:
            return
        if not keep:
            self.drop(trial.seat)
        elif (turns := tried_turns(trial)) or not trial.view(0).mid_turn:
            self.keep(trial.seat, turns)

    def keep(self, seat: int, turns: tuple[IntendedTurn, ...]) -> None:
        self._kept[seat] = _Kept(turns)

    def drop(self, seat: int) -> None:
        self._kept.pop(seat, None)

    def play(self, *actions: Action) -> None:
        """On the trial board, together with whatever has no alternative in the same turn."""
        assert self.trial is not None
        self._choices.append(len(self.trial.moves))
        for action in actions:
            self.trial.play(action)
        while self.trial.view().phase is not Phase.TURN and len(legal := self.trial.legal_actions()) == 1:
            self.trial.play(legal[0])

    @property
    def can_undo(self) -> bool:
        return self.trial is not None and bool(self._choices)

    def undo(self) -> None:
        assert self.trial is not None
        start = self._choices.pop()
        while len(self.trial.moves) > start:
            self.trial.undo()

    def plan(self, view: View, seat: int, *, check: bool) -> Plan:
        """The turns to come. Whether they are spoilt is found anew with `check`, but never in the seat's own turn."""
        if self.trial is not None:
            return Plan(tried_turns(self.trial))
        kept = self._kept.get(seat)
        turns = () if kept is None else still_due(kept.turns, view, seat)
        if kept is None or not turns:
            return Plan()
        if check and not (view.mid_turn and view.mover == seat):
            spoilt = replay(turns, Trial(view, seat))
            kept.failure = None if spoilt is None else (turns[spoilt.turn], spoilt.refusal)
        if kept.failure is None or kept.failure[0] not in turns:
            return Plan(turns)
        return Plan(turns, Spoilt(turns.index(kept.failure[0]), kept.failure[1]))
