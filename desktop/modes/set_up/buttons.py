"""A button that is the picture of a piece."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from desktop.game.common.drawing import Drawing
from desktop.game.common.panel import ARROWS, CONFIRM_KEYS, by_keyboard, draw_focus, set_by_keyboard
from desktop.game.common.pieces import inset
from desktop.ui import theme
from desktop.ui.arrow_keys import nearest_towards
from desktop.ui.overrides import qt_override
from desktop.wording.tips import tooltip

Composer = Callable[[Drawing, QRectF], object]
_MARGIN = 3


class PieceButton(QAbstractButton):
    """It is as wide as its layout makes it. Arrow keys lead to the others that have the same parent."""

    def __init__(self, height: int, pressed: Callable[[], object]) -> None:
        super().__init__()
        self._units = height
        self._compose: Composer = lambda *_: None
        self.setFixedHeight(height)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: pressed())

    def dress(self, compose: Composer, lines: Sequence[str]) -> None:
        """Gives it its picture, and its name with any further lines."""
        self._compose = compose
        self.setAccessibleName(lines[0])
        self.setAccessibleDescription("\n".join(lines[1:]) or lines[0])
        self.setToolTip(tooltip(lines))
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        scale, drawing = self.height() / self._units, Drawing()
        rect = inset(QRectF(0, 0, self.width() / scale, self._units), _MARGIN)
        self._compose(drawing, rect)
        if self.underMouse() and self.isEnabled():
            drawing.box(rect, QColor(0, 0, 0, 40) if self.isDown() else QColor(255, 255, 255, 50), theme.INK)
        with QPainter(self) as painter:
            painter.scale(scale, scale)
            drawing.paint(painter)
            if self.hasFocus() and by_keyboard(self):
                draw_focus(painter, rect)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        set_by_keyboard(self, False)
        super().mousePressEvent(event)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, parent = Qt.Key(event.key()), self.parentWidget()
        if key not in (*ARROWS, *CONFIRM_KEYS) or parent is None:
            event.ignore()
        elif set_by_keyboard(self, True):  # The first key only shows where the focus is.
            self.update()
        elif key in ARROWS:
            others = [one for one in parent.findChildren(PieceButton) if one.isEnabled()]
            places = {number: QPointF(one.geometry().center()) for number, one in enumerate(others)}
            if (found := nearest_towards(QPointF(self.geometry().center()), ARROWS[key], places)) is not None:
                others[found].setFocus()
        elif not event.isAutoRepeat():
            self.click()
