"""The keyboard shortcuts of the screen's commands."""

from collections.abc import Callable, Collection

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from desktop.game.common.intents import Command

_KEYS = {
    Command.UNDO: ["Ctrl+Z"],
    Command.REDO: ["Ctrl+Y", "Ctrl+Shift+Z"],
    Command.HINT: ["H"],
    Command.GOAL: ["T"],
    Command.SHOW_ME: ["S"],
    Command.MISSIONS: ["M"],
    Command.MOVES: ["L"],
    Command.ZOOM_IN: ["+", "="],
    Command.ZOOM_OUT: ["-"],
    Command.FIT: ["0", "Home"],
    Command.PEEK: ["N"],
    Command.PLAN: ["P"],
    Command.BROWSE: ["K"],
    Command.EARLIER: ["PgUp"],
    Command.LATER: ["PgDown"],
}
_NEVER_REPEATED = (
    Command.HINT,
    Command.GOAL,
    Command.SHOW_ME,
    Command.MISSIONS,
    Command.PEEK,
    Command.PLAN,
    Command.BROWSE,
)


class Shortcuts:
    def __init__(self, screen: QWidget, run: Callable[[Command], None]) -> None:
        self.actions = {command: QAction(screen, enabled=False) for command in _KEYS}
        for command, action in self.actions.items():
            action.setShortcuts([QKeySequence(key) for key in _KEYS[command]])
            action.setAutoRepeat(command not in _NEVER_REPEATED)
            action.triggered.connect(lambda _=False, command=command: run(command))
            screen.addAction(action)

    def enable(self, commands: Collection[Command]) -> None:
        for command, action in self.actions.items():
            action.setEnabled(command in commands)
