"""The game on its surface: it turns the controller's signals into pictures, animations and pages."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QVariantAnimation, Signal
from PySide6.QtWidgets import QToolTip, QWidget

from desktop.game.animator import Animator, Speed
from desktop.game.coach import Coach
from desktop.game.common.intents import Command
from desktop.game.common.showing import Mode, Selection, Showing, Spot
from desktop.game.final_scores import SOURCES, FinalScores
from desktop.game.overlay import HandOver, OverlayContent, TutorQuestion
from desktop.game.presenter import Presenter
from desktop.game.shortcuts import Shortcuts
from desktop.game.surface import Surface
from desktop.session.controller import Controller, Exercise
from desktop.thinking.thinker import Thinker
from desktop.wording.names import Names
from engine import Game, View
from engine.game import Move

_AHEAD = 5
"""The most actions by which the AI may run ahead of the animation."""
_COUNT_UP_MS = 5000


class Tableau(Surface):
    changed = Signal()
    """The record is different: save it."""
    finished = Signal()
    idle = Signal()
    """Nothing moves, and the screen shows the true position."""
    selection_changed = Signal()
    commanded = Signal(object)
    """A `Command`, by its shortcut."""

    def __init__(self, thinker: Thinker | None, parent: QWidget | None = None) -> None:
        """Without a thinker the screen is a still, in which no computer player moves."""
        super().__init__(parent)
        self.controller = Controller(thinker, self)
        self.coach = Coach(self.controller, thinker)
        self.coach.updated.connect(self.redraw)
        self.shortcuts = Shortcuts(self, self.commanded.emit)
        self._animator = Animator(self, self)
        self._presenter: Presenter | None = None
        self._page: OverlayContent | None = None
        self._results_seen = False
        self._question: object = None
        self._count_up = QVariantAnimation(self, startValue=0.0, endValue=float(SOURCES), duration=_COUNT_UP_MS)
        self._count_up.valueChanged.connect(self._count)
        self.controller.played.connect(self._played)
        self.controller.jumped.connect(self._jumped)
        self.controller.changed.connect(self.changed)
        self.controller.updated.connect(self._update)
        self._animator.settled.connect(self._update)

    def open(self, game: Game, exercise: Exercise | None = None) -> None:
        self.close_game()
        self._presenter = Presenter(self.controller, self.coach, game)
        self.board.lay_out(game.edition)
        self._peek(False)
        self.controller.open(game, exercise)

    def close_game(self) -> None:
        self._jumped()
        self.coach.clear()
        self.controller.close()
        self.shortcuts.enable(())
        self.point_at()
        self._presenter = self._question = self.showing = None
        self._results_seen = False

    def reveal_mover(self) -> None:
        """Show the secrets of the seat to move, whoever plays it."""
        self.controller.reveal()

    def point_at(self, *spots: Spot) -> None:
        """Ring these places, in place of any others."""
        self._point_at(spots, self.speed is not Speed.OFF)

    @property
    def speed(self) -> Speed:
        return self._animator.speed

    @speed.setter
    def speed(self, speed: Speed) -> None:
        self._animator.speed = speed
        if speed is Speed.OFF:
            self.skip()

    @property
    def is_idle(self) -> bool:
        return not self._animator.backlog

    @property
    def selection(self) -> Selection:
        return self.showing.selection if self.showing else Selection()

    @property
    def names(self) -> Names:
        assert self._presenter is not None
        return self._presenter.names

    def view_at(self, count: int) -> View:
        return self.controller.view_at(count)

    def skip(self) -> None:
        """Finish whatever is moving."""
        if self._count_up.state() is QVariantAnimation.State.Running:
            self._count_up.setCurrentTime(_COUNT_UP_MS)
        elif not self.is_idle:
            self._animator.clear()
            self._update()

    def redraw(self) -> None:
        if self._presenter is None:
            return
        controller = self.controller
        controller.set_paused(self._animator.backlog > _AHEAD)
        before, showing = self.selection, self._presenter.showing(self._animator.frame)
        if showing.mode is Mode.OVER and not self._results_seen and controller.exercise is None:
            self._results_seen = True
            self._page = self._results()
            if self.showing is not None and self.showing.mode is Mode.ANIMATING and self.speed is not Speed.OFF:
                self._page = replace(self._page, counted=0)
                self._count_up.start()
        page = HandOver(needed=True) if controller.needs_hand_over and self.is_idle else self._page
        if self.coach.warning is not None:
            page = TutorQuestion(self.coach.warning)
        self.shortcuts.enable(showing.enabled if page is None else showing.enabled & {Command.UNDO, Command.REDO})
        if page is not None:
            showing = replace(showing, enabled=showing.enabled - {Command.HINT, Command.IDEA})
        if self.showing is not None and self.showing.view.seat != showing.view.seat:
            QToolTip.hideText()
        self._present(showing, page)
        self._attend(showing, page)
        if showing.selection != before:
            self.selection_changed.emit()

    def _attend(self, showing: Showing, page: OverlayContent | None) -> None:
        """When the question is a new one, bring its answers into view and under the keyboard."""
        selection = showing.selection
        question: tuple[object, ...] = showing.count, showing.options, selection, showing.hint, type(page)
        question += (showing.coaching.buttons if showing.coaching else (),)
        if question == self._question:
            return
        self._question = question
        ends = {city for city in (selection.origin, selection.destination) if city is not None}
        ends |= self.board.planned_cities
        self.board.show_cities(ends if selection.delivery else ends | showing.lit_cities)
        if page is not None or (showing.mode is not Mode.HISTORY and not self.sidebar.moves.hasFocus()):
            self._focus_question()

    def _results(self) -> FinalScores:
        assert self._presenter is not None
        return FinalScores(deal=self._presenter.game.record().deal.number, reviewable=self.controller.exercise is None)

    def _count(self, counted: float) -> None:
        counted = int(counted * 12) / 12
        if isinstance(self._page, FinalScores) and counted != self._page.counted:
            self._page = self.overlay.content = replace(self._page, counted=counted)
            (self.overlay.recompose if counted < SOURCES else self.redraw)()

    def _played(self, move: Move) -> None:
        if self._presenter is not None:
            self._presenter.forget()
            if self.board.peeking:
                self._peek(False)
            self._animator.add(len(self._presenter.game.moves) - 1, move)
            if self._presenter.game.to_move is None:
                self.finished.emit()

    def _jumped(self) -> None:
        self._animator.clear()
        self._count_up.stop()
        self._page = None
        if self._presenter is not None:
            self._presenter.forget()
            self._results_seen &= self._presenter.game.to_move is None

    def _update(self) -> None:
        if self._presenter is None:
            return
        self._animator.start()
        self.redraw()
        if self.is_idle:
            self.idle.emit()

    def _open(self, page: OverlayContent | None) -> None:
        self._count_up.stop()
        self._page = page
        self.redraw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.shortcuts.retranslate()
            self.board.resetCachedContent()
            if self._presenter is not None:
                self._presenter.retranslate()
                self.redraw()
        super().changeEvent(event)
