"""Lists how a legal move can begin. `Endings` then adds the steps on the tracks."""

from engine.core.moves import DELIVERS, DRAWS, GOES_ON, NOTHING, RESTOCKS, STARTS, TAKES_CARD, WholeMove
from engine.core.state import ASKS_CARD, ASKS_CITY, ASKS_START, ASKS_STEPS, ASKS_TURN, CoreState
from engine.core.tables import KIND_COUNT, SLOT_COUNT, roads_for


def payment_count(state: CoreState, route: int) -> int:
    """Returns how many numbers of rail cards to try with `holds_payment`, which is 0 if the mover can't pay."""
    if not state.can_pay(route):
        return 0
    return min(state.tables.most_rails(route), state.seats[state.mover].holdings.hand[1]) + 1


def holds_payment(state: CoreState, route: int, rails: int) -> bool:
    return roads_for(route, rails) <= state.seats[state.mover].holdings.hand[0]


def begin_payment(state: CoreState, route: int, rails: int, move: WholeMove) -> None:
    """Fills in a delivery that is paid with so many rail cards. Its two cities are left open."""
    _begin(state, DELIVERS, move)
    move.paid[0], move.paid[1], move.paid[2] = roads_for(route, rails), rails, route & 1
    for kind in range(KIND_COUNT):
        move.after.hand[kind] -= move.paid[kind]


def answer_count(state: CoreState) -> int:
    """Returns how many numbers to try with `begin_answer`. In a turn, the answers are the ways to lose it."""
    seat = state.seats[state.mover]
    if state.asks == ASKS_TURN:
        return 1 + seat.post_city_count
    if state.asks == ASKS_STEPS:
        return 1
    if state.asks == ASKS_CARD:
        return KIND_COUNT
    if state.asks in (ASKS_START, ASKS_CITY):
        return SLOT_COUNT
    return 1 if seat.offer[1] == NOTHING else 2


def begin_answer(state: CoreState, number: int, move: WholeMove) -> bool:
    """Fills in the answer with this number, and tells whether it is legal."""
    seat = state.seats[state.mover]
    _begin(state, GOES_ON, move)
    if state.asks == ASKS_TURN and number:
        move.does, move.origin = RESTOCKS, seat.post_cities[number - 1]
        return state.may_restock(move.origin)
    if state.asks == ASKS_START:
        move.does, move.origin = STARTS, state.display[number]
        return state.may_start(move.origin)
    if state.asks == ASKS_CITY:
        move.city = state.display[number]
        move.after.cities_due -= 1
        return state.slot_of(move.city) == number  # Blanks are one choice.
    if state.asks == ASKS_TURN:
        move.does = DRAWS
        for kind in range(KIND_COUNT):
            move.after.hand[kind] += 1
    elif state.asks == ASKS_CARD:
        move.does, move.origin = TAKES_CARD, number
        move.after.hand[number] += 1
    elif state.asks != ASKS_STEPS:
        move.mission = seat.offer[number]
        move.after.missions_due -= state.mid_turn()
    return True


def _begin(state: CoreState, does: int, move: WholeMove) -> None:
    move.reset(does, NOTHING)
    move.after.copy_from(state.seats[state.mover].holdings)
