"""Keeps the widgets in step with the game: it turns the controller's signals into pictures and animations."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QVariantAnimation, Signal
from PySide6.QtWidgets import QToolTip

from desktop.game import focus
from desktop.game.animator import STRETCH, Animator, Speed
from desktop.game.coach import Coach
from desktop.game.common.intents import Command
from desktop.game.common.showing import Mode, Selection, Showing
from desktop.game.ending.sequence import Ending
from desktop.game.extension import ScreenExtension
from desktop.game.overlay import BesideMap, HandOver, OverlayContent
from desktop.game.presenter import Presenter
from desktop.game.shortcuts import Shortcuts
from desktop.game.undo_cards import UndoQuestion, VoteCard
from desktop.game.widgets import GameWidgets
from desktop.session.controller import Controller
from desktop.wording.names import Names
from engine.game import Move
from engine.undo import card_was_seen

_AHEAD = 5
"""The most actions by which the AI may run ahead of the animation."""
_UNDER_A_CARD = {Command.UNDO, Command.REDO}
_BESIDE_MAP = {*_UNDER_A_CARD, Command.ZOOM_IN, Command.ZOOM_OUT, Command.FIT}
"""The commands whose keys work under a card, and beside the final scores."""
LAST_CHANCE_MS = 2500
"""How long the next player waits after a person's turn has been shown."""


class Playback(QObject):
    idle = Signal()
    """Nothing moves, and the screen shows the true position."""
    selection_changed = Signal()

    def __init__(
        self, widgets: GameWidgets, controller: Controller, coach: Coach, presenter: Presenter, shortcuts: Shortcuts
    ) -> None:
        super().__init__(widgets)
        self._widgets, self._controller, self._shortcuts = widgets, controller, shortcuts
        self.presenter = presenter
        self._animator = Animator(widgets, controller)
        self.began = self._animator.began
        self.opened: OverlayContent | None = None
        """The card that was opened over the game. A hand-over may come before it."""
        self.extension = ScreenExtension()
        self._scores_seen = False
        self._played_here = False
        """Whether a move led to the position, rather than opening a game or a redo."""
        self._question: object = None
        self.ending = Ending(widgets, controller, presenter)
        self.ending.changed.connect(self.redraw)
        self._last_chance = QVariantAnimation(self, startValue=1.0, endValue=0.0)
        self._last_chance.valueChanged.connect(widgets.countdown.show_share)
        self._last_chance.finished.connect(controller.go_on)
        controller.tried.connect(lambda: presenter.forget(turn_over=not controller.view.mid_turn))
        controller.played.connect(self._played)
        controller.jumped.connect(self._jumped)
        controller.reseated.connect(lambda: presenter.rename(presenter.game))
        controller.updated.connect(self._update)
        coach.updated.connect(self.redraw)
        presenter.show_me.stepped.connect(self._stepped)
        self.idle.connect(presenter.show_me.rest)
        self._animator.frame_changed.connect(self.redraw)
        self._animator.settled.connect(self._update)

    def close(self) -> None:
        self._scores_seen = False
        self._jumped()
        self.ending.onward = None
        self._shortcuts.enable(())
        self._widgets.point_at()
        self._question = self._widgets.showing = None

    @property
    def speed(self) -> Speed:
        return self._animator.speed

    @speed.setter
    def speed(self, speed: Speed) -> None:
        self._animator.speed = self.ending.speed = speed
        self.presenter.show_me.pace = STRETCH[speed] and max(1, STRETCH[speed])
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
    def names(self) -> Names:
        return self.presenter.names

    def skip(self) -> None:
        """Finishes whatever is moving."""
        if self.ending.running:
            self.ending.finish()
        elif not self.is_idle:
            self._animator.clear()
            self._update()

    def redraw(self) -> None:
        controller, before = self._controller, self._widgets.showing
        if controller.game is None:
            return
        controller.computer.paused = self._animator.backlog > _AHEAD
        controller.game_mode.think()
        over = controller.game.to_move is None and self._animator.frame is None and not controller.away
        if over and not self._scores_seen and controller.mode.free_play and self.extension.card() is None:
            self._scores_seen = True
            self.opened = None
            self.ending.open(counting=self._played_here)
        content = self._card()
        showing = self.presenter.showing(self._animator.frame or self.ending.frame, covered=content is not None)
        showing = self.ending.dress(showing)
        keys = _BESIDE_MAP if isinstance(content, BesideMap) else _UNDER_A_CARD
        self._shortcuts.enable(showing.enabled if content is None else showing.enabled & keys)
        if before is not None and before.view.seat != showing.view.seat:
            QToolTip.hideText()
        self._widgets.present(showing, content)
        self._attend(showing, content)
        if showing.selection != (before.selection if before else Selection()):
            self.selection_changed.emit()
        self._count_down(showing.holding and self.is_idle and content is None)

    def _card(self) -> OverlayContent | None:
        """Returns the card that lies over the table, if one does."""
        table = self._controller.game_mode.table()
        if table is not None and table.state is not None and (vote := table.state.vote) is not None:
            return VoteCard(vote, table.seats, card_seen=card_was_seen(self.presenter.game, vote.to))
        if (card := self.extension.card()) is not None:
            return card
        if self._controller.needs_hand_over and self.is_idle and not isinstance(self.opened, UndoQuestion):
            return HandOver(needed=True)
        return self.opened or self.ending.content

    def _count_down(self, running: bool) -> None:
        if not running:
            self._last_chance.stop()
            self._widgets.countdown.hide()
        elif self._last_chance.state() is QVariantAnimation.State.Stopped:
            self._widgets.countdown.show_share(1)
            self._last_chance.setDuration(LAST_CHANCE_MS)
            self._last_chance.start()

    def _attend(self, showing: Showing, content: OverlayContent | None) -> None:
        """Brings the answers of a new question into view and under the keyboard."""
        selection = showing.selection
        question: tuple[object, ...] = showing.count, showing.options, selection, showing.hint, type(content)
        question += (showing.coaching.buttons if showing.coaching else (), showing.unconfirmed, showing.holding)
        question += (showing.named, showing.step and (showing.step.number, showing.step.playing))
        question += (showing.inquiry is None, showing.inquiry and showing.inquiry.goal)
        question += (self.ending.running, self.ending.onward is None)
        if question == self._question:
            return
        self._question = question
        ends = {city for city in (selection.origin, selection.destination) if city is not None}
        ends |= self._widgets.board.planned_cities
        self._widgets.board.show_cities(
            ends if selection.delivery or showing.inquiry or showing.step else ends | showing.lit_cities
        )
        if content is not None or (showing.mode is not Mode.HISTORY and not self._widgets.sidebar.moves.hasFocus()):
            focus.focus_question(self._widgets)

    def _played(self, move: Move) -> None:
        self._played_here = self._widgets.showing is not None
        self.presenter.forget(turn_over=move.ends_turn)
        if self._widgets.board.peeking:
            self._widgets.peek(False)
        if not self._controller.game_mode.reported:
            self._animator.add(len(self.presenter.game.moves) - 1, move)

    def _stepped(self, moves: Sequence[Move]) -> None:
        """Follows Show me to another position, which these moves lead to."""
        self._animator.clear()
        self.presenter.forget()
        self.presenter.asked = None
        for index, move in enumerate(moves):
            self._animator.add(index, move)

    def _jumped(self) -> None:
        self._count_down(False)
        self._animator.clear()
        self.ending.close()
        self._played_here = False
        self.presenter.forget()
        self.opened = self.presenter.asked = None
        self._scores_seen = self._scores_seen and self.presenter.game.to_move is None

    def _update(self) -> None:
        if self._controller.game is not None:
            self._animator.start()
            self.redraw()
            if self.is_idle:
                self.idle.emit()

    def open_overlay(self, content: OverlayContent | None) -> None:
        self.ending.finish()
        self.opened = content
        if isinstance(content, HandOver) and self._controller.shared:
            self._controller.conceal()
        self.redraw()
