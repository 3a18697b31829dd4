"""The window's commands, in one table. The menu, the shortcuts and the start screen's links all come from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from desktop.ui import art

if TYPE_CHECKING:
    from desktop.shell.window import Window

_USUAL_KEYS = {"rules": QKeySequence.StandardKey.HelpContents, "full_screen": QKeySequence.StandardKey.FullScreen}
"""These work too, since macOS keeps the function keys for itself."""


@dataclass(frozen=True)
class _Item:
    key: str
    text: str
    icon: str = ""
    shortcut: str = ""
    run: Callable[[], object] | None = None
    """Without it, the command is for the present page to carry out."""
    leaves: bool = False
    """Whether it leads away from the present page, which is then asked first."""
    link: tuple[str, str] | None = None
    """The text and tooltip of its link on the start screen."""


class Menu(QMenu):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.commands: dict[str, QAction] = {}
        for group in self._groups():
            self.addSeparator()
            for item in group:
                action = self.commands[item.key] = QAction(window)
                usual = QKeySequence.keyBindings(_USUAL_KEYS[item.key]) if item.key in _USUAL_KEYS else []
                ours = [QKeySequence(item.shortcut)] if item.shortcut else []
                action.setShortcuts(ours + [keys for keys in usual if keys not in ours])
                action.setAutoRepeat(item.key != "planner")
                if item.icon:
                    action.setIcon(art.icon(item.icon, sides=(16, 32)))
                action.triggered.connect(lambda _=False, item=item: self._run(item))
                self.addAction(action)
                window.addAction(action)

    def refresh(self) -> None:
        """Name the commands, and enable those that apply."""
        offered = self._window.page.commands()
        for group in self._groups():
            for item in group:
                self.commands[item.key].setText(item.text)
                self.commands[item.key].setEnabled(item.run is not None or item.key in offered)
        self.commands["claim"].setVisible("claim" in offered)

    def links(self) -> dict[str, tuple[str, str]]:
        return {item.key: item.link for group in self._groups() for item in group if item.link}

    def _run(self, item: _Item) -> None:
        run = item.run or self._window.page.commands()[item.key]
        if item.leaves:
            self._window.leave_for(run)
        else:
            run()

    def _groups(self) -> list[list[_Item]]:
        """In the present language."""
        window = self._window
        open_link = self.tr("Open"), self.tr("Open a saved game or a map from a file")
        editor_link = self.tr("Maps"), self.tr("Make a map of your own in the map editor")
        rules_link = self.tr("Rules"), self.tr("Read the rulebook (F1)")
        settings_link = self.tr("Settings"), self.tr("Language, text size, sound, animation and the tutor")
        about_link = self.tr("About"), self.tr("Who made the game")
        mute = self.tr("Turn the sound on") if window.settings.muted else self.tr("Mute the sound")
        choose_file = window.files.choose_and_open
        return [
            [
                _Item("new", self.tr("New game…"), "plus", "Ctrl+N", window.ask_new_game, leaves=True),
                _Item("challenges", self.tr("Challenges…"), "trophy", "Ctrl+D", lambda: window.challenges.show()),
                _Item("join", self.tr("Join a game…"), "guest", "Ctrl+J", self._join, leaves=True),
                _Item("players", self.tr("Players…"), "computer", "Ctrl+U"),
                _Item("again", self.tr("Play this deal again"), "restock", leaves=True),
                _Item("claim", self.tr("Count this game for…"), "person"),
                _Item("resign", self.tr("Resign…"), "flag"),
                _Item("open", self.tr("Open…"), "open", "Ctrl+O", choose_file, leaves=True, link=open_link),
                _Item("save", self.tr("Save"), "save", "Ctrl+S"),
                _Item("save_as", self.tr("Save as…"), "", "Ctrl+Shift+S"),
            ],
            [
                _Item("planner", self.tr("Ask the planner"), "goal", "T"),
                _Item("review", self.tr("Review the game"), "graph", "Ctrl+R"),
                _Item("progress", self.tr("Progress…"), "person", "Ctrl+P", window.show_progress),
                _Item("editor", self.tr("Map editor…"), "map", "Ctrl+E", self._edit, leaves=True, link=editor_link),
            ],
            [
                _Item("rules", self.tr("Rules"), "rules", "F1", window.show_rules, link=rules_link),
                _Item("learn", self.tr("Learn to play"), "learn", "", window.show_learning),
                _Item("settings", self.tr("Settings…"), "settings", "Ctrl+,", window.show_settings, link=settings_link),
                _Item("mute", mute, "sound", "Ctrl+Shift+M", window.toggle_mute),
                _Item("full_screen", self.tr("Full screen"), "fit", "F11", window.toggle_full_screen),
                _Item("about", self.tr("About"), "info", "", window.show_about, link=about_link),
            ],
            [
                _Item("home", self.tr("Main menu"), "home", "Ctrl+W", window.show_start, leaves=True),
                _Item("quit", self.tr("Quit"), "close", "Ctrl+Q", window.close),
            ],
        ]

    def _join(self) -> None:
        self._window.network.ask_invitation()

    def _edit(self) -> None:
        from desktop.shell.pages.editor import ask_map_to_edit

        ask_map_to_edit(self._window)
