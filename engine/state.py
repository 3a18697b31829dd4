"""A whole game at one moment, secrets included, and the rules that move it on."""

from collections.abc import Sequence
from typing import Final, assert_never

from engine import events, legality, scoring
from engine.actions import Action, ChooseLane, Deliver, Keep, Restock, Start, Step, TakeCard, TakeCity
from engine.events import Event
from engine.pieces import BLANK, HIDDEN, KINDS, LANES, ROUNDS, TOP_LEVEL, Reward, Space, plus
from engine.position import CARD, CITY, KEEP, LANE, OVER, START, STEP, TURN, Phase, Position
from engine.refusals import IllegalActionError, Refusal
from engine.scoring import Rank, Score
from engine.view import View, preview

Log = list[Event] | None
_ONE_OF: Final = ((1, 0, 0), (0, 1, 0), (0, 0, 1))


class State(Position):
    """A position with its secrets, made by `engine.setup`. Between actions it rests at a question, or at the end."""

    __slots__ = ("deck", "known_piles", "missions", "offers", "pile")

    deck: tuple[int, ...]
    pile: tuple[int, ...]
    missions: tuple[tuple[int, ...], ...]
    offers: tuple[tuple[int, ...], ...]
    known_piles: tuple[tuple[int, ...], ...]
    """The pile as each seat knows it."""

    def copy(self) -> "State":
        twin = State()
        twin.copy_whole(self)
        return twin

    def copy_whole(self, other: "State") -> None:
        self.copy_from(other)
        self.deck = other.deck
        self.pile = other.pile
        self.missions = other.missions
        self.offers = other.offers
        self.known_piles = other.known_piles

    def view(self, seat: int | None) -> View:
        view = View()
        view.copy_from(self)
        view.seat = seat
        view.revealed = self.missions if self.missions_public else ()
        if seat is None:
            view.missions = view.offer = ()
            view.pile = (HIDDEN,) * len(self.pile)
        else:
            view.missions = self.missions[seat]
            view.offer = self.offers[seat]
            view.pile = self.known_piles[seat]
        return view

    def legal_actions(self) -> Sequence[Action]:
        return legality.legal_actions(self, self.offers[self.mover])

    def refusal(self, action: Action) -> Refusal | None:
        return legality.refusal(self, self.offers[self.mover], action)

    def score(self, seat: int) -> Score:
        return scoring.score(self, seat, self.missions[seat])

    def rank(self, seat: int) -> Rank:
        return scoring.rank(self, seat, self.missions[seat])

    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self, self.missions) if self.phase is OVER else ()

    def play(self, action: Action, log: Log = None) -> None:
        """Plays an action, and adds what happens to `log`. An illegal one raises, and changes nothing."""
        refused = self.refusal(action)
        if refused is not None:
            raise IllegalActionError(refused)
        self.apply(action, log)

    def apply(self, action: Action, log: Log = None) -> None:
        """Plays an action that is known to be legal."""
        if type(action) is Deliver:
            self._deliver(action, log)
        elif type(action) is Step:
            self.bonus_due -= 1
            self.steps_due = _ONE_OF[action.kind]
            self._advance(log)
        elif type(action) is ChooseLane:
            if action.lane:
                seat, kind = self.mover, self.moving
                section = self.tracks[kind].section[self.markers[seat][kind]]
                self.lanes[seat] = plus(self.lanes[seat], kind, 1 << section)
            self._advance(log, lane_chosen=True)
        elif isinstance(action, TakeCity):
            self._take_city(self.board.city_index.get(action.city, BLANK), log)
        elif isinstance(action, Keep):
            self._keep(self.board.mission_index[action.mission], log)
        elif isinstance(action, TakeCard):
            self._gain(self.mover, action.kind, log)
            self._give_place_cards(self.place + 1, log)
        elif isinstance(action, Start):
            self._start(self.board.city_index[action.city], log)
        else:
            self._lose_turn(self.board.city_index[action.city] if isinstance(action, Restock) else None, log)

    def pass_turn(self) -> None:
        """Skips the mover's turn. No rule allows it: it serves to look ahead without the opponents."""
        self._end_turn(None)

    def move_city_card(self, city: int, replacement: int = BLANK) -> int:
        """Hands the mover a card of the display, without touching the deck. Returns the slot that it lay in."""
        slot = self.display.index(city)
        self.display = (*self.display[:slot], replacement, *self.display[slot + 1 :])
        self.city_cards[self.mover] += (city,)
        return slot

    def stock(self, city: int) -> None:
        """Lays out the face that is up, fully stocked and with both demands free."""
        face = self.tiles[city][self.levels[city] - 1]
        self.supply[city] = int(face.supply)
        self.cubes[city] = face.cubes
        self.stocked |= 1 << city
        for good in face.demands:
            self.wanted[good] |= 1 << city

    def refill(self, city: int) -> None:
        self.cubes[city] = self.tiles[city][self.levels[city] - 1].cubes
        self.stocked |= 1 << city

    def move_cube(self, origin: int, destination: int) -> bool:
        """Makes the mover's delivery on the map alone, without cards or steps. Tells whether it upgrades the city."""
        seat = self.mover
        good = self.supply[origin]
        cubes, wanted, there = self.cubes, self.wanted, 1 << destination
        cubes[origin] -= 1
        if not cubes[origin]:
            self.stocked ^= 1 << origin
        wanted[good] ^= there
        self.delivered[seat] += (good,)
        self.posts[seat] += (destination,)
        self.present[seat] |= there
        upgraded = not (wanted[0] | wanted[1] | wanted[2] | wanted[3]) & there
        if upgraded:
            self.upgrades[seat] += 1
            self.levels[destination] += 1
            if self.levels[destination] < TOP_LEVEL:
                self.stock(destination)
            else:
                cubes[destination] = 0
                self.stocked &= ~there
                self.finished |= there
        return upgraded

    def _deliver(self, action: Deliver, log: Log) -> None:
        seat, board = self.mover, self.board
        origin, destination = board.city_index[action.origin], board.city_index[action.destination]
        if log is not None:
            log.append(preview(self, action))
        self.choices += (self.choice(origin, destination),)
        roads, rails, seas = action.cards
        road, rail, sea = self.hands[seat]
        self.hands[seat] = road - roads, rail - rails, sea - seas
        icons = board.steps
        self.steps_due = roads * icons[0], rails * icons[1], seas * icons[2]
        self.bonus_due = self.bonus_steps(seat, origin, destination)
        if self.move_cube(origin, destination) and log is not None:
            log.append(events.CityUpgraded(seat, destination, self.levels[destination]))
        self._advance(log)

    def _advance(self, log: Log, lane_chosen: bool = False) -> None:
        """Takes the steps that are due, until one asks a question or the turn ends. Each space pays at once."""
        seat = self.mover
        roads, rails, seas = self.steps_due
        road, rail, sea = markers = self.markers[seat]
        tracks = self.tracks
        asks = None
        while roads or rails or seas:
            kind = 0 if roads else 1 if rails else 2
            track, index = tracks[kind], markers[kind]
            if index == track.length:
                lost = roads or rails or seas
                roads, rails, seas = plus((roads, rails, seas), kind, -lost)
                if log is not None:
                    log.append(events.StepsLost(seat, KINDS[kind], lost))
                continue
            if track.opens[index] and not lane_chosen:
                asks, self.moving = LANE, kind
                break
            lane_chosen = False
            if roads:
                roads, road = roads - 1, road + 1
            elif rails:
                rails, rail = rails - 1, rail + 1
            else:
                seas, sea = seas - 1, sea + 1
            markers = self.markers[seat] = road, rail, sea
            lane = self.lanes[seat][kind] >> track.section[index] & 1
            space = track.lanes[lane][index]
            if log is not None:
                log.append(events.SpaceEntered(seat, KINDS[kind], index + 1, LANES[lane], space))
            asks = self._reward(space, log)
            if asks is not None:
                break
        self.steps_due = roads, rails, seas
        if asks is not None:
            self.phase = asks
        elif not self.bonus_due:
            self._end_turn(log)
        elif road < tracks[0].length or rail < tracks[1].length or sea < tracks[2].length:
            self.phase = STEP
        else:
            if log is not None:
                log.append(events.StepsLost(seat, None, self.bonus_due))
            self.bonus_due = 0
            self._end_turn(log)

    def _reward(self, space: Space, log: Log) -> Phase | None:
        """Gives the mover what a space gives, or returns the question that it asks."""
        match space.gives:
            case Reward.POINTS:
                self.track_points[self.mover] += space.points
            case Reward.CARD:
                assert space.card is not None
                self._gain(self.mover, space.card, log)
            case Reward.CITY:
                return CITY
            case Reward.MISSION:
                if self.pile:
                    self._draw_missions(log)
                    return KEEP
            case _:
                assert_never(space.gives)
        return None

    def _draw_missions(self, log: Log) -> None:
        seat = self.mover
        self.offers = replaced(self.offers, seat, self.pile[:2])
        self.pile = self.pile[2:]
        self.known_piles = tuple([known[2:] for known in self.known_piles])
        if log is not None:
            log.append(events.MissionsDrawn(seat, len(self.offers[seat])))

    def _gain(self, seat: int, kind: int, log: Log) -> None:
        self.hands[seat] = plus(self.hands[seat], kind, 1)
        if log is not None:
            log.append(events.CardGained(seat, KINDS[kind]))

    def _take_city(self, city: int, log: Log) -> None:
        replacement = self.deck[0] if self.deck else BLANK
        slot = self.move_city_card(city, replacement)
        self.deck = self.deck[1:]
        self.deck_size = len(self.deck)
        if log is not None:
            log.append(events.CityCardTaken(self.mover, city, slot, replacement))
        self._advance(log)

    def _keep(self, mission: int, log: Log) -> None:
        seat, offer = self.mover, self.offers[self.mover]
        if len(offer) > 1:
            other = offer[offer[0] == mission]
            self.pile += (other,)
            piles = enumerate(self.known_piles)
            self.known_piles = tuple([(*known, other if knower == seat else HIDDEN) for knower, known in piles])
        self.offers = replaced(self.offers, seat, ())
        self.missions = replaced(self.missions, seat, (*self.missions[seat], mission))
        self.mission_counts = tuple([held + (holder == seat) for holder, held in enumerate(self.mission_counts)])
        if log is not None:
            log.append(events.MissionKept(seat, mission if self.missions_public else None))
        if self.round:
            self._advance(log)
        elif seat + 1 < self.seats:
            self.mover = self.place = seat + 1
        else:
            self._give_place_cards(0, log)

    def _give_place_cards(self, first: int, log: Log) -> None:
        """Gives the places their cards from `first` on, up to one that must choose, and then goes on with the game."""
        for place in range(first, self.seats):
            if place >= len(KINDS):
                self.phase, self.place, self.mover = CARD, place, self.order[place]
                return
            self._gain(self.order[place], place, log)
        if self.round:
            self.phase, self.mover = TURN, self.order[0]
        else:
            self.phase = START
            self.mover = self.place = self.seats - 1

    def _start(self, city: int, log: Log) -> None:
        self.posts[self.mover] += (city,)
        self.present[self.mover] |= 1 << city
        if log is not None:
            log.append(events.StartChosen(self.mover, city))
        if self.place:
            self.mover = self.place = self.place - 1
            return
        self.phase, self.round = TURN, 1
        if log is not None:
            log.append(events.RoundStarted(1, self.order))

    def _lose_turn(self, restocked: int | None, log: Log) -> None:
        if log is not None:
            log.append(events.TurnLost(self.mover, restocked))
        if restocked is None:
            for kind in KINDS:
                self._gain(self.mover, kind, log)
        else:
            self.refill(restocked)
        self._end_turn(log)

    def _end_turn(self, log: Log) -> None:
        self.turn += 1
        if self.turn < self.seats * self.turns_per_round:
            self.phase, self.mover = TURN, self.order[self.turn % self.seats]
        elif self.round < ROUNDS:
            self.order = self.next_order()
            self.round += 1
            self.turn = 0
            if log is not None:
                log.append(events.RoundStarted(self.round, self.order))
            self._give_place_cards(0, log)
        else:
            self._end_game(log)

    def _end_game(self, log: Log) -> None:
        self.phase = OVER
        if log is not None:
            log.append(events.GameEnded(self.winners()))


def replaced(each: tuple[tuple[int, ...], ...], seat: int, value: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    return (*each[:seat], value, *each[seat + 1 :])
