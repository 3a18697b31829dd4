"""The window's menu. The shortcuts and the start screen's links come from the same table of commands."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from desktop.shell.navigation import Call, Navigator
from desktop.ui import art

_USUAL_KEYS = {"rules": QKeySequence.StandardKey.HelpContents, "full_screen": QKeySequence.StandardKey.FullScreen}
"""These keys work too, since macOS keeps the function keys for itself."""


class MenuItem(NamedTuple):
    key: str
    text: str = ""
    """Without a text it is not in the menu: a screen's own button offers it, and its shortcut works everywhere."""
    icon: str = ""
    shortcut: str = ""
    run: Call | None = None
    """Without a handler, the command is for the present page to carry out."""
    leaves: bool = False
    """Whether it leads away from the present page, which is then asked first."""
    link: tuple[str, str] | None = None
    """The text and the tooltip of its link on the start screen."""


class Menu(QMenu):
    def __init__(self, window: QWidget, navigator: Navigator, groups: Callable[[], list[list[MenuItem]]]) -> None:
        """`groups` gives the table of commands in the present language."""
        super().__init__(window)
        self._navigator, self._groups = navigator, groups
        self.commands: dict[str, QAction] = {}
        for group in groups():
            self.addSeparator()
            for item in group:
                action = self.commands[item.key] = QAction(window)
                usual = QKeySequence.keyBindings(_USUAL_KEYS[item.key]) if item.key in _USUAL_KEYS else []
                ours = [QKeySequence(item.shortcut)] if item.shortcut else []
                action.setShortcuts(ours + [keys for keys in usual if keys not in ours])
                if item.icon:
                    action.setIcon(art.icon(item.icon, sides=(16, 32)))
                action.triggered.connect(lambda _=False, item=item: self._run(item))
                if item.text:
                    self.addAction(action)
                window.addAction(action)
        navigator.commanded.connect(lambda key: self.commands[key].trigger())

    def refresh(self) -> None:
        """Names the commands, and shows those that apply."""
        offered = self._navigator.page.commands()
        for item in (item for group in self._groups() for item in group):
            action, applies = self.commands[item.key], item.run is not None or item.key in offered
            action.setText(item.text)
            action.setVisible(applies)
            action.setEnabled(applies)

    def links(self) -> dict[str, tuple[str, str]]:
        return {item.key: item.link for group in self._groups() for item in group if item.link}

    def _run(self, item: MenuItem) -> None:
        run = item.run or self._navigator.page.commands()[item.key]
        self._navigator.leave_for(run) if item.leaves else run()
