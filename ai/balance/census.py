"""Counts what happens in games of `instinct` against itself."""

from __future__ import annotations

from collections import Counter
from dataclasses import astuple, dataclass, field, fields

from ai.compiled import Breadth
from ai.search.moves import MoveActions
from ai.search.network import WIDE, network_for
from ai.search.weights import Weights
from engine import Action
from engine.actions import Deliver, Draw, Restock
from engine.board import Board
from engine.missions import mission_points
from engine.pieces import KINDS
from engine.scoring import Score, winners
from engine.setup import set_up, shuffle
from engine.state import State

SOURCES = tuple(source.name for source in fields(Score))
WHOLE_WIN = 60
"""One to five winners share a win of this size evenly, so the sums stay whole and their order does not matter."""
_QUICK = Breadth(walks=8, endings=3, deliveries=10, alike=1, moves=4)


@dataclass
class Census:
    """Holds sums over some games."""

    games: int = 0
    players: int = 0
    lost_turns: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    """The wins of each seat, in `WHOLE_WIN`s."""
    largest: Counter[str] = field(default_factory=Counter)
    """The games in which each source gave the winner most, in `WHOLE_WIN`s. Sources that tie all count."""
    points: Counter[str] = field(default_factory=Counter)
    paid: Counter[str] = field(default_factory=Counter)
    lanes: Counter[tuple[str, int, int]] = field(default_factory=Counter)
    """The markers that took each lane, by track, section and lane."""
    stops: Counter[tuple[str, int]] = field(default_factory=Counter)
    """The number of markers that ended at each position of each track."""
    held: Counter[str] = field(default_factory=Counter)
    mission_points: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: Census) -> Census:
        return Census(**{name: mine + getattr(other, name) for name, mine in vars(self).items()})

    def watch(self, action: Action) -> None:
        if isinstance(action, Deliver):
            self.paid.update({kind.word: action.cards[kind] for kind in KINDS})
        self.lost_turns += isinstance(action, (Restock, Draw))

    def count(self, end: State) -> None:
        self.games += 1
        self.players += end.seats
        first = winners(end, end.missions)
        for seat in range(end.seats):
            points = dict(zip(SOURCES, astuple(end.score(seat)), strict=True))
            self.points.update(points)
            if seat in first:
                share, most = WHOLE_WIN // len(first), max(points.values())
                self.wins[seat] += share
                self.largest.update({source: share for source in SOURCES if points[source] == most})
            for mission in (end.board.missions[number] for number in end.missions[seat]):
                self.held[mission.id] += 1
                self.mission_points[mission.id] += mission_points(end, seat, mission)
            for kind, track, marker in zip(KINDS, end.tracks, end.markers[seat], strict=True):
                self.stops[track.id, marker] += 1
                for space in (space for space in range(marker) if track.opens[space]):
                    self.lanes[track.id, track.section[space], end.lane_at(seat, kind, space)] += 1


def take_census(board: Board, seats: int, deals: range, weights: Weights | None = None, quick: bool = False) -> Census:
    """Plays as `instinct` does. `quick` takes a third of the time: it tries fewer moves, and thinks less often."""
    census, network = Census(), network_for(board, weights)
    for deal in deals:
        state = set_up(board, seats, shuffle(board, deal))
        while not state.over:
            move = MoveActions(state, network.options_in(state.view(state.mover), _QUICK if quick else WIDE)[0].move)
            action = move.next_action(state)
            while action is not None:
                census.watch(action)
                state.apply(action)
                action = move.next_action(state) if quick and state.mid_turn else None
        census.count(state)
    return census
