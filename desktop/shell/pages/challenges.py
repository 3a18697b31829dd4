"""Games of the campaign and of the daily deal: as any other, but for their result."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from desktop.game.common.showing import Mode
from desktop.modes.challenges.dialog import ChallengeKind
from desktop.modes.challenges.result import ResultDialog
from desktop.modes.challenges.star_strip import StarStrip
from desktop.modes.challenges.stars import had_help, stars_of
from desktop.shell.pages.game import GamePage
from desktop.shell.pages.page import Call
from desktop.storage.occasions import challenge_of, day_of
from desktop.storage.summary import GameSummary
from desktop.wording.challenges import occasion_name
from engine import Game
from engine.scenarios.challenges import Challenge

if TYPE_CHECKING:
    from desktop.shell.window import Window

_READING_MS = 1200
"""For the final scores, before the result covers them."""


def page_for(window: Window, game: Game) -> GamePage:
    """Returns the game's page. One that counts for nobody earns no stars and no daily result."""
    if not any(player.profile for player in game.players):
        return GamePage(window, game)
    if challenge := challenge_of(game):
        return ChallengePage(window, game, challenge)
    day = day_of(game)
    return DailyPage(window, game, day) if day else GamePage(window, game)


class _PageWithResult(GamePage):
    def enter(self) -> None:
        self._goes_on = self.game.to_move is not None
        self._pause = QTimer(self.window, singleShot=True, interval=_READING_MS)
        self.listen(self._pause.timeout, self._end)
        self.listen(self.window.game_screen.widgets.presented, self._follow_screen)
        super().enter()

    def leave(self) -> None:
        self._pause.deleteLater()
        super().leave()

    def _follow_screen(self) -> None:
        showing, counting = self.screen.showing, self.screen.widgets.overlay.busy
        self._goes_on |= self.game.to_move is not None
        if self._goes_on and showing is not None and showing.mode is Mode.OVER and not counting:
            self._goes_on = False
            self._pause.start()

    def _end(self) -> None:
        if self.game.to_move is None and QApplication.activeModalWidget() is None:
            self._show_result()

    def _show_result(self) -> None:
        raise NotImplementedError


class ChallengePage(_PageWithResult):
    def __init__(self, window: Window, game: Game, challenge: Challenge) -> None:
        super().__init__(window, game)
        self.challenge = challenge

    def enter(self) -> None:
        self.strip = StarStrip(self.challenge)
        self.window.game_screen.widgets.set_lesson_bar(self.strip)
        super().enter()

    def leave(self) -> None:
        self.screen.widgets.set_lesson_bar(None)
        self.strip.deleteLater()
        super().leave()

    def title(self) -> list[str]:
        return [occasion_name(self.challenge, None)]

    def _follow_screen(self) -> None:
        super()._follow_screen()
        showing, set_up = self.screen.showing, self.challenge.actions
        if showing is not None and showing.trial is None and not (showing.view.over and self._goes_on):
            strayed = any(str(move.action) != action for move, action in zip(self.game.moves, set_up, strict=False))
            self.strip.follow(self.game, showing.view, showing.count, strayed=strayed)

    def _show_result(self) -> None:
        earned = stars_of(GameSummary.of(Path(), self.game))
        dialog = ResultDialog(self.window, self.challenge, earned, aided=had_help(self.game.aids))
        dialog.again_requested.connect(self.window.commands["again"].trigger)
        dialog.campaign_requested.connect(partial(self.window.challenges.show, ChallengeKind.CAMPAIGN))
        dialog.open()

    def _play_again(self) -> None:
        self.window.challenges.begin(self.challenge)


class DailyPage(_PageWithResult):
    def __init__(self, window: Window, game: Game, day: date) -> None:
        super().__init__(window, game)
        self._day = day

    def enter(self) -> None:
        super().enter()
        if self.game.to_move is not None:
            self.window.challenges.tycoon.work_out(self._day)

    def commands(self) -> Mapping[str, Call]:
        """Another try waits until this one is over."""
        return {key: call for key, call in super().commands().items() if key != "again" or self.game.to_move is None}

    def title(self) -> list[str]:
        return [occasion_name(None, self._day)]

    def _show_result(self) -> None:
        self.window.challenges.show(ChallengeKind.DAILY, self._day)
