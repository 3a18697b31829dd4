"""Loads a position of the plain engine into the core's state."""

from typing import Any

from engine.core.c_types import exposed
from engine.core.moves import NOTHING
from engine.core.state import ASKS_CITY, ASKS_FIRST_MISSION, ASKS_IN_PHASE, ASKS_MISSION, IN_DISPLAY, NOBODY, CoreState
from engine.core.tables import GOOD_COUNT, KIND_COUNT
from engine.pieces import BLANK, TOP_LEVEL
from engine.position import Position
from engine.state import State


@exposed
def load_open(state: CoreState, position: Position, missions: Any, offer: Any, pile_size: int) -> None:
    """Loads what lies open, which is enough to choose and to judge a move, but not for `go_on`.

    `missions` holds those of each seat, or None where they are not known. `offer` is the mover's.
    """
    state.seat_count, state.turns_per_round = position.seats, position.turns_per_round
    state.mover, state.round, state.turn, state.place = position.mover, position.round, position.turn, position.place
    state.asks = ASKS_IN_PHASE[position.phase]
    if state.asks == ASKS_MISSION and not state.round:
        state.asks = ASKS_FIRST_MISSION
    mid_turn = position.mid_turn
    state.bonus_due = position.bonus_due if mid_turn else 0
    state.deck_size, state.pile_top, state.pile_size = position.deck_size, 0, pile_size
    for kind in range(KIND_COUNT):
        state.tracks[kind] = state.tables.board.track_index[position.tracks[kind].id]
        state.steps_due[kind] = position.steps_due[kind] if mid_turn else 0
    _load_cities(state, position)
    state.known = 0
    for number in range(state.seat_count):
        state.order[number] = position.order[number]
        _load_seat(state, position, number, missions[number])
    mover = state.seats[state.mover]
    mover.holdings.cities_due = state.asks == ASKS_CITY
    mover.holdings.missions_due = state.asks == ASKS_MISSION
    for index in range(len(offer)):
        mover.offer[index] = offer[index]


@exposed
def load_whole(state: CoreState, plain: State, known: int) -> None:
    """Loads a state with its hidden cards. `known` has a bit for each seat whose missions count as known."""
    load_open(state, plain, plain.missions, (), len(plain.pile))
    state.known = known
    for number in range(state.seat_count):
        for index in range(len(plain.offers[number])):
            state.seats[number].offer[index] = plain.offers[number][index]
    state.deck_size = len(plain.deck)
    for index in range(state.deck_size):
        state.deck[state.deck_size - 1 - index] = plain.deck[index]
    for index in range(state.pile_size):
        state.pile[index] = plain.pile[index]


@exposed
def _load_cities(state: CoreState, position: Position) -> None:
    levels, cubes, supply, tiles = position.levels, position.cubes, position.supply, position.tiles
    for city in range(state.tables.cities):
        level: int = levels[city]
        second = tiles[city][1]
        state.levels[city], state.cubes[city] = level, cubes[city]
        state.supply[city] = supply[city] if level < TOP_LEVEL else 0
        state.full_cubes[city] = tiles[city][level - 1].cubes if level < TOP_LEVEL else 0
        state.next_wants[city] = (1 << second.demands[0]) + (1 << second.demands[1])
        state.next_supply[city], state.next_cubes[city] = second.supply, second.cubes
        state.wants[city] = state.present[city] = 0
        state.card_holders[city] = NOBODY
    for good in range(GOOD_COUNT):
        wanting = position.wanted[good].to_bytes(state.tables.cities, "little")
        for city in range(state.tables.cities):
            byte: int = wanting[city >> 3]
            state.wants[city] |= (byte >> (city & 7) & 1) << good
    for slot in range(len(position.display)):
        state.display[slot] = position.display[slot]
        if state.display[slot] != BLANK:
            state.card_holders[state.display[slot]] = IN_DISPLAY


@exposed
def _load_seat(state: CoreState, position: Position, number: int, missions: Any) -> None:
    seat = state.seats[number]
    holdings = seat.holdings
    seat.clear()
    for city in position.posts[number]:
        state.add_post(number, city)
    for city in position.city_cards[number]:
        state.add_city_card(number, city)
    for good in position.delivered[number]:
        seat.delivered[good] += 1
    seat.upgrades = position.upgrades[number]
    holdings.track_points, holdings.cities_due, holdings.missions_due = position.track_points[number], 0, 0
    for kind in range(KIND_COUNT):
        marker: int = position.markers[number][kind]
        lane = position.lanes[number][kind] >> position.tracks[kind].section[marker - 1] & 1 if marker else 0
        holdings.nodes[kind] = state.tables.node_after(state.tracks[kind], marker, lane)
        holdings.hand[kind] = position.hands[number][kind]
    state.known |= (missions is not None) << number
    seat.mission_count = position.mission_counts[number] if missions is None else len(missions)
    for index in range(seat.mission_count):
        seat.missions[index] = NOTHING if missions is None else missions[index]
