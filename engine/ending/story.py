"""A game's story: its turns with the points that lay open after each, and the turns that stand out."""

import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from itertools import pairwise

from engine.ending.count import Points
from engine.events import Delivery
from engine.game import Game
from engine.position import Phase, Position
from engine.scoring import score


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    round: int
    number: int
    """Which of the seat's turns in the round it is, from 1."""
    actions: range
    delivery: Delivery | None
    before: Points
    after: Points
    """These points leave the missions out."""

    @property
    def gain(self) -> int:
        return sum(self.after[self.seat]) - sum(self.before[self.seat])

    @property
    def leader(self) -> int | None:
        """The seat that is alone in the lead afterwards, if one is."""
        totals = [sum(points) for points in self.after]
        return totals.index(max(totals)) if totals.count(max(totals)) == 1 else None


@dataclass(frozen=True, slots=True)
class Story:
    """Where turns are equal, it names the earliest."""

    turns: tuple[Turn, ...]
    longest_haul: Turn | None
    """The delivery that goes furthest across the map."""

    @property
    def best_turn(self) -> Turn | None:
        return max((turn for turn in self.turns if turn.gain > 0), key=lambda turn: turn.gain, default=None)

    @property
    def leads(self) -> list[Turn]:
        """The turns after which there was a new leader. Drawing level takes the lead from nobody."""
        led = [turn for turn in self.turns if turn.leader is not None]
        return led[:1] + [turn for earlier, turn in pairwise(led) if turn.leader != earlier.leader]


def story_of(game: Game, places: Sequence[tuple[float, float]]) -> Story:
    """Returns the story of a game whose cities lie at these places."""
    turns = []
    for span in game.turn_spans():
        before, after = game.view(None, span.start), game.view(None, span.stop)
        if before.phase is Phase.TURN:
            first = game.moves[span.start].events[0]
            delivery, number = first if isinstance(first, Delivery) else None, before.turn // before.seats + 1
            turns.append(Turn(before.mover, before.round, number, span, delivery, _open(before), _open(after)))
    lengths = {}
    for turn in turns:
        if turn.delivery is not None:
            passed = [places[city] for stretch in turn.delivery.route.stretches for city in stretch]
            lengths[turn] = sum(math.dist(*leg) for leg in pairwise(passed))
    return Story(tuple(turns), max(lengths, key=lengths.__getitem__, default=None))


def _open(position: Position) -> Points:
    return tuple(astuple(score(position, seat, ())) for seat in range(position.seats))
