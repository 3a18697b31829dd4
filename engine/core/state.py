"""The core's state of a game, and the rules that move it on."""

from __future__ import annotations

from typing import Final

from engine.core.c_types import Few, Ints, exposed, ints
from engine.core.moves import DELIVERS, DRAWS, GOES_ON, NOTHING, RESTOCKS, STARTS, TAKES_CARD, WholeMove
from engine.core.seat import Seat
from engine.core.tables import KIND_COUNT, NO_ROUTE, SLOT_COUNT, Tables
from engine.position import Phase

MOST_SEATS: Final = 5
LAST_ROUND: Final = 3
LAST_LEVEL: Final = 3
BLANK_CARD: Final = -1
NOBODY: Final = -1
IN_DISPLAY: Final = -2
_NEVER: Final = 1 << 20
_CITY_FIELDS: Final = 10

# What the mover is asked.
ASKS_FIRST_MISSION: Final = 0
ASKS_CARD: Final = 1
ASKS_START: Final = 2
ASKS_TURN: Final = 3
ASKS_STEPS: Final = 4
"""A state also asks this after a turn's move, until `go_on` is called."""
ASKS_CITY: Final = 5
ASKS_MISSION: Final = 6
ASKS_NOTHING: Final = 7
ASKS_IN_PHASE = {
    Phase.KEEP: ASKS_MISSION,
    Phase.CARD: ASKS_CARD,
    Phase.START: ASKS_START,
    Phase.TURN: ASKS_TURN,
    Phase.LANE: ASKS_STEPS,
    Phase.STEP: ASKS_STEPS,
    Phase.CITY: ASKS_CITY,
    Phase.OVER: ASKS_NOTHING,
}


class CoreState:
    """A game at one moment. `play` makes a move without turning up a card, and `go_on` does the rest."""

    seat_count: int
    turns_per_round: int
    asks: int
    mover: int
    round: int
    turn: int
    place: int
    bonus_due: int
    cities: Ints
    """The memory of the next ten arrays, which have an entry for each city. It lets one loop copy them all."""
    levels: Ints
    cubes: Ints
    full_cubes: Ints
    supply: Ints
    wants: Ints
    """A bit is set for each good with a free demand space."""
    present: Ints
    """A bit is set for each seat with a post."""
    card_holders: Ints
    """A city's card is with a seat, `IN_DISPLAY` or with `NOBODY`."""
    next_cubes: Ints
    """This and the next two describe the tile's level 2 face."""
    next_supply: Ints
    next_wants: Ints
    deck: Ints
    """The deck's top card is last."""
    deck_size: int
    pile: Ints
    """The missions are a ring buffer, whose top is at `pile_top`."""
    pile_top: int
    pile_size: int
    known: int
    """A bit is set for each seat whose missions the observer may know. The rules never read it."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.tracks: Few = [0] * KIND_COUNT
        self.order: Few = [0] * MOST_SEATS
        self.steps_due: Few = [0] * KIND_COUNT
        self.display: Few = [0] * SLOT_COUNT
        """A slot holds `NOTHING` while its card is taken and not yet replaced."""
        n = tables.cities
        self.cities = ints(_CITY_FIELDS * n)
        self.levels, self.cubes, self.full_cubes = self.cities[0:], self.cities[n:], self.cities[2 * n :]
        self.supply, self.wants, self.present = self.cities[3 * n :], self.cities[4 * n :], self.cities[5 * n :]
        self.card_holders, self.next_cubes = self.cities[6 * n :], self.cities[7 * n :]
        self.next_supply, self.next_wants = self.cities[8 * n :], self.cities[9 * n :]
        self.seats: list[Seat] = [Seat(tables) for _ in range(MOST_SEATS)]
        self.deck, self.pile = ints(tables.cities), ints(len(tables.board.missions))

    @exposed
    def copy_from(self, other: CoreState) -> None:
        self.copy_open(other)
        for index in range(other.deck_size):
            self.deck[index] = other.deck[index]
        for index in range(len(other.pile)):
            self.pile[index] = other.pile[index]

    def copy_open(self, other: CoreState) -> None:
        """Copies all but the order of the deck and the pile, which only `go_on` reads."""
        self.seat_count, self.turns_per_round, self.known = other.seat_count, other.turns_per_round, other.known
        self.asks, self.mover, self.round, self.turn = other.asks, other.mover, other.round, other.turn
        self.place, self.bonus_due = other.place, other.bonus_due
        self.deck_size, self.pile_top, self.pile_size = other.deck_size, other.pile_top, other.pile_size
        for kind in range(KIND_COUNT):
            self.tracks[kind] = other.tracks[kind]
            self.steps_due[kind] = other.steps_due[kind]
        for slot in range(SLOT_COUNT):
            self.display[slot] = other.display[slot]
        for index in range(len(self.cities)):
            self.cities[index] = other.cities[index]
        for seat in range(other.seat_count):
            self.order[seat] = other.order[seat]
            self.seats[seat].copy_from(other.seats[seat])

    @exposed
    def all_seats(self) -> int:
        return (1 << self.seat_count) - 1

    def turns_begun(self) -> int:
        """Counts the turns that all seats together have begun in this round."""
        return self.turn + self.mid_turn()

    def mid_turn(self) -> bool:
        return ASKS_STEPS <= self.asks <= ASKS_MISSION

    def slot_of(self, city: int) -> int:
        """Returns the first slot of the display that holds this card."""
        slot = 0
        while self.display[slot] != city:
            slot += 1
        return slot

    def place_of(self, seat: int) -> int:
        place = 0
        while self.order[place] != seat:
            place += 1
        return place

    def turns_left_in_round(self, seat: int) -> int:
        if self.round == 0 or self.asks == ASKS_NOTHING:
            return 0
        begun = (self.turns_begun() + self.seat_count - 1 - self.place_of(seat)) // self.seat_count
        return self.turns_per_round - begun

    def turns_left(self, seat: int) -> int:
        return self.turns_left_in_round(seat) + (LAST_ROUND - self.round) * self.turns_per_round

    def is_last_turn(self) -> bool:
        return self.round == LAST_ROUND and self.turn + 1 >= self.seat_count * self.turns_per_round

    def all_turns_begun(self) -> bool:
        return self.round == LAST_ROUND and self.turns_begun() >= self.seat_count * self.turns_per_round

    def is_held(self, mission: int) -> bool:
        for number in range(self.seat_count):
            seat = self.seats[number]
            for index in range(seat.mission_count):
                if seat.missions[index] == mission:
                    return True
        return False

    def gives_bonus(self, seat: int, city: int) -> bool:
        return (self.card_holders[city] == seat) | (self.card_holders[city] == IN_DISPLAY)

    def nearly_upgraded(self, city: int) -> bool:
        """Tells whether a city has just one free demand space."""
        return (self.wants[city] != 0) & (self.wants[city] & (self.wants[city] - 1) == 0)

    def stage(self, city: int) -> int:
        """Counts the deliveries that a city has had, of the four that bring it to the last level."""
        return 2 * self.levels[city] - 2 + self.nearly_upgraded(city)

    def is_flawless(self, origin: int, destination: int) -> bool:
        return (self.cubes[origin] == 1) & self.nearly_upgraded(destination)

    def bonus_steps(self, origin: int, destination: int) -> int:
        flawless = self.is_flawless(origin, destination)
        return self.gives_bonus(self.mover, origin) + self.gives_bonus(self.mover, destination) + flawless

    def may_send(self, origin: int, destination: int) -> bool:
        """Tells whether the map allows the mover this delivery, whatever its cards."""
        wanted = self.wants[destination] >> self.supply[origin] & 1
        return wanted != 0 and self.cubes[origin] > 0 and self.present[origin] >> self.mover & 1 != 0

    def may_restock(self, city: int) -> bool:
        """Tells whether a city in which the mover has a post can be restocked in a turn without a delivery."""
        return self.cubes[city] < self.full_cubes[city]

    def may_start(self, city: int) -> bool:
        """Tells whether the mover may start in this city of the display."""
        chosen = 0
        for seat in range(self.seat_count):
            chosen += self.seats[seat].posts_in(city)
        return self.tables.free_start or chosen == (self.seat_count - 1 - self.place) // SLOT_COUNT

    def can_pay(self, route: int) -> bool:
        holdings = self.seats[self.mover].holdings
        return route != NO_ROUTE and self.tables.affords(route, holdings.hand[0], holdings.hand[1], holdings.hand[2])

    def level3_points(self, seat: int) -> int:
        return self.tables.level3_post * self.seats[seat].level3_posts

    def city_card_points(self, seat: int) -> int:
        tables = self.tables
        return tables.city_card_post * self.seats[seat].card_posts + tables.blank_card * self.seats[seat].blanks

    def card_worth(self, seat: int, city: int) -> int:
        tables = self.tables
        return tables.blank_card if city == BLANK_CARD else tables.city_card_post * self.seats[seat].posts_in(city)

    def position_for_place(self, seat: int, place: int) -> int:
        """Returns how far a seat must be on a track to get that track's place next round, if it gets no earlier one."""
        if place >= self.seat_count:
            return _NEVER
        taken, rival = 1 << seat, NOBODY
        for kind in range(place + 1):
            rival = self._furthest(kind, taken)
            if rival == NOBODY:
                return 0
            taken |= 1 << rival
        return self.seats[rival].holdings.nodes[place] // 2 + (self.place_of(rival) > self.place_of(seat))

    @exposed
    def play(self, move: WholeMove) -> None:
        """Plays a legal move, as far as the first card that it would turn up."""
        self.play_on_map(move)
        self.seats[self.mover].holdings.copy_from(move.after)
        self.steps_due[0] = self.steps_due[1] = self.steps_due[2] = self.bonus_due = 0
        if move.does == TAKES_CARD:
            self._give_place_cards(self.place + 1)
        elif move.does == STARTS and self.place:
            self.mover = self.place = self.place - 1
        elif move.does == STARTS:
            self.asks, self.round = ASKS_TURN, 1
        elif self.round == 0 and self.mover + 1 < self.seat_count:
            self.mover = self.place = self.mover + 1
        elif self.round == 0:
            self._give_place_cards(0)

    def play_on_map(self, move: WholeMove) -> None:
        """Plays a move without changing the mover's holdings or passing on to the next seat."""
        if move.does == DELIVERS:
            self._deliver(move.origin, move.destination)
        elif move.does == RESTOCKS:
            self.cubes[move.origin] = self.full_cubes[move.origin]
        elif move.does == STARTS:
            self.add_post(self.mover, move.origin)
        if move.city != NOTHING:
            self.display[self.slot_of(move.city)] = NOTHING if self.deck_size else BLANK_CARD
            self.add_city_card(self.mover, move.city)
        if move.mission != NOTHING:
            self._keep(move.mission)
        if move.does <= DRAWS or (move.does == GOES_ON and self.round):
            self.asks = ASKS_STEPS

    @exposed
    def go_on(self) -> None:
        """Turns up the cards that a move has called for, and comes to the next question."""
        if self.asks != ASKS_STEPS:
            return
        for slot in range(SLOT_COUNT):
            if self.display[slot] == NOTHING:
                self.deck_size -= 1
                self.display[slot] = self.deck[self.deck_size]
                self.card_holders[self.display[slot]] = IN_DISPLAY
        seat = self.seats[self.mover]
        if seat.holdings.cities_due:
            self.asks = ASKS_CITY
        elif seat.holdings.missions_due:
            for index in range(min(2, self.pile_size)):
                seat.offer[index] = self.pile[self.pile_top]
                self.pile_top = (self.pile_top + 1) % len(self.pile)
                self.pile_size -= 1
            self.asks = ASKS_MISSION
        else:
            self._end_turn()

    @exposed
    def add_post(self, number: int, city: int) -> None:
        seat = self.seats[number]
        if not seat.posts[city]:
            seat.post_cities[seat.post_city_count] = city
            seat.post_city_count += 1
        seat.posts[city] += 1
        seat.card_posts += self.card_holders[city] == number
        seat.level3_posts += self.levels[city] == LAST_LEVEL
        self.present[city] |= 1 << number

    def add_city_card(self, number: int, city: int) -> None:
        seat = self.seats[number]
        seat.city_cards += 1
        if city == BLANK_CARD:
            seat.blanks += 1
        else:
            seat.card_posts += seat.posts[city]
            self.card_holders[city] = number

    def _deliver(self, origin: int, city: int) -> None:
        seat, good = self.seats[self.mover], self.supply[origin]
        self.cubes[origin] -= 1
        self.wants[city] ^= 1 << good
        seat.delivered[good] += 1
        seat.mission_offset += seat.leanings.of(good, city, seat.posts[city])
        self.add_post(self.mover, city)
        if self.wants[city]:
            return
        seat.upgrades += 1
        self.levels[city] += 1
        if self.levels[city] < LAST_LEVEL:
            self.wants[city], self.supply[city] = self.next_wants[city], self.next_supply[city]
            self.cubes[city] = self.full_cubes[city] = self.next_cubes[city]
            return
        self.supply[city] = self.cubes[city] = self.full_cubes[city] = 0
        for number in range(self.seat_count):
            self.seats[number].level3_posts += self.seats[number].posts_in(city)

    def _keep(self, mission: int) -> None:
        seat = self.seats[self.mover]
        seat.missions[seat.mission_count] = mission
        seat.mission_count += 1
        for index in range(2):
            if seat.offer[index] != NOTHING and seat.offer[index] != mission:
                self.pile[(self.pile_top + self.pile_size) % len(self.pile)] = seat.offer[index]
                self.pile_size += 1
            seat.offer[index] = NOTHING

    def _furthest(self, kind: int, taken: int) -> int:
        """Returns the seat furthest on a track, of those not in the bits `taken`. A tie goes to the later one."""
        best, furthest = NOBODY, -1
        for place in range(self.seat_count):
            seat = self.order[place]
            position = self.seats[seat].holdings.nodes[kind] // 2 if kind < KIND_COUNT else 0
            if not taken >> seat & 1 and position >= furthest:
                best, furthest = seat, position
        return best

    def _give_place_cards(self, first: int) -> None:
        for place in range(first, self.seat_count):
            if place >= KIND_COUNT:
                self.asks, self.place, self.mover = ASKS_CARD, place, self.order[place]
                return
            self.seats[self.order[place]].holdings.hand[place] += 1
        if self.round:
            self.asks, self.mover = ASKS_TURN, self.order[0]
        else:
            self.asks = ASKS_START
            self.mover = self.place = self.seat_count - 1

    def _end_turn(self) -> None:
        self.turn += 1
        if self.turn < self.seat_count * self.turns_per_round:
            self.asks, self.mover = ASKS_TURN, self.order[self.turn % self.seat_count]
        elif self.round < LAST_ROUND:
            order: Few = [0] * MOST_SEATS
            taken = 0
            for place in range(self.seat_count):
                order[place] = self._furthest(place, taken)
                taken |= 1 << order[place]
            for place in range(self.seat_count):
                self.order[place] = order[place]
            self.round, self.turn = self.round + 1, 0
            self._give_place_cards(0)
        else:
            self.asks = ASKS_NOTHING
