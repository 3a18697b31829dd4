"""A development track, with its crossings, its markers, and the spaces that can be reached."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from desktop.game.common.coach_marks import goal_badge
from desktop.game.common.drawing import CENTRE, GLOW, LIT, Drawing
from desktop.game.common.intents import Aim, Intent, PickGoal
from desktop.game.common.panel import Panel
from desktop.game.common.pieces import arrow_button, hint_badge, inset, space, square
from desktop.game.common.showing import Mode, Showing, Spot
from desktop.game.panels.track_geometry import CROSSING, WIDEST_SPACE, Stretch, measure
from desktop.game.panels.track_markers import draw_markers
from desktop.ui import theme
from desktop.wording.goals import goal_label, numbered, turn_title
from desktop.wording.names import kind_name, lane_name, space_name
from desktop.wording.outcomes import forecast_sentences
from desktop.wording.tips import space_lines, track_lines
from engine.actions import ChooseLane, Step
from engine.events import Event, SpaceEntered
from engine.lookahead.targets import Target
from engine.pieces import LANES, Kind
from engine.position import Phase

_WINDOW = 20
"""The most spaces that show at once."""
_CLOSE_SPACE = 46
"""While steps are chosen, each space that shows takes about this much of the panel's width."""
_LEAST_AHEAD = 5


class TrackPanel(Panel):
    def __init__(self, parent: QWidget, kind: Kind) -> None:
        super().__init__(parent)
        self._kind = kind
        self._drawn: object = None
        self.space_width = 0.0
        self._close: range | None = None
        """While steps are chosen, the few spaces that show, enlarged."""

    def present(self, showing: Showing) -> None:
        """A track is the dearest panel to draw, and most moves leave it alone."""
        view, kind = showing.view, self._kind
        self.showing = showing
        drawn = (
            showing.stepping and (showing.mode is Mode.ANIMATING,),
            showing.names,
            showing.followed,
            [(markers[kind], lanes[kind]) for markers, lanes in zip(view.markers, view.lanes, strict=True)],
            view.order,
            showing.lifted if showing.lifted and showing.lifted[1] == kind else None,
            self._coming(showing),
            [action for action in showing.options if isinstance(action, (Step, ChooseLane))],
            view.moving if view.phase is Phase.LANE else None,
            showing.hint,
            self._aims(showing),
            self._flagged(showing),
            showing.inquiry and (showing.inquiry.goal, showing.inquiry.turns),
            showing.goals is None,
        )
        if drawn != self._drawn:
            self._drawn, self.page = drawn, 0
            self.recompose()

    def _coming(self, showing: Showing) -> list[Target]:
        """Returns the spaces that the followed marker is about to enter, in either lane where that is still open."""
        view, kind = showing.view, self._kind
        if showing.followed != view.mover or not showing.options:
            return []
        if showing.unconfirmed is not None:
            return _entered(showing.unconfirmed.forecast.outcome.events)
        steps = showing.preview.steps[kind] if showing.preview else view.steps_due[kind]
        if Step(kind) in showing.options and not showing.aims:
            steps = 1
        start = view.markers[view.mover][kind]
        return [Target(kind, lane, index) for index in range(start, start + steps) for lane in LANES]

    def compose(self, drawing: Drawing, showing: Showing) -> None:
        kind, rect = self._kind, QRectF(6, 2, drawing.width - 12, drawing.height - 4)
        view, step = showing.view, Step(kind)
        inquiry = showing.inquiry
        lit = inquiry.lights(inquiry.of_track(kind)) if inquiry else step in showing.options and not showing.aims
        if lit:
            drawing.glow(rect, reach=2.5)
        drawing.plate(rect, LIT if lit else theme.PLATE)
        tab = QRectF(rect.left(), rect.top(), 17, rect.height())
        drawing.box(tab, theme.CARD_COLOURS[kind.word], theme.LINE)
        drawing.text(tab, kind_name(kind), 13, theme.INK, CENTRE, bold=True, upright=False)
        lines = track_lines(view, kind, showing.names)
        intent: Intent | None = step if any(isinstance(action, Step) for action in showing.options) else None
        if showing.goals is not None:
            intent = PickGoal(showing.goals.of_track(kind))
            lines.insert(0, goal_label(showing.goals.view, intent.goal, showing.names))
        drawing.part(Spot("track", kind), rect, lines, intent, stop=True)

        stretch = self._window(drawing, showing, kind, rect.adjusted(23, 0, -4, 0))
        self._crossings(drawing, showing, kind, stretch)
        self.space_width = stretch.pitch
        coming = self._spaces(drawing, showing, kind, stretch)
        if view.phase is Phase.LANE and view.moving == kind and showing.options:
            self._lanes(drawing, showing, kind, stretch)
        self._reach(drawing, showing, stretch, coming)
        draw_markers(drawing, showing, kind, stretch, rect)
        self._planned(drawing, showing, stretch)
        if lit:
            drawing.box(rect, None, theme.INK, 5, 1.5)
        if inquiry is not None and lit:
            goal_badge(drawing, square(rect.right() - 12, rect.top() + 9, 16))
        elif inquiry is not None and inquiry.track is kind:
            drawing.box(rect, None, theme.ACCENT, 5, 2.5)
        hint_badge(drawing, showing, step, rect.translated(-3, 3))

    def _window(self, drawing: Drawing, showing: Showing, kind: Kind, area: QRectF) -> Stretch:
        """Returns the visible stretch. A long track shows the part round the followed marker, with buttons."""
        track = showing.view.tracks[kind]
        count = _WINDOW if sum(track.opens[:_WINDOW]) <= 5 else 14
        start = showing.view.markers[showing.followed][kind] - 3
        self._close = self._close_up(showing, drawing.width) if showing.stepping else None
        if self._close is not None:
            start, count = self._close.start, len(self._close)
        elif track.length > count:
            count -= 3
        widest = _CLOSE_SPACE if self._close else WIDEST_SPACE
        if track.length <= count:
            return measure(track, 0, count, area, widest)
        last = track.length - count
        near = max(0, min(last, start))
        first = max(0, min(last, near + self.page))
        self.page = first - near
        earlier, later = self.tr("Show earlier spaces"), self.tr("Show later spaces")
        for by, x, end, tip in ((-1, area.left(), 0, earlier), (1, area.right() - 17, last, later)):
            rect = QRectF(x, area.center().y() - 15, 17, 30)
            arrow_button(drawing, Spot("page", (kind, by)), rect, by * (count - 2), tip, enabled=first != end, size=10)
        return measure(track, first, count, area.adjusted(22, 0, -21, 0), widest)

    def _close_up(self, showing: Showing, width: float) -> range:
        """Returns the spaces round the mover's marker. They stay the same until a choice needs others."""
        here = showing.view.markers[showing.followed][self._kind]
        reached = [one.space + 1 for one in (*self._coming(showing), *showing.aims) if one.kind == self._kind]
        first, end = max(0, here - 1), max([here + _LEAST_AHEAD, *reached])
        before = self._close
        if before and (showing.mode is Mode.ANIMATING or (before.start <= first and end <= before.stop)):
            return before
        return range(first, min(first + _WINDOW, max(end, first + int(width / _CLOSE_SPACE) - 1)))

    def _crossings(self, drawing: Drawing, showing: Showing, kind: Kind, stretch: Stretch) -> None:
        view, seat = showing.view, showing.followed
        for index in stretch.shown:
            if not view.tracks[kind].opens[index]:
                continue
            right = stretch.lefts[index]
            left = right - stretch.pitch * CROSSING
            centre = ((left + right) / 2 if index else left + 1, stretch.middle)
            for lane in LANES:
                before = [(left, stretch.y(1 - lane))] if index else []
                drawing.line([*before, centre, (right, stretch.y(lane))], theme.INK_FAINT, 1.3)
            if view.markers[seat][kind] > index:
                before = [(left, stretch.y(view.lane_at(seat, kind, index - 1)))] if index else []
                way = [*before, centre, (right, stretch.y(view.lane_at(seat, kind, index)))]
                drawing.line(way, showing.names.colours[seat].darker(110), 2.8)
            drawing.box(square(*centre, 4.5), theme.PLATE, theme.INK_SOFT, 2.25)

    def _spaces(self, drawing: Drawing, showing: Showing, kind: Kind, stretch: Stretch) -> list[QRectF]:
        """Draws the spaces, and returns those that are about to be entered."""
        view, seat = showing.view, showing.followed
        track, position = view.tracks[kind], view.markers[seat][kind]
        entered = track.section[position - 1] if position else -1
        explains = showing.reported and showing.stepping  # At a real table, a space out of reach says why.
        ahead = self._coming(showing)
        coming = []
        for index in stretch.shown:
            taken = view.lane_at(seat, kind, index) if track.section[index] <= entered else None
            for lane in LANES:
                cell, what = stretch.cell(lane, index), track.lanes[lane][index]
                space(drawing, cell, what)
                aim = Aim(Target(kind, lane, index)) if explains and index >= position else None
                drawing.part(Spot("space", (kind, lane, index)), cell, space_lines(kind, index, what), aim, exact=True)
                if taken is not None and lane is not taken:
                    drawing.box(inset(cell, -0.4), theme.faded(theme.PLATE, 0.58), radius=2)
                elif index < position:
                    y = cell.bottom() + 1 if lane else cell.top() - 1
                    drawing.line([(cell.left(), y), (cell.right(), y)], showing.names.colours[seat].darker(110), 2.4)
                elif (kind, lane, index) in ahead:
                    coming.append(cell)
        return coming

    def _lanes(self, drawing: Drawing, showing: Showing, kind: Kind, stretch: Stretch) -> None:
        track, start = showing.view.tracks[kind], showing.view.markers[showing.view.mover][kind]
        section = [index for index in stretch.shown if track.section[index] == track.section[start]]
        for lane in LANES if section else ():
            choice = ChooseLane(lane)
            rect = stretch.cell(lane, section[0]).united(stretch.cell(lane, section[-1]))
            if choice in showing.options and not showing.aims:
                drawing.box(inset(rect, -1), None, GLOW, 3, 3)
                drawing.box(rect, None, theme.INK, 3, 1.3)
            # The buttons reach outwards, so that they are easy to hit and their rings do not overlap.
            rect.adjust(0, 3 if lane else -8, 0, 8 if lane else -3)
            lines = [lane_name(lane), ", ".join(space_name(track.lanes[lane][index]) for index in section)]
            drawing.part(Spot("lane", lane), rect, lines, choice, stop=choice in showing.options)

    def _aims(self, showing: Showing) -> dict[Target, list[str]]:
        """Returns the spaces that a click leads to, with the words for what it brings."""
        found = {}
        for target, forecast in showing.aims.items():
            if target.kind == self._kind and showing.followed == showing.view.mover:
                reached = target in _entered(forecast.outcome.events)
                later = [] if reached else [self.tr("Your marker goes there once the other questions are answered.")]
                told = forecast_sentences(forecast, showing.names) if forecast.actions else []
                found[target] = [self.tr("Click to go there."), *told, *later]
        return found

    def _planned(self, drawing: Drawing, showing: Showing, stretch: Stretch) -> None:
        """Frames the spaces that the way to a goal enters, and puts each turn's number where it ends."""
        if showing.inquiry is None or showing.followed != showing.view.mover:
            return
        for number, turn in enumerate(showing.inquiry.turns):
            spaces = [one for one in turn.spaces if one.kind == self._kind]
            for one in (one for one in spaces if one.space in stretch.shown):
                cell = stretch.cell(one.lane, one.space)
                drawing.box(inset(cell, 0.2), None, showing.colour.darker(110), 3, 2)
                if one == spaces[-1]:
                    place = square(cell.center().x(), cell.bottom() + 7 if one.lane else cell.top() - 7, 13)
                    drawing.box(place, theme.ACCENT, LIT, 2, 0.8)  # Square, since a disc is a marker.
                    drawing.text(inset(place, -1), str(number + 1), 12, LIT, CENTRE, bold=True)
                    drawing.part(Spot("planned space", one), place, [numbered(number, turn_title(turn, showing.names))])

    def _flagged(self, showing: Showing) -> list[Target]:
        targets = showing.targets if showing.unconfirmed is None else showing.unconfirmed.targets
        return [target for target in targets if target.kind == self._kind]

    def _reach(self, drawing: Drawing, showing: Showing, stretch: Stretch, coming: list[QRectF]) -> None:
        """Lights all that can be reached: framed for a paid step, starred for a bonus step, flagged once clicked."""
        aims = {target: lines for target, lines in self._aims(showing).items() if target.space in stretch.shown}
        starred = [cell for one in aims if (cell := stretch.cell(one.lane, one.space)) not in coming]
        for cell in (*coming, *starred):
            drawing.box(inset(cell, -1.2), None, GLOW, 3, 3.6)
        for cell in starred:
            drawing.box(inset(cell, -0.2), None, theme.BRASS_DARK, 3, 0.9)
        for target, lines in aims.items():
            cell = stretch.cell(target.lane, target.space)
            if cell in starred:
                y = cell.bottom() + 1.5 if target.lane else cell.top() - 2.5
                drawing.art("star", square(cell.center().x(), y, max(11, cell.width() * 0.42)))
            what = showing.view.tracks[self._kind].lanes[target.lane][target.space]
            about = [*space_lines(self._kind, target.space, what)[:2], *lines]
            drawing.part(Spot("aim", target), cell, about, Aim(target), lit=True, exact=True)
        for cell in coming:
            drawing.box(inset(cell, -0.6), None, theme.INK, 3, 1.5)
        for target in self._flagged(showing):
            if target.space in stretch.shown:
                cell = stretch.cell(target.lane, target.space)
                drawing.box(inset(cell, -1), None, showing.colour, 3, 3)
                y = cell.bottom() + 7 if target.lane else cell.top() - 8
                drawing.art("flag", square(cell.center().x() + 2, y, 16), showing.colour)


def _entered(events: Sequence[Event]) -> list[Target]:
    return [Target(one.kind, one.lane, one.position - 1) for one in events if isinstance(one, SpaceEntered)]
