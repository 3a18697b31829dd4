"""The one value of each move: tycoon's search of a view, and any other move followed just as far.

A value drifts as its trees grow, so every move is read after the same number of rounds, on the same guesses at the
hidden cards. Nothing here depends on what was asked before: what is kept only saves time.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ai.bots.tycoon import Tycoon
from ai.core.layout import POINT
from ai.search.effort import Effort
from ai.search.halving import finalists
from ai.search.leaves import Leaves
from ai.search.moves import move_of
from ai.search.playouts import mission_prospects
from ai.search.root_moves import RootMove, Turns
from engine import Action, View
from engine.actions import TakeCity
from engine.lookahead.turns import Perspective, Walk, answered, settle
from engine.position import Position

_LIKELY = 1 / 3
"""The share of the visits from which a rival's reply is worth naming."""
_FINISHES = 3

Actions = tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class Reading:
    """A whole turn, or what is left of one, as the search values it."""

    actions: Actions
    later: Turns
    worth: float
    """In points: the lead, with the win chance added at tycoon's rate. Moves rank by it."""
    chance: float
    lead: float
    by_determinisation: tuple[float, ...]
    """The worth under each guess at the hidden cards."""
    sources: tuple[float, ...]
    replies: tuple[tuple[int, int, int], ...]


class Analysis:
    def __init__(self, view: View, effort: Effort) -> None:
        self.search, ranked = Tycoon(effort=effort).think(view)
        self.effort, self._rounds = effort, ranked[0].trees.iterations
        self._later = {self.outcome(each.actions): each.later for each in reversed(ranked)}
        self._tried = [each.actions for each in ranked]
        self._readings: dict[Hashable, Reading] = {}
        for root_move in finalists(ranked):
            if (outcome := self.outcome(root_move.actions)) not in self._readings:
                self._readings[outcome] = self._read(root_move)
        self._finalists = list(self._readings.values())
        self._finished: dict[Actions, Reading] = {(): self._finalists[0]}

    def after(self, actions: Sequence[Action]) -> Perspective:
        perspective = self.search.perspective
        for action in actions:
            perspective = answered(perspective, action)
        return perspective

    def outcome(self, turn: Actions) -> Hashable:
        """It is the same for turns that differ only in the order of their steps."""
        move = move_of(self.search.perspective.state, turn)
        after = move.after
        held = *after.hand, *after.nodes, after.track_points, after.cities_due, after.missions_due
        return move.does, move.origin, move.destination, *move.paid, move.city, move.mission, *held

    def reading(self, begun: Actions) -> Reading:
        """The turn that some legal actions are, or else the best that begins with them. For none, it is tycoon's."""
        if begun and not self.after(begun).state.mid_turn:
            return self._whole(begun)
        if begun not in self._finished:
            # It keeps to the best turn so far while it can, so following advice never changes a value.
            known = [self.reading(begun[:-1]), *self._finalists]
            turns = (self._reordered(each.actions, begun) for each in known)
            fitting = next((turn for turn in turns if turn), ())
            self._finished[begun] = self._whole(fitting or self._best_finish(begun))
        return self._finished[begun]

    def choices(self, begun: Actions) -> list[Reading]:
        """The best turn for each of the best next actions, best first."""
        if not begun:
            firsts = dict.fromkeys(each.actions[0] for each in self._finalists)
            return [self.reading((action,)) for action in firsts]
        advised = self.reading(begun).actions[len(begun)]
        actions = dict.fromkeys([advised, *self.after(begun).state.legal_actions()])
        return sorted((self.reading((*begun, action)) for action in actions), key=lambda each: -each.worth)

    def prospects(self, turn: Actions, missions: Sequence[int]) -> dict[int, float]:
        """What these missions of the mover's will probably score in the end. A first answer leaves that open."""
        search = self.search
        guesses = search.determinisations[: self.effort.playouts]
        if not (guesses and missions):
            return {}
        return mission_prospects(search.network, guesses, move_of(search.perspective.state, turn), missions)

    def _whole(self, turn: Actions) -> Reading:
        outcome = self.outcome(turn)
        if outcome not in self._readings:
            self._readings[outcome] = self._read(self._searched(turn, self._rounds))
        return replace(self._readings[outcome], actions=turn)

    def _searched(self, turn: Actions, rounds: int) -> RootMove:
        root_move = self.search.root_move(turn, self._later.get(self.outcome(turn), ()))
        self.search.iterate(root_move, rounds)
        return root_move

    def _best_finish(self, begun: Actions) -> Actions:
        """Of those that the search tried and that the network likes, by a shorter search."""
        tried = [turn for turn in self._tried if turn[: len(begun)] == begun]
        different = {self.outcome(turn): turn for turn in (*tried[:2], *self.search.finishes(begun))}
        turns = list(different.values())[:_FINISHES]
        return max(turns, key=lambda turn: self._searched(turn, self._rounds // 4).utility) if turns[1:] else turns[0]

    def _reordered(self, turn: Actions, begun: Actions) -> Actions | None:
        """The same turn with these actions first, if it can be played so."""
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

    def _read(self, root_move: RootMove) -> Reading:
        leaves, root = Leaves(self.search, root_move, self.search.view.mover), root_move.trees
        by_determinisation = tuple(tree.utility / tree.visits / POINT for tree in root.roots)
        figures = root_move.worth, root_move.chance, root_move.lead, by_determinisation
        return Reading(root_move.actions, root_move.later, *figures, leaves.sources, leaves.replies(_LIKELY))


@dataclass(frozen=True)
class _Seen:
    """A view that equals any other of the same position."""

    content: Hashable
    view: View = field(compare=False)


def analysis_of(view: View, effort: Effort) -> Analysis:
    values = (getattr(view, name) for name in (*Position.__slots__, *View.__slots__))
    return _analysis(_Seen(tuple(tuple(each) if isinstance(each, list) else each for each in values), view), effort)


@lru_cache(maxsize=2)
def _analysis(seen: _Seen, effort: Effort) -> Analysis:
    return Analysis(seen.view, effort)
