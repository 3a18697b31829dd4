"""A view of the map that zooms, pans and fits."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGestureEvent, QGraphicsScene, QGraphicsView, QPinchGesture, QWidget

from desktop.game.common.panel import set_by_keyboard
from desktop.ui import theme
from desktop.ui.overrides import qt_override

ZOOM_STEP = 1.25
_LEGIBLE = 0.62
_LARGEST = 4.0
_PINCH_PAUSE_MS = 150
_NOTCH = 120
"""A wheel turns by whole notches of this angle, and fingers by less."""


class Camera(QGraphicsView):
    """Shows all of `whole`, at any size of the window, until the player zooms or pans."""

    clicked = Signal(QPoint)
    right_clicked = Signal(QPoint)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setFrameShape(self.Shape.NoFrame)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(self.CacheModeFlag.CacheBackground)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)  # A dropped file is for the window.
        self.viewport().grabGesture(Qt.GestureType.PinchGesture)
        self.whole = QRectF(0, 0, 1, 1)
        self._fitted = True
        self._centre = QPointF()
        self._grabbed: QPointF | None = None
        self._dragged = False
        self._snapshot: tuple[QPixmap, QTransform] | None = None
        """The picture at the start of a pinch, and the way from its pixels to the map."""
        self._pause = QTimer(self, singleShot=True, interval=_PINCH_PAUSE_MS)
        self._pause.timeout.connect(self._sharpen)

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    def frame(self, whole: QRectF) -> None:
        self.widen(whole)
        self.fit()

    def widen(self, whole: QRectF) -> None:
        """Changes what there is to see, and leaves the view where it is."""
        self.whole = whole
        reach = 4 * max(whole.width(), whole.height())
        self.setSceneRect(whole.adjusted(-reach, -reach, reach, reach))
        self.centerOn(self._centre)

    def fit(self) -> None:
        self._look(self.whole.center(), self._zoom_for(self.whole))
        self._fitted = True

    def zoom_by(self, factor: float, anchor: QPointF | None = None) -> None:
        """Zooms so that the point under `anchor`, in the viewport's pixels, stays where it is."""
        least = self._zoom_for(self.whole)
        zoom = min(max(_LARGEST, 2 * least), self.zoom * factor)
        if zoom <= least * 1.001:
            self.fit()
            return
        offset = QPointF() if anchor is None else anchor - QRectF(self.viewport().rect()).center()
        self._look(self._centre + offset / self.zoom - offset / zoom, zoom)

    def _pinch(self, factor: float, anchor: QPointF) -> None:
        """Zooms by stretching a picture until the fingers pause, since drawing the land anew could not keep up."""
        self._snapshot = self._snapshot or (self.viewport().grab(), self.viewportTransform().inverted()[0])
        self._pause.start()
        self.zoom_by(factor, anchor)

    def _sharpen(self) -> None:
        self._snapshot = None
        self.viewport().update()

    def pan(self, by: QPointF) -> None:
        """Moves the map by so many of the viewport's pixels."""
        self._look(self._centre - by / self.zoom, self.zoom)

    def drag(self, by: QPointF, to: QPointF) -> None:
        """Follows a pointer whose button is down."""
        self.pan(by)

    def let_go(self, point: QPoint | None) -> None:
        """Is told where a drag has ended, or None if a second finger has cut it short."""

    def bring(self, points: Iterable[QPointF]) -> None:
        """Moves as little as will show these places. On a map too large to read, it moves close to them."""
        area = QRectF()
        for point in points:
            area |= QRectF(point.x() - 62, point.y() - 56, 124, 110)
        visible = self.mapToScene(self.viewport().rect()).boundingRect()
        if area.isNull() or (self.zoom >= _LEGIBLE and (self._fitted or visible.contains(area))):
            return
        zoom = min(self._zoom_for(area), self.zoom if self.zoom >= _LEGIBLE else 1.3 * _LEGIBLE)
        if zoom <= self._zoom_for(self.whole) or self._zoom_for(self.whole) * 1.6 > zoom > self.zoom:
            self.fit()
        else:
            self._look(area.center(), zoom)

    def _zoom_for(self, area: QRectF) -> float:
        return max(0.01, min(self.width() / area.width(), self.height() / area.height()))

    def _look(self, centre: QPointF, zoom: float) -> None:
        whole = self.whole
        self._fitted = False
        self._centre = QPointF(
            max(whole.left(), min(whole.right(), centre.x())), max(whole.top(), min(whole.bottom(), centre.y()))
        )
        if zoom != self.zoom:
            self.setTransform(QTransform.fromScale(zoom, zoom))
        self.centerOn(self._centre)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.fit()
        else:
            self._look(self._centre, self.zoom)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._snapshot is None:
            super().paintEvent(event)
            return
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.SEA)
            painter.setTransform(self._snapshot[1] * self.viewportTransform())
            painter.drawPixmap(0, 0, self._snapshot[0])

    @qt_override
    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms, and two fingers pan. With Ctrl, which is how Windows reports a pinch, both zoom."""
        turn = event.angleDelta()
        factor, notched = ZOOM_STEP ** (turn.y() / _NOTCH), turn.x() == 0 and turn.y() % _NOTCH == 0
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._pinch(factor, event.position())
        elif notched and event.phase() == Qt.ScrollPhase.NoScrollPhase:
            self.zoom_by(factor, event.position())
        elif by := event.pixelDelta() or turn / 2:
            self.pan(QPointF(by))

    @qt_override
    def viewportEvent(self, event: QEvent) -> bool:
        """Follows a pinch: a touchpad's, which the system reports, or that of two fingers on the screen."""
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._pinch(1 + event.value(), event.position())
            return True
        pinch = event.gesture(Qt.GestureType.PinchGesture) if isinstance(event, QGestureEvent) else None
        if not isinstance(pinch, QPinchGesture):
            return super().viewportEvent(event)
        self._grabbed = None
        self.let_go(None)
        if pinch.state() == Qt.GestureState.GestureUpdated:
            self.pan(pinch.centerPoint() - pinch.lastCenterPoint())
            self._pinch(pinch.scaleFactor(), self.viewport().mapFromGlobal(pinch.centerPoint()))
        return True

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        set_by_keyboard(self, False)
        if event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit(event.position().toPoint())
        else:
            self._grabbed, self._dragged = event.position(), False

    @qt_override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a pair does nothing: the first may have brought up another question."""

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed is None:
            super().mouseMoveEvent(event)
            return
        moved = event.position() - self._grabbed
        if self._dragged or moved.manhattanLength() > QApplication.startDragDistance():
            self._grabbed, self._dragged = event.position(), True
            self.drag(moved, event.position())

    @qt_override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grabbed, self._grabbed = self._grabbed, None
        if grabbed is not None and not self._dragged and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(event.position().toPoint())
        elif grabbed is not None:
            self.let_go(event.position().toPoint())
