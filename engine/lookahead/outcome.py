"""The whole change that a turn, or a part of one, makes to the scores and the mover's hand, as one seat may know it."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from operator import sub

from engine.events import CardGained, Delivery, Event, RoundStarted
from engine.pieces import Triple, plus
from engine.scoring import Score, score
from engine.view import View


@dataclass(frozen=True, slots=True)
class Outcome:
    seat: int
    events: tuple[Event, ...]
    """They leave out the upkeep that may follow."""
    points: tuple[Score, ...]
    """The points that each seat gains. Its missions count only if the view knows them."""
    hand: Triple
    """The mover is left with these cards."""


def outcome(before: View, after: View, events: Sequence[Event]) -> Outcome:
    """Compares two views of one seat. Missions that the end of the game turns up are no gain of its last turn."""
    seat = before.mover
    upkeep = next((place for place, event in enumerate(events) if isinstance(event, RoundStarted)), len(events))
    hand = before.hands[seat]
    for event in events[:upkeep]:
        if isinstance(event, Delivery):
            hand = hand[0] - event.cards.road, hand[1] - event.cards.rail, hand[2] - event.cards.sea
        elif isinstance(event, CardGained) and event.seat == seat:
            hand = plus(hand, event.kind, 1)
    points = tuple(_gain(before, after, one) for one in range(before.seats))
    return Outcome(seat, tuple(events[:upkeep]), points, hand)


def _gain(before: View, after: View, seat: int) -> Score:
    known = seat == before.seat or before.missions_public
    old, new = before.score(seat), score(after, seat, after.known_missions(seat) if known else ())
    return Score(*map(sub, astuple(new), astuple(old)))
