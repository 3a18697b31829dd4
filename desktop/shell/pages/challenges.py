"""Games of the campaign and of the daily deal."""

from collections.abc import Mapping

from desktop.modes.challenges.games import challenge_game
from desktop.modes.challenges.star_strip import StarStrip
from desktop.shell.navigation import Call
from desktop.shell.pages.game import GamePage
from desktop.storage.bundled import campaign
from desktop.wording.challenges import occasion_name
from engine.scenarios.challenges import Challenge


class ChallengePage(GamePage):
    @property
    def challenge(self) -> Challenge:
        return campaign()[self.game.header.challenge or ""]

    def enter(self) -> None:
        self.strip = StarStrip(self.challenge)
        self.screen.widgets.set_lesson_bar(self.strip)
        self.listen(self.screen.widgets.presented, self._follow_screen)
        super().enter()

    def leave(self) -> None:
        self.screen.widgets.set_lesson_bar(None)
        self.strip.deleteLater()
        super().leave()

    def title(self) -> list[str]:
        return [occasion_name(self.challenge, None)]

    def _follow_screen(self) -> None:
        showing = self.screen.showing
        if showing is not None and not showing.imagined and not self.screen.playback.ending.running:
            self.strip.follow(self.game, showing.view, showing.count)

    def _play_again(self) -> None:
        self.files.choose_player_of(self.game)
        self.files.begin(challenge_game(self.challenge, self.files.profiles.current))


class DailyPage(GamePage):
    def commands(self) -> Mapping[str, Call]:
        """Returns a game's commands, but offers another try only once this one is over."""
        return {key: call for key, call in super().commands().items() if key != "again" or self.game.to_move is None}

    def title(self) -> list[str]:
        return [occasion_name(None, self.game.header.daily)]
