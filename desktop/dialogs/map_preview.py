"""A small picture of a map, with its cities and links."""

from PySide6.QtCore import QLineF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from desktop.ui import language, theme
from desktop.ui.atlas import atlas_for
from desktop.ui.overrides import qt_override
from engine import Edition

_PATIENCE_MS = 120
"""It is drawn only once the choice rests, since laying out a large map takes a while."""
_MOST_LINKS = 2000


class MapPreview(QWidget):
    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self.setFixedSize(width, height)
        self._edition: Edition | None = None
        self.picture = QPixmap()
        self._timer = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._timer.timeout.connect(self._draw)

    def show_edition(self, edition: Edition) -> None:
        self._edition, self.picture = edition, QPixmap()
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.picture.size() != self.size() * self.devicePixelRatioF():
            self._timer.start()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.SEA)
            painter.drawPixmap(self.rect(), self.picture)
            painter.setPen(theme.INK_SOFT)
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def _draw(self) -> None:
        if self._edition is None:
            return
        atlas, whole = atlas_for(self._edition), QRectF(self.rect())
        scale = min(whole.width() / atlas.rect.width(), whole.height() / atlas.rect.height())
        view = QTransform.fromTranslate(whole.center().x(), whole.center().y()).scale(scale, scale)
        view.translate(-atlas.rect.center().x(), -atlas.rect.center().y())
        places = [view.map(place) for place in atlas.positions]
        dot = min(whole.height() / 45, whole.height() / len(places) ** 0.5 / 5)
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(theme.SEA)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(view)
            atlas.paint(painter, view.inverted()[0].mapRect(whole), language.current())
            painter.resetTransform()
            painter.setPen(QPen(theme.INK_SOFT, dot / 2.5, c=Qt.PenCapStyle.RoundCap))
            links = list(self._edition.board.links)[:_MOST_LINKS]
            painter.drawLines([QLineF(places[one], places[other]) for one, other in links])
            painter.setPen(QPen(theme.INK, dot / 3))
            painter.setBrush(theme.BRASS)
            for place in places:
                painter.drawEllipse(place, dot, dot)
        self.picture = picture
        self.update()
