"""Keeps the widgets in step with the game: it turns the controller's signals into pictures and animations."""

from dataclasses import replace

from PySide6.QtCore import QObject, QVariantAnimation, Signal
from PySide6.QtWidgets import QToolTip

from desktop.game import focus
from desktop.game.animator import Animator, Speed
from desktop.game.coach import Coach
from desktop.game.common.intents import Command
from desktop.game.common.showing import Mode, Selection, Showing
from desktop.game.exercise import ScreenExercise
from desktop.game.final_scores import SOURCES, FinalScores
from desktop.game.overlay import HandOver, OverlayContent, TutorQuestion
from desktop.game.presenter import Presenter
from desktop.game.shortcuts import Shortcuts
from desktop.game.undo_cards import UndoQuestion, VoteCard
from desktop.game.widgets import GameWidgets
from desktop.session.controller import Controller
from desktop.session.undo import card_was_seen
from desktop.wording.names import Names
from engine import Game
from engine.game import Move

_AHEAD = 5
"""The most actions by which the AI may run ahead of the animation."""
_COUNT_UP_MS = 5000
_NOT_UNDER_A_CARD = {Command.HINT, Command.IDEA, Command.GOAL, Command.PLAN}
LAST_CHANCE_MS = 2500
"""How long the next player waits after a person's turn has been shown."""


class Playback(QObject):
    idle = Signal()
    """Nothing moves, and the screen shows the true position."""
    selection_changed = Signal()

    def __init__(self, widgets: GameWidgets, controller: Controller, coach: Coach, shortcuts: Shortcuts) -> None:
        super().__init__(widgets)
        self._widgets, self._controller, self._coach, self._shortcuts = widgets, controller, coach, shortcuts
        self._animator = Animator(widgets, controller)
        self.began = self._animator.began
        self.presenter: Presenter | None = None
        self.opened: OverlayContent | None = None
        """What was opened over the game. A hand-over or the tutor's question may come before it."""
        self._scores_seen = False
        self._question: object = None
        self._count_up = QVariantAnimation(self, startValue=0.0, endValue=float(SOURCES), duration=_COUNT_UP_MS)
        self._count_up.valueChanged.connect(self._count)
        self._last_chance = QVariantAnimation(self, startValue=1.0, endValue=0.0)
        self._last_chance.valueChanged.connect(widgets.countdown.show_share)
        self._last_chance.finished.connect(controller.go_on)
        self._controller.tried.connect(self._tried)
        self._controller.played.connect(self._played)
        self._controller.jumped.connect(self._jumped)
        self._controller.reseated.connect(self._rename)
        self._controller.updated.connect(self._update)
        coach.updated.connect(self.redraw)
        self._animator.frame_changed.connect(self.redraw)
        self._animator.settled.connect(self._update)

    def open(self, game: Game, exercise: ScreenExercise | None = None) -> None:
        self.close()
        self.presenter = Presenter(self._controller, self._coach, game, exercise)
        self._widgets.board.lay_out(game.edition)
        self._widgets.peek(False)
        self._widgets.sidebar.browse(False)
        self._controller.open(game, exercise)

    def close(self) -> None:
        self._jumped()
        self._coach.clear()
        self._controller.close()
        self._shortcuts.enable(())
        self._widgets.point_at()
        self.presenter = self._question = self._widgets.showing = None
        self._scores_seen = False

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
    def covered(self) -> bool:
        """Whether a card lies over the table."""
        return self._widgets.overlay.content is not None

    @property
    def selection(self) -> Selection:
        return self._widgets.showing.selection if self._widgets.showing else Selection()

    @property
    def names(self) -> Names:
        assert self.presenter is not None
        return self.presenter.names

    def skip(self) -> None:
        """Finish whatever is moving."""
        if self._count_up.state() is QVariantAnimation.State.Running:
            self._count_up.setCurrentTime(_COUNT_UP_MS)
        elif not self.is_idle:
            self._animator.clear()
            self._update()

    def redraw(self) -> None:
        if self.presenter is None:
            return
        controller = self._controller
        controller.set_paused(self._animator.backlog > _AHEAD)
        before, showing = self.selection, self.presenter.showing(self._animator.frame)
        if showing.mode is Mode.OVER and not self._scores_seen and controller.exercise is None:
            self._scores_seen = True
            self.opened = self.final_scores()
            if (
                self._widgets.showing is not None
                and self._widgets.showing.mode is Mode.ANIMATING
                and self.speed is not Speed.OFF
            ):
                self.opened = replace(self.opened, counted=0)
                self._count_up.start()
        content = self._card()
        self._shortcuts.enable(showing.enabled if content is None else showing.enabled & {Command.UNDO, Command.REDO})
        if content is not None:
            showing = replace(showing, enabled=showing.enabled - _NOT_UNDER_A_CARD)
        if self._widgets.showing is not None and self._widgets.showing.view.seat != showing.view.seat:
            QToolTip.hideText()
        self._widgets.present(showing, content)
        self._attend(showing, content)
        if showing.selection != before:
            self.selection_changed.emit()
        self._count_down(showing.holding and self.is_idle and content is None)

    def _card(self) -> OverlayContent | None:
        """What lies over the table."""
        controller, table = self._controller, self._controller.table
        if table is not None and table.state is not None and (vote := table.state.vote) is not None:
            seen = controller.game is not None and card_was_seen(controller.game, vote.to)
            return VoteCard(vote, table.seats, card_seen=seen)
        if self._coach.warning is not None:
            return TutorQuestion(self._coach.warning)
        if controller.needs_hand_over and self.is_idle and not isinstance(self.opened, UndoQuestion):
            return HandOver(needed=True)
        return self.opened

    def _count_down(self, running: bool) -> None:
        if not running:
            self._last_chance.stop()
            self._widgets.countdown.hide()
        elif self._last_chance.state() is QVariantAnimation.State.Stopped:
            self._widgets.countdown.show_share(1)
            self._last_chance.setDuration(LAST_CHANCE_MS)
            self._last_chance.start()

    def _attend(self, showing: Showing, content: OverlayContent | None) -> None:
        """When the question is a new one, bring its answers into view and under the keyboard."""
        selection = showing.selection
        question: tuple[object, ...] = showing.count, showing.options, selection, showing.hint, type(content)
        question += (showing.coaching.buttons if showing.coaching else (), showing.unconfirmed, showing.holding)
        question += (showing.inquiry is None, showing.inquiry and showing.inquiry.goal)
        if question == self._question:
            return
        self._question = question
        ends = {city for city in (selection.origin, selection.destination) if city is not None}
        ends |= self._widgets.board.planned_cities
        self._widgets.board.show_cities(ends if selection.delivery or showing.inquiry else ends | showing.lit_cities)
        if content is not None or (showing.mode is not Mode.HISTORY and not self._widgets.sidebar.moves.hasFocus()):
            focus.focus_question(self._widgets)

    def final_scores(self) -> FinalScores:
        assert self.presenter is not None
        return FinalScores(deal=self.presenter.game.record().deal.number, reviewable=self._controller.exercise is None)

    def _count(self, counted: float) -> None:
        counted = int(counted * 12) / 12
        if isinstance(self.opened, FinalScores) and counted != self.opened.counted:
            self.opened = self._widgets.overlay.content = replace(self.opened, counted=counted)
            (self._widgets.overlay.recompose if counted < SOURCES else self.redraw)()

    def _played(self, move: Move) -> None:
        if self.presenter is not None:
            self.presenter.forget(turn_over=move.ends_turn)
            if self._widgets.board.peeking:
                self._widgets.peek(False)
            self._animator.add(len(self.presenter.game.moves) - 1, move)

    def _tried(self) -> None:
        if self.presenter is not None:
            self.presenter.forget(turn_over=not self._controller.view.mid_turn)

    def _jumped(self) -> None:
        self._count_down(False)
        self._animator.clear()
        self._count_up.stop()
        self.opened = None
        if self.presenter is not None:
            self.presenter.forget()
            self.presenter.asked = None
            self._scores_seen &= self.presenter.game.to_move is None

    def _update(self) -> None:
        if self.presenter is None:
            return
        self._animator.start()
        self.redraw()
        if self.is_idle:
            self.idle.emit()

    def open_overlay(self, content: OverlayContent | None) -> None:
        self._count_up.stop()
        self.opened = content
        if isinstance(content, HandOver) and self._controller.shared:
            self._controller.conceal()
        self.redraw()

    def _rename(self) -> None:
        if self.presenter is not None:
            self.presenter.retranslate()

    def retranslate(self) -> None:
        self._widgets.board.resetCachedContent()
        self._rename()
        self.redraw()
