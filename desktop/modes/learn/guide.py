"""What the tutorial and the lessons share: a strip on the game screen, which follows what is played there."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal

from desktop.game.animator import Speed
from desktop.game.common.showing import Spot
from desktop.game.screen import GameScreen
from desktop.modes.learn.lesson_bar import LessonBar
from desktop.ui.overrides import qt_override


class Guide(QObject):
    left = Signal()

    def __init__(self, screen: GameScreen, back_icon: str) -> None:
        super().__init__(screen)
        self._screen = screen
        self.bar = LessonBar(back_icon)
        self.bar.installEventFilter(self)
        self._review = QTimer(self, singleShot=True, interval=0)
        self._review.timeout.connect(self._catch_up)
        self._signals = (screen.playback.idle, screen.playback.selection_changed, screen.controller.changed)
        for signal in self._signals:
            signal.connect(self._review_soon)
        screen.widgets.set_lesson_bar(self.bar)

    def end(self) -> None:
        self._review.stop()
        for signal in self._signals:
            signal.disconnect(self._review_soon)
        self.bar.removeEventFilter(self)
        self._screen.widgets.point_at()
        self._screen.widgets.set_lesson_bar(None)
        self.bar.deleteLater()
        self.deleteLater()

    def spots(self) -> tuple[Spot, ...]:
        """Returns the places that are ringed."""
        return ()

    def _word(self) -> None:
        """Fills the strip."""
        raise NotImplementedError

    def _follow(self) -> None:
        """Reacts to the game, once the screen has caught up with it."""
        raise NotImplementedError

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LanguageChange:
            self._word()
        return False

    def _review_soon(self) -> None:
        self._review.start()

    def _catch_up(self) -> None:
        if self._screen.is_idle:
            self._follow()
        spots = self.spots() if self._screen.is_idle else ()
        self._screen.widgets.point_at(*spots, pulsing=self._screen.playback.speed is not Speed.OFF)
