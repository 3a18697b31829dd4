"""A sitting of puzzles. Only how each went is saved."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from desktop.modes.challenges.dialog import ChallengeKind
from desktop.modes.puzzles.posing import PosedPuzzle
from desktop.modes.puzzles.run import PuzzleResult, PuzzleRun
from desktop.shell.pages.playing import PlayingPage
from desktop.storage import dates
from desktop.storage.reviews import FiledMistake
from engine import Edition
from engine.scenarios.puzzles import Puzzle
from engine.table_rules import TableRules

if TYPE_CHECKING:
    from desktop.shell.window import Window


class PuzzlesPage(PlayingPage):
    def __init__(self, window: Window, puzzles: Sequence[PosedPuzzle]) -> None:
        super().__init__(window)
        self._posed, self._profile = puzzles, window.files.profiles.current.id

    def enter(self) -> None:
        super().enter()
        self.window.screens.switch_to(self.screen)
        self.puzzles = PuzzleRun(self.screen, self.window.thinker, self._posed, self._list_puzzles, self._note)
        self.listen(self.screen.controller.jumped, self.window.refresh)

    def leave(self) -> None:
        self.puzzles.end()
        super().leave()

    def title(self) -> list[str]:
        return [QCoreApplication.translate("Window", "Puzzles")]

    def table_rules(self) -> TableRules:
        return self.puzzles.attempt.game.rules

    def edition(self) -> Edition:
        return self.puzzles.attempt.game.edition

    def _note(self, result: PuzzleResult) -> None:
        """A mistake is mended only by the first try of a sitting."""
        files, origin = self.window.files, result.posed.origin
        if isinstance(origin, Puzzle):
            files.results.note_puzzle(self._profile, origin.id, result.solved)
            files.save_results()
        elif isinstance(origin, FiledMistake) and result.first:
            origin.mistake.note(result.solved, dates.today())
            files.store_review(origin.file.save)

    def _list_puzzles(self) -> None:
        self.window.show_start()
        self.window.challenges.show(ChallengeKind.PUZZLES)
