"""The column beside the map. An unfolded move list takes the place of the tracks, until they are asked about."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.game.common.coaching import Coaching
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
"""The least."""
TRACK = 83
_LOW_TRACK = 72
_SMALLEST_LIST = 22
_ANSWER_BEFORE_TRACKS = 4
"""About so many turns of the planner's answer get room before the tracks do."""
_ENTRY = 58
"""About the height of a turn in the move list."""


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
        self._seats = 2
        self._missions = 0
        self._coaching = 0.0
        self._coach_forms = (0.0, 0.0, 0.0)
        """The coach's lesser heights."""
        self._on_tracks = self._on_display = False
        self._goal_forms: tuple[float, ...] = ()
        """The heights that the planner's answer could use."""
        self._inquiry: Inquiry | None = None

    @property
    def moves_unfolded(self) -> bool:
        return self.moves_heading.unfolded

    def unfold_moves(self, unfolded: bool) -> None:
        self.moves_heading.unfolded = unfolded
        self.moves_heading.recompose()
        self._arrange()

    def browse(self, browsing: bool) -> None:
        """Show the edition's missions under the players, in place of all else."""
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
        coaching, phase = showing.coaching, showing.view.phase if showing.options else None
        needs = (
            showing.view.seats,
            len(showing.missions),
            coach.height_for(coaching) if coaching else 0.0,
            _lesser_heights(coaching),
            phase in (Phase.LANE, Phase.STEP) or showing.inquiry is not None,
            phase in (Phase.START, Phase.CITY),
        )
        inquiry, self._inquiry = self._inquiry, showing.inquiry
        if self._inquiry is not None and (inquiry is None or inquiry.goal != self._inquiry.goal):
            self.browser.opened = False
        if needs != (self._seats, self._missions, self._coaching, self._coach_forms, self._on_tracks, self._on_display):
            if needs[2] and not self._coaching:
                self.browser.opened = False
            self._seats, self._missions, self._coaching, self._coach_forms, self._on_tracks, self._on_display = needs
            self._arrange()
        elif inquiry is not None or self._inquiry is not None:
            self._arrange()

    def _goal_heights(self) -> tuple[float, ...]:
        showing = self.goal.showing
        return () if showing is None else goal.heights_for(showing, (self.width() - 2) / self._scale)

    def _heights(self, height: float) -> dict[Panel, float]:
        """The panels to show, from the top. The list gets what they leave.

        Scores, missions, the coach and the planner always show. The rest comes, and each grows, in order of need.
        """
        heights: dict[Panel | None, float] = {
            self.players: players.STRIP,
            self.missions: missions.least_height(self._missions),
        }
        if self._coaching:
            heights[self.coach] = self._coach_forms[0]
        if self._goal_forms:
            heights[self.goal] = self._goal_forms[0]
        for wish in self._wishes():
            if sum((heights | wish).values()) <= height + 1:
                heights |= wish
        if self._coaching and self.moves_heading not in heights:
            heights[self.coach] += height - sum(heights.values())
        if self._goal_forms and heights[self.goal] < self._goal_forms[-1]:
            heights[self.goal] += height - sum(heights.values())
        return {panel: heights[panel] for panel in self.panels if panel in heights}

    def _wishes(self) -> list[dict[Panel | None, float]]:
        """Heights for panels, the most needed first. None stands for the move list."""
        width = self.width() / self._scale
        tracks = [] if self.moves_unfolded and not self._on_tracks and not self._coaching else self.tracks

        def of_tracks(units: float) -> dict[Panel | None, float]:
            return dict.fromkeys(tracks, units)

        def of_list(entries: float) -> dict[Panel | None, float]:
            return {self.moves_heading: moves.HEADING, None: entries * _ENTRY}

        first = [of_tracks(_LOW_TRACK)]
        first.insert(not self._on_display, {self.display: display.BARE})
        rows: dict[Panel | None, float] = {self.players: players.HEADING + players.ROW * self._seats}
        cards: dict[Panel | None, float] = {self.missions: missions.height_for(self._missions, 0, width)}
        titled: dict[Panel | None, float] = {self.display: display.SHORT}
        if self._goal_forms:
            answer: list[dict[Panel | None, float]] = [{self.goal: units} for units in self._goal_forms]
            if self._inquiry is not None and self._inquiry.track is not None:
                answer.insert(0, {self.tracks[self._inquiry.track]: _LOW_TRACK})
            answer.insert(_ANSWER_BEFORE_TRACKS, of_tracks(_LOW_TRACK))
            return [*answer, *first, cards, of_tracks(TRACK), rows, titled, of_list(0), of_list(1)]
        if self._coaching:
            first += [{self.coach: units} for units in (*self._coach_forms[1:], self._coaching)]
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
            {self.players: players.HEADING + (players.ROW + 5) * self._seats},
            {self.missions: missions.height_for(self._missions, 1, width)},
        ]

    def _heights_with_browser(self, height: float) -> dict[Panel, float]:
        return {self.players: players.STRIP, self.browser: height - players.STRIP}

    def _arrange(self) -> None:
        scale = self._scale
        height, self._goal_forms = self.height() / scale, self._goal_heights()
        heights = self._heights_with_browser(height) if self.browser.opened else self._heights(height)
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


def _lesser_heights(coaching: Coaching | None) -> tuple[float, float, float]:
    if coaching is None:
        return 0, 0, 0
    folded = partial(coach.height_for, coaching, folded=True)
    return folded(plan=False, why=False), folded(plan=False), folded()
