"""Show me: plays a line of the coach's on the board, a turn at a time, and lets the player try on from any of them."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.game.common.coaching import Button, Coaching, LineStep
from desktop.game.common.history import deliveries_made
from desktop.game.common.intents import Command
from desktop.session.controller import Controller, GameMode
from desktop.session.trial_board import TrialBoard
from engine import Action, View
from engine.events import Delivery
from engine.game import Move
from engine.lookahead.line import LineTurn
from engine.lookahead.trial import Trial
from engine.pieces import HIDDEN

_READING_MS, _LETTER_MS = 900, 15
"""After its turn has been shown, a caption stays for the first of these, and for the second with each letter."""


class _ShownTurn(GameMode):
    """Shows one turn of a line. It knows only that turn's views, and takes no move."""

    def __init__(self, turn: LineTurn) -> None:
        self._turn = turn

    def moves(self) -> Sequence[Move]:
        return self._turn.moves

    def view_at(self, count: int | None) -> View:
        """Returns a copy, since an animation changes its view. Others may be watching, so the pile is unknown."""
        view = (self._turn.before, *self._turn.views)[-1 if count is None else count]
        twin = copy(view)
        twin.copy_from(view)
        twin.pile = (HIDDEN,) * len(view.pile)
        return twin

    def options(self) -> Sequence[Action]:
        return ()


class ShowMe(QObject):
    """While it is open, a mode of its own lies over the game or the exercise, which it never changes."""

    _source: Coaching
    _place: int
    """The place of the line that is shown, among those of the source."""
    _step: LineStep
    _closed: Callable[[], object]
    _viewer: int | None
    """`open` sets these five."""

    stepped = Signal(object)
    """Gives the moves to animate, in place of any that are still moving."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._mode: GameMode | None = None
        self.pace = 1.0
        """How many times longer than usual a caption stays. At 0, each step waits for a click."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        controller.updated.connect(self._keep_secrets)

    @property
    def is_open(self) -> bool:
        return self._controller.mode is self._mode

    @property
    def trying(self) -> bool:
        return self.is_open and isinstance(self._mode, TrialBoard)

    @property
    def step(self) -> LineStep | None:
        """The step that is being watched, if one is."""
        return self._step if self.is_open and not self.trying else None

    @property
    def _may_try(self) -> bool:
        view = self._step.turn.after
        return view.round > 0 and view.turns_left(self._step.shown.line.seat) > 0

    def open(self, coaching: Coaching, closed: Callable[[], object] = lambda: None) -> None:
        """Plays the line of the card that is shown, or else the first. `closed` hears when the player leaves."""
        self._source, self._closed, self._viewer = coaching, closed, self._controller.viewer
        actions = coaching.card.hint.actions if coaching.card else ()
        own = (at for at, one in enumerate(coaching.lines) if one.line.turns[0].actions[: len(actions)] == actions)
        self._begin(next(own, 0))

    def close(self) -> None:
        if self.is_open:
            self._enter(None)
            self._closed()

    def obeys(self, command: Command) -> bool:
        """Carries out a command while it is open, and returns whether it is one of its own."""
        match command:
            case Command.EARLIER | Command.LATER if not self.trying:
                self._show(self._step.number + (1 if command is Command.LATER else -1), playing=False)
            case Command.STOP:
                self._step = replace(self._step, playing=False)
                self._controller.updated.emit()
            case Command.SHOW_ME:
                self._begin(self._place)
            case Command.OTHER_LINE:
                self._begin((self._place + 1) % len(self._source.lines))
            case Command.TRY_ON:
                self.try_on()
            case Command.DISMISS:
                self.close()
            case _:
                return False
        return True

    def try_on(self) -> None:
        """Opens a trial board where the present step ends. What is tried there becomes nobody's plan."""
        if self._may_try and not self.trying:
            turn = self._step.turn
            trial = Trial(turn.after, self._step.shown.line.seat, turn.face_down)
            self._enter(TrialBoard(self._controller, trial, keep=lambda _: None))

    def rest(self) -> None:
        """Hears that nothing moves any more, and leaves time to read the caption."""
        if (step := self.step) is not None and step.playing and not self._timer.isActive():
            self._timer.start(round(self.pace * (_READING_MS + _LETTER_MS * len(step.caption.text))))

    def earlier_deliveries(self) -> list[Delivery]:
        """Returns the deliveries that come before the moves of its mode. The game may be past the line's start."""
        line = self._step.shown.line
        made = deliveries_made(self._controller.game_mode.game.moves, line.start)
        return made + [turn.delivery for turn in line.turns[: self._step.caption.turn + self.trying] if turn.delivery]

    def coaching(self) -> Coaching:
        """Returns the panel, in which the reason stays in view."""
        buttons: list[Button] = [(Command.OTHER_LINE, self.tr("The other move"), "scales")] * len(
            self._source.lines[1:]
        )
        if self.trying:
            buttons.append((Command.SHOW_ME, self.tr("Show it again"), "restock"))
        elif self._may_try:
            buttons.append((Command.TRY_ON, self.tr("Try from here"), "plan"))
        source, shown = self._source, self._step.shown
        told = Coaching(source.view, shown.title, shown.text or source.text, buttons=buttons, note=source.note)
        return told if self.trying else replace(told, named=source.named)

    def _keep_secrets(self) -> None:
        """Its views hold the asker's missions, so it closes when a shared screen passes to another."""
        if self.is_open and self._controller.viewer != self._viewer:
            self.close()

    def _begin(self, place: int) -> None:
        shown = self._source.lines[place]
        self._place, self._step = place, LineStep(shown, 0, playing=self.pace > 0 and len(shown.captions) > 1)
        self._enter(_ShownTurn(self._step.turn), self._step.turn.moves)

    def _go_on(self) -> None:
        if (step := self.step) is not None and step.playing:
            self._show(step.number + 1, playing=True)

    def _show(self, number: int, *, playing: bool) -> None:
        """Goes to a step. Only a turn that is reached going forward is animated, and the last step stays."""
        before, last = self._step, len(self._step.shown.captions) - 1
        step = self._step = LineStep(before.shown, max(0, min(number, last)), playing and number < last)
        self._enter(_ShownTurn(step.turn), step.turn.moves if step.caption.turn > before.caption.turn else ())

    def _enter(self, mode: GameMode | None, moves: Sequence[Move] = ()) -> None:
        controller = self._controller
        self._timer.stop()
        self._mode, controller.mode = mode, mode or controller.game_mode
        self.stepped.emit(moves)
        controller.updated.emit()
