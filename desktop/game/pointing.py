"""Follows the pointer, or the keyboard's focus, with lights on the map and a magnifier over narrow tracks."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from desktop.game.board.view import BoardView
from desktop.game.common.drawing import Drawing
from desktop.game.common.panel import Hotspot, Panel, by_keyboard
from desktop.game.panels.tracks import TrackPanel
from desktop.game.sprites import Floating
from desktop.ui import theme

_WIDE_ENOUGH = 27
"""A space of this many pixels needs no magnifier."""
_MAGNIFIED = 34
_STRONGEST = 1.9
_SPACES_SEEN = 7
_STILL = 6
_OVERHANG = -12


class Magnifier(Floating):
    """An enlarged piece of a track, in which the place under the pointer stays there."""

    zoom = 1.0
    _drawing: Drawing | None = None

    def follow(self, track: TrackPanel, point: QPointF, space: QRectF) -> None:
        """Shows the track round a point, with a frame round a space. Both are in the track's units."""
        screen, zoom = self.parentWidget(), min(_MAGNIFIED / track.space_width, _STRONGEST * track.scale)
        assert screen is not None
        if track.drawing is not self._drawing or zoom != self.zoom:
            self._drawing, self.zoom, ratio = track.drawing, zoom, self.devicePixelRatioF()
            pixels = QSize(round(track.drawing.width * zoom * ratio), round(track.drawing.height * zoom * ratio))
            self._picture = track.drawing.picture(pixels, zoom, ratio, theme.PAPER)
        width, height = round(track.space_width * zoom * _SPACES_SEEN), round((track.drawing.height - 6) * zoom)
        centre = track.mapTo(screen, QPointF(point.x() * track.scale, track.height() / 2)).toPoint()
        edge = track.mapTo(screen, QPointF(_OVERHANG * track.scale, 0)).toPoint().x()
        left = min(max(centre.x() - width // 2, edge), screen.width() - width)
        self._left = point.x() * zoom - (centre.x() - left)
        self._space = QRectF(space.topLeft() * zoom - QPointF(self._left, 3 * zoom), space.size() * zoom)
        self.setGeometry(QRect(left, centre.y() - height // 2, width, height))
        self.show()
        self.raise_()
        self.update()

    def draw(self, painter: QPainter) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 10, 10)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipPath(frame)
        painter.fillRect(self.rect(), theme.PAPER)
        painter.drawPixmap(-round(self._left), -round(3 * self.zoom), self._picture)
        painter.setPen(QPen(theme.INK, 2.5))
        painter.drawRoundedRect(self._space.adjusted(-2, -2, 2, 2), 7, 7)
        painter.setClipping(False)
        painter.strokePath(frame, QPen(theme.INK, 4))
        painter.strokePath(frame, QPen(theme.BRASS, 2))


class Pointing(QObject):
    def __init__(self, screen: QWidget, board: BoardView, panels: Sequence[Panel]) -> None:
        super().__init__(screen)
        self._board, self._panels = board, panels
        self.magnifier = Magnifier(screen)
        self._chosen_at: QPointF | None = None
        for panel in panels:
            panel.pointed.connect(self.follow)
            panel.intended.connect(self._rest)

    def _rest(self) -> None:
        """After a click the magnifier stays away until the pointer moves, so that the result can be seen."""
        self._chosen_at = self._place()[1]
        self.follow()

    def follow(self) -> None:
        """Lights and magnifies what is pointed at. Call it also when the panels have changed under the pointer."""
        panel, point = self._place()
        parts = [] if panel is None else [part for part in panel.drawing.parts if part.rect.contains(point)]
        self._board.light(next((part.lights for part in reversed(parts) if part.lights is not None), None))
        if self._chosen_at is not None and (point - self._chosen_at).manhattanLength() > _STILL:
            self._chosen_at = None
        narrow = isinstance(panel, TrackPanel) and panel.space_width * panel.scale < _WIDE_ENOUGH
        if isinstance(panel, TrackPanel) and narrow and not panel.busy and self._chosen_at is None:
            spaces = [part.rect for part in panel.drawing.parts if part.spot.part == "space"]
            nearest = min(spaces, key=lambda rect: (rect.center() - point).manhattanLength())
            if abs(nearest.center().x() - point.x()) < nearest.width():
                self.magnifier.follow(panel, point, nearest)
                return
        self.magnifier.hide()

    def _place(self) -> tuple[Panel | None, QPointF]:
        for panel in self._panels:
            focused = panel.focusWidget()
            part = focused.part if isinstance(focused, Hotspot) and focused.hasFocus() and by_keyboard(panel) else None
            if part is not None and (part.lights is not None or part.spot.part == "aim"):
                return panel, part.rect.center()
        for panel in self._panels:
            if panel.pointer is not None and panel.isVisible():
                return panel, panel.pointer
        return None, QPointF()
