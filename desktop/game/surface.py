"""The widgets of the game screen: where they lie, at what scale, and how the focus goes round them."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QToolTip, QWidget

from desktop.game.board import controls
from desktop.game.board.camera import ZOOM_STEP
from desktop.game.board.view import BoardView
from desktop.game.common.intents import Command
from desktop.game.common.panel import Panel, set_by_keyboard
from desktop.game.common.showing import Mode, Showing, Spot
from desktop.game.final_scores import SOURCES, FinalScores
from desktop.game.overlay import HandOver, Overlay, OverlayContent
from desktop.game.panels import dock, sidebar, topbar
from desktop.game.sprites import Pointer, Sprite
from desktop.wording.tips import tooltip

_DESIGN = QSize(1280, 720)
_GROWTH = 0.8
"""The share of a larger window that goes into larger panels; the rest is more room for the map and the moves."""


def size_at(scale: float) -> QSize:
    """The smallest window whose panels have this scale, of 1 or more."""
    return _DESIGN * (1 + (scale - 1) / _GROWTH)


class Surface(QWidget):
    def __init__(
        self,
        parent: QWidget | None,
        bar: type[topbar.TopBar] = topbar.TopBar,
        side: type[sidebar.Sidebar] = sidebar.Sidebar,
        foot: type[dock.Dock] = dock.Dock,
    ) -> None:
        super().__init__(parent)
        self.scale = 1.0
        self.showing: Showing | None = None
        self.board = BoardView(self)
        self.controls = controls.MapControls(self)
        self.dock = foot(self)
        self.sidebar = side(self)
        self.top_bar = bar(self)
        self.overlay = Overlay(self)
        self.sprite = Sprite(self)
        self.panels: tuple[Panel, ...] = (self.overlay, self.dock, *self.sidebar.panels, self.top_bar, self.controls)
        self._menu: QMenu | None = None
        self._guide: QWidget | None = None
        self._pointers: list[Pointer] = []
        self.setMinimumSize(960, 560)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_menu(self, menu: QMenu) -> None:
        self._menu = menu

    def layout_state(self) -> dict[str, str | int]:
        return {"moves_unfolded": int(self.sidebar.moves_unfolded)}

    def restore_layout(self, state: Mapping[str, object]) -> None:
        self.sidebar.unfold_moves(state.get("moves_unfolded") == 1)

    def set_guide(self, guide: QWidget | None) -> None:
        """Give a widget a strip above the map. The one that it replaces is hidden."""
        if self._guide is not None:
            self._guide.removeEventFilter(self)
            self._guide.hide()
        self._guide = guide
        if guide is not None:
            guide.setParent(self)
            guide.installEventFilter(self)
            guide.stackUnder(self.overlay)
            guide.show()
        self._arrange()

    def locate(self, spot: Spot) -> QRect:
        """Where something is on this screen; a null rectangle if it is not shown."""
        if spot.part == "map":
            return self.board.geometry()
        if spot.part == "tracks":
            first, *_, last = self.sidebar.tracks
            return (first.geometry() | last.geometry()).adjusted(3, 0, -3, 0).translated(self.sidebar.pos())
        if spot.part == "city" and self.showing is not None:
            city = self.showing.view.board.city_index[str(spot.key)]
            return self.board.locate(city).translated(self.board.pos())
        for panel in self.panels:
            area = None if panel.isHidden() else panel.locate(spot)
            if area is not None:
                return area.translated(panel.mapTo(self, QPoint()))
        return QRect()

    def _adjust(self, command: Command) -> None:
        """The commands that only change how the table is looked at."""
        match command:
            case Command.MENU if self._menu is not None:
                self._menu.popup(self.mapToGlobal(self.locate(Spot("command", command)).bottomLeft()))
            case Command.MOVES:
                self.sidebar.unfold_moves(not self.sidebar.moves_unfolded)
            case Command.ZOOM_IN | Command.ZOOM_OUT:
                self.board.zoom_by(ZOOM_STEP if command is Command.ZOOM_IN else 1 / ZOOM_STEP)
            case Command.FIT:
                self.board.fit()

    def _peek(self, peeking: bool) -> None:
        """Show the level 2 faces in place of those at level 1, from the next picture on."""
        self.board.peeking = self.controls.peeking = peeking
        self._arrange()

    def _point_at(self, spots: tuple[Spot, ...], pulsing: bool) -> None:
        for pointer in self._pointers:
            pointer.hide()
            pointer.deleteLater()
        self._pointers = [Pointer(self, partial(self.locate, spot), pulsing) for spot in spots]
        for pointer in self._pointers:
            pointer.stackUnder(self.overlay)
            pointer.follow()

    def _present(self, showing: Showing, page: OverlayContent | None) -> None:
        self.showing = showing
        self.overlay.content = page
        for panel in self.panels:
            panel.busy = showing.mode is Mode.ANIMATING
        for part in (self.board, self.controls, self.dock, self.top_bar, self.overlay):
            part.present(showing)
        if isinstance(page, FinalScores) and page.counted < SOURCES:
            self.overlay.busy = True
        else:
            self.sidebar.present(showing)  # Its totals would give the result away before it is counted.
        self.overlay.setVisible(page is not None)
        for pointer in self._pointers:
            pointer.follow()

    def _arrange(self) -> None:
        scale = min(self.width() / _DESIGN.width(), self.height() / _DESIGN.height())
        scale = self.scale = min(scale, 1 + (scale - 1) * _GROWTH)
        top, side, foot = (round(units * scale) for units in (topbar.HEIGHT, sidebar.WIDTH, self.dock.units))
        width, height = self.width() - side, self.height()
        self.top_bar.place(QRect(0, 0, self.width(), top), scale)
        self.sidebar.place(QRect(width, top, side, height - top), scale)
        self.overlay.place(QRect(0, top, self.width(), height - top), scale)
        self.dock.place(QRect(0, height - foot, width, foot), scale)
        if self._guide is not None:
            guide = self._guide
            tall = guide.heightForWidth(width) if guide.hasHeightForWidth() else guide.sizeHint().height()
            guide.setGeometry(0, top, width, max(guide.minimumHeight(), min(tall, guide.maximumHeight())))
            top += guide.height()
        self.board.setGeometry(0, top, width, height - foot - top)
        wide = controls.WIDTH_WHILE_PEEKING if self.controls.peeking else controls.WIDTH
        self.controls.place(QRect(0, top, round(wide * scale), round(controls.HEIGHT * scale)), scale)
        for pointer in self._pointers:
            pointer.follow()

    def _stops(self) -> list[QWidget]:
        """Where Tab stops, in order."""
        if self.overlay.content is not None:
            pages = sorted(self.overlay.stops(), key=lambda hotspot: hotspot.part.intent is None)
            return [*pages, *self.top_bar.stops()]
        guide = self._guide.findChildren(QWidget) if self._guide else []
        stops: list[QWidget] = [one for one in guide if one.focusPolicy() & Qt.FocusPolicy.TabFocus]
        stops += [self.board, *self.dock.stops()]
        stops += [stop for panel in self.sidebar.panels for stop in panel.stops()]
        stops += [self.sidebar.moves, *self.top_bar.stops(), *self.controls.stops()]
        return [stop for stop in stops if stop.isVisibleTo(self) and stop.isEnabled()]

    def _focus_question(self) -> None:
        """Put the focus on the advised answer, or else on the first."""
        showing = self.showing
        if showing is None:
            return
        if self.overlay.content == HandOver(needed=True):
            self.overlay.setFocus()  # On no button, or the last player's Enter could show the next one's missions.
            return
        if self.overlay.content is not None:
            self._stops()[0].setFocus()
            return
        if showing.coaching is not None and showing.coaching.buttons and showing.mode is not Mode.ASKING:
            self.sidebar.coach.hotspots[Spot("command", showing.coaching.buttons[0][0])].setFocus()
            return
        if showing.hint is not None and self.focusWidget() in self.sidebar.coach.stops():
            return
        answers = [stop for panel in self.panels for stop in panel.stops() if stop.part.lit]
        advised = [stop for stop in answers if stop.part.spot.part == "confirm" or stop.part.intent == showing.hint]
        if showing.lit_cities and not advised:
            hinted = showing.view.board.city_index.get(getattr(showing.hint, "city", ""))
            leftmost = min(showing.lit_cities, key=lambda city: self.board.cities[city].x())
            self.board.setFocus()
            self.board.put_cursor(leftmost if hinted is None else hinted)
        elif answers:
            (advised or answers)[0].setFocus()

    def _explain_focus(self) -> None:
        """Show the tooltip of whatever the keyboard is on."""
        widget = QApplication.focusWidget()
        if widget is self.board and self.board.cursor_city is not None:
            place = self.board.mapToGlobal(self.board.locate(self.board.cursor_city).bottomLeft())
            QToolTip.showText(place, tooltip(self.board.describe(self.board.cursor_city)), self)
        elif widget is not None:
            QToolTip.showText(widget.mapToGlobal(widget.rect().bottomLeft()), widget.toolTip(), self)

    def focusNextPrevChild(self, forward: bool) -> bool:
        stops, current = self._stops(), self.focusWidget()
        if not stops:
            return False
        set_by_keyboard(self, True)
        place = stops.index(current) + (1 if forward else -1) if current in stops else 0
        stops[place % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
