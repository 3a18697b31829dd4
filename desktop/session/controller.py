"""The window's one door to the engine. A click and an AI's answer both enter here, as an action."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from ai.coach.question import CoachQuestion, question_at
from desktop.session import rated
from desktop.session.aids import Aid
from desktop.session.computer import ComputerSeats
from desktop.session.exercise import Exercise
from desktop.session.plans import Plans
from desktop.session.undo import Undo, UndoHistory
from desktop.thinking.thinker import Thinker
from engine import Action, Game, View
from engine.actions import Keep
from engine.formats.record import HUMAN
from engine.plan import IntendedTurn, Plan
from engine.position import Phase
from engine.trial import Trial


class Controller(QObject):
    """Holds the game, lets each seat move in its turn, and decides whose secrets the screen may show."""

    played = Signal(object)
    """The `Move` of an action that was just played."""
    jumped = Signal()
    """Another position is shown, which no move led to: after opening, undo, redo or looking back."""
    tried = Signal()
    """A choice was made on the trial board. The game is as it was."""
    changed = Signal()
    """The record is different."""
    updated = Signal()
    """Something that the screen shows may be different. Follows each of the signals above."""

    def __init__(self, thinker: Thinker | None, parent: QObject | None = None) -> None:
        """Without a thinker, the position stands still."""
        super().__init__(parent)
        self._computer = None if thinker is None else ComputerSeats(thinker, self)
        if self._computer is not None:
            self._computer.answered.connect(self.refresh)
            self._computer.weakened.connect(self.note)
        self._advancing = False
        self._plans = Plans()
        self._planned_game: Game | None = None
        self._reset(None, None)

    def _reset(self, game: Game | None, exercise: Exercise | None) -> None:
        self.game = game
        self.exercise = exercise
        self.people = tuple(seat for seat, one in enumerate(game.players if game else ()) if one.control == HUMAN)
        if exercise is not None and exercise.seat is not None:
            self.people = (exercise.seat,)
        if self._computer is not None:
            self._computer.reset()
        self.looking_at: int | None = None
        """The number of actions before the earlier position that is shown, if one is."""
        self._revealed: int | None = None
        self._history = UndoHistory(self.people)
        self._paused = False
        self._plans.close(keep=True)
        if game is not None and game is not self._planned_game:
            self._plans, self._planned_game = Plans(), game

    def open(self, game: Game, exercise: Exercise | None = None) -> None:
        self._reset(game, exercise)
        if self._computer is not None and exercise is None:
            self._computer.prepare()
        self.jumped.emit()
        self.refresh()

    def close(self) -> None:
        self._reset(None, None)

    @property
    def _game(self) -> Game:
        if self.game is None:
            raise RuntimeError("no game is open")
        return self.game

    @property
    def thinking(self) -> bool:
        return self._computer is not None and self._computer.thinking

    @property
    def failure(self) -> str | None:
        """Why a stand-in plays for the computer, if one does."""
        return None if self._computer is None else self._computer.failure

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
        return self.view_at(self.looking_at) if self.trial is None else self.trial.view()

    def view_at(self, count: int | None) -> View:
        """The position after so many actions, with no more secrets than may be shown now."""
        return self._game.view(self.viewer, count)

    @property
    def persons_turn(self) -> bool:
        present = self.looking_at is None and self.trial is None
        return self.game is not None and present and self.game.to_move in self.people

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
    def movers_question(self) -> CoachQuestion:
        """For the coach to think from. It is not for the screen."""
        return question_at(self._game)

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
        self._history.begin_choice(self._game)
        self._apply(action)
        for one in rest:
            if self.exercise is not None and one not in self.options():
                break
            self._history.carry_next(self._game)
            self._apply(one)
        self.refresh()
        return True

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
    def trial(self) -> Trial | None:
        """While a trial board is open, `view`, `options`, `play` and `undo` are its own, and the game waits."""
        return self._plans.trial

    @property
    def planner(self) -> int | None:
        """The person who may plan ahead: the only one, or else the one to move."""
        game = self.game
        if game is None or game.to_move is None or self.exercise is not None or self.looking_at is not None:
            return None
        seat, view = self.people[0] if len(self.people) == 1 else game.to_move, game.view(None)
        return seat if seat in self.people and view.round and view.turns_left(seat) else None

    @property
    def may_plan(self) -> bool:
        """Whether the planner's plan, which tells of their missions, may be shown."""
        seat = self.planner
        return seat is not None and (seat == self.viewer or self.may_advise)

    def plan(self, *, check: bool = True) -> Plan:
        """Without `check`, it is spoilt only if it was when last checked."""
        seat = self.planner
        return self._plans.plan(self.view, seat, check=check) if seat is not None and self.may_plan else Plan()

    def keep_plan(self, turns: tuple[IntendedTurn, ...]) -> None:
        """As if the person had tried these turns on the trial board."""
        if (seat := self.planner) is not None:
            self._plans.keep(seat, turns)

    def open_trial(self) -> None:
        seat = self.planner
        if seat is not None and self.may_plan and self.trial is None:
            self._plans.open(self.view, seat)
            self.jumped.emit()
            self.updated.emit()

    def close_trial(self, *, keep: bool) -> None:
        """What was tried becomes the plan, or is thrown away with any plan that was kept before."""
        self._plans.close(keep=keep)
        if not keep and (seat := self.planner) is not None:
            self._plans.drop(seat)
        self.jumped.emit()
        self.refresh()

    def restart_trial(self) -> None:
        while self._plans.can_undo:
            self._plans.undo()
        self.jumped.emit()
        self.updated.emit()

    @property
    def at_stake(self) -> bool:
        """Whether this is a rated game, which help would forfeit."""
        return self.game is not None and self.exercise is None and rated.at_stake(self.game)

    def forfeit(self) -> None:
        rated.forfeit(self._game)
        self.changed.emit()
        self.updated.emit()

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
        if self.trial is not None:
            return
        self.looking_at = None if count is None or count >= len(self._game.moves) else max(0, count)
        self.jumped.emit()
        self.refresh()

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
        if state in (Undo.NOTHING, Undo.BARRED):
            return
        if self.trial is not None:
            self._plans.undo()
            self.jumped.emit()
            self.updated.emit()
            return
        game, revealed = self._game, self._revealed
        if game.to_move is None:  # Its result stands, in a file of its own.
            rated.make_casual(game)
        self._history.undo(game)
        if state is not Undo.TAKE_BACK:
            game.note_aid(Aid.UNDO.value)
        self._arrive(revealed if revealed == game.to_move else None)

    def redo(self) -> None:
        """Play what was undone again, up to the next choice of a person."""
        if self.can_redo:
            self._history.redo(self._game)
            self._arrive(None)

    def _arrive(self, revealed: int | None) -> None:
        if self._computer is not None:
            self._computer.cancel()
        self.looking_at, self._revealed = None, revealed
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
        if mover is not None and mover not in self.people and not self._paused and self.looking_at is None:
            self._computer.ask(game.players[mover], game.view(mover))
