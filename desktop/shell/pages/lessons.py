"""The lessons. Only which of them are solved is saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from desktop.modes.learn.lesson_guide import LessonGuide
from desktop.shell.pages.playing import PlayingPage

if TYPE_CHECKING:
    from desktop.shell.window import Window


class LessonsPage(PlayingPage):
    def __init__(self, window: Window, key: str) -> None:
        super().__init__(window)
        self._first = key

    def enter(self) -> None:
        super().enter()
        self.window.screens.switch_to(self.screen)
        self.guide = LessonGuide(self.screen, self._first)
        self.listen(self.guide.solved, self._note_solved)
        self.listen(self.guide.advice_requested, self.window.show_strategy)
        self.listen(self.guide.left, self._list_lessons)

    def leave(self) -> None:
        self.guide.end()
        super().leave()

    def _note_solved(self, key: str) -> None:
        settings = self.window.settings
        if key not in settings.solved_lessons:
            settings.solved_lessons = [*settings.solved_lessons, key]
            self.window.files.save_settings()

    def _list_lessons(self) -> None:
        self.window.show_start()
        self.window.show_learning()
