"""The window leads between pages, and knows nothing of them but their protocol."""

import pytest
from PySide6.QtWidgets import QLabel

from desktop.shell.navigation import Page
from desktop.shell.pages.start import StartPage

pytestmark = pytest.mark.usefixtures("no_ai")


class Notes(Page):
    def __init__(self, window):
        super().__init__(window.navigator)
        self.window = window
        self.calls, self.screen = [], QLabel("Notes")

    def enter(self):
        self.listen(self.window.settings_changed, lambda: self.calls.append("settings"))
        self.window.navigator.switch_to(self.screen)

    def leave(self):
        super().leave()
        self.calls.append("leave")

    def may_leave(self, leave_anyway):
        self.agree = leave_anyway
        return False

    def commands(self):
        return {"save": lambda: self.calls.append("save")}

    def title(self):
        return ["Notes"]


def test_a_new_page_gets_its_commands_its_title_and_its_say_in_leaving(window, example):
    window.files.begin(example("europe-2-players")[0])
    window.navigator.go_to(page := Notes(window))
    assert page.screen.isVisible() and window.game is None and window.windowTitle() == "Notes – Transport Empire"
    disabled = {key for key, action in window.commands.items() if not action.isEnabled()}
    assert disabled == {"again", "resign", "save_as", "players", "review", "claim"}
    window.commands["save"].trigger()
    window.apply_settings()
    assert not window.close()
    window.commands["home"].trigger()
    assert window.page is page
    page.agree()
    window.apply_settings()
    assert isinstance(window.page, StartPage) and page.calls == ["save", "settings", "leave"]
