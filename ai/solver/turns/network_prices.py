"""Prices from the network: each is what it thinks of a likely end position with just that one thing changed."""

from itertools import pairwise

from ai.compiled import Holdings
from ai.core.layout import POINT
from ai.search.network import Network, network_for
from ai.solver.turns.prices import Horizon, Prices
from engine.pieces import BLANK, Triple, plus
from engine.scoring import city_card_points
from engine.state import State

_MOST_CARDS = 5
_STEPS_A_TURN = 1.3
"""A marker takes about so many steps in a turn."""


def network_prices(horizon: Horizon, network: Network | None = None) -> Prices:
    end, maps, places, turns = horizon
    state, seat, _ = end
    network = network or network_for(state.board)
    evaluator = network.evaluator
    road, rail, sea = (min(max(held, 1), 2) for held in state.hands[seat])
    hand = road, rail, sea
    nodes = [[2 * position + lane for position, lane in each] for each in places]
    # The places are listed by position, two lanes to most.
    road, rail, sea = (each[min(round(2 * _STEPS_A_TURN * turns), len(each) - 1)] for each in nodes)
    likely = road, rail, sea

    def total(cards: Triple = hand, markers: Triple = likely, missions: int = 0) -> float:
        """Returns the network's total on the map that was last given to `on`."""
        holdings = Holdings()
        holdings.hand, holdings.nodes = list(cards), list(markers)
        holdings.track_points, holdings.missions_due = state.track_points[seat], missions
        return evaluator.total(holdings) / POINT

    def on(position: State) -> float:
        evaluator.prepare(network.load(position, end.known), seat)
        return total()

    worths = [on(each) for each in maps]
    typical, city_cards = maps[0], {}
    for city in (city for city in state.display if city != BLANK):
        twin = typical.copy()
        twin.move_city_card(city)
        city_cards[city] = on(twin) - worths[0] - city_card_points(typical, seat, city)
    usual = on(typical)
    markers, cards = [], []
    for kind, listed in enumerate(places):
        moved = [total(markers=plus(likely, kind, node - likely[kind])) - usual for node in nodes[kind]]
        markers.append(dict(zip(listed, moved, strict=True)))
        held = [total(cards=plus(hand, kind, count - hand[kind])) for count in range(_MOST_CARDS + 1)]
        cards.append([max(more - fewer, 0.0) for fewer, more in pairwise(held)])
    in_hand = sum(sum(prices[:count]) for prices, count in zip(cards, hand, strict=True))
    return Prices([each - in_hand for each in worths], markers, cards, city_cards, total(missions=1) - usual)
