"""The column beside the map, which gives its room to what the present choice needs."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.game.common.panel import Panel
from desktop.game.common.showing import Mode, Showing
from desktop.game.panels import coach, display, missions, moves, order, players
from desktop.game.panels.mission_browser import MissionBrowser
from desktop.game.panels.tracks import TrackPanel
from desktop.ui import theme
from desktop.ui.overrides import qt_override
from engine.pieces import KINDS, Kind
from engine.position import Phase

WIDTH = 440
"""The column is never narrower than this."""
TRACK = 83
_LOW_TRACK = 72
_ROOMY_TRACK = 110
_CLOSE_TRACKS = (104, 118, 132)
"""The heights that a track can have while steps are chosen, the least first."""
_MOST_STRETCH = 1.3
_SMALLEST_LIST = 22
_ENTRY = 58
"""About the height of a turn in the move list."""
_Wish = dict[Panel | None, float]


class _Needs(NamedTuple):
    """All of a `Showing` that the panels' heights depend on."""

    seats: int = 2
    missions: int = 0
    coach: float = 0
    """The height of the coach's panel, if that is open."""
    named_tracks: tuple[Kind, ...] = ()
    """The tracks that the coach speaks of."""
    on_tracks: bool = False
    on_display: bool = False
    stepping: bool = False
    order: bool = False
    listing: bool = False
    """Whether the moves are listed unasked, as they are when looking back and on the trial board."""

    @classmethod
    def of(cls, showing: Showing, coach: float) -> "_Needs":
        phase = showing.view.phase if showing.options else None
        goal = None if showing.inquiry is None else showing.inquiry.track
        return cls(
            seats=showing.view.seats,
            missions=len(showing.missions),
            coach=coach,
            named_tracks=showing.named.tracks if goal is None else (goal,),
            on_tracks=phase in (Phase.LANE, Phase.STEP) or showing.inquiry is not None,
            on_display=phase in (Phase.START, Phase.CITY),
            stepping=showing.stepping and showing.view.phase not in (Phase.CITY, Phase.KEEP),
            order=order.has_order(showing.view),
            listing=showing.mode in (Mode.HISTORY, Mode.OVER) or (showing.trial is not None and not coach),
        )


def _granted(heights: _Wish, wishes: list[_Wish], room: float) -> _Wish:
    """Returns the heights after each wish that there is room for, in turn."""
    for wish in wishes:
        if sum((heights | wish).values()) <= room + 1:
            heights = heights | wish
    return heights


class Sidebar(QWidget):
    always_lists = False

    def __init__(self, parent: QWidget, listing: type[moves.MoveList] = moves.MoveList) -> None:
        super().__init__(parent)
        self.coach = coach.CoachPanel(self)
        self.players = players.Players(self)
        self.order = order.OrderTrack(self)
        self.tracks = [TrackPanel(self, kind) for kind in KINDS]
        self.display = display.Display(self)
        self.missions = missions.Missions(self)
        self.browser = MissionBrowser(self)
        self.moves_heading = moves.MovesHeading(self)
        self.moves = listing(self)
        self.panels: tuple[Panel, ...] = (self.coach, self.players, self.order, *self.tracks, self.display)
        self.panels += (self.missions, self.browser, self.moves_heading)
        for panel in self.panels:
            panel.resize(WIDTH, TRACK)  # A panel is composed even while it has no place.
        self._scale = 1.0
        self._needs = _Needs()
        self._cards: object = None
        """During an animation, what the display and the missions were drawn from. Most of its frames change neither."""

    @property
    def moves_unfolded(self) -> bool:
        return self.moves_heading.unfolded

    def unfold_moves(self, unfolded: bool) -> None:
        self.moves_heading.unfolded = unfolded
        self.moves_heading.recompose()
        self._arrange()

    def unfold_figures(self, unfolded: bool) -> None:
        self.coach.figures = unfolded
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
        view = showing.view
        cards = showing.count, showing.names, view.display, [*view.posts, *view.city_cards], view.levels.copy()
        animating = showing.mode is Mode.ANIMATING
        unchanged, self._cards = animating and cards == self._cards, cards if animating else None
        for panel in self.panels:
            if not (unchanged and panel in (self.display, self.missions)):
                panel.present(showing)
        self.moves.present(showing)
        before, now = self._needs, _Needs.of(showing, self._coach_height())
        self._needs = now
        if now.coach and (not before.coach or (now.on_tracks and not before.on_tracks)):
            self.browser.opened = False
        if now != before:
            self._arrange()

    def _coach_height(self) -> float:
        showing, width = self.coach.showing, (self.width() - 2) / self._scale
        return 0 if showing is None else coach.height_for(showing, width, figures=self.coach.figures)

    def _heights(self, height: float) -> dict[Panel, float]:
        """Returns the heights of the panels to show, from the top. The list gets what they leave.

        Scores, missions and the coach always show. The rest comes, and each grows, in order of need.
        """
        heights: _Wish = {
            self.players: players.STRIP,
            self.missions: missions.least_height(self._needs.missions),
        }
        if self._needs.coach:
            heights[self.coach] = self._needs.coach
        least, heights = heights, _granted(heights, self._wishes(), height)
        if self.moves_heading not in heights:
            heights = self._stretched(heights, height)
            if self._needs.stepping and not self._needs.coach:
                heights = _granted(least, self._stepping_wishes(heights), height)
        return {panel: heights[panel] for panel in self.panels if panel in heights}

    def _stretched(self, heights: _Wish, height: float) -> _Wish:
        """Shares spare room among the boards, the tracks and the display."""
        growing = {panel: heights[panel] for panel in (self.players, *self.tracks, self.display) if panel in heights}
        stretch = min(_MOST_STRETCH, 1 + max(0, height - 3 - sum(heights.values())) / sum(growing.values()))
        return heights | {panel: units * stretch for panel, units in growing.items()}

    def _of_tracks(self, units: float) -> _Wish:
        """Returns a height for all tracks. An unfolded move list takes their place, until they are asked about."""
        hidden = self.moves_unfolded and not self._needs.on_tracks and not self._needs.coach
        return {} if hidden else dict.fromkeys(self.tracks, units)

    def _of_order(self, units: float) -> _Wish:
        return {self.order: units} if self._needs.order else {}

    def _of_boards(self) -> list[_Wish]:
        return [{self.players: units * self._needs.seats} for units in players.BOARDS]

    def _stepping_wishes(self, usual: _Wish) -> list[_Wish]:
        """Returns the heights while steps are chosen. What lies above the tracks stays as it is, if it can."""
        low, *higher = (self._of_tracks(max(units, usual.get(self.tracks[0], 0))) for units in _CLOSE_TRACKS)
        kept: dict[Panel, _Wish] = {panel: {panel: usual[panel]} for panel in self.panels if panel in usual}
        boards = [wish for wish in self._of_boards() if wish[self.players] <= usual[self.players]]
        first: list[_Wish] = [self._of_tracks(_LOW_TRACK), {self.display: display.BARE}, self._of_order(order.LOW)]
        above = [kept.get(self.order, {}), *boards, kept[self.players]]
        below = [kept.get(self.display, {}), kept[self.missions]]
        return [*first, self._of_tracks(TRACK), low, *above, higher[0], {self.display: display.SHORT}, *below, *higher]

    def _wishes(self) -> list[_Wish]:
        """Returns heights for panels, the most needed first. None stands for the move list."""
        needs, width, of_tracks = self._needs, self.width() / self._scale, self._of_tracks

        def of_list(entries: float) -> _Wish:
            listed = self.moves_unfolded or needs.listing
            return {self.moves_heading: moves.HEADING, None: entries * _ENTRY} if listed else {}

        first = [of_tracks(_LOW_TRACK)]
        first.insert(not needs.on_display, {self.display: display.BARE})
        rows, *boards = self._of_boards()
        if needs.coach:  # It may leave room for some tracks only.
            first.extend({self.tracks[kind]: _LOW_TRACK} for kind in (*needs.named_tracks, *KINDS))
            first.append(rows)
        cards: _Wish = {self.missions: missions.height_for(needs.missions, 0, width)}
        titled: _Wish = {self.display: display.SHORT}
        places = self._of_order(order.LOW)
        pictured: _Wish = {self.display: display.HEIGHT}
        return [
            *first,
            of_list(0),
            of_list(1.9),
            places,
            of_list(5.5 if self.moves_unfolded else 1.9),
            rows,
            titled,
            pictured if needs.on_display else {},
            of_tracks(TRACK),
            boards[0],
            of_list(5.5),
            cards,
            self._of_order(order.HEIGHT),
            boards[1],
            pictured,
            of_tracks(max(TRACK, min(_ROOMY_TRACK, 40 + width / 10))),
            boards[2],
            {self.display: display.TALL},
            boards[3],
            {self.missions: missions.height_for(needs.missions, 1, width)},
        ]

    def _arrange(self) -> None:
        scale = self._scale
        height, self._needs = self.height() / scale, self._needs._replace(coach=self._coach_height())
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
        listed = (self.always_lists or self.moves_heading in heights) and not self.browser.opened
        self.moves.setVisible(listed and self.moves.height() >= _SMALLEST_LIST * scale)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PAPER)
            painter.fillRect(0, 0, 2, self.height(), theme.INK_SOFT)
