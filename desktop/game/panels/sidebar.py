"""The column beside the map. An unfolded move list takes the place of the tracks, until they are asked about."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.game.common.inquiry import Inquiry
from desktop.game.common.panel import Panel
from desktop.game.common.showing import Showing
from desktop.game.panels import coach, display, goal, missions, moves, players
from desktop.game.panels.mission_browser import MissionBrowser
from desktop.game.panels.tracks import TrackPanel
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from engine.pieces import KINDS
from engine.position import Phase

WIDTH = 440
"""The column is never narrower than this."""
TRACK = 83
_LOW_TRACK = 72
_SMALLEST_LIST = 22
_ANSWER_BEFORE_TRACKS = 4
"""About so many turns of the planner's answer get room before the tracks do."""
_ENTRY = 58
"""About the height of a turn in the move list."""
_Wish = dict[Panel | None, float]


class _Needs(NamedTuple):
    """All of a `Showing` that the panels' heights depend on."""

    seats: int = 2
    missions: int = 0
    coach: tuple[float, ...] = ()
    """The heights that the coach could use, the least first."""
    on_tracks: bool = False
    on_display: bool = False
    inquiry: Inquiry | None = None

    @classmethod
    def of(cls, showing: Showing) -> "_Needs":
        coaching, phase = showing.coaching, showing.view.phase if showing.options else None
        forms = [form for form in reversed(coach.FORMS) if form.folded or form.plan]
        return cls(
            seats=showing.view.seats,
            missions=len(showing.missions),
            coach=tuple(coach.height_for(coaching, form) for form in forms) if coaching else (),
            on_tracks=phase in (Phase.LANE, Phase.STEP) or showing.inquiry is not None,
            on_display=phase in (Phase.START, Phase.CITY),
            inquiry=showing.inquiry,
        )


class Sidebar(QWidget):
    def __init__(self, parent: QWidget, listing: type[moves.MoveList] = moves.MoveList) -> None:
        super().__init__(parent)
        self.coach = coach.CoachPanel(self)
        self.goal = goal.GoalPanel(self)
        self.players = players.Players(self)
        self.tracks = [TrackPanel(self, kind) for kind in KINDS]
        self.display = display.Display(self)
        self.missions = missions.Missions(self)
        self.browser = MissionBrowser(self)
        self.moves_heading = moves.MovesHeading(self)
        self.moves = listing(self)
        self.panels: tuple[Panel, ...] = (self.coach, self.goal, self.players, *self.tracks, self.display)
        self.panels += (self.missions, self.browser, self.moves_heading)
        for panel in self.panels:
            panel.resize(WIDTH, TRACK)  # A panel is composed even while it has no place.
        self._scale = 1.0
        self._needs = _Needs()
        self._goal_forms: tuple[float, ...] = ()
        """The heights that the planner's answer could use."""

    @property
    def moves_unfolded(self) -> bool:
        return self.moves_heading.unfolded

    def unfold_moves(self, unfolded: bool) -> None:
        self.moves_heading.unfolded = unfolded
        self.moves_heading.recompose()
        self._arrange()

    def browse(self, browsing: bool) -> None:
        """Shows the edition's missions under the players, in place of all else."""
        self.browser.opened = browsing
        self.browser.recompose()
        self._arrange()

    def place(self, area: QRect, scale: float) -> None:
        self._scale = scale
        self.setGeometry(area)
        self._arrange()

    def present(self, showing: Showing) -> None:
        for panel in self.panels:
            panel.present(showing)
        self.moves.present(showing)
        before, now = self._needs, _Needs.of(showing)
        self._needs = now
        asks_anew = now.inquiry is not None and (before.inquiry is None or before.inquiry.goal != now.inquiry.goal)
        if asks_anew or (now.coach and not before.coach):
            self.browser.opened = False
        if now.inquiry is not None or now != before:
            self._arrange()

    def _goal_heights(self) -> tuple[float, ...]:
        showing = self.goal.showing
        return () if showing is None else goal.heights_for(showing, (self.width() - 2) / self._scale)

    def _heights(self, height: float) -> dict[Panel, float]:
        """Returns the heights of the panels to show, from the top. The list gets what they leave.

        Scores, missions, the coach and the planner always show. The rest comes, and each grows, in order of need.
        """
        heights: _Wish = {
            self.players: players.STRIP,
            self.missions: missions.least_height(self._needs.missions),
        }
        if self._needs.coach:
            heights[self.coach] = self._needs.coach[0]
        if self._goal_forms:
            heights[self.goal] = self._goal_forms[0]
        for wish in self._wishes():
            if sum((heights | wish).values()) <= height + 1:
                heights |= wish
        if self._needs.coach and self.moves_heading not in heights:
            heights[self.coach] += height - sum(heights.values())
        if self._goal_forms and heights[self.goal] < self._goal_forms[-1]:
            heights[self.goal] += height - sum(heights.values())
        return {panel: heights[panel] for panel in self.panels if panel in heights}

    def _wishes(self) -> list[_Wish]:
        """Returns heights for panels, the most needed first. None stands for the move list."""
        width = self.width() / self._scale
        tracks = [] if self.moves_unfolded and not self._needs.on_tracks and not self._needs.coach else self.tracks

        def of_tracks(units: float) -> _Wish:
            return dict.fromkeys(tracks, units)

        def of_list(entries: float) -> _Wish:
            return {self.moves_heading: moves.HEADING, None: entries * _ENTRY}

        first = [of_tracks(_LOW_TRACK)]
        first.insert(not self._needs.on_display, {self.display: display.BARE})
        rows: _Wish = {self.players: players.HEADING + players.ROW * self._needs.seats}
        cards: _Wish = {self.missions: missions.height_for(self._needs.missions, 0, width)}
        titled: _Wish = {self.display: display.SHORT}
        if self._goal_forms:
            answer: list[_Wish] = [{self.goal: units} for units in self._goal_forms]
            if self._needs.inquiry is not None and self._needs.inquiry.track is not None:
                answer.insert(0, {self.tracks[self._needs.inquiry.track]: _LOW_TRACK})
            answer.insert(_ANSWER_BEFORE_TRACKS, of_tracks(_LOW_TRACK))
            return [*answer, *first, cards, of_tracks(TRACK), rows, titled, of_list(0), of_list(1)]
        if self._needs.coach:
            first += [{self.coach: units} for units in self._needs.coach[1:]]
            return [*first, rows, titled, cards, of_tracks(TRACK), of_list(1)]
        roomy = max(TRACK + 4, min(110, 40 + width / 10))
        return [
            *first,
            of_list(0),
            titled,
            of_list(0.9),
            rows,
            cards,
            of_list(1.9),
            of_tracks(TRACK),
            of_list(3),
            of_tracks(roomy),
            of_list(5.5),
            {self.display: display.HEIGHT},
            {self.players: players.HEADING + (players.ROW + 5) * self._needs.seats},
            {self.missions: missions.height_for(self._needs.missions, 1, width)},
        ]

    def _arrange(self) -> None:
        scale = self._scale
        height, self._goal_forms = self.height() / scale, self._goal_heights()
        browsing = {self.players: players.STRIP, self.browser: height - players.STRIP}
        heights = browsing if self.browser.opened else self._heights(height)
        top = 0
        for panel, units in heights.items():
            panel.place(QRect(2, top, self.width() - 2, round(units * scale)), scale)
            top += panel.height()
        for panel in self.panels:
            panel.setVisible(panel in heights)
        margin = round(6 * scale)
        self.moves.set_scale(scale)
        self.moves.setGeometry(2 + margin, top, self.width() - 2 - 2 * margin, self.height() - top - margin)
        self.moves.setVisible(not self.browser.opened and self.moves.height() >= _SMALLEST_LIST * scale)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PAPER)
            painter.fillRect(0, 0, 2, self.height(), theme.INK_SOFT)
