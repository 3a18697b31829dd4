"""The tutorial: a real game on the real screen, with a strip that tells what to do."""

from PySide6.QtCore import Signal

from desktop.game.common.showing import Spot
from desktop.game.screen import GameScreen
from desktop.modes.learn.guide import Guide
from desktop.modes.learn.lesson_bar import BarButton
from desktop.modes.learn.tutorial_game import TutorialGame
from desktop.modes.learn.tutorial_stages import STAGES
from engine.actions import Deliver


class Tutorial(Guide):
    new_game_requested = Signal()
    lessons_requested = Signal()

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen, "back")
        self.play = TutorialGame()
        self._show(reopen=True)

    def _go_on(self) -> None:
        self.play.go_on()
        self._show(reopen=self.play.stage.skips)

    def _go_back(self) -> None:
        self.play.go_back()
        self._show(reopen=True)

    def _show(self, *, reopen: bool) -> None:
        if reopen:
            self._screen.open(self.play.game, self.play)
        else:
            self._screen.controller.refresh()
        self._word()
        if not self.play.stage.asks:
            self.bar.next.setFocus()
            index = self.play.game.edition.board.city_index
            self._screen.widgets.board.show_cities({index[str(key)] for part, key in self.spots() if part == "city"})
        self._review_soon()

    def _word(self) -> None:
        number, links = self.play.number + 1, []
        if self.play.stage.asks:
            main = BarButton(self.tr("Your move"), self.tr("Do what the lesson asks"))
        elif number < len(STAGES):
            main = BarButton(self.tr("Next"), self.tr("Read on"), self._go_on)
        else:
            main = BarButton(self.tr("New game"), self.tr("Set up a game of your own"), self.new_game_requested.emit)
            tip = self.tr("Solve five positions, and learn to play well")
            links = [BarButton(self.tr("On to the lessons"), tip, self.lessons_requested.emit)]
        self.bar.show_passage(self.play.passage(), number, len(STAGES))
        self.bar.offer(
            main,
            BarButton("", self.tr("Go back, and choose again"), self._go_back if number > 1 else None),
            BarButton(self.tr("Leave the tutorial"), self.tr("Go back to the main menu"), self.left.emit),
            *links,
        )

    def _follow(self) -> None:
        if self.play.stage.asks and self.play.stage_over:
            self._go_on()
        else:
            self._word()

    def spots(self) -> tuple[Spot, ...]:
        """Returns what may be clicked next in a delivery that is asked for, or else what the passage speaks of."""
        options, selection = self._screen.controller.options(), self._screen.selection
        deliveries = [action for action in options if isinstance(action, Deliver)]
        if self.play.stage.delivery is None or not deliveries:
            return self.play.passage().spots
        if selection.origin is None:
            return (Spot("city", deliveries[0].origin),)
        return () if selection.destination is None else (Spot("confirm"),)  # A ring would hide a destination's tag.
