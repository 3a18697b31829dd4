"""What a page must do, and the navigator, which leads from one page to the next."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMetaObject, QObject, Signal, SignalInstance
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine import Game

Call = Callable[[], object]
_Screen = TypeVar("_Screen", bound=QWidget)


class Page:
    """One visit to a screen: it is entered once and left once. A page that holds no work needs only `enter`."""

    game: Game | None = None
    """The game that the page is about. The rulebook gives its map's values and its table rules."""

    def __init__(self, navigator: "Navigator") -> None:
        self.navigator = navigator
        self._connections: list[QMetaObject.Connection] = []

    def enter(self) -> None:
        """Shows the page's screen, through `navigator.switch_to`."""

    def leave(self) -> None:
        """Stops all that `enter` began. Nothing may be asked any more."""
        while self._connections:
            QObject.disconnect(self._connections.pop())

    def may_leave(self, leave_anyway: Call) -> bool:
        """Tells whether no work would be lost. If some would, it asks, and calls `leave_anyway` on a yes."""
        return True

    def rescue(self) -> bool:
        """Saves the page's work without a question, and tells whether all is safe."""
        return True

    def recover(self) -> None:
        """Mends the screen after an unexpected error, which may have left it stuck halfway."""

    def commands(self) -> Mapping[str, Call]:
        """Returns what the menu's commands without a handler of their own do here. The others are disabled."""
        return {}

    def title(self) -> list[str]:
        """Returns what the window's title says before the game's name."""
        return []

    def takes_file(self, path: Path) -> bool:
        """Uses a file that was dropped on the window, if it is one for this page, and tells whether it was."""
        return False

    def listen(self, signal: SignalInstance, slot: Callable[..., object]) -> None:
        """Connects a signal until the page is left, since a screen outlives a visit."""
        self._connections.append(signal.connect(slot))


class Navigator(QStackedWidget):
    """It holds the screens that fill the window, and is at one page at a time."""

    changed = Signal()
    """There is another page, or the page has another title, other commands or another game."""
    commanded = Signal(str)
    """A page asks for the menu's command with this key."""
    start_requested = Signal()
    """The start screen is to be shown, with no question asked."""

    def __init__(self) -> None:
        super().__init__()
        self.page = Page(self)

    def go_to(self, page: Page) -> None:
        """Changes the page at once. Whatever could cost the player's work goes through `leave_for`."""
        self.page.leave()
        self.page = page
        page.enter()
        self.changed.emit()

    def leave_for(self, go: Call) -> None:
        """Calls `go`, unless the page holds unsaved work and the player wants to stay."""
        if self.may_leave(go):
            go()

    def may_leave(self, go: Call) -> bool:
        """Tells whether the page may be left now. If not, `go` is called once the player gives up its work."""
        return self.page.may_leave(lambda: self.from_start(go))

    def from_start(self, then: Call) -> None:
        """Shows the start screen, and calls `then`."""
        self.start_requested.emit()
        then()

    def kept(self, kind: type[_Screen], make: Callable[[], _Screen]) -> _Screen:
        """Returns the one screen of a kind that outlives a visit. It is made when first needed."""
        screen = next((one for one in map(self.widget, range(self.count())) if isinstance(one, kind)), None)
        if screen is None:
            self.addWidget(screen := make())
        return screen

    def switch_to(self, screen: QWidget) -> None:
        if self.indexOf(screen) < 0:
            self.addWidget(screen)
        self.setCurrentWidget(screen)
        screen.setFocus()
