"""The mode of a network game, for the host as for a guest. It sends requests to the table, and follows its states."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer

from desktop.online import messages
from desktop.online.link import TableStatus
from desktop.online.messages import Presence, TableState
from desktop.online.troubles import Trouble
from desktop.session.connection import TableConnection
from desktop.session.controller import TableLook
from desktop.session.own_game import OwnGame
from desktop.session.undo import Undo
from desktop.storage.aids import Aid
from desktop.storage.seating import people_in
from engine import Action
from engine.formats.record import HUMAN
from engine.undo import is_own_business

_MOST_ANIMATED = 40
"""After more new actions than these, the screen jumps to the present."""
_SLOW_ANSWER_MS = 300
"""For this long the screen stays as it was when the player chose, so that it does not flicker."""


class NetworkGame(OwnGame):
    """The game waits neither for a trial board nor for a look back, since others are playing it."""

    def __init__(self, connection: TableConnection, call: Callable[[bool], object]) -> None:
        """`call` hears when the table turns to a person here, and whether the move before that is being shown."""
        self.connection, self._call = connection, call
        self._asked = 0
        """The number of the last move or undo that was sent."""
        self._wanted = False
        """Whether the table waited for a person here when it was last heard from."""
        self._slow = QTimer(connection, singleShot=True, interval=_SLOW_ANSWER_MS)
        self._slow.timeout.connect(lambda: self.controller.refresh())

    @property
    def _state(self) -> TableState | None:
        return self.connection.status.state if self.connection.status else None

    def _needs_computer(self) -> bool:
        return self.connection.is_host and len(people_in(self.game)) < len(self.game.players)

    def owns(self, seat: int) -> bool:
        return seat in self.connection.seats

    def may_reveal(self, seat: int | None) -> bool:
        """A host has every secret at hand, and must show only those of its own people."""
        return seat in self.controller.people

    def table(self) -> TableLook:
        return TableLook(self._state, self.connection.trouble, self.connection.seats, self.connection.is_host)

    def takes_moves(self) -> bool:
        return self._state is not None and self._state.vote is None and self._state.answered >= self._asked

    def hints_allowed(self) -> bool:
        return self._state is not None and self._state.hints

    def is_wanted(self) -> bool:
        """Returns whether the table waits for a person here."""
        if (state := self._state) is None:
            return False
        return self.game.to_move in self.people() if state.vote is None else any(map(self.owns, state.vote.waiting))

    def play(self, actions: Sequence[Action]) -> None:
        self._history.begin_choice(self.game, carried=len(actions) - 1)
        self._send_actions(actions)
        self._slow.start()

    def _send_actions(self, actions: Sequence[Action]) -> None:
        request = messages.PlayRequest(after=len(self.game.moves), actions=list(map(str, actions)))
        self._asked = self.connection.send(request)

    def automatic_action(self) -> None:
        """The table plays the forced actions."""

    def think(self) -> None:
        """The host's window plays the computer's seats, however far behind its animation is."""
        seat, computer = self.game.to_move, self.controller.computer
        if seat is not None and self.connection.is_host and self.takes_moves():
            if (answer := computer.take_answer()) is not None:
                self._send_actions([answer])
            elif seat not in people_in(self.game):
                computer.ask(self.game.players[seat], self.game.view(seat))

    def holding(self) -> bool:
        return False

    def undo_state(self) -> Undo:
        to, state = self._history.last_choice(self.game), self._state
        if to is None or self.game.to_move is None or state is None or not (self.takes_moves() and state.may_ask_undo):
            return Undo.NOTHING
        return Undo.TAKE_BACK if is_own_business(self.game, to) else Undo.VOTE

    def undo(self) -> None:
        if (to := self._history.last_choice(self.game)) is not None:
            self._asked = self.connection.send(messages.UndoRequest(after=len(self.game.moves), to=to))
            self._slow.start()

    def vote(self, agree: bool) -> None:
        if self._state is not None and self._state.vote is not None:
            self.connection.send(messages.VoteRequest(to=self._state.vote.to, agree=agree))

    def may_hand(self, seat: int) -> bool:
        if self._state is None or self.game.players[seat].control != HUMAN:
            return False
        absent = self._state.seats[seat].presence is not Presence.CONNECTED
        return super().may_hand(seat) and (self.owns(seat) or (self.connection.is_host and absent))

    def hand_seat(self, seat: int, control: str) -> None:
        self.connection.send(messages.HandSeatRequest(seat=seat, control=control))

    def note(self, aid: Aid) -> None:
        if aid not in self.game.aids:
            self.connection.send(messages.AidRequest(aid=aid.value))

    def note_advice(self) -> None:
        super().note_advice()
        self.connection.advised = self.game.header.advised

    def hear(self, news: object) -> None:
        """Follows what the connection has heard."""
        shown = called = False
        if isinstance(news, Trouble):
            self._asked = 0
        elif isinstance(news, TableStatus):
            fresh = news.game.moves[len(self.game.moves) :]
            others_moved = any(move.seat not in self.controller.people for move in fresh)
            shown = self._follow(news)
            called = self.is_wanted() and (others_moved or not self._wanted)
            self._wanted = self.is_wanted()
        self.controller.refresh()
        if called:
            self._call(shown)

    def _follow(self, status: TableStatus) -> bool:
        """Brings the game up to the table's. Returns whether new moves are being shown one by one."""
        controller, game, latest, count = self.controller, self.game, status.game, len(self.game.moves)
        goes_on = [move.events for move in game.moves] == [move.events for move in latest.moves[:count]]
        fresh, players, away = latest.moves[count:], game.players, controller.away
        interrupted = not goes_on or latest.to_move is None or status.state.vote is not None
        shown = goes_on and not away and len(fresh) <= _MOST_ANIMATED
        game.become(latest, count if shown else None)
        game.set_notes(advised=self.connection.advised)
        if fresh or not goes_on:
            controller.computer.cancel()
        if game.players != players:
            self._reseat()
        if shown:
            for move in fresh:
                self.apply(move.action)
        elif interrupted or not away:
            controller.jump()
        elif fresh:
            controller.secrecy.conceal()
        controller.changed.emit()
        return shown and bool(fresh)
