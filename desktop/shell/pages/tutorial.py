"""The tutorial, whose game is never saved."""

from desktop.modes.learn.lessons import lessons
from desktop.modes.learn.tutorial import Tutorial
from desktop.shell.pages.playing import PlayingPage


class TutorialPage(PlayingPage):
    def enter(self) -> None:
        super().enter()
        self.listen(self.screen.input.again_requested, self.window.start_tutorial)
        self.listen(self.screen.controller.played, self._note_the_end)
        self.window.screens.switch_to(self.screen)
        self.tutorial = Tutorial(self.screen)
        self.listen(self.tutorial.left, self.window.show_start)
        self.listen(self.tutorial.new_game_requested, self._offer_a_game)
        self.listen(self.tutorial.lessons_requested, lambda: self.window.start_lesson(lessons()[0].key))

    def leave(self) -> None:
        self.tutorial.end()
        super().leave()

    def _note_the_end(self) -> None:
        self.window.settings.tutorial_done |= self.screen.controller.view.over

    def _offer_a_game(self) -> None:
        self.window.show_start()
        self.window.ask_new_game()
