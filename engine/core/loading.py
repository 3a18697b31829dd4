"""From a position of the plain engine to the core's."""

from __future__ import annotations

from typing import Any

from engine.core.c_types import exposed
from engine.core.moves import NOTHING
from engine.core.state import (
    ASKS_CARD,
    ASKS_CITY,
    ASKS_FIRST_MISSION,
    ASKS_MISSION,
    ASKS_NOTHING,
    ASKS_START,
    ASKS_STEPS,
    ASKS_TURN,
    BLANK_CARD,
    CARD_AT,
    CITY_SIZE,
    CUBES,
    FULL_CUBES,
    IN_DISPLAY,
    LEVEL,
    NEXT_FACE,
    NOBODY,
    PRESENT,
    SUPPLY,
    WANTS,
    CoreState,
)
from engine.position import Phase, Position
from engine.state import State

_QUESTIONS = {
    Phase.KEEP: ASKS_MISSION,
    Phase.CARD: ASKS_CARD,
    Phase.START: ASKS_START,
    Phase.TURN: ASKS_TURN,
    Phase.LANE: ASKS_STEPS,
    Phase.STEP: ASKS_STEPS,
    Phase.CITY: ASKS_CITY,
    Phase.OVER: ASKS_NOTHING,
}


@exposed
def load_open(state: CoreState, position: Position, missions: Any, offer: Any, pile_size: int) -> None:
    """Enough to choose and to judge a move, but not for `go_on`.

    `missions` has those of each seat, or None where they are not known. `offer` is the mover's.
    """
    tables = state.tables
    state.seat_count, state.turns_per_round = position.seats, position.turns_per_round
    state.mover, state.round, state.turn, state.place = position.mover, position.round, position.turn, position.place
    state.asks = _QUESTIONS[position.phase]
    if state.asks == ASKS_MISSION and not state.round:
        state.asks = ASKS_FIRST_MISSION
    mid_turn = position.mid_turn
    state.bonus_due = position.bonus_due if mid_turn else 0
    state.deck_size, state.pile_top, state.pile_size = position.deck_size, 0, pile_size
    for kind in range(3):
        state.tracks[kind] = tables.board.track_index[position.tracks[kind].id]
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
    """With the hidden cards. `known` becomes the state's."""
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
        at = CITY_SIZE * city
        level: int = levels[city]
        second = tiles[city][1]
        state.cities[at + LEVEL] = level
        state.cities[at + CUBES] = cubes[city]
        state.cities[at + SUPPLY] = supply[city] if level < 3 else 0
        state.cities[at + FULL_CUBES] = tiles[city][level - 1].cubes if level < 3 else 0
        state.cities[at + NEXT_FACE] = (1 << second.demands[0]) + (1 << second.demands[1]) + 16 * second.supply
        state.cities[at + NEXT_FACE] += 64 * second.cubes
        state.cities[at + WANTS] = state.cities[at + PRESENT] = 0
        state.cities[at + CARD_AT] = NOBODY
    for good in range(4):
        wanting = position.wanted[good].to_bytes(state.tables.cities, "little")
        for city in range(state.tables.cities):
            byte: int = wanting[city >> 3]
            state.cities[CITY_SIZE * city + WANTS] |= (byte >> (city & 7) & 1) << good
    for slot in range(4):
        state.display[slot] = position.display[slot]
        if state.display[slot] != BLANK_CARD:
            state.cities[CITY_SIZE * state.display[slot] + CARD_AT] = IN_DISPLAY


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
    for kind in range(3):
        marker: int = position.markers[number][kind]
        lane = position.lanes[number][kind] >> position.tracks[kind].section[marker - 1] & 1 if marker else 0
        holdings.nodes[kind] = state.tables.node_after(state.tracks[kind], marker, lane)
        holdings.hand[kind] = position.hands[number][kind]
    state.known |= (missions is not None) << number
    seat.mission_count = position.mission_counts[number] if missions is None else len(missions)
    for index in range(seat.mission_count):
        seat.missions[index] = NOTHING if missions is None else missions[index]
