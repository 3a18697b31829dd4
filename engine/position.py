"""What lies open on the table: everything that all seats may see."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, NamedTuple

from engine.board import Board, Tile
from engine.pieces import BLANK, GOODS, KINDS, LANES, MAX_PLAYERS, ROUNDS, Face, Good, Kind, Lane, Track, Triple
from engine.table_rules import TableRule, TableRules


class Phase(Enum):
    """The question that the seat to move must answer."""

    KEEP = "keep"
    CARD = "card"
    START = "start"
    TURN = "turn"
    LANE = "lane"
    CITY = "city"
    STEP = "step"
    TURN_UP = "turn-up"
    """An open record asks which card refills the display. Its slot holds a blank meanwhile."""
    SHOW = "show"
    """After its last turn, an open record asks for the mover's unknown missions."""
    OVER = "over"


# Looking a member up on its enum is slow, and these are read at every action.
KEEP: Final = Phase.KEEP
CARD: Final = Phase.CARD
START: Final = Phase.START
TURN: Final = Phase.TURN
LANE: Final = Phase.LANE
CITY: Final = Phase.CITY
STEP: Final = Phase.STEP
TURN_UP: Final = Phase.TURN_UP
SHOW: Final = Phase.SHOW
OVER: Final = Phase.OVER


class Choice(NamedTuple):
    """A delivery that a seat made, with what lay open just before it. The later fields are those of `Position`."""

    seat: int
    origin: int
    destination: int
    turns_left: int
    missions: int
    """The seat held so many missions."""
    hand: Triple
    posts: tuple[int, ...]
    city_cards: tuple[int, ...]
    delivered: tuple[int, ...]
    upgrades: int
    display: tuple[int, ...]
    levels: tuple[int, ...]
    cubes: tuple[int, ...]
    supply: tuple[int, ...]
    wanted: tuple[int, ...]


@dataclass(slots=True, init=False, repr=False, eq=False)
class Position:
    """All that lies open. Cities are indices into the board, and a set of cities is an int with a bit for each.

    Every list holds immutable values, so a copy of the lists is a whole copy.
    """

    board: Board
    tiles: tuple[Tile, ...]
    """Each city's tile."""
    tracks: tuple[Track, ...]
    """The track of each `Kind`."""
    seats: int

    phase: Phase
    mover: int
    """The seat that must answer. It means nothing once the game is over."""
    round: int
    """The round is 0 during set-up, then 1 to 3. Upkeep counts as part of the round that it prepares."""
    turn: int
    """The turns that all players together have finished in this round."""
    place: int
    """In set-up and upkeep, the mover's place in the order."""
    order: tuple[int, ...]
    steps_due: Triple
    """The steps from paid cards that this turn has still to take."""
    bonus_due: int
    moving: int
    """While a lane is asked for, the `Kind` of the marker at the crossing."""

    levels: list[int]
    cubes: list[int]
    supply: list[int]
    """The `Good` that each city supplies. It means nothing at level 3."""
    wanted: list[int]
    """For each `Good`, the cities with a free demand space for it."""
    stocked: int
    """The cities that hold a cube."""
    finished: int
    """The cities at level 3."""
    display: tuple[int, ...]
    deck_size: int
    """The city cards in the deck, without the blanks under it."""

    hands: list[Triple]
    markers: list[Triple]
    lanes: list[Triple]
    """For each seat and track, a bit for each section in which the lower lane was taken."""
    track_points: list[int]
    posts: list[tuple[int, ...]]
    """For each seat, the city of each of its posts, in the order placed."""
    present: list[int]
    """For each seat, the cities with a post of its own."""
    city_cards: list[tuple[int, ...]]
    delivered: list[tuple[int, ...]]
    """For each seat, the `Good` of each of its deliveries."""
    upgrades: list[int]
    mission_counts: tuple[int, ...]
    choices: tuple[Choice, ...]
    """Every delivery so far, from which the players can guess at each other's missions."""

    def copy_from(self, other: "Position") -> None:
        self.board = other.board
        self.tiles = other.tiles
        self.tracks = other.tracks
        self.seats = other.seats
        self.phase = other.phase
        self.mover = other.mover
        self.round = other.round
        self.turn = other.turn
        self.place = other.place
        self.order = other.order
        self.steps_due = other.steps_due
        self.bonus_due = other.bonus_due
        self.moving = other.moving
        self.levels = other.levels.copy()
        self.cubes = other.cubes.copy()
        self.supply = other.supply.copy()
        self.wanted = other.wanted.copy()
        self.stocked = other.stocked
        self.finished = other.finished
        self.display = other.display
        self.deck_size = other.deck_size
        self.hands = other.hands.copy()
        self.markers = other.markers.copy()
        self.lanes = other.lanes.copy()
        self.track_points = other.track_points.copy()
        self.posts = other.posts.copy()
        self.present = other.present.copy()
        self.city_cards = other.city_cards.copy()
        self.delivered = other.delivered.copy()
        self.upgrades = other.upgrades.copy()
        self.mission_counts = other.mission_counts
        self.choices = other.choices

    @property
    def rules(self) -> TableRules:
        return self.board.rules

    @property
    def missions_public(self) -> bool:
        """Tells whether every seat's kept missions lie open."""
        return self.phase is OVER or TableRule.OPEN_MISSIONS in self.board.rules

    @property
    def over(self) -> bool:
        return self.phase is OVER

    @property
    def to_move(self) -> int | None:
        return None if self.phase is OVER else self.mover

    @property
    def mid_turn(self) -> bool:
        """Tells whether the mover has delivered, and is settling the steps."""
        phase = self.phase
        return phase is STEP or phase is LANE or phase is CITY or (phase is KEEP and self.round > 0) or phase is TURN_UP

    @property
    def turns_per_round(self) -> int:
        return 3 if self.seats == MAX_PLAYERS and TableRule.FOUR_TURNS not in self.board.rules else 4

    def turns_left_in_round(self, seat: int) -> int:
        """Returns the turns that this seat has not begun in this round, which are the posts left in its column."""
        if self.round == 0 or self.phase is OVER or self.phase is SHOW:
            return 0
        begun = self.turn if self.phase is TURN or self.phase is CARD else self.turn + 1
        return self.turns_per_round - (begun + self.seats - 1 - self.order.index(seat)) // self.seats

    def turns_left(self, seat: int) -> int:
        """Returns the turns that this seat has not begun. A turn begins with its delivery."""
        return self.turns_left_in_round(seat) + (ROUNDS - self.round) * self.turns_per_round

    def choice(self, origin: int, destination: int) -> Choice:
        """Returns the record of a delivery that the mover is about to make."""
        seat = self.mover
        held = self.hands[seat], self.posts[seat], self.city_cards[seat], self.delivered[seat], self.upgrades[seat]
        cities = self.display, tuple(self.levels), tuple(self.cubes), tuple(self.supply), tuple(self.wanted)
        return Choice(seat, origin, destination, self.turns_left(seat), self.mission_counts[seat], *held, *cities)

    def face(self, city: int) -> Face | None:
        """Returns the face that is up, or None at level 3."""
        return None if self.finished >> city & 1 else self.tiles[city][self.levels[city] - 1]

    def unseen_cities(self) -> list[int]:
        """Returns the cities whose cards are still in the deck."""
        seen = set(self.display).union(*self.city_cards)
        return [city for city in range(len(self.board.cities)) if city not in seen]

    def free_demands(self, city: int) -> list[Good]:
        return [good for good in GOODS if self.wanted[good] >> city & 1]

    def nearly_upgraded(self) -> int:
        """Returns the cities with one free demand space, which the next delivery to them upgrades."""
        coal, timber, wool, copper = self.wanted
        return coal ^ timber ^ wool ^ copper

    def bonus_cities(self, seat: int) -> int:
        """Returns the cities that give this seat a bonus step, as an origin or as a destination."""
        cities = 0
        for city in self.display + self.city_cards[seat]:
            if city != BLANK:
                cities |= 1 << city
        return cities

    def is_flawless(self, origin: int, destination: int) -> bool:
        return self.cubes[origin] == 1 and bool(self.nearly_upgraded() >> destination & 1)

    def bonus_steps(self, seat: int, origin: int, destination: int) -> int:
        cards = self.display + self.city_cards[seat]
        return (origin in cards) + (destination in cards) + self.is_flawless(origin, destination)

    def open_tracks(self, seat: int) -> list[Kind]:
        """Returns the tracks on which this seat's marker can still move."""
        markers = self.markers[seat]
        return [kind for kind in KINDS if markers[kind] < self.tracks[kind].length]

    def lane_at(self, seat: int, kind: Kind, space: int) -> Lane:
        """Returns the lane that this seat took through a space, in a section that it has entered."""
        return LANES[self.lanes[seat][kind] >> self.tracks[kind].section[space] & 1]

    def next_order(self) -> tuple[int, ...]:
        """Returns the order of the next round, if the markers stay where they are."""
        rest, order = list(reversed(self.order)), []  # A tie goes to the later seat.
        for kind in KINDS[: self.seats]:
            reached = [self.markers[seat][kind] for seat in rest]
            order.append(rest.pop(reached.index(max(reached))))
        return tuple(order + rest)
