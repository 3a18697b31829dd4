"""A game at one moment, and the rules that move it on."""

from __future__ import annotations

from typing import Final

from engine.core.c_types import Few, Ints, exposed, ints
from engine.core.moves import DELIVERS, DRAWS, GOES_ON, NOTHING, RESTOCKS, STARTS, TAKES_CARD, WholeMove
from engine.core.seat import Seat
from engine.core.tables import NO_ROUTE, Tables

MOST_SEATS: Final = 5
LAST_ROUND: Final = 3
BLANK_CARD: Final = -1
NOBODY: Final = -1
IN_DISPLAY: Final = -2
NEVER: Final = 1 << 20

# What the mover is asked.
ASKS_FIRST_MISSION: Final = 0
ASKS_CARD: Final = 1
ASKS_START: Final = 2
ASKS_TURN: Final = 3
ASKS_STEPS: Final = 4
"""Also the moment after a turn's move, until `go_on`."""
ASKS_CITY: Final = 5
ASKS_MISSION: Final = 6
ASKS_NOTHING: Final = 7

# A city's numbers, at CITY_SIZE * city.
LEVEL: Final = 0
CUBES: Final = 1
SUPPLY: Final = 2
WANTS: Final = 3
"""A bit for each good with a free demand space."""
CARD_AT: Final = 4
"""A seat, `IN_DISPLAY` or `NOBODY`."""
FULL_CUBES: Final = 5
NEXT_FACE: Final = 6
"""The level 2 face: its wants, plus 16 times its supply, plus 64 times its cubes."""
PRESENT: Final = 7
"""A bit for each seat with a post."""
CITY_SIZE: Final = 8


class CoreState:
    """`play` does all of a move that turns up nothing, so that it can be judged. `go_on` does the rest."""

    tables: Tables
    seat_count: int
    turns_per_round: int
    tracks: Few
    asks: int
    mover: int
    round: int
    turn: int
    place: int
    order: Few
    steps_due: Few
    bonus_due: int
    cities: Ints
    seats: list[Seat]
    display: Few
    """`NOTHING` in the place of a card that was taken and is not yet replaced."""
    deck: Ints
    """Its top is last."""
    deck_size: int
    pile: Ints
    """A ring, with its top at `pile_top`."""
    pile_top: int
    pile_size: int
    known: int
    """A bit for each seat whose missions the one who looks may know. The rules never read it."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.tracks = [0] * 3
        self.order = [0] * MOST_SEATS
        self.steps_due = [0] * 3
        self.display = [0] * 4
        self.cities = ints(CITY_SIZE * tables.cities)
        self.seats = [Seat(tables) for _ in range(MOST_SEATS)]
        self.deck, self.pile = ints(tables.cities), ints(len(tables.board.missions))

    @exposed
    def copy_from(self, other: CoreState) -> None:
        self.copy_open(other)
        for index in range(other.deck_size):
            self.deck[index] = other.deck[index]
        for index in range(len(other.pile)):
            self.pile[index] = other.pile[index]

    def copy_open(self, other: CoreState) -> None:
        """All but the order of the deck and the pile, which only `go_on` reads."""
        self.seat_count, self.turns_per_round, self.known = other.seat_count, other.turns_per_round, other.known
        self.asks, self.mover, self.round, self.turn = other.asks, other.mover, other.round, other.turn
        self.place, self.bonus_due = other.place, other.bonus_due
        self.deck_size, self.pile_top, self.pile_size = other.deck_size, other.pile_top, other.pile_size
        for kind in range(3):
            self.tracks[kind] = other.tracks[kind]
            self.steps_due[kind] = other.steps_due[kind]
        for slot in range(4):
            self.display[slot] = other.display[slot]
        for index in range(CITY_SIZE * self.tables.cities):
            self.cities[index] = other.cities[index]
        for seat in range(other.seat_count):
            self.order[seat] = other.order[seat]
            self.seats[seat].copy_from(other.seats[seat])

    def turns_begun(self) -> int:
        """In this round, by all seats together."""
        return self.turn + self.mid_turn()

    def mid_turn(self) -> bool:
        return ASKS_STEPS <= self.asks <= ASKS_MISSION

    def slot_of(self, city: int) -> int:
        """The first in the display that holds this card."""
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

    def all_turns_begun(self) -> bool:
        return self.round == LAST_ROUND and self.turns_begun() >= self.seat_count * self.turns_per_round

    def gives_bonus(self, seat: int, city: int) -> bool:
        holder = self.cities[CITY_SIZE * city + CARD_AT]
        return (holder == seat) | (holder == IN_DISPLAY)

    def nearly_upgraded(self, city: int) -> bool:
        wants = self.cities[CITY_SIZE * city + WANTS]
        return wants != 0 and wants & (wants - 1) == 0

    def bonus_steps(self, origin: int, destination: int) -> int:
        flawless = self.cities[CITY_SIZE * origin + CUBES] == 1 and self.nearly_upgraded(destination)
        return self.gives_bonus(self.mover, origin) + self.gives_bonus(self.mover, destination) + flawless

    def may_send(self, origin: int, destination: int) -> bool:
        """Whether the map allows the mover this delivery, whatever its cards."""
        at = CITY_SIZE * origin
        wanted = self.cities[CITY_SIZE * destination + WANTS] >> self.cities[at + SUPPLY] & 1
        return wanted != 0 and self.cities[at + CUBES] > 0 and self.cities[at + PRESENT] >> self.mover & 1 != 0

    def may_restock(self, city: int) -> bool:
        """In a turn without a delivery, for a city with a post of the mover's."""
        return self.cities[CITY_SIZE * city + CUBES] < self.cities[CITY_SIZE * city + FULL_CUBES]

    def may_start(self, city: int) -> bool:
        """For a city of the display."""
        chosen = 0
        for seat in range(self.seat_count):
            chosen += self.seats[seat].posts[city]
        return self.tables.free_start or chosen == (self.seat_count - 1 - self.place) // 4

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
        return tables.blank_card if city == BLANK_CARD else tables.city_card_post * self.seats[seat].posts[city]

    def position_for_place(self, seat: int, place: int) -> int:
        """The least position on a track that gives a seat that track's place next round, if it takes no earlier one."""
        if place >= self.seat_count:
            return NEVER
        taken, rival = 1 << seat, NOBODY
        for kind in range(place + 1):
            rival = self._furthest(kind, taken)
            if rival == NOBODY:
                return 0
            taken |= 1 << rival
        return self.seats[rival].holdings.nodes[place] // 2 + (self.place_of(rival) > self.place_of(seat))

    @exposed
    def play(self, move: WholeMove) -> None:
        """The move must be legal."""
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
        """All of a move but for the mover's holdings, and for passing on to the next seat."""
        if move.does == DELIVERS:
            self._deliver(move.origin, move.destination)
        elif move.does == RESTOCKS:
            self.cities[CITY_SIZE * move.origin + CUBES] = self.cities[CITY_SIZE * move.origin + FULL_CUBES]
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
        """Turn up what a move has called for, and come to the next question."""
        if self.asks != ASKS_STEPS:
            return
        for slot in range(4):
            if self.display[slot] == NOTHING:
                self.deck_size -= 1
                self.display[slot] = self.deck[self.deck_size]
                self.cities[CITY_SIZE * self.display[slot] + CARD_AT] = IN_DISPLAY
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

    def add_post(self, number: int, city: int) -> None:
        seat = self.seats[number]
        if not seat.posts[city]:
            seat.post_cities[seat.post_city_count] = city
            seat.post_city_count += 1
        seat.posts[city] += 1
        seat.card_posts += self.cities[CITY_SIZE * city + CARD_AT] == number
        seat.level3_posts += self.cities[CITY_SIZE * city + LEVEL] == 3
        self.cities[CITY_SIZE * city + PRESENT] |= 1 << number

    def add_city_card(self, number: int, city: int) -> None:
        seat = self.seats[number]
        seat.city_cards += 1
        if city == BLANK_CARD:
            seat.blanks += 1
        else:
            seat.card_posts += seat.posts[city]
            self.cities[CITY_SIZE * city + CARD_AT] = number

    def _deliver(self, origin: int, destination: int) -> None:
        seat, at = self.seats[self.mover], CITY_SIZE * destination
        good = self.cities[CITY_SIZE * origin + SUPPLY]
        self.cities[CITY_SIZE * origin + CUBES] -= 1
        self.cities[at + WANTS] ^= 1 << good
        seat.delivered[good] += 1
        self.add_post(self.mover, destination)
        if self.cities[at + WANTS]:
            return
        seat.upgrades += 1
        self.cities[at + LEVEL] += 1
        face = self.cities[at + NEXT_FACE] if self.cities[at + LEVEL] == 2 else 0
        self.cities[at + WANTS] = face & 15
        self.cities[at + SUPPLY] = face >> 4 & 3
        self.cities[at + CUBES] = self.cities[at + FULL_CUBES] = face >> 6
        if self.cities[at + LEVEL] == 3:
            for number in range(self.seat_count):
                self.seats[number].level3_posts += self.seats[number].posts[destination]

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
        """Of the seats that are not among these bits. A tie goes to the later in the order."""
        best, furthest = NOBODY, -1
        for place in range(self.seat_count):
            seat = self.order[place]
            position = self.seats[seat].holdings.nodes[kind] // 2 if kind < 3 else 0
            if not taken >> seat & 1 and position >= furthest:
                best, furthest = seat, position
        return best

    def _give_place_cards(self, first: int) -> None:
        for place in range(first, self.seat_count):
            if place >= 3:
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
