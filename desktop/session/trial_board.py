"""The mode in which a person tries their own next turns, and the plans that people keep from it."""

from collections.abc import Callable, Sequence

from desktop.session.controller import Controller, GameMode
from desktop.session.undo import Undo
from engine import Action, Game, View
from engine.game import Move
from engine.lookahead.plan import IntendedTurn, Plan, Spoilt, replay, still_due, tried_turns
from engine.lookahead.trial import Trial
from engine.position import Phase
from engine.refusals import Refusal

Turns = tuple[IntendedTurn, ...]


class TrialBoard(GameMode):
    """It knows only a view of the game, and changes nothing in it."""

    def __init__(self, controller: Controller, trial: Trial, keep: Callable[[Turns], object]) -> None:
        self.controller, self.trial, self._keep = controller, trial, keep
        self._choices = [index for index in range(len(trial.moves)) if not index or trial.moves[index - 1].ends_turn]
        """How many actions the board held before each choice made on it."""

    def give_way(self) -> None:
        if (turns := tried_turns(self.trial)) or not self.trial.view(0).mid_turn:
            self._keep(turns)

    def moves(self) -> Sequence[Move]:
        return self.trial.moves

    def view_at(self, count: int | None) -> View:
        return self.trial.view(count)

    def options(self) -> Sequence[Action]:
        return self.trial.legal_actions()

    def play(self, actions: Sequence[Action]) -> None:
        """Also plays whatever then has no alternative in the same turn."""
        self._choices.append(len(self.trial.moves))
        for action in actions:
            self.trial.play(action)
        while self.trial.view().phase is not Phase.TURN and len(legal := self.trial.legal_actions()) == 1:
            self.trial.play(legal[0])
        self.controller.tried.emit()
        self.controller.updated.emit()

    def undo_state(self) -> Undo:
        return Undo.TAKE_BACK if self._choices else Undo.NOTHING

    def undo(self) -> None:
        self.go_back(self._choices[-1])

    def go_back(self, count: int) -> None:
        """Takes back all but so many actions."""
        self._choices = [start for start in self._choices if start < count]
        while len(self.trial.moves) > count:
            self.trial.undo()
        self.controller.jumped.emit()
        self.controller.updated.emit()


class Plans:
    """Opens and closes the trial board, and holds each person's plan for as long as the game stays the same."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._game: Game | None = None
        self._kept: dict[int, Turns] = {}
        self._failures: dict[int, tuple[IntendedTurn, Refusal] | None] = {}
        """By seat, the turn of its plan that could not be played when that was last checked."""

    def follow(self, game: Game) -> None:
        """Forgets the plans of any other game."""
        if game is not self._game:
            self._game, self._kept = game, {}

    @property
    def board(self) -> TrialBoard | None:
        mode = self._controller.mode
        return mode if isinstance(mode, TrialBoard) else None

    @property
    def seat(self) -> int | None:
        """The person who may plan ahead: the only one, or else the one to move."""
        controller, game = self._controller, self._controller.game
        if game is None or game.to_move is None or game.unnamed or not controller.game_mode.free_play:
            return None
        seat, view = controller.people[0] if len(controller.people) == 1 else game.to_move, game.view(None)
        has_turns = seat in controller.people and view.round and view.turns_left(seat)
        return seat if has_turns and controller.looking_at is None else None

    @property
    def may_show(self) -> bool:
        """Whether that person's plan, which tells of their missions, may be shown."""
        seat = self.seat
        return seat is not None and (seat == self._controller.viewer or self._controller.may_advise)

    def keep(self, seat: int, turns: Turns) -> None:
        self._kept[seat], self._failures[seat] = turns, None

    def open_board(self) -> None:
        """Opens the trial board, with as much of the person's plan as can still be played."""
        controller, seat = self._controller, self.seat
        if seat is None or not self.may_show or self.board is not None:
            return
        trial = Trial(controller.view, seat)
        if seat in self._kept and not trial.view().mid_turn:
            replay(still_due(self._kept[seat], controller.view, seat), trial)
        controller.mode = TrialBoard(controller, trial, lambda turns: self.keep(seat, turns))
        controller.jumped.emit()
        controller.updated.emit()

    def close_board(self, *, keep: bool) -> None:
        """Makes what was tried the plan, or else throws it away with any plan that was kept before."""
        seat = self.seat if self.board is None else self.board.trial.seat
        self._controller.jump(keep_secrets_up=True)
        if not keep and seat is not None:
            self.keep(seat, ())
        self._controller.refresh()

    def plan(self, *, check: bool) -> Plan:
        """Returns the turns to come. `check` finds anew whether they are spoilt, but never in the seat's own turn."""
        seat = self.seat
        if seat is None or not self.may_show:
            return Plan()
        if self.board is not None:
            return Plan(tried_turns(self.board.trial))
        if not self._kept.get(seat) or not (turns := still_due(self._kept[seat], view := self._controller.view, seat)):
            return Plan()
        if check and not (view.mid_turn and view.mover == seat):
            spoilt = replay(turns, Trial(view, seat))
            self._failures[seat] = None if spoilt is None else (turns[spoilt.turn], spoilt.refusal)
        failure = self._failures[seat]
        if failure is None or failure[0] not in turns:
            return Plan(turns)
        return Plan(turns, Spoilt(turns.index(failure[0]), failure[1]))
