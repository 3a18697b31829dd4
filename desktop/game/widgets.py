"""The widgets of the game screen: where they lie, at what scale, and what they show."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QMenu, QWidget

from desktop.game.board import controls
from desktop.game.board.camera import ZOOM_STEP
from desktop.game.board.view import BoardView
from desktop.game.common.coach_marks import named_spots
from desktop.game.common.intents import Command
from desktop.game.common.panel import Panel
from desktop.game.common.showing import Mode, Showing, Spot
from desktop.game.overlay import BesideMap, Overlay, OverlayContent
from desktop.game.panels import dock, sidebar, topbar
from desktop.game.pointing import Pointing
from desktop.game.sprites import Countdown, Pointer, Sprite, TrialFrame
from desktop.ui import theme
from desktop.ui.overrides import qt_override

_DESIGN = QSize(1280, 720)
"""The window in which a panel's unit is a pixel, at the usual text size."""
_LEAST = QSize(1000, 560)
"""The text size counts as far as it leaves room for this many units."""
_GROWTH = 0.35
"""The share of a larger window that goes into larger panels. The rest shows more."""
_SHRINKAGE = 0.55
_MOST_ROOM = 1.45
"""A window never holds more than this many times the design, so that a huge one stays legible."""
_WIDEST_SIDEBAR = 720
_SIDEBAR_SHARE = 0.45
_MAP_SHAPE = 1.55
_NARROW_MAP = 760
"""Over a map of fewer units than this, a lesson's strip takes the whole width of the window."""


class LessonStrip(QWidget):
    """A widget above the map."""

    def fit(self, width: int, scale: float) -> int:
        """Takes on the panels' scale, and returns the height that this width then needs."""
        raise NotImplementedError


class GameWidgets(QObject):
    """Holds the board and the panels. They lie on a `screen`, which calls `arrange` when its size changes."""

    intended = Signal(object)
    """Gives the `Intent` of any of the widgets."""
    pressed = Signal()
    """There was a click on nothing that can be chosen."""
    presented = Signal()
    """There is a new `showing`."""

    def __init__(
        self,
        screen: QWidget,
        bar: type[topbar.TopBar] = topbar.TopBar,
        side: type[sidebar.Sidebar] = sidebar.Sidebar,
        foot: type[dock.Dock] = dock.Dock,
    ) -> None:
        super().__init__(screen)
        self.screen = screen
        self.scale = 1.0
        self.showing: Showing | None = None
        self.board = BoardView(screen)
        self.trial_frame = TrialFrame(screen)
        self.controls = controls.MapControls(screen)
        self.dock = foot(screen)
        self.countdown = Countdown(screen)
        self.sidebar = side(screen)
        self.top_bar = bar(screen)
        self.overlay = Overlay(screen)
        self.sprite = Sprite(screen)
        self.panels: tuple[Panel, ...] = (self.overlay, self.dock, *self.sidebar.panels, self.top_bar, self.controls)
        self.pointing = Pointing(screen, self.board, (self.overlay, self.dock, *self.sidebar.panels))
        self._pinned_scale: float | None = None
        self._menu: QMenu | None = None
        self.lesson_bar: LessonStrip | None = None
        self._pointers: list[Pointer] = []
        self.named: dict[Spot, Pointer] = {}
        """The rings round what the coach's words name."""
        self.sidebar.moves.intended.connect(self.intended)
        sources: list[BoardView | Panel] = [self.board, *self.panels]
        for source in sources:
            source.intended.connect(self.intended)
            source.pressed.connect(self.pressed)
        for panel in self.panels:
            panel.keep_clear = self.board.route_area
        theme.text_size.changed.connect(self.arrange)
        screen.setMinimumSize(900, 430)
        screen.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def pin_scale(self, scale: float) -> None:
        """Makes the screen a picture of the design's window at this scale, whatever the text size."""
        self._pinned_scale = scale
        self.screen.resize(_DESIGN * scale)

    def set_menu(self, menu: QMenu) -> None:
        self._menu = menu

    def layout_state(self) -> dict[str, str | int]:
        return {"moves_unfolded": int(self.sidebar.moves_unfolded)}

    def restore_layout(self, state: Mapping[str, object]) -> None:
        self.sidebar.unfold_moves(state.get("moves_unfolded") == 1)

    def set_lesson_bar(self, bar: LessonStrip | None) -> None:
        """Gives a widget a strip above the map. The one that it replaces is hidden."""
        if self.lesson_bar is not None:
            self.lesson_bar.removeEventFilter(self)
            self.lesson_bar.hide()
        self.lesson_bar = bar
        if bar is not None:
            bar.setParent(self.screen)
            bar.installEventFilter(self)
            bar.stackUnder(self.overlay)
            bar.show()
        self.arrange()

    def locate(self, spot: Spot) -> QRect:
        """Returns where something is on this screen, or a null rectangle if it is not shown."""
        if spot.part == "map":
            return self.board.geometry()
        if spot.part == "tracks":
            first, *_, last = self.sidebar.tracks
            return (first.geometry() | last.geometry()).adjusted(3, 0, -3, 0).translated(self.sidebar.pos())
        if spot.part == "city" and self.showing is not None:
            city = self.showing.view.board.city_index[str(spot.key)]
            return self.board.locate(city).translated(self.board.pos())
        for panel in self.panels:
            area = None if not panel.isVisibleTo(self.screen) else panel.locate(spot)
            if area is not None:
                return area.translated(panel.mapTo(self.screen, QPoint()))
        return QRect()

    def adjust(self, command: Command) -> None:
        """Carries out a command that only changes how the game is looked at."""
        match command:
            case Command.MENU if self._menu is not None:
                self._menu.popup(self.screen.mapToGlobal(self.locate(Spot("command", command)).bottomLeft()))
            case Command.MOVES:
                self.sidebar.unfold_moves(not self.sidebar.moves_unfolded)
            case Command.FIGURES:
                self.sidebar.unfold_figures(not self.sidebar.coach.figures)
            case Command.BROWSE:
                self.sidebar.browse(not self.sidebar.browser.opened)
                self.pointing.follow()
            case Command.ZOOM_IN | Command.ZOOM_OUT:
                self.board.zoom_by(ZOOM_STEP if command is Command.ZOOM_IN else 1 / ZOOM_STEP)
            case Command.FIT:
                self.board.fit()
        self._follow_rings()

    def peek(self, peeking: bool) -> None:
        """Shows the level 2 faces in place of those at level 1, from the next picture on."""
        self.board.peeking = self.controls.peeking = peeking
        self.arrange()

    def point_at(self, *spots: Spot, pulsing: bool = False) -> None:
        """Rings these places, in place of any others."""
        self._remove(self._pointers)
        self._pointers = [self._ring(partial(self._ringed, spot), theme.DANGER, pulsing) for spot in spots]

    def _ring(self, find: Callable[[], QRect], colour: QColor, pulsing: bool = False) -> Pointer:
        pointer = Pointer(self.screen, find, colour, pulsing)
        pointer.stackUnder(self.overlay)
        pointer.follow()
        return pointer

    @staticmethod
    def _remove(pointers: Iterable[Pointer]) -> None:
        for pointer in pointers:
            pointer.hide()
            pointer.deleteLater()

    def _follow_rings(self) -> None:
        for pointer in (*self._pointers, *self.named.values()):
            pointer.follow()

    def _ringed(self, spot: Spot) -> QRect:
        """Returns the area to ring. A city's has its anchor, star and seal too, which the ring would hide."""
        area = self.locate(spot)
        margin = area.height() // 4 if spot.part == "city" else 0
        return area.adjusted(-margin, -margin, margin, margin)

    def present(self, showing: Showing, content: OverlayContent | None) -> None:
        if callable(self.overlay.content) and isinstance(content, BesideMap):
            self.board.viewport().update()  # Qt does not repaint the map where the overlay's new mask uncovers it.
        unchanged = isinstance(content, BesideMap) and content.busy and content == self.overlay.content
        self.showing, self.overlay.content = showing, content
        for panel in self.panels:
            panel.busy = showing.mode is Mode.ANIMATING
        for part in (self.board, self.controls, self.dock, self.top_bar):
            part.present(showing)
        if not unchanged:  # The frame that draws a replayed turn's map leaves the scores to the next.
            self.overlay.present(showing)
        if isinstance(content, BesideMap):
            self.overlay.busy = content.busy
        else:
            self.sidebar.present(showing)
        if isinstance(content, BesideMap) and not self.dock.isHidden():
            self.screen.setFocus()  # Else Qt moves the focus out of what is hidden, as if Tab had been pressed.
        for covered in (self.sidebar, self.dock):
            covered.setHidden(isinstance(content, BesideMap))
        self.overlay.setVisible(content is not None)
        self.trial_frame.setVisible(showing.imagined)
        self._place_controls()
        self.pointing.follow()
        if (spots := dict.fromkeys(named_spots(showing))).keys() != self.named.keys():
            self._remove(self.named.values())
            self.named = {spot: self._ring(partial(self.locate, spot), theme.NOTICED) for spot in spots}
        self.presented.emit()
        self._follow_rings()

    def arrange(self) -> None:
        whole = self.screen.size()
        scale = self.scale = self._pinned_scale or _panel_scale(whole, theme.text_size.scale)
        side = round(_sidebar_width(whole.width() / scale, whole.height() / scale) * scale)
        top, foot = (round(units * scale) for units in (topbar.HEIGHT, self.dock.units))
        width, height = whole.width() - side, whole.height()
        self.top_bar.place(QRect(0, 0, whole.width(), top), scale)
        self.overlay.place(QRect(0, top, whole.width(), height - top), scale)
        map_top = top
        if self.lesson_bar is not None:
            across = whole.width() if width < _NARROW_MAP * scale else width
            self.lesson_bar.setGeometry(0, top, across, self.lesson_bar.fit(across, scale))
            map_top += self.lesson_bar.height()
            top = top if across == width else map_top
        self.sidebar.place(QRect(width, top, side, height - top), scale)
        self.dock.place(QRect(0, height - foot, width, foot), scale)
        self.overlay.lie_over(self.sidebar.geometry(), self.dock.geometry())
        self.countdown.setGeometry(0, height - foot, width, round(6 * scale))
        self.board.setGeometry(0, map_top, width, height - foot - map_top)
        self.trial_frame.setGeometry(self.board.geometry())
        self._place_controls()
        self._follow_rings()

    def _place_controls(self) -> None:
        size = QSize(round(self.controls.units * self.scale), round(controls.HEIGHT * self.scale))
        self.controls.place(QRect(self.board.pos(), size), self.scale)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.arrange()
        return False


def _panel_scale(size: QSize, text_scale: float) -> float:
    fit = _fit(size, _DESIGN)
    usual = max(1 + (fit - 1) * (_GROWTH if fit > 1 else _SHRINKAGE), fit / _MOST_ROOM)
    return min(usual * text_scale, _fit(size, _LEAST))


def _sidebar_width(width: float, height: float) -> float:
    """Returns the width in units. It takes a share of a larger window, and all that the map has no use for."""
    unused = width - _MAP_SHAPE * (height - topbar.HEIGHT - dock.HEIGHT)
    return min(_WIDEST_SIDEBAR, max(sidebar.WIDTH, sidebar.WIDTH + _SIDEBAR_SHARE * (width - _DESIGN.width()), unused))


def _fit(size: QSize, room: QSize) -> float:
    return min(size.width() / room.width(), size.height() / room.height())
