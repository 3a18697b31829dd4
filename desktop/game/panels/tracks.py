"""A development track, with its crossings and markers."""

import math
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import fmean

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from desktop.game.common.drawing import CENTRE, GLOW, LIT, Drawing
from desktop.game.common.intents import Scroll
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import button, hint_badge, inset, marker, space, square
from desktop.game.common.showing import Showing, Spot
from desktop.ui import theme
from desktop.wording.names import kind_name, lane_name, space_name
from desktop.wording.tips import space_lines, track_lines
from engine.actions import ChooseLane, Step
from engine.pieces import LANES, Kind, Lane, Track
from engine.position import Phase

_WINDOW = 20
"""The most spaces that show at once."""
_CROSSING = 0.62
"""A crossing's width, in spaces."""
_MARKER_WIDTH = 33
_LETTER_WIDTH = 13.5
_MARKER_HEIGHT = 16


@dataclass(frozen=True)
class _Stretch:
    """Where the visible spaces of a track lie."""

    shown: range
    lefts: dict[int, float]
    pitch: float
    middle: float
    height: float
    start: float

    def cell(self, lane: int, index: int) -> QRectF:
        top = self.middle + 0.7 if lane else self.middle - self.height - 0.7
        return QRectF(self.lefts[index] + 0.5, top, self.pitch - 1, self.height)

    def y(self, lane: int) -> float:
        return self.middle + (self.height / 2 + 0.7) * (1 if lane else -1)


def _measure(track: Track, first: int, count: int, area: QRectF) -> _Stretch:
    shown = range(first, min(track.length, first + count))
    crossings = sum(track.opens[index] for index in shown)
    pitch = min(30, area.width() / (len(shown) + _CROSSING * crossings))
    lefts, x = {}, area.left()
    for index in shown:
        x += pitch * _CROSSING * track.opens[index]
        lefts[index] = x
        x += pitch
    return _Stretch(shown, lefts, pitch, area.center().y(), (area.height() - 2 * _MARKER_HEIGHT - 9) / 2, area.left())


def _spread(wanted: list[float], low: float, high: float) -> list[tuple[float, float]]:
    """The left edge and width of each marker, for centres in rising order.

    A marker with room to itself shows its vehicle. Crowded ones are letters, which are narrower than a space.
    """
    gaps = [math.inf, *(right - left for left, right in pairwise(wanted)), math.inf]
    widths = [_MARKER_WIDTH if min(pair) > 1.5 * _MARKER_WIDTH else _LETTER_WIDTH for pair in pairwise(gaps)]
    groups: list[range] = []

    def edges(group: range) -> list[float]:
        """A group lies side by side, as close to its spaces as it can."""
        offsets = list(accumulate((widths[place] for place in group), initial=0.0))
        shift = fmean(wanted[place] - widths[place] / 2 - offsets[place - group.start] for place in group)
        return [max(low, min(high - offsets[-1], shift)) + offset for offset in offsets]

    for place in range(len(wanted)):
        groups.append(range(place, place + 1))
        while len(groups) > 1 and edges(groups[-2])[-1] > edges(groups[-1])[0]:
            groups[-2:] = [range(groups[-2].start, place + 1)]
    return list(zip((left for group in groups for left in edges(group)[:-1]), widths, strict=False))


class TrackPanel(Panel):
    def __init__(self, parent: QWidget, kind: Kind) -> None:
        super().__init__(parent)
        self._kind = kind
        self._paged = 0
        self._drawn: object = None

    def present(self, showing: Showing) -> None:
        """A track is the dearest panel to draw, and most moves leave it alone."""
        view, kind = showing.view, self._kind
        drawn = (
            showing.names,
            showing.followed,
            [(markers[kind], lanes[kind]) for markers, lanes in zip(view.markers, view.lanes, strict=True)],
            view.order,
            showing.lifted if showing.lifted and showing.lifted[1] == kind else None,
            self._coming(showing),
            [action for action in showing.options if isinstance(action, (Step, ChooseLane))],
            view.moving if view.phase is Phase.LANE else None,
            showing.hint,
        )
        self.showing = showing
        if drawn != self._drawn:
            self._drawn, self._paged = drawn, 0
            self.recompose()

    def scroll_by(self, scroll: Scroll) -> None:
        self._paged += scroll.by

    def _coming(self, showing: Showing) -> int:
        """The spaces that the followed marker is about to enter."""
        view, kind = showing.view, self._kind
        if showing.followed != view.mover or not showing.options:
            return 0
        if showing.preview:
            return showing.preview.steps[kind]
        return 1 if Step(kind) in showing.options else view.steps_due[kind]

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        kind, rect = self._kind, QRectF(6, 2, drawing.width - 12, drawing.height - 4)
        view, step = showing.view, Step(kind)
        lit = step in showing.options
        if lit:
            drawing.glow(rect, reach=2.5)
        drawing.plate(rect, LIT if lit else theme.PLATE)
        tab = QRectF(rect.left(), rect.top(), 17, rect.height())
        drawing.box(tab, theme.CARD_COLOURS[kind.word], theme.LINE)
        drawing.text(tab, kind_name(kind), 13, theme.INK, CENTRE, bold=True, upright=False)
        lines = track_lines(view, kind, showing.names)
        stepping = any(isinstance(action, Step) for action in showing.options)
        drawing.part(Spot("track", kind), rect, lines, step if stepping else None, stop=True)

        stretch = self._window(drawing, showing, kind, rect.adjusted(23, 0, -4, 0))
        self._crossings(drawing, showing, kind, stretch)
        self._spaces(drawing, showing, kind, stretch)
        if view.phase is Phase.LANE and view.moving == kind and showing.options:
            self._lanes(drawing, showing, kind, stretch)
        self._markers(drawing, showing, kind, stretch, rect)
        if lit:
            drawing.box(rect, None, theme.INK, 5, 1.5)
        hint_badge(drawing, showing, step, rect.translated(-3, 3))

    def _window(self, drawing: Drawing, showing: Showing, kind: Kind, area: QRectF) -> _Stretch:
        """A long track shows the part round the followed marker, with buttons to see the rest."""
        track = showing.view.tracks[kind]
        count = _WINDOW if sum(track.opens[:_WINDOW]) <= 5 else 14
        if track.length <= count:
            return _measure(track, 0, count, area)
        count -= 3
        last = track.length - count
        near = max(0, min(last, showing.view.markers[showing.followed][kind] - 3))
        first = max(0, min(last, near + self._paged))
        self._paged = first - near
        for by, x, icon, tip in (
            (-1, area.left(), "back", self.tr("Show earlier spaces")),
            (1, area.right() - 17, "next", self.tr("Show later spaces")),
        ):
            intent = Scroll(by * (count - 2)) if first != (0 if by < 0 else last) else None
            rect = QRectF(x, area.center().y() - 15, 17, 30)
            button(drawing, Spot("page", (kind, by)), rect, "", intent, tip=[tip], icon=icon, size=10)
        return _measure(track, first, count, area.adjusted(22, 0, -21, 0))

    def _crossings(self, drawing: Drawing, showing: Showing, kind: Kind, stretch: _Stretch) -> None:
        view, seat = showing.view, showing.followed
        for index in stretch.shown:
            if not view.tracks[kind].opens[index]:
                continue
            right = stretch.lefts[index]
            left = right - stretch.pitch * _CROSSING
            centre = ((left + right) / 2 if index else left + 1, stretch.middle)
            for lane in LANES:
                before = [(left, stretch.y(1 - lane))] if index else []
                drawing.line([*before, centre, (right, stretch.y(lane))], theme.INK_FAINT, 1.3)
            if view.markers[seat][kind] > index:
                before = [(left, stretch.y(view.lane_at(seat, kind, index - 1)))] if index else []
                way = [*before, centre, (right, stretch.y(view.lane_at(seat, kind, index)))]
                drawing.line(way, showing.names.colours[seat].darker(110), 2.8)
            drawing.box(square(*centre, 4.5), theme.PLATE, theme.INK_SOFT, 2.25)

    def _spaces(self, drawing: Drawing, showing: Showing, kind: Kind, stretch: _Stretch) -> None:
        view, seat = showing.view, showing.followed
        track, position = view.tracks[kind], view.markers[seat][kind]
        entered = track.section[position - 1] if position else -1
        steps = self._coming(showing)
        coming = []
        for index in stretch.shown:
            taken = view.lane_at(seat, kind, index) if track.section[index] <= entered else None
            for lane in LANES:
                cell, what = stretch.cell(lane, index), track.lanes[lane][index]
                space(drawing, cell, what)
                drawing.part(Spot("space", (kind, lane, index)), cell, space_lines(kind, index, what))
                if taken is not None and lane is not taken:
                    drawing.box(inset(cell, -0.4), theme.faded(theme.PLATE, 0.58), radius=2)
                elif index < position:
                    y = cell.bottom() + 1 if lane else cell.top() - 1
                    drawing.line([(cell.left(), y), (cell.right(), y)], showing.names.colours[seat].darker(110), 2.4)
                elif index < position + steps:
                    coming.append(cell)
        for colour, width in ((GLOW, 5), (theme.INK, 1.6)):
            for cell in coming:
                drawing.box(inset(cell, -0.6 if colour == theme.INK else -1.8), None, colour, 3, width * 0.75)

    def _lanes(self, drawing: Drawing, showing: Showing, kind: Kind, stretch: _Stretch) -> None:
        track, start = showing.view.tracks[kind], showing.view.markers[showing.view.mover][kind]
        section = [index for index in stretch.shown if track.section[index] == track.section[start]]
        for lane in LANES if section else ():
            choice = ChooseLane(lane)
            rect = stretch.cell(lane, section[0]).united(stretch.cell(lane, section[-1]))
            if choice in showing.options:
                drawing.box(inset(rect, -1), None, GLOW, 3, 3)
                drawing.box(rect, None, theme.INK, 3, 1.3)
            # The buttons reach outwards, so that they are easy to hit and their rings do not overlap.
            rect.adjust(0, 3 if lane else -8, 0, 8 if lane else -3)
            lines = [lane_name(lane), ", ".join(space_name(track.lanes[lane][index]) for index in section)]
            drawing.part(Spot("lane", lane), rect, lines, choice, stop=choice in showing.options)

    def _markers(self, drawing: Drawing, showing: Showing, kind: Kind, stretch: _Stretch, rect: QRectF) -> None:
        view, names = showing.view, showing.names
        rows: dict[Lane, list[tuple[float, int, bool]]] = {lane: [] for lane in LANES}
        for seat in range(view.seats):
            index = view.markers[seat][kind] - 1
            lane = view.lane_at(seat, kind, index) if index >= 0 else LANES[seat % 2]
            if index in stretch.shown:
                rows[lane].append((stretch.cell(lane, index).center().x(), seat, True))
            else:
                rows[lane].append((stretch.start if index < stretch.shown[0] else rect.right(), seat, False))
        for lane, row in rows.items():
            row.sort()
            outward = 1 if lane else -1
            edge = stretch.middle + outward * (stretch.height + 0.7)
            places = _spread([x for x, _, _ in row], rect.left() + 19, rect.right() - 2)
            for (x, seat, visible), (left, width) in zip(row, places, strict=True):
                y = edge + outward * (3 + _MARKER_HEIGHT / 2)
                token = QRectF(left, y - _MARKER_HEIGHT / 2, width - 1, _MARKER_HEIGHT)
                centre = max(left + 6, min(token.right() - 6, x))
                where = f"{names.players[seat]}: {view.markers[seat][kind]} / {view.tracks[kind].length}"
                drawing.part(Spot("marker", (seat, kind)), token, [where])
                if showing.lifted == (seat, kind):
                    continue
                if visible:
                    drawing.line([(x, edge), (centre, edge + outward * 5)], theme.INK, 1.1)
                    drawing.box(square(x, edge, 5.5), names.colours[seat], theme.INK, 2.75, 0.9)
                marker(drawing, token, names, seat, kind)
