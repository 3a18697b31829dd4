"""What the window asks of a page."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMetaObject, QObject, SignalInstance

from engine import Edition
from engine.table_rules import STANDARD, TableRules

if TYPE_CHECKING:
    from desktop.shell.window import Window

Call = Callable[[], object]


class Page:
    """One visit: it is entered once and left once. A page that holds no work needs only `enter`."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self._connections: list[QMetaObject.Connection] = []

    def enter(self) -> None:
        """Show a screen of `window.screens`."""
        raise NotImplementedError

    def leave(self) -> None:
        """Stop all that `enter` began. Nothing may be asked any more."""
        while self._connections:
            QObject.disconnect(self._connections.pop())

    def may_leave(self, leave_anyway: Call) -> bool:
        """Whether no work would be lost. If some would, ask, and call `leave_anyway` once the player agrees."""
        return True

    def rescue(self) -> bool:
        """Save the page's work without a question. Tells whether all is safe."""
        return True

    def recover(self) -> None:
        """Called after an unexpected error, which may have left the screen stuck halfway."""

    def commands(self) -> Mapping[str, Call]:
        """What the menu's commands without a handler of their own do here. The others are disabled."""
        return {}

    def title(self) -> list[str]:
        """What the window's title says before the game's name."""
        return []

    def table_rules(self) -> TableRules:
        """Those that the rulebook is to follow."""
        return STANDARD

    def edition(self) -> Edition | None:
        """The map whose values the rulebook is to give. Without one, it gives those of the bundled maps."""
        return None

    def takes_file(self, path: Path) -> bool:
        """Use a file that was dropped on the window, if it is one for this page."""
        return False

    def listen(self, signal: SignalInstance, slot: Callable[..., object]) -> None:
        """Connect until the page is left, since a screen outlives a visit."""
        self._connections.append(signal.connect(slot))
