"""The column beside the map. An unfolded move list takes the place of the tracks, until they are asked about."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.game.common.panel import Panel
from desktop.game.common.showing import Showing
from desktop.game.panels import coach, display, missions, moves, players
from desktop.game.panels.tracks import TrackPanel
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from engine.pieces import KINDS
from engine.position import Phase

WIDTH = 440
TRACK = 83
_SMALLEST_LIST = 22
_SHORT_LIST = 48
_USEFUL_LIST = 80


class Sidebar(QWidget):
    def __init__(self, parent: QWidget, listing: type[moves.MoveList] = moves.MoveList) -> None:
        super().__init__(parent)
        self.coach = coach.CoachPanel(self)
        self.players = players.Players(self)
        self.tracks = [TrackPanel(self, kind) for kind in KINDS]
        self.display = display.Display(self)
        self.missions = missions.Missions(self)
        self.moves_heading = moves.MovesHeading(self)
        self.moves = listing(self)
        self.panels: tuple[Panel, ...] = (self.coach, self.players, *self.tracks, self.display, self.missions)
        self.panels += (self.moves_heading,)
        for panel in self.panels:
            panel.resize(WIDTH, TRACK)  # A panel is composed even while it has no place.
        self._scale = 1.0
        self._seats = 2
        self._missions = 0
        self._coaching = 0.0
        self._on_tracks = False

    @property
    def moves_unfolded(self) -> bool:
        return self.moves_heading.unfolded

    def unfold_moves(self, unfolded: bool) -> None:
        self.moves_heading.unfolded = unfolded
        self.moves_heading.recompose()
        self._arrange()

    def place(self, area: QRect, scale: float) -> None:
        self._scale = scale
        self.setGeometry(area)
        self._arrange()

    def present(self, showing: Showing) -> None:
        for panel in self.panels:
            panel.present(showing)
        self.moves.present(showing)
        coaching = coach.height_for(showing.coaching) if showing.coaching else 0.0
        on_tracks = showing.view.phase in (Phase.LANE, Phase.STEP) and bool(showing.options)
        needs = showing.view.seats, len(showing.missions), coaching, on_tracks
        if needs != (self._seats, self._missions, self._coaching, self._on_tracks):
            self._seats, self._missions, self._coaching, self._on_tracks = needs
            self._arrange()

    def _heights(self, height: float) -> dict[Panel, float]:
        """The panels to show, from the top. The list gets what they leave."""
        if self._coaching:
            return self._heights_with_coach(height)
        tracks = [] if self.moves_unfolded and not self._on_tracks else self.tracks
        rest = height - players.HEADING - 39 * self._seats - TRACK * len(tracks) - display.HEIGHT - moves.HEADING
        shown = max(1, min(self._missions, missions.room_in(rest - _SHORT_LIST)))
        spare = rest - missions.height_for(shown, 0) - _USEFUL_LIST
        plenty = max(0.0, min(1.0, spare / (5 * self._seats + 8 * len(tracks) + 7 * shown)))
        heights: dict[Panel, float] = {self.players: players.HEADING + (39 + 5 * plenty) * self._seats}
        heights |= dict.fromkeys(tracks, TRACK + 8 * plenty) | {self.display: display.HEIGHT}
        heights[self.missions] = missions.height_for(shown, plenty)
        return heights | {self.moves_heading: moves.HEADING}

    def _heights_with_coach(self, height: float) -> dict[Panel, float]:
        """The coach takes the place of whatever is least needed for choosing a move."""
        heights: dict[Panel, float] = {self.coach: self._coaching} | dict.fromkeys(self.tracks, TRACK)
        for panel, units in (
            (self.display, display.HEIGHT),
            (self.missions, missions.height_for(self._missions, 0)),
            (self.missions, missions.height_for(1, 0)),
            (self.players, players.HEADING + 39 * self._seats),
        ):
            if panel not in heights and sum(heights.values()) + units <= height + 1:
                heights[panel] = units
        rest = height - sum(heights.values())
        if rest >= moves.HEADING + _USEFUL_LIST:
            heights[self.moves_heading] = moves.HEADING
        else:
            heights[self.coach] += rest
        return {panel: heights[panel] for panel in self.panels if panel in heights}

    def _arrange(self) -> None:
        scale = self._scale
        heights = self._heights(self.height() / scale)
        top = 0
        for panel, units in heights.items():
            panel.place(QRect(2, top, self.width() - 2, round(units * scale)), scale)
            top += panel.height()
        for panel in self.panels:
            panel.setVisible(panel in heights)
        margin = round(6 * scale)
        self.moves.set_scale(scale)
        self.moves.setGeometry(2 + margin, top, self.width() - 2 - 2 * margin, self.height() - top - margin)
        self.moves.setVisible(self.moves.height() >= _SMALLEST_LIST * scale)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PAPER)
            painter.fillRect(0, 0, 2, self.height(), theme.INK_SOFT)
