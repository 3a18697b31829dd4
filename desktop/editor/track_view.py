"""One track as the game draws it, with a space that is selected."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop.editor.edits import Json
from desktop.game.common.drawing import CENTRE, Drawing
from desktop.game.common.panel import ARROWS, draw_focus
from desktop.game.common.pieces import inset, space, square
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from desktop.wording.names import lane_name, space_name
from engine.formats.edition import space_of
from engine.pieces import LANES, Lane

HEIGHT = 112
_SIDE = 38
_PITCH = _SIDE + 2
_CROSSING = 26
_MIDDLE = 48
_MARGIN = 10


class Place(NamedTuple):
    section: int
    lane: Lane
    position: int
    """The index within the section."""


class TrackView(QWidget):
    selected = Signal()
    typed = Signal(str)
    """A digit was pressed."""

    def __init__(self) -> None:
        super().__init__()
        self.place: Place | None = None
        self._sections: list[Json] = []
        self._cells: dict[Place, QRectF] = {}
        self._drawing = Drawing()
        self.setFixedHeight(HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_sections(self, sections: list[Json]) -> None:
        """Draws a track. The selection stays as near to where it was as it can."""
        self._sections, self._cells, self._drawing = sections, {}, Drawing()
        left = _MARGIN
        for number, section in enumerate(sections):
            self._crossing(left, first=not number)
            left += _CROSSING
            width = _PITCH * max(1, *(len(section[lane.word]) for lane in LANES))
            under = QRectF(left, _MIDDLE + _PITCH + 2, width, 18)
            self._drawing.text(under, str(number + 1), 14, theme.INK_SOFT, CENTRE)
            for lane in LANES:
                for position, word in enumerate(section[lane.word]):
                    cell = QRectF(left + position * _PITCH, _MIDDLE + 1 if lane else _MIDDLE - 1 - _SIDE, _SIDE, _SIDE)
                    self._cells[Place(number, lane, position)] = cell
                    space(self._drawing, cell, space_of(word))
            left += width
        self._drawing.width = left + _MARGIN
        self.setMinimumWidth(round(self._drawing.width * self._zoom))
        wanted = self.place or Place(0, Lane.UPPER, 0)
        gaps = {place: [abs(a - b) for a, b in zip(place, wanted, strict=True)] for place in self._cells}
        self.select(min(gaps, key=gaps.__getitem__, default=None))

    def select(self, place: Place | None) -> None:
        self.place = place
        self.setAccessibleName(self.tr("Spaces of the track"))
        if place is not None:
            what = space_name(space_of(self._sections[place.section][place.lane.word][place.position]))
            text = self.tr("Section {section}, space {number}").format(section=place[0] + 1, number=place[2] + 1)
            self.setAccessibleName(f"{text}. {lane_name(place.lane)}: {what}")
        self.update()
        self.selected.emit()

    def step(self, by: int) -> None:
        """Moves the selection along its lane, as far as the lane's end."""
        if self.place is not None:
            lane = [place for place in self._cells if place.lane is self.place.lane]
            self.select(lane[max(0, min(len(lane) - 1, lane.index(self.place) + by))])

    def locate(self, place: Place) -> QPoint:
        return (self._cells[place].center() * self._zoom).toPoint()

    @property
    def _zoom(self) -> float:
        return self.height() / HEIGHT

    def _crossing(self, left: float, *, first: bool) -> None:
        centre, right = (left + _CROSSING / 2 - 1, _MIDDLE), left + _CROSSING
        for side in (-_PITCH / 2, _PITCH / 2):
            before = [] if first else [(left - 2, _MIDDLE - side)]
            self._drawing.line([*before, centre, (right, _MIDDLE + side)], theme.INK_FAINT, 2)
        self._drawing.box(square(*centre, 8), theme.PLATE, theme.INK_SOFT, 4)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMinimumWidth(round(self._drawing.width * self._zoom))

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() / self._zoom
        self.select(next((place for place, cell in self._cells.items() if inset(cell, -1).contains(point)), self.place))

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        across, down = ARROWS.get(Qt.Key(event.key()), (0, 0))
        if across:
            self.step(across)
        elif down and self.place is not None:
            other = self.place._replace(lane=LANES[down > 0])
            self.select(other if other in self._cells else self.place)
        elif event.text().isdecimal():
            self.typed.emit(event.text())
        else:
            event.ignore()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PLATE)
            painter.scale(self._zoom, self._zoom)
            self._drawing.paint(painter)
            if self.place is not None:
                draw_focus(painter, inset(self._cells[self.place], -1))
