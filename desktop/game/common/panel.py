"""A widget that shows a `Drawing`, at any scale, with a real button over each of its parts."""

from collections.abc import Callable

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QAbstractButton, QToolTip, QWidget

from desktop.game.common.drawing import Drawing, Part
from desktop.game.common.intents import Intent, Scroll
from desktop.game.common.showing import Showing, Spot
from desktop.game.common.tooltips import show_tooltip
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from desktop.wording.tips import tooltip

CONFIRM_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_RING = 3


def by_keyboard(widget: QWidget) -> bool:
    """Returns whether a key was used since the last click. Focus is drawn only then."""
    return bool(widget.window().property("by_keyboard"))


def set_by_keyboard(widget: QWidget, keyboard: bool) -> bool:
    """Notes whether the keyboard or the mouse is in use. Returns whether that is a change."""
    if by_keyboard(widget) == keyboard:
        return False
    widget.window().setProperty("by_keyboard", keyboard)
    (widget.window().focusWidget() or widget).update()
    return True


class Hotspot(QAbstractButton):
    """Gives a part its focus, its tooltip and its accessible name. The panel under it draws the part itself."""

    def __init__(self, panel: "Panel", part: Part) -> None:
        super().__init__(panel)
        self._panel = panel
        self.part = part
        self._pressed: Part | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._activate)

    def take(self, part: Part, area: QRect) -> None:
        self.part = part
        self.setGeometry(area)
        self.setAccessibleName(part.lines[0])
        # Without a description, a screen reader would be given the tooltip's HTML.
        self.setAccessibleDescription("\n".join(part.lines[1:]).strip() or part.lines[0])
        self.setToolTip(tooltip(part.lines))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if part.stop else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if self._inviting else Qt.CursorShape.ArrowCursor)

    @property
    def _inviting(self) -> bool:
        return self.part.stop and self.part.intent is not None

    def _activate(self) -> None:
        if self.part.intent is not None:
            self._panel.activate(self.part.intent)

    @qt_override
    def event(self, event: QEvent) -> bool:
        return (isinstance(event, QtGui.QHelpEvent) and self._panel.explain(event)) or super().event(event)

    @qt_override
    def focusInEvent(self, event: QtGui.QFocusEvent) -> None:
        super().focusInEvent(event)
        self._panel.pointed.emit()

    @qt_override
    def focusOutEvent(self, event: QtGui.QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._panel.pointed.emit()

    @qt_override
    def mousePressEvent(self, event: QtGui.QMouseEvent) -> None:
        set_by_keyboard(self, False)
        self._pressed = self.part
        if self._panel.busy and not self._inviting:
            self._panel.pressed.emit()
        else:
            super().mousePressEvent(event)

    @qt_override
    def mouseDoubleClickEvent(self, event: QtGui.QMouseEvent) -> None:
        # The first click may have brought up another question or another button, in the same place.
        before, now = self._pressed, self.part
        if before is not None and not now.lit and (before.intent, before.lines[0]) == (now.intent, now.lines[0]):
            self.mousePressEvent(event)

    @qt_override
    def keyPressEvent(self, event: QtGui.QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in CONFIRM_KEYS and not self._panel.busy:
            unseen = set_by_keyboard(self, True) and self.part.spot.part != "confirm"
            if not unseen and not event.isAutoRepeat():
                self._activate()
        elif key in ARROWS:
            if not set_by_keyboard(self, True):
                self._panel.move_focus(self, sum(ARROWS[key]))
        else:
            event.ignore()

    @qt_override
    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        scale = self._panel.scale
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            ring = 1.5 if self.part.exact else _RING
            inner = QRectF(0, 0, self.width() / scale, self.height() / scale).adjusted(ring, ring, -ring, -ring)
            if self._inviting and self.underMouse():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(0, 0, 0, 40) if self.isDown() else QColor(255, 255, 255, 34))
                painter.drawRoundedRect(inner, 5, 5)
            if self.hasFocus() and by_keyboard(self):
                draw_focus(painter, inner.adjusted(-0.5, -0.5, 0.5, 0.5))


def draw_focus(painter: QPainter, rect: QRectF) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((QColor("white"), 5), (theme.FOCUS, 3)):
        painter.setPen(QPen(colour, width))
        painter.drawRoundedRect(rect, 6, 6)


class Panel(QWidget):
    """Subclasses fill a drawing in `compose`, in units that are pixels in a window of 1280 by 720."""

    intended = Signal(object)
    """Gives the `Intent` of a button that was pressed."""
    pressed = Signal()
    """There was a click on nothing that can be chosen."""
    pointed = Signal()
    """The pointer or the keyboard's focus has moved on it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.scale = 1.0
        self.drawing = Drawing()
        self.showing: Showing | None = None
        self.busy = False
        """While an animation runs, a click or a key skips it."""
        self.hotspots: dict[Spot, Hotspot] = {}
        self.pointer: QPointF | None = None
        """Where the pointer rests on it, in its units."""
        self.keep_clear: Callable[[], QRect] = QRect
        """Gives the part of the desktop that no tooltip may cover."""
        self.page = 0
        """How far a long content has been paged through. `compose` keeps it within bounds."""
        self._picture: QPixmap | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        raise NotImplementedError

    def present(self, showing: Showing) -> None:
        self.showing = showing
        self.recompose()

    def place(self, area: QRect, scale: float) -> None:
        rescaled, self.scale = scale != self.scale, scale  # First, since a new size is composed at once.
        self.setGeometry(area)
        if rescaled or not self._composed_to_size:
            self._picture = None
            self.recompose()

    @property
    def _composed_to_size(self) -> bool:
        return (self.width() / self.scale, self.height() / self.scale) == (self.drawing.width, self.drawing.height)

    def recompose(self) -> None:
        if self.showing is None:
            return
        drawing = Drawing(self.width() / self.scale, self.height() / self.scale)
        self.compose(drawing, self.showing)
        changed = self._picture is None or drawing.strokes != self.drawing.strokes
        if changed:
            if self._picture is not None and drawing.bands and drawing.bands.keys() == self.drawing.bands.keys():
                drawing.retouch(self._picture, self.scale, self.drawing)
            else:
                self._picture = None
            self.update()
        moved = changed or drawing.parts != self.drawing.parts
        self.drawing = drawing
        if moved:
            self._lay_hotspots()

    def activate(self, intent: Intent) -> None:
        if isinstance(intent, Scroll):
            self.page += intent.by
            self.recompose()
        else:
            self.intended.emit(intent)

    def locate(self, spot: Spot) -> QRect | None:
        """Returns where a part is, in this panel's pixels."""
        return next((self._pixels(part.rect) for part in self.drawing.parts if part.spot == spot), None)

    def stops(self) -> list[Hotspot]:
        return [hotspot for hotspot in self.hotspots.values() if hotspot.part.stop]

    def move_focus(self, start: Hotspot, by: int) -> None:
        """Arrow keys go round the answers, or round the panel's other buttons."""
        group = [hotspot for hotspot in self.stops() if hotspot.part.lit == start.part.lit]
        if start in group:
            group[(group.index(start) + by) % len(group)].setFocus(Qt.FocusReason.TabFocusReason)

    def _pixels(self, rect: QRectF) -> QRect:
        return QTransform.fromScale(self.scale, self.scale).mapRect(rect).toRect()

    def _lay_hotspots(self) -> None:
        old, self.hotspots = self.hotspots, {}
        for part in self.drawing.parts:
            if part.lines and (part.stop or part.intent is not None):
                hotspot = old.pop(part.spot) if part.spot in old else Hotspot(self, part)
                self.hotspots[part.spot] = hotspot
                area = self._pixels(part.rect if part.exact else part.rect.adjusted(-_RING, -_RING, _RING, _RING))
                if hotspot.isHidden() or (hotspot.part, hotspot.geometry()) != (part, area):
                    if hotspot.hasFocus() and (hotspot.part.lit, hotspot.part.stop) != (part.lit, part.stop):
                        self.setFocus()
                    hotspot.take(part, area)
                    hotspot.show()
                hotspot.raise_()
        for hotspot in old.values():
            if hotspot.hasFocus():
                self.setFocus()  # Else Qt hands the focus to some other button, which the next key would press.
            hotspot.hide()
            hotspot.deleteLater()

    def explain(self, event: QEvent) -> bool:
        """Answers a request for a tooltip with that of the innermost part. Returns whether the event was one."""
        if not isinstance(event, QtGui.QHelpEvent) or event.type() != QEvent.Type.ToolTip:
            return False
        point = QPointF(self.mapFromGlobal(event.globalPos())) / self.scale
        part = next((one for one in reversed(self.drawing.parts) if one.lines and one.rect.contains(point)), None)
        if part is None:
            QToolTip.hideText()
        else:
            show_tooltip(event.globalPos(), part.lines, self, self.keep_clear(), self._pixels(part.rect))
        return True

    @qt_override
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QtGui.QHoverEvent):
            self.pointer = None if event.type() == QEvent.Type.HoverLeave else event.position() / self.scale
            self.pointed.emit()
        elif event.type() == QEvent.Type.Hide:
            self.pointer = None
        return self.explain(event) or super().event(event)

    @qt_override
    def resizeEvent(self, event: QtGui.QResizeEvent) -> None:
        self._picture = None
        if not self._composed_to_size:
            self.recompose()

    @qt_override
    def mousePressEvent(self, event: QtGui.QMouseEvent) -> None:
        set_by_keyboard(self, False)
        self.pressed.emit()

    @qt_override
    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = self.drawing.picture(self.size() * ratio, self.scale, ratio, QColor(0, 0, 0, 0))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
