"""The window's menu. Its commands work by their shortcuts too."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from desktop.ui import art

_GROUPS = (
    (
        ("new", "plus", "Ctrl+N"),
        ("again", "restock", ""),
        ("open", "open", "Ctrl+O"),
        ("save", "save", "Ctrl+S"),
        ("save_as", "", "Ctrl+Shift+S"),
    ),
    (("review", "graph", "Ctrl+R"), ("progress", "person", "Ctrl+P"), ("editor", "map", "Ctrl+E")),
    (
        ("rules", "rules", "F1"),
        ("learn", "learn", ""),
        ("settings", "settings", "Ctrl+,"),
        ("full_screen", "fit", "F11"),
        ("about", "info", ""),
    ),
    (("home", "home", "Ctrl+W"), ("quit", "close", "Ctrl+Q")),
)
"""Each command's key, icon and shortcut."""
_USUAL_KEYS = {"rules": QKeySequence.StandardKey.HelpContents, "full_screen": QKeySequence.StandardKey.FullScreen}
"""These work too, since macOS keeps the function keys for itself."""


class Menu(QMenu):
    def __init__(self, window: QWidget, handlers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(window)
        self.commands: dict[str, QAction] = {}
        for group in _GROUPS:
            self.addSeparator()
            for key, icon, shortcut in group:
                action = self.commands[key] = QAction(window)
                usual = QKeySequence.keyBindings(_USUAL_KEYS[key]) if key in _USUAL_KEYS else []
                ours = [QKeySequence(shortcut)] if shortcut else []
                action.setShortcuts(ours + [keys for keys in usual if keys not in ours])
                if icon:
                    action.setIcon(art.icon(icon, sides=(16, 32)))
                action.triggered.connect(lambda _=False, run=handlers[key]: run())
                self.addAction(action)
                window.addAction(action)

    def word(self, *, in_game: bool, editing: bool) -> None:
        """Name the commands, and enable those that apply."""
        for key, text in {
            "new": self.tr("New game…"),
            "again": self.tr("Play this deal again"),
            "open": self.tr("Open…"),
            "save": self.tr("Save"),
            "save_as": self.tr("Save as…"),
            "review": self.tr("Review the game"),
            "progress": self.tr("Progress…"),
            "editor": self.tr("Map editor…"),
            "rules": self.tr("Rules"),
            "learn": self.tr("Learn to play"),
            "settings": self.tr("Settings…"),
            "full_screen": self.tr("Full screen"),
            "about": self.tr("About"),
            "home": self.tr("Main menu"),
            "quit": self.tr("Quit"),
        }.items():
            self.commands[key].setText(text)
        for key in ("save", "save_as", "again", "review"):
            self.commands[key].setEnabled(in_game or (editing and key in ("save", "save_as")))
