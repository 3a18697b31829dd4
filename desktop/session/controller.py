"""Holds the game on the screen. Every click and every answer of the computer reaches `Game.play` through here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from desktop.online.messages import TableState
from desktop.online.troubles import Trouble
from desktop.session.computer import ComputerSeats
from desktop.session.secrecy import Secrecy
from desktop.session.undo import Undo
from desktop.storage import rated
from desktop.storage.aids import Aid
from desktop.storage.seating import people_in
from desktop.thinking.thinker import Thinker
from engine import Action, Game, View
from engine.formats.record import HUMAN
from engine.game import Move
from engine.position import Phase


@dataclass(frozen=True)
class TableLook:
    """What a screen knows of the other computers of a network game."""

    state: TableState | None
    """The host's latest word, or None while there is no connection."""
    trouble: Trouble | None
    seats: tuple[int, ...]
    """The seats that belong to this computer."""
    is_host: bool


class GameMode:
    """Says what a choice does. Each mode, such as `OwnGame` or `NetworkGame`, overrides what differs."""

    controller: Controller
    game: Game
    """The controller sets these two before it calls `begin`."""
    free_play = False
    """Whether this is a game proper, in which the players may look back, plan ahead and ask the coach."""
    reported = False
    """Whether the moves are made with real pieces and only reported here, so that none is confirmed or animated."""

    def begin(self) -> None:
        """Prepares for play."""

    def give_way(self) -> None:
        """Tidies up when the screen goes back to the game, or closes it. Only a trial board needs to."""

    def owns(self, seat: int) -> bool:
        """Returns whether a seat belongs to this screen."""
        return True

    def people(self) -> tuple[int, ...]:
        """Returns the seats that persons at this screen play now."""
        return tuple(filter(self.owns, people_in(self.game)))

    def asks_here(self) -> bool:
        """Returns whether the game's question is for a person at this screen."""
        return self.game.to_move in self.controller.people

    def may_reveal(self, seat: int | None) -> bool:
        return True

    def table(self) -> TableLook | None:
        """Returns what is known of the other computers, if this is a network game."""
        return None

    def takes_moves(self) -> bool:
        """Returns whether a move would be accepted now. A network game may be waiting for its table."""
        return True

    def hints_allowed(self) -> bool:
        return True

    def moves(self) -> Sequence[Move]:
        return self.game.moves

    def view_at(self, count: int | None) -> View:
        """Returns the position after so many actions, or the last, with no more secrets than may be shown now."""
        return self.game.view(self.controller.viewer, count)

    def options(self) -> Sequence[Action]:
        """Returns what the person at the screen may play now."""
        return self.controller.view.legal_actions() if self.controller.may_act else ()

    def play(self, actions: Sequence[Action]) -> None:
        """Plays the actions of one click. The first is among the options."""

    def apply(self, action: Action) -> None:
        """Plays an action in the game itself, and tells the screen. `Controller.refresh` must follow."""
        move = self.game.play(action)
        self.controller.computer.cancel()  # An answer belongs to the position that it was asked in.
        self.controller.secrecy.follow(self.game, move)
        self.controller.played.emit(move)
        self.controller.changed.emit()

    def automatic_action(self) -> Action | None:
        """Returns the action that is due without a click, if there is one."""
        return None

    def think(self) -> None:
        """Sets the computer thinking, if it is to move."""

    def holding(self) -> bool:
        """Returns whether the next move waits for `let_stand`, so that a slip can still be taken back."""
        return False

    def let_stand(self) -> None:
        """Ends that wait."""

    def undo_state(self) -> Undo:
        return Undo.NOTHING

    def undo(self) -> None:
        """Goes back to the last choice that a person made. There is one."""

    def can_redo(self) -> bool:
        return False

    def redo(self) -> None:
        """Plays what was undone again, up to the next choice of a person."""

    def may_hand(self, seat: int) -> bool:
        """Returns whether it is for this screen to say who plays a seat."""
        return False

    def hand_seat(self, seat: int, control: str) -> None:
        """Gives a seat to a level or to a person."""

    def note(self, aid: Aid) -> None:
        """Marks the game as played with this help."""

    def note_advice(self) -> None:
        """Marks the present turn as one in which the coach has shown a move."""
        advised, turn = self.game.header.advised or (), self.game.turns_ended()
        if turn not in advised:
            self.game.set_notes(advised=(*advised, turn))
            self.controller.changed.emit()


class Controller(QObject):
    """Holds the game, its mode, the position that is looked at, and whose secrets may be shown."""

    played = Signal(object)
    """Gives the `Move` of an action that was just played."""
    tried = Signal()
    """A choice was made on the trial board. The game is as it was."""
    jumped = Signal()
    """Another position is shown, which no move led to: after opening, undo, redo or looking back."""
    reseated = Signal()
    """A seat has another name, or someone else plays it."""
    changed = Signal()
    """The record is different."""
    updated = Signal()
    """Something that the screen shows may be different. It follows each of the other signals."""

    def __init__(self, thinker: Thinker | None, parent: QObject | None = None) -> None:
        """Without a thinker, the position stands still."""
        super().__init__(parent)
        self.computer = ComputerSeats(thinker, self)
        self.computer.answered.connect(self.refresh)
        self.computer.weakened.connect(lambda aid: self.game_mode.note(aid))
        self._advancing = False
        self.mode = GameMode()
        """The mode that takes the clicks: an open trial board, or else `game_mode`."""
        self.close()

    def close(self) -> None:
        self.mode.give_way()
        self.computer.reset()
        self.game: Game | None = None
        self.game_mode: GameMode = GameMode()
        self.mode = self.game_mode
        self.looking_at: int | None = None
        """The number of actions before the earlier position that is shown, if one is."""
        self.people: tuple[int, ...] = ()
        """The seats that persons at this screen play."""
        self.secrecy = Secrecy(())

    def open(self, game: Game, mode: GameMode) -> None:
        self.close()
        mode.controller, mode.game = self, game
        self.game, self.game_mode, self.mode, self.people = game, mode, mode, mode.people()
        owners = [seat for seat, player in enumerate(game.players) if player.control == HUMAN and mode.owns(seat)]
        self.secrecy = Secrecy(self.people, owners)
        mode.begin()
        self.jumped.emit()
        self.refresh()

    @property
    def view(self) -> View:
        return self.mode.view_at(self.looking_at)

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be shown."""
        return self.secrecy.viewer

    @property
    def shared(self) -> bool:
        """Whether several people share the screen."""
        return self.secrecy.shared

    @property
    def away(self) -> bool:
        """Whether the screen shows an earlier position or a trial board."""
        return self.looking_at is not None or self.mode is not self.game_mode

    @property
    def persons_turn(self) -> bool:
        return self.game is not None and not self.away and self.game_mode.asks_here()

    @property
    def needs_hand_over(self) -> bool:
        """Whether a choice of missions waits for its player to take the screen."""
        return self.persons_turn and self.viewer != self.mode.game.to_move and self.view.phase is Phase.KEEP

    @property
    def may_act(self) -> bool:
        return self.persons_turn and self.mode.takes_moves() and not self.needs_hand_over

    @property
    def may_advise(self) -> bool:
        """Whether the coach's words, which tell of the mover's missions, may be shown."""
        return self.may_act and (self.viewer == self.mode.game.to_move or self.view.missions_public)

    def options(self) -> Sequence[Action]:
        return self.mode.options()

    def play(self, action: Action, *rest: Action) -> bool:
        """Plays a person's action and any further ones of the same turn. Returns whether it was among the options."""
        if allowed := action in self.options():
            self.mode.play((action, *rest))
        return allowed

    def refresh(self) -> None:
        """Plays every action that is due without a click, sets the computer thinking, and has the screen redrawn."""
        if self._advancing or self.game is None:
            return
        self._advancing = True
        try:
            while (action := self.mode.automatic_action()) is not None:
                self.mode.apply(action)
        finally:
            self._advancing = False
        self.game_mode.think()
        self.updated.emit()

    def go_on(self) -> None:
        """Lets the next player move, who waits after a person's turn."""
        self.game_mode.let_stand()
        self.refresh()

    def undo(self) -> None:
        if self.mode.undo_state() is not Undo.NOTHING:
            self.mode.undo()

    def forfeit(self) -> None:
        rated.forfeit(self.game_mode.game)
        self.changed.emit()
        self.updated.emit()

    def reveal(self, seat: int | None = None) -> None:
        """Shows a seat's secrets, or else the mover's, until another person is to move."""
        seat = self.game_mode.game.to_move if seat is None else seat
        if self.game_mode.may_reveal(seat):
            self.secrecy.reveal(seat)
            self.updated.emit()

    def conceal(self) -> None:
        self.secrecy.conceal()
        self.updated.emit()

    def look_at(self, count: int | None) -> None:
        """Shows the position after so many actions, or the present one."""
        if self.mode.free_play:
            self.looking_at = None if count is None or count >= len(self.mode.moves()) else max(0, count)
            self.jumped.emit()
            self.refresh()

    def jump(self, *, keep_secrets_up: bool = False) -> None:
        """Shows the game's present position, without showing how it came about."""
        self.mode.give_way()
        self.mode, self.looking_at = self.game_mode, None
        if not keep_secrets_up:
            self.secrecy.conceal()
        self.jumped.emit()
