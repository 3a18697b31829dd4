"""The window's one door to the engine. A click and an AI's answer both enter here, as an action."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QObject, QTimer, Signal

from ai import BASELINES, LEVELS
from ai.bot import Adviser
from ai.compiled.loader import is_compiled
from ai.levels import make_stand_in
from desktop.session import undo
from desktop.session.aids import Aid
from desktop.session.exercise import Exercise
from desktop.session.undo import Undo
from desktop.thinking.jobs import Decide
from desktop.thinking.thinker import Thinker
from engine import Action, Game, View
from engine.actions import Keep
from engine.formats.record import HUMAN
from engine.position import Phase

_FOR_UNKNOWN_BOTS = "merchant"


class Controller(QObject):
    """Holds the game, moves the computer's seats, and decides whose secrets the screen may show."""

    played = Signal(object)
    """The `Move` of an action that was just played."""
    jumped = Signal()
    """Another position is shown, which no move led to: after opening, undo, redo or looking back."""
    changed = Signal()
    """The record is different."""
    updated = Signal()
    """Something that the screen shows may be different. Follows each of the signals above."""

    def __init__(self, thinker: Thinker | None, parent: QObject | None = None) -> None:
        """Without a thinker, the position stands still."""
        super().__init__(parent)
        self._thinker = thinker
        self._stand_ins: dict[str, Adviser] = {}
        """Kept, since one remembers the rest of the turn that it has planned."""
        self._stand_in_timer = QTimer(self, singleShot=True, interval=0)
        self._stand_in_timer.timeout.connect(self._stand_in)
        if thinker is not None:
            thinker.failed.connect(self._give_up)
        self._advancing = False
        self._reset(None, None)

    def _reset(self, game: Game | None, exercise: Exercise | None) -> None:
        self.game = game
        self.exercise = exercise
        self.people = tuple(seat for seat, one in enumerate(game.players if game else ()) if one.control == HUMAN)
        if exercise is not None and exercise.seat is not None:
            self.people = (exercise.seat,)
        self.failure: str | None = None
        """Why the stand-in has taken over from the AI's process, if it has."""
        self.looking_at: int | None = None
        """The number of actions before the earlier position that is shown, if one is."""
        self.thinking = False
        self._revealed: int | None = None
        self._undone: list[Action] = []
        self._paused = False

    def open(self, game: Game, exercise: Exercise | None = None) -> None:
        self._cancel()
        self._reset(game, exercise)
        if self._thinker is not None and exercise is None:
            self._thinker.start()
        self.jumped.emit()
        self.refresh()

    def close(self) -> None:
        self._cancel()
        self._reset(None, None)

    @property
    def _game(self) -> Game:
        if self.game is None:
            raise RuntimeError("no game is open")
        return self.game

    @property
    def shared(self) -> bool:
        """Whether several people share the screen."""
        return len(self.people) > 1

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be shown."""
        return self.people[0] if self._revealed is None and len(self.people) == 1 else self._revealed

    @property
    def view(self) -> View:
        return self.view_at(self.looking_at)

    def view_at(self, count: int | None) -> View:
        """The position after so many actions, with no more secrets than may be shown now."""
        return self._game.view(self.viewer, count)

    @property
    def persons_turn(self) -> bool:
        return self.game is not None and self.looking_at is None and self.game.to_move in self.people

    @property
    def needs_hand_over(self) -> bool:
        """Whether a choice of missions waits for its player to take the screen."""
        return self.persons_turn and self.viewer != self._game.to_move and self.view.phase is Phase.KEEP

    @property
    def may_act(self) -> bool:
        return self.persons_turn and not self.needs_hand_over

    @property
    def may_advise(self) -> bool:
        """Whether the coach's words, which tell of the mover's missions, may be shown."""
        return self.may_act and (self.viewer == self._game.to_move or self.view.missions_public)

    @property
    def movers_view(self) -> View:
        """For the coach to think from. It is not for the screen."""
        return self._game.view(self._game.to_move)

    def options(self) -> Sequence[Action]:
        """What the person at the screen may play now."""
        if not self.may_act:
            return ()
        view = self.view
        return [
            action for action in view.legal_actions() if self.exercise is None or self.exercise.allows(view, action)
        ]

    def play(self, action: Action, *rest: Action) -> bool:
        """Play a person's action, if it is among the options, and any further ones of the same turn."""
        if action not in self.options():
            return False
        self._undone.clear()
        for one in (action, *rest):
            self._apply(one)
        self.refresh()
        return True

    def note(self, aid: Aid) -> None:
        """Mark the game as played with this help."""
        if aid not in self._game.aids:
            self._game.note_aid(aid.value)
            self.changed.emit()

    def refresh(self) -> None:
        """Make every choice that needs no thought, then set the AI thinking if it is to move."""
        if self._advancing or self.game is None:
            return
        self._advancing = True
        try:
            while self.game is not None and (action := self._automatic()) is not None:
                self._apply(action)
        finally:
            self._advancing = False
        self._think()
        self.updated.emit()

    def set_paused(self, paused: bool) -> None:
        """While paused the AI starts on no new move, so that it can't run far ahead of the screen."""
        self._paused = paused
        self._think()

    def reveal(self) -> None:
        """Show the mover's secrets, until the turn passes."""
        self._revealed = self._game.to_move
        self.updated.emit()

    def conceal(self) -> None:
        self._revealed = None
        self.updated.emit()

    def look_at(self, count: int | None) -> None:
        """Show the position after so many actions, or the present one. The game waits meanwhile."""
        self.looking_at = None if count is None or count >= len(self._game.moves) else max(0, count)
        self.jumped.emit()
        self.refresh()

    @property
    def undo_state(self) -> Undo:
        return Undo.NOTHING if self.game is None or self.exercise else undo.judge(self.game, self.people)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Go back to the last choice that a person made."""
        if self.undo_state in (Undo.FREE, Undo.ASK):
            game = self._game
            index = undo.last_choice(game, self.people) or 0
            while len(game.moves) > index:
                self._undone.append(game.undo().action)
            game.note_aid(Aid.UNDO.value)
            self._arrive()

    def redo(self) -> None:
        """Play what was undone again, up to the next choice of a person."""
        if self._undone:
            game = self._game
            game.play(self._undone.pop())
            while self._undone and not undo.is_choice(game, len(game.moves), self.people):
                game.play(self._undone.pop())
            self._arrive()

    def _arrive(self) -> None:
        self._cancel()
        self.looking_at = self._revealed = None
        self.jumped.emit()
        self.changed.emit()
        self.refresh()

    def _apply(self, action: Action) -> None:
        game = self._game
        move = game.play(action)
        if move.ends_turn or isinstance(action, Keep) or game.view(None).phase is Phase.KEEP:
            self._revealed = None
        self.played.emit(move)
        self.changed.emit()

    def _automatic(self) -> Action | None:
        game, exercise = self._game, self.exercise
        mover = game.to_move
        if mover is None or (self._thinker is None and exercise is None):
            return None
        view = game.view(mover)
        if exercise is not None and mover not in self.people:
            return exercise.reply(view)
        legal = view.legal_actions()
        if len(legal) != 1:
            return None
        if exercise is not None and (view.phase is Phase.TURN or not exercise.allows(view, legal[0])):
            return None
        return legal[0]

    def _think(self) -> None:
        game = self.game
        if game is None or self._thinker is None or self.exercise or self.thinking:
            return
        mover = game.to_move
        if mover is None or mover in self.people or self._paused or self.looking_at is not None:
            return
        self.thinking = True
        if self.failure is not None:
            self._stand_in_timer.start()
            return
        level = _level_of(game, mover)
        if level in LEVELS and not is_compiled():
            self.note(Aid.UNCOMPILED)
        self._thinker.ask(Decide(level, game.view(mover)), self._take_move)

    def _take_move(self, answer: object) -> None:
        action = cast(Action, answer)
        if action not in self._game.legal_actions():
            self._give_up(f"the AI chose an illegal action: {answer}")
            return
        self.thinking = False
        self._apply(action)
        self.refresh()

    def _give_up(self, cause: str) -> None:
        if self.thinking:
            self.failure = cause
            self._stand_in_timer.start()

    def _stand_in(self) -> None:
        self.note(Aid.STAND_IN)
        view = self._game.view(self._game.to_move)
        level = _level_of(self._game, view.mover)
        if level not in self._stand_ins:
            self._stand_ins[level] = make_stand_in(level)
        self._take_move(self._stand_ins[level].decide(view))

    def _cancel(self) -> None:
        if self._thinker is not None and self.thinking:
            self._thinker.cancel()
        self._stand_in_timer.stop()
        self.thinking = False


def _level_of(game: Game, seat: int) -> str:
    control = game.players[seat].control
    return control if control in LEVELS + BASELINES else _FOR_UNKNOWN_BOTS
