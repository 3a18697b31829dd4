"""The screen's commands as actions, with their shortcuts, for menus."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from desktop.game.common.intents import Command

_NEVER_REPEATED = (Command.HINT, Command.IDEA, Command.MISSIONS, Command.PEEK, Command.PLAN, Command.BROWSE)


class Shortcuts(QObject):
    def __init__(self, screen: QWidget, run: Callable[[Command], None]) -> None:
        super().__init__(screen)
        self._actions: dict[Command, QAction] = {}

        def add(command: Command, *keys: str) -> QAction:
            action = self._actions[command] = QAction(screen)
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.setAutoRepeat(command not in _NEVER_REPEATED)
            action.triggered.connect(lambda: run(command))
            screen.addAction(action)
            return action

        self.undo = add(Command.UNDO, "Ctrl+Z")
        self.redo = add(Command.REDO, "Ctrl+Y", "Ctrl+Shift+Z")
        self.hint = add(Command.HINT, "H")
        self.idea = add(Command.IDEA, "G")
        self.missions = add(Command.MISSIONS, "M")
        self.moves = add(Command.MOVES, "L")
        self.zoom_in = add(Command.ZOOM_IN, "+", "=")
        self.zoom_out = add(Command.ZOOM_OUT, "-")
        self.fit = add(Command.FIT, "0", "Home")
        self.peek = add(Command.PEEK, "N")
        self.plan = add(Command.PLAN, "P")
        self.browse = add(Command.BROWSE, "K")
        self.earlier = add(Command.EARLIER, "PgUp")
        self.later = add(Command.LATER, "PgDown")
        self.retranslate()
        self.enable(())

    def enable(self, commands: Collection[Command]) -> None:
        for command, action in self._actions.items():
            action.setEnabled(command in commands)

    def retranslate(self) -> None:
        self.undo.setText(self.tr("Undo"))
        self.redo.setText(self.tr("Redo"))
        self.hint.setText(self.tr("Hint"))
        self.idea.setText(self.tr("How good is my idea?"))
        self.missions.setText(self.tr("Show or hide missions"))
        self.moves.setText(self.tr("Move list"))
        self.zoom_in.setText(self.tr("Zoom in"))
        self.zoom_out.setText(self.tr("Zoom out"))
        self.fit.setText(self.tr("Show the whole map"))
        self.peek.setText(self.tr("Show the level 2 faces"))
        self.plan.setText(self.tr("Plan ahead"))
        self.browse.setText(self.tr("All missions"))
        self.earlier.setText(self.tr("Look one action earlier"))
        self.later.setText(self.tr("Look one action later"))
