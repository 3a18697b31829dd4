"""Two lines side by side, with the prices at which their steps and cards can be weighed against points."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ai.coach.facts import Source
from ai.coach.ideas import Amount, Quantity
from engine.events import Delivery
from engine.lookahead.line import ExpectedLine, LineTurn
from engine.lookahead.targets import Target
from engine.position import Position
from engine.scale import unit

_STEP = 1.0
"""A step is worth so many units beside what its space gives, since it brings the later spaces nearer."""
_STEPS_FADE = 3
"""That fades over a seat's last so many turns."""
_USUAL_HAND, _CARD, _SPARE_CARD = 3, 1.8, 1.0
"""Each card of a hand up to the usual size is worth so many units, and any further one less."""
BEST_STEP, BEST_CARD = 2.5, 2.5
"""One step, and one transport card, is credited with at most so many units."""
_MOST_GROWTH = 2.0
"""An advantage is credited with what grows from it along the lines, up to so many times its size."""


class Shares(NamedTuple):
    """What each part of the position after the better move is worth, in points, beside that after the worse."""

    hand: float = 0
    markers: tuple[float, ...] = (0, 0, 0)
    """The place of each marker, without the points that it has collected."""
    city_cards: float = 0
    posts: float = 0
    """All else that the seat has on the map, and in its missions."""
    rivals: float = 0


class LinePair:
    """An idea is credited with the larger of two estimates: what it brings along the lines, and its `Shares`."""

    def __init__(self, better: ExpectedLine, worse: ExpectedLine, gaps: Sequence[float], shares: Shares) -> None:
        """`gaps` are the points by `Source` by which the search expects the better move to end ahead."""
        self.better, self.worse, self.gaps, self.shares = better, worse, gaps, shares
        self.seat, self.start, self.board = better.seat, better.start, better.start.board
        self.gap, self.unit = sum(gaps), unit(self.board)
        self.ours, self.theirs = better.own, worse.own
        self.length = min(len(self.ours), len(self.theirs))

    def backed(self, worth: float, *sources: Source) -> float:
        """Returns a worth, but no more than the search gains in these sources, or else in any of the seat's own."""
        own = Source.TRACKS, Source.LEVEL3, Source.CITY_CARDS, Source.MISSIONS
        return min(worth, sum(max(self.gaps[source], 0.0) for source in sources or own))

    def tempo(self, turns: Sequence[LineTurn]) -> float:
        """Returns what some turns of one seat have gained on the tracks, with the cards that they leave in hand."""
        left, cards = turns[-1].after.turns_left(turns[-1].seat), turns[-1].cards_left
        hand = _CARD * min(cards, _USUAL_HAND) + _SPARE_CARD * max(cards - _USUAL_HAND, 0) if left else 0
        steps = _STEP * min(left / _STEPS_FADE, 1) * sum(len(turn.spaces) for turn in turns)
        return self.unit * (hand + steps) + sum(turn.track_points for turn in turns)

    def progress(self, turns: Sequence[LineTurn]) -> float:
        """Returns the `tempo` of some turns, with their points from cities and city cards."""
        return self.tempo(turns) + sum(turn.open_points - turn.track_points for turn in turns)

    def edge(self, judge: Callable[[Sequence[LineTurn]], float], turns: int) -> float:
        """Returns by how much the better line leads after so many of the seat's turns."""
        return judge(self.ours[:turns]) - judge(self.theirs[:turns]) if turns else 0.0

    def lasting(self, judge: Callable[[Sequence[LineTurn]], float], turn: int) -> float:
        """Returns what the better line gains in one of the seat's turns, counted from 1, as far as that lasts.

        This is the mean of the gain at once and at the lines' end, so doing the same a turn sooner counts for little.
        """
        before = self.edge(judge, turn - 1)
        at_once, at_end = self.edge(judge, turn) - before, self.edge(judge, self.length) - before
        return min((at_once + at_end) / 2, _MOST_GROWTH * at_once)

    def most_for(self, prize: Sequence[Amount]) -> float:
        """Returns the most that a `payoff` can account for. Its first step is left out, since any delivery has one."""
        sizes = {each.quantity: each.own for each in prize}
        steps, points = sizes.get(Quantity.STEPS, 1) - 1, sizes.get(Quantity.POINTS, 0)
        return BEST_STEP * self.unit * steps + _MOST_GROWTH * points

    def only_ours_has(self, delivery: Delivery) -> bool:
        """Tells whether the better move leaves the seat the goods for a delivery, and the worse one does not."""
        return has_goods(self.ours[0].after, delivery) and not has_goods(self.theirs[0].after, delivery)


def has_goods(position: Position, delivery: Delivery) -> bool:
    """Tells whether a delivery's seat has a post at its origin, and the cube lies there."""
    stocked = (position.present[delivery.seat] & position.stocked) >> delivery.origin & 1
    return bool(stocked) and position.supply[delivery.origin] == delivery.good


def is_wanted(position: Position, delivery: Delivery) -> bool:
    return bool(position.wanted[delivery.good] >> delivery.destination & 1)


def scored(turn: LineTurn) -> int:
    """Returns the points that a turn brings. Those of missions count only for the asking seat."""
    if turn.seat != turn.before.seat:
        return turn.open_points
    return turn.after.score(turn.seat).total - turn.before.score(turn.seat).total


def payoff(turn: LineTurn) -> tuple[Amount, ...]:
    """Returns the steps and the points that a delivery brings, as far as it brings any."""
    amounts = Amount(Quantity.STEPS, len(turn.spaces)), Amount(Quantity.POINTS, scored(turn))
    return tuple(each for each in amounts if each.own > 0) or amounts[1:]


def entered(turns: Sequence[LineTurn]) -> list[Target]:
    return [Target(each.kind, each.lane, each.position - 1) for turn in turns for each in turn.spaces]
