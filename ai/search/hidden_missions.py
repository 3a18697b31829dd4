"""Lets the rivals in a shared tree play for the missions that they probably hold, though the tree names none."""

from collections.abc import Sequence

from ai.compiled import CoreState, Leanings
from ai.search.network import Network
from engine.core.state import LAST_LEVEL
from engine.core.tables import GOOD_COUNT

_MOST_TRIES = 512
"""On a large map fewer determinisations are asked, so that about so many posts are tried for a seat."""


def hide_missions(network: Network, states: Sequence[CoreState], hidden: Sequence[int]) -> None:
    """Makes these seats' missions unknown to the network, in every determinisation.

    Each seat's total is shifted to its mean with the missions that were dealt. That shift then follows its deliveries.
    """
    evaluator, mask = network.evaluator, sum(1 << seat for seat in hidden)
    evaluator.forget_final_missions()
    blind = CoreState(network.tables)
    blind.copy_from(states[0])
    blind.known -= mask
    asked = states[: max(_MOST_TRIES // network.tables.cities, 2)]
    means = {seat: sum(evaluator.total_of(state, seat) for state in states) // len(states) for seat in hidden}
    leanings = {seat: _leanings(network, asked, blind, seat) for seat in hidden}
    for state in states:
        state.known -= mask
        for seat in hidden:
            state.seats[seat].mission_offset = means[seat] - evaluator.total_of(state, seat)
            state.seats[seat].leanings = leanings[seat]


def _leanings(network: Network, dealt: Sequence[CoreState], blind: CoreState, number: int) -> Leanings:
    """Returns half of what a post or a good gains with the dealt missions, beyond what it gains with unknown ones.

    These are tried as gifts, which cost no turn. In games, a real delivery changes the shift by about half as much.
    """
    scratch, found = CoreState(network.tables), Leanings(network.tables)

    def total(state: CoreState, city: int | None, good: int | None) -> int:
        scratch.copy_from(state)
        seat = scratch.seats[number]
        if city is not None:
            scratch.add_post(number, city)
        seat.delivered = [count + (each == good) for each, count in enumerate(seat.delivered)]
        return network.evaluator.total_of(scratch, number)

    def shift(city: int | None = None, good: int | None = None) -> int:
        return sum(total(state, city, good) for state in dealt) // len(dealt) - total(blind, city, good)

    now = shift()
    found.goods = [(shift(good=good) - now) // 2 for good in range(GOOD_COUNT)]
    for city in range(network.tables.cities):
        if blind.levels[city] < LAST_LEVEL and not blind.seats[number].posts[city]:
            found.cities[city] = (shift(city=city) - now) // 2
    return found
