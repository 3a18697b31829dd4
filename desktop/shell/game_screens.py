"""What makes a game screen part of the window: its sounds, its announcements, the menu and the saved layout."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from desktop.game.cues import GameSounds
from desktop.game.narrator import Narrator
from desktop.game.screen import GameScreen

if TYPE_CHECKING:
    from desktop.shell.window import Window

_Screen = TypeVar("_Screen", bound=GameScreen)


def attach(screen: _Screen, window: Window) -> _Screen:
    GameSounds(screen, window.speaker.play)
    screen.controller.jumped.connect(Narrator(screen.widgets).restart)
    screen.widgets.set_menu(window.menu)
    screen.widgets.restore_layout(window.settings.layout)
    return screen
