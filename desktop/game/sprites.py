"""Small drawings that float over the whole screen."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop.game.common.drawing import Drawing
from desktop.game.common.pieces import inset
from desktop.ui import theme
from desktop.ui.overrides import qt_override


class Floating(QWidget):
    """A widget that clicks pass through. It is hidden at first."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)


class Sprite(Floating):
    """A drawing, stretched over the widget."""

    drawing = Drawing(1, 1)
    opacity = 1.0

    def draw(self, painter: QPainter) -> None:
        scale = min(self.width() / self.drawing.width, self.height() / self.drawing.height)
        painter.setOpacity(self.opacity)
        painter.scale(scale, scale)
        self.drawing.paint(painter)


class Pointer(Floating):
    """A ring that draws the eye to a place, wherever that place moves."""

    _REACH = 12

    def __init__(self, parent: QWidget, find: Callable[[], QRect], colour: QColor, pulsing: bool) -> None:
        super().__init__(parent)
        self._find, self._colour = find, colour
        self._pulse = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=1300)
        self._pulse.setLoopCount(-1)
        self._pulse.valueChanged.connect(self.follow)
        if pulsing:
            self._pulse.start()

    def follow(self) -> None:
        area = self._find()
        self.setVisible(not area.isNull())
        self.setGeometry(area.adjusted(-self._REACH, -self._REACH, self._REACH, self._REACH))
        self.update()

    def draw(self, painter: QPainter) -> None:
        ring = inset(QRectF(self.rect()), self._REACH - 2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._pulse.state() is QAbstractAnimation.State.Running:
            share = float(self._pulse.currentValue())
            painter.setPen(QPen(theme.faded(self._colour, 0.7 * (1 - share)), 3))
            painter.drawRoundedRect(inset(ring, -8 * share), 10, 10)
        for colour, width in ((theme.PLATE, 5), (self._colour, 3)):
            painter.setPen(QPen(colour, width))
            painter.drawRoundedRect(ring, 7, 7)


class Countdown(Floating):
    """A line that runs out while the next player waits."""

    def show_share(self, left: float) -> None:
        self._left = left
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.show()
        self.update()

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), theme.INK_SOFT)
        painter.fillRect(QRectF(0, 1, self.width() * self._left, self.height() - 2), theme.BRASS)


class TrialFrame(Floating):
    """Tints and frames the map, so that the trial board is never taken for the game."""

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), theme.faded(theme.ACCENT, 0.09))
        for pen in (QPen(theme.ACCENT, 7, j=Qt.PenJoinStyle.MiterJoin), QPen(theme.PLATE, 2, Qt.PenStyle.DashLine)):
            painter.setPen(pen)
            painter.drawRect(inset(QRectF(self.rect()), 3))
