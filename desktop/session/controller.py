"""The window's one door to the engine. A click and an AI's answer both enter here, as an action."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from desktop.session.computer import ComputerSeats
from desktop.session.costs import Cost, cost_of
from desktop.session.exercise import Exercise
from desktop.session.undo import Undo, UndoHistory
from desktop.session.viewing import Viewing
from desktop.storage import rated, seating
from desktop.storage.aids import Aid
from desktop.thinking.thinker import Thinker
from engine import Action, Game
from engine.position import Phase


class Controller(Viewing):
    """Holds the game, and lets each seat move in its turn."""

    played = Signal(object)
    """The `Move` of an action that was just played."""
    tried = Signal()
    """A choice was made on the trial board. The game is as it was."""
    reseated = Signal()
    """A seat has another name, or someone else plays it."""
    changed = Signal()
    """The record is different."""

    def __init__(self, thinker: Thinker | None, parent: QObject | None = None) -> None:
        """Without a thinker, the position stands still."""
        super().__init__(parent)
        self._computer = None if thinker is None else ComputerSeats(thinker, self)
        if self._computer is not None:
            self._computer.answered.connect(self.refresh)
            self._computer.weakened.connect(self.note)
        self._advancing = False
        self._reset(None, None)

    def _reset(self, game: Game | None, exercise: Exercise | None) -> None:
        super()._reset(game, exercise)
        if self._computer is not None:
            self._computer.reset()
        self._history = UndoHistory(self.people)
        self._paused = False

    def open(self, game: Game, exercise: Exercise | None = None) -> None:
        self._reset(game, exercise)
        if self._computer is not None and self._needs_ai(game):
            self._computer.prepare()
        self.jumped.emit()
        self.refresh()

    def _needs_ai(self, game: Game) -> bool:
        return self.exercise is None

    def close(self) -> None:
        self._reset(None, None)

    @property
    def thinking(self) -> bool:
        return self._computer is not None and self._computer.thinking

    @property
    def failure(self) -> str | None:
        """Why a stand-in plays for the computer, if one does."""
        return None if self._computer is None else self._computer.failure

    @property
    def hints_allowed(self) -> bool:
        return True

    def options(self) -> Sequence[Action]:
        """What the person at the screen may play now."""
        if self.trial is not None:
            return self.trial.legal_actions()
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
        if self.trial is not None:
            self._plans.play(action, *rest)
            self.tried.emit()
            self.updated.emit()
            return True
        self._history.begin_choice(self._game, carried=len(rest))
        self._commit(action, *rest)
        return True

    def _commit(self, *actions: Action) -> None:
        for place, action in enumerate(actions):
            if place and self.exercise is not None and action not in self.options():
                break
            self._apply(action)
        self.refresh()

    @property
    def holding(self) -> bool:
        """Whether a move that would end a free take-back waits for `go_on`, so that a slip can be caught."""
        if self.game is None or self._computer is None or self.exercise or self.trial is not None:
            return False
        return self._history.slip_can_be_caught(self.game)

    def go_on(self) -> None:
        self._history.let_stand()
        self.refresh()

    @property
    def at_stake(self) -> bool:
        """Whether this is a rated game, which help would forfeit."""
        return self.game is not None and self.exercise is None and rated.at_stake(self.game)

    def forfeit(self) -> None:
        rated.forfeit(self._game)
        self.changed.emit()
        self.updated.emit()

    def cost_of(self, aid: Aid) -> Cost | None:
        """Returns what taking this help now would lose, if anything."""
        return None if self.game is None or self.exercise is not None else cost_of(self.game, aid)

    def pay_for(self, aid: Aid) -> None:
        """Takes the cost that the player has accepted, unless the game has ended meanwhile."""
        if self.cost_of(aid) is not None:
            self.forfeit()
            if aid is not Aid.REPLAY:  # That one marks the new game.
                self.note(aid)

    def note(self, aid: Aid) -> None:
        """Mark the game as played with this help."""
        if aid not in self._game.aids:
            self._game.note_aid(aid.value)
            self.changed.emit()

    def may_hand(self, seat: int) -> bool:
        """Whether it is for this screen to say who plays the seat."""
        return self.exercise is None and self._game.to_move is not None

    def hand_seat(self, seat: int, control: str) -> None:
        """Gives a seat to a level or to a person."""
        if not self.may_hand(seat):
            return
        seating.hand_seat(self._game, seat, control)
        self._reseat()
        self.changed.emit()
        self.refresh()

    def _reseat(self) -> None:
        if self._computer is not None and self._game.to_move in seating.people_in(self._game):
            self._computer.cancel()
        if (people := self._people_here()) != self.people:
            self.people, self._history = people, UndoHistory(people)
            self._secrecy.reseat(people)
            self._plans.close(keep=True)
            self._jump()
        self.reseated.emit()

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

    @property
    def undo_state(self) -> Undo:
        if self.trial is not None:
            return Undo.TAKE_BACK if self._plans.can_undo else Undo.NOTHING
        return Undo.NOTHING if self.game is None or self.exercise else self._history.judge(self.game)

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo and self.trial is None

    def undo(self) -> None:
        """Go back to the last choice that a person made."""
        state = self.undo_state
        if state is Undo.NOTHING:
            return
        if self.trial is None:
            self._take_back(state)
            return
        self._plans.undo()
        self.jumped.emit()
        self.updated.emit()

    def _take_back(self, state: Undo) -> None:
        game = self._game
        if game.to_move is None:  # Its result stands, in a file of its own.
            rated.make_casual(game)
        self._history.undo(game)
        if state is not Undo.TAKE_BACK:
            game.note_aid(Aid.UNDO.value)
        self._arrive(keep_secrets_up=state is not Undo.AGREE and self.viewer == game.to_move)

    def redo(self) -> None:
        """Play what was undone again, up to the next choice of a person."""
        if self.can_redo:
            self._history.redo(self._game)
            self._arrive(keep_secrets_up=False)

    def _arrive(self, *, keep_secrets_up: bool) -> None:
        if self._computer is not None:
            self._computer.cancel()
        self._jump(keep_secrets_up=keep_secrets_up)
        self.changed.emit()
        self.refresh()

    def _jump(self, *, keep_secrets_up: bool = False) -> None:
        """To the present position, without showing how it came about."""
        self.looking_at = None
        if not keep_secrets_up:
            self._secrecy.conceal()
        self.jumped.emit()

    def _apply(self, action: Action) -> None:
        move = self._game.play(action)
        if self._computer is not None:
            self._computer.cancel()  # An answer belongs to the position that it was asked in.
        self._secrecy.follow(self._game, move)
        self.played.emit(move)
        self.changed.emit()

    def _automatic(self) -> Action | None:
        game, exercise = self._game, self.exercise
        mover = game.to_move
        if mover is None or (self._computer is None and exercise is None) or self.trial is not None or self.holding:
            return None
        if self._computer is not None and (answer := self._computer.take_answer()) is not None:
            return answer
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
        if game is None or self._computer is None or self.exercise or self.thinking:
            return
        mover = game.to_move
        if mover is None or mover in self.people or self._paused or self.looking_at is not None:
            return
        if len(game.legal_actions()) > 1:
            self._computer.ask(game.players[mover], game.view(mover))
