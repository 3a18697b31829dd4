"""Finds the best ways to play a seat's last turn, for any hand and any tracks.

No later turn can use a card or a marker's place, so of the walks that win as many city cards and missions only the one
with most points matters. Those are found by dynamic programming, and are joined with every legal delivery.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from heapq import nlargest
from itertools import product
from statistics import fmean
from typing import NamedTuple, TypeVar

from engine.actions import Action, Deliver
from engine.lookahead.turns import Perspective, Walk, promising_card, settle, usual_card
from engine.missions import mission_points
from engine.pieces import DISPLAY_SIZE, KINDS, LANES, Reward
from engine.position import CITY, KEEP, STEP, TURN
from engine.scale import mission_worth
from engine.scoring import score
from engine.state import State

_MOST_CITIES, _MOST_MISSIONS = DISPLAY_SIZE, 2
"""So many of the cards that a turn wins are scored one by one. Any more have a fixed price."""

_Pair = tuple[int, int] | None
"""A delivery's origin and destination, or None within a turn."""
_Won = tuple[int, int]
"""The numbers of city cards and of missions that are won."""
_Key = TypeVar("_Key")


class _Ending(NamedTuple):
    """The points and the transport cards that a way to play gives, which rank it in this order."""

    points: float
    cards: int
    walks: tuple[Walk, ...] = ()
    delivery: tuple[Deliver, ...] = ()


def best_last_turns(perspective: Perspective, likely: Sequence[State], count: int) -> list[tuple[Action, ...]]:
    """Returns the best turn with each of the best few deliveries, or the best rest of a turn, by the lead after it.

    The best turns that win other numbers of cards follow. The `likely` states stand for the hidden missions.
    """
    state, seat = perspective.state, perspective.seat
    secret = [fmean(score(state, each, one.missions[each]).missions for one in likely) for each in range(state.seats)]

    @cache
    def lead(pair: _Pair, cities: int, missions: int) -> float:
        after = state.copy()
        after.phase = STEP
        if pair:
            after.move_cube(*pair)
        for _ in range(cities):
            after.move_city_card(promising_card(after))
        offers = (one.pile[2 * draw : 2 * draw + 2] for one in likely for draw in range(missions))
        points = cache(lambda mission: mission_points(after, seat, after.board.missions[mission]))
        drawn = sum(max(map(points, offer), default=0) for offer in offers) / len(likely)
        rival = max(score(after, each, ()).total + secret[each] for each in range(state.seats) if each != seat)
        return score(after, seat, perspective.missions).total + drawn - rival

    walking = _Walking(state)
    by_pair: dict[_Pair, _Ending] = {}
    by_cards: dict[_Won, _Ending] = {}
    for delivery, pair, steps, bonus in _beginnings(state):
        paid = sum(delivery[0].cards) if delivery else 0
        for won, (points, cards, walks, _) in walking.endings(steps, bonus).items():
            ending = _Ending(points + lead(pair, *won), cards - paid, walks, delivery)
            _keep(by_pair, pair, ending)
            _keep(by_cards, won, ending)
    best = [end for ends in (by_pair, by_cards) for end in nlargest(count, ends.values(), key=lambda end: end[:2])]
    return [_actions(state.copy(), ending) for ending in dict.fromkeys(best)]


def last_turn_ends(likely: Sequence[State]) -> list[State]:
    """Returns each state after the best last turn for its missions, which is chosen without a look at any pile.

    The list is empty if the mover can't deliver.
    """
    planned: dict[tuple[int, ...], list[tuple[Action, ...]]] = {}
    ends = []
    for state in map(State.copy, likely):
        seat, board = state.mover, state.board
        if (held := state.missions[seat]) not in planned:
            unseen = state.copy()
            unseen.deck = ()
            planned[held] = best_last_turns(Perspective(unseen, seat, held), likely, 1)[:1]
        for turn in planned[held]:
            for action in turn:
                if state.phase is KEEP:
                    kept = max(state.offers[seat], key=lambda each: mission_points(state, seat, board.missions[each]))
                    state.apply(board.keeps[kept])
                else:
                    state.apply(usual_card(state) if state.phase is CITY else action)
            ends.append(state)
    return ends


def _beginnings(state: State) -> Iterator[tuple[tuple[Deliver, ...], _Pair, tuple[int, ...], int]]:
    """Yields each legal delivery with its steps and bonus steps, or else the steps that are left of a turn."""
    if state.phase is not TURN:
        yield (), None, state.steps_due, state.bonus_due
    for action in state.legal_actions():
        if isinstance(action, Deliver):
            pair = state.board.city_index[action.origin], state.board.city_index[action.destination]
            steps = tuple(cards * icons for cards, icons in zip(action.cards, state.board.steps, strict=True))
            yield (action,), pair, steps, state.bonus_steps(state.mover, *pair)


def _actions(state: State, ending: _Ending) -> tuple[Action, ...]:
    for delivery in ending.delivery:
        state.apply(delivery)
    return (*ending.delivery, *settle(state, ending.walks))


def _keep(best: dict[_Key, _Ending], key: _Key, ending: _Ending) -> None:
    if key not in best or ending[:2] > best[key][:2]:
        best[key] = ending


class _Walking:
    """Finds the best ending of the mover's steps for each number of cards that they can win."""

    def __init__(self, state: State) -> None:
        self._state, self._markers = state, state.markers[state.mover]
        self._mission_price = mission_worth(state.board) if len(state.pile) > _MOST_MISSIONS else 0
        self.endings, self._together, self._alone = cache(self._endings), cache(self._joined), cache(self._walked)

    def _endings(self, steps: tuple[int, ...], bonus: int) -> dict[_Won, _Ending]:
        """Tries every way to share out the bonus steps."""
        room = [track.length - marker for track, marker in zip(self._state.tracks, self._markers, strict=True)]
        due = list(map(min, steps, room))
        total, best = min(sum(due) + bonus, sum(room)), dict[_Won, _Ending]()
        for shared in product(*(range(due[kind], min(due[kind] + bonus, room[kind]) + 1) for kind in KINDS)):
            for won, ending in self._together(shared).items() if sum(shared) == total else ():
                _keep(best, won, ending)
        return best

    def _joined(self, steps: tuple[int, ...]) -> dict[_Won, _Ending]:
        """Joins the walks of the first few markers, which take so many steps each."""
        if not steps:
            return {(self._state.phase is CITY, 0): _Ending(0, 0)}
        best: dict[_Won, _Ending] = {}
        last = self._alone(len(steps) - 1, steps[-1]).items()
        for (won, one), ((_, more), other) in product(self._together(steps[:-1]).items(), last):
            won, price = self._added(won, more)
            _keep(
                best, won, _Ending(one.points + other.points + price, one.cards + other.cards, one.walks + other.walks)
            )
        return best

    def _walked(self, kind: int, steps: int) -> dict[tuple[int, _Won], _Ending]:
        """Returns one marker's best walks, by the lane that they end in and the cards that they win."""
        track, index = self._state.tracks[kind], self._markers[kind] + steps - 1
        if not steps:
            return {(0, (0, 0)): _Ending(0, 0, (Walk(index + 1, self._state.lanes[self._state.mover][kind]),))}
        best: dict[tuple[int, _Won], _Ending] = {}
        for (_, won), (points, cards, (walk,), _) in self._alone(kind, steps - 1).items():
            for lane in LANES if track.opens[index] else [walk.lanes >> track.section[index] & 1]:
                space, walks = track.lanes[lane][index], (Walk(index + 1, walk.lanes | lane << track.section[index]),)
                more, price = self._added(won, (space.city, space.mission))
                card = space.gives is Reward.CARD
                _keep(best, (lane, more), _Ending(points + space.points + price, cards + card, walks))
        return best

    def _added(self, won: _Won, more: _Won) -> tuple[_Won, float]:
        """Adds up cards won, and returns those that are scored one by one, with the price of the rest."""
        cities, missions = won[0] + more[0], won[1] + more[1]
        kept = min(cities, _MOST_CITIES), min(missions, _MOST_MISSIONS)
        return kept, (cities - kept[0]) * self._state.board.blank_card + (missions - kept[1]) * self._mission_price
