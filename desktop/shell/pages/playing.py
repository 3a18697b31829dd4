"""What the pages that use the game screen have in common."""

from desktop.game.animator import Speed
from desktop.shell.pages.page import Page


class PlayingPage(Page):
    def enter(self) -> None:
        window = self.window
        self.screen = window.game_screen
        for signal, key in (
            (self.screen.input.leave_requested, "home"),
            (self.screen.input.new_game_requested, "new"),
            (self.screen.input.rules_requested, "rules"),
        ):
            self.listen(signal, window.commands[key].trigger)
        self.listen(self.screen.input.table_rules_requested, lambda: window.show_rules().show_table_rules())
        self.listen(window.settings_changed, self._apply_settings)
        self._apply_settings()

    def leave(self) -> None:
        super().leave()
        self.window.settings.layout = self.screen.widgets.layout_state()
        self.screen.close_game()

    def _apply_settings(self) -> None:
        settings = self.window.settings
        self.screen.playback.speed = next((speed for speed in Speed if speed.value == settings.speed), Speed.NORMAL)
        self.screen.coach.tutoring = settings.tutor
