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
from ai.core.layout import GRAIN
from ai.search.effort import Effort
from ai.search.halving import finalists
from ai.search.leaves import Leaves
from ai.search.openings import Opening, Turns
from ai.search.playouts import mission_prospects
from ai.search.value.moves import move_of
from engine import Action, View
from engine.actions import TakeCity
from engine.lookahead.advances import Walk
from engine.lookahead.turns import Perspective, answered, settle
from engine.pieces import KINDS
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
    by_guess: tuple[float, ...]
    """The worth under each guess at the hidden cards."""
    sources: tuple[float, ...]
    replies: tuple[tuple[int, int, int], ...]


class Analysis:
    def __init__(self, view: View, effort: Effort) -> None:
        self.openings, ranked = Tycoon(effort=effort).think(view)
        self.effort, self._rounds = effort, ranked[0].root.rounds
        self._later = {self.outcome(each.actions): each.later for each in reversed(ranked)}
        self._tried = [each.actions for each in ranked]
        self._readings: dict[Hashable, Reading] = {}
        for opening in finalists(ranked):
            if (outcome := self.outcome(opening.actions)) not in self._readings:
                self._readings[outcome] = self._read(opening)
        self._finalists = list(self._readings.values())
        self._finished: dict[Actions, Reading] = {(): self._finalists[0]}

    def after(self, actions: Sequence[Action]) -> Perspective:
        perspective = self.openings.perspective
        for action in actions:
            perspective = answered(perspective, action)
        return perspective

    def outcome(self, turn: Actions) -> Hashable:
        """It is the same for turns that differ only in the order of their steps."""
        move = move_of(self.openings.perspective.state, turn)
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
        openings = self.openings
        guesses = openings.guesses[: self.effort.playouts]
        if not (guesses and missions):
            return {}
        return mission_prospects(openings.network, guesses, move_of(openings.perspective.state, turn), missions)

    def _whole(self, turn: Actions) -> Reading:
        outcome = self.outcome(turn)
        if outcome not in self._readings:
            self._readings[outcome] = self._read(self._searched(turn, self._rounds))
        return replace(self._readings[outcome], actions=turn)

    def _searched(self, turn: Actions, rounds: int) -> Opening:
        opening = self.openings.of(turn, self._later.get(self.outcome(turn), ()))
        self.openings.deepen(opening, rounds)
        return opening

    def _best_finish(self, begun: Actions) -> Actions:
        """Of those that the search tried and that the network likes, by a shorter search."""
        tried = [turn for turn in self._tried if turn[: len(begun)] == begun]
        different = {self.outcome(turn): turn for turn in (*tried[:2], *self.openings.finishes(begun))}
        turns = list(different.values())[:_FINISHES]
        return max(turns, key=lambda turn: self._searched(turn, self._rounds // 4).utility) if turns[1:] else turns[0]

    def _reordered(self, turn: Actions, begun: Actions) -> Actions | None:
        """The same turn with these actions first, if it can be played so."""
        if turn[: len(begun)] == begun:
            return turn
        if turn[0] != begun[0] and not self.openings.view.mid_turn:
            return None
        end, now = self.after(turn).state, self.after(begun).state
        seat, index = self.openings.view.mover, now.board.city_index
        first_card = [index[each.city] for each in turn if isinstance(each, TakeCity) and each.city in index][:1]
        cards = [city for city in first_card if city in now.display]
        with suppress(StopIteration):  # The markers have passed that turn's spaces.
            other = (*begun, *settle(now, [_walk_to(end, seat, kind) for kind in KINDS], cards))
            if self.outcome(other) == self.outcome(turn):
                return other
        return None

    def _read(self, opening: Opening) -> Reading:
        leaves, root = Leaves(self.openings, opening, self.openings.view.mover), opening.root
        by_guess = tuple(tree.utility / tree.visits / GRAIN for tree in root.trees)
        figures = opening.worth, opening.chance, opening.lead, by_guess
        return Reading(opening.actions, opening.later, *figures, leaves.sources, leaves.replies(_LIKELY))


def _walk_to(end: Position, seat: int, kind: int) -> Walk:
    return Walk(end.markers[seat][kind], 0, end.lanes[seat][kind])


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
