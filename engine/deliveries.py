"""The deliveries open to a player, as sets of bits: there are often fifty, and counting or picking needs no list."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, overload

from engine.actions import Deliver
from engine.pieces import Triple, members
from engine.routes import Routes

Fare = tuple[int, int, int, Deliver]
"""A legal payment's road, rail and sea cards, with the action that pays it."""

_Group = tuple[int, int, dict[int, Deliver]]
"""An origin's deliveries: how many, their bits, and the action for each bit's number."""

_Priced = tuple[int, int, int, dict[int, Deliver]]
"""It holds an origin's bit, the bits of the fares that a hand can pay from there, the factor that repeats a
set of cities once for each fare, and the action for each bit's number."""

_HANDS_KEPT: Final = 1024


class Deliveries(Sequence[Deliver]):
    """An immutable sequence, ordered by origin, then by the payment's place among its pair's, then by destination."""

    __slots__ = ("_groups", "size")

    _groups: list[_Group]
    size: int

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Deliver]:
        return iter([actions[number] for _, bits, actions in self._groups for number in members(bits)])

    @overload
    def __getitem__(self, index: int) -> Deliver: ...
    @overload
    def __getitem__(self, index: slice) -> list[Deliver]: ...
    def __getitem__(self, index: int | slice) -> Deliver | list[Deliver]:
        if type(index) is int and index >= 0:
            for count, bits, actions in self._groups:
                if index < count:
                    while index:
                        bits &= bits - 1
                        index -= 1
                    return actions[(bits & -bits).bit_length() - 1]
                index -= count
            raise IndexError("there are not so many deliveries")
        return list(self)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


class DeliveryTable:
    """Remembers what each hand can pay for. From one origin, the n-th fare to city c has the bit n * cities + c."""

    def __init__(self, routes: Routes, fares: Callable[[int, int], tuple[Fare, ...]]) -> None:
        self._routes = routes
        self._fares = fares
        self._cities = len(routes.neighbours)
        self._actions: list[dict[int, Deliver]] = [{} for _ in routes.neighbours]
        self._paid: dict[Triple, dict[int, _Priced]] = {}

    def deliveries(self, hand: Triple, origins: int, supply: list[int], wanted: list[int]) -> Deliveries:
        """Returns what this hand can pay for, from each origin to the cities that want its good."""
        paid = self._paid.get(hand)
        if paid is None:
            if len(self._paid) >= _HANDS_KEPT:
                self._paid.clear()
            paid = self._paid[hand] = {}
        groups, total = [], 0
        while origins:
            origin = origins.bit_length() - 1
            city, affordable, repeat, actions = paid.get(origin) or paid.setdefault(origin, self._price(hand, origin))
            origins -= city
            bits = wanted[supply[origin]] * repeat & affordable
            count = bits.bit_count()
            total += count
            groups.append((count, bits, actions))
        groups.reverse()
        found = Deliveries()
        found._groups, found.size = groups, total
        return found

    def _price(self, hand: Triple, origin: int) -> _Priced:
        road, rail, sea = hand
        actions, affordable = self._actions[origin], 0
        for destination in members(self._routes.reach(hand)[origin]):
            number = destination
            for roads, rails, seas, action in self._fares(origin, destination):
                if roads <= road and rails <= rail and seas <= sea:
                    affordable |= 1 << number
                    actions[number] = action
                number += self._cities
        repeat = sum([1 << first for first in range(0, affordable.bit_length(), self._cities)])
        return 1 << origin, affordable, repeat, actions
