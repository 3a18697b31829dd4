"""The deliveries that the turn solver chooses among, as a tree with a level for each turn.

The engine makes every delivery on the map, so upgrades, bonus steps and scores come from the rules themselves.
Which branches the hand can pay for depends on the tracks, and is left to the solver.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from engine.actions import Action, Deliver, Restock
from engine.legality import DRAW, can_deliver, lost_turn_options
from engine.lookahead.turns import Perspective, to_next_turn
from engine.missions import mission_count, prospect
from engine.pieces import Cards, affords, members, minimal
from engine.scale import unit
from engine.state import State

DeliverySequence = tuple[tuple[int, int], ...]
"""It has the origin and the destination of each turn."""
# These are added to a delivery's appeal, or taken from it.
_FAVOURED = 1e6
_FOR_A_CARD_TOO_MANY = 1.5
_FOR_A_REPEATED_PAYMENT = 1.2


class Shortlist(NamedTuple):
    widths: tuple[int, ...]
    """In each turn of the horizon, at most so many deliveries follow one delivery of the turn before."""
    steps: int = 4
    """One marker is expected to take at most so many steps in a later turn."""
    restocks: int = 0
    """So many restocks are tried on a later turn that is lost for want of cards. Drawing is always tried."""
    bonus_appeal: float = 2.0
    """A bonus step adds so many units to a delivery's appeal. Beginners overlook them."""
    card_appeal: float = 0.6
    """Each card that a delivery costs adds so many units to its appeal. Beginners stay near home."""
    points_appeal: float = 1.0
    """This share of its points, from cities and missions, is added. Beginners seldom think of the scoring."""
    thorough: bool = False
    """If so, deliveries are added until every hand that must deliver finds one. Without them there may be no plan."""
    sequences: tuple[DeliverySequence, ...] = ()
    """These are listed first, as far as the map allows them, however narrow the widths."""

    def safe(self) -> Self:
        """Returns a shortlist that leaves a plan where this one did not."""
        return self._replace(widths=(self.widths[0], *[1] * len(self.widths[1:])), steps=3 * self.steps, thorough=True)


@dataclass(eq=False, slots=True)
class Branch:
    state: State
    """This is the map after the branch's turn, at the time of the horizon. Its hands and markers mean nothing."""
    opening: Action | None = None
    """The turn begins with this action, unless it is under way. A delivery names no cards."""
    payments: tuple[Cards, ...] = ()
    bonus: int = 0
    path: DeliverySequence = ()
    """These deliveries lead here, since the last lost turn."""
    cheapest: list[Cards] = field(default_factory=list)
    """A hand can deliver next turn, listed here or not, just when it holds one of these."""
    children: list["Branch"] = field(default_factory=list)


class _Offer(NamedTuple):
    appeal: float
    """This is a rough worth, in units."""
    origin: int
    destination: int


def delivery_tree(perspective: Perspective, shortlist: Shortlist) -> list[list[Branch]]:
    """Returns the root, and then the branches of each turn. A turn that is under way counts as the first."""
    state, seat, _ = perspective
    turns = min(len(shortlist.widths), state.turns_left(seat) + state.mid_turn)
    end = state.copy()
    for _ in range(turns):
        end.pass_turn()
        to_next_turn(end, seat)
    end.mover = seat
    levels = [[Branch(end)]]
    shortlister = _Shortlister(perspective, shortlist)
    for turn, width in enumerate(shortlist.widths[:turns]):
        for parent in levels[-1]:
            favoured = {each[turn] for each in shortlist.sequences if each[turn:] and each[:turn] == parent.path}
            if turn:
                most = max(width if parent.payments or not parent.opening else 1 + width // 3, len(favoured))
                parent.children = shortlister.later(parent, most, favoured)
            elif state.mid_turn:
                parent.children = [Branch(end, bonus=state.bonus_due)]
            else:
                parent.children = shortlister.first(parent, max(width, len(favoured)), favoured)
        levels.append([child for parent in levels[-1] for child in parent.children])
    return levels


class _Shortlister:
    def __init__(self, perspective: Perspective, shortlist: Shortlist) -> None:
        self._shortlist = shortlist
        self._now, self._seat, self._missions = perspective
        self._unit = unit(self._now.board)
        self._usual = min(max(sum(self._now.hands[self._seat]) - 1, 2), 4)
        """A later delivery can usually pay so many cards."""

    def first(self, parent: Branch, width: int, favoured: set[tuple[int, int]]) -> list[Branch]:
        state, hand = parent.state, self._now.hands[self._seat]
        if not can_deliver(self._now, self._seat):
            options = list(lost_turn_options(state))
            if len(options) > 1 and all(hand) and not state.present[self._seat] & state.stocked:
                options.remove(DRAW)  # More cards are no use without a cube, which a weak plan may overlook.
            return [_lost(state, action) for action in options[: max(width, 2)]]
        offers = []
        for appeal, *ends in self._offers(state, favoured):
            if payments := tuple(cards for cards in state.board.routes.payments(*ends) if affords(hand, cards)):
                offers.append((appeal + self._shortlist.card_appeal * max(map(sum, payments)), ends, payments))
        offers.sort(key=lambda offer: -offer[0])
        return [_delivered(parent, ends, payments) for _, ends, payments in offers[:width]]

    def later(self, parent: Branch, width: int, favoured: set[tuple[int, int]]) -> list[Branch]:
        """Returns the most appealing deliveries, preferring a variety of payments, and then ways to lose the turn."""
        state, routes, restocks = parent.state, parent.state.board.routes, self._shortlist.restocks
        alike: dict[tuple[Cards, ...], list[_Offer]] = {}
        for offer in sorted(self._offers(state, favoured), reverse=True):
            alike.setdefault(routes.payments(offer.origin, offer.destination), []).append(offer)
        offers = []
        for payments, each in alike.items():
            size = min(map(sum, payments))
            fit = self._shortlist.card_appeal * min(size, self._usual)
            fit -= _FOR_A_CARD_TOO_MANY * max(size - self._usual, 0)
            for rank, (appeal, *ends) in enumerate(each[:width]):
                offers.append(_Offer(appeal + fit - _FOR_A_REPEATED_PAYMENT * rank, *ends))
        listed = [offer[1:] for offer in sorted(offers, reverse=True)[:width]]
        parent.cheapest = minimal(cards for payments in alike for cards in payments)
        for cards in parent.cheapest if self._shortlist.thorough else ():
            listed.append(max(each[0] for payments, each in alike.items() if cards in payments)[1:])
        children = [_delivered(parent, ends, routes.payments(*ends)) for ends in dict.fromkeys(listed)]
        lost = lost_turn_options(state)[: 1 + max(restocks, 0 if alike else 2)] if restocks or not alike else [DRAW]
        return children + [_lost(state, action) for action in lost]

    def _offers(self, state: State, favoured: set[tuple[int, int]]) -> list[_Offer]:
        """Returns every delivery that the map allows."""
        seat, board = self._seat, state.board
        present, nearly, bonus_cities = state.present[seat], state.nearly_upgraded(), state.bonus_cities(seat)
        wanted = 0
        origins = members(present & state.stocked)
        for origin in origins:
            wanted |= state.wanted[state.supply[origin]]
        appeal, seen = {}, self._shortlist.points_appeal
        for city in members(wanted):
            points = board.city_card_post * (city in state.city_cards[seat])
            finishes = state.levels[city] == 2 and nearly >> city & 1
            if finishes:
                points += board.level3_post * (state.posts[seat].count(city) + 1)
            opens = not finishes and (nearly >> city & 1 or (state.stocked & ~present) >> city & 1)
            appeal[city] = (
                seen * points / self._unit + (0.5 + (bonus_cities >> city & 1)) * opens + 0.3 * state.levels[city]
            )
        goods = [0.0] * len(state.wanted)
        for mission in (board.missions[number] for number in self._missions):
            count = mission_count(state, seat, mission)
            gain = seen * (mission.worth(count + 2) - mission.worth(count)) / 2 / self._unit
            if mission.good is not None:
                goods[mission.good] += gain
            for city in members(wanted & prospect(state, seat, mission).destinations):
                appeal[city] += gain
        found = []
        for origin in origins:
            good = state.supply[origin]
            for destination in members(state.wanted[good]):
                bonus = state.bonus_steps(seat, origin, destination)
                worth = self._shortlist.bonus_appeal * bonus + appeal[destination] + goods[good]
                found.append(_Offer(worth + _FAVOURED * ((origin, destination) in favoured), origin, destination))
        return found


def _delivered(parent: Branch, ends: Sequence[int], payments: tuple[Cards, ...]) -> Branch:
    (origin, destination), after, cities = ends, parent.state.copy(), parent.state.board.cities
    bonus = after.bonus_steps(after.mover, origin, destination)
    after.move_cube(origin, destination)
    opening = Deliver(cities[origin], cities[destination], Cards())
    return Branch(after, opening, payments, bonus, (*parent.path, (origin, destination)))


def _lost(state: State, action: Action) -> Branch:
    if isinstance(action, Restock):
        state = state.copy()
        state.refill(state.board.city_index[action.city])
    return Branch(state, action)
