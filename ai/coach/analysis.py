"""Gives each move its one value: by tycoon's search of a view, with any other move searched just as long.

A value drifts as its trees grow, so every move is read after the same number of iterations, on the same
determinisations. Only a move that would be marked down is searched again, beside the best one. Nothing here
depends on what was asked before: what is kept only saves time.
"""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce

from ai.bots.tycoon import Tycoon
from ai.coach.facts import grade_of
from ai.coach.lines import expected_line
from ai.compiled import WholeMove
from ai.search.edition_scales import point_scale
from ai.search.effort import Effort
from ai.search.halving import choice_of, finalists
from ai.search.leaves import Leaves
from ai.search.moves import outcome_of
from ai.search.root_moves import RootMove, Turns
from engine import Action, View
from engine.actions import TakeCity
from engine.lookahead.line import ExpectedLine
from engine.lookahead.turns import Perspective, Walk, answered, settle
from engine.view import ViewKey

_FINISHES = 3
_FOILS, _CLEARLY_BEHIND = 4, 2.0
"""A move that trailed by so many points when it was dropped will seldom prove about as good as the best."""

Actions = tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class MoveValue:
    """A whole turn, or what is left of one, with the figures that `Hint` describes."""

    actions: Actions
    later: Turns
    worth: float
    chance: float
    lead: float
    by_determinisation: tuple[float, ...]
    sources: tuple[float, ...]
    expected: tuple[WholeMove, ...] = field(compare=False)
    """The moves of all seats that the search expects next."""
    rechecked_against: "MoveValue | None" = field(default=None, compare=False)
    """If it was searched again, this is the best move as that search saw it."""

    def shifted(self, old: "MoveValue", new: "MoveValue") -> "MoveValue":
        """Returns the figures that lie as far from the `new` ones as these do from the `old`."""

        def each(*rows: tuple[float, ...]) -> tuple[float, ...]:
            return tuple(own - before + after for own, before, after in zip(*rows, strict=True))

        return replace(
            self,
            worth=self.worth - old.worth + new.worth,
            chance=min(max(self.chance - old.chance + new.chance, 0.0), 1.0),
            lead=self.lead - old.lead + new.lead,
            by_determinisation=each(self.by_determinisation, old.by_determinisation, new.by_determinisation),
            sources=each(self.sources, old.sources, new.sources),
            rechecked_against=old,
        )


class Analysis:
    def __init__(self, view: View, effort: Effort) -> None:
        self.search, ranked = Tycoon(effort=effort).think(view)
        self.effort, self._iterations = effort, ranked[0].trees.iterations
        self._later = {self.outcome(each.actions): each.later for each in reversed(ranked)}
        self._tried = [each.actions for each in ranked]
        self._outdone = _outdone(ranked, _CLEARLY_BEHIND * point_scale(view.board))
        self._values: dict[Hashable, MoveValue] = {}
        for root_move in finalists(ranked):
            if (outcome := self.outcome(root_move.actions)) not in self._values:
                self._values[outcome] = self._value_of(root_move)
        self._lines: dict[Hashable, ExpectedLine] = {}
        self._finalists = list(self._values.values())
        self._finished: dict[Actions, MoveValue] = {(): self._finalists[0]}

    def after(self, actions: Sequence[Action]) -> Perspective:
        return reduce(answered, actions, self.search.perspective)

    def outcome(self, turn: Actions) -> Hashable:
        return outcome_of(self.search.perspective.state, turn)

    def value(self, begun: Actions) -> MoveValue:
        """Values the best turn that begins with some legal actions. With no actions, that is tycoon's turn."""
        if begun and not self.after(begun).state.mid_turn:
            return self._whole(begun)
        if begun not in self._finished:
            # It keeps to the best turn so far while it can, so following advice never changes a value.
            known = [self.value(begun[:-1]), *self._finalists]
            turns = (self._reordered(each.actions, begun) for each in known)
            fitting = next((turn for turn in turns if turn), ())
            self._finished[begun] = self._whole(fitting or self._best_finish(begun))
        return self._finished[begun]

    def choices(self, begun: Actions) -> list[MoveValue]:
        """Returns the best turn for each of the best next actions, best first."""
        if not begun:
            firsts = dict.fromkeys(each.actions[0] for each in self._finalists)
            return [self.value((action,)) for action in firsts]
        advised = self.value(begun).actions[len(begun)]
        actions = dict.fromkeys([advised, *self.after(begun).state.legal_actions()])
        return sorted((self.value((*begun, action)) for action in actions), key=lambda each: -each.worth)

    @cached_property
    def foils(self) -> list[MoveValue]:
        """Returns the best choices that the search dropped as clearly worse, with the values that they had then."""
        return [self._value_of(each) for each in self._outdone]

    def line(self, begun: Actions, value: MoveValue, own_turns: int) -> ExpectedLine:
        """Returns the line that is expected after what is left of a turn."""
        key = begun, value.actions, value.expected, own_turns
        if key not in self._lines:
            view = self.after(begun).state.view(self.search.view.mover) if begun else self.search.view
            turn = value.actions[len(begun) :]
            self._lines[key] = expected_line(self.search.network, view, turn, value.expected, own_turns)
        return self._lines[key]

    def _whole(self, turn: Actions) -> MoveValue:
        outcome = self.outcome(turn)
        if outcome not in self._values:
            self._values[outcome] = self._rechecked(self._searched(turn, self._iterations))
        return replace(self._values[outcome], actions=turn)

    def _rechecked(self, root_move: RootMove) -> MoveValue:
        """Values a move. If it looks poor, a wider search of both tells how far it is behind the best move."""
        value, best = self._value_of(root_move), self._finalists[0]
        lost = (round(best.lead, 1) - round(value.lead, 1)) / point_scale(self.search.view.board)
        if not (self.effort.recheck and grade_of(lost, round(best.chance, 2) - round(value.chance, 2)).is_poor):
            return value
        self.search.iterate(root_move, self.effort.recheck * self._iterations)
        return self._value_of(root_move).shifted(self._wide_best, best)

    @cached_property
    def _wide_best(self) -> MoveValue:
        return self._value_of(self._searched(self._finalists[0].actions, self.effort.recheck * self._iterations))

    def _searched(self, turn: Actions, iterations: int) -> RootMove:
        root_move = self.search.root_move(turn, self._later.get(self.outcome(turn), ()))
        self.search.iterate(root_move, iterations)
        return root_move

    def _best_finish(self, begun: Actions) -> Actions:
        """Picks, by a shorter search, among the turns that the search tried and those that the network likes."""
        tried = [turn for turn in self._tried if turn[: len(begun)] == begun]
        different = {self.outcome(turn): turn for turn in (*tried[:2], *self.search.finishes(begun))}
        turns = list(different.values())[:_FINISHES]
        return (
            max(turns, key=lambda turn: self._searched(turn, self._iterations // 4).utility) if turns[1:] else turns[0]
        )

    def _reordered(self, turn: Actions, begun: Actions) -> Actions | None:
        """Returns the same turn with these actions first, if it can be played so."""
        if turn[: len(begun)] == begun:
            return turn
        if turn[0] != begun[0] and not self.search.view.mid_turn:
            return None
        end, now = self.after(turn).state, self.after(begun).state
        seat = self.search.view.mover
        walks = list(map(Walk, end.markers[seat], end.lanes[seat]))
        first_card = [each for each in turn if isinstance(each, TakeCity) and each.city in now.board.city_index][:1]
        with suppress(ValueError):  # The markers have passed that turn's spaces.
            other = (*begun, *settle(now, walks, first_card))
            if self.outcome(other) == self.outcome(turn):
                return other
        return None

    def _value_of(self, root_move: RootMove) -> MoveValue:
        return MoveValue(
            actions=root_move.actions,
            later=root_move.later,
            worth=root_move.worth,
            chance=root_move.chance,
            lead=root_move.lead,
            by_determinisation=root_move.by_determinisation,
            sources=Leaves(self.search, root_move, self.search.view.mover).sources,
            expected=tuple(root_move.principal_line()),
        )


def _outdone(ranked: Sequence[RootMove], points: float) -> list[RootMove]:
    """Returns the best move of each of the best few choices that trailed by so many points when they were dropped."""
    by_choice: dict[Hashable, RootMove] = {}
    for each in ranked:
        by_choice.setdefault(choice_of(each.actions[0]), each)
    kept = finalists(ranked)
    return [each for each in by_choice.values() if each not in kept and each.lead <= ranked[0].lead - points][:_FOILS]


def analysis_of(view: View, effort: Effort) -> Analysis:
    return _analysis(ViewKey.of(view), effort)


@lru_cache(maxsize=2)
def _analysis(key: ViewKey, effort: Effort) -> Analysis:
    return Analysis(key.view, effort)
