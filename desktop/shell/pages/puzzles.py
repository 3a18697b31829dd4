"""A sitting of puzzles. Only how each went is saved."""

from collections.abc import Sequence

from desktop.game.screen import GameScreen
from desktop.modes.puzzles.posing import PosedPuzzle
from desktop.modes.puzzles.run import PuzzleResult, PuzzleRun
from desktop.shell.navigation import Call, Navigator
from desktop.shell.pages.playing import PlayingPage
from desktop.shell.player_files import PlayerFiles
from desktop.storage import dates
from desktop.storage.reviews import FiledMistake
from desktop.thinking.thinker import Thinker
from desktop.ui.language import translator
from engine.scenarios.puzzles import Puzzle

tr = translator("Window")


class PuzzlesPage(PlayingPage):
    def __init__(
        self,
        navigator: Navigator,
        screen: GameScreen,
        files: PlayerFiles,
        puzzles: Sequence[PosedPuzzle],
        thinker: Thinker,
        done: Call,
        profile: str,
    ) -> None:
        super().__init__(navigator, screen, files)
        self._thinker, self._done = thinker, done
        self._posed, self._profile = puzzles, profile

    def enter(self) -> None:
        super().enter()
        self.puzzles = PuzzleRun(self.screen, self._thinker, self._posed, self._done, self._note)
        self.listen(self.screen.controller.jumped, self._follow_puzzle)
        self._follow_puzzle()

    def leave(self) -> None:
        self.puzzles.end()
        super().leave()

    def title(self) -> list[str]:
        return [tr("Puzzles")]

    def _follow_puzzle(self) -> None:
        self.game = self.screen.controller.game
        self.navigator.changed.emit()

    def _note(self, result: PuzzleResult) -> None:
        """Stores how a try went. A mistake is mended only by the first try of a sitting."""
        files, origin = self.files, result.posed.origin
        if isinstance(origin, Puzzle):
            files.results.note_puzzle(self._profile, origin.id, result.solved)
            files.save_results()
        elif isinstance(origin, FiledMistake) and result.first:
            origin.mistake.note(result.solved, dates.today())
            files.store_review(origin.file.save)
