"""What the people at a screen see of a game: whose secrets, which position, and their trial board."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from ai.coach.question import CoachQuestion, question_at
from desktop.online.messages import TableState
from desktop.online.troubles import Trouble
from desktop.session.exercise import Exercise
from desktop.session.plans import Plans
from desktop.session.secrecy import Secrecy
from desktop.storage.seating import people_in
from engine import Game, View
from engine.formats.record import HUMAN
from engine.lookahead.plan import IntendedTurn, Plan
from engine.lookahead.trial import Trial
from engine.position import Phase


@dataclass(frozen=True)
class TableLook:
    """What a screen knows of the other computers of a network game."""

    state: TableState | None
    """None while there is no connection."""
    trouble: Trouble | None
    seats: tuple[int, ...]
    """Those of this computer."""
    is_host: bool


class Viewing(QObject):
    """The half of a controller that never changes the game."""

    jumped = Signal()
    """Another position is shown, which no move led to: after opening, undo, redo or looking back."""
    updated = Signal()
    """Something that the screen shows may be different. Follows each other signal."""

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._plans = Plans()
        self._planned_game: Game | None = None

    def _reset(self, game: Game | None, exercise: Exercise | None) -> None:
        self.game = game
        self.exercise = exercise
        self.looking_at: int | None = None
        """The number of actions before the earlier position that is shown, if one is."""
        self.people = self._people_here()
        """The seats that persons at this screen play."""
        seats = self._seats_here(game) if game and not exercise else ()
        owners = [seat for seat in seats if game and game.players[seat].control == HUMAN]
        self._secrecy = Secrecy(self.people, owners)
        self._plans.close(keep=True)
        if game is not None and game is not self._planned_game:
            self._plans, self._planned_game = Plans(), game

    def _seats_here(self, game: Game) -> tuple[int, ...]:
        return tuple(range(len(game.players)))

    def _people_here(self) -> tuple[int, ...]:
        if self.exercise is not None and self.exercise.seat is not None:
            return (self.exercise.seat,)
        game = self.game
        return () if game is None else tuple(seat for seat in self._seats_here(game) if seat in people_in(game))

    def refresh(self) -> None:
        raise NotImplementedError

    @property
    def _game(self) -> Game:
        if self.game is None:
            raise RuntimeError("no game is open")
        return self.game

    @property
    def table(self) -> TableLook | None:
        """None unless this is a network game."""
        return None

    @property
    def shared(self) -> bool:
        """Whether several people share the screen."""
        return self._secrecy.shared

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be shown."""
        return self._secrecy.viewer

    def reveal(self, seat: int | None = None) -> None:
        """Show a seat's secrets, or else the mover's, until another person is to move."""
        self._secrecy.reveal(self._game.to_move if seat is None else seat)
        self.updated.emit()

    def conceal(self) -> None:
        self._secrecy.conceal()
        self.updated.emit()

    def look_at(self, count: int | None) -> None:
        """Show the position after so many actions, or the present one. The game waits meanwhile."""
        if self.trial is not None:
            return
        self.looking_at = None if count is None or count >= len(self._game.moves) else max(0, count)
        self.jumped.emit()
        self.refresh()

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
