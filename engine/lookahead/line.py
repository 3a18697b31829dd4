"""A line of play: a seat's move and the turns of all seats that follow it, played from that seat's view.

As on the trial board, nothing hidden is turned up. A refill of the display lies face down, and a mission that is drawn
stays unknown and scores nothing.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.actions import Action, Keep, TakeCity
from engine.events import (
    CardGained,
    CityCardTaken,
    Delivery,
    Event,
    GameEnded,
    MissionKept,
    MissionsDrawn,
    RoundStarted,
    SpaceEntered,
    TurnLost,
)
from engine.game import Move
from engine.lookahead.turns import known_state, pass_others
from engine.pieces import BLANK, BLANK_ID, HIDDEN
from engine.position import CITY, KEEP, TURN
from engine.scoring import score
from engine.view import View


@dataclass(frozen=True, slots=True)
class LineTurn:
    """A whole turn of any seat, the rest of one, or a choice between turns. Its views are the asking seat's."""

    seat: int
    moves: tuple[Move, ...]
    """Any `Keep` but the line's first action is a stand-in."""
    before: View = field(compare=False)
    views: tuple[View, ...] = field(compare=False)
    """The view after each move. None shows the game as over, since that would turn up the stand-ins."""
    face_down: frozenset[int]
    """The slots of the display whose card is not known after the turn. The views have blanks there."""

    @property
    def after(self) -> View:
        return self.views[-1]

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(move.action for move in self.moves)

    @property
    def events(self) -> list[Event]:
        """Returns what happens, without the upkeep that may follow."""
        events = [event for move in self.moves for event in move.events]
        return events[: next((at for at, event in enumerate(events) if isinstance(event, RoundStarted)), None)]

    @property
    def delivery(self) -> Delivery | None:
        return next((event for event in self.moves[0].events if isinstance(event, Delivery)), None)

    @property
    def lost(self) -> bool:
        return any(isinstance(event, TurnLost) for event in self.moves[0].events)

    @property
    def spaces(self) -> list[SpaceEntered]:
        """Returns the space that each step enters."""
        return [event for event in self.events if isinstance(event, SpaceEntered)]

    @property
    def city_cards(self) -> list[int]:
        return [event.city for event in self.events if isinstance(event, CityCardTaken)]

    @property
    def missions_drawn(self) -> int:
        return sum(isinstance(event, MissionsDrawn) for event in self.events)

    @property
    def cards_won(self) -> int:
        """Returns how many transport cards the seat gains."""
        return sum(isinstance(event, CardGained) and event.seat == self.seat for event in self.events)

    @property
    def cards_left(self) -> int:
        """Returns how many transport cards the seat holds at the end, before any upkeep."""
        return sum(self.before.hands[self.seat]) - sum(self.delivery.cards if self.delivery else ()) + self.cards_won

    @property
    def track_points(self) -> int:
        return self.after.track_points[self.seat] - self.before.track_points[self.seat]

    @property
    def open_points(self) -> int:
        """Returns the points that the seat gains, apart from those of missions."""
        return score(self.after, self.seat, ()).total - score(self.before, self.seat, ()).total


@dataclass(frozen=True, slots=True)
class ExpectedLine:
    turns: tuple[LineTurn, ...]
    """The first is the asking seat's move."""

    @property
    def seat(self) -> int:
        return self.turns[0].seat

    @property
    def start(self) -> View:
        return self.turns[0].before

    @property
    def end(self) -> View:
        return self.turns[-1].after

    @property
    def own(self) -> list[LineTurn]:
        """Returns the move, and the asking seat's later turns without its choices between turns."""
        return [self.turns[0], *(turn for turn in self.of(self.seat) if turn is not self.turns[0])]

    def of(self, seat: int) -> list[LineTurn]:
        """Returns a seat's whole turns."""
        return [turn for turn in self.turns if turn.seat == seat and (turn.delivery or turn.lost)]

    def through(self, last: LineTurn) -> "ExpectedLine":
        """Returns the line up to one of its turns, which it includes."""
        return ExpectedLine(self.turns[: next(at for at, turn in enumerate(self.turns, 1) if turn is last)])

    def cut(self, own_turns: int, *, replies: bool = False) -> "ExpectedLine":
        """Returns the line through so many of its `own` turns, or also through the `replies` to the last."""
        own = self.own
        if own_turns + replies > len(own):
            return self
        return ExpectedLine(self.through(own[own_turns]).turns[:-1]) if replies else self.through(own[own_turns - 1])


class LineRecorder:
    """Plays actions from the mover's view, and keeps them as a line."""

    def __init__(self, view: View) -> None:
        self.state, self.seat, self.missions = known_state(view), view.mover, view.missions
        self._start, self._deck_size, self._face_down = view, view.deck_size, frozenset[int]()
        self._turns: list[LineTurn] = []
        self._moves: list[Move] = []
        self._views = [view]

    @property
    def line(self) -> ExpectedLine:
        """Returns the turns that are finished."""
        return ExpectedLine(tuple(self._turns))

    def known_cards(self) -> list[int]:
        """Returns the cards of the display that lie face up, or a blank for those face down if there are none."""
        return [city for slot, city in enumerate(self.state.display) if slot not in self._face_down] or [BLANK]

    def play(self, action: Action) -> None:
        """Plays an action, and keeps a stand-in for any mission that it draws. Raises `IllegalActionError`."""
        if isinstance(action, Keep) and self._start.offer and not (self._turns or self._moves):
            self.missions += (self.state.board.mission_index[action.mission],)
        self._record(action)
        while self.state.phase is KEEP:
            self._record(self.state.legal_actions()[0])

    def play_planned(self, actions: Iterable[Action]) -> None:
        """Plays actions that were planned with stand-ins, in place of which it takes the first card that is known."""
        for action in actions:
            if isinstance(action, Keep) and self.state.phase is not KEEP:
                continue
            if self.state.phase is CITY and action == TakeCity(BLANK_ID) and BLANK not in self.known_cards():
                action = self.state.board.city_takes[self.known_cards()[0]]
            self.play(action)

    def pass_others(self) -> None:
        """Goes on to the asking seat's next choice, without any turn of the others."""
        pass_others(self.state, self.seat)
        self._views = [self._view()]

    def _record(self, action: Action) -> None:
        state, seat, log = self.state, self.state.mover, list[Event]()
        chosen = not (self._turns or self._moves)
        state.play(action, log)
        for event in log:
            if isinstance(event, CityCardTaken) and self._deck_size:
                self._deck_size -= 1
                self._face_down |= {event.slot}
        events = (MissionKept(seat) if isinstance(event, MissionKept) and not chosen else event for event in log)
        shown = tuple(event for event in events if not isinstance(event, GameEnded))
        self._moves.append(Move(seat, action, shown, not state.mid_turn))
        self._views.append(self._view())
        if not state.mid_turn:
            before, *views = self._views
            self._turns.append(LineTurn(seat, tuple(self._moves), before, tuple(views), self._face_down))
            self._moves, self._views = [], views[-1:]

    def _view(self) -> View:
        start, view = self._start, self.state.view(self.seat)
        view.missions, view.offer, view.pile = self.missions, (), (HIDDEN,) * len(view.pile)
        view.revealed = tuple(self.missions if seat == self.seat else held for seat, held in enumerate(start.revealed))
        view.deck_size = self._deck_size
        if self.state.over:
            view.phase, view.mover = TURN, self.seat
        return view
