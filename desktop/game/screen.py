"""The game screen, which joins its parts.

A click on a widget is an `Intent`. `InputHandler` makes it into actions, through `MoveMaker`, and gives them to
`Controller.play`. The controller's `GameMode` decides what they do; in a game they reach `Game.play` through
`GameMode.apply`. `Playback` hears of the move, has `Animator` show it, asks `Presenter` for a new `Showing`, and
hands that to `GameWidgets`.
"""

from PySide6.QtCore import QEvent, QRect, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop.game import focus
from desktop.game.coach import Coach
from desktop.game.common.showing import Selection, Showing, Spot
from desktop.game.input import InputHandler
from desktop.game.playback import Playback
from desktop.game.presenter import Presenter
from desktop.game.shortcuts import Shortcuts
from desktop.game.show_me import ShowMe
from desktop.game.widgets import GameWidgets
from desktop.session.controller import Controller, GameMode
from desktop.session.own_game import OwnGame
from desktop.session.trial_board import Plans
from desktop.thinking.thinker import Thinker
from desktop.ui.overrides import qt_override
from engine import Game


class BoardScreen(QWidget):
    """A screen of `GameWidgets`, for a game or for its review."""

    widgets: GameWidgets

    def retranslate(self) -> None:
        raise NotImplementedError

    @qt_override
    def focusNextPrevChild(self, forward: bool) -> bool:
        return focus.move_focus(self.widgets, forward)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.widgets.arrange()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.widgets.board.resetCachedContent()
            self.retranslate()
        super().changeEvent(event)


class GameScreen(BoardScreen):
    retranslated = Signal()

    def __init__(self, thinker: Thinker | None, parent: QWidget | None = None) -> None:
        """Without a thinker the screen is a still, in which no computer player moves."""
        super().__init__(parent)
        self.widgets = GameWidgets(self)
        self.controller = Controller(thinker, self)
        self.plans = Plans(self.controller)
        self.show_me = ShowMe(self.controller)
        self.coach = Coach(self.controller, self.plans, self.show_me)
        self.presenter = Presenter(self.controller, self.coach, self.plans, self.show_me)
        self.shortcuts = Shortcuts(self, lambda command: self.input.handle(command))
        self.playback = Playback(self.widgets, self.controller, self.coach, self.presenter, self.shortcuts)
        self.input: InputHandler = InputHandler(self.widgets, self.controller, self.coach, self.plans, self.playback)

    def open(self, game: Game, mode: GameMode | None = None) -> None:
        """Shows a game. Without a mode, it is played at this computer alone."""
        self.close_game()
        self.plans.follow(game)
        self.presenter.rename(game)
        self.widgets.board.lay_out(game.edition)
        self.widgets.peek(False)
        self.widgets.sidebar.browse(False)
        self.controller.open(game, mode or OwnGame())

    def close_game(self) -> None:
        self.playback.close()
        self.coach.close()
        self.controller.close()

    @property
    def showing(self) -> Showing | None:
        return self.widgets.showing

    @property
    def selection(self) -> Selection:
        return self.showing.selection if self.showing else Selection()

    @property
    def is_idle(self) -> bool:
        return self.playback.is_idle

    def locate(self, spot: Spot) -> QRect:
        return self.widgets.locate(spot)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.input.handle_key(event)

    def retranslate(self) -> None:
        if self.controller.game is not None:
            self.presenter.rename(self.controller.game)
            self.show_me.close()
            self.playback.redraw()
            self.retranslated.emit()
