"""Finds the notable moments of a game, from the open position and the events alone."""

from collections.abc import Iterator
from enum import Enum, auto

from engine.events import Delivery, Event, RoundStarted, TurnLost
from engine.lookahead.connections import incoming
from engine.position import Position

_TOP_LEVEL = 3


class Moment(Enum):
    """What happened to a seat, or what it did."""

    FORESTALLS = auto()
    """It filled a city's last demand, which another seat had the goods and the cards for."""
    FORESTALLED = auto()
    """It is that other seat."""
    FLAWLESS = auto()
    FINISHES_CITY = auto()
    LOSES_TURN = auto()
    GOES_FIRST = auto()
    """It has taken the first place from another seat."""


def moments(before: Position, event: Event) -> Iterator[tuple[int, Moment, int | None]]:
    """Yields each seat that an event is notable for, with its moment and any other seat that has a part in it."""
    match event:
        case Delivery(seat=seat, upgrade=int(level)):
            if event.flawless:
                yield seat, Moment.FLAWLESS, None
            if level == _TOP_LEVEL:
                yield seat, Moment.FINISHES_CITY, None
            able = {other for one in incoming(before, seat, event.destination) for other in one.carriers}
            for other in sorted(able - {seat}):
                if before.turns_left(other):
                    yield seat, Moment.FORESTALLS, other
                    yield other, Moment.FORESTALLED, seat
        case TurnLost(seat=seat):
            yield seat, Moment.LOSES_TURN, None
        case RoundStarted(order=order) if order[0] != before.order[0]:
            yield order[0], Moment.GOES_FIRST, None
