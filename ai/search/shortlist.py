"""The deliveries that the planner chooses among, as a tree with a level for each turn.

The engine makes every delivery on the map, so upgrades, bonus steps and scores come from the rules themselves.
Which branches the hand can pay for depends on the tracks, and is left to the solver.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from ai.search.mission_prospects import prospect
from engine.actions import Action, Restock
from engine.legality import DRAW, can_deliver, lost_turn_options
from engine.lookahead.turns import Perspective, to_next_turn
from engine.missions import mission_count
from engine.pieces import Cards, Triple, members
from engine.scale import unit
from engine.state import State

DeliverySequence = tuple[tuple[int, int], ...]
"""The origin and the destination of each turn."""
_FAVOURED = 1e6


class Shortlist(NamedTuple):
    widths: tuple[int, ...]
    """For each turn of the horizon, the most deliveries that may follow one delivery of the turn before."""
    steps: int = 4
    """The most steps that one marker is expected to take in a later turn."""
    restocks: int = 0
    """The restocks tried on a later turn that is lost for want of cards. Drawing is always tried."""
    bonus_appeal: float = 2.0
    """How much a bonus step draws the eye to a delivery, in units. Beginners overlook them."""
    card_appeal: float = 0.6
    """The same for each card that it takes. Beginners stay near home."""
    points_appeal: float = 1.0
    """The share of its points, from cities and missions, that draws the eye. Beginners seldom think of the scoring."""
    thorough: bool = False
    """Whether to add deliveries until every hand that must deliver finds one. Without them there may be no plan."""
    sequences: tuple[DeliverySequence, ...] = ()
    """These are listed first, as far as the map allows them, however narrow the widths."""

    def safe(self) -> Shortlist:
        """One that leaves a plan where this did not."""
        return self._replace(widths=(self.widths[0], *[1] * len(self.widths[1:])), steps=3 * self.steps, thorough=True)


@dataclass(eq=False, slots=True)
class Branch:
    state: State
    """The map after this turn, at the time of the horizon's end. Its hands and markers mean nothing."""
    fares: dict[Cards, Action] = field(default_factory=dict)
    """The payments that may make this delivery."""
    bonus: int = 0
    lost: Action | None = None
    """What is done instead, if no delivery can be paid for."""
    cheapest: list[Cards] = field(default_factory=list)
    """A hand can deliver next turn, listed here or not, just when it holds one of these."""
    path: DeliverySequence = ()
    """The deliveries up to here."""
    children: list[Branch] = field(default_factory=list)


def horizon(perspective: Perspective, shortlist: Shortlist) -> int:
    """The turns to plan, counting one that is under way."""
    return min(len(shortlist.widths), perspective.state.turns_left(perspective.seat) + perspective.state.mid_turn)


def delivery_tree(perspective: Perspective, shortlist: Shortlist) -> list[list[Branch]]:
    """The root, and then the branches of each turn."""
    state, seat, _ = perspective
    turns = horizon(perspective, shortlist)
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
                most = max(1 + width // 3 if parent.lost else width, len(favoured))
                parent.children = shortlister.later(parent, most, shortlist.restocks, favoured)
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
        self._likely = min(max(sum(self._now.hands[self._seat]), 3), 5)
        """The most cards that a later delivery can probably pay."""

    def first(self, parent: Branch, width: int, favoured: set[tuple[int, int]]) -> list[Branch]:
        state, hand = parent.state, self._now.hands[self._seat]
        if not can_deliver(self._now, self._seat):
            options = list(lost_turn_options(state))
            if len(options) > 1 and all(hand) and not state.present[self._seat] & state.stocked:
                options.remove(DRAW)  # More cards are no use without a cube, which a weak plan may overlook.
            return [_lost(state, action) for action in options[: max(width, 2)]]
        offers = []
        for appeal, origin, destination, bonus in self._deliveries(state, favoured):
            fares: dict[Cards, Action] = {
                action.cards: action
                for *_, action in state.board.fares(origin, destination)
                if _holds(hand, action.cards)
            }
            if fares:
                appeal += self._shortlist.card_appeal * max(map(sum, fares))
                offers.append((appeal, origin, destination, bonus, fares))
        offers.sort(key=lambda offer: -offer[0])
        return [_delivered(parent, *offer[1:]) for offer in offers[:width]]

    def later(self, parent: Branch, width: int, restocks: int, favoured: set[tuple[int, int]]) -> list[Branch]:
        """The most appealing deliveries, preferring those that take other payments than the ones before."""
        state = parent.state
        routes = state.board.routes
        alike: dict[tuple[Cards, ...], list[tuple[float, int, int, int]]] = {}
        for delivery in self._deliveries(state, favoured):
            alike.setdefault(routes.payments(delivery[1], delivery[2]), []).append(delivery)
        offers = []
        for payments, deliveries in alike.items():
            size = min(map(sum, payments))
            fit = self._shortlist.card_appeal * min(size, self._likely - 1) - 1.5 * max(size - self._likely + 1, 0)
            deliveries.sort(reverse=True)
            offers += [(each[0] + fit - 1.2 * rank, *each[1:]) for rank, each in enumerate(deliveries[:width])]
        offers.sort(reverse=True)
        listed = [offer[1:] for offer in offers[:width]]
        for cards in sorted({cards for payments in alike for cards in payments}):
            if not any(_holds(cards, smaller) for smaller in parent.cheapest):
                parent.cheapest.append(cards)
                if self._shortlist.thorough:
                    listed.append(max(each[0] for payments, each in alike.items() if cards in payments)[1:])

        children = []
        for origin, destination, bonus in dict.fromkeys(listed):
            fares: dict[Cards, Action] = {fare[3].cards: fare[3] for fare in state.board.fares(origin, destination)}
            children.append(_delivered(parent, origin, destination, bonus, fares))
        lost = lost_turn_options(state)[: 1 + max(restocks, 0 if alike else 2)] if restocks or not alike else [DRAW]
        return children + [_lost(state, action) for action in lost]

    def _deliveries(self, state: State, favoured: set[tuple[int, int]]) -> list[tuple[float, int, int, int]]:
        """Every delivery that the map allows: a rough worth in units, its two ends, and its bonus steps."""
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
                found.append((worth + _FAVOURED * ((origin, destination) in favoured), origin, destination, bonus))
        return found


def _delivered(parent: Branch, origin: int, destination: int, bonus: int, fares: dict[Cards, Action]) -> Branch:
    after = parent.state.copy()
    after.move_cube(origin, destination)
    return Branch(after, fares, bonus, path=(*parent.path, (origin, destination)))


def _lost(state: State, action: Action) -> Branch:
    if isinstance(action, Restock):
        state = state.copy()
        state.refill(state.board.city_index[action.city])
    return Branch(state, lost=action)


def _holds(hand: Triple, cards: Triple) -> bool:
    return hand[0] >= cards[0] and hand[1] >= cards[1] and hand[2] >= cards[2]
