"""What one seat may see."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from engine import legality, scoring
from engine.actions import Action, Deliver
from engine.events import Delivery
from engine.missions import mission_count
from engine.pieces import GOODS, KINDS
from engine.position import OVER, Position
from engine.refusals import IllegalActionError, Refusal
from engine.scoring import Rank, Score


class View(Position):
    """The open position and one seat's own secrets. It is a copy: it holds no reference to the game."""

    __slots__ = ("missions", "offer", "pile", "revealed", "seat")

    seat: int | None
    """The seat is None for an onlooker, who knows no secret."""
    missions: tuple[int, ...]
    offer: tuple[int, ...]
    """The missions that this seat has drawn and must choose between."""
    pile: tuple[int, ...]
    """The mission pile, top first: `HIDDEN`, but for those that this seat put under it."""
    revealed: tuple[tuple[int, ...], ...]
    """Every seat's missions once they are public; empty until then."""

    def legal_actions(self) -> Sequence[Action]:
        """Returns the mover's options. It lists none while another seat chooses a mission."""
        return legality.legal_actions(self, self.offer if self.seat == self.mover else ())

    def refusal(self, action: Action) -> Refusal | None:
        """Returns why the mover may not play this, or None if it may."""
        return legality.refusal(self, self.offer if self.seat == self.mover else (), action)

    def origin_refusal(self, origin: int) -> Refusal | None:
        """Returns why the mover has no cube to send from a city."""
        return legality.origin_refusal(self, origin)

    def pair_refusal(self, origin: int, destination: int) -> Refusal | None:
        """Returns why the mover has no delivery between two cities."""
        return legality.pair_refusal(self, origin, destination)

    def preview(self, action: Deliver) -> Delivery:
        refused = self.refusal(action)
        if refused:
            raise IllegalActionError(refused)
        return preview(self, action)

    def known_missions(self, seat: int) -> tuple[int, ...]:
        if self.revealed:
            return self.revealed[seat]
        return self.missions if seat == self.seat else ()

    def score(self, seat: int) -> Score:
        """Returns a seat's score as if the game ended now, counting only the missions that this view knows."""
        return scoring.score(self, seat, self.known_missions(seat))

    def rank(self, seat: int) -> Rank:
        """Returns a seat's total by `score`, with the cards in hand that break a tie."""
        return scoring.rank(self, seat, self.known_missions(seat))

    def placings(self) -> tuple[int, ...]:
        """Returns, for each seat, how many are ahead of it by `rank`."""
        return scoring.placings([self.rank(seat) for seat in range(self.seats)])

    def mission_count(self, seat: int, mission: int) -> int:
        """Returns what a mission counts, or would count, for a seat."""
        return mission_count(self, seat, self.board.missions[mission])

    def city_card_points(self, seat: int, city: int) -> int:
        """Returns what a city card is worth, or would be worth, to a seat."""
        return scoring.city_card_points(self, seat, city)

    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self, self.revealed) if self.phase is OVER else ()


@dataclass(frozen=True)
class ViewKey:
    """Wraps a view for a cache, so that it equals any other with the same content."""

    content: Hashable
    view: View = field(compare=False)

    @classmethod
    def of(cls, view: View) -> "ViewKey":
        values = (getattr(view, name) for name in (*Position.__slots__, *View.__slots__))
        return cls(tuple(tuple(each) if isinstance(each, list) else each for each in values), view)


def preview(position: Position, action: Deliver) -> Delivery:
    """Returns what a legal delivery will do, before anything moves."""
    board, seat = position.board, position.mover
    origin, destination = board.city_index[action.origin], board.city_index[action.destination]
    bonus = position.bonus_cities(seat)
    road, rail, sea = (
        min(action.cards[kind] * board.steps[kind], position.tracks[kind].length - position.markers[seat][kind])
        for kind in KINDS
    )
    return Delivery(
        seat=seat,
        origin=origin,
        destination=destination,
        good=GOODS[position.supply[origin]],
        cards=action.cards,
        route=board.routes.route(origin, destination, action.cards.sea > 0),
        steps=(road, rail, sea),
        origin_bonus=bool(bonus >> origin & 1),
        destination_bonus=bool(bonus >> destination & 1),
        flawless=position.is_flawless(origin, destination),
        upgrade=position.levels[destination] + 1 if position.nearly_upgraded() >> destination & 1 else None,
    )
