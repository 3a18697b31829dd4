"""The controller of a network game, for the host as for a guest. It asks the table, and follows its answer."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.online import messages
from desktop.online.link import TableStatus
from desktop.online.messages import Presence, TableRequest, TableState
from desktop.online.troubles import Trouble
from desktop.session.connection import TableConnection
from desktop.session.controller import Controller
from desktop.session.undo import Undo, is_own_business
from desktop.session.viewing import TableLook
from desktop.storage.aids import Aid
from desktop.storage.seating import people_in
from desktop.thinking.thinker import Thinker
from engine import Action, Game
from engine.formats.record import HUMAN

_MOST_ANIMATED = 40
"""After more new actions than these, the screen jumps to the present."""
_SLOW_ANSWER_MS = 300
"""Until then the screen stays as it was when the player chose, so that it does not flicker."""


class NetworkController(Controller):
    """The game waits neither for a trial board nor for a look back, since others are playing it."""

    called = Signal(bool)
    """The turn or a question has come to a person here. Tells whether the move before it is being shown."""

    def __init__(self, thinker: Thinker | None, parent: QObject | None = None) -> None:
        super().__init__(thinker, parent)
        self.connection: TableConnection | None = None
        self._asked = 0
        """The number of the last move or undo that was sent."""
        self._wanted = False
        """Whether the table waited for a person here when it was last heard from."""
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_ANSWER_MS)
        self._slow.timeout.connect(self.refresh)

    def attach(self, connection: TableConnection) -> None:
        """Before the game is opened. Hand its news to `hear`."""
        self.connection, self._asked, self._wanted = connection, 0, False

    def hear(self, news: object) -> None:
        if self.game is None:
            return
        shown = called = False
        if isinstance(news, Trouble):
            self._asked = 0
        elif isinstance(news, TableStatus):
            others_moved = any(move.seat not in self.people for move in news.game.moves[len(self.game.moves) :])
            shown = self._follow(news)
            called = self.is_wanted and (others_moved or not self._wanted)
            self._wanted = self.is_wanted
        self.refresh()
        if called:
            self.called.emit(shown)

    @property
    def is_wanted(self) -> bool:
        """Whether the table waits for a person here."""
        if self.game is None or (state := self._state) is None:
            return False
        if state.vote is None:
            return self.game.to_move in self.people
        return any(seat in state.vote.waiting for seat in self._seats_here(self.game))

    @property
    def table(self) -> TableLook | None:
        connection = self.connection
        if connection is None:
            return None
        return TableLook(self._state, connection.trouble, connection.seats, connection.is_host)

    @property
    def may_act(self) -> bool:
        return self._is_ready and super().may_act

    @property
    def hints_allowed(self) -> bool:
        return self._state is not None and self._state.hints

    @property
    def holding(self) -> bool:
        return False

    @property
    def undo_state(self) -> Undo:
        if self.trial is not None or self.game is None:
            return super().undo_state
        to = self._history.last_choice(self.game)
        if to is None or self.game.to_move is None or self._state is None or not self._is_ready:
            return Undo.NOTHING
        if not self._state.may_ask_undo:
            return Undo.NOTHING
        return Undo.TAKE_BACK if is_own_business(self.game, to) else Undo.VOTE

    def reveal(self, seat: int | None = None) -> None:
        """A host has every secret at hand, and must not show a guest's."""
        if (self._game.to_move if seat is None else seat) in self.people:
            super().reveal(seat)

    def vote(self, agree: bool) -> None:
        if self._state is not None and self._state.vote is not None:
            self.send(messages.VoteRequest(to=self._state.vote.to, agree=agree))

    def may_hand(self, seat: int) -> bool:
        table = self.table
        if table is None or table.state is None or self._game.players[seat].control != HUMAN:
            return False
        absent = table.state.seats[seat].presence is not Presence.CONNECTED
        return super().may_hand(seat) and (seat in table.seats or (table.is_host and absent))

    def hand_seat(self, seat: int, control: str) -> None:
        self.send(messages.HandSeatRequest(seat=seat, control=control))

    def note(self, aid: Aid) -> None:
        if aid not in self._game.aids:
            self.send(messages.AidRequest(aid=aid.value))

    def send(self, request: TableRequest) -> int:
        return 0 if self.connection is None else self.connection.send(request)

    def refresh(self) -> None:
        """The host's window plays the computer's seats."""
        if self.game is None:
            return
        seat, computer = self.game.to_move, self._computer
        if computer is not None and seat is not None and self._plays_computer and self._is_ready:
            if (answer := computer.take_answer()) is not None:
                self._send_actions(answer)
            elif seat not in people_in(self.game) and not computer.thinking:
                computer.ask(self.game.players[seat], self.game.view(seat))
        self.updated.emit()

    @property
    def _state(self) -> TableState | None:
        status = self.connection and self.connection.status
        return status.state if status else None

    @property
    def _is_ready(self) -> bool:
        """Whether the table would take a move."""
        return self._state is not None and self._state.vote is None and self._state.answered >= self._asked

    @property
    def _plays_computer(self) -> bool:
        return self.connection is not None and self.connection.is_host

    def _seats_here(self, game: Game) -> tuple[int, ...]:
        return () if self.connection is None else self.connection.seats

    def _needs_ai(self, game: Game) -> bool:
        return self._plays_computer and len(people_in(game)) < len(game.players)

    def _think(self) -> None:
        """`refresh` does that, however far behind this screen's animation is."""

    def _commit(self, *actions: Action) -> None:
        self._send_actions(*actions)
        self._slow.start()

    def _send_actions(self, *actions: Action) -> None:
        request = messages.PlayRequest(after=len(self._game.moves), actions=[str(action) for action in actions])
        self._asked = self.send(request)

    def _take_back(self, state: Undo) -> None:
        if (to := self._history.last_choice(self._game)) is not None:
            self._asked = self.send(messages.UndoRequest(after=len(self._game.moves), to=to))
            self._slow.start()

    def _follow(self, status: TableStatus) -> bool:
        """Tells whether new moves are being shown one by one."""
        game, latest, count = self._game, status.game, len(self._game.moves)
        goes_on = [move.events for move in game.moves] == [move.events for move in latest.moves[:count]]
        fresh, players = latest.moves[count:], game.players
        interrupted = not goes_on or latest.to_move is None or status.state.vote is not None
        away = self.trial is not None or self.looking_at is not None
        shown = goes_on and not away and len(fresh) <= _MOST_ANIMATED
        game.become(latest, count if shown else None)
        if self._computer is not None and (fresh or not goes_on):
            self._computer.cancel()
        if game.players != players:
            self._reseat()
        if shown:
            for move in fresh:
                self._apply(move.action)
        elif interrupted or not away:
            self._plans.close(keep=True)
            self._jump()
        elif fresh:
            self._secrecy.conceal()
        self.changed.emit()
        return shown and bool(fresh)
