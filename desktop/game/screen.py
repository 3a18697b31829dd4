"""The game screen. It joins its parts, and hands each the events of Qt that are its own."""

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop.game import focus
from desktop.game.coach import Coach
from desktop.game.common.showing import Selection, Showing, Spot
from desktop.game.exercise import ScreenExercise
from desktop.game.input import InputHandler
from desktop.game.playback import Playback
from desktop.game.shortcuts import Shortcuts
from desktop.game.widgets import GameWidgets
from desktop.session.controller import Controller
from desktop.thinking.thinker import Thinker
from desktop.ui.overrides import qt_override
from engine import Game


class GameScreen(QWidget):
    def __init__(
        self, thinker: Thinker | None, parent: QWidget | None = None, controller: type[Controller] = Controller
    ) -> None:
        """Without a thinker the screen is a still, in which no computer player moves."""
        super().__init__(parent)
        self.widgets = GameWidgets(self)
        self.controller = controller(thinker, self)
        self.coach = Coach(self.controller, thinker)
        self.shortcuts = Shortcuts(self, lambda command: self.input.obey(command))
        self.playback = Playback(self.widgets, self.controller, self.coach, self.shortcuts)
        self.input: InputHandler = InputHandler(self.widgets, self.controller, self.coach, self.playback)

    def open(self, game: Game, exercise: ScreenExercise | None = None) -> None:
        self.playback.open(game, exercise)

    def close_game(self) -> None:
        self.playback.close()

    @property
    def showing(self) -> Showing | None:
        return self.widgets.showing

    @property
    def selection(self) -> Selection:
        return self.playback.selection

    @property
    def is_idle(self) -> bool:
        return self.playback.is_idle

    def locate(self, spot: Spot) -> QRect:
        return self.widgets.locate(spot)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.input.handle_key(event)

    @qt_override
    def focusNextPrevChild(self, forward: bool) -> bool:
        return focus.move_focus(self.widgets, forward)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.widgets.arrange()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.shortcuts.retranslate()
            self.playback.retranslate()
        super().changeEvent(event)
