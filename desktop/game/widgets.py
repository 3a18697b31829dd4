"""The widgets of the game screen: where they lie, at what scale, and what they show."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from desktop.game.board import controls
from desktop.game.board.camera import ZOOM_STEP
from desktop.game.board.view import BoardView
from desktop.game.common.intents import Command
from desktop.game.common.panel import Panel
from desktop.game.common.showing import Mode, Showing, Spot
from desktop.game.final_scores import SOURCES, FinalScores
from desktop.game.overlay import Overlay, OverlayContent
from desktop.game.panels import dock, sidebar, topbar
from desktop.game.sprites import Pointer, Sprite
from desktop.ui.overrides import qt_override

_DESIGN = QSize(1280, 720)
_GROWTH = 0.8
"""The share of a larger window that goes into larger panels; the rest is more room for the map and the moves."""


def size_at(scale: float) -> QSize:
    """The smallest window whose panels have this scale, of 1 or more."""
    return _DESIGN * (1 + (scale - 1) / _GROWTH)


class GameWidgets(QObject):
    """They lie on a `screen`, which calls `arrange` when its size changes."""

    intended = Signal(object)
    """An `Intent`, from any of the widgets."""
    pressed = Signal()
    """A click on nothing that can be chosen."""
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
        self.controls = controls.MapControls(screen)
        self.dock = foot(screen)
        self.sidebar = side(screen)
        self.top_bar = bar(screen)
        self.overlay = Overlay(screen)
        self.sprite = Sprite(screen)
        self.panels: tuple[Panel, ...] = (self.overlay, self.dock, *self.sidebar.panels, self.top_bar, self.controls)
        self._menu: QMenu | None = None
        self.lesson_bar: QWidget | None = None
        self._pointers: list[Pointer] = []
        self.sidebar.moves.intended.connect(self.intended)
        sources: list[BoardView | Panel] = [self.board, *self.panels]
        for source in sources:
            source.intended.connect(self.intended)
            source.pressed.connect(self.pressed)
        screen.setMinimumSize(960, 560)
        screen.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_menu(self, menu: QMenu) -> None:
        self._menu = menu

    def layout_state(self) -> dict[str, str | int]:
        return {"moves_unfolded": int(self.sidebar.moves_unfolded)}

    def restore_layout(self, state: Mapping[str, object]) -> None:
        self.sidebar.unfold_moves(state.get("moves_unfolded") == 1)

    def set_lesson_bar(self, bar: QWidget | None) -> None:
        """Give a widget a strip above the map. The one that it replaces is hidden."""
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
                return area.translated(panel.mapTo(self.screen, QPoint()))
        return QRect()

    def adjust(self, command: Command) -> None:
        """The commands that only change how the game is looked at."""
        match command:
            case Command.MENU if self._menu is not None:
                self._menu.popup(self.screen.mapToGlobal(self.locate(Spot("command", command)).bottomLeft()))
            case Command.MOVES:
                self.sidebar.unfold_moves(not self.sidebar.moves_unfolded)
            case Command.ZOOM_IN | Command.ZOOM_OUT:
                self.board.zoom_by(ZOOM_STEP if command is Command.ZOOM_IN else 1 / ZOOM_STEP)
            case Command.FIT:
                self.board.fit()

    def peek(self, peeking: bool) -> None:
        """Show the level 2 faces in place of those at level 1, from the next picture on."""
        self.board.peeking = self.controls.peeking = peeking
        self.arrange()

    def point_at(self, *spots: Spot, pulsing: bool = False) -> None:
        """Ring these places, in place of any others."""
        for pointer in self._pointers:
            pointer.hide()
            pointer.deleteLater()
        self._pointers = [Pointer(self.screen, partial(self.locate, spot), pulsing) for spot in spots]
        for pointer in self._pointers:
            pointer.stackUnder(self.overlay)
            pointer.follow()

    def present(self, showing: Showing, content: OverlayContent | None) -> None:
        self.showing = showing
        self.overlay.content = content
        for panel in self.panels:
            panel.busy = showing.mode is Mode.ANIMATING
        for part in (self.board, self.controls, self.dock, self.top_bar, self.overlay):
            part.present(showing)
        if isinstance(content, FinalScores) and content.counted < SOURCES:
            self.overlay.busy = True
        else:
            self.sidebar.present(showing)  # Its totals would give the result away before it is counted.
        self.overlay.setVisible(content is not None)
        self.presented.emit()
        for pointer in self._pointers:
            pointer.follow()

    def arrange(self) -> None:
        scale = min(self.screen.width() / _DESIGN.width(), self.screen.height() / _DESIGN.height())
        scale = self.scale = min(scale, 1 + (scale - 1) * _GROWTH)
        top, side, foot = (round(units * scale) for units in (topbar.HEIGHT, sidebar.WIDTH, self.dock.units))
        width, height = self.screen.width() - side, self.screen.height()
        self.top_bar.place(QRect(0, 0, self.screen.width(), top), scale)
        self.sidebar.place(QRect(width, top, side, height - top), scale)
        self.overlay.place(QRect(0, top, self.screen.width(), height - top), scale)
        self.dock.place(QRect(0, height - foot, width, foot), scale)
        if self.lesson_bar is not None:
            bar = self.lesson_bar
            tall = bar.heightForWidth(width) if bar.hasHeightForWidth() else bar.sizeHint().height()
            bar.setGeometry(0, top, width, max(bar.minimumHeight(), min(tall, bar.maximumHeight())))
            top += bar.height()
        self.board.setGeometry(0, top, width, height - foot - top)
        wide = controls.WIDTH_WHILE_PEEKING if self.controls.peeking else controls.WIDTH
        self.controls.place(QRect(0, top, round(wide * scale), round(controls.HEIGHT * scale)), scale)
        for pointer in self._pointers:
            pointer.follow()

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.arrange()
        return False
